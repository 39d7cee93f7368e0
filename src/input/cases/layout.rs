//! Where the table starts, and which row is its header.

use super::{
    cell, columns,
    findings::{Findings, Refusal},
};
use crate::input::messages::Setting;
use foldhash::{HashMap, HashSet};

/// The first rows of a file that hold anything, each with its number.
pub type Head = Vec<(u64, Vec<String>)>;

/// How many rows may be the header.
const CANDIDATES: usize = 30;
const PREVIEW_ROWS: usize = 5;

pub struct Layout {
    /// The number of the header's row.
    pub header: Option<u64>,
    /// Rows before this one are not cases.
    pub first: u64,
    /// The first rows of cases.
    pub rows: Vec<Vec<String>>,
}

/// The most common value, the larger if two tie, and how often it comes.
pub fn most_common(mut values: Vec<usize>) -> Option<(usize, usize)> {
    values.sort_unstable();
    values.chunk_by(usize::eq).map(|run| (run[0], run.len())).max_by_key(|&(_, times)| times)
}

fn filled(row: &[String]) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

impl Layout {
    pub fn find(head: Head, findings: &mut Findings) -> Result<Layout, Refusal> {
        let widths = head.iter().map(|(_, row)| filled(row).count()).filter(|&width| width > 1).collect();
        let (usual, _) = most_common(widths).ok_or(Refusal::NoTable)?;
        let is_full = |row: &[String]| filled(row).count() >= (usual / 2 + 1).max(2) && !row[0].starts_with("# ");
        let top = head.iter().position(|(_, row)| is_full(row)).unwrap_or(0);
        let numbers = head.iter().take(CANDIDATES).map(|(number, _)| number.to_string()).collect();
        let header = findings.decide(Setting::Header, numbers, guess_header(&head, top)).checked_sub(1);
        let Some((number, headings)) = head.get(header.unwrap_or(top)) else { return Err(Refusal::NoTable) };

        let body = &head[header.map_or(top, |header| header + 1)..];
        findings.preview = body.iter().take(PREVIEW_ROWS).cloned().collect();
        let width = most_common(body.iter().map(|(_, row)| row.len()).collect()).map_or(0, |(width, _)| width);
        findings.headings = if header.is_some() { headings.clone() } else { vec![String::new(); width.max(2)] };
        let rows: Vec<Vec<String>> =
            body.iter().map(|(_, row)| row.clone()).filter(|row| header.is_none() || row != headings).collect();
        if header.is_some() && headings.len() + 1 == width && has_row_names(&rows, width) {
            findings.headings.insert(0, String::new());
        }
        Ok(Layout { header: header.map(|_| *number), first: number + u64::from(header.is_some()), rows })
    }
}

/// R writes the names of the rows, and no heading above them. Names differ, and its rows are all as wide.
fn has_row_names(rows: &[Vec<String>], width: usize) -> bool {
    let names: HashSet<&String> = rows.iter().filter(|row| row.len() == width).map(|row| &row[0]).collect();
    names.len() == rows.len() && rows.iter().any(|row| !row[width - 1].is_empty())
}

/// The header's place in `head` counted from 1, or 0 for none, and whether that is assumed.
fn guess_header(head: &Head, top: usize) -> (usize, bool) {
    // A heading is a word that the cases do not use. A header that comes again is not a case.
    let mut uses: HashMap<String, usize> = HashMap::default();
    for row in head.iter().map(|(_, row)| row).collect::<HashSet<_>>() {
        filled(row).for_each(|cell| *uses.entry(cell.to_lowercase()).or_default() += 1);
    }
    let is_number = |cell: &String| cell::score(cell.as_bytes(), false).is_some();
    let is_heading = |row: &[String], cell: &String| {
        let key = cell.to_lowercase();
        !is_number(cell) && uses[&key] == filled(row).filter(|other| other.to_lowercase() == key).count()
    };
    let follows_itself = |at: usize| head.iter().filter(|(_, row)| *row == head[at].1).count() > 1 + head.len() / 10;
    let is_header = |at: usize| {
        head.get(at).is_some_and(|(_, row)| filled(row).count() > 1 && filled(row).all(|cell| is_heading(row, cell)))
            && !follows_itself(at)
    };

    let named = |at: usize| columns::roles_named(&head[at].1);
    let mut candidates = 0..head.len().min(CANDIDATES);
    let names_both = |&at: &usize| {
        let row = &head[at].1;
        named(at) == 2
            && (is_header(at) || (at == top && columns::is_named_firmly(row)) || {
                let new: Vec<String> = filled(row).filter(|cell| is_heading(row, cell)).cloned().collect();
                columns::roles_named(&new) == 2 && !follows_itself(at)
            })
    };
    if let Some(at) = candidates.find(names_both) {
        return (at + 1, false);
    }
    // Of several rows of words, the last is the header and the others are its title. Where no label ever comes
    // twice, every row is one of words.
    let words = (top..head.len().min(CANDIDATES)).take_while(|&at| is_header(at)).count();
    let at = if (1..=3).contains(&words) { top + words - 1 } else { top };
    let below = || head[at + 1..].iter().map(|(_, row)| row);
    let tops_numbers = head[at].1.iter().enumerate().any(|(column, cell)| {
        !cell::is_missing(&cell::key(cell))
            && !is_number(cell)
            && below().all(|row| row.get(column).is_some_and(is_number))
    });
    // pandas leaves the cell above its index empty.
    let tops_index = head[at].1[0].is_empty() && below().zip(0..).all(|(row, index)| row[0] == index.to_string());
    if words > 0 || (head.len() > at + 2 && (tops_index || (tops_numbers && named(at) > 0))) {
        return (at + 1, named(at) == 0 && !tops_numbers);
    }
    // A title may have a date or a number in a cell of its own.
    (top..head.len().min(top + 4)).find(|&at| is_header(at) && named(at) > 0).map_or((0, false), |at| (at + 1, false))
}
