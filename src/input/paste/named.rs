//! Four counts that come with their names, `TP=45 FP=5 FN=3 TN=47`.

use super::{
    cell::{CellReader, PERCENT},
    line::{Line, Separator, not_a_count},
    reading::{Flaw, Refusal},
};
use crate::{
    input::vocabulary::{Meaning, terms},
    stats::table::Cell,
};

/// Four counts with their names take a few lines. Longer text is not searched word by word.
const MAX_BYTES: usize = 20_000;

#[derive(Clone, Copy)]
struct Token<'a> {
    /// `None` for a number.
    name: Option<Cell>,
    text: &'a str,
    line: usize,
    /// How many tabs come before it on its line.
    column: usize,
    /// The text since the last name or number.
    before: &'a str,
}

impl Token<'_> {
    /// Whether nothing but `marks` and spaces stands between this token and the last.
    fn follows_with(&self, marks: &str) -> bool {
        let joins = |word: &str| {
            matches!(
                word,
                "" | "is" | "are" | "was" | "were" | "n" | "a" | "b" | "c" | "d" | "为" | "有" | "例" | "数" | "人"
            )
        };
        self.before.split(|c: char| c == ' ' || marks.contains(c)).all(joins)
    }
}

fn tokens<'a>(text: &'a str, reader: &CellReader) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut end, mut line, mut column, mut is_comma_separated) = (0, 1, 0, false);
    for term in terms(text) {
        let name =
            term.meanings.iter().find_map(|meaning| if let Meaning::Cell(cell) = *meaning { Some(cell) } else { None });
        let (mut start, rest) = (term.at.start, &text[term.at.start..]);
        if start < end || (name.is_none() && !rest.starts_with(|first: char| first.is_ascii_digit())) {
            continue;
        }
        let mut stop = term.at.end;
        if name.is_none() {
            stop = start + number(rest, is_comma_separated, reader).len();
            start -= usize::from(start > end && text[..start].ends_with('-'));
        }
        for byte in text[end..start].bytes() {
            (line, column) = if byte == b'\n' { (line + 1, 0) } else { (line, column + usize::from(byte == b'\t')) };
        }
        let token = Token { name, text: &text[start..stop], line, column, before: &text[end..start] };
        end = stop;
        is_comma_separated |=
            name.is_some() && token.before == "," && tokens.last().is_some_and(|last| last.name.is_some());
        // "True positives (TP)" is one name, and a percentage is a remark.
        let is_remark = match name {
            Some(_) => tokens.last().is_some_and(|last| last.name == name),
            None => reader.read(token.text) == Some(PERCENT) && token.before.ends_with('('),
        };
        if !is_remark {
            tokens.push(token);
        }
    }
    tokens
}

/// The number that starts the text. A comma ends it unless it can mark thousands or decimals.
fn number<'a>(text: &'a str, is_comma_separated: bool, reader: &CellReader) -> &'a str {
    const MAX_LENGTH: usize = 100;
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b",.%+'".contains(byte);
    let longest = &text[..text.bytes().take(MAX_LENGTH).take_while(is_part).count()];
    let longest = longest.trim_end_matches([',', '.', '\'']);
    let is_one = !is_comma_separated && reader.read(longest).is_some();
    if is_one { longest } else { longest.split(',').next().unwrap_or_default() }
}

/// Each name with the number after it. Several names in a row take as many numbers, as under a header.
fn names_first<'a>(tokens: &[Token<'a>]) -> Vec<(Cell, Token<'a>)> {
    let groups: Vec<&[Token]> = tokens.chunk_by(|a, b| a.name.is_some() == b.name.is_some()).collect();
    let (mut pairs, mut with_more) = (Vec::new(), 0);
    for pair in groups.windows(2) {
        let (names, numbers) = (pair[0], pair[1]);
        let on_line = numbers.iter().take_while(|number| number.line == numbers[0].line).count();
        // Between tabs, a row may have other numbers too, such as the year of a study.
        let mut own = numbers[..on_line].to_vec();
        if names.len() > 1 && on_line > names.len() && names.is_sorted_by(|a, b| a.column < b.column) {
            own.retain(|number| names.iter().any(|name| name.column == number.column));
        }
        let is_remark = names[0].before.trim_ascii() == "(";
        let fits = match names {
            [_] => numbers[0].follows_with(":=\t\n|\"')*") && !is_remark,
            _ => {
                own.len() == names.len()
                    && numbers.get(on_line).is_none_or(|next| {
                        next.before.contains(|c: char| c.is_ascii_alphabetic()) && numbers.len() < on_line + names.len()
                    })
            }
        };
        if fits {
            with_more += usize::from(names.len() == 1 && on_line > 1 && numbers[1].follows_with("\t|,"));
            pairs.extend(names.iter().zip(own).filter_map(|(name, number)| Some((name.name?, number))));
        }
    }
    // Names that each head a row of numbers list one count for every class.
    if with_more > 2 { Vec::new() } else { pairs }
}

/// Each name with the number before it: "45 true positives".
fn numbers_first<'a>(tokens: &[Token<'a>]) -> Vec<(Cell, Token<'a>)> {
    let pair = |at: usize| {
        let (number, name) = (tokens[at - 1], tokens[at]);
        let has_own =
            tokens.get(at + 1).is_some_and(|next| next.before.contains([':', '=']) && next.follows_with(":=\"'"));
        let is_free = number.name.is_none() && !number.before.trim_ascii_end().ends_with('=');
        (is_free && name.follows_with("(\t") && !has_own).then_some((name.name?, number))
    };
    (1..tokens.len()).filter_map(pair).collect()
}

/// One set of named counts, as TP, FP, FN and TN.
pub struct Named {
    pub line: usize,
    pub counts: [u64; 4],
}

/// Every complete set of named counts.
pub fn find(text: &str, reader: &CellReader) -> Result<Vec<Named>, Refusal> {
    let tokens = if text.len() > MAX_BYTES { Vec::new() } else { tokens(text, reader) };
    let is_complete = |pairs: &[(Cell, Token)]| {
        let has_all = |set: &[(Cell, Token)]| Cell::ALL.iter().all(|cell| set.iter().any(|(name, _)| name == cell));
        !pairs.is_empty() && pairs.chunks(4).all(has_all)
    };
    let (forward, backward) = (names_first(&tokens), numbers_first(&tokens));
    let pairs = match (is_complete(&forward), is_complete(&backward)) {
        (true, false) => forward,
        (false, true) => backward,
        _ if forward.len().max(backward.len()) > 1 => return Err(Refusal::IncompleteCounts),
        _ => Vec::new(),
    };
    // `TP = 1 234` may be one count, or a count and something else.
    let is_listed = tokens.windows(2).any(|pair| pair.iter().all(|token| token.name.is_some()));
    for three in tokens.windows(3).filter(|_| !pairs.is_empty() && !is_listed) {
        if let [
            Token { name: Some(_), .. },
            first @ Token { name: None, .. },
            rest @ Token { name: None, before: " ", .. },
        ] = three
            && first.text.len() <= 3
            && rest.text.len() == 3
        {
            return Err(not_a_count(first.line, &[first.text, " ", rest.text].concat(), Flaw::NotANumber));
        }
    }
    let read_set = |set: &[(Cell, Token)]| {
        let mut counts = [0; 4];
        for &(cell, Token { text, line, .. }) in set {
            counts[cell as usize] = Line { number: line, text, separator: Separator::Spaces }.count(reader)?;
        }
        Ok(Named { line: set[0].1.line, counts })
    };
    pairs.chunks(4).map(read_set).collect()
}
