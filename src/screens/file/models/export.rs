//! What probabilities and pairs of models add to a file's report.

use super::{comparison::change_cells, probabilities::Probabilities};
use crate::{
    explain::{Figure, Scope, Voice},
    export::{
        document::{Cell, Grid},
        report::{Extent, OwnTable, Report, Theme},
    },
    screens::{
        Workspace,
        file::{
            export::{add_method, cell, table},
            several::Several,
        },
    },
    text::{Rich, fill},
};

pub fn add(report: &mut Report, workspace: &Workspace, several: Option<&Several>) {
    let several = several.filter(|several| several.study.is_tabled());
    if let Some(given) = Probabilities::on_show(workspace) {
        add_probabilities(report, &given, several.is_none());
    }
    several.into_iter().for_each(|several| add_pairs(report, several));
}

fn add_probabilities(report: &mut Report, given: &Probabilities, is_only_test: bool) {
    let (names, figures): (Vec<&str>, Vec<Figure>) = given.figures().into_iter().unzip();
    let mut section = report.section(given.heading().plain(), &figures);
    section.entries.iter_mut().zip(names).for_each(|(entry, name)| entry.name = name.into());
    report.sections.push(section.clone());
    section.heading.clear();
    report.stated.extend(is_only_test.then_some((Theme::Accuracy, section)));
    report.illustrate(Theme::Accuracy, report.speaker.language.models().calibration_caption, || given.calibration());
    report.notes.extend(given.notes().iter().map(Rich::plain));
    let Some(areas) = given.areas() else { return };
    for row in 0..report.classes.len() {
        let scope = report.classes[row].entries.first().map(|entry| entry.figure.selection.scope);
        let Some(scope @ Scope::Class(_)) = scope else { continue };
        let entries = report.section(String::new(), &[areas.figure(scope, None)]).entries;
        report.classes[row].entries.extend(entries);
    }
}

fn add_pairs(report: &mut Report, several: &Several) {
    let extent = report.extent;
    let (text, rows) = (several.speaker.language.models(), several.model_rows());
    let Some(chosen) = several.chosen_models() else { return };
    // A clinical paper compares two tests by their sensitivity and specificity, since accuracy depends on prevalence.
    let has_sides = several.study.sides.is_some();
    if has_sides && several.speaker.voice == Voice::Clinical && matches!(extent, Extent::Sentence | Extent::Document) {
        return;
    }
    let verdict = several.model_verdict(&chosen).plain();
    match extent {
        Extent::Sentence => report.state(Theme::Comparison, verdict.clone()),
        Extent::Data => {
            for row in &rows {
                let mut section = report.section(row.name.clone(), &row.figures);
                section.entries[0].name = text.difference_name.into();
                report.sections.push(section);
            }
        }
        Extent::Document | Extent::Page => {
            let lines = rows.iter().map(|row| {
                let figures = row.figures.iter().map(|figure| cell(figure, several));
                [Cell::Text(row.name.clone()), Cell::Count(row.cases())].into_iter().chain(figures).collect()
            });
            let caption = fill(text.pairs_caption, &[("interval", &report.interval_name())]).plain();
            let grid = Grid::new(caption, several.model_headings(), lines);
            report.tables.push(table(
                Theme::Comparison,
                grid,
                vec![verdict.clone()],
                rows.iter().map(|row| &row.figures[0]),
            ));
            let lines = chosen.pair.changes.iter().map(|change| {
                let [class, numbers @ ..] = change_cells(change, &several.speaker);
                [Cell::Text(class)].into_iter().chain(numbers.map(Cell::Number)).collect()
            });
            let caption = text.changes_caption.of(several.speaker.voice).into();
            let grid = Grid::new(caption, several.changes_heading(&chosen).1, lines);
            report.tables.extend((grid.rows.len() > 1 && !has_sides).then(|| OwnTable::new(Theme::Comparison, grid)));
        }
    }
    report.notes.extend((extent == Extent::Data).then_some(verdict));
    let holm = (rows.len() > 1).then_some(several.speaker.language.file().holm_method);
    for method in [text.pairs_method].into_iter().chain(holm) {
        if !report.method.contains(method) {
            add_method(report, method);
        }
    }
}
