//! Whole percentages, rates and means look like counts. A text that speaks of them must show that it holds counts.

use super::{
    line::lines,
    reading::{Choices, Note, Reading, Refusal},
};
use crate::input::number;

const OF_AVERAGES: [&str; 7] = ["mean", "median", "sd", "iqr", "平均", "均数", "中位数"];
const OF_PERCENTAGES: [&str; 5] = ["percent", "percentage", "percentages", "百分", "阳性率"];
const BASES_OF_RATES: [&str; 8] = ["100", "hundred", "thousand", "million", "百", "千", "万", "10万"];
/// The figures of an imagined cohort are rates too.
const OF_RATES: [&str; 7] = ["‰", "hypothetical", "imaginary", "theoretical cohort", "假想", "假设队列", "模拟队列"];

/// Refuses a table that is not of the kind, or of the size, that its own text says.
pub fn check(text: &str, reading: &Reading, choices: Choices) -> Result<(), Refusal> {
    check_denominators(text, reading.matrix.counts())?;
    let text = text.to_lowercase();
    // Averages do not add up, and percentages that do are asked about in any case.
    let is_settled = |note: &Note| {
        note.is_of_totals()
            || matches!(
                note,
                Note::MayBeProportions | Note::FromPercentages | Note::FromFractions | Note::MatchesPrinted { .. }
            )
    };
    let may_be_percentages = are_at_most_100(reading) && !prints_percentages(&text);
    let is_doubtful = |line: &str| {
        let has_word = |word: &str| line.split(|mark: char| !mark.is_ascii_alphabetic()).any(|own| own == word);
        let mentions = |words: &[&str]| {
            words.iter().any(|word| if word.is_ascii() { has_word(word) } else { line.contains(word) })
        };
        let of_percentages = may_be_percentages && (mentions(&OF_PERCENTAGES) || line.contains('%'));
        // "Mean absolute error 0" gives its own mean.
        let of_averages = mentions(&OF_AVERAGES) && !line.trim_end().ends_with(|last: char| last.is_ascii_digit());
        (of_percentages || of_averages) && !has_own_figure(line)
    };
    let line = text.split('\n').position(is_doubtful).or_else(|| with_spreads(&text, reading.matrix.counts()));
    let line = line.filter(|_| !reading.notes.iter().any(is_settled));
    // Results per 1,000 people add up as counts do, so totals settle nothing.
    let line = line.or_else(|| text.split('\n').position(speaks_of_rates));
    match (line.map(|at| at + 1), choices.are_counts) {
        (Some(line), None) => Err(Refusal::MayNotBeCounts { line }),
        (Some(line), Some(false)) => Err(Refusal::NotCounts { line }),
        _ => Ok(()),
    }
}

/// Whether a line says `per 1,000`, `每千人`, `a hypothetical cohort` or the like.
fn speaks_of_rates(line: &str) -> bool {
    let is_base = |rest: &str| BASES_OF_RATES.iter().any(|base| rest.starts_with(base));
    let line = format!(" {}", line.replace(['(', '\t'], " ").replace(',', ""));
    let mut after_per = line.split(" per ").skip(1).chain(line.split('每').skip(1));
    OF_RATES.iter().any(|sign| line.contains(sign)) || after_per.any(|rest| is_base(&rest.replace(' ', "")))
}

/// The first line, from 0, of a 2×2 table whose numbers come with an interval or a spread, as no count does.
fn with_spreads(text: &str, counts: &[u64]) -> Option<usize> {
    let &[a, b, c, d] = counts else { return None };
    let (rows, columns, all) = ([a + b, c + d], [a + c, b + d], (a + b + c + d) as f64);
    let is_spread = |at: usize, remark: &str| {
        let (count, row, column) = (counts[at] as f64, rows[at / 2] as f64, columns[at % 2] as f64);
        let of_a_count = [100.0 * count / row, 100.0 * count / column, 100.0 * count / all, row * column / all];
        match number::numbers_in(remark).filter_map(|number| number.parse().ok()).collect::<Vec<f64>>()[..] {
            // A share or an expected count belongs to a count. A share may also be of a whole that is not printed.
            [one] => !text.contains('%') && one >= 1.0 && of_a_count.iter().all(|value| (value - one).abs() >= 1.0),
            [low, high] => !remark.contains(['%', '/']) && (low..=high).contains(&count),
            _ => false,
        }
    };
    let has_spread = |at: usize, line: &str| {
        line.split_inclusive([')', ']']).filter_map(|piece| piece.rsplit_once(['(', '['])).any(|(before, remark)| {
            let number = before.trim_end_matches(' ').rsplit([' ', '\t', '|', '=', ':']).next();
            number.is_some_and(|number| number::count(number) == Ok(counts[at])) && is_spread(at, remark)
        })
    };
    let lines: Vec<usize> = (0..4).filter_map(|at| text.split('\n').position(|line| has_spread(at, line))).collect();
    // A spread may look like a share by chance, and one share may be a misprint.
    lines.iter().min().copied().filter(|_| lines.len() > 1)
}

/// Of a table that was found by subtraction, only two counts were printed.
fn are_at_most_100(reading: &Reading) -> bool {
    let counts = reading.matrix.counts();
    let printed = if reading.notes.contains(&Note::Subtracted) { 2 } else { counts.len() };
    counts.iter().filter(|&&count| count <= 100).count() >= printed
}

/// A line with a figure such as `95%` or `0.7` speaks of that figure, and not of the table.
fn has_own_figure(line: &str) -> bool {
    let bytes = line.as_bytes();
    (0..bytes.len()).any(|at| {
        matches!(
            bytes[at..],
            [b'0'..=b'9', b'%', ..] | [b'0'..=b'9', b' ' | b'\\', b'%', ..] | [b'0'..=b'9', b'.', b'0'..=b'9', ..]
        )
    })
}

/// Whether two cells or more are what a heading's `%` speaks of: `40%`, `40.0` or `80 (40)`. A p-value is not.
fn prints_percentages(text: &str) -> bool {
    let is_percentage = |cell: &&str| {
        let starts_with_number = cell.starts_with(|first: char| first.is_ascii_digit()) && !cell.starts_with("0.");
        starts_with_number && cell.contains(['%', '.', '(']) && !cell.contains(char::is_alphabetic)
    };
    lines(text, &[]).flat_map(|line| line.cells()).filter(is_percentage).nth(1).is_some()
}

/// Where each of four counts is printed over the size of its group, as in `80/120`, the group must be of that size.
fn check_denominators(text: &str, counts: &[u64]) -> Result<(), Refusal> {
    let fraction = |cell: &str| {
        let (part, whole) = cell.split('(').next()?.split_once('/')?;
        number::count(part).ok().zip(number::count(whole).ok()).filter(|(part, _)| counts.contains(part))
    };
    let cells = lines(text, &[]).flat_map(|line| line.cells().map(move |cell| (line.number, cell)));
    let fractions: Vec<(usize, (u64, u64))> = cells.filter_map(|(line, cell)| Some((line, fraction(cell)?))).collect();
    let parts_of =
        |size: u64| fractions.iter().filter(move |(_, (_, whole))| *whole == size).map(|(_, (part, _))| part);
    let is_table = counts.len() == 4 && fractions.len() == 4;
    for &(line, (_, stated)) in fractions.iter().filter(|(_, (_, whole))| is_table && parts_of(*whole).count() > 1) {
        // Two groups may be of one size.
        let sum: u64 = parts_of(stated).sum();
        if sum != stated && sum != 2 * stated {
            return Err(Refusal::GroupSize { line, stated, sum });
        }
    }
    Ok(())
}
