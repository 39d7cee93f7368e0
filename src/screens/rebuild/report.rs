//! The tables that fit a paper's figures, and what to do when there are none or many.

use super::{RebuildAction, definition::work_rebuild, input::read_paper, keys::REBUILD};
use crate::{
    explain::{Definition, Figure, Scope, Selection, Tone, table::describe},
    link::{Key, Link, keys::FIGURE},
    screens::{
        Message,
        common::study::{Block, Study},
    },
    stats::{
        metric::{Metric, Unit},
        study::rebuild::{Clue, Found, Paper, RATES, Reported},
        table::{Cell, Cells},
    },
    text::{Concept, Language, Rich, Term, fill, format},
};

const FIRST: Selection = Selection { term: Term::Concept(Concept::TablesFound), scope: Scope::Whole };
/// How many of the tables are listed until the user asks for more.
pub const LISTED: usize = 10;

pub fn study(link: &Link, language: Language) -> Study<'_> {
    Study::new(link, language, FIRST, &complete)
}

fn complete(study: &mut Study) {
    let text = study.speaker.language.rebuild();
    (study.title, study.hint, study.method) = (text.title, text.hint, text.method);
    study.add_fields("", &REBUILD[..3], &[text.total, text.with_condition, text.test_positive]);
    study.add_fields("", &REBUILD[3..], &RATES.map(|rate| study.speaker.name(rate)));

    let paper = read_paper(&mut study.form);
    let found = paper.as_ref().map(Paper::tables);
    // A lower bound has an id of its own, so that no script can take it for the count.
    let term =
        if found.as_ref().is_none_or(|found| found.complete) { Concept::TablesFound } else { Concept::TablesAtLeast };
    let figure =
        Figure::new(Selection::whole(term), Unit::Count, found.as_ref().map(|found| (found.count as f64).into()));
    study.blocks.push(Block { tiles: vec![(study.speaker.name(term), figure)], ..Block::default() });
    let Some((paper, found)) = paper.zip(found) else { return study.lead.push(text.incomplete.into()) };

    if !study.form.link.has(FIGURE) {
        study.definition = Definition::new(Selection::whole(term), &study.speaker);
    }
    work_rebuild(&mut study.definition, term, &paper, &found, &study.speaker);
    let count = [("count", &*format::count(found.count))];
    let lead = match (found.complete, found.first.as_slice()) {
        (true, []) => text.none.into(),
        (true, [only]) => describe(&study.speaker, text.one, only, &[]),
        (true, _) => fill(text.several, &count).then(advice(study, &paper, &found)),
        (false, []) => text.undecided.into(),
        (false, _) => fill(text.at_least, &count).then(advice(study, &paper, &found)),
    };
    study.lead.push(lead);
    if found.complete && found.count == 0 {
        study.remarks.push(blame(study, &paper));
    }
    (study.answered, study.found) = (true, Some(found));
}

/// The key of a figure's field, and its name within a sentence.
fn field(study: &Study, figure: Reported) -> (Key, &'static str) {
    let [_, with_condition, test_positive, sensitivity, specificity, ppv, npv, accuracy] = REBUILD;
    let text = study.speaker.language.rebuild();
    match figure {
        Reported::Count(Cells::WITH_CONDITION) => (with_condition, text.number_with_condition),
        Reported::Count(_) => (test_positive, text.number_positive),
        Reported::Rate(Metric::Sensitivity) => (sensitivity, text.sensitivity),
        Reported::Rate(Metric::Specificity) => (specificity, text.specificity),
        Reported::Rate(Metric::Ppv) => (ppv, text.ppv),
        Reported::Rate(Metric::Npv) => (npv, text.npv),
        Reported::Rate(_) => (accuracy, text.accuracy),
    }
}

/// `a, b or c`.
fn alternatives(study: &Study, figures: &[Reported]) -> String {
    let (text, mut list) = (study.speaker.language.rebuild(), String::new());
    for (index, &figure) in figures.iter().enumerate() {
        if index > 0 {
            list += if index + 1 == figures.len() { text.before_last_alternative } else { text.between_alternatives };
        }
        list += field(study, figure).1;
    }
    list
}

fn advice(study: &Study, paper: &Paper, found: &Found) -> Rich {
    let (text, figures) = (study.speaker.language.rebuild(), paper.would_narrow(found));
    fill(
        if figures.is_empty() { text.add_decimals } else { text.add_figure },
        &[("figures", &alternatives(study, &figures))],
    )
}

fn blame(study: &Study, paper: &Paper) -> Message {
    let text = study.speaker.language.rebuild();
    let suspects: Vec<_> = paper.suspects().into_iter().map(Clue::reported).collect();
    let template = match suspects.len() {
        0 => text.no_suspect,
        1 => text.one_suspect,
        _ => text.several_suspects,
    };
    let sentence = fill(template, &[("figures", &alternatives(study, &suspects))]);
    suspects.into_iter().fold(Message::new(Tone::Caution, sentence), |message, suspect| {
        let (key, name) = field(study, suspect);
        message.with_fix(fill(text.leave_out, &[("figure", name)]), RebuildAction::LeaveOut(key))
    })
}

/// Says whether the tables listed are all that fit.
pub fn list_heading(found: &Found, shown: usize, language: Language) -> String {
    let (is_all, shown) = (found.complete && found.count == shown as u64, format::count(shown as u64));
    let text = language.rebuild();
    fill(if is_all { text.all_listed } else { text.first_listed }, &[("count", &shown)]).plain()
}

/// A cell's count, or its range over the tables: `7`, `7–350`.
pub fn cell_range(found: &Found, cell: Cell) -> Option<String> {
    let [least, greatest] = found.range(cell)?.map(format::count);
    Some(if least == greatest { least } else { [least, greatest].join("–") })
}
