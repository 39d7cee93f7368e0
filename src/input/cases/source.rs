//! A file as rows of cells, whether it is text or a workbook.

use super::{
    cell, columns,
    delimited::{self, DELIMITERS},
    findings::{Findings, Refusal},
    layout::{Head, Layout},
    workbook::Workbook,
};
use crate::input::messages::Setting;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    io::{Read, Seek, SeekFrom},
    ops::Range,
};

const MAX_TEXT_BYTES: u64 = 500_000_000;
const MAX_WORKBOOK_BYTES: u64 = 100_000_000;
/// How much of a file the encoding and the delimiter are told from.
const START_BYTES: u64 = 1 << 15;
/// How many rows, and at most how many cells, the header and the columns are told from.
const HEAD_ROWS: usize = 300;
const HEAD_CELLS: usize = 200_000;
/// How many sheets are searched for one with cases.
const MOST_SHEETS_TRIED: usize = 20;

/// A file's content. It is read more than once, and never all at a time.
pub trait Bytes: Read + Seek {}

impl<T: Read + Seek> Bytes for T {}

/// One row. Its bytes are UTF-8, unless the file's encoding is not what it was taken for.
pub struct Row<'a> {
    /// From 1, as a spreadsheet would show it.
    pub number: u64,
    pub bytes: &'a [u8],
    pub cells: &'a [Range<usize>],
}

impl Row<'_> {
    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        self.cells.get(column).map_or(&[], |cell| &self.bytes[cell.clone()])
    }

    /// The columns from this one on that hold anything.
    pub fn filled_from(&self, column: usize) -> impl Iterator<Item = usize> {
        (column..self.cells.len()).filter(|&column| !self.cell(column).trim_ascii().is_empty())
    }
}

/// Takes a row, and says whether it wants another.
pub type Visit<'a> = &'a mut dyn FnMut(&Row) -> bool;

pub enum Source<'a> {
    Text { bytes: &'a mut dyn Bytes, encoding: &'static Encoding, delimiter: u8 },
    Sheet { workbook: Box<Workbook<'a>>, name: String },
}

fn decoded<'a>(bytes: impl Read + 'a, encoding: &'static Encoding) -> impl Read + 'a {
    // UTF-8 passes through untouched.
    let other = Some(encoding).filter(|&encoding| encoding != UTF_8);
    DecodeReaderBytesBuilder::new().encoding(other).utf8_passthru(true).strip_bom(true).build(bytes)
}

impl<'a> Source<'a> {
    pub fn open(bytes: &'a mut dyn Bytes, chinese: bool, findings: &mut Findings) -> Result<Source<'a>, Refusal> {
        let mut start = Vec::new();
        let length = bytes.seek(SeekFrom::End(0)).map_err(|_| Refusal::Gone)?;
        bytes.rewind().and_then(|()| bytes.take(START_BYTES).read_to_end(&mut start)).map_err(|_| Refusal::Gone)?;
        let is_zip = start.starts_with(b"PK\x03\x04");
        // Excel keeps both its old format and an encrypted workbook in a compound file.
        if is_zip || start.starts_with(b"\xd0\xcf\x11\xe0") {
            return match length {
                ..=MAX_WORKBOOK_BYTES => Source::best_sheet(Workbook::open(bytes, is_zip)?, findings),
                _ => Err(Refusal::WorkbookTooLarge),
            };
        } else if length > MAX_TEXT_BYTES {
            return Err(Refusal::TextTooLarge);
        }

        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let detected = Encoding::for_bom(&start).map(|(encoding, _)| encoding).unwrap_or_else(|| {
            detector.feed(&start, length <= START_BYTES);
            detector.guess(chinese.then_some(b"cn"), Utf8Detection::Allow)
        });
        let mut encodings =
            vec![UTF_8, GBK, BIG5, UTF_16LE, UTF_16BE, WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, EUC_KR];
        let guess = encodings.iter().position(|&encoding| encoding == detected).unwrap_or_else(|| {
            encodings.push(detected);
            encodings.len() - 1
        });
        let names = encodings.iter().map(|encoding| encoding.name().to_owned()).collect();
        let is_guess = ![UTF_8, UTF_16LE, UTF_16BE].contains(&detected);
        let encoding = encodings[findings.decide(Setting::Encoding, names, (guess, is_guess))];

        let mut text = Vec::new();
        decoded(&start[..], encoding).read_to_end(&mut text).map_err(|_| Refusal::NotText)?;
        if text.contains(&0) {
            return Err(Refusal::NotText);
        }
        let delimiter = findings.decide(Setting::Delimiter, Vec::new(), (delimited::likely_delimiter(&text), false));
        Ok(Source::Text { bytes, encoding, delimiter: DELIMITERS[delimiter] })
    }

    /// The first sheet whose headings name the columns, or else the first with the most rows.
    fn best_sheet(mut workbook: Workbook<'a>, findings: &mut Findings) -> Result<Source<'a>, Refusal> {
        let names = workbook.sheets();
        let mut merits = Vec::new();
        if names.len() > 1 && findings.chosen(Setting::Sheet, names.len()).is_none() {
            for name in names.iter().take(MOST_SHEETS_TRIED) {
                let mut trial = Findings::default();
                let layout =
                    head(|visit| workbook.each_row(name, visit)).and_then(|head| Layout::find(head, &mut trial));
                let rows = layout.map_or(0, |layout| layout.rows.len());
                merits.push((columns::roles_named(&trial.headings), rows));
            }
        }
        let best = merits.iter().max().copied().unwrap_or_default();
        let rivals = merits.iter().filter(|merit| merit.0 == best.0 && merit.1 > 0).count();
        let guess = merits.iter().position(|&merit| merit == best || (best.0 == 2 && merit.0 == 2)).unwrap_or(0);
        let name = names.get(findings.decide(Setting::Sheet, names.clone(), (guess, rivals > 1)));
        Ok(Source::Sheet { workbook: Box::new(workbook), name: name.ok_or(Refusal::DamagedWorkbook)?.clone() })
    }

    /// Returns the first row in which a quoted cell has a line break.
    pub fn each_row(&mut self, visit: Visit) -> Result<Option<u64>, Refusal> {
        match self {
            Source::Text { bytes, encoding, delimiter } => {
                bytes.rewind().map_err(|_| Refusal::Gone)?;
                delimited::each_row(&mut decoded(bytes, encoding), *delimiter, visit)
            }
            Source::Sheet { workbook, name } => workbook.each_row(name, visit).map(|()| None),
        }
    }

    pub fn head(&mut self) -> Result<Head, Refusal> {
        head(|visit| self.each_row(visit).map(drop))
    }

    pub fn has_unsaved_formulas(&mut self) -> bool {
        if let Source::Sheet { workbook, name } = self {
            workbook.has_unsaved_formulas(name, HEAD_CELLS)
        } else {
            false
        }
    }

    pub fn delimiter(&self) -> Option<u8> {
        if let Source::Text { delimiter, .. } = self { Some(*delimiter) } else { None }
    }
}

/// The first rows that hold anything.
fn head(each_row: impl FnOnce(Visit) -> Result<(), Refusal>) -> Result<Head, Refusal> {
    let (mut rows, mut cells) = (Vec::new(), 0);
    each_row(&mut |row| {
        if row.filled_from(0).next().is_some() {
            rows.push((row.number, (0..row.cells.len()).map(|column| cell::text(row.cell(column))).collect()));
            cells += row.cells.len();
        }
        rows.len() < HEAD_ROWS && cells < HEAD_CELLS
    })?;
    Ok(rows)
}
