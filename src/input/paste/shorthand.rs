//! Shorthand in the cells of a table, spelt out. A letter may as well be a class and a fraction a date, so this is tried
//! only on text that was refused, and counts only if the table's sums then bear it out.

use super::{
    cell::CellReader,
    line::{Separator, lines},
    percentages::stated_sizes,
    reading::{Choices, Note, Reading},
    search,
    sizes::{counts_negatives, counts_positives, is_size},
};
use crate::input::{
    labels::{fold, indeterminate_words, is_statistic, is_total},
    number,
};

pub fn read(text: &str, choices: Choices) -> Option<Reading> {
    let (rows, with_known_sizes) = (delimited(text), Choices { includes_others: Some(true), ..choices });
    // Each way to spell the text out, with the note that its reading must have.
    let ways = [
        (with_gaps(text), choices, Note::BlanksFromTotals),
        (without_symbols(&rows), choices, Note::TotalsRemoved),
        (with_sizes(&rows).or_else(|| with_sizes(&transposed(&rows))), with_known_sizes, Note::Subtracted),
        (with_names(&rows), choices, Note::FromFractions),
    ];
    ways.into_iter().find_map(|(text, choices, proof)| {
        search::read(&text?, choices).ok().filter(|read| read.notes.contains(&proof))
    })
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

/// A textbook's table in which a symbol follows each count, as in `731 a`.
fn without_symbols(rows: &[Vec<&str>]) -> Option<String> {
    fn bare<'a>(cell: &&'a str) -> &'a str {
        let parts = cell.split_once(' ').filter(|(count, symbol)| number::count(count).is_ok() && is_symbol(symbol));
        parts.map_or(cell, |(count, _)| count)
    }
    let line = |row: &Vec<&str>| Vec::from_iter(row.iter().map(bare)).join("\t") + "\n";
    rows.iter().flatten().any(|cell| bare(cell) != *cell).then(|| rows.iter().map(line).collect())
}

/// The lines that have separators, as cells. The first is the header. Beside tabs, a comma is that of a title or a note.
fn delimited(text: &str) -> Vec<Vec<&str>> {
    let has_tabs = text.contains('\t');
    let is_row =
        |separator| if has_tabs { separator == Separator::Byte(b'\t') } else { separator != Separator::Spaces };
    let rows = lines(text, &[]).filter(|line| !line.is_blank() && is_row(line.separator));
    rows.map(|line| line.cells().collect()).collect()
}

fn transposed<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let column = |at: usize| rows.iter().map(|row| row.get(at).copied().unwrap_or_default()).collect();
    (0..rows.first().map_or(0, Vec::len)).map(column).collect()
}

/// A count and the size of its group: `45/50`, or `45` in a group whose `size` is known. A percentage that stands with
/// them must be theirs.
fn share(cell: &str, size: Option<u64>, heading: &str) -> Option<[u64; 2]> {
    let (outside, inside) = cell.strip_suffix(')').and_then(|cell| cell.split_once('(')).unwrap_or((cell, ""));
    let (counts, percent) = if inside.contains('/') { (inside, outside) } else { (outside, inside) };
    let [part, whole] = match counts.split_once('/') {
        Some((part, whole)) => [number::count(part).ok()?, number::count(whole).ok()?],
        // Alone under such a heading, a number may be a rate or an age.
        None if percent.is_empty()
            && (heading.contains('%') || is_statistic(heading) || !counts_positives(heading)) =>
        {
            return None;
        }
        None => [number::count(counts).ok()?, size?],
    };
    let printed = (!percent.is_empty()).then(|| number::percentage(percent).map(|read| read.number.scaled(0)));
    let fits = |printed: f64| (100.0 * part as f64 / whole as f64 - printed).abs() < 0.51;
    // Without a percentage, a fraction may be a date or a blood pressure.
    printed.map_or(counts_positives(heading), |printed| printed.is_ok_and(fits)).then_some([part, whole])
}

/// "Cases" of "Cases (n = 80)".
fn without_size(label: &str) -> &str {
    label.rsplit_once('(').filter(|(_, remark)| remark.contains('=')).map_or(label, |(name, _)| name)
}

/// Two groups in rows and their one column of positives, or of some finding, with a column of their sizes.
fn with_sizes(rows: &[Vec<&str>]) -> Option<String> {
    let (header, body) = rows.split_first()?;
    let is_other_result =
        |heading: &&str| counts_negatives(heading) || indeterminate_words().any(|word| fold(heading).contains(word));
    let of_sizes = (1..header.len()).find(|&at| is_size(header[at]));
    let size = |row: &[&str]| {
        stated_sizes(row[0]).first().copied().or(of_sizes.and_then(|at| number::count(row.get(at)?).ok()))
    };
    // A row without a size, such as that of a p-value, is no group.
    let is_group = |row: &&Vec<&str>| {
        !is_total(without_size(row[0]))
            && !is_statistic(row[0])
            && (size(row).is_some() || row[1..].iter().any(|cell| cell.contains('/')))
    };
    let groups: [&Vec<&str>; 2] = Vec::from_iter(body.iter().filter(is_group)).try_into().ok()?;
    let shares = |at: usize| {
        let [first, second] = groups.map(|row| share(row.get(at)?, size(row), header[at]));
        Some((header[at], [first?, second?]))
    };
    let [(heading, shares)] = Vec::from_iter((1..header.len()).filter_map(shares))[..] else { return None };
    // What follows a comma or a bracket, such as "n (%)", described the cells.
    let finding = match counts_positives(heading) {
        true if heading.is_ascii() => "Positive",
        true => "阳性",
        false => heading.split([',', '(', '[']).next()?,
    };
    let line = |(row, [part, whole]): (&Vec<&str>, [u64; 2])| format!("{}\t{whole}\t{part}\n", without_size(row[0]));
    let lines: String = groups.into_iter().zip(shares).map(line).collect();
    (!header[1..].iter().filter(|heading| !is_size(heading)).any(is_other_result))
        .then(|| format!("\tTotal\t{finding}\n{lines}"))
}

/// One row of rates with their fractions, each after the name that heads it.
fn with_names(rows: &[Vec<&str>]) -> Option<String> {
    let [header, row] = rows else { return None };
    Some(header.iter().zip(row).map(|(name, cell)| format!("{name} {cell}\n")).collect())
}
