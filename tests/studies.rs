//! Whole studies against pROC, statsmodels and scikit-learn (`data/studies.json`).
#![cfg(feature = "reader")]

mod common;
#[path = "common/file_screen.rs"]
mod file_screen;

use common::agrees;
use file_screen::*;
use fourfold::{
    explain::Figure, export::Format, input::messages::NoModel, screens::file::several::Several, state::State,
};
use serde_json::Value as Json;

fn list(json: &Json) -> &[Json] {
    json.as_array().unwrap()
}

/// Each study, open under a link that has its choices and whatever keys `more` adds.
fn studies(more: impl Fn(&Json) -> String) -> Vec<(Json, State)> {
    let all: Vec<Json> = serde_json::from_str(&common::data("studies.json")).unwrap();
    assert_eq!(all.len(), 4);
    let open = |study: Json| {
        let one = |name: &str| format!("{name}={}&", study[name].as_str().unwrap());
        let keys = [
            one("truth_column"),
            one("positive_label"),
            each("test_column", &study["test_columns"]),
            each("lower", &study["lower"]),
        ];
        let state = opened_by(
            &format!("#/file?{}{}show=all", keys.concat(), more(&study)),
            &common::data(study["file"].as_str().unwrap()),
        );
        (study, state)
    };
    all.into_iter().map(open).collect()
}

fn each(key: &str, columns: &Json) -> String {
    list(columns).iter().map(|column| format!("{key}={}&", column.as_str().unwrap())).collect()
}

#[track_caller]
fn is(figure: &Figure, expected: &Json) {
    agrees(figure.value.unwrap().number(), expected);
}

#[track_caller]
fn has_limits(figure: &Figure, expected: &Json) {
    agrees(figure.interval.map(|interval| interval.low), &expected[0]);
    agrees(figure.interval.map(|interval| interval.high), &expected[1]);
}

fn cells(expected: &Json) -> [u64; 4] {
    ["tp", "fp", "fn", "tn"].map(|cell| expected[cell].as_u64().unwrap())
}

#[test]
fn each_test_uses_every_row_that_has_it() {
    for (study, state) in studies(|_| String::new()) {
        let several = Several::new(&state).unwrap();
        assert_eq!(several.rows().len(), list(&study["tests"]).len());
        for (row, expected) in several.rows().iter().zip(list(&study["tests"])) {
            assert_eq!((row.test.cases(), row.test.counts()), (expected["n"].as_u64(), Some(cells(expected))));
            assert_eq!(row.area.is_some(), expected["kind"] == "score");
            if let Some([area, p_value]) = &row.area {
                is(area, &expected["auc"]);
                has_limits(area, &expected["delong_logit"]);
                is(p_value, &expected["auc_p"]);
                agrees(row.test.score().unwrap().cut.as_ref().unwrap().threshold.parse().ok(), &expected["cutoff"]);
            }
        }
        common::assert_labels_fit(&several.roc().unwrap());
    }
}

#[test]
fn areas_are_compared_pair_by_pair_and_all_at_once() {
    for (study, state) in studies(|_| String::new()) {
        let several = Several::new(&state).unwrap();
        assert_eq!(several.pair_rows().len(), list(&study["pairs"]).len());
        for (row, expected) in several.pair_rows().iter().zip(list(&study["pairs"])) {
            assert_eq!(Some(row.pair.cases), expected["n"].as_u64());
            row.figures
                .iter()
                .zip(["difference", "p", "p_holm"])
                .for_each(|(figure, name)| is(figure, &expected[name]));
            has_limits(&row.figures[0], &expected["delong"]);
        }
        is(&several.overall_p_value().unwrap(), &study["overall"]["p"]);
    }
}

#[test]
fn groups_are_judged_at_the_cut_offs_of_the_whole_file() {
    for (study, state) in studies(|study| format!("group_column={}&", study["group_column"].as_str().unwrap())) {
        let several = Several::new(&state).unwrap();
        assert_eq!(several.splits().len(), list(&study["tests"]).len());
        for (split, across) in several.splits().iter().zip(list(&study["across_groups"])) {
            assert_eq!(split.rows.len(), list(&study["groups"]).len() + 1);
            for group in list(&study["groups"]) {
                let row = split.rows.iter().find(|row| group["value"] == row.name).unwrap();
                let expected = &group["tests"][split.test];
                assert_eq!(row.counts, cells(expected));
                expected.get("auc").into_iter().for_each(|area| is(&row.figures[0], area));
            }
            is(&split.differences[0].0, &across["sensitivity_p"]);
            is(&split.differences[1].0, &across["specificity_p"]);
            common::assert_labels_fit(&several.forest(split));
        }
    }
}

#[test]
fn markers_are_combined_as_glm_does_it() {
    for (study, state) in studies(|study| each("combine_column", &study["combine_columns"])) {
        let (several, expected) = (Several::new(&state).unwrap(), &study["combined"]);
        if expected["separation"] == true {
            assert_eq!(several.study.model, Some(Err(NoModel::Separation)));
            continue;
        }
        let (model, [area, validated]) = (several.model().unwrap(), several.combined_areas().unwrap());
        assert_eq!(several.combined().unwrap().cases(), expected["n"].as_u64());
        agrees(Some(model.intercept), &expected["intercept"]["estimate"]);
        for (term, expected) in model.terms.iter().zip(list(&expected["coefficients"])) {
            agrees(Some(term.estimate), &expected["estimate"]);
            agrees(Some(term.error), &expected["se"]);
        }
        is(&area, &expected["auc"]);
        // Other folds give another mean. This is four standard errors of 10 repeats against 50.
        let [mean, spread] = ["cv_auc", "cv_auc_sd"].map(|name| expected[name].as_f64().unwrap());
        assert!((validated.value.unwrap().number().unwrap() - mean).abs() < 4.0 * spread * 0.12_f64.sqrt());
        assert_ne!(validated.value, area.value);
    }
}

#[test]
fn the_copied_table_has_a_row_for_each_test() {
    let (_, state) = studies(|_| String::new()).remove(0);
    let row = "PCT\t224\t0.848 (0.789 to 0.892)";
    assert_in_order(
        &exported(&state, Format::Table),
        &[row, "80.2 (71.4 to 86.8)", "Platelets\t226", "≤\u{a0}234", "PCT minus CRP"],
    );
}
