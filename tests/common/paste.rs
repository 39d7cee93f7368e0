//! Shorthand for tests of the paste reader.

use fourfold::{Reading, Refusal, read_matrix};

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
