//! A result that is neither positive nor negative, which makes a 2×2 table one row or one column too large.

use super::{
    grid::Grid,
    line::excerpt,
    reading::{CountAs, Note, Refusal},
};
use crate::input::labels::{Strength, fold, indeterminate_words, positive_of};

/// Excludes such a result or adds it to another, as the user has chosen. Any other grid is left as it is.
pub fn settle(grid: &mut Grid, choice: Option<CountAs>) -> Result<(), Refusal> {
    let (labels, are_columns) = match (grid.height(), grid.width) {
        (3, 2) => (&grid.rows, false),
        (2, 3) => (&grid.columns, true),
        _ => return Ok(()),
    };
    let is_indeterminate = |label: &String| indeterminate_words().any(|word| fold(label).contains(word));
    let Some(third) = labels.iter().position(is_indeterminate) else { return Ok(()) };
    let others = [[1, 2], [0, 2], [0, 1]][third];
    let Some((positive, Strength::Firm)) = positive_of(&labels[others[0]], &labels[others[1]]) else { return Ok(()) };
    let (label, line) = (excerpt(&labels[third]), grid.lines[if are_columns { 0 } else { third }]);
    grid.turned_if(are_columns, |grid| {
        let counts = [0, 1].map(|column| grid.counts[2 * third + column]);
        let count = counts[0] + counts[1];
        let row = match choice {
            None if count > 0 => return Err(Refusal::Indeterminate { line, label, count }),
            None | Some(CountAs::Excluded) => None,
            Some(CountAs::Positive) => Some(others[positive]),
            Some(CountAs::Negative) => Some(others[1 - positive]),
        };
        if let Some(row) = row {
            (0..2).for_each(|column| grid.counts[2 * row + column] += counts[column]);
        }
        let counted_as = row.map(|row| excerpt(&grid.rows[row]));
        grid.notes.extend((count > 0).then_some(Note::Indeterminate { label, count, counted_as }));
        grid.remove_row(third);
        Ok(())
    })
}
