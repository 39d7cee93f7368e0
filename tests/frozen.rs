//! What users of 0.2.0 may hold: the choices in a file's link, a tab's session, and the keys of the JSON export.
//!
//! Add to these, and never change one. Other links are frozen in `browser/links.test.js`, saved tests in
//! `saved_tests.rs`, slides in `slides.rs`, exercise seeds in `practice.rs`, and exported tables in `export_back.rs`.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
#[path = "common/file_screen.rs"]
mod file_screen;
#[path = "common/session.rs"]
mod session;

use cases::{data_file, read_with};
use file_screen::{exported, opened_by};
use fourfold::{export::Format, screens::Route, state::State};
use serde_json::{Value, json};

/// Of the 16 pairs of an ill and a well person, the ill one is higher on X in 15, and lower on Y in 14.
const STUDY: &str = "code,site,dx,X,Y,rapid\n\
    a,A,ill,9,1,pos\nb,A,ill,7,2,pos\nc,A,well,6,5,neg\nd,A,well,2,7,pos\n\
    e,B,ill,5,6,neg\nf,B,ill,8,3,pos\ng,B,well,1,8,neg\nh,B,well,3,4,neg\n";
const ROLES: &str = "#/file?truth_column=dx&positive_label=ill&id_column=code&test_column=X&test_column=Y\
    &kind=X%09score&kind=Y%09score&higher=X&lower=Y&cut_off=X%09value+5&cut_off=Y%09specificity+100";

fn json_of(state: &State) -> Value {
    serde_json::from_str(&exported(state, Format::Json)).unwrap()
}

#[track_caller]
fn assert_figures(json: &Value, expected: &[(Value, f64)]) {
    for (keys, value) in expected {
        let is_meant = |figure: &&Value| keys.as_object().unwrap().iter().all(|(key, own)| figure[key] == *own);
        let figure = json["figures"].as_array().unwrap().iter().find(is_meant).unwrap_or_else(|| panic!("no {keys}"));
        assert!((figure["value"].as_f64().unwrap() - value).abs() < 1e-12, "{figure}");
    }
}

#[test]
fn the_link_of_a_study_and_its_json() {
    let keys = "&column_name=Y%09Platelets&group_column=site&selected_column=Y&selected_group=B&tab=groups\
        &compare_column=X&compare_column=Y&combine_column=X&combine_column=Y&combine_rule=parallel";
    let state = opened_by(&[ROLES, keys].concat(), STUDY);
    let json = json_of(&state);
    assert_eq!([&json["format"], &json["version"], &json["screen"]], [&json!("fourfold"), &json!(1), &json!("file")]);
    assert_eq!(json["table"], json!({"tp": 3, "fp": 0, "fn": 1, "tn": 4}));
    assert_figures(
        &json,
        &[
            (json!({"id": "auc", "scope": "test", "column": "X", "method": "delong_logit"}), 15.0 / 16.0),
            (json!({"id": "auc", "scope": "test", "column": "Y"}), 14.0 / 16.0),
            (json!({"id": "auc", "scope": "pair", "column": "X", "against": "Y", "method": "delong_paired"}), 0.0625),
            (json!({"id": "specificity", "scope": "test", "column": "X", "numerator": 3, "denominator": 4}), 0.75),
            (json!({"id": "sensitivity", "scope": "group", "column": "Y", "group": "B"}), 0.5),
            (json!({"id": "specificity", "scope": "test", "column": "*combined"}), 0.75),
        ],
    );
    assert!(exported(&state, Format::Table).contains("Platelets"));
    for key in keys.split('&') {
        assert!(state.link.hash().contains(key), "{key} is not kept");
    }
    let serial = "&combine_column=X&combine_column=Y&combine_rule=serial&selected_column=*combined";
    assert_eq!(
        json_of(&opened_by(&[ROLES, serial].concat(), STUDY))["table"],
        json!({"tp": 3, "fp": 0, "fn": 1, "tn": 4})
    );
}

#[test]
fn the_answers_that_lead_to_a_table() {
    let rows = |lines: &str| format!("actual,predicted\nyes,yes\nno,no\n{lines}\n");
    let scores = |cell: &str| format!("actual,score\nyes,5.5\nyes,7.5\nno,1.5\nno,2.5\nno,6.5\nyes,{cell}\n");
    let at_four = |keys: &str| format!("higher=score&cut_off=score%09value+4&{keys}");
    let stages = "diagnosis,predicted\nI,yes\nII,yes\nII,no\nnone,no\nlost,yes\n";
    for (file, keys, cells) in [
        (rows("yes,faint"), "meaning=predicted%09faint%09%3Dno".to_owned(), [1, 0, 1, 1]),
        (rows("yes,faint"), "meaning=predicted%09faint%09excluded".into(), [1, 0, 0, 1]),
        ("actual,predicted\nyes,yes\n,no\n,no\nno,no\n,yes\n".into(), "meaning=actual%09%09above".into(), [1, 1, 2, 1]),
        (scores("Undetermined"), at_four("meaning=score%09Undetermined%09lowest"), [2, 1, 1, 2]),
        (scores("Undetermined"), at_four("meaning=score%09Undetermined%09highest"), [3, 1, 0, 2]),
        (scores("8"), "higher=score&cut_off=score%09sensitivity+100".into(), [3, 1, 0, 2]),
        (scores("8"), "higher=score&cut_off=score%09youden".into(), [2, 0, 1, 3]),
        (
            "actual;score\nyes;1,200\nno;2\nyes;5\nno;3\n".into(),
            at_four("decimal_mark=score%09comma&kind=score%09score"),
            [1, 0, 1, 2],
        ),
        (
            "actual;score\nyes;1,200\nno;2\nyes;5\nno;3\n".into(),
            at_four("decimal_mark=score%09point&kind=score%09score"),
            [2, 0, 0, 2],
        ),
        ("actual,score\nyes,9%\nno,0.5\nyes,7%\nno,2%\n".into(), at_four("bare_percentages=score%09yes"), [2, 0, 0, 2]),
        ("actual,score\nyes,9%\nno,0.5\nyes,7%\nno,2%\n".into(), at_four("bare_percentages=score%09no"), [2, 1, 0, 1]),
        (stages.into(), "kind=predicted%09result&positive_label=II&others_negative=yes".into(), [1, 2, 1, 1]),
        (
            stages.into(),
            "kind=predicted%09result&positive_label=II&others_negative=no&truth_label=diagnosis%09I%09positive\
                &truth_label=diagnosis%09none%09negative&truth_label=diagnosis%09lost%09excluded"
                .into(),
            [2, 0, 1, 1],
        ),
        ("actual,predicted,w\nyes,yes,7\nyes,no,2\nno,no,5\n".into(), "count_column=w".into(), [7, 0, 2, 5]),
        (
            "actual,predicted,n\nyes,yes,7\nyes,no,2\nno,no,5\n".into(),
            "count_column=&test_column=predicted".into(),
            [1, 0, 1, 1],
        ),
        (
            "actual,predicted,analyte\nyes,yes,A\nno,no,A\nyes,no,B\nno,yes,B\n".into(),
            "test_column=predicted&rows_with=analyte%09%3DB".into(),
            [0, 1, 1, 0],
        ),
        ("yes|yes\nno|no\nyes|no\n".into(), "separator=bar&header_row=0&truth_column=A".into(), [1, 0, 1, 1]),
        (
            "actual,predicted\nlab,kit\nyes,yes\nno,no\nyes,yes\nno,no\nyes,yes\nno,no\nyes,yes\nno,no\n".into(),
            "header_row=1&second_header=yes".into(),
            [4, 0, 0, 4],
        ),
        (
            "actual,predicted,note\nyes,yes,\"a\nyes,no,b\"\nno,no,c\n".into(),
            "test_column=predicted&quoted_lines=no".into(),
            [1, 0, 1, 1],
        ),
        (
            "actual,predicted,note\nyes,yes,\"a\nyes,no,b\"\nno,no,c\n".into(),
            "test_column=predicted&quoted_lines=yes".into(),
            [1, 0, 0, 1],
        ),
    ] {
        let reading = read_with(&file, &keys);
        assert_eq!(
            reading.study().tests.first().and_then(|test| test.counts()),
            Some(cells),
            "{keys}: {:?}",
            reading.account().question
        );
    }
}

#[test]
fn the_answers_that_lead_to_classes() {
    let names = |file: &[u8], keys: &str| read_with(file, keys).labels().names.join(" ");
    let animals = b"actual,predicted\ncat,cat\ndog,owl\nowl,owl\ndog,dog\n";
    assert_eq!(names(animals, "order_label=owl&order_label=cat"), "owl cat dog");
    assert_eq!(read_with(animals, "cell=dog%09owl").study().cell_rows.as_ref().unwrap().shown.len(), 1);
    let cased = b"actual,predicted\na,a\nA,A\nb,b\nc,c\na,b\n";
    assert_eq!(
        ["yes", "no"].map(|merge| read_with(cased, &format!("merge_spellings={merge}")).labels().names.len()),
        [3, 4]
    );
    assert_eq!(names(b"actual,predicted\nthe,the\ncaf\xe9,the\nvin,vin\n", "encoding=windows-1252"), "café the vin");

    let logits = "truth,cat,dog,owl\ncat,2.5,0.5,0.5\ndog,0.5,3.5,0.5\nowl,1.5,0.5,0.5\n";
    let json = json_of(&opened_by("#/file?class_scores=cat+%E2%80%A6+owl%09logits", logits));
    assert_eq!(json["matrix"], json!([[1, 0, 0], [0, 1, 0], [1, 0, 0]]));
    let [e, e2, e3] = [1.0, 2.0, 3.0].map(f64::exp);
    let loss = -((e2 / (e2 + 2.0)).ln() + (e3 / (e3 + 2.0)).ln() + (1.0 / (e + 2.0)).ln()) / 3.0;
    assert_figures(&json, &[(json!({"id": "log_loss"}), loss)]);
    let with_more = "truth,cat,dog,owl,yak\ncat,2.5,0.1,0.2,3.5\ndog,0.3,2.5,0.1,0.4\nowl,0.2,0.3,2.5,0.1\n";
    for (answer, classes) in [("yes", "cat dog owl yak"), ("no", "cat dog owl")] {
        let keys = format!("other_classes=cat+%E2%80%A6+yak%09{answer}");
        assert_eq!(names(with_more.as_bytes(), &keys), classes);
    }
    let numbered = "truth,prob_0,prob_1,prob_2\ncat,0.8,0.1,0.1\ndog,0.1,0.8,0.1\nowl,0.1,0.7,0.2\n";
    let in_order = read_with(numbered, "classes_in_order=prob_0+%E2%80%A6+prob_2%09yes");
    assert_eq!(in_order.labels().counts, [1, 0, 0, 0, 1, 0, 0, 1, 0]);
}

#[test]
fn a_sheet_goes_by_its_name() {
    let of_sheet =
        |name| read_with(data_file("cases/libreoffice.xlsx"), &format!("test_column=Predicted&sheet={name}"));
    assert_eq!(of_sheet("Cases").cells(), [7, 3, 2, 5]);
    assert!(!of_sheet("Notes").has_figures());
}

#[test]
fn the_steps_of_the_lesson() {
    use fourfold::screens::lesson::keys::{STEP, Topic::*};
    let topics = [
        GoldStandard,
        FourGroups,
        Sensitivity,
        Specificity,
        Accuracy,
        PredictiveValue,
        Prevalence,
        LikelihoodRatio,
        CutOff,
        SmallSamples,
        Precision,
        Matrix,
        Review,
    ];
    for (step, topic) in (1..).zip(topics) {
        assert_eq!(session::opened(&format!("#/lesson?step={step}")).link.choice(STEP), Some(topic));
    }
}

#[test]
fn the_link_of_several_raters_and_its_json() {
    let file = "a,b,c\nyes,yes,yes\nyes,yes,no\nno,no,no\nno,no,no\n";
    let json = json_of(&opened_by("#/file?header_row=1&rater_column=a&rater_column=b&rater_column=c", file));
    // Observed agreement is 5/6. With 5 of 12 ratings "yes", chance is 37/72 for kappa and 35/72 for AC1.
    assert_figures(
        &json,
        &[
            (json!({"id": "fleiss_kappa", "method": "gwet"}), 23.0 / 35.0),
            (json!({"id": "gwet_ac1"}), 25.0 / 37.0),
            (json!({"id": "kappa", "scope": "raters", "column": "a", "against": "c"}), 0.5),
        ],
    );
}

#[test]
fn the_items_of_a_session() {
    let resumed = |address: &str, name: &str, item: &str| {
        let links =
            r##"{"version":1,"content":["#/table?tp=7&fp=3&fn=2&tn=5","#/rates?lr_positive=4&prevalence=20"]}"##;
        let items = [("fourfold.links", links), (name, item)];
        session::resumed(address, &items.map(|(name, text)| (name.to_owned(), text.to_owned())).into())
    };
    let text = r#"{"version":1,"content":{"text":{"text":" cat dog\ncat 7 2\ndog 3 5","choices":{"matrix":null,"rows_predicted":true,"totals":null,"numeric_labels":null,"pair_by_position":null,"pair_crosswise":null,"point_marks_thousands":null},"answers":{"positive":"dog","are_counts":false,"are_classes":false},"are_percentages":false}}}"#;
    let state = resumed("#/matrix?counts=7+3_2+5&label=cat&label=dog&positive=1", "fourfold.memory.matrix", text);
    assert_eq!(state.memory.matrix.text.as_deref().unwrap(), " cat dog\ncat 7 2\ndog 3 5");
    assert_eq!(state.link_to(Route::Table).hash(), "#/table?tp=7&fp=3&fn=2&tn=5");

    let picked = r##"{"version":1,"content":{"picked":{"text":"7 of 9, 2, 3, 5","address":"#/matrix?counts=7+2_3+5&positive=0"}}}"##;
    let counts = r##"{"version":1,"content":{"counts":"#/matrix?counts=7+2_3+5&positive=0"}}"##;
    for item in [picked, counts] {
        let state = resumed("#/table", "fourfold.memory.matrix", item);
        assert_eq!(state.memory.matrix.counts().unwrap().counts(), [7, 2, 3, 5], "{item}");
    }

    let file = r##"{"version":1,"content":{"name":"cases.csv","table":"#/file?tp=7&fp=3&fn=2&tn=5"}}"##;
    let state = resumed("#/file?tp=7&fp=3&fn=2&tn=5", "fourfold.memory.file", file);
    assert_eq!(state.memory.file.earlier_for(&state.link).unwrap().name, "cases.csv");
}
