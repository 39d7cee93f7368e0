//! Shorthand in the cells of a table, spelt out. A letter may as well be a class and a fraction a date, so this is tried
//! only on text that was refused, and counts only if the table's sums then bear it out.

use super::{
    cell::CellReader,
    line::{Separator, lines},
    percentages::stated_sizes,
    reading::{Choices, Note},
    sizes::{counts_negatives, counts_positives},
};
use crate::input::{
    labels::{fold, indeterminate_words, is_statistic, is_total},
    number,
};

/// Each way to spell a text out, with the note that its reading must have.
pub fn spelt_out(text: &str) -> impl Iterator<Item = (String, Note)> {
    let rows = delimited(text);
    let of_groups = with_sizes(&rows).or_else(|| with_sizes(&transposed(&rows)));
    [(with_gaps(text), Note::BlanksFromTotals), (of_groups, Note::Subtracted), (with_names(&rows), Note::FromFractions)]
        .into_iter()
        .filter_map(|(text, proof)| Some((text?, proof)))
}

/// Where a part of the text starts.
fn offset(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A textbook's name for a cell or a total: `b`, `c+d`, `N` or `①`.
fn is_symbol(cell: &str) -> bool {
    let is_numbered = cell.chars().count() == 1 && cell.starts_with(|mark| ('①'..='⑳').contains(&mark));
    is_numbered
        || matches!(cell, "n" | "N")
        || cell.split('+').all(|part| matches!(part.trim(), "a" | "b" | "c" | "d" | "A" | "B" | "C" | "D"))
}

/// An exercise with `?` in the place of each symbol that ends a row.
fn with_gaps(text: &str) -> Option<String> {
    let (reader, mut result, mut written) = (CellReader::new(Choices::default()), String::new(), 0);
    for line in lines(text, &[]) {
        let cells: Vec<&str> = line.cells().skip(1).collect();
        let values = cells.rsplit(|cell| !is_symbol(cell) && reader.read(cell).is_none()).next().unwrap_or_default();
        for symbol in values.iter().filter(|cell| values.len() > 1 && is_symbol(cell)) {
            result.extend([&text[written..offset(symbol, text)], "?"]);
            written = offset(symbol, text) + symbol.len();
        }
    }
    (written > 0).then(|| result + &text[written..])
}

/// The lines that have separators, as cells. The first is the header.
fn delimited(text: &str) -> Vec<Vec<&str>> {
    let rows = lines(text, &[]).filter(|line| !line.is_blank() && line.separator != Separator::Spaces);
    rows.map(|line| line.cells().collect()).collect()
}

fn transposed<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let column = |at: usize| rows.iter().map(|row| row.get(at).copied().unwrap_or_default()).collect();
    (0..rows.first().map_or(0, Vec::len)).map(column).collect()
}

/// The positives and the size of a group: `45/50`, or `45` under a label that has `n = 50`. A percentage that stands
/// with them must be theirs.
fn share(cell: &str, group: &str, heading: &str) -> Option<[u64; 2]> {
    let (outside, inside) = cell.strip_suffix(')').and_then(|cell| cell.split_once('(')).unwrap_or((cell, ""));
    let (counts, percent) = if inside.contains('/') { (inside, outside) } else { (outside, inside) };
    let [part, whole] = match counts.split_once('/') {
        Some((part, whole)) => [number::count(part).ok()?, number::count(whole).ok()?],
        // Alone under such a heading, a number may be the rate.
        None if percent.is_empty() && (heading.contains('%') || is_statistic(heading)) => return None,
        None => [number::count(counts).ok()?, *stated_sizes(group).first()?],
    };
    let printed = (!percent.is_empty()).then(|| number::percentage(percent).map(|read| read.number.scaled(0)));
    let fits = |printed: f64| (100.0 * part as f64 / whole as f64 - printed).abs() < 0.51;
    printed.is_none_or(|printed| printed.is_ok_and(fits)).then_some([part, whole])
}

/// Two groups in rows and their one column of positives, with a column of their sizes.
fn with_sizes(rows: &[Vec<&str>]) -> Option<String> {
    let (header, body) = rows.split_first()?;
    let mut of_positives = (1..header.len()).filter(|&at| counts_positives(header[at]));
    let has_other_results = header[1..]
        .iter()
        .any(|heading| counts_negatives(heading) || indeterminate_words().any(|word| fold(heading).contains(word)));
    let at = of_positives.next().filter(|_| of_positives.next().is_none() && !has_other_results)?;
    // A row without a size, such as that of a p-value, is no group.
    let has_size = |row: &&Vec<&str>| {
        !is_total(row[0]) && (!stated_sizes(row[0]).is_empty() || row.get(at).is_some_and(|cell| cell.contains('/')))
    };
    let line = |row: &Vec<&str>| {
        let [part, whole] = share(row.get(at)?, row[0], header[at])?;
        let group = row[0].rsplit_once('(').filter(|(_, remark)| remark.contains('=')).map_or(row[0], |(name, _)| name);
        Some(format!("{group}\t{whole}\t{part}\n"))
    };
    let groups: Vec<String> = body.iter().filter(has_size).map(line).collect::<Option<_>>()?;
    let positive = if header[at].is_ascii() { "Positive" } else { "阳性" };
    (groups.len() == 2).then(|| format!("\tTotal\t{positive}\n{}", groups.concat()))
}

/// One row of rates with their fractions, each after the name that heads it.
fn with_names(rows: &[Vec<&str>]) -> Option<String> {
    let [header, row] = rows else { return None };
    Some(header.iter().zip(row).map(|(name, cell)| format!("{name} {cell}\n")).collect())
}
