//! Stage 7: columns are matched to rows, and the grid becomes a matrix with actual classes in rows.

use super::{
    axes::Side,
    grid::{Grid, Shape},
    labels::{Index, matches, positions, without_axes},
    line::{excerpt, unwrapped},
    reading::{Choices, Layout, Limit, Note, Orientation, Positive, Reading, Refusal},
    totals,
};
use crate::{
    input::vocabulary::{Strength, are_verdicts, axis_of, higher_of, names_positive_class, polarity_of, positive_of},
    stats::matrix::{MAX_CLASSES, Matrix, MatrixError},
};
use std::mem::take;

pub fn reading(mut grid: Grid, choices: Choices) -> Result<Reading, Refusal> {
    totals::remove(&mut grid, choices.totals)?;
    check_names(&grid.rows, &grid.lines)?;
    check_names(&grid.columns, &[grid.line()])?;
    forget_numbering(&mut grid, choices.pair_by_position);
    take_axes_from_labels(&mut grid);
    let (said, leans) = grid.clues.orientation();
    if said == Orientation::Assumed
        && (are_verdicts(&grid.rows, &grid.columns) || are_verdicts(&grid.columns, &grid.rows))
    {
        grid.note(Note::MayBeVerdicts);
    }
    let stated = choices.rows_predicted.map_or(said, Orientation::stated);
    let swapped = choices.rows_predicted.unwrap_or(leans);
    if swapped {
        grid.transpose();
    }
    if !grid.rows.is_empty() && !grid.columns.is_empty() {
        match_columns(&mut grid, choices, swapped)?;
    }
    if grid.height() != grid.width {
        if swapped {
            grid.transpose();
        }
        return Err(grid.not_square());
    }
    let not_square = grid.not_square();
    let matrix = Matrix::new(grid.width, take(&mut grid.counts)).map_err(|error| match error {
        MatrixError::NotSquare => not_square,
        MatrixError::TooManyClasses => Refusal::TooLarge(Limit::Classes),
        MatrixError::TotalTooLarge => Refusal::TooLarge(Limit::Total),
    })?;
    let labels = Some(if grid.rows.is_empty() { take(&mut grid.columns) } else { take(&mut grid.rows) });
    let labels = labels.filter(|labels| !labels.is_empty());
    let layout = match grid.shape {
        _ if labels.is_some() => Layout::Labelled,
        Shape::Brackets => Layout::Bracketed,
        _ => Layout::Bare,
    };
    if layout == Layout::Bare && starts_with_labels(&matrix) {
        grid.note(Note::NumericLabelsKept);
    }
    if may_be_proportions(&matrix) {
        grid.note(Note::MayBeProportions);
    }
    let is_named = grid.shape == Shape::Pairs && stated != Orientation::Assumed && choices.rows_predicted.is_none();
    let orientation = if is_named { Orientation::Named } else { stated };
    let positive = positive(&matrix, labels.as_deref(), layout);
    Ok(Reading { matrix, labels, orientation, swapped, positive, layout, notes: grid.notes })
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

/// A data frame's own numbering is no class: its row 0 need not be the negative one.
fn forget_numbering(grid: &mut Grid, by_position: Option<bool>) {
    let (numbers, names) = match grid.numbered {
        Some(Side::Rows) => (&mut grid.rows, &grid.columns),
        Some(Side::Columns) => (&mut grid.columns, &grid.rows),
        None => return,
    };
    let positive =
        |labels: &[String]| if let [a, b] = labels { positive_of(a, b).map(|(class, _)| class) } else { None };
    let is_doubtful = (positive(numbers), positive(names)) == (Some(1), Some(0));
    if !(is_doubtful && by_position == Some(false)) {
        numbers.clear();
        grid.notes.extend(is_doubtful.then_some(Note::ZeroIsFirst));
    }
}

/// Labels such as "Actual: cat" name their axis, unless the other axis has the very same labels.
fn take_axes_from_labels(grid: &mut Grid) {
    if matches(&positions(&grid.columns, &grid.rows)) > 0 {
        return;
    }
    grid.clues.add_kinds(&grid.rows, &grid.columns);
    let has_both = !grid.rows.is_empty() && !grid.columns.is_empty();
    for (side, labels) in [(Side::Rows, &mut grid.rows), (Side::Columns, &mut grid.columns)] {
        let classes = without_axes(labels);
        if classes != *labels {
            grid.clues.add(side, axis_of(&labels[0].replacen(&classes[0], " ", 1)).or(axis_of(&labels[0])));
            *labels = classes;
        } else if has_both && labels.len() == 2 {
            // "Diseased" and "Healthy" against "Positive" and "Negative". A class called "True" is only a class.
            for label in labels {
                grid.clues.add(side, axis_of(label).filter(|&(_, strength)| strength == Strength::Hint));
            }
        }
    }
}

/// Puts the columns in the order of the rows, adding the classes that either lacks.
fn match_columns(grid: &mut Grid, choices: Choices, swapped: bool) -> Result<(), Refusal> {
    let by_position = choices.pair_by_position;
    let mut places = positions(&grid.columns, &grid.rows);
    if let ([top, bottom], [left, right], 0 | 1) = (&grid.rows[..], &grid.columns[..], matches(&places))
        && let (Some((row, _)), Some((column, _))) = (positive_of(top, bottom), positive_of(left, right))
        && places.iter().enumerate().all(|(at, place)| place.is_none_or(|place| place == at ^ row ^ column))
        // One shared name says nothing about the other two.
        && (matches(&places) == 0 || [top, bottom, left, right].iter().all(|label| polarity_of(label).is_some()))
    {
        places = vec![Some(row ^ column), Some(1 ^ row ^ column)];
    }
    let (matched, is_square) = (matches(&places), grid.height() == grid.width);
    if is_square && matched < grid.width {
        let is_in_place = places.iter().enumerate().all(|(at, place)| place.is_none_or(|place| place == at));
        match by_position.or((matched == 0).then_some(true)).or((!is_in_place).then_some(false)) {
            Some(true) if grid.width == 2 => {
                pair_two(grid, choices.pair_crosswise, swapped);
                return Ok(());
            }
            Some(true) => {
                grid.note(Note::PairedByPosition);
                return Ok(());
            }
            Some(false) => {}
            // A misspelt name and two different classes look the same.
            None => {
                let at = places.iter().position(Option::is_none).unwrap_or(0);
                let (row, column) = (excerpt(&grid.rows[at]), excerpt(&grid.columns[at]));
                return Err(Refusal::UnmatchedLabels { line: grid.line(), row, column });
            }
        }
    }
    let is_in_order = places.iter().flatten().is_sorted();
    if (matched == 0 && !is_square && grid.shape != Shape::Pairs) || (is_square && matched == grid.width && is_in_order)
    {
        return Ok(());
    }
    if !is_in_order && grid.shape != Shape::Pairs {
        grid.note(Note::Reordered);
    }
    spread(grid, &places, is_in_order)
}

/// Pairs two classes whose names do not say how. A high result more often means the condition, but not always.
fn pair_two(grid: &mut Grid, crosswise: Option<bool>, swapped: bool) {
    let lead = |names: &[String]| {
        positive_of(&names[0], &names[1]).map(|(class, _)| class).or(higher_of(&names[0], &names[1]))
    };
    let (row, column) = (lead(&grid.rows), lead(&grid.columns));
    let crosswise = crosswise.unwrap_or(row.zip(column).is_some_and(|(row, column)| row != column));
    if crosswise {
        grid.columns.swap(0, 1);
        grid.counts.chunks_exact_mut(2).for_each(<[u64]>::reverse);
    }
    let named = row.unwrap_or(0);
    let mut pair = [excerpt(&grid.rows[named]), excerpt(&grid.columns[named])];
    pair.rotate_left(usize::from(swapped));
    let [row, column] = pair;
    grid.note(Note::Paired { row, column, crosswise });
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
fn may_be_proportions(matrix: &Matrix) -> bool {
    let rounding = (matrix.classes() as u64 / 2).min(3);
    // `62,500` may be 62.5 with a decimal comma.
    let sums = [(1, 0), (100, rounding), (100_000, rounding)];
    [matrix.actual_totals(), matrix.predicted_totals()]
        .iter()
        .any(|totals| sums.iter().any(|&(whole, slack)| totals.iter().all(|total| total.abs_diff(whole) <= slack)))
}

pub fn positive(matrix: &Matrix, labels: Option<&[String]>, layout: Layout) -> Option<Positive> {
    let said = match labels {
        Some([first, second]) => positive_of(first, second),
        _ => None,
    };
    let (class, strength) = said.unwrap_or((usize::from(layout == Layout::Bracketed), Strength::Hint));
    (matrix.classes() == 2).then_some(Positive { class, assumed: strength == Strength::Hint })
}

/// The class that a line such as `'Positive' Class : 0` names. The first one after line `from` wins.
pub fn named_positive(text: &str, from: usize, labels: &[String]) -> Option<usize> {
    let named = |line: &str| {
        let (name, value) = line.split_once([':', '='])?;
        let is_statement = names_positive_class(name);
        labels.iter().position(|label| is_statement && label == unwrapped(value.trim_end_matches(',')))
    };
    text.split('\n').skip(from).chain(text.split('\n').take(from)).find_map(named)
}
