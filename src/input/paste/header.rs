//! The names of a block's columns, found by looking for the names of its rows.

use super::{
    blocks::{MAX_SIDE, Row},
    line::{Line, Separator},
};
use crate::input::labels::{Index, Meaning, is_statistic, is_total, matches, mentions, positions, without_role};

/// The rows that a header must fit.
pub struct Body<'a> {
    pub first: &'a Row<'a>,
    /// Whether each column holds numbers that may be counts, and so needs a name.
    pub columns: &'a [bool],
    /// Empty if the rows have no names.
    pub labels: &'a [String],
}

impl Body<'_> {
    /// How many columns need a name.
    fn width(&self) -> usize {
        self.columns.iter().filter(|&&holds_counts| holds_counts).count()
    }
}

pub struct Header {
    /// Which of the lines above the rows it is.
    pub at: usize,
    /// One for each column, empty where there is none.
    pub names: Vec<String>,
    /// The text to the left of the names.
    pub corner: String,
    /// How many of the names are also those of rows, perhaps after a word such as "Predicted".
    pub matched: usize,
}

/// The header is at most this far above the rows. Lines in between name the rows or give units.
const REACH: usize = 3;
/// The most words in a name.
const MAX_WORDS: usize = 8;

/// How well one way to split a line fits the rows. The fields are compared in order.
#[derive(PartialEq, PartialOrd)]
struct Fit {
    matched: usize,
    /// Which line it is. A nearer one is better.
    at: usize,
    is_aligned: bool,
}

/// The line above the rows that best names their columns.
pub fn find(above: &[Line], body: &Body) -> Option<Header> {
    let filled = |names: &[String]| Vec::from_iter(names.iter().filter(|name| !name.is_empty()).cloned());
    let mut best: Option<(Fit, Header)> = None;
    for (at, &line) in above.iter().enumerate().rev().take(REACH) {
        if line.cells().nth(MAX_WORDS * MAX_SIDE).is_some() {
            continue;
        }
        for split in [by_position, by_gaps, by_labels, without_last_statistic] {
            let Some((corner, names)) = split(line, body) else { continue };
            let own = filled(&names);
            let is_credible = matched(&own, body.labels) > 0 || could_head(line, &corner, &own, body, &above[at + 1..]);
            let is_aligned = is_aligned(line, &names[0], body);
            let names = with_merged_cells(names, above[..at].last(), body);
            let fit = Fit { matched: matched(&filled(&names), body.labels), at, is_aligned };
            if is_credible && best.as_ref().is_none_or(|(best, _)| fit > *best) && Index::of(&own).is_ok() {
                let header = Header { at, names, corner: corner.join(" "), matched: fit.matched };
                if fit.matched == body.width() {
                    return Some(header);
                }
                best = Some((fit, header));
            }
        }
    }
    best.map(|(_, header)| header)
}

/// A statistic or a total whose cell is merged over two lines has its name in the upper one.
fn with_merged_cells(mut names: Vec<String>, upper: Option<&Line>, body: &Body) -> Vec<String> {
    let (_, above) = upper.and_then(|&upper| by_position(upper, body)).unwrap_or_default();
    for (name, above) in names.iter_mut().zip(above) {
        if name.is_empty() && (is_total(&above) || is_statistic(&above)) {
            *name = above;
        }
    }
    names
}

/// Whether the header is set flush right over the first row, with `name` ending where the first count does.
fn is_aligned(line: Line, name: &str, body: &Body) -> bool {
    let mut cells = body.first.line.cells();
    cells.nth(body.first.lead + body.first.run.len() - body.columns.len());
    let before = line.text.char_indices().rev().take(cells.rest().len()).last().map(|(at, _)| line.text.split_at(at));
    line.separator == Separator::Spaces
        && before.is_some_and(|(start, end)| start.ends_with(name) && end.starts_with(' '))
}

/// How many of the names are those of rows, perhaps after a word such as "Predicted".
fn matched(names: &[String], labels: &[String]) -> usize {
    match matches(&positions(names, labels)) {
        few @ ..=1 => few.max(matches(&positions(&without_role(names), &without_role(labels)))),
        many => many,
    }
}

/// Whether a line that shares no name with the rows is still a header, and not a title.
fn could_head(line: Line, corner: &[String], names: &[String], body: &Body, between: &[Line]) -> bool {
    let is_laid_out_alike = match line.separator {
        Separator::Spaces => corner.len() <= usize::from(!body.labels.is_empty() || !between.is_empty()),
        separator => separator == body.first.line.separator,
    };
    let is_title =
        || line.text.ends_with([':', '=']) || names.iter().take(4).any(|name| mentions(name, Meaning::Title));
    let is_complete = names.len() + 1 >= body.width();
    is_laid_out_alike
        && is_complete
        && names.len() >= body.columns.len().min(2)
        && between.iter().all(|line| line.phrases().len() == 1)
        && (line.separator != Separator::Spaces || !is_title())
}

pub fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// The corner and the names.
type Split = Option<(Vec<String>, Vec<String>)>;

/// Between separators, a name stands over its column.
fn by_position(line: Line, body: &Body) -> Split {
    let (mut corner, first) = (owned(&line.cells().collect::<Vec<_>>()), body.first.line);
    let end = body.first.lead + body.first.run.len();
    let fits = corner.len() == first.cells().count() || corner.get(end..).is_some_and(|rest| rest.concat().is_empty());
    corner.truncate(end);
    let names = corner.split_off(end.checked_sub(body.columns.len())?.min(corner.len()));
    corner.retain(|cell| !cell.is_empty());
    let is_laid_out_alike = line.separator == first.separator && line.separator != Separator::Spaces;
    (is_laid_out_alike && fits && names.len() == body.columns.len()).then_some((corner, names))
}

fn by_gaps(line: Line, body: &Body) -> Split {
    from_the_right(owned(&line.phrases()), body)
}

/// Each word is a name, except where several together spell the name of a row.
fn by_labels(line: Line, body: &Body) -> Split {
    if !matches!(line.separator, Separator::Spaces | Separator::Byte(b'|'))
        && line.separator == body.first.line.separator
    {
        return None;
    }
    let words: Vec<&str> = Line { separator: Separator::Spaces, ..line }.cells().collect();
    let known = Index::of(body.labels).unwrap_or_default();
    let longest = body.labels.iter().map(|label| label.split(' ').count()).max().unwrap_or(1).min(MAX_WORDS);
    let (mut names, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let length =
            (2..=longest.min(rest.len())).rev().find(|&length| known.find(&rest[..length].join(" ")).is_some());
        let name;
        (name, rest) = rest.split_at(length.unwrap_or(1));
        names.push(name.join(" "));
    }
    from_the_right(names, body)
}

/// A last statistic may stand over text, such as `(2/52)`, and then names no column of numbers.
fn without_last_statistic(line: Line, body: &Body) -> Split {
    let (text, _) = line.text.rsplit_once(' ').filter(|(_, last)| is_statistic(last))?;
    by_labels(Line { text, ..line }, body).filter(|(_, names)| matched(names, body.labels) > 0)
}

/// Gives the last names to the columns of numbers. What is left over is the corner.
fn from_the_right(mut names: Vec<String>, body: &Body) -> Split {
    let mut named = vec![String::new(); body.columns.len()];
    for (name, &holds_counts) in named.iter_mut().zip(body.columns).rev() {
        *name = if holds_counts { names.pop()? } else { names.pop_if(|name| is_statistic(name)).unwrap_or_default() };
    }
    Some((names, named))
}
