//! One cell as a number.
//!
//! A cell that is numeric but not a count is held as a mark above every count, so that a million cells fit one
//! `Vec<u64>` that becomes the matrix. A higher mark explains a refusal better than a lower one.

use super::reading::Choices;
use crate::input::number::{self, Problem};
use std::cell::Cell;

/// The highest mark among cells that are all counts.
pub const NO_MARK: u64 = 0;
pub const BLANK: u64 = 1 << 60;
/// A place to fill in, such as `?`, `__` or `( )`. Unlike an empty cell, it never stands for 0.
pub const UNKNOWN: u64 = BLANK + 1;
pub const TOO_LARGE: u64 = BLANK + 2;
pub const AMBIGUOUS: u64 = BLANK + 3;
pub const FRACTION: u64 = BLANK + 4;
pub const NEGATIVE: u64 = BLANK + 5;
pub const PERCENT: u64 = BLANK + 6;
/// A fraction below 1.
pub const SHARE: u64 = BLANK + 7;
pub const ELIDED: u64 = BLANK + 8;

/// Any number of this many digits is within the limit on totals.
pub const SAFE_DIGITS: usize = 15;

/// Reads cells under the user's choices.
pub struct CellReader {
    point_marks_thousands: Option<bool>,
    /// Whether some count had fewer digits than places, as `1.23e+05` has.
    pub saw_rounded: Cell<bool>,
}

impl CellReader {
    pub fn new(choices: Choices) -> CellReader {
        CellReader { point_marks_thousands: choices.point_marks_thousands, saw_rounded: Cell::new(false) }
    }

    /// A count or a mark, or `None` for text.
    pub fn read(&self, cell: &str) -> Option<u64> {
        match cell {
            "" | "-" | "--" | "." => return Some(BLANK),
            ".." | "..." => return Some(ELIDED),
            _ if cell.bytes().all(|byte| b"?_() ".contains(&byte)) && !matches!(cell, "(" | ")") => {
                return Some(UNKNOWN);
            }
            _ => {}
        }
        // A remark in brackets, as in `44 (77.2%)`, or the mark of the diagonal, as in `<44>`.
        let unmarked = cell.strip_prefix('<').and_then(|cell| cell.strip_suffix('>'));
        match cell.strip_suffix(')').and_then(|cell| cell.split_once('(')) {
            Some(("", rate)) => self.number(rate.split('/').next()?).map(|_| PERCENT),
            Some((count, _)) => self.number(count.trim_end()),
            // H2O shows a rate as its fraction.
            None if cell.starts_with('=') && cell.contains('/') => Some(PERCENT),
            None => self.number(unmarked.unwrap_or(cell)),
        }
    }

    fn number(&self, text: &str) -> Option<u64> {
        if !text.trim_start_matches(['-', '+', '.']).starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        // Floats that hold counts come by the million, so they skip the general parser.
        let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
        if let (..=SAFE_DIGITS, Ok(count)) = (whole.len(), whole.parse()) {
            return Some(count);
        }
        let mut count = number::count(text);
        if let (Err(Problem::Ambiguous(readings)), Some(thousands)) = (&count, self.point_marks_thousands) {
            count = number::count(&readings[usize::from(!thousands)]);
        }
        Some(match count {
            Ok(count) => {
                if let Some((mantissa, _)) = text.split_once(['e', 'E']) {
                    let digits = mantissa.bytes().filter(u8::is_ascii_digit).count();
                    let is_rounded = count.checked_ilog10().is_some_and(|power| power as usize >= digits);
                    self.saw_rounded.set(self.saw_rounded.get() || is_rounded);
                }
                count
            }
            Err(Problem::NotANumber) => return None,
            Err(Problem::Percentage) => PERCENT,
            Err(Problem::Negative) => NEGATIVE,
            Err(Problem::Fraction) if number::ratio(text).is_ok_and(|number| number < 1.0) => SHARE,
            Err(Problem::Fraction) => FRACTION,
            Err(Problem::TooLarge) => TOO_LARGE,
            Err(Problem::Ambiguous(_)) => AMBIGUOUS,
        })
    }
}
