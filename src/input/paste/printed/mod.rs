//! Tables from papers, package inserts and statistics packages.
//!
//! Copying breaks their rows and columns, and percentages, rules and footnotes stand among their counts. So the counts
//! are found in reading order by their arithmetic, and the labels afterwards.

mod names;
pub mod rates;
mod rows;
mod sums;
pub mod tokens;

use super::{grid::Grid, line::excerpt, reading::Note};
use crate::input::labels::{Meaning, is_total, matches, mentions, positions, tidy};
use std::ops::RangeInclusive;
use tokens::{Token, runs, span};

/// A table that was typeset for people has no more classes than this.
const MOST_CLASSES: usize = 20;

/// Where a table's numbers are among the tokens.
struct Placed {
    /// The whole numbers of each class's row, and then of the totals if there are any.
    rows: Vec<Vec<usize>>,
    /// Which of a row's numbers are counts.
    columns: Vec<usize>,
}

impl Placed {
    fn tokens(&self) -> RangeInclusive<usize> {
        self.rows[0][0]..=self.rows.iter().flatten().last().copied().unwrap_or_default()
    }
}

/// A table, and the lines from its header to its totals.
pub struct Printed {
    pub grid: Grid,
    pub lines: RangeInclusive<usize>,
}

/// The table with its names. `previous` is the one before it, whose header it may share.
fn named(text: &str, tokens: &[Token], table: &Placed, previous: Option<&(Placed, Printed)>) -> Printed {
    let (classes, floor) = (table.columns.len(), previous.map_or(0, |(placed, _)| placed.tokens().end() + 1));
    let cells =
        || table.rows[..classes].iter().flat_map(|row| table.columns.iter().map(|&column| &tokens[row[column]]));
    let label = |tokens: &[Token]| tidy(&text[span(tokens)]);
    let mut grid = Grid {
        lines: cells().step_by(classes).map(|cell| cell.line).collect(),
        width: classes,
        counts: cells().filter_map(Token::count).collect(),
        ..Grid::default()
    };
    let (labels, last) = (names::row_labels(tokens, table, floor), &tokens[*table.tokens().end()]);
    if let Some(totals) = table.rows.get(classes) {
        grid.has_grand_total = totals.len() > classes;
        grid.note(if is_total(&label(labels[classes])) { Note::TotalsRemoved } else { Note::SumsRemoved });
    } else {
        grid.marked = cells().filter(|cell| cell.is_marked).find_map(|marked| {
            let cell = text[marked.term.at.start..].split(['\t', '\n', ' ', ',']).next()?;
            (!has_footnote(cell, last.after)).then(|| (marked.line, excerpt(cell)))
        });
    }
    let (rows, mut first_line) = (&labels[..classes], grid.line());
    if rows.iter().all(|row| !row.is_empty()) {
        grid.rows = rows.iter().map(|row| label(row)).collect();
        let before = &tokens[floor..tokens.partition_point(|token| token.term.at.start < span(rows[0]).start)];
        let (found, spans) = (names::column_labels(before, rows), Vec::from_iter(rows.iter().map(|row| span(row))));
        grid.has_sure_names = found.is_some();
        let stacked_under =
            previous.map(|(_, above)| &above.grid).filter(|above| above.rows == grid.rows && found.is_none());
        if let Some(above) = stacked_under {
            (grid.columns, grid.has_sure_names) = (above.columns.clone(), above.has_sure_names);
            let own = names::headings(text, 0..span(&tokens[..floor]).end, "", &spans, last.term.at.end);
            grid.headings = own.under(&above.headings);
        } else if let Some(columns) = found.or_else(|| names::last_cells(text, before, classes)) {
            grid.columns = columns.iter().map(|column| label(column)).collect();
            grid.headings = names::headings(text, span(&columns.concat()), &grid.columns[0], &spans, last.term.at.end);
            first_line = columns[0][0].line;
        } else if !before.is_empty() {
            // The columns have names that were not found, so their order must not be taken for that of the rows.
            grid.columns = (1..=classes).map(|column| format!("#{column}")).collect();
        }
    }
    Printed { grid, lines: first_line..=last.line }
}

/// Whether a line under the table starts with the cell's mark. A letter there could be a word.
fn has_footnote(cell: &str, below: &str) -> bool {
    let mark = cell.trim_start_matches(|digit: char| digit.is_ascii_digit());
    mark.starts_with(|first: char| !first.is_ascii_alphabetic())
        && below.lines().skip(1).any(|line| line.trim_start().starts_with(mark))
}

/// Where both axes list the same names and the last holds no word for a total, it is a class whatever its sums.
fn ends_in_class(text: &str, tokens: &[Token], table: &Placed) -> bool {
    let labels = names::row_labels(tokens, table, 0);
    let before = &tokens[..tokens.partition_point(|token| token.term.at.start < span(labels[0]).start)];
    let last = &text[span(labels[labels.len() - 1])];
    let ends_header = |columns: Vec<Vec<Token>>| columns.last().is_some_and(|column| text[span(column)] == *last);
    !mentions(last, Meaning::Total) && names::column_labels(before, &labels).is_some_and(ends_header)
}

/// Without totals to prove it, a table needs labels that fit each other, and no further row that it leaves out.
fn is_credible(text: &str, tokens: &[Token], runs: &[Vec<usize>], table: &Placed, grid: &Grid, floor: usize) -> bool {
    let labels = names::row_labels(tokens, table, 0);
    let are_classes = matches(&positions(&grid.columns, &grid.rows)) == grid.width
        || (grid.width == 2 && names::are_opposites(labels[0], labels[1]));
    let (first, last) = table.tokens().into_inner();
    let is_left_out = |run: &Vec<usize>| {
        let is_above = (floor..first).contains(&run[0]) && tokens[run[run.len() - 1]].line + 1 >= tokens[first].line;
        let is_below = run[0] > last && tokens[run[0]].line <= tokens[last].line + 2;
        let label = || &text[span(names::label_before(&tokens[..run[0]]))];
        let starts_another = || grid.rows.iter().any(|row| label().ends_with(row.as_str()));
        run.len() >= grid.width && (is_below && !starts_another() || is_above && !is_total(label()))
    };
    // Copying drops empty cells, which moves each row's total into the place of a count.
    let header = &tokens[..tokens.partition_point(|token| token.term.at.start < span(labels[0]).start)];
    let header_lines = header.chunk_by(|one, next| one.line == next.line).rev().take(2);
    let heads_totals = header_lines.filter_map(<[Token]>::last).any(|last| last.term.is(Meaning::Total));
    let lacks_totals = heads_totals && table.rows[0].len() == grid.width;
    grid.has_sure_names
        && are_classes
        && !lacks_totals
        && !grid.rows.iter().any(|row| is_total(row))
        && !runs.iter().any(is_left_out)
}

pub fn find(text: &str, tokens: &[Token]) -> Vec<Printed> {
    let runs = runs(tokens);
    let mut tables: Vec<(Placed, Printed)> = Vec::new();
    for table in sums::find(tokens, &runs).into_iter().filter(|table| !ends_in_class(text, tokens, table)) {
        let printed = named(text, tokens, &table, tables.last());
        tables.push((table, printed));
    }
    if tables.is_empty() {
        let has_percentages = text.contains('%') || tokens.iter().any(|token| token.term.is_statistic());
        for table in rows::find(tokens, &runs, has_percentages) {
            let floor = tables.last().map_or(0, |(previous, _)| previous.tokens().end() + 1);
            if floor <= *table.tokens().start() {
                let printed = named(text, tokens, &table, tables.last());
                tables
                    .extend(is_credible(text, tokens, &runs, &table, &printed.grid, floor).then_some((table, printed)));
            }
        }
    }
    tables.into_iter().map(|(_, printed)| printed).collect()
}
