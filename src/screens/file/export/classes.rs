//! A diagnostic test of three or more classes, as a clinical paper gives it.

use super::{cell, table};
use crate::{
    explain::{Figure, Scope, Selection},
    export::{
        document::{Cell, Grid, matrix_rows},
        report::{Extent, OwnTable, Report, Theme},
    },
    input::{
        labels::{Meaning, Role, Strength, heading_terms},
        messages::{Detail, Study},
        paste::exported::spelling::corner,
    },
    screens::{
        Workspace,
        file::several::Several,
        matrix::{
            report::{ORDERED, Summary},
            sheet::Sheet,
        },
    },
    stats::metric::Metric,
    text::{Term, fill, format},
};

/// With more classes than this, it is no diagnosis.
const MOST_CLASSES: usize = 12;
const RATES: [Metric; 4] = [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv];

/// Whether the file speaks as machine learning does: of "predicted", "model", "truth", or class probabilities.
/// This chooses only words and layout, never a number.
fn is_of_models(study: &Study) -> bool {
    let says = |heading: &str, meaning| heading_terms(heading).iter().any(|term| term.is(meaning));
    let is_model = |heading: &str| {
        says(heading, Meaning::Model) || ["model", "模型"].iter().any(|word| heading.to_lowercase().contains(word))
    };
    let is_truth = says(&study.reference, Meaning::Role(Role::Truth, Strength::Firm))
        && !says(&study.reference, Meaning::Standard);
    let has_probabilities = matches!(&study.detail, Detail::Labels(labels) if labels.probabilities.is_some());
    is_truth || has_probabilities || study.columns().any(|column| is_model(column))
}

/// `None` where the report of Matrix serves: for models, two classes, agreement, print and files of data.
pub fn report(workspace: &Workspace, sheet: &Sheet, extent: Extent) -> Option<Report> {
    let (mut several, matrix) = (Several::of_any_number(workspace)?, sheet.usable()?);
    let is_clinical =
        (3..=MOST_CLASSES).contains(&sheet.classes()) && !workspace.link.is_agreement() && !is_of_models(several.study);
    if !is_clinical || !matches!(extent, Extent::Document | Extent::Sentence) {
        return None;
    }
    let mut report = Report::new(&workspace.link, several.speaker.clone(), extent);
    several.speaker.notation = report.speaker.notation;
    let names = [several.name(several.study.selected), several.choices.name(&several.study.reference)];
    report.speaker = report.speaker.naming(names);
    let (words, share, labels) = (workspace.language().file(), report.text(), sheet.distinct_names());
    let [n, classes] = [matrix.total(), sheet.classes() as u64].map(format::count);
    let values = [("test", names[0]), ("name", names[1]), ("n", &n), ("classes", &classes)];
    report.opening = fill(words.opening_of_classes, &values).plain();
    (report.confidence, report.method) = (Some(several.confidence?), words.classes_method.into());

    let caption = report.speaker.say(share.cross_tabulation.clinical, &[]).plain();
    let rows = matrix_rows(&report, &corner([names[1], names[0]]), &labels, matrix, true);
    let notes = vec![fill(words.axes_note, &values).plain()];
    report.tables.push(table(Theme::Cases, Grid { caption, rows }, notes, []));

    let summary = Summary::new(Some(matrix.clone()), Some(1.0), report.confidence);
    let overall = [Metric::Accuracy.into(), Metric::Kappa.into()]
        .into_iter()
        .chain(ORDERED.into_iter().filter(|_| sheet.is_ordered));
    let overall: Vec<Figure> = overall.filter_map(|term: Term| summary.whole(term)).collect();
    report.add_section(String::new(), &overall);
    report.add_statement(String::new(), &overall);

    let of_class = |class: usize| {
        let counts = Some(matrix.one_vs_rest(class).counts());
        RATES.iter().filter_map(|&rate| several.figure(Selection::new(rate, Scope::Whole), counts)).collect()
    };
    let figures: Vec<Vec<Figure>> = (0..sheet.classes()).map(of_class).collect();
    for (label, figures) in labels.iter().zip(&figures) {
        report.add_statement(fill(words.class_beginning, &[("name", label)]).plain(), &figures[..2]);
    }
    report.tables.push(table_of_classes(&report, &several, &labels, matrix.actual_totals(), &figures));
    Some(report)
}

fn table_of_classes(
    report: &Report,
    several: &Several,
    labels: &[String],
    totals: &[u64],
    figures: &[Vec<Figure>],
) -> OwnTable {
    let (language, share) = (report.speaker.language, report.text());
    let lines = labels.iter().zip(totals).zip(figures).map(|((label, &total), figures)| {
        let figures = figures.iter().map(|figure| cell(figure, several));
        [Cell::Text(label.clone()), Cell::Count(total)].into_iter().chain(figures).collect()
    });
    let headings = [language.grid().class, "n"]
        .map(String::from)
        .into_iter()
        .chain(RATES.map(|rate| several.heading(rate.into())));
    let caption = report.speaker.say(share.classes_caption, &[]).plain();
    let caption = fill(share.remarked, &[("text", &caption), ("remark", &report.interval_name())]).plain();
    let notes = vec![language.file().predictive_note.into()];
    table(Theme::Accuracy, Grid::new(caption, headings, lines), notes, figures.iter().flatten())
}
