//! The report of four counts.

use super::report::TableReport;
use crate::{
    explain::{Figure, table::describe},
    export::report::{Counts, Extent, Report, Warning},
    link::keys::{BETA, PREVALENCE, cell_key},
    screens::{
        Workspace,
        common::{agreement, origin::origin},
    },
    stats::{metric::Metric, table::Cell},
    text::{fill, format},
};

/// What a results section states. Against a comparator it states every figure.
const STATED: [Metric; 6] =
    [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv, Metric::LrPositive, Metric::LrNegative];

/// `source` may be another screen's table, handed over.
pub fn report(workspace: &Workspace, source: &TableReport, extent: Extent) -> Option<Report> {
    let (input, speaker, link) = (&source.input, &source.speaker, source.input.form.link);
    let table = input.table.filter(|table| table.total() > 0 && input.form.faults.is_empty())?;
    let mut report = Report::new(&workspace.link, speaker.clone(), extent);
    source.subject().illustrate(&mut report);
    let (text, words) = (report.text(), workspace.language().table());
    report.counts = Some(Counts::Table { table, imagined: false });
    report.confidence = Some(input.confidence?);
    let opening = if input.agreement { words.opening_in_agreement } else { words.opening };
    report.opening = describe(speaker, opening, &table, &[]).plain();
    report.mark_examples(link, &Cell::ALL.map(|cell| (cell_key(cell), speaker.cell(cell).0)));
    report.warnings.extend(origin(link, workspace.language()).map(|origin| Warning::OfScreen(origin.text)));
    if input.agreement {
        report.setup = speaker.has_subject().then(|| speaker.say(words.tested_for, &[]).plain());
        report.notes.push(speaker.say(words.agreement_note, &[]).plain());
    } else {
        report.settings.push((BETA, input.beta?));
        report.notes.push(describe(&report.speaker, text.own_prevalence, &table, &[]).plain());
    }

    let mut groups = source.front();
    let is_stated = |figure: &&Figure| input.agreement || STATED.map(Some).contains(&figure.selection.term.metric());
    let stated: Vec<Figure> = groups.iter().flat_map(|group| &group.figures).filter(is_stated).cloned().collect();
    for sentence in stated.chunks(if input.agreement { 3 } else { 2 }) {
        report.add_statement(String::new(), sentence);
    }
    if extent == Extent::Data || workspace.is_open("more", source.is_folded(source.selection)) {
        groups.extend(source.folded());
    }
    for group in groups {
        report.add_section(group.heading.plain(), &group.figures);
    }

    if let Some(prevalence) = input.prevalence.filter(|_| !input.agreement) {
        let (given, figures) = (format::short_percent(prevalence.fraction()), source.at_prevalence().figures);
        let say = |template| fill(template, &[("prevalence", &given)]).plain();
        report.settings.push((PREVALENCE, prevalence.fraction()));
        report.add_section(say(words.at_assumed_prevalence), &figures);
        report.add_statement(say(words.at_prevalence_beginning), &figures[..2]);
        report.method = say(words.at_prevalence_method);
    }
    if input.agreement {
        agreement::add_to(&mut report, &source.agreement(), workspace, extent)?;
    }
    Some(report)
}
