//! How a pasted matrix was read, and what is wrong with its cells.

use super::{
    MatrixAction,
    input::{CELL, Content, MAX_LINKED, PASTE_BOX},
    picker::Picker,
    questions::is_question,
    sheet::{Draft, Edit, Sheet},
    two_classes::is_clinical,
};
use crate::{
    explain::Tone,
    input::paste::{Choices, MAX_TYPESET_BYTES, Note, Orientation, Refusal},
    screens::{
        Action, Message, Route, Workspace,
        common::{messages, origin::left_out},
        cutoff::link_for_bands,
    },
    text::{Language, Rich, fill, format},
};

fn rereads(fixes: Vec<(Rich, Choices)>) -> Vec<(Rich, Action)> {
    fixes.into_iter().map(|(label, choices)| (label, MatrixAction::Reread(choices).into())).collect()
}

/// What was understood, then each assumption with its fix; or else why there is no matrix.
pub fn reading(workspace: &Workspace) -> Vec<Message> {
    let (input, text) = (&workspace.memory.matrix, workspace.language().matrix());
    let problem = |kind, why| vec![Message::new(Tone::Problem(kind), why)];
    match &input.content {
        Content::Sheet(sheet) if input.picker.is_some() => noted(&sheet.notes, Rich::default(), workspace),
        Content::Sheet(sheet) => account_of(sheet, workspace),
        Content::Asking(_) => noted(&input.pending_notes, Rich::default(), workspace),
        Content::Empty => Vec::new(),
        Content::Refused(refusal) if is_question(refusal) || workspace.typing_in == Some(PASTE_BOX) => Vec::new(),
        Content::Refused(refusal) => vec![refused(refusal, workspace)],
        Content::Percentages => {
            let message = Message::new(Tone::Problem("proportions"), text.needs_counts.into());
            vec![message.with_fix(text.to_rebuild.into(), Action::GoTo(Route::Rebuild))]
        }
        Content::Damaged(key) => problem("damaged-link", fill(text.damaged_link, &[("key", key.name)])),
        Content::Unlinked => problem("too-large", text.unlinked.into()),
    }
}

fn refused(refusal: &Refusal, workspace: &Workspace) -> Message {
    let (input, language) = (&workspace.memory.matrix, workspace.language());
    let mut fixes = rereads(refusal.fixes(input.choices, language));
    // Among bands, an empty cell would be read as 0, and rates or the counts of several tests as two groups of people.
    let may_be_bands = !matches!(
        refusal,
        Refusal::Missing { .. }
            | Refusal::NotCounts { .. }
            | Refusal::Report { .. }
            | Refusal::Studies { .. }
            | Refusal::Overlap { .. }
    );
    let short = input.text.as_ref().filter(|pasted| pasted.len() <= MAX_TYPESET_BYTES && may_be_bands);
    let bands = short.and_then(|pasted| link_for_bands(pasted, workspace.link_to(Route::Cutoff)));
    fixes.extend(bands.map(|_| (language.matrix().as_bands.into(), MatrixAction::ReadAsBands.into())));
    Message { tone: Tone::Problem(refusal.kind()), text: refusal.describe(language), fixes }
}

/// One plain message that starts with `opening`, then one for each note that deserves a second look.
fn noted(notes: &[Note], opening: Rich, workspace: &Workspace) -> Vec<Message> {
    let (language, choices) = (workspace.language(), workspace.memory.matrix.choices);
    let (mut plain, mut cautions) = (Message::new(Tone::Plain, opening), Vec::new());
    let is_asked = |note: &Note| matches!(note, Note::MayBeProportions | Note::Paired { .. } | Note::PairedByPosition);
    for note in notes.iter().filter(|note| !is_asked(note)) {
        let (text, fixes) = (note.describe(language), rereads(note.fixes(choices, language)));
        if note.deserves_attention() {
            cautions.push(Message { tone: Tone::Caution, text, fixes });
        } else {
            plain.text = plain.text.then(text);
            plain.fixes.extend(fixes);
        }
    }
    Some(plain).filter(|plain| !plain.text.0.is_empty()).into_iter().chain(cautions).collect()
}

fn account_of(sheet: &Sheet, workspace: &Workspace) -> Vec<Message> {
    let (language, link, text) = (workspace.language(), &workspace.link, workspace.language().matrix());
    let is_clinical = is_clinical(sheet, link);
    let classes = fill(text.classes, &[("classes", &format::count(sheet.classes() as u64))]);
    let axes = match sheet.orientation {
        Orientation::Named if sheet.notes.contains(&Note::FromFractions) => "",
        Orientation::Named => text.cells_named,
        _ if link.is_agreement() || is_clinical => "",
        Orientation::RowsActual => text.rows_actual,
        Orientation::RowsPredicted => text.rows_predicted,
        Orientation::Assumed => "",
    };
    let opening = if is_clinical { axes.into() } else { classes.then(axes.into()) };
    let limit = if sheet.classes() > MAX_LINKED { text.too_large_for_link } else { "" };
    let mut messages = noted(&sheet.notes, opening.then(limit.into()), workspace);
    let is_noted = workspace.memory.matrix.described.left_out > 0 && !sheet.notes.is_empty();
    messages.extend(left_out(link, language).filter(|_| !is_noted).map(|said| Message::new(Tone::Caution, said)));
    if sheet.orientation == Orientation::Assumed && !link.is_agreement() {
        let convention = Message::new(Tone::Caution, text.axes_assumed.into());
        messages.push(
            convention
                .with_fix(text.other_axes.into(), Edit::SwapAxes)
                .with_fix(language.fields().confirm.into(), Edit::ConfirmAxes),
        );
    }
    // The clinical layout shows its positive class, and has a switch for it.
    if let Some(positive) = sheet.positive.filter(|_| !is_clinical) {
        let tp = sheet
            .usable()
            .map_or_else(|| "–".into(), |matrix| format::count(matrix.count(positive.class, positive.class)));
        let corner = if positive.class == 0 { text.top_left } else { text.bottom_right };
        let template = match (link.is_agreement(), positive.assumed) {
            (true, true) => text.side_assumed,
            (true, false) => text.side,
            (false, true) => text.positive_assumed,
            (false, false) => text.positive,
        };
        let said = fill(template, &[("class", &sheet.name(positive.class)), ("tp", &tp), ("corner", corner)]);
        let other = 1 - positive.class;
        let message = Message::new(if positive.assumed { Tone::Caution } else { Tone::Plain }, said);
        messages.push(
            message.with_fix(fill(text.make_positive, &[("class", &sheet.name(other))]), Edit::SetPositive(other)),
        );
    }
    messages
}

/// Why the picker did not take a count.
pub fn picker_message(picker: &Picker, language: Language) -> Option<Message> {
    let retype = |text| Action::from(MatrixAction::DraftCount(text));
    Some(messages::for_cause(picker.fault.as_ref()?, language.matrix().pick_typed, language, &retype))
}

/// The messages for cells whose text is not a count.
pub fn cell_messages(workspace: &Workspace, sheet: &Sheet) -> Vec<Message> {
    let language = workspace.language();
    let message = |(index, draft): (usize, &Draft)| {
        let cause = sheet.count_of(draft).err()??;
        let typing = workspace.typing_in == Some(CELL) && index + 1 == sheet.drafts.len();
        let retype = |text| Action::from(Edit::Type(Draft { text, ..*draft }));
        (!typing || !messages::can_wait(&cause, &draft.text)).then(|| {
            messages::for_cause(&cause, &cell_name(sheet, draft.actual, draft.predicted, language), language, &retype)
        })
    };
    let refused =
        workspace.memory.matrix.refused_paste.as_ref().map(|refusal| messages::for_refused_cells(refusal, language));
    sheet.drafts.iter().enumerate().filter_map(message).chain(refused).collect()
}

pub fn cell_name(sheet: &Sheet, actual: usize, predicted: usize, language: Language) -> String {
    fill(language.matrix().cell, &[("actual", &sheet.name(actual)), ("predicted", &sheet.name(predicted))]).plain()
}
