//! What the `file` screen says of how its file was read.

use super::{Message, Tone, scores::ScoreReport};
use crate::{
    input::messages::{Account, Level, Remark},
    state::{
        Action, State,
        file::{FileAction, INPUTS, Opened},
        matrix::Content,
    },
    text::{Rich, fill, format},
};
use std::rc::Rc;

pub fn account(state: &State) -> Option<&Account> {
    state.file.shown()?.summary.accounts.get(state.language() as usize)
}

fn message(remark: &Remark) -> Message {
    let tone = match remark.level {
        Level::Plain => Tone::Plain,
        Level::Caution => Tone::Caution,
        Level::TooLarge => Tone::Problem("too-large"),
        Level::Unreadable => Tone::Problem("unreadable"),
        Level::Unusable => Tone::Problem("no-cases"),
        Level::Ambiguous => Tone::Problem("ambiguous"),
    };
    let fixes = remark
        .fixes
        .iter()
        .map(|(label, choices)| (Rich::verbatim(label), Action::File(FileAction::Choose(choices.clone()))));
    Message { tone, text: Rich::verbatim(&remark.text), fixes: fixes.collect() }
}

/// A file that is a finished table of counts can go to the screen that reads those.
fn offering_matrix(message: Message, file: &Opened, state: &State) -> Message {
    let Some(table) = file.summary.ready_table.clone() else { return message };
    message.with_fix(state.language().file().open_in_matrix.into(), Action::PasteMatrix(Rc::new(table)))
}

/// Why a new file did not replace the results on show.
fn refusal(state: &State) -> Option<Message> {
    let (text, refused) = (state.language().file(), state.file.refused.as_ref()?);
    let account = refused.summary.accounts.get(state.language() as usize)?;
    let why = account.remarks.first()?;
    let said =
        Message::new(message(why).tone, fill(text.refused, &[("name", &refused.question.name), ("why", &why.text)]));
    let said = offering_matrix(said, refused, state);
    Some(match account.controls.is_empty() {
        true => said,
        false => said.with_fix(text.open_refused.into(), Action::File(FileAction::OpenRefused)),
    })
}

/// How many of the file's rows the link's table lacks.
pub fn left_out(state: &State) -> Option<Rich> {
    let count = state.link.text("left_out").parse().ok()?;
    Some(fill(state.language().file().left_out, &[("n", &format::count(count))]))
}

/// What a link without its file remembers to have been assumed.
pub fn linked_assumptions(state: &State) -> Vec<&'static str> {
    let (text, Some(linked)) = (state.language().file(), &state.file.linked) else { return Vec::new() };
    let positive = linked.sheet().and_then(|sheet| sheet.positive).filter(|positive| positive.assumed);
    state
        .link
        .get("axes")
        .map(|_| text.columns_assumed)
        .into_iter()
        .chain(positive.map(|_| text.positive_assumed))
        .collect()
}

/// How the file was read, or what a link without its file holds.
pub fn reading(state: &State) -> Vec<Message> {
    let (text, link) = (state.language().file(), &state.link);
    let mut messages = Vec::from_iter(refusal(state));
    if !state.file.passed_over.is_empty() {
        let names = state.file.passed_over.join(state.language().share().list[0]);
        messages.push(Message::new(Tone::Caution, fill(text.unread, &[("names", &names)])));
    }
    if state.file.failed {
        messages.push(Message::new(Tone::Problem("reader-stopped"), text.failed.into()));
    }
    if let Some(linked) = &state.file.linked {
        let mut message = match linked.content {
            Content::Unlinked => Message::new(Tone::Problem("too-large"), text.unlinked.into()),
            _ if linked.sheet().is_some() => Message::new(Tone::Plain, text.linked.into()),
            _ if ScoreReport::new(state).is_some() => {
                Message::new(Tone::Plain, Rich::from(text.linked).then(text.needs_file.into()))
            }
            _ => Message::new(Tone::Problem("damaged-link"), text.damaged.into()),
        };
        if let Some(opened) = &state.file.opened {
            let back = Action::Change(link.clone().without(INPUTS));
            message = message.with_fix(fill(text.back_to, &[("name", &opened.question.name)]), back);
        }
        messages.push(message);
        let cautions = left_out(state).into_iter().chain(linked_assumptions(state).into_iter().map(Rich::from));
        messages.extend(cautions.map(|caution| Message::new(Tone::Caution, caution)));
    }
    if let Some((file, account)) = state.file.shown().zip(account(state)) {
        // A refusal comes first.
        let mut remarks = account.remarks.iter().map(message);
        messages.extend(remarks.next().map(|first| offering_matrix(first, file, state)).into_iter().chain(remarks));
    }
    messages
}
