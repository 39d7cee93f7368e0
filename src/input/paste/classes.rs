//! A grid's columns are matched to its rows by name, and it becomes a reading.

use super::{
    crosstab::{Crosstab, Doubt},
    evidence::{Evidence, weigh},
    grid::{Grid, Shape},
    headings::{Clue, Side},
    indeterminate,
    line::{excerpt, not_a_count, unwrapped},
    missing,
    printed::rates::PrintedRate,
    reading::{Choices, Flaw, Layout, Limit, Note, Orientation, Reading, Refusal},
};
use crate::{
    input::labels::{
        Index, Meaning, Strength, are_verdicts, heading_terms, matches, namesakes, positions, positive_of,
        role_of_classes, shared_heading, without_role,
    },
    stats::matrix::{MAX_CLASSES, Matrix, MatrixError},
};
use std::mem::take;

/// Reads a grid that has no totals. `rates` are those printed beside it, and `positive_label` is a tool's setting.
pub fn reading(
    mut grid: Grid,
    rates: &[PrintedRate],
    positive_label: Option<&str>,
    choices: Choices,
) -> Result<Reading, Refusal> {
    check_names(&grid.rows, &grid.lines)?;
    check_names(&grid.columns, &[grid.line()])?;
    if are_verdicts(&grid.rows, &grid.columns) || are_verdicts(&grid.columns, &grid.rows) {
        return Err(Refusal::Verdicts { line: grid.line() });
    }
    if are_rates(&grid.rows) || are_rates(&grid.columns) {
        return Err(Refusal::Report { line: grid.line() });
    }
    missing::exclude(&mut grid);
    if grid.shape == Shape::Block && !grid.headings.mention(Meaning::Model) {
        indeterminate::settle(&mut grid, choices.indeterminate)?;
    }
    forget_numbering(&mut grid);
    let of_labels = clues_in_labels(&mut grid);
    let clues = grid.headings.clues(of_labels);
    if !grid.rows.is_empty() && !grid.columns.is_empty() {
        // Classes keep the order of the actual axis.
        let strongest = clues.iter().max_by_key(|clue| clue.strength);
        let turns = choices.rows_predicted.unwrap_or(strongest.is_some_and(Clue::says_rows_predicted));
        let is_matched = positions(&grid.columns, &grid.rows).into_iter().eq((0..grid.height()).map(Some));
        if !is_matched {
            grid.turned_if(turns, |grid| match_columns(grid, choices.pair_by_position))?;
        }
    }
    // A large matrix is printed without its zeros, but a small one is as likely to have been left unfinished.
    match (grid.first_blank.filter(|_| (grid.height(), grid.width) == (2, 2)), choices.blanks_are_zeros) {
        (Some(line), None) => return Err(Refusal::Blank { line }),
        (Some(line), Some(false)) => return Err(Refusal::Missing { line }),
        _ => {}
    }
    let counts =
        Some(take(&mut grid.counts)).filter(|_| grid.height() == grid.width).ok_or_else(|| grid.not_square())?;
    let counts = Matrix::new(grid.width, counts).map_err(|error| match error {
        MatrixError::NotSquare => grid.not_square(),
        MatrixError::TooManyClasses => Refusal::TooLarge(Limit::Classes),
        MatrixError::TotalTooLarge => Refusal::TooLarge(Limit::Total),
    })?;
    let rates = if grid.width == 2 { rates } else { &[] };
    let verdict = weigh(&grid, &counts, &Evidence { clues: &clues, rates, positive_label, choices });
    let is_proved = verdict.notes.iter().any(|note| matches!(note, Note::MatchesPrinted { .. }));
    match (grid.marked.take().filter(|_| !is_proved), choices.marks_are_footnotes) {
        (Some((line, cell)), None) => return Err(Refusal::Marked { line, cell }),
        (Some((line, cell)), Some(false)) => return Err(not_a_count(line, &cell, Flaw::NotANumber)),
        _ => {}
    }
    if grid.rows.is_empty() && grid.columns.is_empty() && grid.shape == Shape::Block && starts_with_labels(&counts) {
        choices.numeric_labels.ok_or(Refusal::MayBeLabels { line: grid.line() })?;
        grid.note(Note::NumericLabelsKept);
    }
    if !grid.has_grand_total && may_be_proportions(&counts) {
        grid.note(Note::MayBeProportions);
    }
    let headings = [Side::Rows, Side::Columns].map(|side| grid.headings.name(side).to_owned());
    let (ways, axes_by_convention) = (verdict.ways, verdict.axes_by_convention);
    let mut reading =
        Crosstab { counts, rows: grid.rows, columns: grid.columns, headings, ways, axes_by_convention }.read();
    reading.notes.extend(grid.notes.into_iter().chain(verdict.notes));
    reading.positive.iter_mut().for_each(|positive| positive.assumed |= verdict.positive_by_convention);
    reading.is_agreement = verdict.is_agreement && reading.doubt != Some(Doubt::Axes);
    reading.is_of_model = grid.shape == Shape::Brackets || grid.headings.mention(Meaning::Model);
    match grid.shape {
        Shape::Brackets if reading.labels.is_none() => reading.layout = Layout::Bracketed,
        Shape::Pairs if reading.orientation != Orientation::Assumed && choices.rows_predicted.is_none() => {
            reading.orientation = Orientation::Named;
        }
        _ => {}
    }
    Ok(reading)
}

/// Every class has a name of its own, if any has.
fn check_names(names: &[String], lines: &[usize]) -> Result<(), Refusal> {
    let line = |at: usize| lines.get(at).or(lines.first()).copied().unwrap_or(1);
    match (names.iter().position(String::is_empty), Index::of(names)) {
        (Some(at), _) => Err(Refusal::Unnamed { line: line(at) }),
        (None, Err(at)) => Err(Refusal::Repeated { line: line(at), label: excerpt(&names[at]) }),
        (None, Ok(_)) => Ok(()),
    }
}

/// A data frame's own numbering is no class. It stays only where 0 would stand for a positive label, to be asked about.
fn forget_numbering(grid: &mut Grid) {
    let (numbers, names) = match grid.numbered {
        Some(Side::Rows) => (&mut grid.rows, &grid.columns),
        Some(Side::Columns) => (&mut grid.columns, &grid.rows),
        None => return,
    };
    let positive =
        |labels: &[String]| if let [a, b] = labels { positive_of(a, b).map(|(class, _)| class) } else { None };
    if (positive(numbers), positive(names)) != (Some(1), Some(0)) {
        numbers.clear();
    }
}

/// Labels such as "Actual: cat" and "Diseased" name their axis, unless the other axis has the same labels.
fn clues_in_labels(grid: &mut Grid) -> Vec<Clue> {
    let mut clues = Vec::new();
    if matches(&positions(&grid.columns, &grid.rows)) > 0 {
        return clues;
    }
    let has_both = !grid.rows.is_empty() && !grid.columns.is_empty();
    for (side, labels) in [(Side::Rows, &mut grid.rows), (Side::Columns, &mut grid.columns)] {
        let classes = without_role(labels);
        let names: Vec<&str> = labels.iter().map(String::as_str).collect();
        // "Culture positive" and "Culture negative" give their axis its name.
        let are_results = |rests: &[&str]| {
            rests.len() == 2 && rests.iter().all(|rest| heading_terms(rest).iter().all(|term| term.is(Meaning::Result)))
        };
        if let Some((heading, _)) = shared_heading(&names).filter(|(_, rests)| classes != *labels || are_results(rests))
        {
            grid.headings.add(side, heading);
        } else if let ([first, second], true) = (&names[..], has_both) {
            clues.extend(role_of_classes(first, second).map(|named| Clue::new(side, named)));
        }
        *labels = classes;
    }
    clues
}

/// Puts the columns in the order of the rows, adding the classes that either lacks.
/// A square whose axes share no name is left as it is, since how they pair is a question.
fn match_columns(grid: &mut Grid, by_position: Option<bool>) -> Result<(), Refusal> {
    let mut places = positions(&grid.columns, &grid.rows);
    let (matched, is_square) = (matches(&places), grid.height() == grid.width);
    let has_sides = |labels: &[String]| matches!(labels, [a, b] if positive_of(a, b).is_some_and(|(_, strength)| strength > Strength::Hint));
    let is_in_place = places.iter().enumerate().all(|(at, place)| place.is_none_or(|place| place == at));
    let may_pair = matched == 0 || (has_sides(&grid.rows) && has_sides(&grid.columns));
    // A misspelt name and two different classes look the same.
    let unmatched = |row: usize, column: usize| Refusal::UnmatchedLabels {
        line: grid.line(),
        row: excerpt(&grid.rows[row]),
        column: excerpt(&grid.columns[column]),
    };
    if let Some(at) = places.iter().position(Option::is_none).filter(|_| is_square && (is_in_place || may_pair)) {
        if by_position.or(may_pair.then_some(true)).ok_or_else(|| unmatched(at, at))? {
            return Ok(());
        }
    } else if (1..grid.width).contains(&matched)
        && let Some((row, column)) = respelt(grid, &places)
        && by_position.ok_or_else(|| unmatched(row, column))?
    {
        places[column] = Some(row);
    }
    if matched == 0 && !is_square && grid.shape != Shape::Pairs {
        return Ok(());
    }
    let is_in_order = places.iter().flatten().is_sorted();
    if !is_in_order && grid.shape != Shape::Pairs {
        grid.note(Note::Reordered);
    }
    spread(grid, &places, is_in_order)
}

/// A row and a column that match nothing, and may be one class.
fn respelt(grid: &Grid, places: &[Option<usize>]) -> Option<(usize, usize)> {
    let rows: Vec<usize> = (0..grid.height()).filter(|&row| !places.contains(&Some(row))).collect();
    let columns: Vec<usize> = (0..grid.width).filter(|&column| places[column].is_none()).collect();
    let row_names: Vec<&str> = rows.iter().map(|&row| &*grid.rows[row]).collect();
    let column_names: Vec<&str> = columns.iter().map(|&column| &*grid.columns[column]).collect();
    namesakes(&row_names, &column_names).first().map(|&(row, column)| (rows[row], columns[column]))
}

/// Moves each column to the class in `places`, or to a new class.
fn spread(grid: &mut Grid, places: &[Option<usize>], is_in_order: bool) -> Result<(), Refusal> {
    let (mut labels, mut lacking) = (Vec::new(), Vec::new());
    let (mut row_classes, mut column_classes) = (Vec::new(), vec![0; grid.width]);
    let mut column_of_row = vec![None; grid.height()];
    for (column, place) in places.iter().enumerate() {
        if let Some(row) = *place {
            column_of_row[row] = Some(column);
        }
    }
    // A class without a row keeps its place among its neighbours, since classes may be ordered.
    let mut rowless = (0..grid.width).filter(|&column| places[column].is_none()).peekable();
    for row in 0..=grid.height() {
        let own_column = column_of_row.get(row).copied();
        let is_due = |column: &usize| own_column.is_none_or(|own| is_in_order && own.is_some_and(|own| *column < own));
        while let Some(column) = rowless.next_if(is_due) {
            column_classes[column] = labels.len();
            lacking.push(labels.len());
            labels.push(take(&mut grid.columns[column]));
        }
        let Some(own_column) = own_column else { break };
        match own_column {
            Some(column) => column_classes[column] = labels.len(),
            None => lacking.push(labels.len()),
        }
        row_classes.push(labels.len());
        labels.push(take(&mut grid.rows[row]));
    }
    let classes = labels.len();
    if classes > MAX_CLASSES {
        return Err(Refusal::TooLarge(Limit::Classes));
    }
    check_names(&labels, &grid.lines)?;
    let mut counts = vec![0; classes * classes];
    for (row, actual) in grid.counts.chunks_exact(grid.width).zip(row_classes) {
        for (&count, predicted) in row.iter().zip(&column_classes) {
            counts[actual * classes + predicted] = count;
        }
    }
    if let Some(&first) = lacking.first() {
        grid.note(Note::FilledIn { label: excerpt(&labels[first]), classes: lacking.len() });
    }
    grid.columns = labels.clone();
    (grid.lines, grid.width, grid.counts, grid.rows) = (vec![grid.line(); classes], classes, counts, labels);
    Ok(())
}

/// Whether the first row and column both count up after their shared corner.
fn starts_with_labels(matrix: &Matrix) -> bool {
    let first = matrix.count(0, 1);
    let counts_up = |class: usize| [matrix.count(0, class), matrix.count(class, 0)] == [first + class as u64 - 1; 2];
    matrix.classes() > 2 && first <= 1 && (1..matrix.classes()).all(counts_up)
}

/// Whole percentages look like counts, and so does a perfect normalised matrix. Only their sums give them away.
pub fn may_be_proportions(matrix: &Matrix) -> bool {
    let rounding = (matrix.classes() as u64 / 2).min(3);
    // `62,500` may be 62.5 with a decimal comma.
    const HUNDRED_WITH_THREE_DECIMALS: u64 = 100_000;
    let sums = [(1, 0), (100, rounding), (HUNDRED_WITH_THREE_DECIMALS, rounding)];
    [matrix.actual_totals(), matrix.predicted_totals()]
        .iter()
        .any(|totals| sums.iter().any(|&(whole, slack)| totals.iter().all(|total| total.abs_diff(whole) <= slack)))
}

/// The label that a line such as `'Positive' Class : 0` names. The first one after line `from` wins.
pub fn positive_label(text: &str, from: usize) -> Option<&str> {
    const SETTINGS: [&str; 5] = ["positiveclass", "positivelabel", "poslabel", "正类", "阳性类别"];
    text.split('\n').skip(from).chain(text.split('\n').take(from)).find_map(|line| {
        let (setting, value) = line.split_once([':', '='])?;
        let name: String = setting.chars().filter(|letter| letter.is_alphabetic()).collect();
        SETTINGS.contains(&name.to_lowercase().as_str()).then(|| unwrapped(value.trim_end_matches(',')))
    })
}

/// Whether the labels name two rates, as Sensitivity and Specificity do.
fn are_rates(labels: &[String]) -> bool {
    labels.len() == 2 && labels.iter().all(|label| matches!(&heading_terms(label)[..], [term] if term.rate().is_some()))
}
