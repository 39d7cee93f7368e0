//! Tables of percentages that also give their counts: in brackets, as `90 (45)` does, or by the size of each group.
//!
//! Only arithmetic shows which number is the count, so a table is rewritten only if its counts give every percentage.

use super::{
    line::{Line, lines},
    reading::Note,
};
use crate::input::number;

/// The sizes of the columns' groups are at most this many lines over the first row.
const HEADER_REACH: usize = 3;

#[derive(Clone, Copy)]
struct Share<'a> {
    cell: &'a str,
    percent: f64,
    /// One unit in its last place.
    unit: f64,
    /// The whole number in brackets, or the numerator of a fraction there.
    bracketed: Option<u64>,
}

impl Share<'_> {
    fn read(cell: &str) -> Option<Share<'_>> {
        let (printed, remark) = cell.strip_suffix(')').and_then(|cell| cell.split_once('(')).unwrap_or((cell, ""));
        let percent = number::percentage(printed).ok()?.number;
        // Zero often stands without its brackets.
        let bracketed = number::count(remark.split('/').next()?).ok().or((cell == "0").then_some(0));
        Some(Share { cell, percent: percent.scaled(0), unit: 10_f64.powi(-percent.decimals), bracketed })
    }

    /// How far the share of `count` in `whole` is from this one, in units of its last place.
    fn error(&self, count: u64, whole: f64) -> f64 {
        (100.0 * count as f64 / whole - self.percent).abs() / self.unit
    }

    /// The one count of a group of this size that rounds to this share. A half may have been rounded either way.
    fn count_of(&self, size: u64) -> Option<u64> {
        let count = (self.percent * size as f64 / 100.0).round().min(size as f64) as u64;
        let fits = |other: u64| self.error(other, size as f64) < 0.500_001;
        let is_alone = !fits(count + 1) && !count.checked_sub(1).is_some_and(fits);
        (fits(count) && is_alone).then_some(count)
    }
}

/// The places of the cells of each column, and those of each row.
fn columns_and_rows(cells: usize, width: usize) -> [Vec<Vec<usize>>; 2] {
    [
        (0..width).map(|column| (column..cells).step_by(width).collect()).collect(),
        (0..cells).step_by(width).map(|start| (start..start + width).collect()).collect(),
    ]
}

/// Whether the shares are those of the counts in their columns, their rows or the whole table.
fn are_shares_of(shares: &[Share], counts: &[u64], width: usize) -> bool {
    let [columns, rows] = columns_and_rows(counts.len(), width);
    let fits = |group: &Vec<usize>, times: f64| {
        let whole = group.iter().map(|&at| counts[at] as f64).sum::<f64>() / times;
        (times == 1.0 || group.len() > 2) && group.iter().all(|&at| shares[at].error(counts[at], whole) < 0.500_001)
    };
    // Totals on one side count everyone twice, and on both sides four times.
    [columns, rows, vec![(0..counts.len()).collect()]]
        .iter()
        .any(|groups| [1.0, 2.0, 4.0].into_iter().any(|times| groups.iter().all(|group| fits(group, times))))
}

fn counts_in_brackets(shares: &[Share], width: usize) -> Option<Vec<u64>> {
    let counts: Vec<u64> = shares.iter().map(|share| share.bracketed).collect::<Option<_>>()?;
    // In groups of about 100, the numbers may fit the other way round too.
    let turned = |(share, &count): (&Share, &u64)| Share { cell: "", percent: count as f64, unit: 1.0, ..*share };
    let outside: Option<Vec<u64>> =
        shares.iter().map(|share| number::count(share.cell.split('(').next()?).ok()).collect();
    let fit_turned = outside.is_some_and(|outside| {
        outside != counts && are_shares_of(&Vec::from_iter(shares.iter().zip(&counts).map(turned)), &outside, width)
    });
    (are_shares_of(shares, &counts, width) && !fit_turned).then_some(counts)
}

/// Each `n = 50` of a text.
pub fn stated_sizes(text: &str) -> Vec<u64> {
    let pieces: Vec<&str> = text.split('=').collect();
    let size = |pair: &[&str]| {
        let name = pair[0].trim_end().strip_suffix(['n', 'N'])?;
        let before = |ends: &[char]| number::count(pair[1].trim_start().split(ends).next()?.trim_end_matches(',')).ok();
        // Within brackets, a space may mark thousands.
        before(&[')', '\t'])
            .or_else(|| before(&[')', ' ', '\t', '|', ';']))
            .filter(|_| !name.ends_with(|last: char| last.is_ascii_alphabetic()))
    };
    pieces.windows(2).filter_map(size).collect()
}

fn counts_by_size(shares: &[Share], groups: &[Vec<usize>], sizes: &[u64]) -> Option<Vec<u64>> {
    let mut counts = vec![0; shares.len()];
    for (group, &size) in Some(groups).filter(|groups| groups.len() == sizes.len())?.iter().zip(sizes) {
        for &at in group {
            counts[at] = shares[at].count_of(size)?;
        }
        let sum: u64 = group.iter().map(|&at| counts[at]).sum();
        (sum == size || (sum == 2 * size && group.len() > 2)).then_some(())?;
    }
    // Bare whole numbers could also be the counts of groups that have lost a few people, unless a group is too small.
    let pairs = || shares.iter().zip(&counts).map(|(share, &count)| (share, count as f64));
    let is_proved = pairs().any(|(share, count)| share.cell.contains(['%', '.']) || count < share.percent)
        || pairs().all(|(share, count)| count == share.percent);
    is_proved.then_some(counts)
}

/// The cells at the end of a line that could be percentages.
fn last_shares(line: Line<'_>) -> Vec<Share<'_>> {
    let cells: Vec<Option<Share>> = line.cells().filter(|cell| !cell.is_empty()).map(Share::read).collect();
    cells.rsplit(Option::is_none).take(1).flatten().flatten().copied().collect()
}

/// The text with counts in the place of such percentages, and what to say of that. `None` if it has no such table.
pub fn with_counts(text: &str) -> Option<(String, Vec<Note>)> {
    let all: Vec<(Line, Vec<Share>)> =
        lines(text, &[]).filter(|line| !line.is_blank()).map(|line| (line, last_shares(line))).collect();
    let (mut result, mut written, mut notes, mut first) = (String::new(), 0, Vec::new(), 0);
    for table in all.chunk_by(|(_, one), (_, next)| one.len() == next.len()) {
        let (above, width) = (&all[first.max(HEADER_REACH) - HEADER_REACH..first], table[0].1.len());
        first += table.len();
        if width < 2 || table.len() < 2 {
            continue;
        }
        let shares: Vec<Share> = table.iter().flat_map(|(_, shares)| shares).copied().collect();
        let [columns, rows] = columns_and_rows(shares.len(), width);
        let by_size = || {
            let of_rows: Vec<u64> = table.iter().flat_map(|(line, _)| stated_sizes(line.text)).collect();
            let of_columns =
                above.iter().find_map(|(line, _)| counts_by_size(&shares, &columns, &stated_sizes(line.text)));
            Some((of_columns.or_else(|| counts_by_size(&shares, &rows, &of_rows))?, Note::FromPercentages))
        };
        let in_brackets = counts_in_brackets(&shares, width).map(|counts| (counts, Note::StatisticsDropped));
        let Some((counts, note)) = in_brackets.or_else(by_size) else { continue };
        for (share, count) in shares.iter().zip(counts) {
            let (start, count) = (share.cell.as_ptr().addr() - text.as_ptr().addr(), count.to_string());
            result.extend([&text[written..start], &count]);
            written = start + share.cell.len();
            if share.cell != count && !notes.contains(&note) {
                notes.push(note.clone());
            }
        }
    }
    (written > 0).then(|| (result + &text[written..], notes))
}
