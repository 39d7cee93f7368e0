//! The report of a k×k matrix.

use crate::{
    export::report::{Counts, Extent, Report},
    glossary::{Concept, Scope, Selection, Speaker, Term},
    input::paste::Orientation,
    report::{
        Figure,
        matrix::{BASELINE, COLUMNS, FRONT, ORDERED, Summary},
    },
    state::{State, form::Form, sheet::Sheet},
    text::{fill, format},
};

pub fn report(state: &State, extent: Extent) -> Option<Report> {
    let (sheet, language) = (state.sheet()?, state.language());
    let matrix = sheet.usable().filter(|matrix| matrix.total() > 0)?;
    let mut form = Form::new(&state.link);
    let (beta, confidence) = (form.beta()?, form.confidence()?);
    let summary = Summary::new(Some(matrix.clone()), Some(beta), Some(confidence));
    let mut report = Report::new(state.link.route, Speaker::of_class(language, String::new()));
    let (text, classes) = (report.text(), format::count(sheet.classes() as u64));
    let say = |template| fill(template, &[("classes", &classes), ("n", &format::count(matrix.total()))]).plain();
    report.settings.push(("beta", beta));
    report.confidence = Some(confidence);
    report.opening = say(text.matrix_opening);
    report.method = text.matrix_method.into();

    let figures = |terms: &[Term]| terms.iter().filter_map(|&term| summary.whole(term)).collect::<Vec<Figure>>();
    report.add_section(language.matrix().overall.into(), &figures(&FRONT));
    report.add_statement(String::new(), &figures(&FRONT));
    let selected = Selection::read(&state.link).map(|selection| selection.term);
    let is_needed = selected.is_some_and(|term| BASELINE.contains(&term) || ORDERED.contains(&term));
    if extent == Extent::Data || state.is_open("more", is_needed) {
        report.add_section(language.matrix().baseline.into(), &figures(&BASELINE));
        report.add_section(language.matrix().ordered.into(), &figures(&ORDERED));
    }

    let [has_counts, has_classes] = extent.most_classes().map(|most| sheet.classes() <= most);
    let labels = if has_classes { distinct_names(sheet) } else { Vec::new() };
    add_classes(&mut report, &summary, &labels);
    let axes_assumed = sheet.orientation == Orientation::Assumed;
    if has_counts {
        let positive = sheet.positive.as_ref().filter(|positive| !positive.assumed).map(|positive| positive.class);
        report.counts = Some(Counts::Matrix { matrix: matrix.clone(), labels, axes_assumed, positive });
    } else {
        report.omitted = Some(say(text.too_many_classes[usize::from(!has_classes)]));
    }

    report.mark_examples(state, &[("counts", "")]);
    if axes_assumed {
        report.warnings.push(text.axes_assumed.into());
    }
    // What the reader guessed about totals, labels or which table to take decides the counts.
    if sheet.notes.iter().any(|note| note.is_assumption()) {
        report.warnings.push(text.reading_assumed.into());
    }
    Some(report)
}

fn distinct_names(sheet: &Sheet) -> Vec<String> {
    let name = |class: usize| match sheet.is_repeated(class) {
        true => [&sheet.name(class), " #", &format::count(class as u64 + 1)].concat(),
        false => sheet.name(class),
    };
    (0..sheet.classes()).map(name).collect()
}

fn add_classes(report: &mut Report, summary: &Summary, labels: &[String]) {
    let (text, matrix_text) = (report.text(), report.speaker.language.matrix());
    let row = |scope: Scope| {
        let columns = COLUMNS.len() + usize::from(scope.class().is_some());
        (0..columns).map(|column| summary.cell(column, scope)).collect::<Vec<Figure>>()
    };
    for (class, label) in labels.iter().enumerate() {
        report.classes.push(report.section(label.clone(), &row(Scope::Class(class))));
    }
    let averages = summary.average_rows();
    for &scope in &averages {
        let left_out = |filled| averages.contains(&filled).then_some(matrix_text.left_out);
        let (kind, remark) = match scope {
            Scope::Macro => (Concept::MacroAverage, left_out(Scope::MacroZeroFilled)),
            Scope::Weighted => (Concept::WeightedAverage, left_out(Scope::WeightedZeroFilled)),
            Scope::MacroZeroFilled => (Concept::MacroAverage, Some(matrix_text.zero_filled)),
            Scope::WeightedZeroFilled => (Concept::WeightedAverage, Some(matrix_text.zero_filled)),
            _ => (Concept::MicroAverage, None),
        };
        let name = report.speaker.name(kind);
        let heading =
            remark.map_or(name.into(), |remark| fill(text.remarked, &[("text", name), ("remark", remark)]).plain());
        let section = report.section(heading, &row(scope));
        if kind == Concept::MacroAverage {
            let beginning = fill(text.average_beginning, &[("average", &section.heading)]).plain();
            // Recall, precision and the F-score.
            report.add_statement(beginning, &[0, 3, 4].map(|column| summary.cell(column, scope)));
        }
        report.classes.push(section);
    }
    let classes = format::count(summary.matrix.as_ref().map_or(0, |matrix| matrix.classes()) as u64);
    for (column, &metric) in COLUMNS.iter().enumerate() {
        if let Some(defined) = summary.partly_defined(column) {
            let defined = format::count(defined as u64);
            let values = [("name", report.speaker.name(metric)), ("defined", &defined), ("classes", &classes)];
            report.notes.push(fill(text.partly_defined, &values).plain());
        }
    }
}
