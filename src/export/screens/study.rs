//! The report of a Study screen.

use crate::{
    export::{
        prose,
        report::{Counts, Report, Section},
    },
    glossary::Scope,
    input::number,
    report::study::{Field, Study, rebuild::cell_range},
    state::{State, link::Route, study::unscaled},
    stats::{metric::Unit, table::Cell},
    text::fill,
};

pub fn report(state: &State) -> Option<Report> {
    let study =
        Study::of(&state.link, state.language()).filter(|study| study.answered && study.form.faults.is_empty())?;
    let (text, mut report) = (state.language().study(), Report::new(state.link.route, study.speaker.clone()));
    let filled: Vec<&Field> = study.fields().filter(|field| !state.link.text(field.key).trim().is_empty()).collect();
    report.mark_examples(state, &filled.iter().map(|field| (field.key, field.name.as_str())).collect::<Vec<_>>());
    (report.opening, report.method) = (study.summary(), study.method.into());
    (report.settings, report.confidence) = (study.settings.clone(), study.confidence);

    let given: Vec<String> = filled.iter().map(|field| as_typed(&study, field)).collect();
    report.notes.push(fill(text.given, &[("fields", &given.join(report.text().semicolon))]).plain());
    for block in &study.blocks {
        let heading = if block.heading.is_empty() { study.title } else { &block.heading };
        let mut section = report.section(heading.into(), &block.figures());
        section.entries.retain(|entry| entry.figure.value.is_some());
        for entry in &mut section.entries {
            let scopes = [Scope::TestA, Scope::TestB, Scope::Difference];
            if let Some(index) = scopes.iter().position(|&scope| scope == entry.figure.selection.scope) {
                entry.name = fill(text.scoped[index], &[("name", &entry.name)]).plain();
            }
        }
        if section.entries.is_empty() {
            continue;
        }
        // The other blocks' figures are in the lead already.
        if report.route == Route::Compare || block.note.is_some() {
            let template = text.beginnings[usize::from(report.route == Route::Plan)];
            let beginning = block.note.as_ref().map(|_| fill(template, &[("heading", heading)]).plain());
            report.stated.push(Section { heading: beginning.unwrap_or_default(), ..section.clone() });
        }
        report.sections.push(section);
        report.notes.extend(block.note.as_ref().map(|note| note.plain()));
    }
    report.notes.extend(study.remarks.iter().map(|remark| remark.text.plain()));

    if let Some(found) = study.found.as_ref().filter(|found| found.complete) {
        let range = |&cell: &Cell| Some([study.speaker.symbol(cell), &cell_range(found, cell)?].join(" "));
        match found.first[..] {
            [] => {}
            [table] => report.counts = Some(Counts::Table { table, imagined: false }),
            _ => {
                let ranges = prose::listed(&Cell::ALL.iter().filter_map(range).collect::<Vec<_>>(), report.text());
                report.notes.push(fill(text.ranges, &[("ranges", &ranges)]).plain());
            }
        }
    }
    Some(report)
}

/// The field's name and its digits as typed, since on `rebuild` they set the precision.
fn as_typed(study: &Study, field: &Field) -> String {
    let typed = number::tidy(study.form.link.text(field.key));
    let is_fraction = unscaled(&study.form, field.key).as_ref().unwrap_or(&study.form).is_fraction(field.key);
    let needs_sign =
        field.unit == Unit::Rate && !is_fraction && number::percentage(&typed).is_ok_and(|typed| !typed.signed);
    [field.name.as_str(), " = ", &typed, if needs_sign { "%" } else { "" }].concat()
}
