//! Class probabilities and pairs of models, against scikit-learn and statsmodels (`data/models.json`) and arithmetic.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;
#[path = "common/file_screen.rs"]
mod file_screen;

use cases::{Reading, read, read_with};
use file_screen::*;
use fourfold::{
    explain::{Scope, Selection},
    export::Format,
    input::{cases::Omission, choices::Topic, model_messages::ClassProbabilities},
    screens::{
        Action,
        file::{
            models::{self, probabilities::Probabilities},
            several::Several,
        },
    },
    state::State,
    text::{Language, Term},
};
use serde_json::Value as Json;

fn references(kind: &str) -> Vec<(Json, String)> {
    let all: Vec<Json> = serde_json::from_str(&common::data("models.json")).unwrap();
    let with_file = |case: Json| (case.clone(), common::data(case["file"].as_str().unwrap()));
    all.into_iter().filter(|case| case["kind"] == kind).map(with_file).collect()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs() + 1e-12, "{found} is not {expected}");
}

#[track_caller]
fn given(reading: &Reading) -> &ClassProbabilities {
    reading.labels().probabilities.as_ref().unwrap()
}

fn tests_of(reading: &Reading) -> Vec<&str> {
    reading.study().tests.iter().map(|test| test.column.as_str()).collect()
}

/// Each figure's id, and its value if it has one.
fn figures(state: &State) -> Vec<(&'static str, Option<f64>)> {
    let figures = Probabilities::new(state).unwrap().figures().into_iter();
    figures.map(|(_, figure)| (figure.selection.term.id(), figure.value.and_then(|value| value.number()))).collect()
}

#[test]
fn probabilities_agree_with_scikit_learn() {
    let all = references("probabilities");
    assert_eq!(all.len(), 3);
    for (case, file) in all {
        let state = opened_by("#/file", &file);
        let (sheet, number) = (state.memory.file.sheet().unwrap(), |id: &str| case[id].as_f64().unwrap());
        assert_close(sheet.matrix.accuracy().number().unwrap(), number("accuracy"));
        let figures = figures(&state);
        assert_eq!(figures.len(), if case["top_5"].is_null() { 4 } else { 5 });
        for (id, value) in figures {
            assert_close(value.unwrap(), number(if id == "auc" { "macro_auc" } else { id }));
        }
        let probabilities = Probabilities::new(&state).unwrap();
        for (column, name) in case["classes"].as_array().unwrap().iter().enumerate() {
            let class = sheet.labels.iter().position(|label| name == label).unwrap();
            let area = probabilities.areas().unwrap().figure(Scope::Class(class), None);
            assert_close(area.value.unwrap().number().unwrap(), case["auc"][column].as_f64().unwrap());
        }
        assert_eq!(given(&read(&file)).losses.as_ref().unwrap().clipped, case["clipped"]);
        common::assert_labels_fit(&probabilities.calibration().unwrap());
    }
}

const ROWS: &str = "cat,0.7,0.2,0.1\ncat,0.3,0.6,0.1\ndog,0.1,0.8,0.1\ndog,0.2,0.7,0.1\npolar bear,0.1,0.2,0.7\npolar bear,0.5,0.1,0.4\n";
/// Cat, dog and polar bear.
const COUNTS: [u64; 9] = [1, 1, 0, 0, 2, 0, 1, 0, 1];

#[test]
fn headings_may_have_a_prefix_a_suffix_or_neither() {
    for headings in [
        "cat,dog,polar bear",
        "prob_cat,prob_dog,prob_polar_bear",
        ".pred_Cat,.pred_Dog,.pred_Polar.bear",
        "P(cat),P(dog),P(polar bear)",
        "cat_score,dog_score,polar_bear_score",
        "cat概率,dog概率,polar bear概率",
    ] {
        let reading = read(format!("truth,{headings}\n{ROWS}"));
        assert_eq!(reading.labels().counts, COUNTS, "{headings}");
        assert_eq!(given(&reading).top, [(2, 6)]);
    }
    for headings in ["p0,p1,p2", "0,1,2", "class_0,class_1,class_2"] {
        let rows = ROWS.replace("cat", "0").replace("dog", "1").replace("polar bear", "2");
        assert_eq!(read(format!("y_true,{headings}\n{rows}")).labels().counts, COUNTS, "{headings}");
    }
}

#[test]
fn the_highest_probabilities_are_calibrated_in_tenths() {
    let reading = read(format!("truth,cat,dog,polar bear\n{ROWS}"));
    let bins = given(&reading).losses.as_ref().unwrap().bins;
    assert_eq!(bins.map(|bin| bin.cases), [0, 0, 0, 0, 1, 1, 3, 1, 0, 0]);
    assert_eq!(bins.map(|bin| bin.events), [0, 0, 0, 0, 0, 0, 3, 1, 0, 0]);
    assert_close(bins[6].expected, 2.1);
}

#[test]
fn numbered_markers_are_not_the_scores_of_numbered_classes() {
    let reading =
        read("stage,marker_1,marker_2,marker_3\n1,1.5,2.5,0.1\n2,2.5,0.5,3.1\n3,0.2,4.5,2.2\n1,0.4,1.5,0.3\n");
    assert!(reading.summary.study.iter().all(|study| study.others.iter().all(|other| !other.contains('…'))));
    assert!(!reading.has_figures());
}

#[test]
fn a_tie_goes_to_the_first_column_and_is_reported() {
    let reading = read("truth,dog,cat,owl\ncat,0.4,0.4,0.2\ndog,0.4,0.4,0.2\nowl,0.6,0.2,0.2\n");
    assert_eq!(reading.labels().counts, [0, 1, 0, 0, 1, 0, 0, 1, 0]);
    assert_eq!(given(&reading).top, [(2, 2)]);
    assert!(reading.says("In 2 rows of “dog … owl”, two or more classes tie"));
}

#[test]
fn logits_are_asked_about_and_only_what_depends_on_them_waits() {
    let file = "truth,cat,dog,owl\ncat,2.5,0.5,0.5\ndog,3.5,1.5,1.5\nowl,-1.5,-1.5,0.5\n";
    assert_eq!(read(file).asked(), Some(Topic::Scale));
    let waiting = figures(&opened_by("#/file", file));
    assert_eq!(waiting, [("top_2", Some(1.0)), ("auc", None), ("log_loss", None), ("brier", None)]);

    // Each row is e² to 1 to 1, and the actual class has the large share twice.
    let reading = read_with(file, "class_scores=cat … owl\tlogits");
    assert_close(given(&reading).losses.as_ref().unwrap().log_loss(), (2_f64.exp() + 2.0).ln() - 4.0 / 3.0);
    // As written, the owl's 0.5 would be the lowest of its column.
    assert_eq!(given(&reading).areas[2].unwrap()[0], 1.0);
    let reading = read_with(file, "class_scores=cat … owl\tscores");
    assert_eq!((given(&reading).areas[2].unwrap()[0], &given(&reading).losses), (0.25, &None));
}

#[test]
fn percentages_and_logarithms_prove_themselves() {
    let expected = -[0.7_f64, 0.3, 0.8, 0.7, 0.7, 0.4].iter().map(|p| p.ln()).sum::<f64>() / 6.0;
    let scales: [fn(f64) -> String; 2] = [|p| format!("{:.1}%", 100.0 * p), |p| p.ln().to_string()];
    for scale in scales {
        let line = |line: &str| {
            line.split(',').map(|cell| cell.parse().map_or(cell.into(), scale)).collect::<Vec<_>>().join(",")
        };
        let reading =
            read(format!("truth,cat,dog,polar bear\n{}", ROWS.lines().map(line).collect::<Vec<_>>().join("\n")));
        assert_eq!(reading.asked(), None);
        assert_close(given(&reading).losses.as_ref().unwrap().log_loss(), expected);
    }
}

#[test]
fn a_class_that_the_test_set_lacks_can_still_be_predicted() {
    let reading =
        read("truth,cat,dog,owl,yak,loss\ncat,0.3,0.1,0.1,0.5,1.2\ndog,0.1,0.6,0.1,0.2,0.5\nowl,0.1,0.1,0.7,0.1,0.4\n");
    assert_eq!(tests_of(&reading), ["cat … yak"]);
    let file = "truth,cat,dog,owl,yak\ncat,0.3,0.1,0.1,0.5\ndog,0.1,0.6,0.1,0.2\nowl,0.1,0.1,0.7,0.1\n";
    let reading = read(file);
    assert_eq!(reading.labels().counts[..4], [0, 0, 0, 1]);
    assert_eq!(given(&reading).areas[3], None);
    // Logits cannot show whether the column belongs.
    assert_eq!(read(file.replace("0.", "2.")).asked(), Some(Topic::OtherClasses));
}

#[test]
fn a_column_that_spells_its_class_differently_gives_that_class_its_probabilities() {
    let file = "truth,p_cat,p_dog,p_owls\ncat,0.5,0.3,0.2\ndog,0.3,0.5,0.2\nowl,0.2,0.3,0.5\nowl,0.3,0.2,0.5\n";
    assert_eq!(read(file).asked(), Some(Topic::Meaning));
    let reading = read_with(file, "meaning=p_cat … p_owls\towls\t=owl");
    assert_eq!(given(&reading).areas[2].map(|[area, _]| area), Some(1.0));
    assert!(!reading.says("has no column"));
}

#[test]
fn a_row_that_lacks_numbers_is_excluded_once() {
    let reading = read(format!("truth,cat,dog,polar bear\n{ROWS}cat,,,\ndog,0.5,NaN,0.5\n"));
    assert_eq!(reading.omitted(), [(Omission::Missing, vec![8, 9])]);
    assert_eq!((reading.study().left_out, given(&reading).cases), (2, 6));
}

#[test]
fn every_column_of_a_wide_file_is_read() {
    let line = |first: String, cell: &dyn Fn(usize) -> String| {
        first + &(0..300).map(|class| format!(",{}", cell(class))).collect::<String>() + "\n"
    };
    let row =
        |row: usize| line(format!("c{}", row / 2), &|class| if class == row / 2 { "0.701" } else { "0.001" }.into());
    let reading =
        read(line("truth".into(), &|class| format!("prob_c{class}")) + &(0..600).map(row).collect::<String>());
    assert_eq!(given(&reading).columns, 300);
    assert_close(given(&reading).losses.as_ref().unwrap().log_loss(), -(0.701_f64.ln()));
}

#[test]
fn two_classes_have_a_brier_score_from_0_to_1_however_they_are_written() {
    let brier = (0.01 + 0.16 + 0.04 + 0.49) / 4.0;
    let both = "truth,prob_0,prob_1\n1,0.1,0.9\n1,0.4,0.6\n0,0.8,0.2\n0,0.3,0.7\n";
    assert_eq!(tests_of(&read(both)), ["prob_1"]);
    assert_close(read(both).scores().losses.as_ref().unwrap().brier(), brier);
    assert_close(read_with(both, "test_column=prob_0&lower=prob_0").scores().losses.as_ref().unwrap().brier(), brier);
    let named = read("truth,prob_cat,prob_dog\ndog,0.1,0.9\ndog,0.4,0.6\ncat,0.8,0.2\ncat,0.3,0.7\n");
    assert_eq!(named.labels().counts, [1, 1, 0, 2]);
    assert_close(given(&named).losses.as_ref().unwrap().brier(), brier);
    // One logit of two says nothing alone, and a measurement is no probability.
    assert_eq!(tests_of(&read("truth,logit_0,logit_1\n1,1.5,2.5\n0,4.5,3.5\n")), ["logit_0 … logit_1"]);
    assert_eq!(read("truth,score\n1,0.9\n1,1.6\n0,0.2\n").scores().losses, None);
}

#[test]
fn two_models_agree_with_statsmodels() {
    let [(case, file)] = &references("two_models")[..] else { panic!() };
    let state = opened_by("#/file?test_column=model_a&test_column=model_b", file);
    let several = Several::new(&state).unwrap();
    let row = several.chosen_models().unwrap();
    assert_eq!(row.pair.right, ["both", "a_only", "b_only", "neither"].map(|id| case[id].as_u64().unwrap()));
    assert_close(row.pair.p_value.unwrap(), case["mcnemar_p"].as_f64().unwrap());
    assert_close(row.figures[0].value.unwrap().number().unwrap(), -30.0 / 383.0);
    assert_in_order(&exported(&state, Format::Markdown), &["Recall in the classes", "was more accurate"]);
    assert!(several.model_verdict(&row).plain().starts_with("model_b was more accurate than model_a"));
}

#[test]
fn models_are_compared_on_the_rows_that_have_both() {
    let file = "truth,old,new\ncat,cat,dog\ncat,cat,cat\ndog,cat,dog\ndog,yak,dog\nowl,owl,owl\nowl,,cat\n";
    let reading = read_with(file, "test_column=old&test_column=new");
    let pair = &reading.study().models[0];
    assert_eq!(pair.right, [2, 1, 2, 0]);
    let changes: Vec<_> = pair.changes.iter().map(|change| (change.class.as_str(), change.difference())).collect();
    assert_eq!(changes, [("dog", -1.0), ("cat", 0.5)]);

    // By hand, the classes' F1 scores are 0.8, 0, 1 and 0 for the old model, and 0.5, 0.8 and 2/3 for the new.
    let report = exported(&opened_by("#/file?test_column=old&test_column=new", file), Format::Markdown);
    assert_in_order(&report, &["old minus new", "−1.000", "+0.500", "0.450 for old and 0.656 for new"]);
}

#[test]
fn every_figure_has_a_worked_definition_in_both_languages() {
    let (probabilities, two_models) = (&references("probabilities")[1].1, &references("two_models")[0].1);
    let one_score = &"truth,score\n1,0.9\n1,0.6\n0,0.2\n0,0.7\n".to_owned();
    for (keys, file, selections) in [
        (
            "",
            probabilities,
            &[
                ("top_2", Scope::Whole),
                ("top_5", Scope::Whole),
                ("log_loss", Scope::Whole),
                ("brier", Scope::Whole),
                ("calibration_plot", Scope::Whole),
                ("auc", Scope::Macro),
                ("auc", Scope::Class(2)),
            ][..],
        ),
        ("", one_score, &[("brier", Scope::Whole), ("calibration_plot", Scope::Whole)]),
        (
            "&test_column=model_a&test_column=model_b",
            two_models,
            &[("accuracy", Scope::Pair), ("mcnemar_p", Scope::Pair)],
        ),
    ] {
        for language in Language::ALL {
            let state = opened_by(&format!("#/file?lang={}{keys}", language.id()), file);
            for &(id, scope) in selections {
                let selection = Selection::new(Term::from_id(id).unwrap(), scope);
                let definition = models::definition(&acted(&state, Action::Select(selection), file)).unwrap();
                assert_eq!(definition.selection, selection);
                assert!(
                    definition.meaning[0].plain().contains(|letter: char| letter.is_ascii_digit()),
                    "{definition:?}"
                );
            }
        }
    }
    let csv = exported(&opened_by("#/file", probabilities), Format::Csv);
    assert_in_order(&csv, &["Top-2 accuracy", "0.82093023", "Log loss", "1.21568133", "0.85059331"]);
}

#[test]
fn a_cell_lists_its_rows_with_the_probabilities_of_its_two_classes() {
    let file = "id,truth,cat,dog,owl\na1,cat,0.3,0.6,0.1\na2,dog,0.1,0.8,0.1\n\na3,Cat,0.2,0.7,0.1\na4,owl,0.1,0.1,0.8\na5,cat,0.8,0.1,0.1\na6,cat,0.8,0.1,0.1\n";
    let rows = read_with(file, "cell=cat\tdog").study().cell_rows.clone().unwrap();
    assert_eq!((rows.cell, rows.all, rows.headings.join(" ")), ([0, 1], 2, "id truth cat dog".into()));
    let shown: Vec<_> = rows.shown.iter().map(|(number, cells)| (*number, cells.join(" "))).collect();
    assert_eq!(shown, [(2, "a1 cat 0.3 0.6".into()), (5, "a3 Cat 0.2 0.7".into())]);
    assert_eq!(read_with(file, "cell=cat\tyak").study().cell_rows, None);
}

#[test]
fn numbered_columns_are_matched_with_other_labels_only_once_the_user_agrees() {
    for labels in [["1", "2", "3"], ["cat", "dog", "polar bear"], ["5", "10", "20"]] {
        let rows = ROWS.replace("cat", labels[0]).replace("dog", labels[1]).replace("polar bear", labels[2]);
        let file = format!("truth,prob_0,prob_1,prob_2\n{rows}");
        assert_eq!(cases::asked(&file, ""), Topic::Numbering);
        assert!(!read(&file).has_figures());
        assert_eq!(read_with(&file, "classes_in_order=prob_0 … prob_2\tyes").labels().counts, COUNTS);
        let refused = read_with(&file, "classes_in_order=prob_0 … prob_2\tno");
        assert!(!refused.has_figures() && refused.says("Name each column after its class"));
    }
}

#[test]
fn neither_class_999_nor_a_probability_of_0_is_taken_for_a_missing_value() {
    let rows: String = (0..2000).map(|row| format!("{0},{0}\n", row / 2)).collect();
    assert_eq!(read(format!("actual,predicted\n{rows}")).labels().names.len(), 1000);
    let row = |row: usize| {
        let cell = |class| if class == row % 3 { format!("0.9{}", 60 + row % 40) } else { "0".into() };
        format!("{},{},{},{}\n", ["cat", "dog", "owl"][row % 3], cell(0), cell(1), cell(2))
    };
    let reading = read(format!("truth,cat,dog,owl\n{}", (0..120).map(row).collect::<String>()));
    assert_eq!(given(&reading).cases, 120);
}
