//! CSV: the counts, then a row for each figure, unrounded, then the notes.

use super::{
    NumberPrinter,
    document::{self, Cell},
    link::Shared,
    push,
    report::{Entry, Report},
    tabs,
};
use crate::{input::paste::exported::spelling::BYTE_ORDER_MARK, stats::value::Value};

/// A number in full, `inf` or `undefined`.
pub fn unrounded(value: Value, number: NumberPrinter) -> String {
    match value {
        Value::Finite(finite) => number(finite),
        Value::Infinite => "inf".into(),
        Value::Undefined(_) => "undefined".into(),
    }
}

fn add_row(csv: &mut String, row: &[Cell]) {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) if !text.is_empty() => ["\"", &tabs::cell(cell).replace('"', "\"\""), "\""].concat(),
        _ => tabs::cell(cell),
    };
    push(csv, &[&row.iter().map(field).collect::<Vec<_>>().join(","), "\r\n"]);
}

pub fn write(report: &Report, link: &Shared, number: NumberPrinter) -> String {
    let (mut csv, text) = (String::from(BYTE_ORDER_MARK), |text: &str| Cell::Text(text.into()));
    for grid in [document::counts(report), document::bands(report)].iter().flatten() {
        add_row(&mut csv, &[text(&grid.caption)]);
        grid.rows.iter().for_each(|row| add_row(&mut csv, row));
        add_row(&mut csv, &[]);
    }
    add_row(&mut csv, &report.text().columns.map(text));
    let in_full = |value: Option<Value>| Cell::Number(value.map(|value| unrounded(value, number)).unwrap_or_default());
    let procedures = report.speaker.language.definition().procedures;
    for section in report.sections.iter().chain(&report.classes) {
        for Entry { name, figure, .. } in &section.entries {
            let (interval, fraction) = (figure.interval, figure.fraction);
            let row = [
                text(&section.heading),
                text(name),
                in_full(figure.value),
                in_full(interval.map(|interval| interval.low.into())),
                in_full(interval.map(|interval| interval.high.into())),
                fraction.map_or(text(""), |(part, _)| Cell::Count(part)),
                fraction.map_or(text(""), |(_, whole)| Cell::Count(whole)),
                text(interval.map_or("", |interval| procedures[interval.procedure as usize])),
            ];
            add_row(&mut csv, &row);
        }
    }
    add_row(&mut csv, &[]);
    for note in document::notes(report).iter().chain([&link.line(report.text())]) {
        add_row(&mut csv, &[text(note)]);
    }
    csv
}
