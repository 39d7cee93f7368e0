//! The report of a file of cases: its table and figures, and never its rows.

use crate::{
    export::report::{Counts, Extent, Report},
    glossary::{Scope, table::describe},
    input::cases::message::Level,
    report::file::{ScoreReport, account},
    state::State,
};

pub fn report(state: &State, extent: Extent) -> Option<Report> {
    if state.file.is_reading() {
        return None;
    }
    let mut report = if state.sheet().is_some() { super::matrix::report(state, extent) } else { of_scores(state) }?;
    for remark in account(state).iter().flat_map(|account| &account.remarks) {
        let list = if remark.level == Level::Plain { &mut report.notes } else { &mut report.warnings };
        list.push(remark.text.clone());
    }
    Some(report)
}

fn of_scores(state: &State) -> Option<Report> {
    let source = ScoreReport::new(state)?;
    let (speaker, words) = (&source.speaker, state.language().file());
    let table = source.numbers.table.filter(|table| table.total() > 0)?;
    let mut report = Report::new(state.link.route, speaker.clone());
    let text = report.text();
    report.counts = Some(Counts::Table { table, imagined: false });
    report.confidence = Some(source.numbers.confidence?);
    report.opening = describe(speaker, words.opening, &table, &[]).plain();
    report.notes.extend(
        [source.rule(), describe(speaker, text.own_prevalence, &table, &[]), words.flatters.into()]
            .map(|note| note.plain()),
    );
    report.notes.extend(source.paired_test().map(|test| test.plain()));

    for group in source.overall() {
        let heading = group.heading.plain();
        let is_first = group.figures[0].selection.scope == Scope::Whole;
        report.add_statement(if is_first { String::new() } else { [&heading, words.colon].concat() }, &group.figures);
        report.add_section(heading, &group.figures);
        if is_first && group.figures[0].interval.is_some() {
            report.method = text.area_method.into();
        }
    }
    let headings = [state.language().cutoff().at_cut_off, state.language().table().front_groups[2]];
    for (group, heading) in source.at_cut_off().iter().zip(headings) {
        report.add_section(heading.into(), &group.figures);
        report.add_statement(String::new(), &group.figures[..2]);
    }
    report.mark_examples(state, &[("tp", "")]);
    if state.file.linked.is_some() && state.link.has("axes") {
        report.warnings.push(words.columns_assumed.into());
    }
    Some(report)
}
