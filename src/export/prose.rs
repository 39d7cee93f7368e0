//! The results as a paragraph, and the methods that gave them.

use super::report::{Entry, Extent, MCNEMAR_TEST, NO_INFORMATION_TEST, Report, Section, Theme, is_p_value};
use crate::{
    explain::{Figure, Scope},
    stats::{
        metric::{Metric, Unit},
        value::Value,
    },
    text::{Concept, Term, en::share::ShareText, fill, format, gap},
};

/// For a results section: the key figures, what a reader must know about them, and their methods.
pub fn paragraph(report: &Report) -> String {
    let found = Theme::ALL.into_iter().flat_map(|theme| statements(report, theme));
    let stated: Vec<Section> = report.stated.iter().map(|(_, section)| section.clone()).collect();
    let ending = report.notes.iter().cloned().chain([methods(report, &stated)]);
    report
        .worded_warnings()
        .into_iter()
        .chain(found)
        .chain(ending)
        .collect::<Vec<_>>()
        .join(report.text().between_sentences)
}

/// What the results say on a theme. The opening is about the cases.
pub fn statements(report: &Report, theme: Theme) -> Vec<String> {
    let opening = [&report.opening].into_iter().chain(&report.setup).filter(|_| theme == Theme::Cases).cloned();
    let stated = report.stated.iter().filter(|(about, _)| *about == theme);
    opening.chain(stated.map(|(_, section)| statement(report, section))).filter(|said| !said.is_empty()).collect()
}

fn statement(report: &Report, section: &Section) -> String {
    let clause = |(index, entry): (usize, &Entry)| {
        let name = if index == 0 && section.heading.is_empty() { entry.name.clone() } else { name_within(entry) };
        let template = if is_p_value(&entry.figure) { report.text().test_clause } else { report.text().clause };
        fill(template, &[("name", &name), ("value", &value(report, &entry.figure))]).plain()
    };
    let clauses: Vec<String> = section.entries.iter().enumerate().map(clause).collect();
    let end = if clauses.is_empty() { "" } else { report.text().full_stop };
    [&section.heading, &*joined_clauses(&clauses, report.text()), end].concat()
}

/// `89.5% (231/258; 95% CI 85.2% to 92.7%)`.
pub fn value(report: &Report, figure: &Figure) -> String {
    let (speaker, text) = (&report.speaker, report.text());
    let mut remarks = Vec::new();
    remarks.extend(
        why_not_finite(report, figure)
            .or_else(|| figure.fraction.map(|(part, whole)| [format::count(part), format::count(whole)].join("/"))),
    );
    if let Some((estimate, interval)) = figure.value.and_then(Value::number).zip(figure.interval) {
        let [low, high] = speaker.notation.limits(estimate, interval, speaker.unit(figure.unit));
        remarks
            .push(fill(text.limits, &[("interval", &report.interval_name()), ("low", &low), ("high", &high)]).plain());
    }
    let value = report.shown(figure);
    match remarks.is_empty() {
        true => value,
        false => fill(text.remarked, &[("text", &value), ("remark", &remarks.join(text.semicolon))]).plain(),
    }
}

pub fn why_not_finite(report: &Report, figure: &Figure) -> Option<String> {
    figure.detail(&report.speaker).filter(|_| !matches!(figure.value, Some(Value::Finite(_))))
}

/// The methods of every figure in the report's tables.
pub fn methods_of_tables(report: &Report) -> String {
    let own = report.tables.iter().map(|table| report.section(String::new(), &table.figures));
    methods(report, &own.chain(report.sections.clone()).collect::<Vec<_>>())
}

/// Names the procedure behind each interval and test in `sections`, and no others.
pub fn methods(report: &Report, sections: &[Section]) -> String {
    let text = report.text();
    let entries: Vec<&Entry> = sections.iter().flat_map(|section| &section.entries).collect();
    let uses = procedures(report, &entries);
    let mut sentences = Vec::new();
    if !uses.is_empty() {
        sentences
            .push(fill(text.intervals, &[("level", &report.level()), ("uses", &uses.join(text.semicolon))]).plain());
    }
    for (term, method) in [(MCNEMAR_TEST, text.mcnemar_method), (NO_INFORMATION_TEST, text.no_information_method)] {
        if entries.iter().any(|entry| entry.figure.selection.term == term) {
            sentences.push(method.into());
        }
    }
    if !report.method.is_empty() {
        sentences.push(report.method.clone());
    }
    let has_tests = entries.iter().any(|entry| entry.figure.unit == Unit::PValue);
    if let Some(confidence) = report.confidence.filter(|_| has_tests && report.extent == Extent::Document) {
        sentences.push(fill(text.significance, &[("alpha", &format::short(1.0 - confidence.level(), 6))]).plain());
    }
    sentences.push(fill(text.software, &[("version", env!("CARGO_PKG_VERSION"))]).plain());
    sentences.join(text.between_sentences)
}

/// Each procedure of an interval, with the figures that it was used for.
fn procedures(report: &Report, entries: &[&Entry]) -> Vec<String> {
    let (text, mut uses) = (report.text(), Vec::<(String, Vec<String>)>::new());
    for entry in entries {
        let Some(interval) = entry.figure.interval else { continue };
        let (called, name) =
            (report.speaker.procedure(entry.figure.selection.term, interval.procedure), name_within(entry));
        let name = match entry.figure.selection.scope {
            Scope::Prevalence => fill(text.at_that_prevalence, &[("name", &name)]).plain(),
            Scope::Pair => fill(text.difference_in, &[("name", &name)]).plain(),
            Scope::Class(_) => text.band_ratios.into(),
            _ => name,
        };
        match uses.iter_mut().find(|(procedure, _)| *procedure == called) {
            Some((_, names)) if names.contains(&name) => {}
            Some((_, names)) => names.push(name),
            None => uses.push((called, vec![name])),
        }
    }
    let worded = |(called, names): &(String, Vec<String>)| {
        fill(text.procedure, &[("procedure", called), ("figures", &listed(names, text))]).plain()
    };
    uses.iter().map(worded).collect()
}

/// The name inside a sentence, where only a person's name or a symbol keeps its capital.
pub fn name_within(entry: &Entry) -> String {
    use Metric::*;
    let mut name = entry.name.clone();
    // As in AUC and McNemar.
    let has_second_capital =
        name.chars().take_while(char::is_ascii_alphabetic).skip(1).any(|letter| letter.is_ascii_uppercase());
    let keeps_capital = has_second_capital
        || matches!(
            entry.figure.selection.term,
            Term::Concept(Concept::GwetAc1 | Concept::FleissKappa | Concept::Brier)
        )
        || matches!(
            entry.figure.selection.term,
            Term::Metric(YoudenJ | Kappa | Mcc | Jaccard | FowlkesMallows | GMean | F1 | FBeta)
        );
    if let Some(first) = name.get_mut(..1).filter(|_| !keeps_capital) {
        first.make_ascii_lowercase();
    }
    name
}

/// `a, b and c`.
pub fn listed(names: &[String], text: &ShareText) -> String {
    joined(names, [text.between_names, text.before_last_name])
}

pub fn joined_clauses(clauses: &[String], text: &ShareText) -> String {
    joined(clauses, [text.between_clauses, text.before_last_clause])
}

fn joined(items: &[String], [between, before_last]: [&str; 2]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            let others = others.join(between);
            [&others, gap(&others, before_last), before_last, gap(before_last, last), last].concat()
        }
        _ => items.concat(),
    }
}
