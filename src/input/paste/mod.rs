//! Reads a confusion matrix from whatever a tool printed. `docs/pasting.md` has the rules.
//!
//! The text is normalised and searched for tables: keyed rows, long form, brackets and blocks of numbers as programs
//! print them, and tables typeset for people by their arithmetic. Each becomes a grid without totals. The evidence then
//! rules out ways of reading it, and whatever it leaves open is the reading's doubt.

mod bands;
mod blanks;
mod blocks;
mod brackets;
mod cell;
mod classes;
mod crosstab;
mod evidence;
pub mod exported;
mod extract;
mod found;
mod four;
mod frame;
mod grid;
mod header;
mod headings;
mod html;
mod indeterminate;
mod keyed;
mod latex;
mod line;
mod missing;
mod named;
mod normalise;
mod other;
mod pairs;
mod percentages;
mod printed;
mod reading;
mod rectangle;
mod search;
mod shorthand;
mod sizes;
mod totals;
mod units;
mod written;

pub use bands::{Bands, NamedBands, read_bands, read_named_bands};
pub use classes::may_be_proportions;
pub use crosstab::{Crosstab, Doubt, Way};
pub use reading::{Choices, CountAs, Flaw, Layout, Limit, Note, Orientation, Positive, Reading, Refusal};
pub use rectangle::block;
pub use written::write_matrix;

use crate::input::number;
use cell::CellReader;
use printed::tokens::tokens;
use search::read;
use std::ops::Range;

/// The longest text that is read.
pub const MAX_PASTE_BYTES: usize = 20_000_000;

/// Longer text is a program's output. It is not searched word by word, and its HTML is not read.
pub const MAX_TYPESET_BYTES: usize = 30_000;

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
    let text = normalise::normalise(text);
    let reading = read_normalised(&text, choices)?;
    if text.len() <= MAX_TYPESET_BYTES {
        units::check(&text, &reading, choices)?;
    }
    Ok(reading)
}

fn read_normalised(text: &str, choices: Choices) -> Result<Reading, Refusal> {
    let has_remarks = text.len() <= MAX_TYPESET_BYTES && text.contains(['(', '=']);
    if let Some((counts, notes)) = has_remarks.then(|| percentages::with_counts(text)).flatten() {
        let mut reading = read(&counts, choices)?;
        // With several tables, the one that was proved to hold counts may not be the one that was read.
        if !reading.notes.iter().any(|note| matches!(note, Note::SeveralMatrices { .. })) {
            reading.notes.retain(|note| *note != Note::MayBeProportions && !notes.contains(note));
            reading.notes.extend(notes);
        }
        return Ok(reading);
    }
    match read(text, choices) {
        Err(refusal @ Refusal::NotACount { flaw: Flaw::Ambiguous, .. }) => {
            // Sums that mix `1.080` with smaller counts add up only if the point marks thousands.
            let is_proved = |reading: &Reading| {
                reading.notes.iter().any(Note::is_of_totals)
                    && reading.matrix.counts().iter().any(|count| (1..1000).contains(count))
            };
            read(text, Choices { point_marks_thousands: Some(true), ..choices }).ok().filter(is_proved).ok_or(refusal)
        }
        Err(refusal) if text.len() <= MAX_TYPESET_BYTES => shorthand::read(text, choices).ok_or(refusal),
        result => result,
    }
}

/// The smallest table has four numbers, or gaps in their place. Fewer were meant for a field.
pub fn could_be_table(text: &str) -> bool {
    number::numbers_in(text).nth(3).is_some()
        || matches!(read_matrix(text), Err(Refusal::Blank { .. } | Refusal::Missing { .. }))
}

/// The text to read of what was copied: its HTML where that holds a table, and otherwise its plain text.
pub fn clipboard_text(plain: String, html: &str) -> String {
    let is_exact = exported::read_back(&plain).is_some() || exported::read_back_bands(&plain).is_some();
    html::table_as_text(html).filter(|_| !is_exact).unwrap_or(plain)
}

/// The text as it is read, and the place and value of each whole number in it, for a user to pick from.
pub fn whole_numbers(text: &str) -> (String, Vec<(Range<usize>, u64)>) {
    let text = normalise::normalise(text).into_owned();
    let tokens = tokens(&text, &CellReader::new(Choices { point_marks_thousands: Some(true), ..Choices::default() }));
    let numbers = tokens.into_iter().filter_map(|token| Some((token.term.at, token.whole?))).collect();
    (text, numbers)
}
