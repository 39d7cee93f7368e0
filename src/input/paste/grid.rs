//! A rectangle of counts with whatever names it has. Every shape of paste becomes one.

use super::{
    blocks::MAX_SIDE,
    cell::{BLANK, CellReader},
    headings::{Headings, Side},
    line::Line,
    reading::{Limit, Note, Refusal},
};
use crate::input::labels::{matches, positions};
use std::mem::swap;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Block,
    Brackets,
    /// Each count came with the names of its row and column.
    Pairs,
}

#[derive(Default)]
pub struct Grid {
    pub shape: Shape,
    /// The line of each row.
    pub lines: Vec<usize>,
    pub width: usize,
    /// Row by row.
    pub counts: Vec<u64>,
    /// One name for each row, or none at all.
    pub rows: Vec<String>,
    /// One name for each column, or none at all.
    pub columns: Vec<String>,
    /// An axis whose names only count up, as a data frame's do by default.
    pub numbered: Option<Side>,
    pub headings: Headings,
    /// Whether the names of the columns were told apart by more than their place among words.
    pub has_sure_names: bool,
    pub has_grand_total: bool,
    /// The line of the first empty cell that was taken for 0 without proof.
    pub first_blank: Option<usize>,
    /// The line and the text of a cell whose mark may be a slip, unless a printed rate bears out the counts.
    pub marked: Option<(usize, String)>,
    pub notes: Vec<Note>,
}

impl Grid {
    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self) -> usize {
        self.lines.first().copied().unwrap_or(1)
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Two tests side by side count the same people twice, and must not be added up as groups can be.
    pub fn not_square(&self) -> Refusal {
        let counts_twice = |row: &[u64]| matches!(row, [a, b, c, d, ..] if a + b == c + d && a + b > 0);
        if self.height() == 2 && self.width >= 4 && self.counts.chunks(self.width).all(counts_twice) {
            return Refusal::Overlap { line: self.line() };
        }
        Refusal::NotSquare { line: self.line(), rows: self.height(), columns: self.width }
    }

    /// Adds a line that holds nothing but counts.
    pub fn push_row(&mut self, line: Line, reader: &CellReader) -> Result<(), Refusal> {
        let start = self.counts.len();
        let (text, worst) = line.cells().take_numbers(reader, &mut self.counts);
        let found = self.counts.len() - start;
        if self.lines.is_empty() {
            self.width = found;
        }
        self.lines.push(line.number);
        if text.is_some() || worst >= BLANK {
            Err(line.refusal(worst, reader))
        } else if found.max(self.height()) > MAX_SIDE {
            Err(Refusal::TooLarge(Limit::Classes))
        } else if found != self.width {
            Err(Refusal::Ragged { line: line.number, found, expected: self.width })
        } else {
            Ok(())
        }
    }

    /// Does some work on the grid, with its rows and columns exchanged meanwhile if `turns`.
    pub fn turned_if<T>(&mut self, turns: bool, work: impl FnOnce(&mut Grid) -> T) -> T {
        if !turns {
            return work(self);
        }
        self.transpose();
        let result = work(self);
        self.transpose();
        result
    }

    fn transpose(&mut self) {
        let (height, mut counts) = (self.height(), Vec::with_capacity(self.counts.len()));
        for column in 0..self.width {
            counts.extend(self.counts.iter().skip(column).step_by(self.width));
        }
        (self.lines, self.width, self.counts) = (vec![self.line(); self.width], height, counts);
        swap(&mut self.rows, &mut self.columns);
    }

    pub fn remove_row(&mut self, row: usize) {
        self.lines.remove(row);
        self.rows.drain(row.min(self.rows.len())..(row + 1).min(self.rows.len()));
        self.counts.drain(row * self.width..(row + 1) * self.width);
    }

    pub fn keep_columns(&mut self, kept: &[usize]) {
        if kept.len() == self.width {
            return;
        }
        for row in 0..self.height() {
            for (to, from) in kept.iter().enumerate() {
                self.counts[row * kept.len() + to] = self.counts[row * self.width + from];
            }
        }
        self.columns = kept.iter().filter_map(|&column| self.columns.get(column).cloned()).collect();
        self.width = kept.len();
        self.counts.truncate(self.height() * self.width);
    }

    /// Whether `next` holds further columns of the same rows, printed below because the page was too narrow.
    /// `width` counts the columns so far.
    pub fn is_continued_by(&self, width: usize, next: &Grid) -> bool {
        let is_alike = [self.shape, next.shape] == [Shape::Block; 2] && self.height() == next.height();
        let has_room = match (self.columns.is_empty(), next.columns.is_empty()) {
            (true, true) => width + next.width <= self.height(),
            // A square may still lack its totals, but a second square is a second matrix.
            (false, false) => {
                (width < self.height() || next.width < self.height())
                    && matches(&positions(&next.columns, &self.columns)) == 0
            }
            _ => false,
        };
        is_alike && self.rows == next.rows && has_room
    }

    /// The parts side by side.
    pub fn joined(mut parts: Vec<Grid>) -> Grid {
        if parts.len() < 2 {
            return parts.pop().unwrap_or_default();
        }
        let mut counts = Vec::with_capacity(parts.iter().map(|part| part.counts.len()).sum());
        for row in 0..parts[0].height() {
            for part in &parts {
                counts.extend_from_slice(&part.counts[row * part.width..][..part.width]);
            }
        }
        let blocks = parts.len();
        let mut whole = Grid { counts, ..parts.remove(0) };
        for part in parts {
            whole.width += part.width;
            whole.columns.extend(part.columns);
            part.notes.into_iter().for_each(|note| whole.note(note));
        }
        whole.note(Note::Joined { blocks });
        whole
    }
}
