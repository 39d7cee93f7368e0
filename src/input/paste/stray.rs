//! Finds a cell, such as `n/a` or `5*`, that keeps its line from being a row like its neighbour.

use super::{
    cell::{BLANK, CellReader},
    line::{Line, Separator, lines, not_a_count},
    reading::{Flaw, Refusal},
};
use crate::input::vocabulary::{is_statistic, is_total};

/// How far the search goes past the rows that were read.
const LINES_SEARCHED: usize = 100;

/// The refusal for the last such cell. It passes over the lines in `rows`, and over `names` in a header.
pub fn stray_cell(text: &str, reader: &CellReader, rows: &[usize], names: &[String]) -> Option<Refusal> {
    let end = rows.last().unwrap_or(&0) + LINES_SEARCHED;
    let lines: Vec<Line> = lines(text, &[]).take(end).collect();
    let is_heading = |cell: &str| is_total(cell) || is_statistic(cell);
    let stray = |at: usize, beside: usize| {
        let (line, is_below) = (lines[at], at > beside);
        let counts = in_place_of_counts(line, *lines.get(beside)?, reader)?;
        // Words alone are a header or a remark, unless they close a range of cells or repeat one word under the header.
        let is_row = counts.iter().any(|cell| is_number(cell, reader))
            || (is_below && line.separator != Separator::Spaces)
            || (at > 0 && !line.is_indented() && counts.iter().all(|cell| *cell == counts[0]));
        let is_name = |cell: &str| is_heading(cell) || (!is_below && names.iter().any(|name| name == cell));
        let cell = counts.iter().rfind(|cell| reader.read(cell).is_none() && !is_name(cell))?;
        let is_unread = !rows.contains(&line.number) && !line.cells().take(1).any(is_heading);
        (is_row && is_unread).then(|| not_a_count(line.number, cell, Flaw::NotANumber))
    };
    (0..lines.len()).rev().find_map(|at| stray(at, at.wrapping_sub(1)).or_else(|| stray(at, at + 1)))
}

fn is_number(cell: &str, reader: &CellReader) -> bool {
    reader.read(cell).is_some_and(|value| value != BLANK)
}

/// If `row` has counts and `line` has its shape, the cells of `line` where those counts are, from the right.
fn in_place_of_counts<'a>(line: Line<'a>, row: Line<'a>, reader: &CellReader) -> Option<Vec<&'a str>> {
    let [cells, model] = [line, row].map(|line| line.cells().collect::<Vec<_>>());
    let is_alike = match line.separator {
        // A name may be several words.
        Separator::Spaces => cells.len() >= model.len().min(3) && !line.text.contains([':', '=']),
        _ => cells.len() == model.len(),
    };
    // Of more than two cells, the first may be a name that is a number.
    let pairs = cells.iter().rev().zip(model[usize::from(model.len() > 2)..].iter().rev());
    let counts: Vec<&str> = pairs.filter(|(_, model)| is_number(model, reader)).map(|(cell, _)| *cell).collect();
    (is_alike && line.separator == row.separator && counts.len() > 1).then_some(counts)
}
