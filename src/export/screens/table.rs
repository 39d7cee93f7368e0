//! The report of four counts.

use crate::{
    export::report::{Counts, Extent, Report},
    glossary::table::describe,
    report::{Figure, messages::origin, table::TableReport},
    state::State,
    stats::{metric::Metric, table::Cell},
    text::{fill, format},
};

/// What a results section states. Against a comparator it states every figure.
const STATED: [Metric; 6] =
    [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv, Metric::LrPositive, Metric::LrNegative];

pub fn report(state: &State, extent: Extent) -> Option<Report> {
    let source = TableReport::new(&state.link, state.language());
    let (input, speaker) = (&source.input, &source.speaker);
    let table = input.table.filter(|table| table.total() > 0 && input.form.faults.is_empty())?;
    let mut report = Report::new(state.link.route, speaker.clone());
    let text = report.text();
    report.counts = Some(Counts::Table { table, imagined: false });
    report.confidence = Some(input.confidence?);
    report.opening = describe(speaker, text.table_opening[usize::from(input.agreement)], &table, &[]).plain();
    report.mark_examples(state, &Cell::ALL.map(|cell| (cell.id(), speaker.cell(cell).0)));
    report.warnings.extend(origin(&state.link, state.language()).map(|origin| origin.text.plain()));
    if input.agreement {
        report.setup = speaker.has_subject().then(|| speaker.say(text.tested_for, &[]).plain());
        report.notes.push(speaker.say(text.agreement_note, &[]).plain());
    } else {
        report.settings.push(("beta", input.beta?));
        report.notes.push(describe(speaker, text.own_prevalence, &table, &[]).plain());
    }

    let mut groups = source.front();
    let is_stated = |figure: &&Figure| input.agreement || STATED.map(Some).contains(&figure.selection.term.metric());
    let stated: Vec<Figure> = groups.iter().flat_map(|group| &group.figures).filter(is_stated).cloned().collect();
    for sentence in stated.chunks(if input.agreement { 3 } else { 2 }) {
        report.add_statement(String::new(), sentence);
    }
    if extent == Extent::Data || state.is_open("more", source.is_folded(source.selection)) {
        groups.extend(source.folded());
    }
    for group in groups {
        report.add_section(group.heading.plain(), &group.figures);
    }

    if let Some(prevalence) = input.prevalence.filter(|_| !input.agreement) {
        let (given, figures) = (format::short_percent(prevalence.fraction()), source.at_prevalence().figures);
        let say = |template| fill(template, &[("prevalence", &given)]).plain();
        report.settings.push(("prevalence", prevalence.fraction()));
        report.add_section(say(text.at_prevalence), &figures);
        report.add_statement(say(text.at_prevalence_beginning), &figures[..2]);
        report.method = say(text.at_prevalence_method);
    }
    Some(report)
}
