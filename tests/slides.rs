//! A teacher's own slides: making them, playing them, and their forms in a link and in storage.

#[path = "common/links.rs"]
mod links;

use fourfold::{
    screens::{
        Action, Route,
        common::{classroom::ClassroomAction, hidden::HIDDEN},
        share::shared_link,
        slides::{
            SlidesAction,
            deck::{Deck, MOST_SLIDES, Slide},
            outline::outline,
        },
    },
    state::State,
    text::Language,
};
use links::{key, parse};

const GUESS: &str = "table?tp=90&fp=9&fn=10&tn=91&hidden=sensitivity.ppv";
/// A link for a class, and an item in storage. Both must keep their meaning in every release.
const CLASS_LINK: &str = "#/slides?step=1&slides=2\
    &slide=table%3Ftp%3D90%26fp%3D9%26fn%3D10%26tn%3D91%26hidden%3Dsensitivity.ppv&caption=A+%26+B%3F\
    &slide=cutoff%3Fthreshold%3D60&caption=";
const STORED: &str = r##"{"version":1,"content":"#/slides?slides=1&slide=cutoff%3Fthreshold%3D60&caption=%E6%88%AA"}"##;

fn slide(address: &str, caption: &str) -> Slide {
    Slide::new(&parse(address), caption).unwrap()
}

fn opened(address: &str) -> State {
    State::new(address, Language::English)
}

fn with_two_slides(address: &str) -> State {
    opened(address).with_slides(Deck(vec![slide(GUESS, "A & B?"), slide("cutoff?threshold=60", "")]))
}

fn captions(state: &State) -> Vec<&str> {
    state.memory.slides.deck.0.iter().map(|slide| slide.caption.as_str()).collect()
}

/// The index of the slide on show, and what it hides.
fn place(state: &State) -> (usize, &str) {
    (state.show.as_ref().unwrap().index, state.shown().link.text(HIDDEN))
}

#[test]
fn slides_are_added_reordered_and_removed_and_undo_takes_each_change_back() {
    let mut state = opened("table?mode=present");
    for caption in ["a", "b", "c"] {
        state.apply(SlidesAction::Add(slide(GUESS, caption)).into());
    }
    assert_eq!(state.route(), Route::Table);
    state.apply(Action::GoTo(Route::Slides));
    let changes: [(Action, &[&str]); 4] = [
        (SlidesAction::MoveDown(0).into(), &["b", "a", "c"]),
        (SlidesAction::Caption(1, "d".into()).into(), &["b", "d", "c"]),
        (SlidesAction::Remove(0).into(), &["d", "c"]),
        (Action::Clear, &[]),
    ];
    for (action, expected) in &changes {
        state.apply(action.clone());
        assert_eq!(captions(&state), *expected);
    }
    for (_, expected) in changes.iter().rev() {
        assert_eq!(captions(&state), *expected);
        state.apply(Action::Undo);
    }
    assert_eq!(captions(&state), ["a", "b", "c"]);
}

#[test]
fn undo_leaves_the_slides_that_were_on_the_device() {
    let mut state = with_two_slides("slides");
    state.apply(Action::Undo);
    assert_eq!(captions(&state).len(), 2);
}

#[test]
fn only_what_can_be_presented_and_linked_to_is_a_slide_and_there_is_a_limit() {
    for address in ["plan", "slides", "matrix?unlinked=1000-50000-40000"] {
        assert_eq!(Slide::new(&parse(address), ""), None, "{address}");
    }
    let mut state = opened("slides");
    (0..=MOST_SLIDES).for_each(|_| state.apply(SlidesAction::Add(slide(GUESS, "")).into()));
    assert_eq!(captions(&state).len(), MOST_SLIDES);
}

#[test]
fn the_link_for_a_class_and_the_stored_item_keep_their_forms() {
    assert_eq!(shared_link(&with_two_slides("slides"), "").address.unwrap(), CLASS_LINK);
    let student = opened(CLASS_LINK);
    assert_eq!(student.show.as_ref().unwrap().slide, slide(GUESS, "A & B?"));
    assert!(captions(&student).is_empty());

    let deck = Deck(vec![slide("cutoff?threshold=60&lang=zh", "截")]);
    assert_eq!(deck.stored().unwrap(), STORED);
    assert_eq!(Deck::from_stored(STORED), Some(deck));
    for damaged in ["", "{", &STORED.replace(":1,", ":2,"), &STORED.replace("cutoff", "later")] {
        assert_eq!(Deck::from_stored(damaged), None, "{damaged}");
    }
}

#[test]
fn a_link_cut_anywhere_shows_only_whole_slides_and_counts_the_rest() {
    let whole = Deck::in_link(&parse(CLASS_LINK));
    for end in CLASS_LINK.find("&slide=").unwrap()..CLASS_LINK.len() - "=".len() {
        let link = parse(&CLASS_LINK[..end]);
        let deck = Deck::in_link(&link);
        assert!(deck.0.iter().zip(&whole.0).all(|(one, other)| one.link == other.link), "{end}");
        assert_eq!(Deck::lost_from(&link) as usize, 2 - deck.0.len());
        assert!(deck.0.len() < 2);
    }
}

#[test]
fn next_reveals_each_answer_and_then_turns_the_page_and_back_retraces_it() {
    let mut state = opened(CLASS_LINK);
    let places = [(0, "sensitivity.ppv"), (0, "ppv"), (0, ""), (1, "")];
    for expected in places.into_iter().chain([(1, "")]) {
        assert_eq!(place(&state), expected);
        state.apply(ClassroomAction::Next.into());
    }
    assert_eq!(place(&opened(&state.link.hash())), (1, ""));
    for expected in [(0, ""), (0, "ppv"), (0, "ppv.sensitivity"), (0, "ppv.sensitivity")] {
        state.apply(ClassroomAction::Back.into());
        assert_eq!(place(&state), expected);
    }
}

#[test]
fn playing_leaves_the_users_input_and_slides_alone() {
    let mut state = opened("table?tp=1&fp=2&fn=3&tn=4").with_slides(Deck(vec![slide("rates", "mine")]));
    state.apply(Action::Open(CLASS_LINK.into()));
    state.apply(Action::Type(key("tp"), "7".into()));
    state.apply(Action::PasteAnywhere(String::from("[[1 2] [3 4]]").into()));
    state.apply(Action::SetLanguage(Language::Chinese));
    assert_eq!((state.shown().link.text(key("tp")), state.shown().language()), ("7", Language::Chinese));
    state.apply(ClassroomAction::Leave.into());
    assert_eq!(state.link_to(Route::Table).text(key("tp")), "1");
    assert_eq!(captions(&state), ["mine"]);

    for _ in 0..2 {
        state.apply(Action::Open(CLASS_LINK.replace("step=1&", "")));
        state.apply(SlidesAction::AddReceived.into());
        assert_eq!(captions(&state), ["mine", "A & B?", ""]);
    }
}

#[test]
fn a_change_made_on_ones_own_slide_can_be_kept_but_revealing_is_no_change() {
    let mut state = with_two_slides("slides");
    state.apply(SlidesAction::Play(0).into());
    state.apply(ClassroomAction::Next.into());
    assert!(!state.show.as_ref().unwrap().is_changed());
    state.apply(Action::Type(key("tp"), "80".into()));
    assert!(state.show.as_ref().unwrap().is_changed());
    state.apply(SlidesAction::Update(0, state.show.as_ref().unwrap().to_keep()).into());
    let kept = &state.memory.slides.deck.0[0];
    assert_eq!(
        (kept.link.text(key("tp")), kept.link.text(HIDDEN), &kept.caption[..]),
        ("80", "sensitivity.ppv", "A & B?")
    );
    state.apply(ClassroomAction::Leave.into());
    assert_eq!(state.link.hash(), "#/slides");
}

#[test]
fn the_list_describes_what_each_slide_opens() {
    for (address, expected) in [
        (GUESS, "Counts · TP 90, FP 9, FN 10, TN 91 · answers hidden"),
        ("table", "Counts · Example: liver scan"),
        ("cutoff", "Cut-off · A result above 50 is positive."),
        ("matrix?counts=9+1+0_6+3+1_5+0+5", "Matrix · 3 × 3"),
    ] {
        assert_eq!(outline(&slide(address, ""), Language::English), expected);
    }
}

#[test]
fn the_picture_in_present_is_at_the_prevalence_of_its_figures() {
    // At 2%, 1,000 people have 20 with the condition: 18 of them are found, beside 78 false positives.
    let state = State::new("#/table?tp=45&fp=12&fn=5&tn=138&mode=present&prevalence=2", Language::English);
    let report = fourfold::screens::table::report::TableReport::new(&state.link, Language::English);
    assert_eq!(report.subject().table.unwrap().counts(), [18, 78, 2, 902]);
}
