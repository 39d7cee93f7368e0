//! Rich text for word processors and spreadsheets. They read no style sheet, so each cell carries its own style.

use super::{
    document::{Cell, Document, Grid},
    escaped, push, tabs,
};

/// Text for HTML or SVG, as content or in a quoted attribute.
pub fn escape(text: &str) -> String {
    escaped(text, &|_, character, _| match character {
        '&' => Some("&amp;"),
        '<' => Some("&lt;"),
        '>' => Some("&gt;"),
        '"' => Some("&quot;"),
        _ => None,
    })
}

pub fn write(document: &Document) -> String {
    let grids: String = document.grids().into_iter().map(table).collect();
    ["<meta charset=\"utf-8\">", &grids, &paragraphs(&document.notes)].concat()
}

pub fn paragraphs(notes: &[String]) -> String {
    notes.iter().map(|note| ["<p>", &escape(&tabs::as_text(note)), "</p>\n"].concat()).collect()
}

/// Ruled above, under the headings and below, as journals have it.
pub fn table(grid: &Grid) -> String {
    let mut html = [
        "<p><b>",
        &escape(&tabs::as_text(&grid.caption)),
        "</b></p>\n<table cellpadding=\"4\" style=\"border-collapse:collapse\">\n",
    ]
    .concat();
    for (index, row) in grid.rows.iter().enumerate() {
        let above = if index == 0 { ";border-top:1px solid" } else { "" };
        let below = if index == 0 || index + 1 == grid.rows.len() { ";border-bottom:1px solid" } else { "" };
        html.push_str("<tr>");
        for (column, cell) in row.iter().enumerate() {
            let (tag, side) = (if index == 0 { "th" } else { "td" }, if column == 0 { "left" } else { "right" });
            push(&mut html, &["<", tag, " style=\"text-align:", side, above, below, "\""]);
            let text = escape(&tabs::cell(cell));
            match row[..] {
                [Cell::Text(_)] => {
                    push(&mut html, &[" colspan=\"", &grid.width().to_string(), "\"><i>", &text, "</i>"])
                }
                _ => push(&mut html, &[">", &text]),
            }
            push(&mut html, &["</", tag, ">"]);
        }
        html.push_str("</tr>\n");
    }
    html + "</table>\n"
}
