//! What people paste by mistake for a matrix, so that a refusal can name it.

use super::{
    cell::{BLANK, CellReader},
    line::{Line, excerpt, lines},
    reading::Refusal,
    stray::stray_cell,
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
        _ => stray_cell(text, reader, &[], &[]).unwrap_or(Refusal::NoMatrix),
    }
}
