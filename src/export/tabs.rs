//! Tab-separated text, and the guard that keeps a name from running in a spreadsheet.

use super::{
    document::{Cell, Document},
    escaped, push,
};
use crate::input::paste::exported::spelling::GUARD;

/// Text that a spreadsheet will not take for a formula, nor for a date as it does `1-2`.
pub fn as_text(text: &str) -> String {
    let text = escaped(text, &|_, _, _| None);
    let mut result = String::new();
    // Where the comma is the decimal point, a semicolon starts a new cell even inside quotes.
    for piece in text.split_inclusive(';') {
        let start = piece.trim_start();
        let is_formula = start.starts_with(['=', '+', '-', '@', '"', '\'', '＝', '＋', '－', '＠']);
        let is_whole_number = piece.len() < 12
            && (piece == "0" || !piece.starts_with('0'))
            && piece.bytes().all(|byte| byte.is_ascii_digit());
        if is_formula
            || (result.is_empty() && start.starts_with(|first: char| first.is_ascii_digit()) && !is_whole_number)
        {
            result.push(GUARD);
        }
        result.push_str(piece);
    }
    result
}

pub fn cell(cell: &Cell) -> String {
    cell.written(if matches!(cell, Cell::Text(_)) { &as_text } else { &str::to_owned })
}

pub fn write(document: &Document) -> String {
    let mut text = String::new();
    for grid in document.grids() {
        push(&mut text, &[&grid.caption, "\n"]);
        for row in &grid.rows {
            push(&mut text, &[&row.iter().map(cell).collect::<Vec<_>>().join("\t"), "\n"]);
        }
        text.push('\n');
    }
    document.notes.iter().for_each(|note| push(&mut text, &[&as_text(note), "\n"]));
    text
}
