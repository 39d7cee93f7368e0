//! Lists that are too long for the page, as CSV.

use super::{Told, exclusions::reason};
use crate::{
    input::{
        messages::Cut,
        paste::exported::spelling::{BYTE_ORDER_MARK, without_formulas},
    },
    stats::{metric::Metric, roc::Direction, table::Table},
    text::{Language, Term, format},
};
use csv::{QuoteStyle, Terminator, WriterBuilder};

const METRICS: [Metric; 7] = [
    Metric::Sensitivity,
    Metric::Specificity,
    Metric::Ppv,
    Metric::Npv,
    Metric::LrPositive,
    Metric::LrNegative,
    Metric::YoudenJ,
];

/// A negative number is no formula.
fn guarded(cell: String) -> String {
    if cell.parse::<f64>().is_ok() { cell } else { without_formulas(&cell) }
}

fn write(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.into_iter().map(guarded)).expect("the rows are equally long, and go to memory");
    }
    writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
}

pub fn cut_offs_file(cuts: &[Cut], direction: Direction, language: Language) -> String {
    let names = METRICS.map(|metric| language.entry(Term::Metric(metric)).general.name);
    let headings = [language.cases().positive_if.of(direction), "TP", "FP", "FN", "TN"].into_iter().chain(names);
    let row = |cut: &Cut| {
        let [tp, fp, missed, tn] = cut.counts;
        let table = Table::new(tp, fp, missed, tn).ok();
        let values = METRICS.map(|metric| format::unrounded(table.and_then(|table| table.value(metric).number())));
        [cut.threshold.clone()].into_iter().chain(cut.counts.map(|count| count.to_string())).chain(values).collect()
    };
    write([headings.map(str::to_owned).collect()].into_iter().chain(cuts.iter().map(row)))
}

/// Some rows of the file, each with its number.
pub fn rows_file(headings: Vec<String>, rows: Vec<(u32, Vec<String>)>, language: Language) -> String {
    let line = |first: String, rest: Vec<String>| [first].into_iter().chain(rest).collect();
    let lines = rows.into_iter().map(|(number, cells)| line(number.to_string(), cells));
    write([line(language.cases().row.into(), headings)].into_iter().chain(lines))
}

impl Told<'_> {
    /// A line for each row and each reason to leave it out.
    pub fn exclusions_file(&self, language: Language) -> String {
        let text = language.cases();
        let reasons: Vec<String> = self.findings.omitted.iter().map(|omitted| reason(omitted, text)).collect();
        let all = self.findings.omitted.iter().zip(&reasons);
        let mut lines: Vec<(u32, &String)> =
            all.flat_map(|(omitted, why)| omitted.rows.iter().map(move |&row| (row, why))).collect();
        lines.sort_by_key(|&(row, _)| row);
        let lines = lines.into_iter().map(|(row, why)| vec![row.to_string(), why.clone()]);
        write([vec![text.row.to_owned(), text.reason.to_owned()]].into_iter().chain(lines))
    }
}
