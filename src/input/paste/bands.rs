//! Counts by ordered band of a test's result, for those with the condition and those without.

use super::{
    Choices, MAX_PASTE_BYTES, Note, cell::CellReader, frame::Edges, grid::Grid, normalise::normalise, tables, totals,
};
use crate::input::number;
use crate::{input::vocabulary::positive_of, stats::table::MAX_TOTAL};

/// A table of counts by band, in the order pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bands {
    /// The name of each band, or its number from 1 if it has none.
    pub labels: Vec<String>,
    /// Those with the condition, in each band.
    pub with_condition: Vec<u64>,
    /// Those without it.
    pub without_condition: Vec<u64>,
    /// Whether the text does not say which group has the condition, so that the first was taken.
    pub columns_assumed: bool,
}

/// Reads one table of two groups by two or more bands, with the bands in rows or in columns.
/// Totals are checked and removed.
pub fn read_bands(text: &str) -> Option<Bands> {
    let text = normalise(Some(text).filter(|text| text.len() <= MAX_PASTE_BYTES)?);
    let reader = CellReader::new(Choices::default());
    // Bands are often named by numbers, which no row or column repeats to confirm them.
    let edges = [(None, None), (Some(false), None), (Some(false), Some(true)), (Some(true), Some(false))];
    edges.into_iter().find_map(|(first_row_is_labels, first_column_is_labels)| {
        let mut candidates = tables(&text, Edges { first_row_is_labels, first_column_is_labels }, &reader).ok()?;
        let grid = candidates.pop().filter(|_| candidates.is_empty())?.grid.ok()?;
        let is_credible = match (first_row_is_labels, first_column_is_labels) {
            (Some(true), _) => are_ordered(&grid.columns) && !grid.rows.is_empty(),
            (_, Some(true)) => are_ordered(&grid.rows) && !grid.columns.is_empty(),
            _ => !grid.notes.contains(&Note::NumberedColumns),
        };
        bands(grid).filter(|_| is_credible)
    })
}

/// Whether the names are numbers that only rise or only fall, but for a last one that heads the totals.
fn are_ordered(names: &[String]) -> bool {
    let signed = |text: &str| text.strip_prefix('-').map_or(number::ratio(text), |size| Ok(-number::ratio(size)?)).ok();
    let numbers: Vec<f64> = names.iter().map_while(|name| signed(name.rsplit(' ').next()?)).collect();
    let is_monotonic = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
    numbers.len() >= names.len().saturating_sub(1).max(2) && is_monotonic
}

fn bands(mut grid: Grid) -> Option<Bands> {
    totals::remove_from_bands(&mut grid).ok()?;
    let with_condition = |names: &[String]| match names {
        [first, second] => positive_of(first, second).map(|(group, _)| group),
        _ => None,
    };
    let groups_are_rows = with_condition(&grid.columns).is_none() && with_condition(&grid.rows).is_some();
    if grid.width != 2 || groups_are_rows {
        grid.transpose();
    }
    let total = grid.counts.iter().fold(0_u64, |sum, &count| sum.saturating_add(count));
    if grid.width != 2 || grid.height() < 2 || total > MAX_TOTAL {
        return None;
    }
    let said = with_condition(&grid.columns);
    let group = |column: usize| grid.counts.iter().skip(column).step_by(2).copied().collect();
    let label = |band: usize| grid.rows.get(band).cloned().unwrap_or_else(|| (band + 1).to_string());
    Some(Bands {
        labels: (0..grid.height()).map(label).collect(),
        with_condition: group(said.unwrap_or(0)),
        without_condition: group(1 - said.unwrap_or(0)),
        columns_assumed: said.is_none(),
    })
}
