//! What people paste by mistake for a matrix, so that a refusal can name it.

use super::{
    cell::{BLANK, CellReader},
    line::{Line, excerpt, lines, not_a_count},
    reading::{Flaw, Refusal},
};
use crate::input::vocabulary::{Meaning, heading_terms};

/// MATLAB prints `1.0e+03 *` over numbers that it has divided and rounded.
pub fn check_unscaled(text: &str, reader: &CellReader) -> Result<(), Refusal> {
    let scaled = |line: Line| {
        let factor = line.text.strip_suffix('*')?.trim_ascii();
        reader.read(factor).filter(|_| factor.contains(['e', 'E']))?;
        Some(Refusal::Scaled { line: line.number, factor: excerpt(factor) })
    };
    if text.contains('*') { lines(text, &[]).find_map(scaled).map_or(Ok(()), Err) } else { Ok(()) }
}

/// The refusal for a text in which no table was found.
pub fn instead_of_matrix(text: &str, reader: &CellReader) -> Refusal {
    const LINES_SEARCHED: usize = 30;
    let filled: Vec<Line> = lines(text, &[]).filter(|line| !line.is_blank()).take(LINES_SEARCHED).collect();
    let numbers =
        |line: &Line| line.cells().filter(|cell| reader.read(cell).is_some_and(|value| value != BLANK)).count();
    for (at, line) in filled.iter().enumerate() {
        let meanings: Vec<Meaning> = heading_terms(line.text).into_iter().flat_map(|term| term.meanings).collect();
        let rows = filled[at + 1..].iter().take(2).filter(|row| numbers(row) > 1).count();
        if rows == 2 && meanings.iter().filter(|meaning| matches!(meaning, Meaning::Cell(_))).count() == 4 {
            return Refusal::Studies { line: line.number };
        } else if rows > 0 && meanings.iter().filter(|&&meaning| meaning == Meaning::Statistic).count() > 1 {
            return Refusal::Report { line: line.number };
        }
    }
    match filled[..] {
        [line] if numbers(&line) == line.cells().count() => {
            Refusal::OneRow { line: line.number, found: numbers(&line) }
        }
        _ => filled.windows(2).find_map(|pair| spoilt(pair[0], pair[1], reader)).unwrap_or(Refusal::NoMatrix),
    }
}

/// Of two rows with the same cells, one may end in two counts and the other in a count and a word such as `n/a`.
fn spoilt(upper: Line, lower: Line, reader: &CellReader) -> Option<Refusal> {
    let [above, below] = [upper, lower].map(|line| line.cells().collect::<Vec<_>>());
    let last_two = above.len().checked_sub(2).filter(|_| above.len() == below.len())?;
    let cells =
        above[last_two..].iter().map(|cell| (upper, *cell)).chain(below[last_two..].iter().map(|cell| (lower, *cell)));
    match cells.filter(|(_, cell)| reader.read(cell).is_none()).collect::<Vec<_>>()[..] {
        [(line, cell)] => Some(not_a_count(line.number, cell, Flaw::NotANumber)),
        _ => None,
    }
}
