//! Tables that give the size of each group. A size is never taken for the negatives, or for a class.

use super::{
    grid::Grid,
    line::excerpt,
    percentages::stated_sizes,
    reading::{Note, Refusal},
    totals::{self, Margins},
};
use crate::input::labels::{
    Meaning, Polarity, Strength, Term, heading_terms, is_statistic, is_total, mentions, polarity_of, positive_of,
};

/// Beyond the words for a total or a count, these say that everyone is counted.
const EVERYONE: [&str; 10] =
    ["tested", "examined", "screened", "subjects", "participants", "samples", "specimens", "样本", "标本", "受检"];
/// These may be everyone, or a group of controls.
const CROWDS: [&str; 3] = ["population", "cohort", "人群"];
/// Those who are not among these are wrong, and neither positive nor negative.
const RIGHT: [&str; 5] = ["correct", "right", "agree", "正确", "符合"];
/// Two of these, each with the same number tested, were tried on the same people.
const METHODS: [&str; 9] = ["method", "assay", "test", "elisa", "pcr", "culture", "smear", "法", "试剂"];

fn has_any(label: &str, words: &[&str]) -> bool {
    let label = label.to_lowercase();
    words.iter().any(|word| label.contains(word))
}

/// Whether a label could head the sizes of groups, as "n", "Women screened" and 检测例数 do.
fn speaks_of_size(label: &str) -> bool {
    let terms = heading_terms(label);
    let counts = terms.iter().any(|term| term.is(Meaning::Total) || term.is(Meaning::Count));
    (counts || has_any(label, &EVERYONE)) && !terms.iter().any(Term::has_side) && !counts_positives(label)
}

/// As "No. positive", "Seropositive" and 阳性数 do.
pub fn counts_positives(label: &str) -> bool {
    let leans = polarity_of(label).map(|(side, _)| side);
    match mentions(label, Meaning::Result) {
        true => leans == Some(Polarity::Positive),
        false => leans != Some(Polarity::Negative) && has_any(label, &["positive"]),
    }
}

pub fn counts_negatives(label: &str) -> bool {
    polarity_of(label).is_some_and(|(side, _)| side == Polarity::Negative) || has_any(label, &["negative"])
}

fn are_opposites(labels: &[String], least: Strength) -> bool {
    matches!(labels, [first, second] if positive_of(first, second).is_some_and(|(_, sure)| sure >= least))
}

fn are_methods(labels: &[String]) -> bool {
    labels.len() == 2 && labels.iter().all(|name| has_any(name, &METHODS)) && !are_opposites(labels, Strength::Hint)
}

/// "positive" of "No. positive", and 阳性 of 阳性例数.
fn class_of(label: &str) -> &str {
    let mut terms = heading_terms(label);
    terms.retain(|term| !term.is(Meaning::Count) || term.has_side());
    let class = terms.first().zip(terms.last()).map_or(label, |(first, last)| &label[first.at.start..last.at.end]);
    class.trim_end_matches('数')
}

/// Turns two rows or two columns that are sizes and positives into the positives and the negatives.
pub fn subtract(grid: &mut Grid, are_sizes: Option<bool>) -> Result<(), Refusal> {
    subtract_column(grid, are_sizes)?;
    if grid.height() == 2 {
        // Turning a grid forgets its lines, which a later refusal needs.
        let lines = grid.lines.clone();
        grid.turned_if(true, |grid| subtract_column(grid, are_sizes))?;
        grid.lines = lines;
    }
    Ok(())
}

fn subtract_column(grid: &mut Grid, are_sizes: Option<bool>) -> Result<(), Refusal> {
    let Some(size) = column_of_sizes(grid, are_sizes)? else { return Ok(()) };
    let class = class_of(&grid.columns[1 - size]).to_owned();
    grid.counts.chunks_mut(2).for_each(|row| row[size] -= row[1 - size]);
    grid.columns[size] = if class.is_ascii() { format!("Not {}", class.to_lowercase()) } else { format!("非{class}") };
    grid.columns[1 - size] = class;
    grid.note(Note::Subtracted);
    Ok(())
}

/// Both of two labels together say that a column holds sizes. Where only one of them hints at it, `are_sizes` must.
fn column_of_sizes(grid: &Grid, are_sizes: Option<bool>) -> Result<Option<usize>, Refusal> {
    let ([first, second], line) = (&grid.columns[..], grid.line()) else { return Ok(None) };
    let is_class = |name: &String| name == "ALL" || grid.rows.contains(name) && (grid.height() == 2 || !is_total(name));
    // Beside P or Y, N is a class.
    if are_opposites(&grid.columns, Strength::Usual) {
        return Ok(None);
    } else if [first, second].iter().all(|name| !is_class(name) && counts_positives(name)) {
        return Err(Refusal::Overlap { line });
    }
    for (size, name, other) in [(0, first, second), (1, second, first)] {
        let fits = grid.counts.chunks(2).all(|row| row[size] >= row[1 - size]);
        let (says_size, is_result) = (speaks_of_size(name), counts_positives(other));
        let is_part = is_result || polarity_of(class_of(other)) == Some((Polarity::Positive, Strength::Firm));
        let is_known = is_total(name) || says_size && is_part;
        let may_be_everyone = says_size || is_part && has_any(name, &CROWDS);
        let is_hinted = fits && (may_be_everyone || is_result && !counts_negatives(name) && !is_class(other));
        if is_class(name) || !(is_known || is_hinted) {
            continue;
        } else if is_statistic(other) && !mentions(other, Meaning::Count) {
            return Err(Refusal::NotCounts { line });
        } else if !fits || has_any(other, &RIGHT) {
            return Err(Refusal::NotSquare { line, rows: grid.height(), columns: 1 });
        }
        let question = || Refusal::MayBeSizes { line, label: excerpt(name), part: excerpt(other) };
        return Ok((is_known && is_part || are_sizes.ok_or_else(question)?).then_some(size));
    }
    Ok(None)
}

/// Adds a first or last line that is headed as sizes and adds up, unless the other axis has it as a class.
pub fn among_margins(grid: &Grid, named: Margins) -> Margins {
    let find = |names: &[String], others: &[String], alone: fn(usize) -> Margins| {
        let is_of_sizes = |&at: &usize| {
            speaks_of_size(&names[at]) && !others.contains(&names[at]) && totals::check(grid, alone(at)).is_ok()
        };
        [0, names.len().checked_sub(1).filter(|&last| last > 1)?].into_iter().find(is_of_sizes)
    };
    Margins {
        row: named.row.or_else(|| find(&grid.rows, &grid.columns, |at| Margins { row: Some(at), column: None })),
        column: named.column.or_else(|| find(&grid.columns, &grid.rows, |at| Margins { row: None, column: Some(at) })),
    }
}

/// Refuses a 2×2 table whose groups are not of the sizes that labels such as "Cases (n = 80)" give, or are two methods
/// that were tried on the same people.
pub fn check_labels(grid: &Grid) -> Result<(), Refusal> {
    let &[a, b, c, d] = &grid.counts[..] else { return Ok(()) };
    for (labels, across, sums) in
        [(&grid.rows, &grid.columns, [a + b, c + d]), (&grid.columns, &grid.rows, [a + c, b + d])]
    {
        if are_methods(labels) && sums[0] == sums[1] && !are_methods(across) {
            return Err(Refusal::Overlap { line: grid.line() });
        }
        // Numbers that add up to 100 in each group may be percentages, which is a question.
        let are_counts = sums.iter().any(|sum| sum.abs_diff(100) > 1);
        let mut sized = labels.iter().zip(sums).filter_map(|(label, sum)| Some((*stated_sizes(label).first()?, sum)));
        if let Some((stated, sum)) = sized.find(|(stated, sum)| are_counts && stated != sum) {
            return Err(match are_opposites(across, Strength::Usual) {
                true => Refusal::GroupSize { line: grid.line(), stated, sum },
                false => Refusal::Overlap { line: grid.line() },
            });
        }
    }
    Ok(())
}

/// Whether a label is that of sizes and nothing more, so that it names no band.
pub fn is_size(label: &str) -> bool {
    speaks_of_size(label) && !label.contains(|mark: char| mark.is_numeric() || "<>≤≥".contains(mark))
}
