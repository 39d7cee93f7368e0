//! A three-line table: ruled above, under its headings and below. What does not fit a page goes on in another part.

use super::{TEXT_WIDTH, paragraph, with_text};
use crate::export::manuscript;
use docx_rs::{
    AlignmentType, BreakType, Docx, Paragraph, Run, Table, TableCell, TableCellBorder, TableCellBorderPosition,
    TableCellBorders, TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};

pub const TYPE_SIZE: usize = 18;
const PADDING: usize = 60;
/// A longer name wraps.
const WIDEST_COLUMN: usize = TEXT_WIDTH * 2 / 5;
/// So many rows fit on a page. The rest go on in another part, under the same headings.
const MOST_ROWS: usize = 32;

/// An estimate for a serif face.
fn width(text: &str) -> usize {
    let tenths_of_em = |character| match character {
        ' ' | '\u{a0}' | '.' | ',' | '(' | ')' | 'i' | 'l' | 't' | 'f' | 'r' => 3,
        '\u{2e80}'.. | '%' => 10,
        'A'..='Z' | 'm' | 'w' => 8,
        _ => 5,
    };
    text.chars().map(tenths_of_em).sum::<usize>() * TYPE_SIZE + 2 * PADDING + 40
}

/// The lines of a cell. In a crowded table, a figure's interval goes under it.
fn lines(cell: &str, column: usize, is_crowded: bool) -> Vec<&str> {
    match cell.find(" (").filter(|_| is_crowded && column > 0) {
        Some(at) => vec![&cell[..at], &cell[at + 1..]],
        None => vec![cell],
    }
}

/// What each column needs. In a crowded table the headings wrap.
fn widths(rows: &[Vec<String>], is_crowded: bool) -> Vec<usize> {
    let of_column = |column: usize| {
        let body = rows[1..].iter().filter(|row| row.len() > 1).flat_map(|row| lines(&row[column], column, is_crowded));
        let heading = &rows[0][column];
        let of_heading = match is_crowded {
            true if heading.is_ascii() => heading.split(' ').map(width).max().unwrap_or(0),
            true => width(heading).min(width("阳性预测值")),
            false => width(heading),
        };
        body.map(width).fold(of_heading, usize::max).min(WIDEST_COLUMN)
    };
    (0..rows[0].len()).map(of_column).collect()
}

/// The columns of each part. Every part starts with the first column, and they are about equally wide.
fn parts(widths: &[usize]) -> Vec<Vec<usize>> {
    let (room, needed) = (TEXT_WIDTH - widths[0], widths[1..].iter().sum::<usize>());
    let fair_share = needed / needed.div_ceil(room).max(1);
    let (mut parts, mut used) = (vec![vec![0]], 0);
    for (column, width) in widths.iter().enumerate().skip(1) {
        if used + width > room || used >= fair_share {
            parts.push(vec![0]);
            used = 0;
        }
        used += width;
        parts.last_mut().into_iter().for_each(|part| part.push(column));
    }
    parts
}

/// The rows of each part, which starts with the headings. It breaks before a row that heads others, if it can.
fn pages(rows: &[Vec<String>]) -> Vec<Vec<usize>> {
    let (mut pages, mut start) = (Vec::new(), 1);
    while start < rows.len() {
        let limit = start + MOST_ROWS;
        let before_heading = || (start + 1..=limit).rfind(|&row| rows[row].len() == 1).unwrap_or(limit);
        let end = if limit < rows.len() { before_heading() } else { rows.len() };
        pages.push([0].into_iter().chain(start..end).collect());
        start = end;
    }
    pages
}

pub fn add(mut document: Docx, table: &manuscript::Table) -> Docx {
    let is_crowded = widths(&table.rows, false).iter().sum::<usize>() > TEXT_WIDTH;
    let widths = widths(&table.rows, is_crowded);
    let (parts, pages) = (parts(&widths), pages(&table.rows));
    for (place, (columns, rows)) in
        parts.iter().flat_map(|columns| pages.iter().map(move |rows| (columns, rows))).enumerate()
    {
        let caption = if place == 0 { &table.caption } else { &table.continued };
        let needed: usize = columns.iter().map(|&column| widths[column]).sum();
        let stretched: Vec<usize> = columns.iter().map(|&column| widths[column] * TEXT_WIDTH / needed).collect();
        let part = Part { table, rows, columns, widths: &stretched, is_crowded };
        let written = Table::without_borders(rows.iter().map(|&row| part.row(row)).collect())
            .set_grid(stretched.clone())
            .layout(TableLayoutType::Fixed)
            .width(TEXT_WIDTH, WidthType::Dxa)
            .margins(TableCellMargins::new().margin(0, PADDING, 0, PADDING));
        document = document.add_paragraph(paragraph("Caption", caption).keep_next(true)).add_table(written);
    }
    table.notes.iter().enumerate().fold(document, |document, (at, note)| {
        document.add_paragraph(paragraph("TableNote", note).keep_next(at + 1 < table.notes.len()))
    })
}

struct Part<'a> {
    table: &'a manuscript::Table,
    rows: &'a [usize],
    columns: &'a [usize],
    widths: &'a [usize],
    is_crowded: bool,
}

impl Part<'_> {
    fn row(&self, row: usize) -> TableRow {
        let cells = match &self.table.rows[row][..] {
            [heading] => vec![
                self.cell(row, 0, Paragraph::new().add_run(Run::new().bold().add_text(heading)))
                    .grid_span(self.columns.len()),
            ],
            all => {
                let cell = |(&column, &width): (&usize, &usize)| {
                    let text = match lines(&all[column], column, self.is_crowded)[..] {
                        [first, second] => {
                            let run = Run::new().add_text(first).add_break(BreakType::TextWrapping).add_text(second);
                            Paragraph::new().add_run(run)
                        }
                        _ => with_text(Paragraph::new(), &all[column]),
                    };
                    self.cell(row, column, text).width(width, WidthType::Dxa)
                };
                self.columns.iter().zip(self.widths).map(cell).collect()
            }
        };
        TableRow::new(cells).cant_split()
    }

    fn cell(&self, row: usize, column: usize, text: Paragraph) -> TableCell {
        let (is_first, is_last) = (row == 0, self.rows.last() == Some(&row));
        let rule = |side, eighths_of_point| TableCellBorder::new(side).size(eighths_of_point);
        let rules = [
            is_first.then(|| rule(TableCellBorderPosition::Top, 12)),
            (is_first || is_last).then(|| rule(TableCellBorderPosition::Bottom, if is_last { 12 } else { 6 })),
        ];
        let stays_with_next = !is_last || (row + 1 == self.table.rows.len() && !self.table.notes.is_empty());
        let side = if column == 0 { AlignmentType::Left } else { AlignmentType::Center };
        TableCell::new()
            .add_paragraph(text.style("TableText").align(side).keep_next(stays_with_next))
            .vertical_align(VAlignType::Center)
            .set_borders(rules.into_iter().flatten().fold(TableCellBorders::with_empty(), TableCellBorders::set))
    }
}
