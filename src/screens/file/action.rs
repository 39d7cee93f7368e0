//! What the user can do on this screen, and what comes of it.

use super::{
    input::{CUT_FIELD, FileInput, NAME_FIELD, Opened, Question, compares},
    keys::{TAB, Tab},
    linking::{choices, with_choices},
    names::{keep_typed, with_names},
    report::account,
    selected::TestReport,
};
use crate::{
    input::{
        choices::{Choice, Choices, Rule, Topic},
        messages::{Listing, Request, Summary},
        number,
    },
    link::{
        Link,
        keys::{REFERENCE, Reference},
    },
    screens::{
        Route, Step, Workspace,
        matrix::{class_in_counts, input::MAX_LINKED, keys::ORDER_ASKED, without_selected_class},
    },
    stats::roc::Direction,
};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    /// Chose a file, a sample or a paste, which has this name.
    Open(String, Request),
    /// Dropped the files with these names beside the one that is opened.
    PassOver(Vec<String>),
    /// Wants the file that was refused after all, to change how it is read.
    OpenRefused,
    /// Answered a question, or made a choice that no other rests on.
    Choose(Choice),
    /// Took back a decision.
    Change(Choice),
    /// Chose these columns as the tests, or as the two to compare.
    List(Topic, Vec<String>),
    /// Chose a rule for the selected test's cut-off, or typed its number.
    Cut(Rule, String),
    /// Dragged that cut-off to this stop.
    Drag(usize),
    /// Typed a name for this column.
    Name(String, String),
    Show(Tab),
    Download(Listing),
    /// Wants a report, which has the comparisons of the tests whichever tab is open.
    CompareAll,
    Cancel,
    /// Put the table of a link aside, for the file that is open behind it.
    BackToFile,
    /// Hands the selected test's table over to Counts.
    OpenInCounts,
    /// Hands this class against the rest over to Counts.
    OpenClassInCounts(usize),
    /// Hands a copy of the matrix over to Matrix.
    EditInMatrix,
    /// The worker has done so many percent.
    Progress(u32),
    /// The worker has answered the question with this number.
    Answer(u32, Rc<Summary>),
    /// The worker has died, or could not start.
    Fail,
}

pub(super) fn on_offer(workspace: &Workspace) -> Vec<FileAction> {
    let (file, mut actions) = (&workspace.memory.file, Vec::new());
    actions.extend(file.waiting.as_ref().map(|_| FileAction::Cancel));
    actions.extend(file.refused.as_ref().map(|_| FileAction::OpenRefused));
    actions.extend(file.linked.as_ref().and(file.opened.as_ref()).map(|_| FileAction::BackToFile));
    actions
        .extend(TestReport::new(workspace).and_then(|report| report.numbers.table).map(|_| FileAction::OpenInCounts));
    if let Some(sheet) = file.sheet() {
        actions.extend((sheet.classes() <= MAX_LINKED).then_some(FileAction::EditInMatrix));
        actions.extend((0..sheet.classes()).map(FileAction::OpenClassInCounts));
    }
    let options =
        account(workspace).into_iter().flat_map(|account| &account.controls).flat_map(|control| &control.options);
    actions.extend(options.map(|(_, choice)| FileAction::Change(choice.clone())));
    actions
}

/// `None` for an action that came too late to apply.
pub(super) fn reduce(action: FileAction, link: Link, file: &mut FileInput, workspace: &Workspace) -> Option<Step> {
    let selected = file.shown().and_then(Opened::selected).map(|test| test.column.clone());
    match action {
        FileAction::Open(name, request) => {
            file.passed_over.clear();
            let request = Request { choices: choices(&link), compares: compares(&link), is_first: true, ..request };
            file.ask(Question { number: 0, name, request, progress: Some(0) });
        }
        FileAction::CompareAll => file.ask_for_comparisons(),
        FileAction::PassOver(names) => file.passed_over = names,
        FileAction::Progress(percent) => {
            let progress = &mut file.waiting.as_mut()?.progress;
            *progress = Some(percent).max(*progress);
        }
        FileAction::Cancel | FileAction::Fail => {
            file.waiting.take()?;
            file.failed = action == FileAction::Fail;
            // The choices go back to those that the figures on show were made by.
            return Some(Step::Adjust(with_choices(link, file.shown()?.choices())));
        }
        FileAction::OpenRefused => return Some(show(file.refused.take()?, link, file, workspace)),
        FileAction::Answer(number, summary) => {
            let new = Opened::new(file.waiting.take_if(|question| question.number == number)?, summary);
            let is_other_work =
                |old: &Opened| old.question.request.file != new.question.request.file && !old.is_faulty();
            if !new.is_faulty() || (file.linked.is_none() && !file.opened.as_ref().is_some_and(is_other_work)) {
                return Some(show(new, link, file, workspace));
            }
            file.refused = Some(new);
        }
        FileAction::Change(choice) if choice.topic == Topic::Group => {
            let link = link.with_choice(TAB, if choice.answer.is_empty() { Tab::Accuracy } else { Tab::Groups });
            return Some(Step::Edit(choose(link, file, |choices| choices.change(choice))?, None));
        }
        FileAction::Choose(choice) if matches!(choice.topic, Topic::Selected | Topic::SelectedGroup | Topic::Cell) => {
            return Some(Step::Adjust(choose(link, file, |choices| choices.add(choice))?));
        }
        FileAction::Choose(choice) => {
            return Some(Step::Edit(choose(link, file, |choices| choices.add(choice))?, None));
        }
        FileAction::Change(choice) => {
            return Some(Step::Edit(choose(link, file, |choices| choices.change(choice))?, None));
        }
        FileAction::List(topic, columns) => {
            return Some(Step::Edit(choose(link, file, |choices| choices.list(topic, &columns))?, None));
        }
        FileAction::Cut(rule, typed) => {
            let column = selected?;
            let direction = direction_of(&typed).filter(|_| rule == Rule::Value);
            let link = choose(link, file, |choices| {
                choices.add(rule.choice(&column, &typed));
                direction
                    .into_iter()
                    .for_each(|side| choices.add(Choice::of_column(Topic::Direction, &column, side.id())));
            });
            return Some(Step::Edit(link?, Some(CUT_FIELD)));
        }
        FileAction::Drag(stop) => {
            let (column, opened) = (selected?, file.opened.as_mut()?);
            let cut = Rule::Value.choice(&column, &opened.drag(stop)?);
            let link = opened.written_to(link);
            return Some(Step::Edit(choose(link, file, |choices| choices.add(cut))?, Some(CUT_FIELD)));
        }
        FileAction::Name(column, name) => {
            let link = choose(link, file, |choices| choices.add(Choice::of_column(Topic::Name, &column, &name)));
            return Some(Step::Edit(link?, Some(NAME_FIELD)));
        }
        FileAction::Show(tab) => return Some(Step::Adjust(choose(link.with_choice(TAB, tab), file, |_| {})?)),
        FileAction::Download(listing) => {
            let mut question = file.question()?.clone();
            question.request.listing = Some((listing, workspace.language() as usize));
            file.ask(question);
        }
        FileAction::BackToFile => return Some(Step::Go(with_choices(link.without_input(), &Choices::default()))),
        FileAction::OpenInCounts => return TestReport::new(workspace)?.as_table().map(Step::Replace),
        FileAction::OpenClassInCounts(class) => return Some(class_in_counts(file.sheet(), class, &link)),
        FileAction::EditInMatrix => {
            let mut copy = with_choices(link, &Choices::default()).without(ORDER_ASKED).without(TAB.key);
            copy.screen = Route::Matrix.schema();
            return Some(Step::Replace(copy));
        }
    }
    Some(Step::Stay)
}

/// A cut-off typed as `<35` says which side is positive.
fn direction_of(typed: &str) -> Option<Direction> {
    match number::tidy(typed).chars().next()? {
        '<' | '≤' => Some(Direction::Lower),
        '>' | '≥' => Some(Direction::Higher),
        _ => None,
    }
}

/// Changes the choices in the link, and asks the worker to follow.
fn choose(link: Link, file: &mut FileInput, change: impl FnOnce(&mut Choices)) -> Option<Link> {
    let (opened, mut choices) = (file.shown()?, choices(&link));
    keep_typed(&link, opened, &mut choices);
    change(&mut choices);
    let link = with_choices(with_names(link, opened, &choices), &choices);
    file.ask_as(&link);
    Some(link)
}

/// Shows what the worker has read. If it takes the place of another file before the user's eyes, that can be undone.
fn show(mut opened: Opened, mut link: Link, file: &mut FileInput, workspace: &Workspace) -> Step {
    let is_same_file = file.shown().is_some_and(|old| old.question.request.file == opened.question.request.file);
    let replaces = !is_same_file && file.source().is_some();
    // The file of a link's table, or the same file again, has the same names.
    if replaces && !opened.written_to(link.clone()).has_same_input(&link) {
        link = link.clone().making_way(&Vec::from_iter(link.screen.inputs())).without(TAB.key);
    }
    let mut chosen = opened.choices().clone();
    keep_typed(&link, file.shown().filter(|_| is_same_file).unwrap_or(&opened), &mut chosen);
    let reference = |opened: &Opened| opened.study().map(|study| (study.reference.clone(), study.is_comparator));
    let (old, new) = (file.shown().and_then(reference), reference(&opened));
    link = match (&old, &new) {
        _ if old == new => link,
        (_, Some((_, true))) => link.with_choice(REFERENCE, Reference::Comparator),
        (Some((_, true)), _) => link.without(REFERENCE.key),
        _ => link,
    };
    let link = with_choices(with_names(opened.written_to(link), &opened, &chosen), &chosen);
    let link = without_selected_class(link);
    opened.question.request.choices = choices(&link);
    (file.opened, file.linked, file.earlier) = (Some(opened), None, None);
    if replaces && workspace.link.screen == link.screen { Step::Replace(link) } else { Step::Adjust(link) }
}
