//! A rectangle of counts with whatever names it has. Every shape of paste becomes one.

use super::{
    axes::Clues,
    blocks::Block,
    cell::{BLANK, CellReader, ELIDED},
    frame::{self, Edges, Frame},
    header::Content,
    labels::{are_row_numbers, matches, positions},
    line::{Separator, not_a_count},
    reading::{Flaw, Note, Refusal},
};
use crate::input::vocabulary::{Meaning, heading_terms, is_statistic};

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
    pub clues: Clues,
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

    pub fn not_square(&self) -> Refusal {
        Refusal::NotSquare { line: self.line(), rows: self.height(), columns: self.width }
    }

    pub fn keep_rows(&mut self, height: usize) {
        self.lines.truncate(height);
        self.rows.truncate(height);
        self.counts.truncate(height * self.width);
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

    /// The grid of a block, or `None` if it is a table of something else.
    pub fn from_block(mut block: Block, edges: Edges, reader: &CellReader) -> Result<Option<Grid>, Refusal> {
        if is_report(&block) {
            return Ok(None);
        }
        check_complete(&block)?;
        trim_blank_ends(&mut block);
        let frame = frame::fit(&block, edges)?;
        let (rows, width) = (&block.rows[frame.skipped..], frame.columns.len());
        if let Some(row) = rows.iter().find(|row| row.trail.starts_with(|first: char| first.is_ascii_digit())) {
            return Err(not_a_count(row.line.number, row.trail, Flaw::NotANumber));
        }

        let mut counts = block.values;
        for (at, row) in rows.iter().enumerate() {
            counts.copy_within(row.run.end - width..row.run.end, at * width);
        }
        counts.truncate(rows.len() * width);
        let mut grid = Grid {
            lines: rows.iter().map(|row| row.line.number).collect(),
            width,
            counts,
            rows: frame.labels.clone(),
            columns: frame.header.as_ref().map_or(Vec::new(), |header| header.names.clone()),
            clues: Clues::around(&frame, block.below),
            ..Grid::default()
        };
        if block.dropped_statistics {
            grid.note(Note::StatisticsDropped);
        }
        grid.drop_statistics(&frame.columns);

        if rows.iter().any(|row| row.worst > 0) {
            let worst = grid.counts.iter().copied().max().unwrap_or(0);
            if worst > BLANK {
                let at = grid.counts.iter().position(|&value| value == worst).unwrap_or(0);
                return Err(rows[at / grid.width].line.refusal(worst, reader));
            }
            if worst == BLANK {
                grid.counts.iter_mut().for_each(|value| *value %= BLANK);
                grid.note(Note::BlanksAreZeros);
            }
        }
        // A row that could not be read must not pass for a class without cases.
        let neighbours = frame.above.iter().skip(frame.header.as_ref().map_or(usize::MAX, |header| header.at + 1));
        for line in neighbours.chain(&block.below) {
            let name = line.phrases().first().map_or(String::new(), |&name| name.to_owned());
            let names = |name: &str| {
                grid.columns.iter().any(|column| column == name) && !grid.rows.iter().any(|row| row == name)
            };
            if !grid.rows.is_empty() && (names(&name) || line.cells().next().is_some_and(names)) {
                let cells = || line.cells().skip(1);
                return Err(match cells().find(|cell| reader.read(cell).is_none()) {
                    Some(cell) => not_a_count(line.number, cell, Flaw::NotANumber),
                    None => Refusal::Ragged { line: line.number, found: cells().count(), expected: width },
                });
            }
        }
        grid.review_numeric_labels(&frame);
        Ok(Some(grid))
    }

    /// Removes spacer columns, percentages, and the rows and columns of statistics that follow the classes.
    fn drop_statistics(&mut self, contents: &[Content]) {
        let is_unnamed = |column: usize| self.columns.get(column).map_or(self.width > self.height(), String::is_empty);
        let mut kept: Vec<usize> = (0..self.width).collect();
        kept.retain(|&column| match contents[column] {
            Content::Numbers => true,
            Content::Percentages => false,
            Content::Nothing => !is_unnamed(column),
        });
        let (height, width) =
            (self.height(), kept.len() + contents.iter().filter(|&&c| c == Content::Percentages).count());
        // A class may be called "error" or "support", but then it is on both axes.
        let is_extra = |name: Option<&String>, others: &[String]| {
            name.is_some_and(|name| is_statistic(name) && !others.is_empty() && !others.contains(name))
        };
        while kept.pop_if(|column| is_extra(self.columns.get(*column), &self.rows)).is_some() {}
        if kept.is_empty() {
            return;
        }
        while self.height() > 1 && is_extra(self.rows.last(), &self.columns) {
            self.keep_rows(self.height() - 1);
        }
        self.keep_columns(&kept);
        if (self.height(), self.width) != (height, width) {
            self.note(Note::StatisticsDropped);
        }
    }

    /// Notes labels that only their place sets apart from counts, and forgets those that only number the rows.
    fn review_numeric_labels(&mut self, frame: &Frame) {
        let Some(header) = &frame.header else { return };
        let has_no_words = header.corner.is_empty() && header.at + 1 == frame.above.len();
        if has_no_words && frame.skipped == 1 && self.columns.iter().all(|name| name.parse::<u64>().is_ok()) {
            // Where the first row is shorter than the others, it cannot be counts.
            if self.rows.is_empty()
                || frame.above[header.at].separator != Separator::Spaces
                    && frame.above[header.at].is_indented()
                    && !are_row_numbers(&self.rows)
            {
                self.note(Note::NumericLabels);
            }
        }
        let is_unmatched = matches(&positions(&super::labels::without_axes(&self.columns), &self.rows)) == 0;
        if has_no_words && self.height() == self.width && are_row_numbers(&self.rows) && is_unmatched {
            self.rows.clear();
        }
    }

    /// Whether `next` holds further columns of the same rows, printed below because the page was too narrow.
    /// `width` counts the columns so far.
    pub fn is_continued_by(&self, width: usize, next: &Grid) -> bool {
        let is_alike = self.shape == Shape::Block
            && next.shape == Shape::Block
            && self.height() == next.height()
            && self.rows == next.rows;
        is_alike
            && if self.columns.is_empty() || next.columns.is_empty() {
                self.columns.len() == next.columns.len() && width + next.width <= self.height()
            } else {
                width + next.width <= self.height() + 1 + usize::from(!self.rows.is_empty()) * self.height()
                    && matches(&positions(&next.columns, &self.columns)) == 0
                    && width < self.height() + usize::from(!self.rows.is_empty())
            }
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

/// Whether the block lists statistics, as a classification report does, or TP, FP, FN and TN for each of its rows.
fn is_report(block: &Block) -> bool {
    let is_figure = |meaning: &Meaning| matches!(meaning, Meaning::Statistic | Meaning::Cell(_));
    let figures = |text: &str| heading_terms(text).iter().filter(|term| term.meanings.iter().any(is_figure)).count();
    let first = &block.rows[0];
    let is_named_above = |name: &str| block.above.iter().any(|line| line.text.contains(name));
    let label = first.lead_cells().last().unwrap_or_default();
    let heads_figures = block.above.last().is_some_and(|line| {
        let cells = line.cells().filter(|cell| !cell.is_empty()).count();
        2 * figures(line.text) > cells.max(3)
            && !line.text.contains([':', '='])
            && cells >= first.run.len().saturating_sub(1)
    });
    (heads_figures && (label.is_empty() || !is_named_above(label) || first.worst > BLANK))
        || (first.worst > BLANK && first.lead_cells().any(is_statistic))
        || block
            .rows
            .iter()
            .all(|row| row.lead == 1 && row.lead_cells().all(|cell| matches!(cell, "TP" | "FP" | "FN" | "TN")))
}

/// Refuses a block that its tool cut short, with dots or with a remark under it.
fn check_complete(block: &Block) -> Result<(), Refusal> {
    let dotted = block.rows.iter().find(|row| row.worst == ELIDED).map(|row| row.line);
    match dotted.or(block.below.filter(|line| says_elided(line.text))) {
        Some(line) => Err(Refusal::Elided { line: line.number }),
        None => Ok(()),
    }
}

pub fn says_elided(text: &str) -> bool {
    ["more row", "more variable", "more column", "omitted", "only showing", " shown)"]
        .iter()
        .any(|remark| text.contains(remark))
}

/// Spreadsheets pad rows with empty cells. Those to the right of every count are not zeros, unless a square needs them.
fn trim_blank_ends(block: &mut Block) {
    if block.rows.iter().all(|row| row.worst == 0) {
        return;
    }
    let filled_end = |row: &super::blocks::Row| {
        row.lead + block.values[row.run.clone()].iter().rposition(|&value| value != BLANK).map_or(0, |at| at + 1)
    };
    let end = block.rows.iter().map(filled_end).max().unwrap_or(0).max(block.rows.len());
    for row in block.rows.iter_mut().filter(|row| row.line.separator != Separator::Spaces) {
        row.run.end = row.run.end.min(row.run.start + end.saturating_sub(row.lead).max(1));
    }
}
