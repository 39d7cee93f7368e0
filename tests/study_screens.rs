//! What the Study screens make of a link: their reading of the fields, sentences, pictures and exports.

mod common;
#[path = "common/links.rs"]
mod links;

use fourfold::{
    explain::{Scope, Selection},
    export::Format,
    link::{
        Link,
        form::{Cause, Range},
    },
    screens::{
        Action, Route, combine,
        common::study::Study,
        compare,
        plan::{self, keys::Aim},
        rebuild,
        share::export,
    },
    state::State,
    text::{Language, Span, Term},
};
use links::key;

const PAPER: &str = "rebuild?total=871&sensitivity=41.2&specificity=98.4";
const TESTS: &str = "combine?sensitivity_a=90&specificity_a=85&sensitivity_b=80&specificity_b=90";
const PLAN: &str = "plan?sensitivity=80&specificity=90&prevalence=10";
const TARGET: &str = "plan?aim=target&expected=90&target=85";

fn study_of(link: &Link, language: Language) -> Study<'_> {
    match Route::of(link.screen) {
        Route::Rebuild => rebuild::report::study(link, language),
        Route::Combine => combine::report::study(link, language),
        Route::Compare => compare::report::study(link, language),
        Route::Plan => plan::report::study(link, language),
        other => panic!("{other:?} is no Study screen"),
    }
}

fn at<T>(address: &str, look: impl FnOnce(&Study) -> T) -> T {
    look(&study_of(&State::new(address, Language::English).link, Language::English))
}

fn value(address: &str, id: &str) -> Option<f64> {
    let figures: Vec<_> = at(address, |study| study.blocks.iter().flat_map(|block| block.figures()).collect());
    figures.iter().find(|figure| figure.selection.term.id() == id).unwrap().value?.number()
}

/// The lead, then the remarks.
fn words(address: &str) -> String {
    at(address, |study| study.remarks.iter().fold(study.summary(), |all, remark| all + &remark.text.plain()))
}

#[track_caller]
fn says(address: &str, phrase: &str) {
    assert!(words(address).contains(phrase), "{address} says: {}", words(address));
}

#[test]
fn the_digits_typed_set_the_precision() {
    // Of 1,000 people, 795 to 805 round to 80%.
    for (typed, tables) in [
        ("80", 11.0),
        ("80.0", 1.0),
        ("８０,０%", 1.0),
        ("0.80&scale=fraction", 11.0),
        ("0.800&scale=fraction", 1.0),
        ("0.8&scale=fraction", 101.0),
        ("0.8&scale=percent", 1.0),
        ("100", 6.0),
    ] {
        let address = format!("rebuild?total=1000&with_condition=1000&sensitivity={typed}");
        assert_eq!(value(&address, "tables_found"), Some(tables), "{typed}");
    }
    // Among fractions, 0.00 reaches 0.005, which is 5 of these 1,000.
    let zero = "rebuild?total=1001&with_condition=1000&sensitivity=0.00&specificity=1.00&scale=fraction";
    assert_eq!(value(zero, "tables_found"), Some(6.0));
}

#[test]
fn a_small_rate_or_margin_waits_for_one_answer() {
    assert_eq!(value(&format!("{PAPER}&ppv=0.33"), "tables_found"), None);
    assert_eq!(value(&format!("{PLAN}&margin=0.07"), "n_total"), None);
    assert_eq!(value(&format!("{PLAN}&margin=0.07&scale=fraction"), "n_total"), Some(1255.0));
    let fractions = "plan?sensitivity=0.8&specificity=0.9&prevalence=0.1&scale=fraction";
    assert_eq!(value(&format!("{fractions}&margin=0.07"), "n_total"), Some(1255.0));
    // A margin of 1 is one point on either scale: 1.959964² × 0.16 / (0.0001 × 0.1).
    for address in [PLAN, fractions] {
        assert_eq!(value(&format!("{address}&margin=1"), "n_total"), Some(61464.0));
    }
}

#[test]
fn impossible_input_is_blamed_on_its_field() {
    for (address, name, cause) in [
        ("rebuild?total=0", "total", Cause::Range(Range::Total)),
        ("rebuild?total=1000000001", "total", Cause::Range(Range::Total)),
        ("rebuild?total=10&with_condition=11", "with_condition", Cause::Range(Range::PartOfTotal)),
        ("rebuild?total=10&ppv=33.3333333", "ppv", Cause::Range(Range::Decimals)),
        ("rebuild?total=10&npv=101", "npv", Cause::Range(Range::Rate)),
        ("compare?with_both=1e15&with_a_only=1&with_b_only=0&with_neither=0", "with_neither", Cause::TotalTooLarge),
        ("plan?sensitivity=100", "sensitivity", Cause::Range(Range::Prevalence)),
        ("rebuild?total=10&test_positive=11", "test_positive", Cause::Range(Range::PartOfTotal)),
        ("plan?aim=target&expected=80&target=85", "expected", Cause::Range(Range::AboveTarget)),
        ("plan?aim=paired&expected=80&expected_b=80&discordant=9", "expected_b", Cause::Range(Range::Different)),
        ("plan?aim=paired&expected=90&expected_b=80&discordant=9", "discordant", Cause::Range(Range::Discordant)),
        ("plan?aim=auc&auc=75", "auc", Cause::Range(Range::Auc)),
        ("plan?aim=auc&auc=0.7&ratio=0", "ratio", Cause::Range(Range::Multiple)),
        (&format!("{TARGET}&power=20"), "power", Cause::Range(Range::Level)),
        (&format!("{TARGET}&dropout=100"), "dropout", Cause::Range(Range::Dropout)),
        (&format!("{TARGET}&prevalence=1e-12"), "prevalence", Cause::Range(Range::SampleSize)),
        ("plan?margin=0", "margin", Cause::Range(Range::Margin)),
        ("plan?margin=150", "margin", Cause::Range(Range::Margin)),
        ("plan?margin=51", "margin", Cause::Range(Range::Margin)),
        (&format!("{PLAN}&margin=1e-300%25"), "margin", Cause::Range(Range::SampleSize)),
    ] {
        at(address, |study| {
            assert_eq!((&study.form.faults[..], study.answered), (&[(key(name), cause)][..], false), "{address}")
        });
    }
}

#[test]
fn rebuild_says_what_to_do_next() {
    says(PAPER, "115 tables fit");
    says(PAPER, "Knowing the number with the condition, the number who tested positive, PPV, NPV or accuracy would");
    // The two tables differ by one person without the condition, which leaves sensitivity and NPV as printed.
    says(
        "rebuild?total=2302&with_condition=108&sensitivity=80.6&specificity=72.5",
        "Knowing the number who tested positive or accuracy would",
    );
    says(&format!("{PAPER}&ppv=90.1&npv=98.8"), "cannot all be right");
    says(&format!("{PAPER}&with_condition=17&ppv=90.1&npv=98.8&accuracy=97.2"), "The rest fit if PPV is left out");
    says("rebuild?total=5&sensitivity=41.2&specificity=98.4", "No single figure");
    let large = "rebuild?total=1e9&sensitivity=80&specificity=90";
    says(large, "At least");
    says(large, "Knowing the number with the condition, the number who tested positive, PPV, NPV or accuracy would");
    assert!(value(large, "tables_at_least").is_some());
}

#[test]
fn compare_follows_the_interval_and_says_when_the_exact_test_disagrees() {
    // Tango's interval is −51.7 to −2.6 points, and the exact p-value 0.0703.
    let borderline = "compare?with_both=1&with_a_only=1&with_b_only=7&with_neither=12";
    says(
        borderline,
        "The sensitivity of Test B was higher than that of Test A, by 28.6 percentage points (95% CI 2.6 to 51.7).",
    );
    says(borderline, "did not confirm it (p = 0.0703)");
    // More false positives on A make B the more specific, with p = 0.0129.
    let clear = "compare?without_both=20&without_a_only=12&without_b_only=2&without_neither=16";
    says(clear, "specificity of Test B was higher");
    assert!(!words(clear).contains("McNemar") && !words(clear).contains("equivalent"));
    let level = "compare?with_both=25&with_a_only=4&with_b_only=4&with_neither=3";
    says(level, "was 0 percentage points (95% CI −16.9 to 16.9)");
    says("compare", "by 12.0 percentage points (95% CI 3.6 to 21.2)");
    says("compare", "was −1.5 percentage points (95% CI −6.4 to 3.2)");
    says(level, "does not mean that the tests are equivalent");
}

#[test]
fn plan_warns_where_the_formula_is_optimistic() {
    says(&format!("{PLAN}&margin=7"), "about 126 of them");
    assert!(!words(&format!("{PLAN}&margin=7")).contains("optimistic"));
    // It expects 17 of 18, whose Wilson interval starts at 74.2%.
    says("plan?sensitivity=95&specificity=95&prevalence=0.22&margin=10", "would reach 20.2 points");
    says("plan?sensitivity=99.9&specificity=99.9&prevalence=10&margin=20", "nobody in whom to measure");
    // The Wilson interval of 15 of 15 reaches 20.4 points. A limit of 94% takes 1.959964² × 0.94 × 0.06 / 0.05² = 86.7.
    let high = "plan?sensitivity=99&specificity=99&prevalence=50&margin=5";
    says(high, "would reach 20.4 points from its estimate. Keeping both limits within the margin takes 174 people");
    assert_eq!((value(high, "n_total"), value(high, "n_wilson")), (Some(31.0), Some(174.0)));
    assert!(at(high, |study| study.blocks[0].is_set_aside));
    says("plan?sensitivity=99.99&prevalence=1e-13&margin=5", "No study of up to");
}

#[test]
fn a_looser_margin_never_asks_for_more_people() {
    // Each number that the lead gives for a size, in its order.
    let sizes = |address: &str| -> Vec<u64> {
        let lead = words(address);
        let words: Vec<&str> = lead.split([' ', '.']).collect();
        let sizes = words.windows(2).filter(|pair| ["people", "person"].contains(&pair[1]));
        sizes.map(|pair| pair[0].replace(',', "").parse().unwrap()).collect()
    };
    assert_eq!(sizes("plan?sensitivity=90&specificity=90&prevalence=20&margin=5"), [692, 980]);
    assert_eq!(sizes("plan?sensitivity=90&specificity=90&prevalence=20&margin=6"), [481, 718]);
    for (sensitivity, specificity, prevalence) in [(90, 90, 20), (99, 50, 3), (50, 98, 90), (3, 70, 50), (52, 48, 50)] {
        let plan = format!("plan?sensitivity={sensitivity}&specificity={specificity}&prevalence={prevalence}");
        let all: Vec<_> =
            (2..=100).map(|halves| sizes(&format!("{plan}&margin={}", f64::from(halves) / 2.0))).collect();
        for pair in all.windows(2) {
            assert!(pair[1][0] <= pair[0][0] && pair[1].iter().max() <= pair[0].iter().max(), "{plan}: {pair:?}");
        }
    }
}

#[test]
fn a_margin_may_be_typed_with_its_sign() {
    for typed in ["±7", "± 7%25", "%2B/-7", "±0.07&scale=fraction"] {
        assert_eq!(value(&format!("{PLAN}&margin={typed}"), "n_total"), Some(1255.0), "{typed}");
    }
    assert_eq!(value("plan?sensitivity=±80&specificity=90&prevalence=10&margin=7", "n_total"), None);
}

#[test]
fn plan_asks_for_the_fields_that_are_empty() {
    says(&format!("{PLAN}&margin=7&level="), "Enter “Confidence level” to see");
    says("plan?specificity=90", "Enter “Prevalence” and “Margin (±)” to see");
    says("plan?aim=target&expected=90&power=", "Enter “Target value” and “Power” to see");
    says("plan?aim=paired&expected=90&expected_b=80", "disagree on 10% to 30% of people, and on 26% if");
}

#[test]
fn a_plan_by_power_goes_on_to_the_people_to_enrol() {
    // 363 / 0.3 is 1,210, and 1,210 / 0.9 is 1,344.4.
    let address = format!("{TARGET}&prevalence=30&dropout=10");
    says(&address, "363 people with the condition to show, with 80% power, that sensitivity is above 85%");
    says(&address, "that takes 1,210 people in all. Allowing for 10% dropout, 1,345 must be enrolled");
    assert_eq!(
        ["n_cases", "successes_needed", "n_enrol"].map(|id| value(&address, id)),
        [363.0, 322.0, 1345.0].map(Some)
    );
    // Specificity is measured in the other 70%.
    let other = format!("{TARGET}&prevalence=30&rate=specificity");
    assert_eq!(["n_controls", "n_enrol"].map(|id| value(&other, id)), [363.0, 519.0].map(Some));
    // An AUC needs 31 of each, and the scarcer group decides.
    for (prevalence, people) in [("", 62.0), ("10", 310.0), ("80", 155.0)] {
        assert_eq!(value(&format!("plan?aim=auc&auc=0.7&prevalence={prevalence}"), "n_enrol"), Some(people));
    }
    assert_eq!(value(&format!("{PLAN}&margin=7&dropout=20"), "n_enrol"), Some(1569.0));
}

#[test]
fn a_size_with_too_little_true_power_is_called_that() {
    says("plan?aim=target&expected=99&target=95", "true power is 77.3%, which is below the 80% planned. The next size");
    assert!(
        at("plan?aim=target&expected=99&target=95", |study| study.protocol.clone()).unwrap().contains("The next size")
    );
    assert!(!words(TARGET).contains("below"));
}

#[test]
fn an_aim_opens_its_example_unless_something_was_typed_and_outlasts_clear() {
    let choose = |aim| Action::from(plan::PlanAction::ChooseAim(aim));
    let mut state = State::new("plan", Language::English);
    state.apply(choose(Aim::Target));
    assert!(study_of(&state.link, Language::English).answered && state.link.is_example(key("target")));
    state.apply(Action::Type(key("expected"), "95".into()));
    state.apply(choose(Aim::Auc));
    assert_eq!((state.link.text(key("expected")), state.link.text(key("auc"))), ("95", ""));
    for clear in [Action::ClearExample, Action::Clear] {
        let mut state = State::new("plan?aim=paired", Language::English);
        state.apply(Action::Type(key("expected"), "95".into()));
        state.apply(clear);
        assert_eq!((state.link.text(key("aim")), state.link.text(key("expected_b"))), ("paired", ""));
    }
}

#[test]
fn rebuild_takes_the_number_who_tested_positive() {
    // Of the 115 tables, only 7, 14, 10, 840 has 21 positives.
    says(&format!("{PAPER}&test_positive=21"), "Exactly one table fits. Of 17 with the condition, 7 tested positive");
    says(&format!("{PAPER}&ppv=33.3&npv=98.8&test_positive=30"), "the number who tested positive is left out");
}

#[test]
fn plan_takes_one_rate_alone() {
    // 1.959964² × 0.09 / 0.0025 is 138.29, over 0.002 or over 0.998.
    let alone = "plan?sensitivity=90&prevalence=0.2&margin=5";
    says(alone, "69,147 people to estimate sensitivity within");
    assert_eq!(value("plan?specificity=90&prevalence=0.2&margin=5", "n_specificity"), Some(139.0));
    assert!(!at(&format!("{alone}&specificity=x"), |study| study.answered));
}

#[test]
fn a_pending_question_is_not_called_missing_input() {
    says("rebuild?total=100&sensitivity=0.85&specificity=0.90", "complete and valid");
    says(&format!("{PLAN}&margin=0.05"), "complete and valid");
    assert_eq!(
        at(&format!("{TESTS}&prevalence=0"), |study| study.blocks[2].heading.clone()),
        "Combined predictive values"
    );
}

#[test]
fn leftovers_of_the_example_are_named_and_cleared_in_one_step() {
    let leftovers = |state: &State| study_of(&state.link, Language::English).leftovers();
    let mut state = State::new("rebuild", Language::English);
    assert_eq!(leftovers(&state), None);
    for (name, typed) in [("total", "200"), ("sensitivity", "80"), ("specificity", "90")] {
        state.apply(Action::Type(key(name), typed.into()));
        assert!(leftovers(&state).is_some());
    }
    let mut message = leftovers(&state).unwrap();
    assert!(message.text.plain().ends_with("example: Positive predictive value, Negative predictive value."));
    state.apply(message.fixes.remove(0).1);
    assert_eq!((leftovers(&state), state.link.text(key("total")), state.link.text(key("ppv"))), (None, "200", ""));
}

#[test]
fn combine_gives_predictive_values_and_the_ranges_without_independence() {
    let address = format!("{TESTS}&prevalence=10");
    assert!((value(&address, "ppv").unwrap() - 72.0 / (72.0 + 13.5)).abs() < 1e-12);
    assert!((value(&address, "npv").unwrap() - 886.5 / (886.5 + 28.0)).abs() < 1e-12);
    says(&address, "sensitivity could be 70.0% to 80.0% and the specificity 90.0% to 100%");
}

const ADDRESSES: [&str; 22] = [
    "plan?aim=target",
    "plan?aim=paired",
    "plan?aim=auc",
    "plan?aim=target&rate=specificity&expected=50.001&target=50&power=99.9&dropout=10",
    "plan?aim=auc&auc=0.9999&power=50",
    "plan?aim=paired&expected=90&expected_b=80&discordant=10&power=85",
    "plan?sensitivity=90&prevalence=20&margin=5&dropout=10",
    "plan?specificity=90&prevalence=20&margin=5",
    "rebuild",
    PAPER,
    "rebuild?total=1e9&with_condition=5e8&ppv=50",
    "rebuild?total=",
    "combine",
    TESTS,
    "combine?rule=parallel&sensitivity_a=99.9999&specificity_a=99.9999&sensitivity_b=99.9999&specificity_b=100&prevalence=1e-9",
    "combine?sensitivity_a=0&specificity_a=100&sensitivity_b=0&specificity_b=0&prevalence=50",
    "combine?sensitivity_a=90",
    "compare",
    "compare?with_both=0&with_a_only=0&with_b_only=0&with_neither=0&without_both=0&without_a_only=1e15&without_b_only=0&without_neither=0",
    "plan",
    "plan?sensitivity=50&specificity=50&prevalence=0.0001&margin=0.00512345%25",
    "plan?sensitivity=99.9&specificity=99.9&prevalence=10&margin=50",
];

#[test]
fn every_picture_fits_and_every_definition_is_written_out() {
    for (address, language) in
        ADDRESSES.into_iter().flat_map(|address| Language::ALL.map(|language| (address, language)))
    {
        let mut link = State::new(address, language).link.clone();
        let study = study_of(&link, language);
        study.picture.iter().for_each(|(_, picture)| common::assert_labels_fit(picture));
        let (answered, figures) = (study.answered, study.blocks.iter().flat_map(|block| block.figures()));
        let mut selections: Vec<_> = figures.map(|figure| (figure.selection, answered)).collect();
        selections.extend(
            ["serial_testing", "tp"].map(|id| (Selection::new(Term::from_id(id).unwrap(), Scope::Whole), false)),
        );
        for (selection, is_worked) in selections {
            selection.write_to(&mut link);
            let definition = study_of(&link, language).definition;
            assert_eq!(definition.selection, selection);
            assert!(!is_worked || !definition.meaning.is_empty(), "{address}: {definition:?}");
            let leads_nowhere = |span: &Span| matches!(span, Span::Link(_, id) if Term::from_id(id).is_none());
            assert!(
                !definition.meaning.iter().any(|text| text.plain().contains("NaN") || text.0.iter().any(leads_nowhere))
            );
        }
    }
}

#[test]
fn exports_hold_the_input_the_answer_and_the_method() {
    let exported = |address: &str, format| {
        let state = State::new(address, Language::English);
        export(&state, "https://example.org/", format).map(|export| export.text)
    };
    for (address, phrases) in [
        ("rebuild", ["Exactly one table fits", "Sensitivity = 41.2%", "inferred, not published"]),
        (PAPER, ["115 tables fit", "TP/FP/FN/TN: 7/14/10/840; ", "the cells range as follows: TP 7–"]),
        ("combine", ["; Prevalence = 20%", "20%, combined positive predictive value was 92.3%", "Fréchet"]),
        ("compare", ["Sensitivity of test A was 86.0% (86/100", "Tango's score intervals", "exact two-sided McNemar"]),
        (TARGET, ["363 participants with the condition are needed", "two-sided α of 0.05", "at least 322 of them"]),
        ("plan?aim=paired", ["with 20% discordant results, 155 participants", "Connor", "517 people in all"]),
        (&format!("{PLAN}&margin=7"), ["1,255 participants are needed", "within ±7 percentage points", "Buderer"]),
    ] {
        let sentence = exported(address, Format::Sentence).unwrap();
        phrases.iter().for_each(|phrase| assert!(sentence.contains(phrase), "{phrase} is not in: {sentence}"));
    }
    assert!(!exported("compare", Format::Sentence).unwrap().contains("12.0%"));
    assert!(exported("compare", Format::Markdown).unwrap().contains("| 12.0 percentage points"));
    assert!(exported("combine", Format::Csv).unwrap().contains("Combined sensitivity"));
    for format in [Format::Sentence, Format::Csv] {
        let plan = exported("plan?sensitivity=99&specificity=99&prevalence=50&margin=5", format).unwrap();
        assert_eq!(plan.matches("174 people").count(), 1);
    }
    let json = |address| serde_json::from_str::<serde_json::Value>(&exported(address, Format::Json).unwrap()).unwrap();
    assert_eq!(json("rebuild")["table"]["tn"], 840);
    assert_eq!(json("compare")["figures"][2]["method"], "tango");
    assert_eq!(json("plan")["settings"]["margin"], 0.05);
    assert_eq!(exported(&format!("{TESTS}&prevalence=x"), Format::Csv), None);
}
