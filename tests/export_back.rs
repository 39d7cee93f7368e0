//! Exports paste back in, also those that an earlier release wrote.

mod common;
#[path = "common/export.rs"]
mod exports;

#[path = "common/links.rs"]
mod links;

use exports::*;
use fourfold::{
    Matrix, Orientation,
    export::Format,
    input::paste::exported::{Exported, read_back},
    read_bands, read_matrix,
    screens::share,
    state::State,
    text::Language,
};
use links::{key, parse};
use proptest::prelude::*;
use serde_json::Value;

#[test]
fn what_was_released_still_reads() {
    let released: Vec<Value> = serde_json::from_str(&common::data("exports-0.1.0.json")).unwrap();
    assert_eq!(released.len(), 30);
    for export in &released {
        let text = export["text"].as_str().unwrap();
        let (labels, counts, orientation): (&str, &[u64], _) = match export["of"].as_str().unwrap() {
            "matrix" => ("=cat|猫 Total", &[7, 2, 3, 0], Orientation::RowsActual),
            "assumed" | "raters" => ("a b", &[7, 2, 3, 0], Orientation::Assumed),
            "file" => ("a b c", &[7, 2, 1, 3, 0, 1, 0, 0, 4], Orientation::Assumed),
            _ => {
                let bands = read_bands(text).unwrap();
                assert_eq!((bands.labels.join(" "), bands.columns_assumed), ("low 1-2".into(), true), "{text}");
                assert_eq!([bands.with_condition, bands.without_condition], [[2, 18], [30, 10]], "{text}");
                continue;
            }
        };
        let reading = read_matrix(text).unwrap();
        assert_eq!((reading.matrix.counts(), reading.orientation), (counts, orientation), "{text}");
        assert_eq!(reading.labels.unwrap().join(" "), labels, "{text}");
        let settled = reading.positive.filter(|positive| !positive.assumed).map(|positive| positive.class);
        assert_eq!(settled, (export["of"] == "matrix").then_some(1), "{text}");
    }
}

#[test]
fn the_clinical_tables_and_raters_totals_of_0_2_0_still_read() {
    let released: Vec<Value> = serde_json::from_str(&common::data("exports-0.2.0.json")).unwrap();
    assert_eq!(released.len(), 21);
    for export in &released {
        let text = export["text"].as_str().unwrap();
        let reading = read_matrix(text).unwrap();
        assert_eq!(reading.doubt, None, "{text}");
        match reading.positive {
            Some(positive) => assert_eq!(reading.matrix.one_vs_rest(positive.class).counts(), [7, 3, 2, 5], "{text}"),
            None => assert_eq!(reading.matrix.counts(), [7, 2, 1, 3, 5, 0, 0, 1, 4], "{text}"),
        }
    }
}

#[test]
fn a_matrix_pastes_back_in() {
    let labels = [
        "class_a",
        "Total",
        "猫（家）",
        "a;b",
        "a|b",
        "a&b",
        "a\"b",
        "{x}",
        "*x*",
        "x^2",
        "≥65",
        "<b>x",
        "two words",
        "猫",
        "a,b",
        "50%",
        "#1",
        "=1+1",
        "+",
        "-",
        "<5",
        "it's",
        "1-2",
        "007",
        "é",
        "tp",
    ];
    labels.into_iter().for_each(|label| assert_reads_back(&labelled(label), &TABLES));
    for language in Language::ALL {
        assert_reads_back(&State::new("matrix?show=all", language), &TABLES);
        assert_reads_back(&State::new("matrix?counts=7+2_3+2&axes=assumed", language), &TABLES);
    }
}

#[test]
fn only_an_export_is_read_to_the_letter() {
    let foreign = "Confusion matrix\n\ta\tb\tTotal\na\t1\t2\t3\nb\t3\t4\t7\nTotal\t4\t6\t10\n";
    assert_eq!(read_back(foreign), None);
    for format in TABLES {
        assert_eq!(read_back(&text(&open(LIVER), format)), None);
        assert_eq!(read_back(&text(&labelled("first"), format).replacen("39", "3x", 1)), None);
    }
}

#[test]
fn json_keeps_any_label() {
    for label in ["猫（家）", "a;b", "a|b", "a\"b", "a\\b", "{x}", "[x]", "*x*", "a\tb", "≥65", "😀", "a&b\\\\"]
    {
        assert_eq!(parsed(&labelled(label))["labels"][0], label);
        assert_reads_back(&labelled(label), &[Format::Json]);
    }
}

#[test]
fn json_reads_back_in_any_layout_but_only_if_square() {
    let mut json = parsed(&labelled("first"));
    for text in [json.to_string(), format!("{json:#}")] {
        assert_eq!(read_back(&text).unwrap().matrix.counts(), [48, 2, 0, 5, 39, 6, 0, 7, 43]);
    }
    json["matrix"] = serde_json::json!([[48, 2, 0, 5], [39, 6], [0, 7, 43]]);
    assert_eq!(read_back(&json.to_string()), None);
}

#[test]
fn json_has_a_line_for_each_row_and_writes_counts_as_integers() {
    let state = labelled("first");
    assert_has(&text(&state, Format::Json), &["[\n    [48, 2, 0],\n    [5, 39, 6],\n    [0, 7, 43]\n  ]", "[],\n"]);
    assert_eq!(figure(&parsed(&state), "support", Some("class:0"))["value"].as_u64(), Some(50));
}

#[test]
fn a_large_matrix_is_whole_in_data_files_and_says_what_documents_lack() {
    let state = pasted(120, |actual, predicted| if actual == predicted { 50 } else { (actual * predicted % 3) as u64 });
    assert_eq!(state.memory.matrix.sheet().unwrap().orientation, Orientation::Assumed);
    assert_reads_back(&state, &[Format::Csv, Format::Json]);
    assert_has(&text(&state, Format::Markdown), &["120 classes do not fit", "Macro average"]);
    let link = share::shared_link(&state, PAGE);
    assert_eq!(link.address, None);
    assert_has(link.caution(Language::English.share()).unwrap(), &["too large for a link"]);
}

#[test]
fn bands_paste_back_in() {
    for (address, assumed) in [(BANDS.to_owned(), false), (format!("{BANDS}&columns=assumed"), true)] {
        for state in Language::ALL.map(|language| State::new(&address, language)) {
            for bands in TABLES[..4].iter().map(|&format| read_bands(&text(&state, format)).unwrap()) {
                assert_eq!((bands.labels.join(" "), bands.columns_assumed), ("low 1-2".into(), assumed));
                assert_eq!([bands.with_condition, bands.without_condition], [[2, 18], [30, 10]]);
            }
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn any_labels_are_read_back_to_the_letter(
        labels in prop::array::uniform2("([!-~（）猫≥β⁻😀] ?){0,6}[!-~]|Total|Actual: x"),
        positive in 0..2_usize,
        axes_assumed: bool,
        chinese: bool,
    ) {
        prop_assume!(labels[0] != labels[1]);
        let mut link = parse(if axes_assumed { "matrix?counts=7+2_3+0&axes=assumed" } else { "matrix?counts=7+2_3+0" });
        labels.iter().for_each(|label| link.push(key("label"), label));
        link.push(key("positive"), &positive.to_string());
        let state = State::new(&link.hash(), Language::ALL[usize::from(chinese)]);
        for text in TABLES.map(|format| text(&state, format)) {
            let matrix = Matrix::new(2, vec![7, 2, 3, 0]).unwrap();
            let expected = Exported { matrix, labels: labels.to_vec(), axes_assumed, positive: Some(positive) };
            prop_assert_eq!(read_back(&text), Some(expected), "{}", text);
        }
    }

    #[test]
    fn any_counts_paste_back_in(classes in 2..8_usize, counts in prop::collection::vec(prop_oneof![0..3_u64, 0..5000_u64], 49)) {
        let matrix = Matrix::new(classes, counts[..classes * classes].to_vec()).unwrap();
        prop_assume!(matrix.total() > 0);
        assert_reads_back(&pasted(classes, |actual, predicted| matrix.count(actual, predicted)), &TABLES);
    }
}
