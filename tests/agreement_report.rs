//! The agreement report on Counts and Matrix: its remarks, acceptance limits and exports.

use fourfold::{
    Confidence, Matrix,
    explain::agreement::{Agreement, Remark},
    export::Format,
    screens::share::export,
    state::State,
    text::Language,
};
use serde_json::Value as Json;
use std::rc::Rc;

/// "typical 2" of `data/agreement.json`, on each screen.
const TWO_METHODS: [&str; 3] = [
    "table?tp=40&fp=5&fn=3&tn=43&reference=comparator",
    "matrix?counts=40+3_5+43&positive=0&reference=comparator",
    "matrix?counts=40+3_5+43&positive=0&reference=comparator&layout=clinical",
];
/// "typical 3" of the same file.
const RATERS: &str = "matrix?counts=51+8+6_8+42+8_2+8+46&reference=comparator&label=A&label=B&label=C";

fn exported(address: &str, format: Format) -> Option<String> {
    export(&State::new(address, Language::English), "https://example.org/", format).map(|export| export.text)
}

#[track_caller]
fn has(address: &str, format: Format, phrases: &[&str]) {
    let text = exported(address, format).unwrap();
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "{phrase} is not in: {text}"));
}

#[test]
fn every_screen_exports_the_same_figures() {
    let expected = [
        ("kappa_se", 0.0593457467231),
        ("kappa_se_null", 0.1047270408562),
        ("kappa_z", 7.868737549563),
        ("mcnemar_chi2", 0.5),
        ("mcnemar_chi2_p", 0.479500122187),
        ("mcnemar_chi2_corrected", 0.125),
        // erfc(√(0.125 / 2)).
        ("mcnemar_chi2_corrected_p", 0.723673609832),
        ("gwet_ac1", 0.8243667068758),
        ("pabak", 0.8241758241758),
    ];
    for address in TWO_METHODS {
        let json: Json = serde_json::from_str(&exported(address, Format::Json).unwrap()).unwrap();
        for (id, value) in expected {
            let found: Vec<_> =
                json["figures"].as_array().unwrap().iter().filter(|figure| figure["id"] == id).collect();
            assert!(found.len() == 1 && (found[0]["value"].as_f64().unwrap() - value).abs() < 1e-9, "{address}: {id}");
        }
        assert!(!exported(address, Format::Sentence).unwrap().contains("χ²"));
        has(
            &format!("{address}&show=all"),
            Format::Sentence,
            &["was 0.059, and its test against 0 gave z = 7.87, p < 0.001", "χ² was 0.50 (1 df, p = 0.480)"],
        );
    }
    has(RATERS, Format::Sentence, &["Stuart-Maxwell χ² was 1.00 (2 df, p = 0.607)"]);
}

#[test]
fn a_table_of_two_raters_has_its_totals() {
    has(RATERS, Format::Table, &["\tC\tTotal\n", "A\t51\t8\t6\t65\n", "Total\t61\t58\t60\t179\n"]);
}

#[test]
fn an_acceptance_limit_is_met_by_the_lower_confidence_limit() {
    // Wilson's lower limits are 81.39% for 40 of 43, and 77.83% for 43 of 48.
    for address in TWO_METHODS {
        let limited = format!("{address}&accept_positive=80&accept_negative=0.85");
        has(
            &limited,
            Format::Sentence,
            &[
                "Positive percent agreement meets the acceptance limit of 80%: its lower 95% confidence limit is 81.4%",
                "Negative percent agreement does not meet the acceptance limit of 85%",
            ],
        );
        has(&limited, Format::Table, &["\t93.0%\t81.4%\t80%\tMet\n", "\t89.6%\t77.8%\t85%\tNot met\n"]);
        // Three digits would make 81.39% look like the 81.4% that it misses.
        has(
            &format!("{address}&accept_positive=81.4"),
            Format::Sentence,
            &["not meet the acceptance limit of 81.4%", "limit is 81.39"],
        );
        // The Clopper-Pearson limit is 80.9%.
        has(&format!("{address}&accept_positive=81&interval=exact"), Format::Sentence, &["does not meet"]);
        assert_eq!(exported(&format!("{address}&accept_overall=x"), Format::Csv), None);
    }
    has("table?tp=0&fp=2&fn=0&tn=9&reference=comparator&accept_positive=80", Format::Sentence, &["cannot be compared"]);
}

#[test]
fn a_limit_that_has_no_field_blocks_nothing() {
    assert!(exported("table?tp=40&fp=5&fn=3&tn=43&accept_overall=x", Format::Csv).is_some());
    assert!(exported(&format!("{RATERS}&accept_positive=x"), Format::Csv).is_some());
}

#[test]
fn a_low_kappa_and_a_reversed_coding_are_remarked_on() {
    let remark = |counts: &[u64], is_ordered| {
        let matrix = Matrix::new(counts.len().isqrt(), counts.into()).unwrap();
        Agreement::new(Some(Rc::new(matrix)), Some(Confidence::default())).remark(is_ordered)
    };
    assert_eq!(remark(&[40, 3, 5, 43], false), None);
    assert_eq!(remark(&[14, 12, 21, 17], false), None);
    // The second has a kappa just below 0, which no reversal would explain.
    for paradox in [[203, 7, 3, 1], [190, 6, 3, 0]] {
        assert_eq!(remark(&paradox, false), Some(Remark::LowKappa));
    }
    // So has the second of these, in which one class is rare.
    for reversed in [[3, 55, 56, 8], [1, 95, 3, 1]] {
        assert_eq!(remark(&reversed, false), Some(Remark::MayBeReversed));
    }
    // A reversed scale of three grades still agrees on the middle one.
    let grades = [0, 2, 20, 2, 20, 2, 20, 2, 0];
    assert_eq!([true, false].map(|is_ordered| remark(&grades, is_ordered)), [Some(Remark::MayBeReversed), None]);
    has(
        "table?tp=203&fp=3&fn=7&tn=1&reference=comparator",
        Format::Sentence,
        &["Gwet's AC1 was 0.951 (95% CI 0.919 to 0.982)"],
    );
}

#[test]
fn a_test_that_the_interval_does_not_bear_out_is_called_that() {
    // The p-value is 0.024, but 0.145 is within one ordinary standard error of 0.
    has("table?tp=203&fp=3&fn=7&tn=1&reference=comparator", Format::Sentence, &["differ on whether kappa could be 0"]);
    assert!(!exported(TWO_METHODS[0], Format::Sentence).unwrap().contains("differ on"));
}
