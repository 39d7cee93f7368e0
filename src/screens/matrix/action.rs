//! What the user can do on this screen, and what comes of it.

use super::{
    examples::PASTES,
    input::{CELL, Content, Described, MatrixInput, PASTE_BOX},
    keys::{COUNTS, LABEL, LAYOUT, TwoClassLayout},
    picker::{Pick, Picker},
    questions::question,
    sheet::{Edit, MAX_EDITABLE, Sheet},
};
use crate::{
    explain::Selection,
    input::paste::{Choices, Orientation, read_matrix},
    link::{
        Link,
        keys::{COMPARATOR, FIGURE, REFERENCE, Reference, SCOPE, TEST},
    },
    screens::{
        Action, Route, ScreenAction, Step, Workspace, common::origin::LEFT_OUT, cutoff::link_for_bands,
        table::opened_as_table,
    },
};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum MatrixAction {
    Paste(Rc<String>),
    /// Pasted a block into a cell. One that cannot be read changes nothing.
    PasteInCell(Rc<String>),
    /// Corrected the text in the box.
    Type(Rc<String>),
    /// Answered a question about the pairing or the axes, or took another reading.
    Reread(Choices),
    /// Answered that neither axis is the truth.
    MeasureAgreement,
    /// Answered that the numbers are not counts.
    ArePercentages,
    /// Said "Not these numbers", or went back to them.
    SetPicking(bool),
    Pick(Pick),
    /// Takes back the pick at this place, and those after it.
    TakeBack(usize),
    /// Typed in the picker's field for a count that is not printed.
    DraftCount(String),
    PickDraft,
    Edit(Edit),
    /// Hands this class against the rest over to Counts.
    OpenInCounts(usize),
    /// Hands the text in the box over to Cut-off.
    ReadAsBands,
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Action {
        MatrixAction::Edit(edit).into()
    }
}

pub(super) fn on_offer(workspace: &Workspace) -> Vec<MatrixAction> {
    let mut actions = Vec::from(PASTES.map(|(_, text)| MatrixAction::Paste(Rc::new(text.into()))));
    let input = &workspace.memory.matrix;
    for answer in question(input, workspace.language()).into_iter().flat_map(|question| question.answers) {
        if let Action::Screen(ScreenAction::Matrix(action)) = answer.action {
            actions.push(action);
        }
    }
    actions.extend(input.text.as_ref().map(|_| MatrixAction::SetPicking(input.picker.is_none())));
    let numbers = input.picker.iter().flat_map(|picker| 0..picker.numbers.len());
    actions.extend(numbers.map(|number| MatrixAction::Pick(Pick::Number(number))));
    let Some(sheet) = input.shown_sheet() else { return actions };
    let (classes, mut edits) = (sheet.classes(), vec![Edit::SwapAxes]);
    edits.extend((sheet.orientation == Orientation::Assumed).then_some(Edit::ConfirmAxes));
    edits.extend(sheet.positive.map(|positive| Edit::SetPositive(1 - positive.class)));
    edits.extend((classes < MAX_EDITABLE).then_some(Edit::AddClass));
    if classes <= MAX_EDITABLE {
        edits.extend((0..classes - 1).map(Edit::MoveDown));
        edits.extend((0..classes).filter(|_| classes > 2).map(Edit::RemoveClass));
    }
    actions.extend(edits.into_iter().map(MatrixAction::Edit));
    actions.extend((0..classes).filter(|_| sheet.usable().is_some()).map(MatrixAction::OpenInCounts));
    actions
}

pub(super) fn reduce(action: MatrixAction, link: Link, input: &mut MatrixInput, workspace: &Workspace) -> Step {
    // The counts are an example's until one is typed, however they are read or named.
    let is_example = match &action {
        MatrixAction::Paste(text) | MatrixAction::PasteInCell(text) => {
            PASTES.iter().any(|(_, sample)| *sample == **text)
        }
        MatrixAction::Type(_) | MatrixAction::Edit(Edit::Type(_)) => false,
        _ => link.is_example(COUNTS),
    };
    let mut step = step(action, link, input, workspace);
    if let Step::Adjust(link) | Step::Edit(link, _) | Step::Replace(link) = &mut step
        && !link.text(COUNTS).is_empty()
    {
        link.mark_example(COUNTS, is_example);
    }
    step
}

fn step(action: MatrixAction, link: Link, input: &mut MatrixInput, workspace: &Workspace) -> Step {
    let before = input.described.clone();
    let written = |input: &MatrixInput, link: Link| {
        without_selected_class(described(input.written_to(link), &before, &input.described))
    };
    let in_picker = |input: &mut MatrixInput, link: Link, change: &dyn Fn(&mut Picker)| {
        input.picker.iter_mut().for_each(change);
        let Some(sheet) = input.picker.as_ref().and_then(Picker::sheet) else { return Step::Stay };
        *input = MatrixInput {
            text: input.text.take(),
            content: Content::Sheet(sheet),
            is_picked: true,
            described: Described { is_clinical: true, ..Described::default() },
            ..MatrixInput::default()
        };
        Step::Replace(written(input, link))
    };
    match action {
        MatrixAction::Paste(text) => {
            *input = MatrixInput::read(text, Choices::default());
            let link = link.without_example().without_data(&[COUNTS]).without(REFERENCE.key);
            Step::Replace(without_selected_class(described(
                input.written_to(link),
                &Described::default(),
                &input.described,
            )))
        }
        MatrixAction::PasteInCell(text) => {
            input.refused_paste = read_matrix(&text).err();
            if input.refused_paste.is_some() {
                Step::Stay
            } else {
                step(MatrixAction::Paste(text), link, input, workspace)
            }
        }
        // The box shows nothing of a large matrix, so one key there takes the place of all of it.
        MatrixAction::Type(text) if text.chars().count() <= 1 && input.counts().is_some() => {
            step(MatrixAction::Paste(text), link, input, workspace)
        }
        MatrixAction::Type(text) => {
            *input = input.reread(text, input.choices);
            Step::Edit(written(input, link), Some(PASTE_BOX))
        }
        MatrixAction::Reread(choices) => {
            input.answer(choices);
            Step::Adjust(written(input, link))
        }
        MatrixAction::MeasureAgreement => {
            // The table keeps its look, with the columns in the comparator's place. Larger ones have it in the rows.
            let is_two_by_two = input.crosstab().is_some_and(|crosstab| crosstab.counts.classes() == 2);
            input.answer(Choices { rows_predicted: Some(is_two_by_two), ..input.choices });
            Step::Adjust(written(input, link).with_choice(REFERENCE, Reference::Comparator))
        }
        MatrixAction::ArePercentages => {
            input.content = Content::Percentages;
            Step::Replace(written(input, link))
        }
        MatrixAction::SetPicking(is_picking) => {
            let was_held_back = input.may_be_verdicts();
            input.answers.are_classes |= was_held_back && !is_picking;
            input.picker = input.text.as_ref().filter(|_| is_picking).and_then(|text| Picker::new(text));
            if was_held_back { Step::Adjust(written(input, link)) } else { Step::Stay }
        }
        MatrixAction::Pick(pick) => in_picker(input, link, &|picker| picker.pick(pick)),
        MatrixAction::TakeBack(at) => in_picker(input, link, &|picker| picker.take_back(at)),
        MatrixAction::DraftCount(text) => {
            in_picker(input, link, &|picker| (picker.draft, picker.fault) = (text.clone(), None))
        }
        MatrixAction::PickDraft => in_picker(input, link, &Picker::pick_draft),
        MatrixAction::Edit(edit) => {
            input.edit(edit.clone());
            let link = input.written_to(link);
            // Names follow their axes.
            let link = if edit == Edit::SwapAxes { link.swapped(&[(TEST, COMPARATOR)]) } else { link };
            match edit {
                Edit::RemoveClass(_) => Step::Replace(without_selected_class(link)),
                Edit::MoveDown(_) => Step::Edit(without_selected_class(link), None),
                Edit::Type(_) => Step::Edit(link, Some(CELL)),
                Edit::Rename(..) => Step::Edit(link, Some(LABEL.name)),
                _ => Step::Edit(link, None),
            }
        }
        MatrixAction::OpenInCounts(class) => class_in_counts(input.sheet(), class, &link),
        MatrixAction::ReadAsBands => {
            let bands = input.text.as_ref().and_then(|text| link_for_bands(text, workspace.link_to(Route::Cutoff)));
            bands.map_or(Step::Stay, Step::Replace)
        }
    }
}

/// `link` with what the text now says of its table, where that has changed. Otherwise the user's own choices stay.
fn described(mut link: Link, before: &Described, now: &Described) -> Link {
    for (key, (old, name)) in [COMPARATOR, TEST].into_iter().zip(before.headings.iter().zip(&now.headings)) {
        match name {
            _ if name == old => {}
            _ if name.is_empty() => link.remove(key),
            _ => link.set(key, name),
        }
    }
    match now.left_out {
        count if count == before.left_out => {}
        0 => link.remove(LEFT_OUT),
        count => link.set(LEFT_OUT, &count.to_string()),
    }
    if now.is_agreement && !before.is_agreement {
        link = link.with_choice(REFERENCE, Reference::Comparator);
    }
    if now.is_clinical && !before.is_clinical { link.with_choice(LAYOUT, TwoClassLayout::Clinical) } else { link }
}

/// The hand-over of one class against the rest.
pub fn class_in_counts(sheet: Option<&Sheet>, class: usize, link: &Link) -> Step {
    let opened =
        |sheet: &Sheet| Some(opened_as_table(link, sheet.usable()?.one_vs_rest(class), sheet.origin_of(class)));
    sheet.and_then(opened).map_or(Step::Stay, Step::Replace)
}

/// For a link whose classes are no longer those that a selection was made among.
pub fn without_selected_class(link: Link) -> Link {
    let is_class = Selection::read(&link).is_some_and(|selection| selection.scope.class().is_some());
    if is_class { link.without(FIGURE).without(SCOPE) } else { link }
}
