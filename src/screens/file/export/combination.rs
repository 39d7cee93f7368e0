//! What a combination of tests adds to the report.

use super::{add_method, cell, findings, table};
use crate::{
    export::{
        document::{Cell, Grid},
        manuscript::DASH,
        prose,
        report::{Extent, OwnTable, Report, Theme},
    },
    input::messages::{Model, ModelTerm},
    screens::file::several::Several,
    text::{Concept, fill, format},
};

pub fn add(report: &mut Report, several: &Several) {
    let (words, parts) = (several.speaker.language.file(), several.parts());
    if let Some(rule) =
        several.choices.joining().filter(|_| several.combined().is_some_and(|test| test.counts().is_some()))
    {
        add_method(report, &fill(words.joined_methods.of(rule), &[("names", &parts)]).plain());
    }
    report.notes.extend(several.model_problem().map(|_| fill(words.no_model, &[("names", &parts)]).plain()));
    let Some((areas, equation)) = several.combined_areas().zip(several.equation()) else { return };
    add_method(report, &fill(words.model_method, &[("names", &parts)]).plain());

    several.limits_entered().into_iter().for_each(|note| add_method(report, &note.plain()));

    let [apparent, validated] = areas.each_ref().map(|area| prose::value(report, area));
    let said =
        fill(words.model_result, &[("names", &parts), ("apparent", &apparent), ("validated", &validated)]).plain();
    let equation = fill(words.equation_note, &[("equation", &equation)]).plain();
    let (rows, few_events) = (several.term_rows(), several.few_events().map(|remark| remark.plain()));
    match report.extent {
        Extent::Sentence => {
            report.state(Theme::Combination, said);
            findings::against_best_part(several).into_iter().for_each(|said| report.state(Theme::Combination, said));
            report.notes.extend(
                several.optimism().map(|_| words.comparisons_are_optimistic.into()).into_iter().chain(few_events),
            );
        }
        Extent::Data => {
            report.add_section(words.model_name.into(), &areas);
            for row in &rows {
                report.add_section(
                    fill(words.term_section, &[("name", &row.name), ("step", &row.step)]).plain(),
                    &row.figures,
                );
            }
            report.notes.extend([equation].into_iter().chain(few_events));
        }
        Extent::Document | Extent::Page => {
            let has_codes = several.model().iter().flat_map(|model| &model.terms).any(|term| !term.coding.is_empty());
            let steps = if has_codes { words.code_note } else { words.step_note };
            let notes = [steps.into(), equation, said].into_iter().chain(few_events).collect();
            report.tables.extend(several.model().map(|model| table_of_model(report, several, model, notes)));
        }
    }
}

/// A marker with its step, or with the numbers that its labels were given.
fn variable(several: &Several, term: &ModelTerm, step: &str) -> String {
    let (words, share) = (several.speaker.language.file(), several.speaker.language.share());
    let name = several.choices.name(&term.column);
    let coding = match term.coding.len() {
        0 => {
            let template = if step == "1" { words.per_unit } else { words.per_step };
            return fill(template, &[("name", name), ("step", step)]).plain();
        }
        1 => [step, share.between_clauses, words.other_labels].concat(),
        _ => step.into(),
    };
    fill(share.remarked, &[("text", name), ("remark", &coding)]).plain()
}

/// Each coefficient is for the same rise as its odds ratio, which also keeps the decimals of its column alike.
fn table_of_model(report: &Report, several: &Several, model: &Model, notes: Vec<String>) -> OwnTable {
    let (speaker, words, rows) = (&several.speaker, several.speaker.language.file(), several.term_rows());
    let lines = model.terms.iter().zip(&rows).map(|(term, row)| {
        let figures = several.term_figures(term.estimate * term.step, term.error * term.step, 1.0);
        let name = Cell::Text(variable(several, term, &row.step));
        [name].into_iter().chain(figures.iter().map(|figure| cell(figure, several))).collect()
    });
    let [intercept, _, p_value] =
        several.term_figures(model.intercept, model.intercept_error, 1.0).map(|figure| cell(&figure, several));
    let last = vec![Cell::Text(words.intercept.into()), intercept, Cell::Number(DASH.into()), p_value];
    let cases = format::count(model.totals[0] + model.totals[1]);
    let caption = fill(words.model_caption, &[("interval", &report.interval_name()), ("n", &cases)]).plain();
    let [coefficient, ratio] = [Concept::Coefficient, Concept::OddsRatio].map(|concept| speaker.name(concept));
    let grid = Grid::new(caption, [words.variable_heading, coefficient, ratio, words.p_heading], lines.chain([last]));
    table(Theme::Combination, grid, notes, rows.iter().flat_map(|row| &row.figures))
}
