//! What the reader decides about a file, what it asks, and what the user can change.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;

use cases::*;
use fourfold::input::{
    cases::{Note, Omission, Refusal},
    choices::{Choices, Topic},
    messages::{Finding, NoCut, Request},
};
use proptest::prelude::*;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

fn worded(truths: [&str; 2], results: [&str; 2]) -> String {
    "truth,result\n".to_owned()
        + &rows(|_, truth, result| format!("{},{}", truths[usize::from(!truth)], results[usize::from(!result)]))
}

#[test]
fn what_is_not_stated_is_asked_one_thing_at_a_time() {
    let bare = worded(["cat", "dog"], ["cat", "dog"]).replace("truth,result\n", "");
    assert_eq!(read(clean()).asked(), None);
    assert_eq!(asked(&bare, ""), Topic::Reference);
    assert_eq!(asked(&bare, "truth_column=A"), Topic::Positive);
    assert_eq!(read_with(&bare, "truth_column=A&positive_label=cat").cells(), CELLS);
    assert_eq!(asked("truth,pred_a,pred_b\n1,1,0\n0,0,1\n", ""), Topic::Test);
}

#[test]
fn the_user_can_overrule_a_heading_and_a_label() {
    assert_eq!(read_with(clean(), "truth_column=predicted").cells(), [7, 2, 3, 5]);
    assert_eq!(read_with(clean(), "positive_label=Negative").cells(), [5, 2, 3, 7]);
}

#[test]
fn merged_spellings_are_told_and_can_be_kept_apart() {
    let file = "actual,predicted\nant,ant\nant,Ant\nAnt,Ant\nbee,bee\ncafé,cafe\u{301}.\n";
    assert_eq!(read(file).labels().counts, [3, 0, 0, 0, 1, 0, 0, 0, 1]);
    assert!(read(file).says("Ant = ant"));
    assert_eq!(read_with(file, "merge_spellings=no").labels().names[..3], ["Ant", "ant", "bee"]);
    assert_eq!(asked("actual,predicted\na,a\nA,A\nb,b\nc,c\nd,d\na,A\n", ""), Topic::Spellings);
}

#[test]
fn known_words_are_paired_and_others_asked_about() {
    for (truths, results) in [
        (["ill", "well"], ["+", "-"]),
        (["1", "0"], ["TRUE", "FALSE"]),
        (["患病", "无病"], ["阳性", "阴性"]),
        (["1", "0"], ["1", "-1"]),
        (["Sepsis", "No sepsis"], ["Positive", "Negative"]),
    ] {
        let reading = read(worded(truths, results));
        assert_eq!((reading.cells(), reading.account().remarks.len()), (CELLS, 0), "{truths:?}");
    }
    let file = worded(["ill", "well"], ["red", "green"]);
    assert_eq!(asked(&file, ""), Topic::Meaning);
    assert_eq!(read_with(&file, "meaning=result\tgreen\t=well").cells(), CELLS);
}

#[test]
fn a_stray_third_label_is_asked_about() {
    let file = clean() + "Negative,Negtive\n";
    assert_eq!(asked(&file, ""), Topic::Meaning);
    assert_eq!(read_with(&file, "meaning=predicted\tNegtive\t=Negative").cells(), [7, 3, 2, 6]);
    assert_eq!(read_with(&file, "meaning=predicted\tNegtive\texcluded").cells(), CELLS);
    assert_eq!(asked(clean() + "Postive,Positive\n", ""), Topic::Side);
}

#[test]
fn every_row_left_out_has_a_reason_and_a_number() {
    let file =
        format!("Title\n{},Positive\nPositive,NA\n\nPositive,Equivocal\nunknown,Negative\nNegative,0,5\n", clean());
    let reading = read(&file);
    let mut omitted = reading.omitted();
    omitted.sort_by_key(|(_, rows)| rows[0]);
    let reasons = {
        use Omission::*;
        [
            (AboveTable, 1),
            (Missing, 20),
            (Missing, 21),
            (Empty, 22),
            (Label("Equivocal".into()), 23),
            (Label("unknown".into()), 24),
            (TooManyCells, 25),
        ]
    };
    assert_eq!((reading.cells(), &*reading.account().overview), (CELLS, "22 rows, 5 excluded"));
    assert_eq!(omitted, reasons.map(|(why, row)| (why, vec![row])));
    assert!(reading.findings.notes.contains(&Note::Indeterminate("predicted".into(), vec![("Positive".into(), 1)])));
    assert_eq!(read_with(&file, "meaning=predicted\tEquivocal\t=Positive").cells(), [8, 3, 2, 5]);
}

#[test]
fn repeated_ids_are_pointed_out() {
    let file = |id: fn(usize) -> usize| {
        "Patient ID,actual,predicted\n".to_owned()
            + &rows(|row, truth, result| format!("P{},{truth},{result}", id(row)))
    };
    assert!(read(file(|row| row / 2)).says("8 rows repeat an ID"));
    assert!(!read(file(|row| row)).says("repeat"));
}

#[test]
fn whole_numbers_are_labels_or_scores_by_the_whole_file() {
    let sorted: String = (0..3000).map(|row| format!("{},{}\n", row / 1000, row % 3)).collect();
    assert_eq!(read(format!("actual,predicted\n{sorted}")).labels().names, ["0", "1", "2"]);
    let grades = format!("actual,predicted\n{}1,2\n1,3\n", "0,0\n1,1\n".repeat(500));
    assert_eq!(read(&grades).score().area, 1.0);
    assert_eq!(asked(grades.replace("1,3\n", ""), ""), Topic::Kind);
}

#[test]
fn each_test_has_its_own_direction_and_cut_off_and_waits_only_for_its_own_answer() {
    let file = "truth,low,high\n1,8,9\n1,15,8\n1,40,2\n0,30,3\n0,90,1\n0,120,0\n";
    let both = |keys: &str| read_with(file, &format!("test_column=low&test_column=high&{keys}"));
    let waiting = both("");
    assert_eq!((waiting.asked(), &waiting.study().tests[0].finding), (Some(Topic::Direction), &Finding::Nothing));
    assert_eq!((waiting.study().tests[1].score().unwrap().area, &waiting.study().areas), (8.0 / 9.0, &None));

    let answered = both("lower=low&cut_off=low\tvalue 100");
    let tables: Vec<_> = answered.study().tests.iter().map(|test| test.counts().unwrap()).collect();
    assert_eq!((answered.score().area, tables), (8.0 / 9.0, vec![[3, 2, 0, 1], [2, 0, 1, 3]]));
    assert_eq!(both("higher=low").score().area, 1.0 / 9.0);
}

#[test]
fn cut_offs_follow_their_rule() {
    let cut = |rule: &str| {
        let file = "truth,score\n1,0.9\n1,0.7\n1,0.6\n1,-0.2\n0,0.8\n0,0.3\n0,0.1\n0,-0.5\n";
        read_with(file, &format!("cut_off=score\t{rule}")).score().cut.clone().map(|cut| (cut.threshold, cut.counts))
    };
    assert_eq!(cut("youden"), Ok(("0.6".into(), [3, 1, 1, 3])));
    assert_eq!(cut("sensitivity 90"), Ok(("-0.2".into(), [4, 3, 0, 1])));
    assert_eq!(cut("specificity 100%25"), Ok(("0.9".into(), [1, 0, 3, 4])));
    assert_eq!(cut("value 0,3"), Ok(("0.3".into(), [3, 2, 1, 2])));
    assert_eq!(cut("value >0.3"), Ok((">0.3".into(), [3, 1, 1, 3])));
    assert_eq!(cut("sensitivity 0.9"), Err(NoCut::MaybeFraction));
    assert_eq!(cut("specificity 101"), Err(NoCut::NotARate));
}

#[test]
fn grades_get_their_natural_order_and_other_classes_wait_for_one() {
    let file = |names: [&str; 3]| {
        let rows: String = (0..18).map(|row| format!("{},{}\n", names[row % 3], names[row / 6])).collect();
        format!("actual,predicted\n{rows}")
    };
    for names in [["mild", "moderate", "severe"], ["轻度", "中度", "重度"], ["<5", "5-9", "10+"], ["I", "II", "IV"]]
    {
        let reading = read(file(names));
        assert!(reading.labels().names == names && reading.labels().is_ordered, "{names:?}");
    }
    let colours = file(["red", "amber", "green"]);
    assert!(!read(&colours).labels().is_ordered && read(&colours).account().order.is_some());
    let ordered = read_with(&colours, "order_label=red&order_label=amber");
    assert!(ordered.labels().names == ["red", "amber", "green"] && ordered.labels().is_ordered);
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
    let long = answer(&mut Long(Cursor::new(b"a,b\n"), 500_000_001), Request::default());
    assert_eq!(long.refusals, [Refusal::TextTooLarge]);
    for rows in [30, 9000] {
        let file: String = (0..rows).map(|row| format!("P{row},{},{}\n", row % 2, row / 2 % 2)).collect();
        let reading = read_with(format!("id,actual,predicted\n{file}"), "truth_column=id&test_column=predicted");
        assert_eq!(reading.refusals, [Refusal::Identifiers("id".into())]);
    }
    assert_eq!(refusal(clean() + "Positive,\"Negative\nPositive,Positive\n"), Refusal::EndlessRow(19));
    let huge = "actual,predicted,n\n1,1,900000000000000\n0,0,900000000000000\n";
    assert_eq!(read_with(huge, "count_column=n").refusals, [Refusal::TotalTooLarge]);
    assert_eq!(refusal("id,truth\n1,1\n2,0\n3,1\n4,0\n"), Refusal::NoTests);
    assert_eq!(refusal("truth,score\n1,0.5\n1,0.7\n"), Refusal::OneClass("score".into(), "1".into()));
    assert_eq!(refusal("actual,predicted\n"), Refusal::NoTable);
    assert_eq!(refusal(""), Refusal::NoTable);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Refusal::NotText);
}

/// Answers each question with the offer that the next number picks.
fn answering(file: &str, picks: &[usize]) -> Reading {
    let mut choices = Choices::default();
    for pick in picks {
        let Some(ask) = read_by(file, choices.clone()).account().question.clone() else { break };
        choices.add(ask.offers[pick % ask.offers.len()].choice.clone());
    }
    read_by(file, choices)
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn any_file_gets_a_result_a_question_or_a_reason_and_no_row_is_lost(
        lines in prop::collection::vec("((1|0|0\\.5|-1e308|1e308|a|A|NA|<1|inf|4a|truth|score|n|Total|±|猫)?[,,,,;]){0,3}(1|0|2\\.5|a|pred)?", 0..14),
        picks in prop::collection::vec(0..12_usize, 0..7),
    ) {
        let reading = answering(&lines.iter().map(|line| format!("{line}\n")).collect::<String>(), &picks);
        prop_assert!(reading.has_figures() || reading.asked().is_some() || reading.account().problem().is_some());
        let is_counted = reading.findings.notes.iter().any(|note| matches!(note, Note::Counted(..)));
        if reading.has_figures() && !is_counted {
            let header = reading.findings.decisions.iter().find(|decision| decision.about.topic == Topic::Header).unwrap();
            let header = usize::from(header.candidates[header.chosen.unwrap()].id != "0");
            let left_out: usize = reading.omitted().iter().map(|(_, rows)| rows.len()).sum();
            prop_assert_eq!(header + reading.study().tests[0].cases().unwrap() as usize + left_out, lines.len());
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn the_order_of_rows_changes_no_question_and_no_result(
        [lines, shuffled] in prop::collection::vec(
            "(yes|yes|no|no|No|)\t([0-9]{1,3}|[0-9]{1,3}|[0-9]{1,2},5|[0-9]\\.[0-9]{3}|<1|888|NA|)\t(pos|pos|neg|neg|NEG|9|)",
            20..60,
        ).prop_flat_map(|lines| [Just(lines.clone()).boxed(), Just(lines).prop_shuffle().boxed()]),
        picks in prop::collection::vec(0..12_usize, 0..7),
    ) {
        let [first, second] = [lines, shuffled].map(|lines| {
            let reading = answering(&format!("diagnosis\tmarker\trapid test\n{}", lines.join("\n")), &picks);
            (reading.account().question.clone(), reading.summary.study)
        });
        prop_assert_eq!(first, second);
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
        let reading = read_with(format!("truth,score\n{file}"), &format!("kind=score\tscore&{}=score", ["lower", "higher"][direction]));
        let scores = reading.scores();
        prop_assert_eq!(scores.bars.as_flattened().iter().sum::<u64>(), rows.len() as u64);
        for stop in &scores.stops {
            let (is_strict, mut counts) = (stop.threshold.starts_with(['<', '>']), [0; 4]);
            let threshold: f64 = stop.threshold.trim_start_matches(['<', '>']).parse().unwrap();
            for (has, score) in &rows {
                let score: f64 = score.parse().unwrap();
                let is_positive = if score == threshold { !is_strict } else { (score > threshold) == (direction == 1) };
                counts[2 * usize::from(!is_positive) + usize::from(!has)] += 1;
            }
            prop_assert_eq!(stop.counts, counts);
            prop_assert!((0.0..=1.0).contains(&stop.position));
        }
    }
}

/// The columns that the question about tests has ticked.
fn ticked(file: &str, keys: &str) -> Vec<String> {
    let reading = read_with(file, keys);
    let offers = &reading.account().question.as_ref().unwrap().offers;
    offers.iter().filter(|offer| offer.is_likely).map(|offer| offer.choice.column.clone()).collect()
}

#[test]
fn a_column_that_a_whole_class_lacks_is_not_ticked_as_a_test() {
    let file = "truth,assay,Ct\nPOS,POS,29.7\nPOS,NEG,35.1\nNEG,NEG,\nNEG,POS,\nQNS,NEG,39.5\n";
    assert_eq!(read_with(file, "").study().tests.iter().map(|test| &test.column).collect::<Vec<_>>(), ["assay"]);
    assert_eq!(ticked(&file.replace("NEG,POS,", "NEG,POS,38.2"), ""), ["assay", "Ct"]);
}

#[test]
fn a_confidence_beside_predicted_classes_is_not_ticked_as_a_test() {
    let file = "truth,old,new,conf\ncat,cat,cat,0.9\ndog,fox,dog,0.4\nfox,dog,fox,0.7\ncat,cat,dog,0.3\n";
    assert_eq!(ticked(file, ""), ["old", "new"]);
}

#[test]
fn a_reference_that_is_named_a_comparator_gives_agreement() {
    let file = "New assay,Comparator PCR\nPOS,POS\nNEG,POS\nNEG,NEG\n";
    assert!(read_with(file, "truth_column=Comparator PCR").study().is_comparator);
    assert!(!read_with(file.replace("Comparator ", ""), "truth_column=PCR").study().is_comparator);
}

#[test]
fn a_reference_of_measurements_is_said_to_need_classes() {
    let says_so = |values: usize| {
        let rows: String = (0..200).map(|row| format!("{},{}.5\n", 60 + row % values, 58 + row % 47)).collect();
        let reading = read_with(format!("Laboratory,Bedside\n{rows}"), "truth_column=Laboratory&test_column=Bedside");
        reading.account().remarks.iter().any(|remark| remark.text.contains("holds measurements"))
    };
    assert!(says_so(40) && !says_so(4));
}
