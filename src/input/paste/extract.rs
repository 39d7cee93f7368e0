//! The counts of a block, without the statistics beside them.

use super::{
    blanks,
    blocks::{Block, Row},
    cell::{BLANK, CellReader, ELIDED, NO_MARK, UNKNOWN},
    frame::{self, Frame},
    grid::Grid,
    headings::{Headings, Side, Surroundings},
    line::{Line, Separator, not_a_count},
    reading::{Flaw, Limit, Note, Refusal},
    totals::MAX_SEARCHED,
};
use crate::input::labels::{
    Meaning, Term, are_row_numbers, heading_terms, is_statistic, is_total, matches, mentions, positions, without_role,
};

/// The grid of a block, or `None` if it is a table of something else.
pub fn grid(mut block: Block, numeric_labels: Option<bool>, reader: &CellReader) -> Result<Option<Grid>, Refusal> {
    if is_report(&block) {
        return Ok(None);
    } else if block.is_too_long {
        return Err(Refusal::TooLarge(Limit::Classes));
    }
    let dotted = block.rows.iter().find(|row| row.worst == ELIDED).map(|row| row.line);
    if let Some(line) = dotted.or(block.below.filter(Line::says_elided)) {
        return Err(Refusal::Elided { line: line.number });
    }
    trim_blank_ends(&mut block);
    let is_mistyped = |row: &&Row| row.trail.starts_with(|first: char| first.is_ascii_digit());
    let mistyped = |rows: &[Row]| {
        rows.iter().find(is_mistyped).map(|row| not_a_count(row.line.number, row.trail, Flaw::NotANumber))
    };
    let frame = frame::fit(&block, numeric_labels).map_err(|ragged| mistyped(&block.rows[1..]).unwrap_or(ragged))?;
    let (rows, width) = (&block.rows[frame.skipped..], frame.columns.len());
    if let Some(refusal) = mistyped(rows) {
        return Err(refusal);
    }

    if width == 2 && has_lost_a_column(&frame) {
        return Err(Refusal::Missing { line: rows[0].line.number });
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
        headings: headings(&frame, block.below),
        has_sure_names: frame.header.as_ref().is_some_and(|header| {
            header.matched >= frame.labels.len().max(2)
                || (header.matched > 1 && frame.above[header.at].separator != Separator::Spaces)
        }),
        ..Grid::default()
    };
    if drop_statistics(&mut grid, &frame.columns) {
        grid.note(Note::StatisticsDropped);
    }
    if rows.iter().any(|row| row.worst != NO_MARK) {
        resolve_marks(&mut grid, rows, reader)?;
    }
    let under_header = frame.header.as_ref().map_or(&[][..], |header| &frame.above[header.at + 1..]);
    for line in under_header.iter().chain(&block.below) {
        check_is_no_row(line, &grid, reader)?;
    }
    review_numeric_labels(&mut grid, &frame);
    Ok(Some(grid))
}

/// Whether totals are headed over two columns that both name a class. Between spaces an empty cell leaves no trace, so
/// a row's total may stand in its place.
fn has_lost_a_column(frame: &Frame) -> bool {
    let Some(header) = frame.header.as_ref().filter(|header| !header.names.iter().any(|name| is_total(name))) else {
        return false;
    };
    frame.above[..header.at].last().is_some_and(|upper| {
        let ends_in_total = upper
            .text
            .rsplit_once(' ')
            .is_some_and(|(_, last)| is_total(last) && !last.starts_with(char::is_lowercase));
        upper.separator == Separator::Spaces && ends_in_total && !mentions(upper.text, Meaning::Title)
    })
}

fn headings(frame: &Frame, below: Option<Line>) -> Headings {
    // Where the names of the rows are on the right, headings do not stand where they are looked for.
    if frame.is_mirrored {
        return Headings::default();
    }
    let (above, rest) = frame.above.split_at(frame.header.as_ref().map_or(frame.above.len(), |header| header.at));
    // Under the header, one name at the margin is that of the rows. Anything else gives units.
    let under_header = rest.iter().skip(1).rfind(|line| !line.is_indented() && line.phrases().len() == 1);
    Headings::around(&Surroundings {
        above,
        header: rest.first().copied(),
        corner: frame.header.as_ref().map_or("", |header| &header.corner),
        first_label: frame.header.as_ref().map_or("", |header| &header.names[0]),
        is_stacked: false,
        under_header: under_header.map(|line| line.phrases()[0]),
        margin: &frame.margin.iter().map(String::as_str).collect::<Vec<_>>(),
        below,
    })
}

/// Whether the block lists statistics, as a classification report does, or TP, FP, FN and TN for each class.
fn is_report(block: &Block) -> bool {
    let is_cell = |term: &Term| term.cell().is_some();
    let first = &block.rows[0];
    let heads_figures = |line: &Line| {
        let terms = heading_terms(line.text);
        let figures = terms.iter().filter(|term| is_cell(term) || term.is_statistic()).count();
        let names = line.cells().filter(|cell| !cell.is_empty()).count();
        // Classes may have such names too, but then so have the rows.
        let names_first_row = || first.lead_cells().any(|label| line.cells().any(|name| name == label));
        2 * figures > names.max(4) && !line.text.contains([':', '=']) && (!names_first_row() || first.worst > BLANK)
    };
    let names_a_cell =
        |row: &Row| row.lead_cells().any(|label| label.len() == 2 && heading_terms(label).iter().any(is_cell));
    block.above.last().is_some_and(heads_figures)
        || (first.worst > BLANK && first.lead_cells().any(is_statistic))
        || block.rows.iter().all(names_a_cell)
}

/// Spreadsheets pad rows with empty cells. Those to the right of every count are not zeros, unless a square needs them
/// or they are headed as totals.
fn trim_blank_ends(block: &mut Block) {
    let filled_end = |row: &Row| {
        row.lead + block.values[row.run.clone()].iter().rposition(|&value| value != BLANK).map_or(0, |at| at + 1)
    };
    let headed_end = block.above.last().and_then(|header| header.cells().take(MAX_SEARCHED).position(is_total));
    let end =
        block.rows.iter().map(filled_end).chain(headed_end.map(|at| at + 1)).max().unwrap_or(0).max(block.rows.len());
    for row in block.rows.iter_mut().filter(|row| row.line.separator != Separator::Spaces) {
        row.run.end = row.run.end.min(row.run.start + end.saturating_sub(row.lead).max(1));
    }
}

/// Removes spacer columns, percentages, and the statistics that follow the classes. Returns whether figures went.
fn drop_statistics(grid: &mut Grid, holds_counts: &[bool]) -> bool {
    // A class whose cells are all empty has a name, or else completes the square.
    let is_class = |column: usize| {
        let is_blank = grid.counts[column..].iter().step_by(grid.width).all(|&value| value == BLANK);
        is_blank && grid.columns.get(column).map_or(grid.width <= grid.height(), |name| !name.is_empty())
    };
    let size = (grid.height(), grid.width);
    let mut kept: Vec<usize> = (0..grid.width).filter(|&column| holds_counts[column] || is_class(column)).collect();
    // A class may be called "error" or "support", but then it is on both axes.
    let is_extra = |name: Option<&String>, others: &[String]| {
        name.is_some_and(|name| {
            is_statistic(name)
                && !others.iter().any(|other| other.split(' ').next_back() == name.split(' ').next_back())
        })
    };
    while kept.len() > 2 && kept.pop_if(|column| is_extra(grid.columns.get(*column), &grid.rows)).is_some() {}
    // Nothing but percentages is a reason to refuse.
    if kept.len() < grid.width.min(2) {
        return false;
    }
    while grid.height() > 2 && is_extra(grid.rows.last(), &grid.columns) {
        grid.remove_row(grid.height() - 1);
    }
    grid.keep_columns(&kept);
    (grid.height(), grid.width) != size
}

/// Fills in empty cells, and refuses any other cell that is not a count.
fn resolve_marks(grid: &mut Grid, rows: &[Row], reader: &CellReader) -> Result<(), Refusal> {
    let worst = grid.counts.iter().copied().max().unwrap_or(0);
    if worst > UNKNOWN {
        let at = grid.counts.iter().position(|&value| value == worst).unwrap_or(0);
        return Err(rows[at / grid.width].line.refusal(worst, reader));
    }
    if worst >= BLANK { blanks::fill(grid) } else { Ok(()) }
}

/// A row that could not be read must not pass for a class without cases.
fn check_is_no_row(line: &Line, grid: &Grid, reader: &CellReader) -> Result<(), Refusal> {
    let has = |names: &[String], name: &str| names.iter().any(|other| other == name);
    let lacks_row = |name: &str| !grid.rows.is_empty() && has(&grid.columns, name) && !has(&grid.rows, name);
    let starts = [line.cells().next(), line.phrases().first().copied()];
    let Some(name) = starts.into_iter().flatten().find(|name| !name.is_empty() && lacks_row(name)) else {
        return Ok(());
    };
    let cells = || line.cells().skip(if line.separator == Separator::Spaces { name.split(' ').count() } else { 1 });
    Err(match cells().find(|cell| reader.read(cell).is_none()) {
        Some(cell) => not_a_count(line.number, cell, Flaw::NotANumber),
        None if cells().count() < grid.width => {
            Refusal::Ragged { line: line.number, found: cells().count(), expected: grid.width }
        }
        None => grid.not_square(),
    })
}

/// Notes labels that only their place sets apart from counts, and marks those that only number an axis.
fn review_numeric_labels(grid: &mut Grid, frame: &Frame) {
    let Some(header) = frame.header.as_ref().filter(|header| header.corner.is_empty()) else { return };
    if header.at + 1 < frame.above.len() {
        return;
    }
    if frame.skipped == 1 && grid.columns.iter().all(|name| name.parse::<u64>().is_ok()) {
        // Between separators the empty corner could be a zero. Between spaces a shorter row cannot be counts.
        let line = frame.above[header.at];
        if grid.rows.is_empty() {
            grid.note(Note::NumberedColumns);
        } else if line.separator != Separator::Spaces
            && line.is_indented()
            && grid.rows.iter().all(|name| name.parse::<u64>().is_ok())
            && !are_row_numbers(&grid.rows)
        {
            grid.note(Note::NumericLabels);
        }
    }
    if grid.height() == grid.width
        && !grid.rows.is_empty()
        && matches(&positions(&without_role(&grid.columns), &without_role(&grid.rows))) == 0
    {
        if are_row_numbers(&grid.rows) && header.at.checked_sub(1).is_none_or(|upper| !frame.above[upper].is_indented())
        {
            grid.numbered = Some(Side::Rows);
        } else if are_row_numbers(&grid.columns) && !are_row_numbers(&grid.rows) && header.at == 0 {
            grid.numbered = Some(Side::Columns);
        }
    }
}
