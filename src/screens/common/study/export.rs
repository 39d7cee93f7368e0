//! The report of a Study screen.

use super::{Field, Study};
use crate::{
    explain::Scope,
    export::{
        prose,
        report::{Extent, Report, Section, Theme},
    },
    input::number,
    link::{Kind, keys::PREVALENCE},
    stats::{metric::Unit, value::Value},
    text::{fill, format},
};

/// Where the reports of the Study screens differ.
#[derive(Default)]
pub struct StudyWording {
    /// The captions of the table of figures, and of any picture.
    pub caption: &'static str,
    pub picture_caption: &'static str,
    /// Whether the screen gives its inputs in a way of its own.
    pub has_own_inputs: bool,
    /// The name of a figure that belongs to neither test alone.
    pub own_name: Option<&'static str>,
    /// How the sentence of a block with a note begins.
    pub beginning: Option<&'static str>,
    /// Whether blocks with no note are stated too. Otherwise the lead has their figures already.
    pub states_every_block: bool,
}

/// `None` unless the study has its answer and no faulty field.
pub fn study_report(study: &Study, wording: StudyWording, extent: Extent) -> Option<Report> {
    if !study.answered || !study.form.faults.is_empty() {
        return None;
    }
    let (link, text) = (study.form.link, study.speaker.language.study());
    let mut report = Report::new(link, study.speaker.clone(), extent);
    report.caption = Some(wording.caption.into());
    report.illustrate(Theme::Accuracy, wording.picture_caption, || Some(study.picture.clone()?.1));
    let filled = study.filled();
    report.mark_examples(link, &study.filled_inputs());
    (report.opening, report.method) = (study.summary(), study.method.into());

    (report.settings, report.confidence) = (study.settings.clone(), study.confidence);

    let given: Vec<String> = filled.iter().map(|field| as_typed(study, field)).collect();
    if !wording.has_own_inputs || extent == Extent::Data {
        report.notes.push(fill(text.given, &[("fields", &given.join(report.text().semicolon))]).plain());
    }
    for block in &study.blocks {
        let heading = if block.heading.is_empty() { study.title } else { &block.heading };
        let mut section = report.section(heading.into(), &block.figures());
        section.entries.retain(|entry| entry.figure.value.is_some());
        for entry in &mut section.entries {
            let scope = entry.figure.selection.scope;
            let template = match scope {
                Scope::TestA => Some(text.of_test_a),
                Scope::TestB => Some(text.of_test_b),
                Scope::Difference => Some(text.difference),
                _ => wording.own_name,
            };
            if let Some(template) = template {
                entry.name = fill(template, &[("name", &entry.name), ("within", &prose::name_within(entry))]).plain();
            }
            let is_percentage = entry.figure.unit == Unit::Rate && matches!(entry.figure.value, Some(Value::Finite(_)));
            if scope == Scope::Difference && is_percentage {
                entry.text = in_points(study, &entry.text);
            }
        }
        if section.entries.is_empty() {
            continue;
        }
        if wording.states_every_block || block.note.is_some() {
            let prevalence = study.settings.iter().find(|(key, _)| *key == PREVALENCE);
            let beginning = (wording.beginning.zip(prevalence))
                .map(|(template, &(_, at))| fill(template, &[("prevalence", &format::short_percent(at))]).plain());
            // The differences are in the lead already.
            let mut entries = section.entries.clone();
            entries.retain(|entry| entry.figure.selection.scope != Scope::Difference);
            report.stated.push((Theme::Accuracy, Section { heading: beginning.unwrap_or_default(), entries }));
        }
        report.sections.push(section);
        report.notes.extend(block.note.as_ref().map(|note| note.plain()));
    }
    report.notes.extend(study.remarks.iter().map(|remark| remark.text.plain()));

    Some(report)
}

fn in_points(study: &Study, percentage: &str) -> String {
    fill(study.speaker.language.study().points, &[("value", percentage.trim_end_matches('%'))]).plain()
}

/// The field's name and its digits as typed, since on `rebuild` they set the precision.
fn as_typed(study: &Study, field: &Field) -> String {
    let typed = field.key.kind.tidied(study.form.link.text(field.key));
    let is_percentage = field.key.kind.is_percentage() && !study.form.is_fraction(field.key);
    let value = match number::percentage(&typed) {
        Ok(_) if is_percentage && field.key.kind == Kind::Margin => in_points(study, &typed),
        Ok(number) if is_percentage && !number.signed => typed + "%",
        _ => typed,
    };
    [field.name.as_str(), " = ", &value].concat()
}
