//! Reads a confusion matrix from whatever a tool printed. `docs/pasting.md` has the rules.
//!
//! The text is normalised and searched for tables: keyed rows, long form, brackets and blocks of numbers. Each table
//! becomes a grid, loses its totals, and has its columns matched to its rows. Named counts need none of that.

mod axes;
mod bands;
mod blocks;
mod brackets;
mod cell;
mod classes;
mod describe;
pub mod exported;
mod extract;
mod found;
mod four;
mod frame;
mod grid;
mod header;
mod keyed;
mod labels;
mod line;
mod markup;
mod named;
mod normalise;
mod other;
mod pairs;
mod reading;
mod stray;
mod totals;
mod written;

pub use bands::{Bands, fault_in_bands, read_bands};
pub use reading::{Choices, Flaw, Layout, Limit, Note, Orientation, Positive, Reading, Refusal};
pub use written::write_matrix;

use crate::stats::table::Table;
use cell::CellReader;
use found::{Budget, Candidate, Found};
use frame::Edges;
use named::Named;

/// The longest text that is read.
pub const MAX_PASTE_BYTES: usize = 20_000_000;

/// Reads a confusion matrix from the output of a program, a range of a spreadsheet or a table in a document.
///
/// ```
/// use fourfold::{Orientation, read_matrix};
///
/// let reading = read_matrix(
///     "          Reference
/// Prediction cat dog
///        cat   7   3
///        dog   2   5",
/// )?;
/// assert_eq!(reading.orientation, Orientation::RowsPredicted);
/// assert_eq!(reading.matrix.counts(), [7, 2, 3, 5]);
/// # Ok::<(), fourfold::Refusal>(())
/// ```
pub fn read_matrix(text: &str) -> Result<Reading, Refusal> {
    read_matrix_with(text, Choices::default())
}

/// Reads a matrix as [`read_matrix`] does, with some of its assumptions overridden.
pub fn read_matrix_with(text: &str, choices: Choices) -> Result<Reading, Refusal> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(Refusal::TooLarge(Limit::Bytes));
    }
    if let Some(reading) = written::read(text, choices).or_else(|| written::read_export(text, choices)) {
        return Ok(reading);
    }
    let (text, reader) = (normalise::normalise(text), CellReader::new(choices));
    let edges = Edges { first_row_is_labels: choices.numeric_labels, first_column_is_labels: choices.numeric_labels };
    let (mut readings, mut refusals) = (Vec::new(), Vec::new());
    let mut budget = Budget::default();
    for Candidate { line, grid } in tables(&text, edges, &reader)? {
        match grid.and_then(|grid| classes::reading(grid, choices)) {
            Ok(reading) => {
                budget.spend(reading.matrix.counts().len())?;
                readings.push((line, reading));
            }
            Err(refusal) => refusals.push((line, refusal)),
        }
    }
    match named::find(&text, &reader) {
        Ok(sets) if sets.is_empty() => {}
        Ok(sets) => {
            // Named counts laid out in rows and columns are not a second, broken table.
            refusals.clear();
            add_named(&sets, &mut readings)?;
        }
        Err(refusal) if readings.is_empty() => return Err(refusal),
        Err(_) => {}
    }

    let found = readings.len();
    let Some(last) = found.checked_sub(1) else {
        return Err(refusals
            .into_iter()
            .next()
            .map_or_else(|| other::instead_of_matrix(&text, &reader), |(_, refusal)| refusal));
    };
    let taken = choices.matrix.map_or(last, |chosen| chosen.min(last));
    let (line, mut reading) = readings.swap_remove(taken);
    if found > 1 {
        reading.notes.insert(0, Note::SeveralMatrices { taken, found, line });
    }
    // A table with classes missing beside one that cannot be read is most likely one table, broken in two.
    if reading.notes.iter().any(|note| matches!(note, Note::FilledIn { .. })) && !refusals.is_empty() {
        return Err(refusals.swap_remove(0).1);
    }
    reading.notes.extend(refusals.first().map(|&(line, _)| Note::Skipped { line }));
    reading.notes.extend(reader.saw_rounded.get().then_some(Note::MayBeRounded));
    if let Some(labels @ [_, _]) = reading.labels.as_deref()
        && let Some(class) = classes::named_positive(&text, line, labels)
    {
        reading.positive = Some(Positive { class, assumed: false });
    }
    Ok(reading)
}

/// Every table in a normalised text.
fn tables(text: &str, edges: Edges, reader: &CellReader) -> Result<Vec<Candidate>, Refusal> {
    other::check_unscaled(text, reader)?;
    let mut found = Found::default();
    // Weka prints its model in tables too, but only its matrices have keyed rows.
    if text.contains('|') {
        keyed::find(text, reader, &mut found)?;
    }
    if !found.is_empty() {
        return Ok(found.into_candidates());
    }
    let whole = four::find(text, reader).transpose().or_else(|| pairs::find(text, reader).transpose());
    if let Some(grid) = whole {
        let grid = grid?;
        return Ok(vec![Candidate { line: grid.line(), grid: Ok(grid) }]);
    }
    let taken = brackets::find(text, reader, &mut found)?;
    blocks::find(text, &taken, reader, &mut |block| {
        let (line, is_list) = (block.rows[0].line.number, block.rows[0].run.len() == 1);
        match extract::grid(block, edges, reader).transpose() {
            Some(grid) if grid.is_ok() || !is_list => found.add(line, grid),
            _ => Ok(()),
        }
    })?;
    Ok(found.into_candidates())
}

/// Puts named counts before the tables. Where they repeat a table's numbers, they settle which number is which.
fn add_named(sets: &[Named], readings: &mut Vec<(usize, Reading)>) -> Result<(), Refusal> {
    let mut named = Vec::new();
    for &Named { line, counts: [tp, fp, fn_, tn] } in sets {
        let table = Table::new(tp, fp, fn_, tn).map_err(|_| Refusal::TooLarge(Limit::Total))?;
        let times = |counts: &[u64], count: &u64| counts.iter().filter(|&other| other == count).count();
        let repeats = |(_, reading): &(usize, Reading)| {
            let counts = reading.matrix.counts();
            counts.len() == 4 && counts.iter().all(|count| times(counts, count) == times(&table.counts(), count))
        };
        let mut reading = Reading {
            matrix: table.into(),
            labels: None,
            orientation: Orientation::Named,
            swapped: false,
            positive: Some(Positive { class: 0, assumed: false }),
            layout: Layout::Labelled,
            notes: Vec::new(),
        };
        if let Some((_, same)) = readings.iter().position(repeats).map(|at| readings.remove(at))
            && let Some(class) = same.positive.map(|positive| positive.class)
            && same.labels.is_some()
            && same.matrix.one_vs_rest(class) == table
        {
            let positive = Some(Positive { class, assumed: false });
            reading = Reading { matrix: same.matrix, labels: same.labels, positive, ..reading };
        }
        named.push((line, reading));
    }
    named.append(readings);
    *readings = named;
    Ok(())
}
