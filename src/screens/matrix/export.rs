//! The report of a k×k matrix.

use super::{
    keys::COUNTS,
    picture,
    report::{AGREEMENT, AverageRow, BASELINE, COLUMNS, FRONT, ORDERED, Summary, axis_names},
    sheet::Sheet,
    two_classes::TwoClasses,
};
use crate::{
    explain::{Figure, Group, Scope, Selection, Speaker, Voice, axis_labels},
    export::report::{Axes, Counts, Extent, Report, Theme},
    input::paste::Orientation,
    link::{
        form::Form,
        keys::{BETA, TEST},
    },
    screens::{
        Workspace,
        common::{agreement, origin::LEFT_OUT},
        table,
    },
    text::{Concept, Term, fill, format},
};

/// Where a matrix came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Pasted,
    /// Counted from two columns of cases, by a screen that says itself what it assumed and excluded.
    Counted,
}

pub fn report(workspace: &Workspace, sheet: &Sheet, source: Source, extent: Extent) -> Option<Report> {
    let (language, words) = (workspace.language(), workspace.language().matrix());
    let matrix = sheet.usable().filter(|matrix| matrix.total() > 0)?;
    let (mut form, of_raters) = (Form::new(&workspace.link), workspace.link.is_agreement());
    let (beta, confidence) = (if of_raters { 1.0 } else { form.beta()? }, form.confidence()?);
    let summary = Summary::new(Some(matrix.clone()), Some(beta), Some(confidence)).in_order(sheet.is_ordered);
    let speaker = match of_raters {
        true => Speaker::new(language, Voice::Agreement, &workspace.link),
        false => Speaker::of_class(language, String::new()).naming([workspace.link.text(TEST), ""]),
    };
    let mut report = Report::new(&workspace.link, speaker, extent);
    report.illustrate(Theme::Cases, words.heatmap_caption, || Some(picture::draw(sheet, &workspace.link, language)));
    let names = axis_names(&workspace.link, language);
    let [classes, n] = [sheet.classes() as u64, matrix.total()].map(format::count);
    let say = |template| {
        fill(template, &[("classes", &classes), ("n", &n), ("rows", &names[0]), ("columns", &names[1])]).plain()
    };
    (report.confidence, report.is_wide) = (Some(confidence), source == Source::Pasted);
    report.mark_examples(&workspace.link, &[(COUNTS, "")]);

    let figures = |terms: &[Term]| terms.iter().filter_map(|&term| summary.whole(term)).collect::<Vec<Figure>>();
    let front = figures(if of_raters { &AGREEMENT } else { &FRONT });
    let two_methods = TwoClasses::new(sheet, &workspace.link, language).filter(|_| of_raters);
    let overall = || vec![Group { heading: words.overall.into(), figures: front }];
    for group in two_methods.as_ref().map_or_else(overall, TwoClasses::front) {
        report.add_section(group.heading.plain(), &group.figures);
        report.add_statement(String::new(), &group.figures);
    }
    let [has_counts, has_classes] = extent.most_classes().map(|most| sheet.classes() <= most);
    let labels = if has_classes { sheet.distinct_names() } else { Vec::new() };
    let axes = if of_raters {
        if let Some(methods) = &two_methods {
            report.opening = methods.say(language.table().opening_in_agreement).plain();
            let notes = (!methods.has_only_signs()).then_some(words.sides).into_iter();
            report.notes.extend(notes.chain([language.table().agreement_note]).map(|note| methods.say(note).plain()));
            let is_assumed = source == Source::Pasted && sheet.positive.is_some_and(|positive| positive.assumed);
            if is_assumed {
                report.warn(words.positive_was_assumed);
            }
        } else {
            (report.opening, report.method) = (say(words.raters_opening), words.raters_method.into());
            report.notes.push(words.raters_note.into());
            if sheet.is_ordered {
                report.add_section(words.ordered.into(), &figures(&ORDERED));
                report.add_statement(String::new(), &figures(&ORDERED));
            }
        }
        agreement::add_to(&mut report, &summary.agreement, workspace, extent)?;
        Axes::Raters(names.clone())
    } else {
        (report.opening, report.method) = (say(words.opening), words.method.into());
        report.settings.push((BETA, beta));
        let selected = Selection::read(&workspace.link).map(|selection| selection.term);
        let is_needed = selected.is_some_and(|term| BASELINE.contains(&term) || ORDERED.contains(&term));
        if extent == Extent::Data || workspace.is_open("more", is_needed) {
            report.add_section(words.baseline.into(), &figures(&BASELINE));
            if sheet.is_ordered {
                report.add_section(words.ordered.into(), &figures(&ORDERED));
            }
        }
        add_classes(&mut report, &summary, &labels);
        match (sheet.orientation, source) {
            (Orientation::Assumed, Source::Pasted) => Axes::Assumed,
            (Orientation::Assumed, Source::Counted) => Axes::AssumedColumns,
            _ => Axes::RowsActual,
        }
    };

    if matches!(axes, Axes::Assumed) {
        report.warn(words.axes_warning);
    }
    if has_counts {
        let positive = sheet.positive.filter(|positive| !positive.assumed && !of_raters).map(|positive| positive.class);
        report.counts = Some(Counts::Matrix { matrix: matrix.clone(), labels, axes, positive });
    } else {
        report.omitted =
            Some(say(if has_classes || of_raters { words.counts_omitted } else { words.counts_and_figures_omitted }));
    }
    warn_of_reading(&mut report, sheet);
    Some(report)
}

/// The report of Counts, for two classes in the clinical layout.
pub fn clinical_report(workspace: &Workspace, sheet: &Sheet, source: Source, extent: Extent) -> Option<Report> {
    let (mut two_classes, words) =
        (TwoClasses::new(sheet, &workspace.link, workspace.language())?, workspace.language().matrix());
    if source == Source::Counted {
        two_classes.link = two_classes.link.without(LEFT_OUT);
    }
    let mut clinical = table::export::report(workspace, &two_classes.as_counts(), extent)?;
    if !two_classes.has_only_signs() {
        clinical.opening += &[clinical.text().between_sentences, &two_classes.say(words.classes_were).plain()].concat();
    }
    name_columns(&mut clinical);
    let as_matrix = report(workspace, sheet, Source::Pasted, Extent::Sentence)?;
    (clinical.named_counts, clinical.examples) = (as_matrix.counts, as_matrix.examples);
    warn_of_reading(&mut clinical, sheet);
    Some(clinical)
}

/// On the page, the reference's name stands over both columns of a table whose classes have names.
pub fn name_columns(report: &mut Report) {
    let ([with, without, positive, negative], speaker) = (axis_labels(&report.speaker), &report.speaker);
    let column = |class: &str| speaker.say(speaker.language.matrix().reference_column, &[("label", class)]).plain();
    report.headings = Some([column(&with), column(&without), positive, negative]);
}

/// What the reader guessed about totals, labels or which table to take decides the counts.
fn warn_of_reading(report: &mut Report, sheet: &Sheet) {
    if sheet.notes.iter().any(|note| note.is_assumption()) {
        report.warn(report.speaker.language.matrix().reading_assumed);
    }
}

fn add_classes(report: &mut Report, summary: &Summary, labels: &[String]) {
    let (text, words) = (report.text(), report.speaker.language.matrix());
    let row = |scope: Scope| {
        let columns = COLUMNS.len() + usize::from(scope.class().is_some());
        (0..columns).map(|column| summary.cell(column, scope)).collect::<Vec<Figure>>()
    };
    for (class, label) in labels.iter().enumerate() {
        report.classes.push(report.section(label.clone(), &row(Scope::Class(class))));
    }
    for AverageRow { scope, kind, note: remark } in summary.average_rows(report.speaker.language) {
        let name = report.speaker.name(kind);
        let heading =
            remark.map_or(name.into(), |remark| fill(text.remarked, &[("text", name), ("remark", remark)]).plain());
        let section = report.section(heading, &row(scope));
        if kind == Concept::MacroAverage {
            let beginning = match (scope, remark) {
                (Scope::Macro, None) => words.macro_beginning,
                (Scope::Macro, Some(_)) => words.left_out_beginning,
                _ => words.zero_filled_beginning,
            };
            // Recall, precision and the F-score.
            let mut stated = report.section(beginning.into(), &[0, 3, 4].map(|column| summary.cell(column, scope)));
            for entry in &mut stated.entries[..2] {
                entry.name = report.speaker.short_name(entry.figure.selection.term).into();
            }
            report.stated.push((Theme::Accuracy, stated));
        }
        report.classes.push(section);
    }
    let classes = format::count(summary.matrix.as_ref().map_or(0, |matrix| matrix.classes()) as u64);
    for (column, &metric) in COLUMNS.iter().enumerate() {
        if let Some(defined) = summary.partly_defined(column) {
            let defined = format::count(defined as u64);
            let values = [("name", report.speaker.name(metric)), ("defined", &defined), ("classes", &classes)];
            report.notes.push(fill(words.partly_defined, &values).plain());
        }
    }
}
