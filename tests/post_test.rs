//! Post-test at the bedside: thresholds, sequences, counts, bands and the line for notes.

#[path = "common/links.rs"]
mod links;
#[path = "common/session.rs"]
mod session;

use fourfold::{
    export::Format,
    screens::{
        Action, Route,
        cutoff::{input::CutoffInput, saved::as_test},
        rates::{RatesAction, examples::EXAMPLES, report::RatesReport, saved::Test},
        share,
    },
    state::State,
    stats::thresholds::Zone::{self, Above, Below, Between},
    text::Language,
};
use links::key;
use session::{after, opened};
use std::rc::Rc;

/// LR+ is 8, and LR− is 2/9.
const TEST: &str = "rates?sensitivity=80&specificity=90";
/// Odds of 1 to 19, times 8, times 1/9, and then times 6 or 1/4.
const SEQUENCE: &str = "rates?prevalence=5&condition=PE&test=A&sensitivity=80&specificity=90&result=positive\
    &test_2=B&sensitivity_2=90&specificity_2=90&result_2=negative&test_3=C&lr_positive_3=6&lr_negative_3=0.25";

fn report(state: &State) -> RatesReport<'_> {
    RatesReport::new(&state.link, state.language())
}

fn typed(name: &str, text: &str) -> Action {
    Action::Type(key(name), text.into())
}

fn answers(state: &State) -> Vec<f64> {
    report(state).answers().iter().filter_map(|answer| answer.figure.value?.number()).collect()
}

fn zones(address: &str) -> Vec<Option<Zone>> {
    report(&opened(address)).answers().iter().map(|answer| answer.figure.zone).collect()
}

fn remarks(state: &State) -> String {
    report(state).remarks().iter().map(|remark| remark.text.plain()).collect()
}

fn exported(state: &State, format: Format) -> String {
    share::export(state, "https://example.org/", format).unwrap().text
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64], within: f64) {
    let is_near = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= within);
    assert!(is_near, "{found:?} should be {expected:?}");
}

#[test]
fn each_answer_falls_in_a_zone_of_whichever_thresholds_are_set() {
    for (keys, expected) in [
        ("prevalence=5&rule_out=2&treat=60", [Some(Below), Some(Between)]),
        ("prevalence=20&rule_out=2&treat=60", [Some(Between), Some(Above)]),
        ("prevalence=5&rule_out=2", [Some(Below), Some(Between)]),
        ("prevalence=20&treat=60", [Some(Between), Some(Above)]),
        ("prevalence=20&rule_out=30&treat=30", [Some(Below), Some(Above)]),
        ("prevalence=20", [None, None]),
        ("prevalence=20&rule_out=70&treat=60", [None, None]),
        ("prevalence=20&rule_out=x&treat=60", [None, None]),
    ] {
        assert_eq!(zones(&format!("{TEST}&{keys}")), expected, "{keys}");
    }
}

#[test]
fn an_answer_exactly_on_a_threshold_has_reached_it() {
    // Each has odds that are exactly the threshold's, which floats miss on one side or the other.
    for (pre_test, ratio, threshold) in [(10, 9.0, 50), (20, 6.0, 60), (25, 7.0, 70), (40, 13.5, 90), (5, 4.75, 20)] {
        let address = format!("rates?lr_positive={ratio}&prevalence={pre_test}");
        assert_eq!(zones(&format!("{address}&treat={threshold}")), [Some(Above)], "{address}");
        assert_eq!(zones(&format!("{address}&rule_out={threshold}")), [Some(Between)], "{address}");
    }
}

#[test]
fn an_answer_that_rounds_to_its_threshold_is_called_just_below_it() {
    // 8.41% is a little under the 9/107 that ends on 2%.
    let state = opened(&format!("{TEST}&prevalence=8.41&rule_out=2"));
    let report = report(&state);
    let figure = &report.answers()[0].figure;
    assert_eq!(
        (&*figure.text(&report.speaker), report.zone_name(figure)),
        ("2.00%", Some("Just below your rule-out threshold"))
    );
}

#[test]
fn the_pre_test_probabilities_that_cross_need_no_patient() {
    let state = opened(&format!("{TEST}&prevalence=&rule_out=2&treat=60"));
    let crossings = report(&state).crossings();
    let limits: Vec<f64> = crossings.iter().filter_map(|crossing| crossing.figure.value?.number()).collect();
    assert_near(&limits, &[9.0 / 107.0, 3.0 / 19.0], 1e-12);
    assert_eq!(
        crossings[0].sentence.plain(),
        "A negative result brings the probability below 2% if the pre-test probability is under 8.41%."
    );
    assert_eq!(
        crossings[1].sentence.plain(),
        "A positive result brings the probability to at least 60% if the pre-test probability is 15.8% or more."
    );
    // A test no better than chance moves nothing towards either.
    assert!(report(&opened("rates?sensitivity=30&specificity=70&rule_out=2&treat=60")).crossings().is_empty());
}

#[test]
fn a_limit_is_rounded_so_that_its_sentence_stays_true() {
    for (keys, expected) in [
        // 20.02% and 19.98%, both of which are nearest to 20.0%.
        ("lr_positive=3.995&treat=50", "20.1%"),
        ("lr_negative=0.4450&rule_out=10", "19.9%"),
        ("lr_positive=4&treat=50", "20%"),
        ("lr_negative=0.25&rule_out=20", "50%"),
        ("lr_positive=1.25&treat=99.99", "99.99%"),
        ("lr_negative=0&rule_out=1", "100%"),
    ] {
        assert_eq!(report(&opened(&format!("rates?{keys}"))).crossings()[0].limit, expected, "{keys}");
    }
}

#[test]
fn a_test_that_cannot_cross_a_threshold_is_called_that() {
    let said = |keys| report(&opened(&format!("{TEST}&{keys}"))).changes_nothing().is_some();
    // From 90% the answers are 66.7% and 98.6%, from 0.1% they are 0.02% and 0.79%, and from 10%, 2.41% and 47.1%.
    assert!(["90", "0.1", "10"].iter().all(|pre_test| said(format!("prevalence={pre_test}&rule_out=2&treat=60"))));
    assert!(["5", "20", "80", ""].iter().all(|pre_test| !said(format!("prevalence={pre_test}&rule_out=2&treat=60"))));
    assert!(!said("prevalence=90".into()));
}

#[test]
fn a_threshold_is_read_as_the_pre_test_probability_is() {
    let rule_out = |state: &State| report(state).input.thresholds.rule_out.unwrap().fraction();
    assert_eq!(rule_out(&opened(&format!("{TEST}&rule_out=0.5"))), 0.005);
    assert_eq!(rule_out(&opened(&format!("{TEST}&rule_out=1/200"))), 0.005);
    // Neither loses the answer to "0.9% or 90%?" because the other is typed.
    let fractions = opened(&format!("{TEST}&prevalence=0.2&rule_out=0.02&scale=fraction"));
    assert_near(&answers(&after(&fractions, [typed("treat", "60")])), &[1.0 / 19.0, 2.0 / 3.0], 1e-12);
    assert_eq!(rule_out(&after(&fractions, [typed("prevalence", "30")])), 0.02);
}

#[test]
fn the_line_keeps_its_labels_apart_and_inside() {
    for keys in [
        "rule_out=2&treat=60",
        "rule_out=30&treat=30",
        "rule_out=0.0001&treat=0.0002",
        "rule_out=99.9&treat=99.99",
        "treat=50",
    ] {
        for test in [
            SEQUENCE,
            "rates?sensitivity=100&specificity=100&prevalence=99",
            "rates?lr_positive=1&lr_negative=1&prevalence=1e-9",
        ] {
            for language in ["en", "zh"] {
                let picture = report(&opened(&format!("{test}&{keys}&lang={language}"))).line().unwrap();
                for (index, bounds) in picture.labels.iter().map(|label| label.bounds()).enumerate() {
                    let is_inside = bounds.x > -0.01 && bounds.right() < picture.width + 0.01 && bounds.y >= 0.0;
                    let is_clear = picture.labels[..index].iter().all(|other| !other.bounds().overlaps(bounds));
                    assert!(is_inside && is_clear, "{test}&{keys}: {:?}", picture.labels);
                }
            }
        }
    }
}

#[test]
fn a_sequence_carries_each_probability_on_unrounded() {
    let state = opened(SEQUENCE);
    let steps: Vec<f64> = (0..3).filter_map(|step| report(&state).after_step(step).value?.number()).collect();
    assert_near(&steps, &[8.0 / 27.0, 8.0 / 179.0], 1e-14);
    assert_near(&answers(&state), &[2.0 / 173.0, 48.0 / 219.0], 1e-14);
    // Odds of 1 to 19, times 2/9, times 1/9.
    let changed = after(&state, [Action::Choose(key("result"), "negative".into())]);
    assert_near(&answers(&changed), &[1.0 / 3079.0, 12.0 / 1551.0], 1e-14);
}

#[test]
fn there_is_no_answer_until_each_earlier_result_is_chosen() {
    let state = after(&opened(SEQUENCE), [Action::Choose(key("result_2"), String::new())]);
    assert_eq!((answers(&state), report(&state).note()), (vec![], None));
    assert_eq!(report(&state).awaited().unwrap().plain(), "Choose the result of B.");
    assert!(share::export(&state, "", Format::Json).is_none());
}

#[test]
fn removing_a_test_moves_the_later_ones_up_and_keeps_the_condition() {
    let state = after(&opened(SEQUENCE), [RatesAction::RemoveTest(0).into()]);
    // Odds of 1 to 19, times 1/9.
    assert_near(&answers(&state), &[1.0 / 685.0, 6.0 / 177.0], 1e-14);
    assert_eq!(report(&state).heading(), "Probability of PE after C");
    assert_eq!(Route::Rates.title(&state).unwrap(), "B + C");
    assert_eq!(after(&state, [Action::Undo]).link, opened(SEQUENCE).link);
}

#[test]
fn a_probability_and_thresholds_do_not_outlast_their_condition() {
    let state = after(&opened(&format!("{SEQUENCE}&condition_2=DVT&treat=60")), [RatesAction::RemoveTest(0).into()]);
    let input = report(&state).input;
    assert_eq!((input.pre_test, input.thresholds.treat), (None, None));
}

#[test]
fn a_sequence_has_at_most_five_tests() {
    let mut state = opened("rates?prevalence=20&lr_positive=2");
    for number in 2..=5 {
        let toggle = RatesAction::ToggleGiven.into();
        state = after(&state, [RatesAction::AddTest.into(), toggle, typed(&format!("lr_positive_{number}"), "2")]);
    }
    // Odds of 1 to 4, doubled five times.
    assert_near(&answers(&state), &[8.0 / 9.0], 1e-14);
    assert_eq!(after(&state, [RatesAction::AddTest.into()]).link, state.link);
}

#[test]
fn a_second_tests_fractions_leave_a_small_pre_test_probability_as_it_was() {
    let added =
        after(&opened(&format!("{TEST}&prevalence=0.5&rule_out=1&result=positive")), [RatesAction::AddTest.into()]);
    let answer = Action::Choose(key("scale"), "fraction".into());
    let state = after(&added, [typed("sensitivity_2", "0.8"), typed("specificity_2", "0.9"), answer]);
    // Odds of 1 to 199, times 8.
    assert_near(&answers(&state), &[16.0 / 1807.0, 64.0 / 263.0], 1e-12);
    assert_eq!(report(&state).input.thresholds.rule_out.unwrap().fraction(), 0.01);
}

#[test]
fn results_that_are_certain_and_contradict_each_other_give_no_number() {
    let state =
        opened("rates?prevalence=5&sensitivity=80&specificity=100&result=positive&sensitivity_2=100&specificity_2=80");
    assert_eq!(report(&state).answers()[0].figure.text(&report(&state).speaker), "undefined");
    assert_eq!(answers(&state), [1.0]);
    assert!(remarks(&state).contains("no study can show zero risk"));
}

#[test]
fn a_test_for_another_condition_is_remarked_on_wherever_the_answer_goes() {
    let state = opened(&format!("{SEQUENCE}&condition_2=pe&condition_3=DVT"));
    let caution = "C: its figures are for DVT, but this sequence is about PE.";
    assert_eq!(remarks(&state), caution);
    assert!(report(&state).note().unwrap().contains(caution) && exported(&state, Format::Sentence).contains(caution));
}

#[test]
fn a_table_from_counts_gives_answers_with_intervals() {
    let counts = opened("table?tp=40&fp=20&fn=10&tn=130&test=A&prevalence=3");
    let test = Test::of_table(&counts.link, Language::English).unwrap();
    let brought = after(&counts, [RatesAction::Bring(Rc::new(test), false).into()]);
    assert_eq!((brought.route(), answers(&brought)), (Route::Rates, vec![]));
    let state = after(&brought, [typed("prevalence", "20"), Action::Choose(key("interval"), "exact".into())]);
    assert_near(&answers(&state), &[3.0 / 55.0, 0.6], 1e-12);
    // The log interval of LR+ = 6, whose standard error is √(1/40 − 1/50 + 1/20 − 1/150), on odds of 1 to 4.
    let limits = [-1.959964, 1.959964].map(|z| 1.5 * (z * (0.005_f64 + 0.05 - 1.0 / 150.0).sqrt()).exp());
    let interval = report(&state).answers()[1].figure.interval.unwrap();
    assert_near(&[interval.low, interval.high], &limits.map(|odds| odds / (1.0 + odds)), 1e-6);
    assert!(exported(&state, Format::Sentence).contains("60.0% (95% CI 49.4% to 69.8%)"));
    assert!(
        Test::of_table(&opened("table?tp=4&fp=2&fn=1&tn=9&reference=comparator").link, Language::English).is_none()
    );
}

#[test]
fn only_the_first_test_of_a_sequence_has_an_interval() {
    let state = opened("rates?prevalence=20&tp=40&fp=20&fn=10&tn=130&result=positive&tp_2=9&fp_2=2&fn_2=1&tn_2=8");
    assert!(report(&state).after_step(0).interval.is_some());
    assert!(report(&state).answers().iter().all(|answer| answer.figure.interval.is_none()));
}

#[test]
fn bands_from_cut_off_are_a_test_with_several_results() {
    let bands = opened("cutoff?band1=low&with1=2&without1=50&band2=mid&with2=8&without2=30&with3=30&without3=20");
    let test = as_test(&CutoffInput::read(&bands.link), Language::English).unwrap();
    let state = after(
        &bands,
        [RatesAction::Bring(Rc::new(test), false).into(), typed("prevalence", "50"), typed("treat", "70")],
    );
    // Of 40 with the condition and 100 without, the likelihood ratios are 1/10, 2/3 and 15/4.
    assert_near(&answers(&state), &[1.0 / 11.0, 0.4, 15.0 / 19.0], 1e-12);
    let names: Vec<String> = report(&state).answers().into_iter().map(|answer| answer.name).collect();
    assert_eq!(names, ["low", "mid", "3"]);
    // Odds of 7 to 3, over 15/4.
    assert_near(&[report(&state).crossings()[0].figure.value.unwrap().number().unwrap()], &[28.0 / 73.0], 1e-12);
    for damaged in ["a\t1\t2\nb\t1.234\t5", "a\t1\t2\nb\t3", "a\t1\t2", "a\t1\t2\nb\t3\t4\t5"] {
        assert!(answers(&after(&state, [typed("bands", damaged)])).is_empty(), "{damaged}");
    }
}

#[test]
fn one_likelihood_ratio_has_one_answer() {
    assert_near(&answers(&opened("rates?lr_negative=0.25&prevalence=25")), &[1.0 / 13.0], 1e-12);
    assert_eq!(report(&opened("rates?lr_negative=0.25&prevalence=25")).answers().len(), 1);
}

#[test]
fn a_published_test_keeps_its_name_and_source_at_the_users_own_probability() {
    let state = after(&opened("rates"), [Action::PickExample(&EXAMPLES[1]), typed("prevalence", "3")]);
    assert_eq!((remarks(&state), Route::Rates.title(&state).unwrap()), (String::new(), "Mammography".into()));
    for text in [report(&state).note().unwrap(), exported(&state, Format::Sentence)] {
        assert!(text.contains("Mammography") && text.contains("Radiology 2017") && !text.contains("example"), "{text}");
    }
    let second = after(&state, [RatesAction::AddTest.into()]);
    assert_eq!(report(&second).names[0], report(&state).names[0]);

    let retyped = after(&state, [typed("sensitivity", "70")]);
    assert!(remarks(&retyped).contains("Left from the example: Specificity"));
    assert!(!report(&retyped).note().unwrap().contains("Radiology") && Route::Rates.title(&retyped).is_none());
    // Made-up figures are no test to use on a patient.
    let made_up = after(&opened("rates"), [typed("prevalence", "3")]);
    assert!(remarks(&made_up).contains("Left from the example: Sensitivity, Specificity"));
    assert!(report(&made_up).note().unwrap().ends_with("Includes example values."));
}

#[test]
fn the_note_is_one_plain_line() {
    let note = |address: &str| report(&opened(address)).note().unwrap();
    let address = format!("{TEST}&prevalence=5&rule_out=2&treat=60&test=My%0Aassay&condition=PE");
    assert_eq!(
        note(&format!("{address}&result=negative")),
        "Pre-test probability of PE: 5%. My assay (sensitivity 80%, specificity 90%): result negative. \
         Post-test probability 1.16% (below the rule-out threshold of 2%)."
    );
    assert_eq!(
        note(&format!("{TEST}&prevalence=20")),
        "Pre-test probability: 20%. Test (sensitivity 80%, specificity 90%): \
         post-test probability 5.26% if negative; 66.7% if positive."
    );
    assert_eq!(
        note(&format!("{address}&result=negative&lang=zh")),
        "PE 验前概率 5%。My assay（灵敏度 80%，特异度 90%）：结果为阴性，验后概率 1.16%（低于排除阈值 2%）。"
    );
    assert_eq!(note(SEQUENCE).matches("independent").count(), 1);
}

#[test]
fn a_note_never_seems_to_contradict_its_threshold_and_states_it_once() {
    let note = |address: &str| report(&opened(address)).note().unwrap();
    // The odds are 21.8/78.2 × 3/41, which is 1.999%.
    let close = note("rates?sensitivity=97&specificity=41&prevalence=21.8&rule_out=2&result=negative");
    assert!(close.contains("2.00% (just below the rule-out threshold of 2%)"), "{close}");
    let sequence = note(&format!("{SEQUENCE}&rule_out=0.01&treat=99.9&result_3=positive"));
    assert_eq!(sequence.matches("rule-out threshold").count(), 1, "{sequence}");
}

#[test]
fn a_test_that_is_used_twice_is_remarked_on() {
    let twice = |second: &str| {
        opened(&format!("{TEST}&prevalence=20&test=D-dimer&result=positive&lr_positive_2=2&test_2={second}"))
    };
    assert!(
        remarks(&twice("d-dimer")).contains("twice") && report(&twice("D-dimer")).note().unwrap().contains("twice")
    );
    assert!(!remarks(&twice("CTPA")).contains("twice"));
}

#[test]
fn in_an_export_no_id_and_scope_stand_for_two_numbers() {
    let state = opened(&format!("{SEQUENCE}&rule_out=2&treat=60&result_3=positive"));
    let json: serde_json::Value = serde_json::from_str(&exported(&state, Format::Json)).unwrap();
    let figures = json["figures"].as_array().unwrap();
    let named = |id: &str, scope: &serde_json::Value| {
        figures.iter().filter(|figure| figure["id"] == id && figure["scope"] == *scope).collect::<Vec<_>>()
    };
    assert!(figures.iter().all(|figure| named(figure["id"].as_str().unwrap(), &figure["scope"]).len() == 1), "{json}");
    assert_near(
        &[named("post_test_probability", &"step:1".into())[0]["value"].as_f64().unwrap()],
        &[8.0 / 179.0],
        1e-14,
    );
    assert_eq!((&json["settings"]["sensitivity_2"], &json["settings"]["treat"]), (&0.9.into(), &0.6.into()));
}

#[test]
fn the_imagined_people_of_a_rare_condition_give_its_predictive_value() {
    let state = opened("rates?sensitivity=70&specificity=99&prevalence=0.2&mode=present");
    // Of 10,000 people, 20 are ill and 14 of them positive, beside 100 false positives: 12.3%.
    assert_eq!(report(&state).subject().table.unwrap().counts(), [14, 100, 6, 9880]);
}
