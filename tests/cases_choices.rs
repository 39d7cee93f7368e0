//! What the reader decides about a file, what it says, and what the user can change.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;

use cases::*;
use fourfold::input::{
    cases::{Note, Omission, Reader, Refusal},
    messages::{Level, NoCut, Outcome, Request, Rule, Setting},
};
use proptest::prelude::*;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

fn worded(truths: [&str; 2], results: [&str; 2]) -> String {
    "truth,result\n".to_owned()
        + &rows(|_, truth, result| format!("{},{}", truths[usize::from(!truth)], results[usize::from(!result)]))
}

#[test]
fn choices_without_evidence_are_assumed() {
    let assumed = |file: &str, choices: &[(Setting, usize)]| {
        let decisions = read_with(file, choices).findings.decisions;
        decisions.iter().filter(|decision| decision.assumed).map(|decision| decision.setting).collect::<Vec<_>>()
    };
    let bare = worded(["cat", "dog"], ["cat", "dog"]).replace("truth,result\n", "");
    assert_eq!(assumed(&clean(), &[]), []);
    assert_eq!(assumed(&bare, &[]), [Setting::Truth, Setting::Result, Setting::Positive]);
    assert_eq!(assumed(&bare, &[(Setting::Truth, 1), (Setting::Result, 2), (Setting::Positive, 0)]), []);
    assert_eq!(assumed("truth,pred_a,pred_b\n1,1,0\n0,0,1\n", &[]), [Setting::Result]);
}

#[test]
fn choosing_the_result_as_the_truth_swaps_them() {
    assert_eq!(cells(&read_with(clean(), &[(Setting::Truth, 2)])), [7, 2, 3, 5]);
    assert_eq!(cells(&read_with(clean(), &[(Setting::Positive, 0)])), [5, 2, 3, 7]);
}

#[test]
fn merged_spellings_are_told_and_can_be_kept_apart() {
    let file = "actual,predicted\na,a\na,A\nA,A\nb,b\ncafé,cafe\u{301}.\n";
    let merged = read(file);
    assert_eq!(labels(&merged).counts, [3, 0, 0, 0, 1, 0, 0, 0, 1]);
    assert!(matches!(&merged.findings.notes[0], Note::Merged(sets) if sets[0] == ["a", "A"]));
    assert_eq!(labels(&read_with(file, &[(Setting::Spellings, 1)])).names[..3], ["A", "a", "b"]);
}

#[test]
fn known_words_are_paired_and_others_asked_about() {
    for (truths, results) in [
        (["ill", "well"], ["+", "-"]),
        (["1", "0"], ["TRUE", "FALSE"]),
        (["患病", "无病"], ["阳性", "阴性"]),
        (["1", "0"], ["1", "-1"]),
    ] {
        assert_eq!(cells(&read(worded(truths, results))), CELLS, "{truths:?}");
    }
    let file = worded(["ill", "well"], ["red", "green"]);
    assert!(matches!(refusal(&file), Refusal::Unpaired(_)));
    assert!(read_with(&file, &[(Setting::Pair(0), 2)]).outcome.is_err());
    assert_eq!(cells(&read_with(&file, &[(Setting::Pair(0), 2), (Setting::Pair(1), 1)])), CELLS);
}

#[test]
fn a_label_in_one_column_only_is_pointed_out() {
    let notes = read(clean() + "Postive,Positive\nNegative,Negtive\n").findings.notes;
    assert_eq!(notes, [Note::NeverTrue(vec!["Negtive".into()]), Note::NeverPredicted(vec!["Postive".into()])]);
}

#[test]
fn every_row_left_out_has_a_reason_and_a_number() {
    let file =
        format!("Title\n{},Positive\nPositive,NA\n\nPositive,Equivocal\nunknown,Negative\nNegative,0,5\n", clean());
    let reading = read(&file);
    let reasons = {
        use Omission::*;
        [
            (AboveTable, 1),
            (NoTruth, 20),
            (NoResult, 21),
            (Empty, 22),
            (Indeterminate, 23),
            (IndeterminateTruth, 24),
            (TooManyCells, 25),
        ]
    };
    assert_eq!((cells(&reading), reading.findings.rows_used), (CELLS, 17));
    assert_eq!(omitted(&reading), reasons.map(|(why, row)| (why, 1, vec![row])));
    assert!(reading.findings.notes.contains(&Note::Indeterminate(vec![("Positive".into(), 1)])));
    assert!(labels(&read_with(&file, &[(Setting::Unclear, 1)])).names.contains(&"Equivocal".into()));

    let reading =
        read_with("id,truth,score\n1,1,0.9\n2,0,low\n3,0,0.2\n4,0,0,3\nTotal,2,1.1\n", &[(Setting::Words(0), 2)]);
    assert_eq!(
        omitted(&reading),
        [(Omission::NotANumber, 1, vec![3]), (Omission::TooManyCells, 1, vec![5]), (Omission::Totals, 1, vec![6])]
    );
}

#[test]
fn whole_numbers_are_labels_or_scores_by_the_whole_file() {
    let sorted: String = (0..3000).map(|row| format!("{},{}\n", row / 1000, row % 3)).collect();
    assert_eq!(labels(&read(format!("actual,predicted\n{sorted}"))).names, ["0", "1", "2"]);

    let grades = format!("actual,predicted\n{}1,2\n1,3\n", "0,0\n1,1\n".repeat(500));
    assert_eq!(scores(&read(&grades)).areas[0].value, 1.0);
    assert!(read(&grades).findings.is_assumed(Setting::Kind));
    assert_eq!(labels(&read_with(&grades, &[(Setting::Kind, 0)])).names.len(), 4);
}

#[test]
fn the_direction_is_never_guessed() {
    let file = "truth,score\n1,8\n1,15\n1,40\n0,30\n0,90\n0,120\n";
    assert_eq!(scores(&read(file)).areas[0].value, 1.0 / 9.0);
    assert_eq!(read(file).findings.notes, [Note::WorseThanChance(Setting::Direction)]);
    assert_eq!(scores(&read_with(file, &[(Setting::Direction, 0)])).areas[0].value, 8.0 / 9.0);
}

#[test]
fn cut_offs_follow_their_rule() {
    let mut reader = Reader::default();
    let mut cut = |rule, typed: &str| {
        let request = Request { rule, typed: typed.into(), ..Request::default() };
        let file = "truth,score\n1,0.9\n1,0.7\n1,0.6\n1,-0.2\n0,0.8\n0,0.3\n0,0.1\n0,-0.5\n";
        let Outcome::Scores(scores) = reader.answer(&request, &mut Cursor::new(file)).outcome else { panic!() };
        scores.cut.map(|cut| (cut.threshold, cut.counts))
    };
    assert_eq!(cut(Rule::Youden, ""), Ok(("0.6".into(), [3, 1, 1, 3])));
    assert_eq!(cut(Rule::Sensitivity, "90"), Ok(("-0.2".into(), [4, 3, 0, 1])));
    assert_eq!(cut(Rule::Specificity, "100%"), Ok(("0.9".into(), [1, 0, 3, 4])));
    assert_eq!(cut(Rule::Value, "0,3"), Ok(("0.3".into(), [3, 2, 1, 2])));
    assert_eq!(cut(Rule::Sensitivity, "0.9"), Err(NoCut::MaybeFraction));
    assert_eq!(cut(Rule::Specificity, "101"), Err(NoCut::NotARate));
}

/// The start of a file that says it is this long. Reading on would fail.
struct Long(Cursor<&'static [u8]>, u64);

impl Read for Long {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Long {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        if to == SeekFrom::End(0) { Ok(self.1) } else { self.0.seek(to) }
    }
}

#[test]
fn refusals_name_their_cause() {
    let long = |start, length| fourfold::input::cases::read(&mut Long(Cursor::new(start), length), &[], false).outcome;
    assert_eq!(long(b"a,b\n", 500_000_001), Err(Refusal::TextTooLarge));
    for rows in [30, 9000] {
        let file: String = (0..rows).map(|row| format!("P{row},{},1\n", row % 2)).collect();
        let reading = read_with(format!("id,actual,predicted\n{file}"), &[(Setting::Truth, 1)]);
        assert_eq!(reading.outcome, Err(Refusal::Identifiers(Setting::Truth)));
    }
    assert_eq!(refusal(clean() + "Positive,\"Negative\nPositive,Positive\n"), Refusal::EndlessRow(19));
    assert_eq!(refusal("actual,predicted,n\n1,1,900000000000000\n0,0,900000000000000\n"), Refusal::TotalTooLarge);
    assert_eq!(refusal("id,truth\n1,1\n2,0\n3,1\n4,0\n"), Refusal::NoResultColumn);
    assert_eq!(refusal("truth,score\n1,0.5\n1,0.7\n"), Refusal::OneClass("1".into()));
    assert_eq!(refusal("actual,predicted\n"), Refusal::NoRows);
    assert_eq!(refusal(""), Refusal::NoTable);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Refusal::NotText);
}

fn any_choice() -> impl Strategy<Value = (Setting, usize)> {
    use Setting::*;
    let settings = vec![
        Truth,
        Result,
        Kind,
        Positive,
        Second,
        Counts,
        Header,
        Delimiter,
        Decimal,
        Spellings,
        Unclear,
        Direction,
        Pair(0),
        Pair(1),
        Words(0),
    ];
    (prop::sample::select(settings), 0..4_usize)
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn any_file_gets_a_result_or_a_reason_and_no_row_is_lost(
        lines in prop::collection::vec("((1|0|0\\.5|-1e308|1e308|a|A|NA|<1|inf|4a|truth|score|n|Total|±|猫)?[,,,,;]){0,3}(1|0|2\\.5|a|pred)?", 0..14),
        choices in prop::collection::vec(any_choice(), 0..4),
    ) {
        let file: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let summary = Reader::default().answer(&Request { choices: choices.clone(), ..Request::default() }, &mut Cursor::new(&file));
        for account in &summary.accounts {
            let has_problem = account.remarks.iter().any(|remark| !matches!(remark.level, Level::Plain | Level::Caution));
            prop_assert_eq!(has_problem, summary.outcome == Outcome::Nothing);
        }
        let reading = read_with(&file, &choices);
        if reading.outcome.is_ok() {
            let header = u64::from(reading.findings.decision(Setting::Header).unwrap().chosen > 0);
            let left_out: u64 = omitted(&reading).iter().map(|(_, rows, _)| rows).sum();
            prop_assert_eq!(header + reading.findings.rows_used + left_out, lines.len() as u64);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn every_stop_of_the_slider_has_the_table_of_its_threshold(
        rows in prop::collection::vec((any::<bool>(), -300..300_i32), 4..80),
        power in prop::sample::select(vec![-200, -7, -2, 0, 3, 305]),
        direction in 0..2_usize,
    ) {
        let rows: Vec<(bool, String)> = [(true, 1), (false, 0)].iter().chain(&rows).map(|(has, score)| (*has, format!("{score}e{power}"))).collect();
        let file: String = rows.iter().map(|(has, score)| format!("{has},{score}\n")).collect();
        let reading = read_with(format!("truth,score\n{file}"), &[(Setting::Kind, 1), (Setting::Direction, direction)]);
        let scores = scores(&reading);
        prop_assert_eq!(scores.bars.as_flattened().iter().sum::<u64>(), rows.len() as u64);
        for stop in &scores.stops {
            let (threshold, mut counts): (f64, _) = (stop.threshold.parse().unwrap(), [0; 4]);
            for (has, score) in &rows {
                let score: f64 = score.parse().unwrap();
                let is_positive = if direction == 1 { score >= threshold } else { score <= threshold };
                counts[2 * usize::from(!is_positive) + usize::from(!has)] += 1;
            }
            prop_assert_eq!(stop.counts, counts);
            prop_assert!((0.0..=1.0).contains(&stop.position));
        }
    }
}
