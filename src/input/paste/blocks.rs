//! Blocks of lines that hold numbers, with the text around them.

use super::{
    cell::{BLANK, CellReader, NO_MARK},
    line::{Line, Separator, lines},
    reading::{Limit, Refusal},
};
use crate::{
    input::labels::{Meaning, heading_terms},
    stats::matrix::MAX_CLASSES,
};
use std::{mem::take, ops::Range};

/// The most rows or columns in a block: the classes, and a few for labels, totals and statistics.
pub const MAX_SIDE: usize = MAX_CLASSES + 16;

/// A header, the name of its axis and a caption fit in this many lines.
const LINES_ABOVE: usize = 5;

/// A line and its longest run of numbers.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// How many cells come before the run.
    pub lead: usize,
    /// Where the run is in [`Block::values`].
    pub run: Range<usize>,
    /// The first cell after the run.
    pub trail: &'a str,
    /// The highest mark in the run.
    pub worst: u64,
}

#[derive(Default)]
pub struct Block<'a> {
    /// The nearest lines above that are not empty.
    pub above: Vec<Line<'a>>,
    pub rows: Vec<Row<'a>>,
    pub values: Vec<u64>,
    /// A line with one name, after the first row. It names the rows if the first is a header of numbers.
    pub after_first: Option<Line<'a>>,
    /// The next line that is not empty.
    pub below: Option<Line<'a>>,
    /// Whether it went on past the limit, as a log of a program's progress may.
    pub is_too_long: bool,
}

impl<'a> Row<'a> {
    /// Appends the line's longest run of numbers to `values`, if it has one.
    fn scan(line: Line<'a>, reader: &CellReader, values: &mut Vec<u64>) -> Option<Row<'a>> {
        let (start, mut cells) = (values.len(), line.cells());
        let (mut best, mut best_filled, mut lead) = (None, 1, 0);
        loop {
            let from = values.len();
            let (trail, worst) = cells.take_numbers(reader, values);
            let run = &values[from..];
            let filled = if worst == NO_MARK { run.len() } else { run.iter().filter(|&&value| value != BLANK).count() };
            let next_lead = lead + run.len() + 1;
            if filled >= best_filled {
                values.drain(start..from);
                let trail = trail.unwrap_or_default();
                (best, best_filled) = (Some(Row { line, lead, run: start..values.len(), trail, worst }), filled);
            } else {
                values.truncate(from);
            }
            if trail.is_none() {
                return best;
            }
            lead = next_lead;
        }
    }

    /// A row whose cells are all empty: that of a class that `header` names, or of a result such as "Negative".
    fn empty(line: Line<'a>, header: &Line, values: &mut Vec<u64>) -> Option<Row<'a>> {
        let mut cells = line.cells();
        let name = cells.next().filter(|name| !name.is_empty() && line.separator != Separator::Spaces)?;
        values.extend(cells.map(|_| BLANK));
        let is_result = || matches!(&heading_terms(name)[..], [last] | [_, last] if last.is(Meaning::Result) && last.role().is_none());
        let is_class = values.len() > 1
            && line.phrases().len() == 1
            && (header.cells().take(MAX_SIDE).skip(1).any(|cell| cell == name) || is_result());
        is_class.then_some(Row { line, lead: 1, run: 0..values.len(), trail: "", worst: BLANK })
    }

    fn is_wide(&self) -> bool {
        self.run.len() > 1
    }

    /// The cells before the run.
    pub fn lead_cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.line.cells().take(self.lead)
    }
}

/// Calls `found` with each block of two or more rows. Lines in `taken` belong to another stage.
pub fn find<'a>(
    text: &'a str,
    taken: &[Range<usize>],
    reader: &CellReader,
    found: &mut dyn FnMut(Block<'a>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut block = Block::default();
    let (mut after_gap, mut double_spaced) = (false, false);
    let mut values = Vec::new();
    for line in lines(text, taken) {
        if line.is_blank() {
            after_gap = true;
            continue;
        }
        values.clear();
        let row = Row::scan(line, reader, &mut values).or_else(|| Row::empty(line, block.above.last()?, &mut values));
        let after_gap = take(&mut after_gap);
        if block.rows.len() == 1 + usize::from(block.after_first.is_some()) {
            double_spaced = after_gap;
        }
        let is_next = !after_gap || double_spaced || block.rows.len() == 1;
        match (block.rows.last(), &row) {
            (Some(last), Some(row)) if is_next && continues(last, row) => {}
            (Some(last), _)
                if block.rows.len() == 1 && last.is_wide() && block.after_first.is_none() && is_one_name(line) =>
            {
                block.after_first = Some(line);
                continue;
            }
            (Some(_), _) => block.close(Some(line), found)?,
            (None, _) => {}
        }
        match row {
            Some(row) => block.push(row, &values)?,
            None => block.push_above(line),
        }
    }
    block.close(None, found)
}

/// A labelled single number after a table, such as its accuracy, is not one of its rows.
fn continues(last: &Row, row: &Row) -> bool {
    match (last.is_wide(), row.is_wide()) {
        (true, false) if row.trail.is_empty() => row.lead == 0,
        // A mistyped count ends the run early.
        (true, false) => row.lead == last.lead && row.trail.starts_with(|first: char| first.is_ascii_digit()),
        (was_wide, is_wide) => was_wide == is_wide,
    }
}

fn is_one_name(line: Line) -> bool {
    line.phrases().len() == 1
        && !line.text.trim_end().ends_with(|last: char| last.is_ascii_digit() && line.text.contains(' '))
}

impl<'a> Block<'a> {
    fn push(&mut self, row: Row<'a>, values: &[u64]) -> Result<(), Refusal> {
        if values.len() > MAX_SIDE {
            return Err(Refusal::TooLarge(Limit::Classes));
        } else if self.rows.len() == MAX_SIDE {
            self.is_too_long = true;
            return Ok(());
        }
        if self.rows.len() == values.len() / 8 {
            // By now the block is likely a square, and making room once saves copying megabytes as it grows.
            self.values.reserve(values.len() * (values.len() + 1 - self.rows.len()));
        }
        let start = self.values.len();
        self.values.extend_from_slice(values);
        self.rows.push(Row { run: start..self.values.len(), ..row });
        Ok(())
    }

    fn push_above(&mut self, line: Line<'a>) {
        if self.above.len() == LINES_ABOVE {
            self.above.remove(0);
        }
        self.above.push(line);
    }

    /// Hands the block on and starts another. A lone row is only text above the next.
    fn close(
        &mut self,
        below: Option<Line<'a>>,
        found: &mut dyn FnMut(Block<'a>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.rows.len() > 1 {
            // A header with one number in it may have joined the figures above it.
            let header = self.rows.last().filter(|row| !row.is_wide()).map(|row| row.line);
            found(Block { below, ..take(self) })?;
            self.above.extend(header);
            return Ok(());
        }
        for line in self.rows.pop().map(|row| row.line).into_iter().chain(self.after_first.take()) {
            self.push_above(line);
        }
        self.values.clear();
        Ok(())
    }
}
