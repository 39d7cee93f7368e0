//! Four counts that come with their names, `TP=45 FP=5 FN=3 TN=47`, or alone.

use super::{
    cell::{BLANK, CellReader, PERCENT},
    grid::{Grid, Shape},
    line::{Line, Separator, not_a_count},
    reading::{Flaw, Note, Refusal},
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
    let (mut end, mut line) = (0, 1);
    for term in terms(text) {
        let name =
            term.meanings.iter().find_map(|meaning| if let Meaning::Cell(cell) = *meaning { Some(cell) } else { None });
        let (mut start, rest) = (term.at.start, &text[term.at.start..]);
        if start < end || (name.is_none() && !rest.starts_with(|first: char| first.is_ascii_digit())) {
            continue;
        }
        let mut stop = term.at.end;
        if name.is_none() {
            let is_part = |c: char| c.is_ascii_alphanumeric() || ",.%+'".contains(c);
            let mut number = rest.split(|c| !is_part(c)).next().unwrap_or_default();
            number = number.trim_end_matches([',', '.', '\'']);
            if reader.read(number).is_none_or(|value| value >= BLANK) {
                number = number
                    .split(',')
                    .next()
                    .filter(|_| {
                        number.matches(',').count() > 1
                            || reader.read(number).is_none()
                            || !text[end..start].contains([':', '='])
                    })
                    .unwrap_or(number);
            }
            stop = start + number.len();
            start -= usize::from(start > end && text[..start].ends_with('-'));
        }
        let token = Token { name, text: &text[start..stop], line, before: &text[end..start] };
        line += token.before.matches('\n').count();
        end = stop;
        // "True positives (TP)" is one name, and a percentage is a remark.
        let is_remark = match name {
            Some(_) => tokens.last().is_some_and(|last| last.name == name),
            None => reader.read(token.text) == Some(PERCENT) && token.before.ends_with('('),
        };
        if !is_remark {
            tokens.push(Token { line, ..token });
        }
    }
    tokens
}

/// Each name with the number after it. Several names in a row take as many numbers, as under a header.
fn names_first<'a>(tokens: &[Token<'a>]) -> Vec<(Cell, Token<'a>)> {
    let groups: Vec<&[Token]> = tokens.chunk_by(|a, b| a.name.is_some() == b.name.is_some()).collect();
    let (mut pairs, mut with_more) = (Vec::new(), 0);
    for pair in groups.windows(2) {
        let (names, numbers) = (pair[0], pair[1]);
        let on_line = numbers.iter().take_while(|number| number.line == numbers[0].line).count();
        let is_remark = names[0].before.trim_ascii() == "(";
        let fits = match names {
            [_] => numbers[0].follows_with(":=\t\n|\"')*") && !is_remark,
            _ => {
                on_line == names.len()
                    && numbers.get(on_line).is_none_or(|next| {
                        next.before.contains(|c: char| c.is_ascii_alphabetic()) && numbers.len() < 2 * on_line
                    })
            }
        };
        if fits {
            with_more += usize::from(names.len() == 1 && on_line > 1 && numbers[1].follows_with("\t|,"));
            pairs.extend(names.iter().zip(numbers).filter_map(|(name, &number)| Some((name.name?, number))));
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
        (number.name.is_none() && name.follows_with("(\t") && !has_own).then_some((name.name?, number))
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
    let is_split = |pair: &&[Token]| {
        pair[0].name.is_some()
            && pair[1].name.is_none()
            && pair[2].name.is_none()
            && pair[2].before == " "
            && pair[2].text.len() == 3
            && pair[1].line == pair[0].line
            && pair[1].text.len() <= 3
    };
    let is_listed = tokens.windows(2).any(|pair| pair[0].name.is_some() && pair[1].name.is_some());
    if let Some(split) = tokens.windows(3).find(is_split).filter(|_| !pairs.is_empty() && !is_listed) {
        return Err(not_a_count(split[1].line, &[split[1].text, " ", split[2].text].concat(), Flaw::NotANumber));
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

/// A text of four numbers and nothing else, on one line or in one column, as two rows of two.
pub fn four_counts(text: &str, reader: &CellReader) -> Result<Option<Grid>, Refusal> {
    let text = text.trim_ascii();
    let call = text.strip_prefix("array(").or(text.strip_prefix("tensor(")).and_then(|call| call.strip_suffix(')'));
    let inside = call.unwrap_or(text).strip_prefix(['[', '(']).and_then(|list| list.strip_suffix([']', ')']));
    let mut cells: Vec<Line> = Vec::new();
    for line in super::line::lines(inside.unwrap_or(text), &[]).take(8) {
        let is_column = text.contains('\n') && inside.is_none();
        let line = if is_column { Line { separator: Separator::Byte(b'\t'), ..line } } else { line };
        for cell in line.cells().filter(|cell| !cell.is_empty()).take(5) {
            // `40 20; 10 130`
            let halves = line.separator == Separator::Byte(b';') && line.cells().count() == 2;
            let cell =
                Line { text: cell, separator: if halves { Separator::List } else { Separator::Byte(b'\t') }, ..line };
            cells.extend(cell.cells().take(5).map(|text| Line { text, ..cell }));
        }
    }
    if cells.len() != 4
        || text.len() > MAX_BYTES
        || text.split('\n').nth(8).is_some()
        || cells.iter().any(|cell| reader.read(cell.text).is_none())
    {
        return Ok(None);
    }
    let counts = cells.iter().map(|cell| cell.count(reader)).collect::<Result<_, _>>()?;
    let shape = if inside.is_some() { Shape::Brackets } else { Shape::Block };
    Ok(Some(Grid { shape, lines: vec![1; 2], width: 2, counts, notes: vec![Note::FourCounts], ..Grid::default() }))
}
