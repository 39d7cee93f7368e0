//! Pipe tables, as GitHub, Jupyter and Pandoc read them.

use super::{EDGE, document::Document, escaped, push};

/// Escapes only what could be markup where it stands, so that `class_a` stays legible in the source.
fn escape(text: &str) -> String {
    escaped(text, &|before, character, after| {
        Some(match character {
            '\\' if after != ' ' => "\\\\",
            '_' if !(before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric()) => "\\_",
            '<' if after.is_ascii_alphabetic() || matches!(after, '/' | '!' | '?') => "\\<",
            '&' if after.is_ascii_alphabetic() || after == '#' => "\\&",
            '|' => "\\|",
            '*' => "\\*",
            '`' => "\\`",
            '[' => "\\[",
            '~' => "\\~",
            '$' => "\\$",
            _ => return None,
        })
    })
}

/// A paragraph may begin with a name, which must not make it a heading, a quotation or a list.
fn paragraph(text: &str) -> String {
    let mut text = escape(text);
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let marks: &[char] = if digits > 0 { &['.', ')'] } else { &['#', '>', '-', '+', '='] };
    if marks.contains(&text[digits..].chars().next().unwrap_or(EDGE)) {
        text.insert(digits, '\\');
    }
    text
}

pub fn write(document: &Document) -> String {
    let mut text = String::new();
    for grid in document.grids() {
        push(&mut text, &["**", &escape(&grid.caption), "**\n\n"]);
        for (index, row) in grid.rows.iter().enumerate() {
            let emphasis = if row.len() == 1 { "*" } else { "" };
            row.iter().for_each(|cell| push(&mut text, &["| ", emphasis, &cell.written(&escape), emphasis, " "]));
            push(&mut text, &[&"| ".repeat(grid.width() - row.len()), "|\n"]);
            if index == 0 {
                push(&mut text, &["|:--|", &"--:|".repeat(grid.width() - 1), "\n"]);
            }
        }
        text.push('\n');
    }
    text + &document.notes.iter().map(|note| paragraph(note) + "\n").collect::<Vec<_>>().join("\n")
}
