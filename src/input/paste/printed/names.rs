//! The labels and headings of a table whose counts are already known.

use super::{
    Placed,
    tokens::{Token, span},
};
use crate::input::{
    labels::{Meaning, Term, is_chinese, is_statistic, is_total, opposites},
    paste::{
        headings::{Headings, Surroundings},
        line::{Line, lines},
    },
};
use std::ops::Range;

/// The most terms in a label that is found by its likeness to another.
const LONGEST_LABEL: usize = 8;
/// The labels of the columns are among this many tokens before the first row.
const HEADER_REACH: usize = 80;
/// At most this many other words follow them. Further up, two opposites belong to the title.
const MOST_WORDS_AFTER: usize = 12;

/// The cell that ends before a row's numbers, without any remark or unit.
pub fn label_before<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while let [rest @ .., last] = tokens
        && !last.is_word()
        && (last.is_aside || !last.term.is_number() || (last.is_percentage() && last.before.ends_with([' ', '\t'])))
    {
        tokens = rest;
    }
    &tokens[tokens.iter().rposition(Token::starts_cell).unwrap_or(0)..]
}

/// The label of each row that has one. Two opposites lose whatever text ran into them from the left.
pub fn row_labels<'t, 'a>(tokens: &'t [Token<'a>], table: &Placed, floor: usize) -> Vec<&'t [Token<'a>]> {
    let ends = [floor].into_iter().chain(table.rows.iter().map(|row| row[row.len() - 1] + 1));
    let before: Vec<&[Token]> = table.rows.iter().zip(ends).map(|(row, end)| &tokens[end..row[0]]).collect();
    let mut labels: Vec<_> = before.iter().map(|tokens| label_before(tokens)).collect();
    // A word that every row ends in, such as "Observed", says what its numbers are.
    if let [[first], [second], ..] = labels[..]
        && first.term.is_spelt_like(&second.term)
    {
        labels = before.iter().map(|tokens| label_before(&tokens[..tokens.len().saturating_sub(1)])).collect();
    }
    let last = |label: &'t [Token<'a>], length: usize| {
        let (lost, kept) = label.split_at(label.len().checked_sub(length)?);
        // One character that is joined to those before it ends their word, as 病 does in 冠心病组.
        let ends_word =
            kept[0].before.is_empty() && kept[0].term.text.chars().filter(|&mark| is_chinese(mark)).count() == 1;
        (lost.is_empty() || !ends_word).then_some(kept)
    };
    let pair = lengths().filter(|_| table.columns.len() == 2).find_map(|[one, other]| {
        Some([last(labels[0], one)?, last(labels[1], other)?]).filter(|pair| are_opposites(pair[0], pair[1]))
    });
    if let Some(pair) = pair {
        labels[..2].copy_from_slice(&pair);
    }
    labels
}

/// How long two opposite labels may be, longest first. A negation makes one of them longer.
fn lengths() -> impl Iterator<Item = [usize; 2]> {
    (1..LONGEST_LABEL).rev().flat_map(|length| [[length, length + 1], [length + 1, length], [length, length]])
}

/// Whether two labels have the same words, but for their sides or for one negation.
pub fn are_opposites(one: &[Token], other: &[Token]) -> bool {
    let [first, second] = [one, other].map(|label| label.iter().map(|token| token.term.clone()).collect::<Vec<Term>>());
    let (mut longer, shorter) =
        if first.len() > second.len() { (first.clone(), &second) } else { (second.clone(), &first) };
    let is_negated = longer.len() > shorter.len();
    if let Some(at) = longer
        .iter()
        .position(Term::is_negation)
        .filter(|&at| is_negated && (at + 1 == longer.len()) == longer[at].is_suffix())
    {
        longer.remove(at);
    }
    let correspond =
        |(one, other): (&Term, &Term)| one.is_spelt_like(other) || (!is_negated && one.is_of_a_kind_with(other));
    let spans_cells = |label: &[Token]| label.iter().skip(1).any(|token| token.before.contains(['\t', '|']));
    longer.len() == shorter.len()
        && !spans_cells(one)
        && !spans_cells(other)
        && longer.iter().zip(shorter).all(correspond)
        && !longer.iter().any(Term::is_statistic)
        && opposites(&first, &second).is_some()
}

/// The labels of the columns, if the tokens end in those of the rows, in any order.
fn same_labels<'a>(mut header: &[Token<'a>], rows: &[&[Token]]) -> Option<Vec<Vec<Token<'a>>>> {
    let (mut left, mut found) = (rows.to_vec(), Vec::new());
    while !left.is_empty() {
        let ends_header = |label: &&[Token]| {
            let mut pairs = label.iter().rev().zip(header.iter().rev());
            (1..=header.len()).contains(&label.len()) && pairs.all(|(own, other)| own.term.is_spelt_like(&other.term))
        };
        let longest = (0..left.len()).filter(|&at| ends_header(&left[at])).max_by_key(|&at| left[at].len())?;
        let length = left.remove(longest).len();
        found.insert(0, header[header.len() - length..].to_vec());
        header = &header[..header.len() - length];
    }
    Some(found)
}

fn opposite_labels<'a>(header: &[Token<'a>]) -> Option<Vec<Vec<Token<'a>>>> {
    lengths().find_map(|[one, other]| {
        let (first, second) = header[header.len().checked_sub(one + other)?..].split_at(one);
        (second[0].before != "/" && are_opposites(first, second)).then(|| vec![first.to_vec(), second.to_vec()])
    })
}

/// The last two opposites that head counts. In "Positive, Negative, Positive rate", the third only heads a rate.
fn opposites_before_rates<'a>(header: &[Token<'a>]) -> Option<Vec<Vec<Token<'a>>>> {
    let (mut pair, mut end) = (opposite_labels(header)?, header.len());
    let last = &header[end - 1];
    let names_rate = pair[1][0].before.contains('%') || last.after.lines().next().is_some_and(is_statistic);
    // A result is never the heading of an axis, as "Cancer" may be before "No cancer, Cancer".
    let are_labels = |pair: &Vec<Vec<Token>>| {
        let is_whole_cell = pair[0][0].starts_cell() || !pair[1][0].starts_cell();
        names_rate && is_whole_cell && pair[0].iter().any(|token| token.term.is(Meaning::Result))
    };
    while let Some(earlier) = opposite_labels(&header[..end - pair[1].len()]).filter(are_labels) {
        (end, pair) = (end - pair[1].len(), earlier);
    }
    Some(pair)
}

/// The labels of the columns among the tokens before the rows: those of the rows again, or two opposites.
pub fn column_labels<'a>(before: &[Token<'a>], rows: &[&[Token]]) -> Option<Vec<Vec<Token<'a>>>> {
    let near = &before[before.len().saturating_sub(HEADER_REACH)..];
    let header: Vec<Token> =
        near.iter().filter(|token| token.is_word() || (token.term.is_number() && !token.is_aside)).cloned().collect();
    let is_other_word = |token: &&Token| token.is_word() && token.term.meanings.is_empty();
    let mut ends = (1..=header.len())
        .rev()
        .take_while(|&end| header[end..].iter().filter(is_other_word).count() <= MOST_WORDS_AFTER);
    ends.find_map(|end| {
        let opposite = opposites_before_rates(&header[..end]).filter(|_| rows.len() == 2);
        opposite.or_else(|| same_labels(&header[..end], rows))
    })
}

/// The last cells before the rows, for labels that are neither opposites nor those of the rows.
pub fn last_cells<'a>(text: &str, before: &[Token<'a>], classes: usize) -> Option<Vec<Vec<Token<'a>>>> {
    let line = before.last()?.line;
    let mut words: Vec<Token> = before.iter().filter(|token| !token.is_aside && token.line == line).cloned().collect();
    words.retain(|token| !token.term.is(Meaning::Total));
    let cells = words.chunk_by(|_, next| !next.starts_cell()).filter(|cell| !is_statistic(&text[span(cell)]));
    let mut cells: Vec<Vec<Token>> = cells.map(<[Token]>::to_vec).collect();
    if cells.len() == 1 {
        cells = words.chunk_by(|_, next| next.before != " ").map(<[Token]>::to_vec).collect();
    }
    (classes..=classes + 1).contains(&cells.len()).then(|| cells.split_off(cells.len() - classes))
}

/// The headings around the labels, given where the columns' and each row's stand in the text.
pub fn headings(text: &str, columns: Range<usize>, first_label: &str, rows: &[Range<usize>], end: usize) -> Headings {
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
    let filled = |text| lines(text, &[]).filter(|line| !line.is_blank());
    let Some(between) = text.get(columns.end..line_start(rows[0].start)) else { return Headings::default() };
    let corner = text[line_start(columns.start)..columns.start].trim_end_matches('(');
    let left_of_rows = rows.iter().map(|row| text[line_start(row.start)..row.start].trim_end_matches('('));
    let above: Vec<Line> = filled(&text[..line_start(columns.start)]).collect();
    let mut margin: Vec<&str> =
        between.lines().skip(1).chain(left_of_rows).flat_map(filled).flat_map(|line| line.phrases()).collect();
    // A baseline table prints a finding's unit, test statistic and p-value beside its name.
    margin.iter_mut().for_each(|phrase| *phrase = phrase.strip_suffix(", n (%)").unwrap_or(phrase));
    let is_name = |phrase: &str| phrase.contains(char::is_alphabetic) && !phrase.starts_with('(');
    margin.retain(|phrase| is_name(phrase) && !is_total(phrase) && !is_statistic(phrase));
    Headings::around(&Surroundings {
        above: &above,
        header: filled(&text[line_start(columns.start)..]).next(),
        corner: corner.trim_matches([' ', '\t', '|', ',', ';', '#', '>']),
        first_label,
        is_stacked: text[columns].contains('\n'),
        under_header: None,
        margin: &margin,
        below: filled(&text[end..]).nth(1),
    })
}
