//! Stage 4b: which cells of a block are labels and which are counts.
//!
//! Labels may be numbers or end in numbers, so the numbers alone do not show where the counts begin. A few frames are
//! tried, and the one whose header agrees best with its rows wins.

use super::{
    blocks::{Block, Row},
    cell::{BLANK, PERCENT},
    header::{self, Body, Content, Header},
    labels::{Index, are_row_numbers, owned},
    line::{Line, Separator, phrases},
    reading::Refusal,
};
use crate::input::vocabulary::{Strength, axis_of, is_total, without_axis};

/// What the user or the caller has settled about numbers at the edges of a block.
#[derive(Clone, Copy, Default)]
pub struct Edges {
    pub first_row_is_labels: Option<bool>,
    pub first_column_is_labels: Option<bool>,
}

pub struct Frame<'a> {
    /// 1 if the block's first row is not counts.
    pub skipped: usize,
    /// What each column holds. The columns are the last cells of each row's run.
    pub columns: Vec<Content>,
    /// The names of the rows, or none at all.
    pub labels: Vec<String>,
    /// Text to the left of the names of the rows.
    pub margin: Vec<String>,
    pub above: Vec<Line<'a>>,
    pub header: Option<Header>,
}

impl Frame<'_> {
    fn matched(&self) -> usize {
        self.header.as_ref().map_or(0, |header| header.matched)
    }

    /// Whether the header has enough of the rows' names to settle that numbers are labels.
    fn is_confirmed(&self) -> bool {
        let classes = self.labels.len().min(self.columns.len());
        2 * self.matched() > classes || (self.matched() > 1 && 2 * self.matched() == classes)
    }
}

/// A row number and a numeric class may both come before the counts.
const MAX_NUMERIC_LABELS: usize = 2;

pub fn fit<'a>(block: &Block<'a>, edges: Edges) -> Result<Frame<'a>, Refusal> {
    let mut best: Option<(usize, Frame)> = None;
    let skips: &[usize] = match edges.first_row_is_labels {
        Some(true) => &[1],
        None if may_start_with_header(block) => &[0, 1],
        _ => &[0],
    };
    for &skipped in skips {
        let rows = &block.rows[skipped..];
        let shortest = rows.iter().map(|row| row.run.len()).min().unwrap_or(0);
        for moved in 0..shortest.min(MAX_NUMERIC_LABELS + 1) {
            if edges.first_column_is_labels.is_some_and(|is_labels| moved != usize::from(is_labels)) {
                continue;
            }
            let frame = frame(block, skipped, shortest - moved);
            let Some(merit) = merit(block, &frame, moved, edges) else { continue };
            if frame.matched() == frame.columns.len() && frame.matched() == rows.len() {
                return Ok(frame);
            }
            if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                best = Some((merit, frame));
            }
        }
    }
    best.map(|(_, frame)| frame)
        .ok_or_else(|| ragged(&block.rows[skips[skips.len() - 1].min(block.after_first.iter().len())..]))
}

/// A header of numbers differs in shape from the row under it, or counts up, or is followed by a name.
fn may_start_with_header(block: &Block) -> bool {
    let [first, second, ..] = &block.rows[..] else { return false };
    let values = &block.values[first.run.clone()];
    block.after_first.is_some()
        || first.run.len() != second.run.len()
        || (first.lead == 0) != (second.lead == 0)
        || values[0] == BLANK
        || counts_up(values)
}

fn counts_up(values: &[u64]) -> bool {
    values.first().is_some_and(|&first| first <= 1 && values.iter().zip(first..).all(|(&value, next)| value == next))
}

/// How good a frame is, or `None` if it would turn counts into labels or drop them without evidence.
fn merit(block: &Block, frame: &Frame, moved: usize, edges: Edges) -> Option<usize> {
    let (rows, width) = (&block.rows[frame.skipped..], frame.columns.len());
    let is_header = |header: &Header| frame.above[header.at].number == block.rows[0].line.number;
    let first_is_header = frame.header.as_ref().is_some_and(is_header);
    let is_confirmed = frame.is_confirmed();

    // Rows longer than the shortest give their first numbers to their labels.
    let is_explained = |(row, label): (&Row, Option<&String>)| {
        let surplus = &block.values[row.run.start..row.run.end - width - moved];
        let is_in_header =
            || frame.header.as_ref().zip(label).is_some_and(|(header, label)| header.names.contains(label));
        let has_total_row = || frame.labels.last().is_some_and(|last| is_total(last));
        surplus.iter().all(|&value| value == BLANK)
            || (row.lead == 0 && frame.header.is_some() && (is_confirmed || (surplus.len() == 1 && has_total_row())))
            || is_in_header()
    };
    if !rows.iter().enumerate().map(|(at, row)| (row, frame.labels.get(at))).all(is_explained) {
        return None;
    }

    let is_numbered = frame.header.is_some() && are_row_numbers(&frame.labels) && width <= rows.len();
    let share_a_word = rows.iter().all(|row| row.lead > 0)
        && row_labels(rows, width + moved).0.windows(2).any(|pair| pair[0] == pair[1]);
    let may_move = moved == 0
        || is_confirmed
        || edges.first_column_is_labels == Some(true)
        || (moved == 1
            && (share_a_word || (is_numbered && width == rows.len() && (frame.skipped == 0 || frame.matched() > 0))));

    let first = &block.rows[0];
    let is_title = (first.lead > 0 || !first.trail.is_empty()) && frame.labels.is_empty() && rows.len() == width;
    let numbers_the_columns =
        counts_up(&block.values[first.run.clone()]) && first.run.len() == width && rows.len() == width;
    let may_skip = frame.skipped == 0
        || edges.first_row_is_labels == Some(true)
        || (first_is_header && (is_confirmed || numbers_the_columns))
        || (!first_is_header && (is_title || is_confirmed && block.after_first.is_some()));

    let is_distinct = Index::of(&frame.labels).is_ok();
    let is_square = usize::from(rows.len() == width);
    (may_move && may_skip && (frame.skipped == 1 || block.after_first.is_none()))
        .then(|| 4 * frame.matched() + 2 * usize::from(is_distinct) + is_square)
}

fn frame<'a>(block: &Block<'a>, skipped: usize, width: usize) -> Frame<'a> {
    let rows = &block.rows[skipped..];
    let mut above = block.above.clone();
    if skipped == 1 {
        above.push(block.rows[0].line);
        above.extend(block.after_first);
    }
    let has_marks = rows.iter().all(|row| row.worst > 0);
    let content = |column: usize| {
        let all =
            |mark: u64| rows.iter().all(|row| [BLANK, mark].contains(&block.values[row.run.end - width + column]));
        match has_marks {
            true if all(BLANK) => Content::Nothing,
            true if all(PERCENT) => Content::Percentages,
            _ => Content::Numbers,
        }
    };
    let columns: Vec<Content> = (0..width).map(content).collect();
    let (labels, margin) = row_labels(rows, width);
    let header = header::find(&above, &Body { first: &rows[0], columns: &columns, labels: &labels });
    Frame { skipped, columns, labels, margin, above, header }
}

/// The names of the rows when their last `width` numbers are counts, and the text further left.
fn row_labels(rows: &[Row], width: usize) -> (Vec<String>, Vec<String>) {
    let mut leads: Vec<Vec<&str>> = rows.iter().map(|row| lead(row, width)).collect();
    if leads.iter().all(Vec::is_empty) && rows.iter().all(|row| !row.trail.is_empty()) {
        leads = rows.iter().map(|row| vec![row.trail]).collect();
    }
    // A data frame numbers its rows, and SPSS writes "Count" after each name.
    let firsts: Vec<&str> =
        leads.iter().map(|lead| lead.first().and_then(|first| first.split(' ').next()).unwrap_or_default()).collect();
    if are_row_numbers(&owned(&firsts))
        && rows.iter().all(|row| row.line.separator == Separator::Spaces)
        && leads.iter().all(|lead| lead.len() == 1 && lead[0].contains(' '))
    {
        for lead in &mut leads {
            lead[0] = lead[0].split_once(' ').map_or("", |(_, name)| name);
        }
    }
    if leads.iter().all(|lead| lead.len() > 1 && lead.last() == leads[0].last()) {
        leads.iter_mut().for_each(|lead| _ = lead.pop());
    }
    let mut labels: Vec<String> = leads.iter_mut().map(|lead| lead.pop().unwrap_or_default().to_owned()).collect();
    let mut margin = owned(&leads.concat());
    margin.retain(|text| text.parse::<u64>().is_err());

    // The name of the axis may stand one space before the first class, with the other classes set in under it.
    if let [first, second, ..] = &mut labels[..]
        && rows[1].line.text.starts_with("   ")
        && !rows[0].line.is_indented()
        && axis_of(second).is_none()
        && axis_of(first).is_some_and(|(_, strength)| strength == Strength::Firm)
        && let Some(class) = without_axis(first).map(str::to_owned)
    {
        margin.push(std::mem::replace(first, class));
    }
    if labels.iter().all(String::is_empty) {
        labels.clear();
    }
    (labels, margin)
}

/// The pieces of text before a row's last `width` numbers.
fn lead<'a>(row: &Row<'a>, width: usize) -> Vec<&'a str> {
    let mut cells = row.line.cells();
    let lead: Vec<&str> =
        cells.by_ref().take(row.lead + row.run.len() - width).filter(|cell| !cell.is_empty()).collect();
    match row.line.separator {
        Separator::Byte(_) => lead,
        _ => phrases(&row.line.text[..row.line.text.len() - cells.rest().len()]),
    }
}

/// Blames the first row whose length is not the usual one.
fn ragged(rows: &[Row]) -> Refusal {
    let length = |at: usize| rows.get(at).map_or(0, |row| row.run.len());
    let expected = if length(1) == length(2) && length(1) > 0 { length(1) } else { length(0) };
    let odd = rows.iter().find(|row| row.run.len() != expected);
    odd.map_or(Refusal::NoMatrix, |row| Refusal::Ragged { line: row.line.number, found: row.run.len(), expected })
}
