//! Stage 6: totals are checked, then removed.

use super::{
    grid::{Grid, Shape},
    reading::{Limit, Note, Refusal},
};
use crate::{
    input::vocabulary::{Meaning, heading_terms, is_total},
    stats::table::MAX_TOTAL,
};

/// Which of the last row and the last column hold totals.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Margins {
    row: bool,
    column: bool,
}

const BOTH: Margins = Margins { row: true, column: true };

impl Margins {
    /// Two classes on each axis leave no room for totals.
    fn fit(grid: &Grid) -> bool {
        grid.height().min(grid.width) >= 2 && grid.height().max(grid.width) >= 3
    }

    /// Adds the totals that an axis without names must have if the counts are to be square.
    fn squared(self, grid: &Grid) -> Margins {
        let (height, width) = (grid.height() - usize::from(self.row), grid.width - usize::from(self.column));
        Margins {
            row: self.row || (grid.rows.is_empty() && height == width + 1),
            column: self.column || (grid.columns.is_empty() && width == height + 1),
        }
    }
}

const NEITHER: Margins = Margins { row: false, column: false };

fn named(grid: &Grid) -> Margins {
    let is_named =
        |names: &[String]| Margins::fit(grid) && names.last().is_some_and(|last| last.is_empty() || is_total(last));
    Margins { row: is_named(&grid.rows), column: is_named(&grid.columns) }
}

/// Removes the totals of a matrix, whether they are named or only add up.
pub fn remove(grid: &mut Grid, choice: Option<bool>) -> Result<(), Refusal> {
    if choice != Some(false) {
        name_sizes(grid)?;
        move_totals_last(grid);
    }
    match named(grid) {
        NEITHER if Margins::fit(grid) => remove_sums(grid, choice),
        NEITHER => {}
        _ if choice == Some(false) => grid.note(Note::SumsKept),
        margins => remove_checked(grid, margins.squared(grid))?,
    }
    Ok(())
}

/// Removes the totals of a table of bands. One band may be the sum of the others by chance, so a last row without a
/// name is totals only if the last column is too.
pub fn remove_from_bands(grid: &mut Grid) -> Result<(), Refusal> {
    match named(grid) {
        NEITHER if grid.height().min(grid.width) == 3 => remove_checked(grid, BOTH),
        NEITHER => Ok(()),
        margins => remove_checked(grid, margins),
    }
}

/// A column "n" or 例数 holds totals if it adds up. Beside a single other column, it leaves a class missing.
fn name_sizes(grid: &mut Grid) -> Result<(), Refusal> {
    for column in (0..grid.columns.len()).filter(|_| grid.width <= MAX_SEARCHED) {
        let name = &grid.columns[column];
        let terms = heading_terms(name);
        let is_size =
            !terms.is_empty() && terms.iter().all(|term| term.meanings == [Meaning::Count] || term.is(Meaning::Total));
        if !is_size || name == "ALL" || grid.rows.contains(name) && !is_total(name) {
            continue;
        }
        let mut rows = grid.counts.chunks_exact(grid.width);
        if grid.width > 2 && rows.all(|row| 2 * row[column] == row.iter().sum::<u64>()) {
            grid.columns[column] = "Σ".into();
        } else if grid.width == 2
            && grid.columns[1 - column].len() > 1
            && !grid.rows.contains(&grid.columns[1 - column])
        {
            return Err(Refusal::NotSquare { line: grid.line(), rows: grid.height(), columns: 1 });
        }
    }
    Ok(())
}

/// Only a table small enough to be typed is searched for totals.
const MAX_SEARCHED: usize = 100;

/// Papers often put the totals first.
fn move_totals_last(grid: &mut Grid) {
    // "ALL" is also a leukaemia.
    let place = |names: &[String]| names.iter().take(MAX_SEARCHED).position(|name| name != "ALL" && is_total(name));
    if !Margins::fit(grid) {
        return;
    }
    if let Some(row) = place(&grid.rows) {
        grid.rows[row..].rotate_left(1);
        grid.lines[row..].rotate_left(1);
        grid.counts[row * grid.width..].rotate_left(grid.width);
    }
    if let Some(column) = place(&grid.columns) {
        grid.columns[column..].rotate_left(1);
        grid.counts.chunks_exact_mut(grid.width).for_each(|row| row[column..].rotate_left(1));
    }
}

fn remove_checked(grid: &mut Grid, margins: Margins) -> Result<(), Refusal> {
    check(grid, margins).map(|()| cut(grid, margins, Note::TotalsRemoved))
}

fn remove_sums(grid: &mut Grid, choice: Option<bool>) {
    let is_bare_square = grid.height() == grid.width && grid.rows.is_empty() && grid.columns.is_empty();
    let margins = if is_bare_square { BOTH } else { NEITHER.squared(grid) };
    let has_cases = grid.counts.last().is_some_and(|&last| last > 0);
    if margins != NEITHER && has_cases && check(grid, margins).is_ok() {
        // Arrays come from programs, which add no totals unasked.
        if choice.unwrap_or(grid.shape == Shape::Block) {
            cut(grid, margins, Note::SumsRemoved);
        } else {
            grid.note(Note::SumsKept);
        }
    }
}

fn check(grid: &Grid, margins: Margins) -> Result<(), Refusal> {
    let (height, width) = (grid.height(), grid.width);
    let may_be_class = margins == BOTH && grid.rows.last() == grid.columns.last();
    // The corner is often left empty.
    let compare = |row: usize, column: usize, sum: u64| match grid.counts[row * width + column] {
        _ if sum > MAX_TOTAL => Err(Refusal::TooLarge(Limit::Total)),
        0 if margins == BOTH && (row + 1, column + 1) == (height, width) => Ok(()),
        stated if stated == sum => Ok(()),
        stated => Err(Refusal::Totals { line: grid.lines[row], stated, sum, may_be_class }),
    };
    // No sum overflows: a side has a few thousand cells of at most 10^15 each.
    for row in (0..height).filter(|_| margins.column) {
        compare(row, width - 1, grid.counts[row * width..][..width - 1].iter().sum())?;
    }
    for column in (0..width).filter(|_| margins.row) {
        compare(height - 1, column, (0..height - 1).map(|row| grid.counts[row * width + column]).sum())?;
    }
    Ok(())
}

fn cut(grid: &mut Grid, margins: Margins, note: Note) {
    grid.keep_rows(grid.height() - usize::from(margins.row));
    grid.keep_columns(&(0..grid.width - usize::from(margins.column)).collect::<Vec<_>>());
    grid.note(note);
}
