//! A file's cases as columns, read in one pass.

use super::{
    class_columns,
    column::Column,
    findings::{Findings, Omission, Refusal, Stop},
    headings::Heading,
    layout::{Head, Layout},
    source::{Bytes, Row, Source},
};
use crate::input::choices::Choices;

const MAX_COLUMNS: usize = 50_000;
/// Of a wide file, only the first and last of the columns are stored until the user chooses another.
const COLUMNS_AT_EACH_END: usize = 100;
const PREVIEW_ROWS: usize = 5;

pub struct Sheet {
    /// Of every column, whether or not it is stored.
    pub names: Vec<String>,
    pub columns: Vec<Column>,
    pub rows: usize,
    pub preview: Head,
    /// The number of the first row under the header.
    first: u64,
    /// For each later row that is not a case, how many cases come before it.
    gaps: Vec<usize>,
    /// Whether a workbook has formulas without their values, which would explain an empty column.
    pub has_unsaved_formulas: bool,
}

impl Sheet {
    pub fn read(bytes: &mut dyn Bytes, chinese: bool, findings: &mut Findings) -> Result<Sheet, Stop> {
        let mut source = Source::open(bytes, chinese, findings)?;
        let head = source.head()?;
        if head.iter().any(|(_, row)| row.len() > MAX_COLUMNS) {
            return Err(Refusal::TooManyColumns.into());
        }
        let layout = match Layout::find(&head, findings) {
            Err(Stop::Refused(_)) if source.has_unsaved_formulas() => Err(Refusal::UnsavedFormulas.into()),
            layout => layout,
        }?;
        // A user who has named a column has said that the rows are cases.
        if let Some(table) =
            layout.ready_table().filter(|_| findings.choices.0.iter().all(|choice| choice.heading().is_none()))
        {
            return Err(Refusal::ReadyTable(table).into());
        }
        let mut sheet = Sheet::store(&mut source, &layout, findings)?;
        sheet.has_unsaved_formulas =
            sheet.columns.iter().any(|column| column.entries() <= 1) && source.has_unsaved_formulas();
        source.check_quotes(findings)?;
        Ok(sheet)
    }

    fn store(source: &mut Source, layout: &Layout, findings: &mut Findings) -> Result<Sheet, Stop> {
        let names = layout.names();
        let is_at_an_end = |&place: &usize| place.min(names.len() - 1 - place) < COLUMNS_AT_EACH_END;
        let ends: Vec<usize> = (0..names.len()).filter(is_at_an_end).collect();
        let of_classes = (ends.len() < names.len()).then(|| class_columns::possible(&names, &layout.rows, &ends));
        let is_stored = |&place: &usize| {
            is_at_an_end(&place)
                || of_classes.as_ref().is_some_and(|places| places.contains(&place))
                || findings.choices.0.iter().any(|choice| choice.heading() == Some(&names[place]))
                || Heading::new(&names[place]).as_reference() > Some(crate::input::labels::Strength::Hint)
        };
        let places: Vec<usize> = (0..names.len()).filter(is_stored).collect();
        let mut columns: Vec<Column> = places.iter().map(|&place| Column::new(names[place].clone())).collect();
        // In text, a cell too many may be half of another. In a workbook it is only a remark beside the table.
        let width = if source.is_text() { names.len() } else { usize::MAX };
        let (mut rows, mut gaps, mut omitted) = (0, Vec::new(), Vec::<(Omission, Vec<u32>)>::new());
        source.each_row(&mut |row| {
            let Some(why) = why_no_case(row, layout, width) else {
                columns.iter_mut().zip(&places).for_each(|(column, &place)| column.push(row.cell(place)));
                rows += 1;
                return true;
            };
            gaps.extend((row.number >= layout.first).then_some(rows));
            match omitted.iter_mut().find(|(own, _)| *own == why) {
                _ if layout.header.as_ref().is_some_and(|(number, _)| *number == row.number) => {}
                Some((_, numbers)) => numbers.push(row.number as u32),
                None => omitted.push((why, vec![row.number as u32])),
            }
            true
        })?;
        omitted.into_iter().for_each(|(why, numbers)| findings.omit(why, "", numbers));
        let preview = layout.rows.iter().take(PREVIEW_ROWS).cloned().collect();
        Ok(Sheet { names, columns, rows, preview, first: layout.first, gaps, has_unsaved_formulas: false })
    }

    pub fn column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    /// Whether a test may go by this name: it is a heading, or stands for the columns of the classes.
    pub fn has_test(&self, name: &str) -> bool {
        self.has(name) || class_columns::is_named(name, &self.names)
    }

    /// Whether the choices name a column that was not stored.
    pub fn lacks(&self, choices: &Choices) -> bool {
        choices.0.iter().filter_map(|choice| choice.heading()).any(|name| self.column(name).is_none() && self.has(name))
    }

    /// The row that has this number, unless that is of a row which was not stored.
    pub fn row_of(&self, number: u32) -> Option<usize> {
        let place = (u64::from(number).checked_sub(self.first)?) as usize;
        let skipped = self.gaps.iter().zip(0..).take_while(|&(&before, gap)| before + gap < place).count();
        Some(place - skipped).filter(|&row| row < self.rows && self.number(row) == number)
    }

    /// The number that a spreadsheet would give a row.
    pub fn number(&self, row: usize) -> u32 {
        (self.first + (row + self.gaps.partition_point(|&before| before <= row)) as u64) as u32
    }
}

#[inline]
fn why_no_case(row: &Row, layout: &Layout, width: usize) -> Option<Omission> {
    let header = layout.header.as_ref();
    let is_header = |(_, cells): &(u64, Vec<String>)| {
        cells.iter().enumerate().all(|(column, cell)| row.cell(column).trim_ascii() == cell.as_bytes())
    };
    // Columns that were copied from Markdown end with the fence of their block.
    if row.filled_from(0).next().is_none() || row.cell(0) == b"```" {
        Some(Omission::Empty)
    } else if row.number < layout.first {
        Some(if header.is_some_and(|(number, _)| row.number > *number) {
            Omission::Header
        } else {
            Omission::AboveTable
        })
    } else if row.cells.len() > width && row.filled_from(width).next().is_some() {
        Some(Omission::TooManyCells)
    } else {
        header.is_some_and(is_header).then_some(Omission::Header)
    }
}
