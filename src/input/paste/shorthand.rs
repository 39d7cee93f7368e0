//! Shorthand in the cells of a table, spelt out. A letter may as well be a class and a fraction a date, so this is tried
//! only on text that was refused, and counts only if the table's sums then bear it out.

use super::{
    cell::CellReader,
    line::{Line, lines},
    reading::{Choices, Note},
};

/// Each way to spell a text out, with the note that its reading must have.
pub fn spelt_out(text: &str) -> impl Iterator<Item = (String, Note)> {
    [(with_gaps(text), Note::BlanksFromTotals), (with_sizes(text), Note::Subtracted)]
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
    is_numbered || matches!(cell, "n" | "N") || cell.split('+').all(|part| matches!(part.trim(), "a" | "b" | "c" | "d"))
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

/// The numerator and the denominator of `45/50` or `45/50 (90)`.
fn fraction(cell: &str) -> Option<[&str; 2]> {
    let (part, whole) = cell.split('(').next()?.split_once('/')?;
    Some([part.trim(), whole.trim()]).filter(|both| both.iter().all(|count| count.parse::<u64>().is_ok()))
}

/// The only row of two fractions, as a row of their numerators over a row of totals.
fn with_sizes(text: &str) -> Option<String> {
    let fractions = |line: &Line| line.cells().filter(|cell| fraction(cell).is_some()).count();
    let mut rows = lines(text, &[]).filter(|line| fractions(line) > 0);
    let row = rows.next().filter(|row| fractions(row) == 2 && rows.next().is_none())?;
    let cells: Vec<&str> = row.cells().filter(|cell| fraction(cell).is_some()).collect();
    let [[first, of_first], [second, of_second]] = [fraction(cells[0])?, fraction(cells[1])?];
    // What follows a comma or a bracket in the label, such as "n/N (%)", described the fractions.
    let label = text[offset(row.text, text)..offset(cells[0], text)].split([',', '(']).next()?.trim();
    let (before, after) = (&text[..offset(row.text, text)], &text[offset(row.text, text) + row.text.len()..]);
    Some(format!("{before}{label}\t{first}\t{second}\nTotal\t{of_first}\t{of_second}{after}"))
}
