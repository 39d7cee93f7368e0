//! What one cell holds: a label, a score, a count, or a word for none of them.

use crate::input::{
    labels,
    number::{self, Problem},
};
use unicode_normalization::UnicodeNormalization;

/// The cell as text, without stray spaces or the quotation marks that a stray space kept from being read.
pub fn text(bytes: &[u8]) -> String {
    let whole = String::from_utf8_lossy(bytes);
    let trimmed = whole.trim_matches(|character: char| character.is_whitespace() || number::is_invisible(character));
    let quoted = trimmed.strip_prefix("=\"").or_else(|| trimmed.strip_prefix('"'));
    let inner = quoted.and_then(|rest| rest.strip_suffix('"')).filter(|inner| !inner.contains('"'));
    inner.map_or(trimmed, str::trim).to_owned()
}

/// The cell as a label, on one line.
pub fn label(bytes: &[u8]) -> String {
    text(bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What spellings of one label have in common: `Positive` and `POSITIVE`, or `1` and `1.0`.
pub fn key(label: &str) -> String {
    let folded = labels::fold(&label.nfc().collect::<String>());
    // An exponent or a long run of digits is more likely a code, which a float would not keep apart from others.
    let is_numeral = folded.len() <= 15 && !folded.contains('e') || folded.contains("e+");
    match score(folded.as_bytes(), false).filter(|_| is_numeral && !folded.ends_with(['%', '-', ')'])) {
        Some(number) => (number + 0.0).to_string(),
        None => folded,
    }
}

/// Takes a [`key`].
pub fn is_missing(key: &str) -> bool {
    key.is_empty() || labels::missing_words().any(|word| word == key)
}

/// Takes a [`key`].
pub fn is_indeterminate(key: &str) -> bool {
    labels::indeterminate_words().any(|word| word == key)
}

/// A finite number. `decimal_comma` settles only what could mean two things: `1,234` and `1.234`.
#[inline]
pub fn score(bytes: &[u8], decimal_comma: bool) -> Option<f64> {
    let mut copy = [0; 32];
    let quick = match copy.get_mut(..bytes.len()).filter(|_| decimal_comma) {
        Some(copy) => {
            // The two marks change places, so that a point fails here and is looked at more closely.
            let exchanged = |byte| if byte == b',' || byte == b'.' { b',' + b'.' - byte } else { byte };
            copy.iter_mut().zip(bytes).for_each(|(to, &from)| *to = exchanged(from));
            fast_float2::parse(copy.trim_ascii())
        }
        None => fast_float2::parse(bytes.trim_ascii()),
    };
    quick.ok().or_else(|| formatted_score(bytes, decimal_comma)).filter(|number: &f64| number.is_finite())
}

#[cold]
fn formatted_score(bytes: &[u8], decimal_comma: bool) -> Option<f64> {
    let tidy = number::tidy(&text(bytes));
    let tidy = tidy.trim_start_matches('\'');
    let (digits, power) = tidy.strip_suffix('%').map_or((tidy, 0), |digits| (digits.trim_end(), -2));
    // Spreadsheets also write −5 as `5-` and as `(5)`.
    let negated = digits
        .strip_prefix('-')
        .or(digits.strip_suffix('-'))
        .or(digits.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')));
    let (digits, sign) = negated.map_or((digits, 1.0), |digits| (digits, -1.0));
    let size = match mark_of(digits.as_bytes()) {
        Some(Mark::Either(mark)) if (mark == b',') != decimal_comma => {
            number::percentage(&digits.replace(char::from(mark), ""))
        }
        _ => number::percentage(digits),
    };
    let size = size.ok().filter(|size| !size.signed)?.number;
    Some(sign * size.scaled(power))
}

/// What a number shows about its column's decimal mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Decimal(u8),
    /// It may mark thousands instead.
    Either(u8),
}

/// `None` for a whole number, and for a cell that is no number.
pub fn mark_of(cell: &[u8]) -> Option<Mark> {
    let start = cell.iter().position(|byte| byte.is_ascii_digit() || b".,".contains(byte))?;
    let length = cell[start..].iter().take_while(|byte| byte.is_ascii_digit() || b"., '".contains(byte)).count();
    let (number, rest) = (cell[start..start + length].trim_ascii_end(), &cell[start + length..]);
    let at = number.iter().rposition(|byte| b".,".contains(byte))?;
    let (whole, mark, decimals) = (&number[..at], number[at], &number[at + 1..]);
    if decimals.is_empty() || cell[..start].iter().any(u8::is_ascii_alphabetic) {
        return None;
    } else if whole.contains(&mark) {
        // As in 1.234.567, and not in a date.
        return (decimals.len() == 3).then_some(Mark::Decimal(b'.' + b',' - mark));
    }
    let may_group = (1..=3).contains(&whole.len()) && whole[0] != b'0' && whole.iter().all(u8::is_ascii_digit);
    let has_exponent = matches!(rest, [b'e' | b'E', b'+' | b'-' | b'0'..=b'9', ..]);
    Some(if may_group && decimals.len() == 3 && !has_exponent { Mark::Either(mark) } else { Mark::Decimal(mark) })
}

/// A count as a paper prints it, `12 (8%)` or `12例`, without what follows the number.
fn without_remark(count: &str) -> &str {
    let share = count.split_once(['(', '（']).filter(|(_, rest)| rest.contains(['%', '％']));
    share.map_or(count, |(count, _)| count).trim_end().trim_end_matches(['例', '人', '份'])
}

#[inline]
pub fn count(bytes: &[u8], decimal_comma: bool) -> Option<u64> {
    match bytes.len() {
        1..=15 if bytes.iter().all(u8::is_ascii_digit) => {
            Some(bytes.iter().fold(0, |count, digit| 10 * count + u64::from(digit - b'0')))
        }
        _ => match number::count(without_remark(&text(bytes))) {
            Err(Problem::Ambiguous([thousands, _])) if decimal_comma && bytes.contains(&b'.') => {
                number::count(&thousands).ok()
            }
            Err(Problem::Ambiguous([_, decimal])) => number::count(&decimal).ok(),
            plain => plain.ok(),
        },
    }
}
