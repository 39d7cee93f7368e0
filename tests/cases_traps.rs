//! Files that would give a plausible wrong figure if they were read naively.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;

use cases::*;
use fourfold::input::{
    cases::{Note, Reader, Refusal},
    messages::{Account, Choice, Outcome, Request, Rule, Setting},
};
use std::io::Cursor;

fn account(file: &str, choices: &[Choice]) -> Account {
    let request = Request { choices: choices.into(), ..Request::default() };
    Reader::default().answer(&request, &mut Cursor::new(file)).accounts.remove(0)
}

fn says(file: &str, words: &str) -> bool {
    account(file, &[]).remarks.iter().any(|remark| remark.text.contains(words))
}

/// The best cut-off as written, which must give the same table when it is typed.
fn best_cut(file: &str, choices: &[Choice]) -> String {
    let cut = |rule, typed: &str| {
        let request = Request { rule, typed: typed.into(), choices: choices.into(), ..Request::default() };
        let Outcome::Scores(scores) = Reader::default().answer(&request, &mut Cursor::new(file)).outcome else {
            panic!()
        };
        scores.cut.unwrap()
    };
    let best = cut(Rule::Youden, "");
    assert_eq!(cut(Rule::Value, &best.threshold).counts, best.counts);
    best.threshold
}

#[test]
fn scores_beyond_a_limit_are_ranked() {
    // The three with the condition beat 2, 4 and 4 of the four without.
    for (low, high) in [("<0.2", ">0.8"), ("≤ 0.2", "≥0.8"), ("<=0.2", "＞0.8"), ("-inf", "Inf")] {
        let file = format!(
            "truth,score,other\n1,0.2,0.2\n1,{high},{high}\n1,{high},{high}\n0,{low},{low}\n0,{low},{low}\n0,0.8,0.8\n0,0.5,0.5\n"
        );
        let reading = read_with(&file, &[(Setting::Second, 3)]);
        assert!(scores(&reading).areas[..2].iter().all(|area| (area.value - 10.0 / 12.0).abs() < 1e-12), "{low}");
        assert!(says(&file, "4 scores beyond a limit"));
        assert!(best_cut(&file, &[]).len() < 7);
    }
}

#[test]
fn words_among_scores_are_asked_about() {
    let file = "truth,score\n1,2.5\n1,4.5\n0,3.5\n0,Undetermined\n";
    assert!(matches!(refusal(file), Refusal::Words(words) if words.cases == 1));
    let areas = [0, 1, 2].map(|place| scores(&read_with(file, &[(Setting::Words(0), place)])).areas[0].value);
    assert_eq!(areas, [0.75, 0.25, 0.5]);

    let few = file.to_owned() + &"1,4.5\n".repeat(40);
    assert!(read(&few).outcome.is_ok() && says(&few, "Where do they belong?"));
    let most: String = (0..20).map(|row| format!("1,{row}.5\n0,none\n0,none\n")).collect();
    let reading = read_with(format!("truth,Ct\n{most}"), &[(Setting::Words(0), 1)]);
    assert_eq!((scores(&reading).areas[0].value, &*scores(&reading).ticks[0]), (0.0, "0"));
}

#[test]
fn grades_with_letters_are_ordered() {
    let file = "病理,BI-RADS\n良性,3\n良性,4\n良性,4a\n良性,4a\n恶性,4B\n恶性,4c\n恶性,5\n";
    assert_eq!(scores(&read(file)).ticks, ["3", "4", "4a", "4b", "4c", "5"]);
    assert_eq!((scores(&read(file)).areas[0].value, best_cut(file, &[])), (1.0, "4b".into()));
}

#[test]
fn counts_are_known_or_asked_about() {
    let file = |heading| format!("金标准,试验结果,{heading}\n1,1,40\n1,0,8\n0,0,60\n0,1,12\n");
    assert_eq!(cells(&read(file("频率"))), [40, 12, 8, 60]);
    assert_eq!(refusal(file("wt")), Refusal::MaybeCounts(2));
    assert_eq!(
        [3, 0].map(|option| cells(&read_with(file("wt"), &[(Setting::Counts, option)]))),
        [[40, 12, 8, 60], [1; 4]]
    );
}

#[test]
fn columns_with_rivals_are_assumed_and_stay_put() {
    let side = |is_positive| if is_positive { "恶性" } else { "良性" };
    let body = rows(|row, truth, result| format!("{row},{},{1},{1},{2}", 30 + row % 3, side(truth), side(result)));
    let file = format!("序号,年龄,病理结果,随访结果,超声诊断\n{body}");
    assert_eq!(cells(&read(&file)), CELLS);
    for file in [&file, &file.replace("随访", "复查")] {
        assert!(read(file).findings.is_assumed(Setting::Result));
    }
    let result = |choices: &[Choice]| read_with(&file, choices).findings.column(Setting::Result);
    assert_eq!(result(&[(Setting::Truth, 2)]), Some(4));
    assert_eq!(result(&[(Setting::Truth, 5), (Setting::Truth, 2)]), Some(2));
}

#[test]
fn a_column_in_use_is_not_compared() {
    let file = "y_true,model_a,model_b\n1,0.9,0.2\n0,0.1,0.4\n1,0.7,0.6\n";
    let findings = read_with(file, &[(Setting::Second, 2)]).findings;
    assert_eq!([Setting::Result, Setting::Second].map(|role| findings.column(role)), [Some(1), None]);
    let Account { controls, remarks, .. } = account(file, &[]);
    assert_eq!(
        controls.iter().find(|control| control.setting == Setting::Second).unwrap().options,
        ["None", "", "", "model_b"]
    );
    assert_eq!((&*remarks[0].text, remarks[0].fixes.len()), ("“model_a” was assumed to be the result column.", 1));
}

#[test]
fn numbers_are_written_shortly() {
    let file = "truth,score\n1,0.44979987881196665\n0,0.4312\n";
    assert_eq!(best_cut(file, &[]), "0.44");
    assert_eq!(best_cut(file, &[(Setting::Direction, 0), (Setting::Positive, 0)]), "0.44");
    let numpy =
        "0.000000000000000000e+00 0.000000000000000000e+00\n1.000000000000000000e+00 1.000000000000000000e+00\n";
    assert_eq!(labels(&read(numpy.repeat(3))).names, ["0", "1"]);
}

#[test]
fn other_things_than_cases_are_named() {
    for table in
        [",Disease +,Disease -\nTest +,40,10\nTest -,5,45\n", "40,10\n5,45\n", ",a,b,c\na,5,1,0\nb,2,6,1\nc,0,1,9"]
    {
        assert!(matches!(refusal(table), Refusal::ReadyTable(text) if fourfold::read_matrix(&text).is_ok()), "{table}");
    }
    let codes = read("truth,score\n1,9999\n1,999\n1,40.5\n0,-999\n0,3\n").findings.notes;
    assert_eq!(codes, [Note::Codes(Setting::Result, ["-999", "999", "9999"].map(String::from).into())]);
    assert_eq!(read("truth,score\n1,999\n1,800.5\n0,3\n").findings.notes, []);
}

#[test]
fn degrees_of_positive_are_positive() {
    assert_eq!(cells(&read("金标准,试验结果\n阳性,+\n阳性,++\n阳性,-\n阴性,2+\n阴性,-\n")), [2, 1, 1, 1]);
}

#[test]
fn age_and_sex_are_not_taken_for_the_truth_or_the_result() {
    let row = |row: usize| {
        let ferritin = if row.is_multiple_of(3) { 5 + row % 23 } else { 30 + row * 7 % 90 };
        let (sex, marrow) = (["男", "女"][row % 2], if row.is_multiple_of(3) { "缺铁" } else { "正常" });
        format!("{},{sex},{},{ferritin},{marrow}\n", row + 1, 20 + row * 11 % 60)
    };
    let reading = read("编号,性别,年龄,铁蛋白,骨髓检查\n".to_owned() + &(0..90).map(row).collect::<String>());
    assert_eq!([Setting::Truth, Setting::Result].map(|role| reading.findings.column(role)), [Some(4), Some(3)]);
    // They can still be what a model predicts.
    assert_eq!(labels(&read("id,gender,predicted\n1,f,f\n2,m,f\n3,m,m\n4,f,f\n")).counts, [2, 0, 1, 1]);
}
