//! Helpers for the tests of files of cases.
#![allow(dead_code, reason = "each test file uses only some of them")]

use fourfold::input::{
    cases::{Omission, Reading, Refusal},
    messages::{Choice, Labels, Outcome, Scores},
};
use std::io::Cursor;

pub fn read_with(file: impl AsRef<[u8]>, choices: &[Choice]) -> Reading {
    fourfold::input::cases::read(&mut Cursor::new(file.as_ref()), choices, false)
}

pub fn read(file: impl AsRef<[u8]>) -> Reading {
    read_with(file, &[])
}

#[track_caller]
pub fn labels(reading: &Reading) -> &Labels {
    match &reading.outcome {
        Ok(Outcome::Labels(labels)) => labels,
        other => panic!("{other:?} with {:?}", reading.findings),
    }
}

#[track_caller]
pub fn scores(reading: &Reading) -> &Scores {
    match &reading.outcome {
        Ok(Outcome::Scores(scores)) => scores,
        other => panic!("{other:?} with {:?}", reading.findings),
    }
}

/// TP, FP, FN and TN.
#[track_caller]
pub fn cells(reading: &Reading) -> [u64; 4] {
    let Labels { counts, positive, .. } = labels(reading);
    let (yes, no) = positive.map(|(class, _)| (class, 1 - class)).expect("two classes");
    [(yes, yes), (no, yes), (yes, no), (no, no)].map(|(actual, predicted)| counts[2 * actual + predicted])
}

#[track_caller]
pub fn refusal(file: impl AsRef<[u8]>) -> Refusal {
    read(file).outcome.unwrap_err()
}

/// Each reason for leaving rows out, with their number and the first of them.
pub fn omitted(reading: &Reading) -> Vec<(Omission, u64, Vec<u64>)> {
    reading.findings.omitted.iter().map(|omitted| (omitted.why, omitted.rows, omitted.first.clone())).collect()
}

/// The table that [`rows`] gives.
pub const CELLS: [u64; 4] = [7, 3, 2, 5];

/// Seventeen lines, each written from its index, truth and result.
pub fn rows(line: impl Fn(usize, bool, bool) -> String) -> String {
    let pairs = [(true, true), (false, true), (true, false), (false, false)];
    let cases = pairs.into_iter().zip(CELLS).flat_map(|(pair, count)| vec![pair; count as usize]);
    cases.enumerate().map(|(index, (truth, result))| line(index, truth, result) + "\n").collect()
}

pub fn word(is_positive: bool) -> &'static str {
    if is_positive { "Positive" } else { "Negative" }
}

pub fn clean() -> String {
    "actual,predicted\n".to_owned() + &rows(|_, truth, result| format!("{},{}", word(truth), word(result)))
}
