//! What a file's study adds to its tests: combinations, groups, the flow of patients and the manuscript.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;
#[path = "common/file_screen.rs"]
mod file_screen;

use cases::read_with;
use file_screen::*;
use fourfold::{
    chart::picture::Picture,
    export::{Format, manuscript::Block},
    input::{
        cases::{Refusal, SAMPLES},
        choices::{Choice, Rule, Topic},
        messages::{NoModel, Request},
    },
    screens::{
        file::{FileAction, flow, several::Several},
        share,
    },
    state::State,
    text::Language,
};

/// With the condition: 5 are positive on both tests, 3 on A only, 1 on B only and 1 on neither. Without: 1, 2, 4, 8.
const PAIRS: &str =
    "truth,A,B,count\n1,1,1,5\n1,1,0,3\n1,0,1,1\n1,0,0,1\n0,1,1,1\n0,1,0,2\n0,0,1,4\n0,0,0,8\n1,1,,6\n,1,1,20\n";
const BOTH: &str = "count_column=count&combine_column=A&combine_column=B&selected_column=*combined";

fn flow_labels(state: &State) -> String {
    labels(flow::picture(state).unwrap())
}

fn labels(picture: Picture) -> String {
    common::assert_labels_fit(&picture);
    picture.labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join("|")
}

#[test]
fn tests_in_series_and_in_parallel_are_counted_from_the_rows() {
    let table = |rule: &str| read_with(PAIRS, &format!("{BOTH}&combine_rule={rule}")).study().tests[2].counts();
    assert_eq!([table("serial"), table("parallel")], [Some([5, 1, 5, 14]), Some([9, 7, 1, 8])]);
}

#[test]
fn a_combination_in_series_follows_the_cut_offs_of_its_parts() {
    let file = "truth,A,B\n1,9.5,9.5\n1,8.5,2.5\n1,3.5,8.5\n0,1.5,1.5\n0,5.5,5.5\n";
    let state = opened_by("#/file?combine_column=A&combine_column=B&combine_rule=serial&cut_off=B%09value 5", file);
    let combined = |state: &State| Several::new(state).unwrap().combined().unwrap().counts();
    assert_eq!(combined(&state), Some([1, 0, 2, 2]));
    assert_eq!(combined(&acted(&state, FileAction::Cut(Rule::Value, "3".into()), file)), Some([2, 1, 1, 1]));
    let alone = acted(&state, FileAction::List(Topic::Test, vec!["A".into()]), file);
    assert_eq!(alone.memory.file.study().unwrap().tests.len(), 1);
}

#[test]
fn a_row_with_a_count_is_that_many_rows_in_a_regression() {
    let line =
        |line: &str| line.rsplit_once(',').map(|(cells, count)| format!("{cells}\n").repeat(count.parse().unwrap()));
    let listed = "truth,A,B\n".to_owned() + &PAIRS.lines().skip(1).filter_map(line).collect::<String>();
    let [counted, listed] = [read_with(PAIRS, BOTH), read_with(listed, &BOTH.replace("=count", "="))];
    assert!(counted.study().model.as_ref().is_some_and(Result::is_ok));
    assert_eq!((&counted.study().model, &counted.study().tests), (&listed.study().model, &listed.study().tests));
}

#[test]
fn a_result_without_a_size_is_not_given_one() {
    let file = "truth,Ct,B\n1,20.5,3.5\n1,35.5,1.5\n0,30.5,2.5\n0,Undetermined,1.5\n1,22.5,1.5\n";
    let reading =
        read_with(file, "lower=Ct&higher=B&meaning=Ct\tUndetermined\thighest&combine_column=Ct&combine_column=B");
    assert_eq!(reading.study().model, Some(Err(NoModel::Unmeasured("Ct".into(), "Undetermined".into()))));
}

#[test]
fn the_flow_of_patients_adds_up_in_cases() {
    let state = opened_by(&format!("#/file?{BOTH}&combine_rule=serial"), PAIRS);
    let boxes = [
        "Enrolled|n = 51",
        "Excluded, n = 26",
        "truth missing, n = 20",
        "B missing, n = 6",
        "Serial combination|n = 25",
        "positive|n = 6",
        "truth|1|n = 5|truth|0|n = 1",
    ];
    assert_in_order(&flow_labels(&state), &boxes);
    let first = acted(&state, FileAction::Choose(Choice::new(Topic::Selected, "A")), PAIRS);
    assert_in_order(
        &flow_labels(&first),
        &["Enrolled|n = 51", "Excluded, n = 20", "A|n = 31", "negative|n = 14", "1|n = 2|truth|0|n = 12"],
    );
}

#[test]
fn a_long_reason_for_exclusion_keeps_its_words_and_its_count() {
    let name = "Final diagnosis of the expert panel";
    let link = format!("#/file?{BOTH}&combine_rule=serial&truth_column={name}");
    let state = opened_by(&link, &PAIRS.replacen("truth", name, 1));
    assert_in_order(&flow_labels(&state).replace('|', " "), &[&format!("{name} missing, n = 20"), "B missing, n = 6"]);
}

#[test]
fn the_flow_of_a_study_has_every_test_and_a_combination_keeps_its_reasons_apart() {
    let file = PAIRS.to_owned() + "0,Invalid,1,3\n0,Invalid,,2\n";
    let state = opened_by(&format!("#/file?{BOTH}&combine_rule=serial&meaning=A%09Invalid%09excluded"), &file);
    assert_in_order(
        &flow_labels(&state),
        &["Excluded, n = 31", "truth missing, n = 20", "A recorded as “Invalid”, n = 5", "B missing, n = 6"],
    );
    assert_in_order(
        &labels(flow::of_study(&state).unwrap()),
        &["n = 56", "Excluded, n = 20", "n = 36", "1|n = 16", "A, n = 16|B, n = 10", "0|n = 20", "A, n = 15|B, n = 18"],
    );
}

#[test]
fn small_groups_say_what_is_undefined_or_approximate_and_no_row_is_lost() {
    let site = |row: usize| if row == 0 { "" } else { ["east", "west"][row % 2] };
    let file = "site,actual,predicted\nnorth,true,true\n".to_owned()
        + &cases::rows(|row, truth, result| format!("{},{truth},{result}", site(row)));
    let state = opened_by("#/file?group_column=site", &file);
    let said = [
        "north\t1\t\u{200b}1/1\t100.0 (",
        "undefined",
        "All\t18\t\u{200b}8/10\t80.0",
        "†",
        "“north” has no “false” cases",
        "expected count is below 5",
        "1 record has no site",
    ];
    assert_in_order(&exported(&state, Format::Table), &said[..4]);
    assert_in_order(&exported(&state, Format::Table), &said[4..]);
}

#[test]
fn fifty_groups_are_read_and_one_more_is_refused() {
    let read = |groups: usize| {
        let rows: String = (0..200).map(|row| format!("site {},{},{}\n", row % groups, row % 2, row / 2 % 2)).collect();
        read_with(format!("site,actual,predicted\n{rows}"), "group_column=site")
    };
    assert_eq!(read(50).study().groups.as_ref().unwrap().names.len(), 50);
    assert_eq!((read(51).refusals, read(51).cells()), (vec![Refusal::TooManyGroups("site".into())], [50; 4]));
}

fn sample(language: Language) -> State {
    let request = Request { file: 1, sample: Some(language as usize), ..Request::default() };
    acted(&State::new("#/file", language), FileAction::Open("sample".into(), request), "")
}

#[test]
fn the_sample_shows_every_analysis_unasked_and_is_the_same_in_both_languages() {
    let [english, chinese] = Language::ALL.map(|language| {
        let state = sample(language);
        let study = Several::new(&state).unwrap();
        assert!(state.link.has_example() && !state.route().is_asking(&state) && study.splits().len() == 5);
        assert_in_order(&flow_labels(&state), &[&format!("n = {}", SAMPLES[0].lines().count() - 1)]);
        (study.combined_areas().unwrap(), study.study.tests.iter().map(|test| test.counts()).collect::<Vec<_>>())
    });
    assert_eq!(english, chinese);
}

fn methods(state: &State) -> String {
    let Block::Paragraph(methods) = share::draft(state).unwrap().manuscript.blocks.remove(2) else { panic!() };
    methods
}

#[test]
fn a_paper_says_what_entered_a_regression_and_gives_no_advice_where_none_fits() {
    let both = "#/file?combine_column=A&combine_column=B";
    let limited =
        opened_by(both, "truth,A,B\n1,<0.5,3.5\n1,4.5,1.5\n1,3.5,2.5\n1,1.5,1.5\n0,<0.5,2.5\n0,4.5,2.5\n0,1.5,1.5\n");
    assert_in_order(
        &exported(&limited, Format::Sentence),
        &["2 tests", "7 cases: 4 positive and 3 negative", "Results of A beyond a limit were entered"],
    );
    let separated =
        exported(&opened_by(both, "truth,A,B\n1,4.5,3.5\n1,3.5,1.5\n0,2.5,2.5\n0,1.5,0.5\n"), Format::Sentence);
    assert!(separated.contains("No logistic regression on A and B") && !separated.contains("Leave out"), "{separated}");
}

#[test]
fn the_methods_name_only_what_was_used() {
    let (all, labels) = (methods(&sample(Language::English)), methods(&opened_by("#/file", &cases::clean())));
    for method in ["DeLong", "Holm", "logistic regression", "cross-validation", "Pearson", "Wald"] {
        assert!(all.contains(method) && !labels.contains(method), "{method}");
    }
    assert!(
        [all, labels].iter().all(|methods| methods.contains("Wilson") && methods.contains(env!("CARGO_PKG_VERSION")))
    );
}

#[test]
fn a_group_and_its_initial_are_asked_about() {
    for [usual, stray, other] in [["F", "Female", "M"], ["女性", "女", "男性"]] {
        let file = format!("truth,test,sex\n1,1,{usual}\n0,0,{usual}\n1,0,{stray}\n1,1,{other}\n0,1,{other}\n");
        let read = |answer: &str| read_with(&file, &format!("group_column=sex&meaning=sex\t{stray}\t{answer}"));
        assert_eq!((read("").asked(), &read("").study().groups), (Some(Topic::Meaning), &None));
        let groups = |answer: &str| read(answer).study().groups.clone().unwrap();
        let merged = groups(&format!("%3D{usual}"));
        let place = merged.names.iter().position(|name| name == usual).unwrap();
        assert_eq!((merged.names.len(), merged.tests[0][place].counts), (2, [1, 0, 1, 1]));
        assert_eq!((groups("kept").names.len(), groups("excluded").ungrouped), (3, 1));
    }
}

#[test]
fn a_score_has_no_accuracy_beside_tests_of_many_classes() {
    let file = "truth,model,conf\ncat,cat,0.9\ndog,fox,0.4\nfox,fox,0.7\ncat,dog,0.8\n";
    let state = opened_by("#/file?test_column=model&test_column=conf&positive_label=cat&others_negative=yes", file);
    let several = Several::new(&state).unwrap();
    let accuracies: Vec<_> = several.rows().iter().map(|row| row.figures.last().unwrap().value).collect();
    assert_eq!(accuracies, [Some(0.5.into()), None]);
}

#[test]
fn another_file_opens_on_its_table_of_tests() {
    let split = opened_by("#/file?count_column=count&test_column=A&test_column=B&tab=groups", PAIRS);
    assert!(split.link.hash().contains("tab=groups"));
    assert!(!given(&split, 2, "truth,C\n1,1\n0,0\n0,1\n").link.hash().contains("tab="));
}
