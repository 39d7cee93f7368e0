//! Totals are whatever adds up. Those that are called totals must.

use super::{
    grid::{Grid, Shape},
    reading::{Choices, Limit, Note, Refusal},
    sizes,
};
use crate::{
    input::labels::{Meaning, is_total, matches, mentions, positions},
    stats::table::MAX_TOTAL,
};

/// Which row and which column hold totals.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Margins {
    pub row: Option<usize>,
    pub column: Option<usize>,
}

/// Only a table small enough to be typed has its totals anywhere but last.
pub const MAX_SEARCHED: usize = 100;

/// The place of the name that heads totals. Two classes leave no room for one, and "ALL" is also a leukaemia.
pub fn named(names: &[String]) -> Option<usize> {
    let last = names.len().checked_sub(1).filter(|&last| last > 1)?;
    let earlier = || names.iter().take(MAX_SEARCHED).position(|name| name != "ALL" && is_total(name));
    if names[last].is_empty() || is_total(&names[last]) { Some(last) } else { earlier() }
}

pub fn named_margins(grid: &Grid) -> Margins {
    Margins { row: named(&grid.rows), column: named(&grid.columns) }
}

/// Removes the totals of a matrix.
pub fn remove(grid: &mut Grid, choices: Choices) -> Result<(), Refusal> {
    sizes::subtract(grid, choices.includes_others)?;
    let named = sizes::among_margins(grid, named_margins(grid));
    let summed = summed(grid, named);
    // Arrays come from programs, which add no totals unasked.
    let is_wanted = choices.totals.unwrap_or(grid.shape != Shape::Brackets || named != Margins::default());
    match summed.unwrap_or(named) {
        Margins { row: None, column: None } if is_wanted && mostly_adds_up(grid) => {
            return Err(Refusal::MayBeTotals { line: grid.line() });
        }
        Margins { row: None, column: None } => {}
        _ if !is_wanted => grid.note(Note::SumsKept),
        margins => {
            check(grid, margins)?;
            grid.has_grand_total = margins.row.is_some() && margins.column.is_some();
            // Sums that add up bear out the zeros among them, unless they were themselves left to fill in.
            grid.first_blank = grid.first_blank.filter(|_| margins == named);
            cut(grid, margins);
            grid.note(if named == Margins::default() { Note::SumsRemoved } else { Note::TotalsRemoved });
        }
    }
    sizes::check_labels(grid)
}

/// Whether it lists pairs of classes, or has the same names on both axes and no word for a total in the last.
fn has_only_classes(grid: &Grid) -> bool {
    let lists_same_names = grid.height() == grid.width && matches(&positions(&grid.columns, &grid.rows)) == grid.width;
    let ends_in_total =
        || [Meaning::Total, Meaning::Count].iter().any(|&word| mentions(&grid.rows[grid.width - 1], word));
    lists_same_names && !ends_in_total() || grid.shape == Shape::Pairs
}

/// Whether at least half of a square's rows and columns end in their sum, which classes hardly do by chance.
fn mostly_adds_up(grid: &Grid) -> bool {
    // Small counts do add up by chance.
    const LEAST_SUM: u64 = 10;
    let size = grid.width;
    let adds_up = |start: usize, step: usize| {
        let cell = |at: usize| grid.counts[start + at * step];
        cell(size - 1) >= LEAST_SUM && cell(size - 1) == (0..size - 1).map(cell).sum::<u64>()
    };
    let sums =
        || (0..size).map(|at| usize::from(adds_up(at * size, 1)) + usize::from(adds_up(at, size))).sum::<usize>();
    (3..=MAX_SEARCHED).contains(&size) && grid.height() == size && !has_only_classes(grid) && sums() >= size
}

/// The first or last row and column that add up and leave a square, beside those that are `named`.
fn summed(grid: &Grid, named: Margins) -> Option<Margins> {
    let (height, width) = (grid.height(), grid.width);
    if has_only_classes(grid) {
        return None;
    }
    let places =
        |named: Option<usize>, length: usize| named.map_or(vec![Some(length - 1), Some(0), None], |at| vec![Some(at)]);
    let columns = places(named.column, width);
    let mut all = places(named.row, height)
        .into_iter()
        .flat_map(|row| columns.iter().map(move |&column| Margins { row, column }));
    all.find(|margins| {
        let classes = height - margins.row.iter().len();
        let has_cases = || grid.counts.iter().any(|&count| count > 0);
        classes > 1 && classes == width - margins.column.iter().len() && check(grid, *margins).is_ok() && has_cases()
    })
}

pub fn check(grid: &Grid, margins: Margins) -> Result<(), Refusal> {
    let (height, width) = (grid.height(), grid.width);
    let may_be_class =
        margins.row.zip(margins.column).is_some_and(|(row, column)| grid.rows.get(row) == grid.columns.get(column));
    let compare = |row: usize, column: usize, all: u64| match (grid.counts[row * width + column], all) {
        // The corner is often left empty.
        (0, _) if margins == (Margins { row: Some(row), column: Some(column) }) => Ok(()),
        (stated, all) if all - stated > MAX_TOTAL => Err(Refusal::TooLarge(Limit::Total)),
        (stated, all) if stated == all - stated => Ok(()),
        (stated, all) => Err(Refusal::Totals { line: grid.lines[row], stated, sum: all - stated, may_be_class }),
    };
    // No sum overflows: a side has a few thousand cells of at most 10^15 each.
    if let Some(column) = margins.column {
        (0..height).try_for_each(|row| compare(row, column, grid.counts[row * width..][..width].iter().sum()))?;
    }
    if let Some(row) = margins.row {
        (0..width).try_for_each(|column| compare(row, column, grid.counts[column..].iter().step_by(width).sum()))?;
    }
    Ok(())
}

pub fn cut(grid: &mut Grid, margins: Margins) {
    margins.row.into_iter().for_each(|row| grid.remove_row(row));
    grid.keep_columns(&(0..grid.width).filter(|&column| Some(column) != margins.column).collect::<Vec<_>>());
}
