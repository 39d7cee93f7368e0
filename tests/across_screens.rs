//! What must not be lost, or linger, when numbers go from one screen or one form to another.

use fourfold::{
    Metric, Value,
    glossary::{Concept, Selection},
    report::{
        Message, messages::origin, rates::RatesReport, study::Study, table::TableReport, two_classes::TwoClasses,
    },
    state::{
        Action, State,
        link::Link,
        rates::{RatesInput, with_rates_of},
        table::{Origin, opened_as_table},
    },
    text::Language,
};
use std::rc::Rc;

fn after(address: &str, actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::new(address, Language::English);
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn typed(key: &'static str, text: &str) -> Action {
    Action::Type(key, text.into())
}

fn said(messages: &[Message]) -> String {
    messages.iter().map(|message| message.text.plain() + "\n").collect()
}

fn table_remarks(link: &Link) -> String {
    said(origin(link, Language::English).as_slice()) + &said(&TableReport::new(link, Language::English).remarks())
}

fn rates_remarks(link: &Link) -> String {
    said(&RatesReport::new(link, Language::English).remarks())
}

#[test]
fn assumptions_go_with_a_table_until_it_is_confirmed_or_retyped() {
    let pasted = after("matrix", [Action::PasteMatrix(Rc::new("[[50 10]\n [5 35]]".into()))]);
    let sheet = pasted.sheet().unwrap();
    let link = opened_as_table(&pasted.link, sheet.matrix.one_vs_rest(1), sheet.origin_of(1));
    assert_eq!(link.hash(), "#/table?tp=35&fp=10&fn=5&tn=50&origin=both_assumed");
    // A class that the user picked is no assumption.
    assert_eq!(sheet.origin_of(0), Some(Origin::AxesAssumed));

    let note = origin(&link, Language::English).unwrap();
    assert!(table_remarks(&link).contains("were assumed"));
    for action in
        [note.fixes[0].1.clone(), typed("tp", "36"), Action::PasteCells(Rc::new("TP=41 FP=22 FN=23 TN=54".into()))]
    {
        assert_eq!(table_remarks(&after(&link.hash(), [action]).link), "");
    }
}

#[test]
fn what_a_paste_into_a_cell_assumed_reaches_the_link_and_the_rates_taken_from_it() {
    let pasted = |text: &str| after("table", [Action::PasteCells(Rc::new(text.into()))]).link;
    let link = pasted("\tcat\tdog\ncat\t40\t20\ndog\t10\t130");
    assert_eq!(Origin::read(&link), Some(Origin::BothAssumed));
    assert_eq!(Origin::read(&pasted("\tDisease\tNo disease\nTest +\t40\t20\nTest -\t10\t130")), None);

    let rates = with_rates_of(&link, Link::parse("rates?prevalence=20").0).unwrap();
    assert!(rates_remarks(&rates).starts_with("The rates come from a table in Counts. Which axis is the truth"));
    assert_eq!(rates_remarks(&after(&rates.hash(), [typed("sensitivity", "90")]).link), "");
}

#[test]
fn a_half_typed_example_is_called_that_and_nothing_else() {
    let half = after("table", [typed("tp", "25"), typed("fp", "995"), typed("fn", "25")]);
    let mixed = "This answer mixes your values with the example's. Left from the example: ";
    assert_eq!(table_remarks(&half.link), format!("{mixed}True negative.\n"));
    let rates = after("rates", [typed("sensitivity", "95"), typed("specificity", "85")]);
    assert_eq!(rates_remarks(&rates.link), format!("{mixed}Pre-test probability.\n"));
    assert_eq!(rates_remarks(&after("rates", []).link), "");
    assert!(!table_remarks(&after(&half.link.hash(), [typed("tn", "8955")]).link).contains(mixed));
}

#[test]
fn rates_taken_from_counts_bring_their_prevalence() {
    let table = after("table?tp=40&fp=20&fn=10&tn=130&prevalence=2", []).link;
    let link = with_rates_of(&table, after("rates", []).link).unwrap();
    let ppv = RatesInput::read(&link).post_test()[0].unwrap().number().unwrap();
    // The likelihood ratio is 0.8 / (20/150) = 6, and the odds before are 1/49.
    assert!((ppv - 6.0 / 55.0).abs() < 1e-5, "{ppv}");
}

#[test]
fn the_other_form_of_a_test_gives_the_same_answers() {
    let toggled = |link: &Link| RatesInput::read(link).toggled_given();
    let typed = Link::parse("rates?sensitivity=95.0&specificity=85&prevalence=10").0;
    let ratios = toggled(&typed);
    assert_eq!([ratios.text("lr_positive"), ratios.text("lr_negative")], ["6.333333", "0.05882353"]);
    assert_eq!(toggled(&ratios).text("sensitivity"), "95.0");
    // LR+ 8 and LR− 2/9 are 80% and 90%.
    let changed = toggled(&ratios.with(&[("lr_positive", "8"), ("lr_negative", "0.222222222")]));
    assert_eq!([changed.text("sensitivity"), changed.text("specificity")], ["80", "90"]);
}

#[test]
fn a_probability_that_was_retyped_is_no_longer_an_earlier_result() {
    let address = "rates?sensitivity=80&specificity=90&prevalence=66.667&carried=yes";
    assert!(rates_remarks(&after(address, [typed("sensitivity", "70")]).link).contains("independently"));
    assert_eq!(rates_remarks(&after(address, [typed("prevalence", "10")]).link), "");
}

#[test]
fn two_methods_agree_as_much_in_a_matrix_as_in_a_table() {
    for (positive, expected) in [(0, [179.0 / 215.0, 74.0 / 85.0]), (1, [74.0 / 85.0, 179.0 / 215.0])] {
        let state = after(&format!("matrix?counts=179+36_11+74&positive={positive}&reference=comparator"), []);
        let groups = TwoClasses::new(&state).unwrap().agreement();
        let shown = [0, 1].map(|side| groups[0].figures[side].value);
        assert_eq!(shown, expected.map(|share| Some(Value::Finite(share))));
        assert_eq!(groups[1].figures[1].selection, Selection::whole(Metric::McNemarP));
    }
}

#[test]
fn a_plan_leads_with_the_size_that_is_enough() {
    let link = Link::parse("plan?sensitivity=98&specificity=90&prevalence=10&margin=5").0;
    let study = Study::of(&link, Language::English).unwrap();
    let (_, answer) = &study.blocks[0].tiles[0];
    // Wilson's lower limit is 0.9300 for 98 of 100, just over 5 points away, and 0.9307 for 99 of 101.
    // At a prevalence of 10%, 1,005 people are the fewest that round to 101.
    assert_eq!((answer.selection, answer.value), (Selection::whole(Concept::NWilson), Some(Value::Finite(1005.0))));
    assert!(study.blocks[1].is_set_aside);
}
