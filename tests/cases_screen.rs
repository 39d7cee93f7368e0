//! The `file` screen's state, link, pictures and exports.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;
#[path = "common/file_screen.rs"]
mod file_screen;
#[path = "common/links.rs"]
mod links;
#[path = "common/session.rs"]
mod session;

use file_screen::*;
use fourfold::{
    export::{Format, report::Extent},
    input::{
        cases::SAMPLES,
        choices::{Choice, Rule, Topic},
    },
    screens::{
        Action, Route,
        file::{FileAction, report::reading, selected::TestReport, several::Several},
        matrix::sheet::{Draft, Edit},
        table::TableAction,
    },
    state::State,
    text::Language,
};
use links::{texts, typed};
use session::{after, reloaded, storage};
use std::rc::Rc;

const TWO_SCORES: &str = "truth,low,high\n1,8,9\n1,15,8\n1,40,2\n0,30,3\n0,90,1\n0,120,0\n";

fn opened(file: &str) -> State {
    opened_by("#/file", file)
}

fn counts(state: &State) -> Vec<u64> {
    state.memory.file.sheet().unwrap().matrix.counts().to_vec()
}

fn tables(state: &State) -> Vec<[u64; 4]> {
    state.memory.file.study().unwrap().tests.iter().filter_map(|test| test.counts()).collect()
}

#[test]
fn the_link_opens_the_table_without_the_file() {
    let labels = opened(&cases::clean());
    assert_eq!(labels.link.hash(), "#/file?counts=5+3_2+7&label=Negative&label=Positive&positive=1");
    assert_eq!(counts(&session::opened(&labels.link.hash())), [5, 3, 2, 7]);

    let returned = after(&labels, [Action::Open("#/file".into())]);
    assert!(returned.edited && returned.link == labels.link, "the address must be written again");

    let scores = opened("truth,score\n1,0.9\n1,0.6\n0,0.7\n0,0.1\n0,0.2\n");
    assert_eq!(
        texts(&scores, ["tp", "fp", "fn", "tn", "threshold", "direction"]),
        ["2", "1", "0", "2", "0.6", "higher"]
    );
    let linked = session::opened(&scores.link.hash());
    assert_eq!(TestReport::new(&linked).unwrap().numbers.table, Some(common::table([2, 1, 0, 2])));
}

#[test]
fn a_link_and_the_same_file_give_the_same_analysis() {
    let actions = [
        FileAction::List(Topic::Test, vec!["low".into(), "high".into()]),
        FileAction::Choose(Choice::of_column(Topic::Direction, "low", "lower")),
        FileAction::Cut(Rule::Value, "<90".into()),
        FileAction::Name("low".into(), "Ferritin & iron".into()),
        FileAction::Choose(Choice::new(Topic::Selected, "high")),
        FileAction::Cut(Rule::Sensitivity, "90".into()),
    ];
    let state = actions.into_iter().fold(opened(TWO_SCORES), |state, action| acted(&state, action, TWO_SCORES));
    assert_eq!(tables(&state), [[3, 1, 0, 2], [3, 1, 0, 2]]);
    for again in [opened_by(&state.link.hash(), TWO_SCORES), given(&reloaded(&state), 1, TWO_SCORES)] {
        assert!(again.memory.file.study() == state.memory.file.study() && again.link.has_same_values(&state.link));
        assert_eq!(Several::new(&again).unwrap().name(0), "Ferritin & iron");
    }
    let other = given(&state, 2, &cases::clean());
    assert_eq!(
        other.link.hash(),
        opened(&cases::clean()).link.hash(),
        "choices stay out of a file with other headings"
    );
}

#[test]
fn a_late_answer_a_cancel_and_a_failure_change_nothing() {
    let mut state = opened(&cases::clean());
    for ending in [FileAction::Cancel, FileAction::Fail] {
        choose_file(&mut state, 2);
        let late = answer(&state, SAMPLES[0]);
        choose_file(&mut state, 3);
        state.apply(late);
        assert!(state.memory.file.is_reading());
        state.apply(Action::from(ending.clone()));
        assert_eq!((counts(&state), state.memory.file.failed), (vec![5, 3, 2, 7], ending == FileAction::Fail));
    }
}

#[test]
fn the_file_outlasts_other_screens_and_other_links() {
    let mut state = session::opened("#/file");
    choose_file(&mut state, 1);
    state.apply(Action::Open("#/matrix".into()));
    state.apply(answer(&state, &cases::clean()));
    assert_eq!(state.route(), Route::Matrix);
    assert_eq!(state.memory.matrix.sheet().unwrap().matrix.counts(), [7, 2, 3, 2]);

    let own = state.link_to(Route::File).hash();
    state.apply(Action::Open("#/file?counts=1+2_3+4".into()));
    assert!(state.memory.file.shown().is_none() && counts(&state) == [1, 2, 3, 4]);
    state.apply(Action::Open(own));
    assert!(state.memory.file.shown().is_some() && counts(&state) == [5, 3, 2, 7]);
}

#[test]
fn a_bad_file_replaces_the_results_only_on_request() {
    let good = opened(&cases::clean());
    let mut state = given(&good, 2, "actual,predicted\nyes,yes\nyes,yes\n");
    assert_eq!((counts(&state), &state.link), (vec![5, 3, 2, 7], &good.link));

    let refusal = reading(&state).remove(0);
    assert_in_order(&refusal.text.plain(), &["cases.csv", "only one class"]);
    state.apply(refusal.fixes[0].1.clone());
    assert!(state.memory.file.sheet().is_none() && state.memory.file.question().unwrap().request.file == 2);
}

/// Three of its rows are excluded.
fn of_readers() -> String {
    let row = |row, truth, result| format!("Ada {row},{truth},{result},{}", row % 2 == 0);
    "name,Reader 1,Reader 2,Reader 3\n".to_owned() + &cases::rows(row) + "Bo,,true,true\nCy,,true,true\nDi,,true,true\n"
}

const READERS: &str = "#/file?truth_column=Reader 1&test_column=Reader 2";

#[test]
fn names_follow_their_columns_and_go_with_their_file() {
    let file = of_readers();
    let state = opened_by(&format!("{READERS}&reference=comparator"), &file);
    let names = |state: &State| texts(state, ["comparator", "test"]);
    assert_eq!(names(&state), ["Reader 1", "Reader 2"]);

    let named = after(&state, [typed("comparator", "X"), typed("test", "Y")]);
    let with_reference = |column| acted(&named, FileAction::Change(Choice::new(Topic::Reference, column)), &file);
    let swapped = acted(&with_reference("Reader 2"), FileAction::List(Topic::Test, vec!["Reader 1".into()]), &file);
    assert_eq!(names(&swapped), ["Y", "X"]);
    assert_eq!(names(&with_reference("Reader 3")), ["Reader 3", "Y"]);
    assert_eq!(names(&given(&named, 2, &cases::clean())), ["", ""]);
    assert_eq!(names(&opened_by(&named.link.hash(), &file)), ["X", "Y"]);
}

#[test]
fn a_comparator_gives_agreement_under_the_names_of_the_columns() {
    let state = opened(&cases::clean().replace("actual,predicted", "对比试剂,考核试剂"));
    assert!(state.link.is_agreement());
    assert_in_order(&exported(&state, Format::Table), &["对比试剂", "考核试剂", "ositive percent agreement\t77.8%"]);
}

#[test]
fn a_reload_keeps_a_files_table_and_choices_but_none_of_its_rows() {
    let state = opened_by(READERS, &of_readers());
    assert!(storage(&state).values().all(|text| !text.contains("Ada")));
    let state = reloaded(&reloaded(&state));
    assert_eq!(texts(&state, ["counts", "left_out", "test_column"]), ["5 3_2 7", "3", "Reader 2"]);
    assert!(reading(&state)[0].text.plain().contains("“cases.csv”"));
}

fn warnings(state: &State) -> String {
    state.route().report(state, Extent::Page).unwrap().worded_warnings().join(" ")
}

#[test]
fn exclusions_go_to_matrix_and_to_counts_and_last_as_long_as_the_counts() {
    let file = opened_by(READERS, &of_readers());
    let correct = Edit::Type(Draft { actual: 0, predicted: 0, text: "5".into() }).into();
    let copy = after(&file, [FileAction::EditInMatrix.into(), correct]);
    assert!(copy.route() == Route::Matrix && warnings(&copy).contains("3 cases in the original data were excluded"));
    assert!(!warnings(&after(&copy, [Action::PasteMatrix(Rc::new("[[5, 1], [2, 7]]".into()))])).contains("excluded"));

    let counts = after(&file, [FileAction::OpenClassInCounts(0).into(), typed("tp", "6")]);
    assert!(counts.route() == Route::Table && warnings(&counts).contains("3 cases in the original data were excluded"));
    let pasted = TableAction::PasteCells(Rc::new("TP=1 FP=2 FN=3 TN=4".into()));
    assert!(!warnings(&after(&counts, [pasted.into()])).contains("excluded"));
}

#[test]
fn exports_have_the_figures_and_the_exclusions_but_no_rows() {
    for language in ["en", "zh"] {
        let labels = exported(&opened_by(&format!("{READERS}&lang={language}"), &of_readers()), Format::Json);
        assert!(labels.contains("\"matrix\"") && labels.contains("19–21") && !labels.contains("Ada"), "{labels}");

        let address = format!("#/file?test_column=low&test_column=high&lower=low&lang={language}");
        let scores = exported(&opened_by(&address, TWO_SCORES), Format::Json);
        for part in ["\"table\"", "\"auc\"", "\"average_precision\"", "\"difference\"", "\"holm_p\"", "DeLong"] {
            assert!(scores.contains(part), "{part}");
        }
    }
}

#[test]
fn labels_fit_their_pictures() {
    let huge: String = (0..40).map(|row| format!("{},{}\n", row % 2, 123_456_789.0 + f64::from(row) * 0.37)).collect();
    let skewed: String = (0..60).map(|row| format!("{},{:.3}\n", row % 2, 0.013 * 1.25_f64.powi(row))).collect();
    for file in ["1,3\n1,2\n0,2\n0,1\n", &huge, &skewed] {
        for language in Language::ALL {
            let state = given(&State::new("#/file", language), 1, &format!("truth,score\n{file}"));
            let report = TestReport::new(&state).unwrap();
            for picture in [report.distributions(), report.roc(), report.precision_recall()] {
                common::assert_labels_fit(&picture.unwrap());
            }
        }
    }
}

#[test]
fn two_classes_are_exported_as_a_test_with_named_axes() {
    let word = |is_positive| if is_positive { "malignant" } else { "benign" };
    let file = "Biopsy,MRI\n".to_owned() + &cases::rows(|_, truth, result| format!("{},{}", word(truth), word(result)));
    let state = opened_by("#/file?truth_column=Biopsy", &file);
    assert_in_order(
        &exported(&state, Format::Sentence),
        &["MRI", "positive class was “malignant”", "77.8% (7/9; 95% CI", "(5/8;", "(7/10;", "(5/7;"],
    );
    assert_in_order(
        &exported(&state, Format::Table),
        &["Biopsy: benign", "MRI positive\t7\t3\t10", "Sensitivity\t77.8%"],
    );
}

#[test]
fn a_link_tells_of_the_rows_left_out_and_of_the_curve() {
    let file = "truth,score\n1,0.9\n1,0.6\n0,0.7\n0,0.1\n".to_owned() + &"1,\n".repeat(1200);
    let linked = session::opened(&opened(&file).link.hash());
    let said: String = reading(&linked).iter().map(|message| message.text.plain()).collect();
    assert_in_order(&said, &["ROC curve and its area need the file", "1,200 rows of the file were excluded"]);
    for format in [Format::Sentence, Format::Table] {
        assert_in_order(&exported(&linked, format), &["1,200 rows"]);
    }
}

#[test]
fn two_scores_are_compared_in_words() {
    let sentence = |rows: u32, keys: &str| {
        // One score all but separates the groups, and the other ignores them.
        let line = |row: u32| format!("{},{}.5,{}.5\n", row % 2, row % 2 * 4 + row % 5, row / 2);
        let file = "truth,good,poor\n".to_owned() + &(0..rows).map(line).collect::<String>();
        exported(&opened_by(&format!("#/file?{keys}"), &file), Format::Sentence)
    };
    for keys in ["test_column=good&test_column=poor", "test_column=poor&test_column=good"] {
        let higher = "“good” had a higher AUC than “poor”";
        assert_in_order(&sentence(60, keys), &["sensitivity was", "difference in AUC was", "paired test", higher]);
    }
    let few = sentence(6, "test_column=good&test_column=poor");
    assert!(few.contains("paired test") && !few.contains("higher AUC") && !few.contains("equivalent"), "{few}");
}

#[test]
fn nothing_is_exported_while_a_question_is_open() {
    let state = opened_by("#/file?test_column=low", TWO_SCORES);
    assert!(state.route().report(&state, Extent::Data).is_none());
}
