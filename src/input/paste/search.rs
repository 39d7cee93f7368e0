//! Every table in a normalised text is read, and one of them is taken.

use super::{
    MAX_TYPESET_BYTES, blocks, brackets,
    cell::CellReader,
    classes, extract,
    found::{self, Budget, Candidate, Found},
    four,
    grid::Grid,
    keyed,
    named::{self, Named},
    other, pairs,
    printed::{self, rates::PrintedRate, tokens::tokens},
    reading::{Choices, Note, Reading, Refusal},
};
use crate::input::labels::{matches, positions};

/// What each table came to, with its first line.
#[derive(Default)]
struct Outcomes {
    readings: Vec<(usize, Reading)>,
    refusals: Vec<(usize, Refusal)>,
}

pub fn read(text: &str, choices: Choices) -> Result<Reading, Refusal> {
    let reader = CellReader::new(choices);
    let mut candidates = tables(text, choices, &reader)?;
    let is_settled =
        |grid: &Grid| grid.width > 2 && matches(&positions(&grid.columns, &grid.rows)) == grid.width.max(grid.height());
    let needs_words = text.len() <= MAX_TYPESET_BYTES
        && !matches!(&candidates[..], [Candidate { grid: Ok(grid), .. }] if is_settled(grid));
    let tokens = if needs_words { tokens(text, &reader) } else { Vec::new() };
    if choices.totals != Some(false) && choices.numeric_labels.is_none() {
        found::add_printed(&mut candidates, printed::find(text, &tokens));
    }
    let rates = printed::rates::find(&tokens);
    let mut outcomes = read_each(candidates, text, &rates, choices)?;
    match named::find(&tokens, &reader) {
        Ok(sets) if !sets.is_empty() => {
            // Named counts laid out in rows and columns are not a second, broken table.
            outcomes.refusals.clear();
            named::put_first(&sets, &rates, &mut outcomes.readings)?;
        }
        Err(refusal) if outcomes.readings.is_empty() => return Err(refusal),
        _ => {}
    }
    // A table that could not be read is not passed over for the rates beside it, unless those are all that it holds.
    let is_of_rates = |(_, refusal): &(usize, Refusal)| refusal.kind() == "proportions";
    if let Some((line, table, is_agreement)) = printed::rates::table_of(&rates)
        && outcomes.readings.is_empty()
        && outcomes.refusals.iter().all(is_of_rates)
    {
        named::put_first(&[Named { line, table }], &rates, &mut outcomes.readings)?;
        let (_, mut reading) = outcomes.readings.remove(0);
        reading.notes.insert(0, Note::FromFractions);
        return Ok(Reading { is_agreement, ..reading });
    }
    let mut reading = take_one(outcomes, choices).unwrap_or_else(|| Err(other::instead_of_matrix(text, &reader)))?;
    reading.notes.extend(reader.saw_rounded.get().then_some(Note::MayBeRounded));
    Ok(reading)
}

/// Every table that a program may have printed in a normalised text, without its totals.
fn tables(text: &str, choices: Choices, reader: &CellReader) -> Result<Vec<Candidate>, Refusal> {
    other::check_unscaled(text, reader)?;
    let mut found = Found::default();
    // Weka prints its model in tables too, but only its matrices have keyed rows.
    if text.contains('|') {
        keyed::find(text, reader, &mut found)?;
    }
    if !found.is_empty() {
        return Ok(found.into_candidates(Choices { totals: Some(false), ..choices }));
    }
    let whole = four::find(text, reader).or_else(|| pairs::find(text, reader).transpose());
    if let Some(grid) = whole {
        found.add(grid.as_ref().map_or(1, Grid::line), grid)?;
        return Ok(found.into_candidates(choices));
    }
    let taken = brackets::find(text, reader, &mut found)?;
    blocks::find(text, &taken, reader, &mut |block| {
        let (line, is_list) = (block.rows[0].line.number, block.rows[0].run.len() == 1);
        match extract::grid(block, choices.numeric_labels, reader).transpose() {
            Some(grid) if grid.is_ok() || !is_list => found.add(line, grid),
            _ => Ok(()),
        }
    })?;
    Ok(found.into_candidates(choices))
}

fn read_each(
    candidates: Vec<Candidate>,
    text: &str,
    rates: &[PrintedRate],
    choices: Choices,
) -> Result<Outcomes, Refusal> {
    let starts: Vec<usize> = candidates.iter().filter(|table| table.grid.is_ok()).map(|table| table.line).collect();
    let (mut outcomes, mut budget) = (Outcomes::default(), Budget::default());
    for Candidate { line, grid } in candidates {
        // Of several tables, each has the rates up to the next.
        let next = starts.get(starts.partition_point(|&start| start <= line));
        let is_own =
            |rate: &&PrintedRate| starts.len() == 1 || (rate.line >= line && next.is_none_or(|&next| rate.line < next));
        let read = |grid: Grid| {
            let positive = (grid.width == 2).then(|| classes::positive_label(text, line)).flatten();
            classes::reading(grid, &rates.iter().filter(is_own).cloned().collect::<Vec<_>>(), positive, choices)
        };
        match grid.and_then(read) {
            Ok(reading) => {
                budget.spend(reading.matrix.counts().len())?;
                outcomes.readings.push((line, reading));
            }
            Err(refusal) => outcomes.refusals.push((line, refusal)),
        }
    }
    Ok(outcomes)
}

/// The chosen or the last reading, or else the first refusal. `None` if the text has no table at all.
fn take_one(Outcomes { mut readings, refusals }: Outcomes, choices: Choices) -> Option<Result<Reading, Refusal>> {
    let (found, refused) = (readings.len(), refusals.into_iter().next());
    let Some(last) = found.checked_sub(1) else { return refused.map(|(_, refusal)| Err(refusal)) };
    let taken = choices.matrix.map_or(last, |chosen| chosen.min(last));
    let (line, mut reading) = readings.swap_remove(taken);
    if found > 1 {
        reading.notes.insert(0, Note::SeveralMatrices { taken, found, line });
    }
    match refused {
        // A table with classes missing beside one that cannot be read is most likely one table, broken in two.
        Some((_, refusal)) if reading.notes.iter().any(|note| matches!(note, Note::FilledIn { .. })) => {
            return Some(Err(refusal));
        }
        Some((line, _)) => reading.notes.push(Note::Skipped { line }),
        None => {}
    }
    Some(Ok(reading))
}
