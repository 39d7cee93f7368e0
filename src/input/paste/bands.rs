//! Counts by ordered band of a test's result, for those with the condition and those without.

use super::{
    Choices, MAX_PASTE_BYTES, Note, Refusal, cell::CellReader, exported::read_back_bands, frame::Edges, grid::Grid,
    normalise::normalise, stray::stray_cell, tables, totals,
};
use crate::{
    input::{number, vocabulary::positive_of},
    stats::table::MAX_TOTAL,
};

/// A table of counts by band, in the order pasted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    let text = Some(text).filter(|text| text.len() <= MAX_PASTE_BYTES)?;
    let total = |bands: &Bands| {
        bands.with_condition.iter().chain(&bands.without_condition).fold(0_u64, |sum, &count| sum.saturating_add(count))
    };
    read_back_bands(text).or_else(|| read_table(text)).filter(|bands| total(bands) <= MAX_TOTAL)
}

/// The cell that keeps [`read_bands`] from reading a text, if one cell is to blame.
pub fn fault_in_bands(text: &str) -> Option<Refusal> {
    let text = normalise(Some(text).filter(|text| text.len() <= MAX_PASTE_BYTES)?);
    stray_cell(&text, &CellReader::new(Choices::default()), &[], &[])
}

fn read_table(text: &str) -> Option<Bands> {
    let text = normalise(text);
    let reader = CellReader::new(Choices::default());
    // Bands are often named by numbers, which no row or column repeats to confirm them.
    let edges = [(None, None), (Some(false), None), (Some(false), Some(true)), (Some(true), Some(false))];
    edges.into_iter().find_map(|(first_row_is_labels, first_column_is_labels)| {
        let mut candidates = tables(&text, Edges { first_row_is_labels, first_column_is_labels }, &reader).ok()?;
        let grid = candidates.pop().filter(|_| candidates.is_empty())?.grid.ok()?;
        let is_credible = match (first_row_is_labels, first_column_is_labels) {
            (Some(true), _) => are_ordered(&grid.columns, &grid.rows) && !grid.rows.is_empty(),
            (_, Some(true)) => are_ordered(&grid.rows, &grid.columns),
            _ => !grid.notes.contains(&Note::NumberedColumns),
        };
        let rows = grid.lines.clone();
        let bands = bands(grid).filter(|_| is_credible)?;
        // Unlike a class of a matrix, a first or last band leaves no gap when it cannot be read.
        stray_cell(&text, &reader, &rows, &bands.labels).is_none().then_some(bands)
    })
}

/// Whether the names are numbers that only rise or only fall, but for a last one that heads the totals.
/// Counts often do that too, so where the groups have no names the numbers must also go in equal steps, as ratings do.
fn are_ordered(names: &[String], groups: &[String]) -> bool {
    let signed = |text: &str| text.strip_prefix('-').map_or(number::ratio(text), |size| Ok(-number::ratio(size)?)).ok();
    let numbers: Vec<f64> = names.iter().map_while(|name| signed(name.rsplit(' ').next()?)).collect();
    let is_monotonic = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
    let is_scale =
        numbers.len() > 2 && numbers.windows(3).all(|three| (three[0] + three[2] - 2.0 * three[1]).abs() < 1e-9);
    numbers.len() >= names.len().saturating_sub(1).max(2) && is_monotonic && (is_scale || !groups.is_empty())
}

fn bands(mut grid: Grid) -> Option<Bands> {
    let with_condition = |names: &[String]| match names {
        [first, second] => positive_of(first, second).map(|(group, _)| group),
        _ => None,
    };
    let mut checked = totals::remove_from_bands(&mut grid);
    // Beside named bands, a third column without a heading holds totals if every row adds up.
    let has_named_bands = !grid.rows.is_empty() && with_condition(&grid.rows).is_none();
    if has_named_bands
        && grid.columns.is_empty()
        && grid.width == 3
        && grid.counts.chunks(3).all(|row| row[0] + row[1] == row[2])
    {
        grid.keep_columns(&[0, 1]);
        checked = checked.or_else(|_| totals::remove_from_bands(&mut grid));
    }
    checked.ok()?;
    let groups_are_rows = with_condition(&grid.columns).is_none() && with_condition(&grid.rows).is_some();
    if grid.width != 2 || groups_are_rows {
        grid.transpose();
    }
    if grid.width != 2 || grid.height() < 2 {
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
