//! Shorthand for tests of the paste reader.

#![allow(dead_code, reason = "each test file uses some of it")]

use fourfold::{Choices, Doubt, Note, Reading, Refusal, read_matrix, read_matrix_with};

#[track_caller]
pub fn read(text: &str) -> Reading {
    read_matrix(text).unwrap_or_else(|refusal| panic!("{refusal:?} for\n{text}"))
}

/// Checks every case before failing, so that one run shows them all.
#[track_caller]
pub fn each<T>(cases: &[(&str, T)], holds: impl Fn(&Result<Reading, Refusal>, &T) -> bool) {
    let failed = cases.iter().filter(|(text, expected)| !holds(&read_matrix(text), expected));
    let failures: Vec<String> = failed.map(|(text, _)| format!("{text:?}\n  {:?}", read_matrix(text))).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// TP, FP, FN and TN.
pub fn four_counts(reading: &Reading) -> [u64; 4] {
    reading.matrix.one_vs_rest(reading.positive.unwrap().class).counts()
}

/// Each text gives these four counts, with no question and no assumption.
#[track_caller]
pub fn assert_known(texts: &[&str], counts: [u64; 4]) {
    each(&Vec::from_iter(texts.iter().map(|&text| (text, ()))), |result, ()| {
        result.as_ref().is_ok_and(|reading| {
            four_counts(reading) == counts && reading.doubt.is_none() && !reading.notes.iter().any(Note::is_assumption)
        })
    });
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Right,
    /// Some answers to its questions lead to the right counts.
    Asked,
    Wrong,
    Refused,
}

/// How a text fares against the TP, FP, FN and TN that it was made from.
pub fn outcome(text: &str, counts: [u64; 4]) -> Outcome {
    fn leads_there(text: &str, choices: Choices, counts: [u64; 4]) -> bool {
        let Ok(reading) = read_matrix_with(text, choices) else { return false };
        let answered =
            |answer: &dyn Fn(bool) -> Choices| [false, true].iter().any(|&one| leads_there(text, answer(one), counts));
        match reading.doubt {
            _ if reading.matrix.classes() != 2 => false,
            Some(Doubt::Pairing) => answered(&|one| Choices { pair_crosswise: Some(one), ..choices }),
            Some(Doubt::Axes) => answered(&|one| Choices { rows_predicted: Some(one), ..choices }),
            Some(Doubt::Positive) => (0..2).any(|class| reading.matrix.one_vs_rest(class).counts() == counts),
            None => four_counts(&reading) == counts,
        }
    }
    match read_matrix(text) {
        Err(_) => Outcome::Refused,
        Ok(_) if !leads_there(text, Choices::default(), counts) => Outcome::Wrong,
        Ok(reading) if reading.doubt.is_some() => Outcome::Asked,
        Ok(_) => Outcome::Right,
    }
}
