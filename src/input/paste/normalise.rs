//! Stage 1: one spelling for each character, and markup turned into tabs. Lines keep their numbers.

use super::markup;
use crate::input::number::{fold, is_invisible};
use std::borrow::Cow;

const ESCAPE: char = '\u{1b}';

pub fn normalise(text: &str) -> Cow<'_, str> {
    // Without an early exit the compiler tests many bytes at once.
    let is_plain = !text.bytes().fold(false, |odd, byte| odd | (byte >= 0x80) | (byte == b'\r') | (byte == 0x1b));
    let text = if is_plain { Cow::Borrowed(text) } else { Cow::Owned(folded(text)) };
    let text = if text.contains('(') && text.contains("np.") { Cow::Owned(without_scalar_types(&text)) } else { text };
    if text.contains('<') && text.contains("</tr>") {
        Cow::Owned(markup::from_html(&text))
    } else if text.contains('&') && text.contains("\\\\") {
        Cow::Owned(markup::from_latex(&text))
    } else if matches!(text.trim_ascii_start().as_bytes(), [b'(' | b'[', b'(', ..]) {
        // Python's tuples.
        Cow::Owned(text.replace('(', "[").replace(')', "]"))
    } else {
        text
    }
}

/// NumPy prints a number or a label outside an array as `np.int64(5)` or `np.str_('cat')`.
fn without_scalar_types(text: &str) -> String {
    let mut pieces = text.split("np.");
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_type = |(name, _): &(&str, &str)| name.len() <= 7 && name.ends_with(['_', '2', '4', '6', '8']);
        let (value, rest) =
            piece.split_once('(').filter(is_type).and_then(|(_, call)| call.split_once(')')).unwrap_or(("np.", piece));
        result.extend([value, rest]);
    }
    result
}

fn folded(text: &str) -> String {
    let (mut result, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.bytes().position(|byte| byte >= 0x80 || byte == b'\r' || byte == ESCAPE as u8) {
        result.push_str(&rest[..at]);
        let mut characters = rest[at..].chars();
        let character = characters.next().unwrap_or_default();
        rest = characters.as_str();
        match character {
            '\r' if rest.starts_with('\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => result.push('\n'),
            // A terminal's colour code.
            ESCAPE => {
                rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '[' || c == ';');
                rest = rest.strip_prefix('m').unwrap_or(rest);
            }
            '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '║' => result.push('|'),
            '\u{2500}'..='\u{257f}' | '—' => result.push('-'),
            '…' | '⋯' | '⋮' | '⋱' => result.push_str("..."),
            '、' => result.push(','),
            '“' | '”' => result.push('"'),
            _ if is_invisible(character) => {}
            _ => result.push(fold(character)),
        }
    }
    result + rest
}
