//! Tab-separated text, and the guard that keeps a name from running in a spreadsheet.

use super::{
    document::{Cell, Document},
    escaped, push,
};
use crate::input::paste::exported::spelling::{GUARD, without_formulas};

/// Text that a spreadsheet will not take for a formula, nor for a date as it does `1-2`.
pub fn as_text(text: &str) -> String {
    let mut text = without_formulas(&escaped(text, &|_, _, _| None));
    let is_whole_number =
        text.len() < 12 && (text == "0" || !text.starts_with('0')) && text.bytes().all(|byte| byte.is_ascii_digit());
    if text.trim_start().starts_with(|first: char| first.is_ascii_digit()) && !is_whole_number {
        text.insert(0, GUARD);
    }
    text
}

pub fn cell(cell: &Cell) -> String {
    cell.written(if matches!(cell, Cell::Text(_)) { &as_text } else { &str::to_owned })
}

pub fn write(document: &Document) -> String {
    let mut text = String::new();
    for grid in document.grids() {
        push(&mut text, &[&as_text(&grid.caption), "\n"]);
        for row in &grid.rows {
            push(&mut text, &[&row.iter().map(cell).collect::<Vec<_>>().join("\t"), "\n"]);
        }
        text.push('\n');
    }
    document.notes.iter().for_each(|note| push(&mut text, &[&as_text(note), "\n"]));
    text
}
