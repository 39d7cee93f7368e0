//! Stage 6: totals are checked, then removed.

use super::{
    grid::{Grid, Shape},
    reading::{Limit, Note, Refusal},
};
use crate::{input::vocabulary::is_total, stats::table::MAX_TOTAL};

/// Which of the last row and the last column hold totals.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Margins {
    row: bool,
    column: bool,
}

const BOTH: Margins = Margins { row: true, column: true };

pub fn remove(grid: &mut Grid, choice: Option<bool>) -> Result<(), Refusal> {
    let (height, width) = (grid.height(), grid.width);
    if height < 2 || width < 2 || height + width == 4 {
        return Ok(());
    }
    let is_named = |names: &[String]| names.last().is_some_and(|last| last.is_empty() || is_total(last));
    let named = Margins { row: is_named(&grid.rows), column: is_named(&grid.columns) };
    // An axis without names has totals if that makes the counts square.
    let margins = Margins {
        row: named.row || (grid.rows.is_empty() && height + usize::from(named.column) > width),
        column: named.column || (grid.columns.is_empty() && width + usize::from(named.row) > height),
    };

    if named.row || named.column {
        if choice == Some(false) {
            grid.note(Note::SumsKept);
            return Ok(());
        }
        check(grid, margins)?;
        cut(grid, margins, Note::TotalsRemoved);
        return Ok(());
    }
    let margins = if height == width && grid.rows.is_empty() && grid.columns.is_empty() { BOTH } else { margins };
    let leaves_square = height - usize::from(margins.row) == width - usize::from(margins.column);
    let has_cases = grid.counts.last().is_some_and(|&last| last > 0);
    if (margins.row || margins.column) && (leaves_square || width.min(height) <= 3) && has_cases {
        // Arrays come from programs, which add no totals unasked.
        let are_totals = choice.unwrap_or(grid.shape == Shape::Block);
        let margins = if !leaves_square && grid.rows.is_empty() && check(grid, BOTH).is_ok() && width.min(height) == 3 {
            BOTH
        } else {
            margins
        };
        match check(grid, margins) {
            Ok(()) if are_totals => cut(grid, margins, Note::SumsRemoved),
            Ok(()) => grid.note(Note::SumsKept),
            Err(_) => {}
        }
    }
    Ok(())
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
