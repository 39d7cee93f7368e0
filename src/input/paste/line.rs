//! Lines, and the cells of a line.

use super::{
    cell::{self, BLANK, CellReader, SAFE_DIGITS},
    reading::{Flaw, Limit, Refusal},
};
use crate::input::number;
use std::{cell::LazyCell, ops::Range};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// Each of these bytes ends a cell, so cells may be empty or hold spaces.
    Byte(u8),
    /// Any run of spaces and bars.
    Spaces,
    /// Any run of spaces, line ends and commas, as between brackets.
    List,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub separator: Separator,
}

/// The lines of a text, without those that only draw the table. Lines in the ordered ranges `taken` come out empty.
pub fn lines<'a>(text: &'a str, mut taken: &[Range<usize>]) -> impl Iterator<Item = Line<'a>> {
    let csv_commas = LazyCell::new(move || commas_in_a_row(text));
    text.split('\n').zip(1..).filter_map(move |(text, number)| {
        while taken.first().is_some_and(|lines| lines.end <= number) {
            taken = &taken[1..];
        }
        let line =
            Line::new(if taken.first().is_some_and(|lines| lines.contains(&number)) { "" } else { text }, number)?;
        // CSV leaves a semicolon or a bar in a name unquoted.
        let may_be_csv = matches!(line.separator, Separator::Byte(b';' | b'|')) && text.contains(',');
        let is_csv = may_be_csv && *csv_commas == Some(text.matches(',').count());
        Some(if is_csv { Line { separator: Separator::Byte(b','), ..line } } else { line })
    })
}

/// The number of commas in the first line that is plainly a row of CSV: three cells or more, the last two counts.
fn commas_in_a_row(text: &str) -> Option<usize> {
    let is_count = |cell: &str| cell.trim_ascii().parse::<u64>().is_ok();
    let marks_thousands =
        |line: &str| line.rsplit([';', '|', '\t', ' ']).take(1).any(|last| number::count(last).is_ok());
    let is_row = |line: &&str| line.rsplit(',').take(2).all(is_count) && !marks_thousands(line);
    text.split('\n').filter(is_row).map(|line| line.matches(',').count()).find(|&commas| commas > 1)
}

impl<'a> Line<'a> {
    fn new(text: &'a str, number: usize) -> Option<Line<'a>> {
        let mut text = undecorated(text);
        if is_rule(text) {
            return None;
        }
        let separator = separator_of(text);
        if let (Separator::Byte(b'|'), Some(inside)) = (separator, text.trim_start().strip_prefix('|')) {
            text = inside.strip_suffix('|').unwrap_or(inside);
        }
        let line = Line { number, text, separator };
        (!line.lists_types()).then_some(line)
    }

    /// Data frames print the type of each column under its name.
    fn lists_types(&self) -> bool {
        let is_type = |cell: &str| {
            let name = cell.trim_matches(['<', '>']);
            let stem = name.trim_end_matches(['1', '2', '3', '4', '6', '8']);
            let is_sized = matches!(&name[stem.len()..], "8" | "16" | "32" | "64" | "128");
            (is_sized && matches!(stem, "i" | "u" | "f" | "int" | "uint" | "Int" | "Float"))
                || matches!(
                    cell,
                    "str" | "bool" | "varchar" | "String" | "<chr>" | "<fct>" | "<int>" | "<dbl>" | "<lgl>"
                )
        };
        !self.is_blank() && self.cells().all(|cell| cell.is_empty() || is_type(cell))
    }

    pub fn is_blank(&self) -> bool {
        self.cells().all(str::is_empty)
    }

    pub fn cells(&self) -> Cells<'a> {
        Cells { rest: Some(self.text), separator: self.separator }
    }

    /// The cells that are not empty. Between spaces, a cell ends only at a gap of two or more.
    pub fn phrases(&self) -> Vec<&'a str> {
        match self.separator {
            Separator::Byte(_) => self.cells().filter(|cell| !cell.is_empty()).collect(),
            _ => phrases(self.text),
        }
    }

    /// Whether the first cell is empty or set in from the margin.
    pub fn is_indented(&self) -> bool {
        match self.separator {
            Separator::Byte(_) => self.cells().next() == Some(""),
            _ => self.text.starts_with([' ', '|']),
        }
    }

    /// Whether the line is a tool's remark that it has cut a table short.
    pub fn says_elided(&self) -> bool {
        let remarks = ["more row", "more variable", "more column", "-- omitted", "only showing", " shown)"];
        remarks.iter().any(|remark| self.text.contains(remark))
    }

    /// The whole line as one count.
    pub fn count(&self, reader: &CellReader) -> Result<u64, Refusal> {
        match reader.read(self.text).unwrap_or(BLANK) {
            count @ ..BLANK => Ok(count),
            mark => Err(Line { separator: Separator::Byte(b'\n'), ..*self }.refusal(mark, reader)),
        }
    }

    /// The refusal for a cell of this line that was read as `mark`.
    pub fn refusal(&self, mark: u64, reader: &CellReader) -> Refusal {
        let sum = || self.cells().filter_map(|cell| number::ratio(cell).ok()).sum::<f64>();
        let flaw = match mark {
            cell::ELIDED => return Refusal::Elided { line: self.number },
            cell::UNKNOWN => return Refusal::Missing { line: self.number },
            cell::TOO_LARGE => return Refusal::TooLarge(Limit::Total),
            cell::NEGATIVE => Flaw::Negative,
            cell::AMBIGUOUS | cell::FRACTION if (sum() - 100.0).abs() < 0.5 => Flaw::Proportion,
            cell::AMBIGUOUS => Flaw::Ambiguous,
            cell::FRACTION => Flaw::Fraction,
            cell::PERCENT | cell::SHARE => Flaw::Proportion,
            _ => Flaw::NotANumber,
        };
        let is_culprit = |cell: &&str| reader.read(cell) == Some(mark).filter(|_| flaw != Flaw::NotANumber);
        not_a_count(self.number, self.cells().find(is_culprit).unwrap_or_default(), flaw)
    }
}

pub fn not_a_count(line: usize, cell: &str, flaw: Flaw) -> Refusal {
    Refusal::NotACount { line, cell: excerpt(cell), flaw }
}

/// As much of the user's text as a message can quote.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// The pieces of a text between bars and gaps of two or more spaces.
pub fn phrases(text: &str) -> Vec<&str> {
    text.split('|').flat_map(|part| part.split("  ")).map(unwrapped).filter(|phrase| !phrase.is_empty()).collect()
}

/// The line without a notebook's comment mark, R's `[1,]` and `[,1]`, or the backslash of a wrapped data frame.
fn undecorated(text: &str) -> &str {
    let text =
        text.strip_prefix("##").or(text.strip_prefix("#>")).map_or(text, |rest| rest.strip_prefix(' ').unwrap_or(rest));
    let text = text.trim_end_matches(' ');
    let text = text.strip_suffix(" \\").unwrap_or(text);
    match text.trim_start_matches(' ').strip_prefix('[') {
        Some(index) if index.starts_with(',') => "",
        Some(index) => index.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(",]").unwrap_or(text),
        None => text,
    }
}

fn is_rule(text: &str) -> bool {
    text.bytes().all(|byte| b"-=_+|: \t".contains(&byte))
        && ["--", "==", "__", "-:", ":-", "|-|"].iter().any(|stroke| text.contains(stroke))
}

/// Whether the last two words are numbers, so that spaces separate cells and any commas mark thousands.
fn ends_in_two_numbers(text: &str) -> bool {
    let is_numeric = |word: &&str| {
        let word = word.trim_matches(['(', ')', '%']);
        let ends_in_digit = word.ends_with(|last: char| last.is_ascii_digit());
        word == "." || (ends_in_digit && word.bytes().all(|byte| b"0123456789,.-".contains(&byte)))
    };
    text.rsplit([' ', '<', '>']).filter(|word| !word.is_empty()).take(2).filter(is_numeric).count() == 2
}

fn separator_of(text: &str) -> Separator {
    // Stata draws bars around all the counts, not between them.
    let holds_several = |cell: &str| ends_in_two_numbers(cell) && !cell.contains('(') && number::count(cell).is_err();
    // In `Score   DVT, n (%)` the comma is part of a name.
    let has_gap_within_cell =
        || text.contains("  ") && text.contains(", ") && text.split(',').any(|cell| cell.trim_ascii().contains("  "));
    if text.contains('\t') {
        Separator::Byte(b'\t')
    } else if text.contains('|') {
        if text.split('|').any(holds_several) { Separator::Spaces } else { Separator::Byte(b'|') }
    } else if text.contains(';') {
        Separator::Byte(b';')
    } else if text.contains(',') && !ends_in_two_numbers(text) && !has_gap_within_cell() {
        Separator::Byte(b',')
    } else {
        Separator::Spaces
    }
}

/// A cell without its padding, quotes and Markdown emphasis.
pub fn unwrapped(cell: &str) -> &str {
    let cell = cell.trim_matches([' ', '\n']);
    let inside = |mark: &&str| cell.strip_prefix(*mark)?.strip_suffix(*mark);
    ["\"", "'", "**", "*", "`"].iter().find_map(inside).map_or(cell, |inside| inside.trim_matches(' '))
}

pub struct Cells<'a> {
    /// `None` after the last cell.
    rest: Option<&'a str>,
    separator: Separator,
}

impl<'a> Cells<'a> {
    #[inline(always)]
    fn is_gap(&self, byte: u8) -> bool {
        byte == b' '
            || match self.separator {
                Separator::Byte(_) => false,
                Separator::Spaces => byte == b'|',
                Separator::List => matches!(byte, b',' | b'\n' | b'\t'),
            }
    }

    #[inline(always)]
    fn after_gap(&self, bytes: &[u8], mut at: usize) -> usize {
        while at < bytes.len() && self.is_gap(bytes[at]) {
            at += 1;
        }
        at
    }

    /// Takes cells for as long as they are plain digits. Nearly all the time of a large paste is spent here.
    fn take_plain_counts(&mut self, counts: &mut Vec<u64>) {
        let Some(text) = self.rest else { return };
        let bytes = text.as_bytes();
        let (mut taken, mut at) = (0, 0);
        let between = if let Separator::Byte(separator) = self.separator { separator } else { b' ' };
        loop {
            // Most of a large matrix is zeros, and a run of them is added at once.
            let zeros = zeros_at(&bytes[at..], between);
            if zeros > 0 {
                counts.resize(counts.len() + zeros, 0);
                at += 2 * zeros;
                taken = at;
            }
            at = self.after_gap(bytes, at);
            let (start, mut count) = (at, 0_u64);
            while at < bytes.len() && bytes[at].is_ascii_digit() {
                count = count.wrapping_mul(10).wrapping_add(u64::from(bytes[at] - b'0'));
                at += 1;
            }
            let end = at;
            if end == start || end - start > SAFE_DIGITS {
                break;
            }
            at = self.after_gap(bytes, at);
            match (bytes.get(at), self.separator) {
                (Some(&next), Separator::Byte(separator)) if next == separator => at += 1,
                (Some(next), Separator::Spaces | Separator::List) if at > end && next.is_ascii_digit() => {}
                _ => break,
            }
            counts.push(count);
            taken = at;
        }
        self.rest = Some(&text[taken..]);
    }

    /// Takes numbers up to the first cell of text. Returns that cell, and the highest mark among the numbers.
    pub fn take_numbers(&mut self, reader: &CellReader, values: &mut Vec<u64>) -> (Option<&'a str>, u64) {
        let mut worst = cell::NO_MARK;
        loop {
            self.take_plain_counts(values);
            let cell = self.next();
            let Some(value) = cell.and_then(|cell| reader.read(cell)) else { return (cell, worst) };
            worst = worst.max(if value >= BLANK { value } else { cell::NO_MARK });
            values.push(value);
        }
    }

    pub fn rest(&self) -> &'a str {
        self.rest.unwrap_or_default()
    }
}

/// Remarks such as `(77.2%)` are short. The bound keeps a line of opening parentheses linear.
const MAX_REMARK_BYTES: usize = 32;

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.take()?;
        let text = &text[self.after_gap(text.as_bytes(), 0)..];
        let bytes = text.as_bytes();
        let mut end = match bytes {
            [quote @ b'"', inside @ ..] => inside.iter().position(|byte| byte == quote).map_or(0, |at| at + 2),
            [quote @ b'\'', inside @ ..] if self.separator == Separator::List => {
                inside.iter().position(|byte| byte == quote).map_or(0, |at| at + 2)
            }
            _ => 0,
        };
        if let Separator::Byte(separator) = self.separator {
            end += bytes[end..].iter().position(|&byte| byte == separator).unwrap_or(bytes.len() - end);
            self.rest = text.get(end + 1..);
            return Some(unwrapped(&text[..end]));
        }
        // `<12>` marks the diagonal, and may touch its neighbours.
        let is_marked = text.starts_with('<');
        while end < bytes.len() && !self.is_gap(bytes[end]) {
            end += 1;
            if (is_marked && bytes[end - 1] == b'>') || (bytes.get(end) == Some(&b'<') && bytes[end - 1] < b':') {
                break;
            }
        }
        match &bytes[end..] {
            [b' ', b'%'] | [b' ', b'%', b' ', ..] => end += 2,
            remark @ [b' ', b'(', ..] => {
                end += remark.iter().take(MAX_REMARK_BYTES).position(|&byte| byte == b')').map_or(0, |at| at + 1);
            }
            _ => {}
        }
        self.rest = Some(&text[end..]);
        (end > 0).then(|| unwrapped(&text[..end]))
    }
}

/// How many cells at the start are a lone zero with another zero after it, each followed by `between`.
fn zeros_at(mut bytes: &[u8], between: u8) -> usize {
    let mut zeros = 0;
    while let [b'0', next, rest @ ..] = bytes
        && *next == between
        && rest.first() == Some(&b'0')
    {
        (zeros, bytes) = (zeros + 1, rest);
    }
    zeros
}
