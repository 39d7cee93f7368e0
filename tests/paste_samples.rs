//! Output of real tools, and imitations of documents, against the data that they were made from.

mod common;

use fourfold::{Choices, Note, Orientation, Reading, read_matrix, read_matrix_with, text::Language};
use serde_json::{Value, json};

fn rows(reading: &Reading) -> Value {
    json!(reading.matrix.rows().collect::<Vec<_>>())
}

fn check(text: &str, expected: &Value) -> Result<(), String> {
    let require = |holds: bool, what: &str, found: &dyn std::fmt::Debug| {
        if holds { Ok(()) } else { Err(format!("{what}: {found:?}")) }
    };
    let reading = match read_matrix(text) {
        Ok(reading) => reading,
        Err(refusal) => return require(expected["refuse"] == refusal.kind(), "refused", &refusal),
    };
    require(rows(&reading) == expected["counts"], "counts", &reading)?;

    // A first word that all labels share may be dropped: "present" is as right as "Disease present".
    let wanted: Option<Vec<String>> = serde_json::from_value(expected["labels"].clone()).unwrap();
    let shortened = wanted.as_ref().and_then(|labels| {
        let prefix = format!("{} ", labels[0].split(' ').next()?);
        labels.iter().map(|label| label.strip_prefix(&prefix).map(str::to_owned)).collect::<Option<Vec<_>>>()
    });
    require(
        reading.labels == wanted || (shortened.is_some() && reading.labels == shortened),
        "labels",
        &reading.labels,
    )?;

    let is_assumed = reading.orientation == Orientation::Assumed;
    require(is_assumed == (expected["orientation"] == "assumed"), "orientation", &reading.orientation)?;
    if let Some(positive) = expected["positive"].as_str() {
        let class = wanted.map_or(positive.parse().ok(), |labels| labels.iter().position(|label| label == positive));
        require(reading.positive.map(|positive| positive.class) == class, "positive", &reading.positive)?;
    }

    let fixes = reading.notes.iter().flat_map(|note| note.fixes(Choices::default(), Language::English));
    let offered: Vec<Value> = fixes.map(|(_, choices)| rows(&read_matrix_with(text, choices).unwrap())).collect();
    match &expected["alternative"] {
        // A needless warning teaches people to ignore the others.
        Value::Null => {
            let is_needless = |note: &Note| note.is_assumption() && !matches!(note, Note::FilledIn { .. });
            require(expected["doubtful"] == true || !reading.notes.iter().any(is_needless), "notes", &reading.notes)
        }
        alternative => require(offered.contains(alternative), "alternatives", &offered),
    }
}

fn check_all(cases: &str, text_of: fn(&Value) -> String) {
    let cases: Vec<Value> = serde_json::from_str(&common::data(cases)).unwrap();
    assert!(cases.len() >= 20);
    let failure =
        |case: &Value| check(&text_of(case), case).err().map(|fault| format!("{}: {fault:.400}", case["name"]));
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn sample(case: &Value) -> String {
    common::data(&format!("pastes/{}.txt", case["name"].as_str().unwrap()))
}

#[test]
fn samples_are_read_as_expected() {
    check_all("pastes/expected.json", sample);
}

#[test]
fn samples_survive_windows_line_ends_and_empty_lines_around_them() {
    check_all("pastes/expected.json", |case| {
        format!("\r\n\r\n{}\r\n\r\n", sample(case).replace("\r\n", "\n").replace('\n', "\r\n"))
    });
}

#[test]
fn samples_survive_losing_the_space_around_them() {
    check_all("pastes/expected.json", |case| sample(case).trim_start().trim_end_matches(['\n', '\r', ' ']).to_owned());
}

#[test]
fn printed_layouts_are_read_as_expected() {
    check_all("pastes/layouts.json", |case| case["text"].as_str().unwrap().to_owned());
}
