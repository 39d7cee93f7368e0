//! Cells without a number. The totals may give their counts, as in an exercise; otherwise an empty cell may be 0.

use super::{
    cell::{BLANK, UNKNOWN},
    grid::Grid,
    reading::{Note, Refusal},
    totals::{self, MAX_SEARCHED, Margins},
};
use crate::input::labels::is_total;

/// Gives every cell a count, and notes how. The grid holds no mark above [`UNKNOWN`].
pub fn fill(grid: &mut Grid) -> Result<(), Refusal> {
    let (margins, width) = (totals::named_margins(grid), grid.width);
    let is_of_class = |at: usize| Some(at / width) != margins.row && Some(at % width) != margins.column;
    let first_line_with = |grid: &Grid, least: u64| {
        (0..grid.counts.len()).find(|&at| grid.counts[at] >= least && is_of_class(at)).map(|at| grid.lines[at / width])
    };
    let lacked_counts = first_line_with(grid, BLANK).is_some();
    work_out(grid, margins);
    if let Some(line) = first_line_with(grid, UNKNOWN) {
        return Err(Refusal::Missing { line });
    }
    grid.first_blank = first_line_with(grid, BLANK);
    for (at, count) in grid.counts.iter_mut().enumerate() {
        *count = if *count == BLANK && is_of_class(at) { 0 } else { *count };
    }
    // Totals that were left empty follow from those zeros.
    work_out(grid, margins);
    grid.counts.iter_mut().filter(|count| **count >= BLANK).for_each(|count| *count = 0);
    let has_totals = grid.rows.iter().chain(&grid.columns).any(|name| is_total(name));
    match grid.first_blank {
        Some(line) if has_totals && totals::check(grid, margins).is_err() => return Err(Refusal::Missing { line }),
        Some(_) => grid.note(Note::BlanksAreZeros),
        None if lacked_counts => grid.note(Note::BlanksFromTotals),
        None => {}
    }
    Ok(())
}

/// Completes rows and columns by their totals, for as long as one of them can be.
fn work_out(grid: &mut Grid, margins: Margins) {
    let (height, width) = (grid.height(), grid.width);
    if height.max(width) > MAX_SEARCHED {
        return;
    }
    let rows = (0..height).filter_map(|row| Some((row * width, 1, width, margins.column?)));
    let columns = (0..width).filter_map(|column| Some((column, width, height, margins.row?)));
    let sums: Vec<(Vec<usize>, usize)> = (rows.chain(columns))
        .map(|(start, step, length, total)| {
            let mut parts: Vec<usize> = (start..).step_by(step).take(length).collect();
            let total = parts.remove(total);
            (parts, total)
        })
        .collect();
    while sums.iter().filter(|(parts, total)| complete(&mut grid.counts, parts, *total)).count() > 0 {}
}

/// Fills the open cells of one sum if they can have only one value. Returns whether it did.
fn complete(counts: &mut [u64], parts: &[usize], total: usize) -> bool {
    let open: Vec<usize> = parts.iter().copied().filter(|&at| counts[at] >= BLANK).collect();
    let known: u64 = parts.iter().map(|&at| counts[at]).filter(|&count| count < BLANK).sum();
    match (&open[..], counts[total]) {
        ([], BLANK..) => counts[total] = known.min(BLANK - 1),
        ([], _) | (_, BLANK..) => return false,
        // A total that is too small is found when the totals are checked.
        (&[only], stated) => counts[only] = stated.saturating_sub(known),
        (_, stated) if stated <= known => open.iter().for_each(|&at| counts[at] = 0),
        _ => return false,
    }
    true
}
