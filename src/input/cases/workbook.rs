//! Rows of an XLSX workbook, streamed a cell at a time.

use super::{
    findings::Refusal,
    source::{Bytes, Row, Visit},
};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use std::io::Write;

const MAX_UNPACKED_BYTES: u128 = 1_000_000_000;
/// The size of a sheet in Excel. A cell beyond it is damage.
const LAST_CELL: (u32, u32) = (1 << 20, 1 << 14);

pub struct Workbook<'a>(Xlsx<&'a mut dyn Bytes>);

impl Workbook<'_> {
    pub fn open(bytes: &mut dyn Bytes, is_zip: bool) -> Result<Workbook<'_>, Refusal> {
        if is_zip {
            let archive = zip::ZipArchive::new(&mut *bytes).map_err(|_| Refusal::DamagedWorkbook)?;
            if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES) {
                return Err(Refusal::WorkbookTooLarge);
            }
        }
        Xlsx::new(bytes).map(Workbook).map_err(|error| match error {
            XlsxError::Password => Refusal::Encrypted,
            _ if is_zip => Refusal::DamagedWorkbook,
            _ => Refusal::OldWorkbook,
        })
    }

    /// The names of the sheets that hold cells, the hidden ones last.
    pub fn sheets(&self) -> Vec<String> {
        let mut sheets: Vec<_> =
            self.0.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).collect();
        sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
        sheets.into_iter().map(|sheet| sheet.name.clone()).collect()
    }

    /// Whether one of the first cells has a formula that no spreadsheet program has worked out.
    pub fn has_unsaved_formulas(&mut self, sheet: &str, cells: usize) -> bool {
        self.0.worksheet_cells_reader(sheet).is_ok_and(|mut reader| {
            let all = std::iter::from_fn(|| reader.next_cell_with_formula_metadata().ok()?);
            all.take(cells).any(|cell| cell.formula.is_some() && cell.value == DataRef::Empty)
        })
    }

    /// Visits each row up to the last that holds anything.
    pub fn each_row(&mut self, sheet: &str, visit: Visit) -> Result<(), Refusal> {
        let mut reader = self.0.worksheet_cells_reader(sheet).map_err(|_| Refusal::DamagedWorkbook)?;
        let (mut number, mut bytes, mut cells) = (1, Vec::new(), Vec::new());
        while let Some(cell) = reader.next_cell().map_err(|_| Refusal::DamagedWorkbook)? {
            let (row, column) = cell.get_position();
            if *cell.get_value() == DataRef::Empty {
                continue;
            } else if row >= LAST_CELL.0 || column >= LAST_CELL.1 || u64::from(row) + 1 < number {
                return Err(Refusal::DamagedWorkbook);
            }
            while number <= u64::from(row) {
                if !visit(&Row { number, bytes: &bytes, cells: &cells }) {
                    return Ok(());
                }
                number += 1;
                bytes.clear();
                cells.clear();
            }
            let start = bytes.len();
            write(cell.get_value(), &mut bytes);
            cells.resize(cells.len().max(column as usize + 1), 0..0);
            cells[column as usize] = start..bytes.len();
        }
        visit(&Row { number, bytes: &bytes, cells: &cells });
        Ok(())
    }
}

/// Writes a cell as a CSV file would hold it. A date must not pass for the number that it is stored as.
fn write(value: &DataRef, bytes: &mut Vec<u8>) {
    let _ = match value {
        DataRef::Int(number) => write!(bytes, "{number}"),
        DataRef::Float(number) => write!(bytes, "{number}"),
        DataRef::SharedString(text) => bytes.write_all(text.as_bytes()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            bytes.write_all(text.as_bytes())
        }
        DataRef::Bool(truth) => bytes.write_all(if *truth { b"TRUE" } else { b"FALSE" }),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            write!(bytes, "{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => write!(bytes, "{error}"),
        DataRef::Empty => Ok(()),
    };
}
