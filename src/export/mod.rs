//! Results that leave the page. A screen becomes one `Report`, and every format is written from that.

mod csv;
mod document;
mod heatmap;
mod html;
mod json;
mod latex;
pub mod link;
mod markdown;
pub mod print;
mod prose;
pub mod qr;
mod report;
mod screens;
pub mod svg;
mod tabs;

use crate::state::State;
use document::Document;
use report::{Extent, Report};

pub use screens::{Availability, availability, cautions, drawings};

/// Writes a finite number in full. The page passes the browser's, since Rust's own is a large download.
pub type NumberPrinter<'a> = &'a dyn Fn(f64) -> String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Tab-separated text, with the same tables as rich text beside it.
    Table,
    Sentence,
    Markdown,
    Latex,
    Csv,
    Json,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub text: String,
    pub html: Option<String>,
}

/// The screen in one format, or `None` while an input is missing or invalid. `page` is the address before the `#`.
pub fn export(state: &State, page: &str, format: Format, number: NumberPrinter) -> Option<Export> {
    let extent = match format {
        Format::Csv | Format::Json => Extent::Data,
        Format::Sentence => Extent::Sentence,
        _ => Extent::Document,
    };
    let report = Report::of(state, extent)?;
    let link = link::Shared::new(state, page);
    let mut html = None;
    let text = match format {
        Format::Table => {
            let document = Document::of(&report);
            html = Some(html::write(&document));
            tabs::write(&document)
        }
        Format::Sentence => prose::paragraph(&report),
        Format::Markdown => markdown::write(&Document::of(&report)),
        Format::Latex => latex::write(&Document::of(&report)),
        Format::Csv => csv::write(&report, &link, number),
        Format::Json => json::write(&report, &link, number),
    };
    Some(Export { text, html })
}

/// Rewrites each character that `escape` has a replacement for. It is also given the characters on either side.
fn escaped(text: &str, escape: &dyn Fn(char, char, char) -> Option<&'static str>) -> String {
    // A line break or a tab would end a cell, and XML allows no other control character.
    let is_unwritable = |character| matches!(character, ..' ' | '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    let mut characters =
        text.chars().map(|character| if is_unwritable(character) { ' ' } else { character }).peekable();
    let (mut result, mut before) = (String::new(), EDGE);
    while let Some(character) = characters.next() {
        match escape(before, character, characters.peek().copied().unwrap_or(EDGE)) {
            Some(replacement) => result.push_str(replacement),
            None => result.push(character),
        }
        before = character;
    }
    result
}

/// What lies before the first character of a text and after the last.
const EDGE: char = '\0';

fn push(text: &mut String, parts: &[&str]) {
    parts.iter().for_each(|part| text.push_str(part));
}
