//! The report of a Study screen.

use crate::{
    export::{
        prose,
        report::{Counts, Extent, Report, Section},
    },
    glossary::Scope,
    input::number,
    report::study::{
        Field, Study,
        rebuild::{LISTED, cell_range, list_heading},
    },
    state::{State, form::MARGIN, link::Route},
    stats::{
        metric::Unit,
        study::rebuild::{Found, KEPT},
        table::{Cell, Table},
    },
    text::{fill, format},
};

pub fn report(state: &State, extent: Extent) -> Option<Report> {
    let study =
        Study::of(&state.link, state.language()).filter(|study| study.answered && study.form.faults.is_empty())?;
    let (text, mut report) = (state.language().study(), Report::new(state.link.route, study.speaker.clone()));
    let filled = study.filled();
    report.mark_examples(state, &filled.iter().map(|field| (field.key, field.name.as_str())).collect::<Vec<_>>());
    (report.opening, report.method) = (study.summary(), study.method.into());
    if let (Route::Plan, [size, caveat]) = (report.route, &study.lead[..]) {
        // Tables have no opening, and must not give the formula's size without its caveat.
        (report.opening, report.setup) = (size.plain(), Some(caveat.plain()));
    }
    (report.settings, report.confidence) = (study.settings.clone(), study.confidence);

    let given: Vec<String> = filled.iter().map(|field| as_typed(&study, field)).collect();
    report.notes.push(fill(text.given, &[("fields", &given.join(report.text().semicolon))]).plain());
    for block in &study.blocks {
        let heading = if block.heading.is_empty() { study.title } else { &block.heading };
        let mut section = report.section(heading.into(), &block.figures());
        section.entries.retain(|entry| entry.figure.value.is_some());
        for entry in &mut section.entries {
            let scope = entry.figure.selection.scope;
            let own = [Scope::TestA, Scope::TestB, Scope::Difference].iter().position(|&own| own == scope);
            if let Some(index) = own.or((report.route == Route::Combine).then_some(3)) {
                entry.name =
                    fill(text.scoped[index], &[("name", &entry.name), ("within", &prose::name_within(entry))]).plain();
            }
            if scope == Scope::Difference && entry.text.ends_with('%') {
                entry.text = in_points(&study, &entry.text);
            }
        }
        if section.entries.is_empty() {
            continue;
        }
        // The other blocks' figures are in the lead already, and so are the differences.
        if report.route == Route::Compare || block.note.is_some() {
            let template = text.beginnings[usize::from(report.route == Route::Plan)];
            let prevalence = study.settings.iter().find(|(key, _)| *key == "prevalence");
            let beginning =
                prevalence.map(|&(_, at)| fill(template, &[("prevalence", &format::short_percent(at))]).plain());
            let mut entries = section.entries.clone();
            entries.retain(|entry| entry.figure.selection.scope != Scope::Difference);
            report.stated.push(Section { heading: beginning.unwrap_or_default(), entries });
        }
        report.sections.push(section);
        report.notes.extend(block.note.as_ref().map(|note| note.plain()));
    }
    report.notes.extend(study.remarks.iter().map(|remark| remark.text.plain()));

    let Some(found) = &study.found else { return Some(report) };
    match found.first[..] {
        [] => {}
        [table] if found.complete => report.counts = Some(Counts::Table { table, imagined: false }),
        _ => {
            if found.complete {
                let range = |&cell: &Cell| Some([study.speaker.symbol(cell), &cell_range(found, cell)?].join(" "));
                let ranges = prose::listed(&Cell::ALL.iter().filter_map(range).collect::<Vec<_>>(), report.text());
                report.notes.push(fill(text.ranges, &[("ranges", &ranges)]).plain());
            }
            report.notes.push(listed_tables(&study, found, if extent == Extent::Data { KEPT } else { LISTED }));
        }
    }
    Some(report)
}

fn listed_tables(study: &Study, found: &Found, most: usize) -> String {
    let language = study.speaker.language;
    let counts = |table: &Table| table.counts().map(format::count).join("/");
    let tables: Vec<_> = found.first.iter().take(most).map(counts).collect();
    let values = [
        ("heading", &*list_heading(found, tables.len(), language)),
        ("cells", &Cell::ALL.map(|cell| study.speaker.symbol(cell)).join("/")),
        ("tables", &tables.join(language.share().semicolon)),
    ];
    fill(language.study().tables, &values).plain()
}

fn in_points(study: &Study, percentage: &str) -> String {
    fill(study.speaker.language.study().points, &[("value", percentage.trim_end_matches('%'))]).plain()
}

/// The field's name and its digits as typed, since on `rebuild` they set the precision.
fn as_typed(study: &Study, field: &Field) -> String {
    let typed = number::tidy(study.form.link.text(field.key));
    let is_percentage = field.unit == Unit::Rate && !study.form.is_fraction(field.key);
    let value = match number::percentage(&typed) {
        Ok(_) if is_percentage && field.key == MARGIN => in_points(study, &typed),
        Ok(number) if is_percentage && !number.signed => typed + "%",
        _ => typed,
    };
    [field.name.as_str(), " = ", &value].concat()
}
