//! The lesson: its numbers, its pictures, and the way through it.

use fourfold::{
    chart::crowd::{Layout, Mark, on_the_way},
    screens::{
        Action, Route,
        cutoff::input::CutoffInput,
        lesson::{
            LessonAction,
            keys::{GUESS, Topic},
            scene::{Scene, Task},
        },
        table::input::TableInput,
    },
    state::State,
    text::Language,
};

const STEPS: usize = 13;

fn at(query: &str, language: Language) -> (State, Scene) {
    let state = State::new(&format!("#/lesson?{query}"), language);
    let scene = Scene::new(&state.link, language);
    (state, scene)
}

fn scene(query: &str) -> Scene {
    at(query, Language::English).1
}

/// Every step before and after its answer, with no guess and with each that its task allows.
fn every_query() -> Vec<String> {
    let of_step = |step: usize| {
        let guesses: Vec<u64> = match scene(&format!("step={step}")).task {
            Task::Choose(answers) => (1..=answers.len() as u64).collect(),
            Task::Slide { range, .. } => vec![*range.start(), range.end() / 2, *range.end()],
            Task::Done => panic!("step {step} has nothing to do"),
        };
        let answered = guesses.into_iter().map(move |guess| format!("step={step}&revealed=yes&guess={guess}"));
        [format!("step={step}"), format!("step={step}&revealed=yes")].into_iter().chain(answered)
    };
    (1..=STEPS).flat_map(of_step).collect()
}

#[test]
fn each_answer_has_the_figures_that_its_counts_give() {
    let expected: [(&str, &[f64]); 13] = [
        ("step=1", &[50.0 / 1000.0]),
        ("step=3", &[40.0 / 50.0, 10.0 / 50.0]),
        ("step=4", &[855.0 / 950.0, 95.0 / 950.0]),
        ("step=5", &[0.95, 0.0]),
        ("step=6", &[40.0 / 135.0, 855.0 / 865.0]),
        ("step=7", &[96.0 / 184.0]),
        ("step=7&moved=1", &[8.0 / 107.0]),
        ("step=8", &[8.0]),
        ("step=9", &[1.0, 348.0 / 950.0]),
        ("step=9&moved=10", &[0.8, 0.9]),
        ("step=11", &[0.05, 1.0, 100.0 / 1050.0]),
        ("step=12", &[15.0 / 20.0]),
        ("step=13", &[8.0 / 107.0, 0.8, 0.9]),
    ];
    for (query, values) in expected {
        let figures = scene(&format!("{query}&revealed=yes")).figures;
        assert_eq!(figures.len(), values.len(), "{query}");
        for ((figure, name), value) in figures.iter().zip(values) {
            assert!((figure.value.unwrap().number().unwrap() - value).abs() < 1e-12, "{query}: {name}");
        }
    }
    // Wilson's lower limit for 10 of 10 is 10 / (10 + 1.96²).
    assert!(labels("step=10&revealed=yes").contains("72.2% – 100%"));
}

fn labels(query: &str) -> String {
    let scene = scene(query);
    let picture = Layout::new(&scene.arrangement, &scene.people, [366.0, 400.0]).picture;
    picture.labels.iter().map(|label| &*label.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_counts_that_an_answer_works_with_are_in_its_picture() {
    for (step, working, printed) in
        [(8, "(80% ÷ 10%)", "Ill: 40 of 50 (80%) Healthy: 95 of 950 (10%)"), (12, "15 of 20", "Truly severe (20)")]
    {
        let query = format!("step={step}&revealed=yes");
        assert!(scene(&query).text.plain().contains(working), "{query}");
        assert!(labels(&query).contains(printed), "{}", labels(&query));
    }
}

#[test]
fn the_answer_moves_a_slider_that_fell_short_and_leaves_it_free() {
    for (query, missed, has_reply) in [("guess=17", 0, true), ("guess=3", 0, true), ("guess=17&moved=10", 10, false)] {
        let scene = scene(&format!("step=9&revealed=yes&{query}"));
        assert_eq!((scene.table.counts()[2], scene.reply.is_some()), (missed, has_reply), "{query}");
    }
}

#[test]
fn the_test_keeps_its_rates_at_every_prevalence() {
    for percent in 1..=50 {
        let (ill, healthy) = (10 * percent, 1000 - 10 * percent);
        let counts = [ill * 4 / 5, healthy / 10, ill / 5, healthy * 9 / 10];
        assert_eq!(scene(&format!("step=7&guess={percent}")).table.counts(), counts);
    }
}

#[test]
fn no_text_has_more_than_three_sentences_and_every_guess_gets_a_reply() {
    for (query, language) in every_query().iter().flat_map(|query| Language::ALL.map(|language| (query, language))) {
        let scene = at(query, language).1;
        let text = scene.text.plain() + " ";
        let sentences: usize = [". ", "? ", "。", "？"].iter().map(|end| text.matches(end).count()).sum();
        assert!((1..=3).contains(&sentences), "{query}: {text}");
        assert!(scene.reply.is_some() || !query.contains("guess"), "{query}");
        assert_eq!(scene.asked.is_some_and(|asked| !asked.plain().is_empty()), query.contains("revealed"), "{query}");
        assert!(scene.reply.is_none() || query.contains("revealed"), "{query}");
    }
}

#[test]
fn the_reply_is_to_the_guess_that_was_made() {
    for (query, is_right, words) in [
        ("step=6&guess=30", true, "You guessed 30%"),
        ("step=6&guess=60", false, "60%, which is too high"),
        ("step=6&guess=10", false, "10%, which is too low"),
        ("step=6&guess=80", false, "near the sensitivity and specificity"),
        ("step=2&guess=3", true, "they are ill"),
        ("step=12&guess=2", false, "include the mild cases"),
        ("step=7&guess=11", false, "moved to 12%"),
        ("step=7&guess=40", true, "at 40%, over half"),
        ("step=4&guess=85", true, "That is close"),
        ("step=9&guess=5", true, "fewer false positives (602)"),
        ("step=10&guess=1", false, "The highest, 100%"),
        ("step=7&guess=12", true, "12%"),
        ("step=9&guess=7", false, "of 7 missed 1 of the ill. It has moved to 6"),
        ("step=4&guess=90", true, "That is right"),
        ("step=8&guess=1", false, "40 is under 95: not quite"),
        ("step=8", true, "The answer: 8 times as likely"),
    ] {
        let reply = scene(&format!("{query}&revealed=yes")).reply.unwrap();
        assert!(reply.is_right == is_right && reply.text.plain().contains(words), "{query}: {reply:?}");
    }
}

#[test]
fn a_guess_that_no_control_could_give_is_no_guess() {
    for step in 1..=STEPS {
        for guess in ["999", "-1", "x"] {
            let [odd, none] = [guess, ""].map(|guess| scene(&format!("step={step}&revealed=yes&guess={guess}")));
            assert_eq!((odd.text, odd.reply), (none.text, none.reply), "{step} {guess}");
        }
    }
    assert!(at("step=14", Language::English).0.damage.is_some());
}

#[test]
fn next_alone_goes_through_every_answer_and_stops_there_and_back_retraces_it() {
    let (mut state, _) = at("step=1", Language::English);
    let mut seen = Vec::new();
    for _ in 0..2 * STEPS {
        seen.push(Scene::new(&state.link, Language::English).position);
        state.apply(LessonAction::Next.into());
    }
    assert_eq!(state.link.hash(), "#/lesson?step=13&revealed=yes");
    state.apply(LessonAction::Practise.into());
    assert_eq!(state.route(), Route::Practice);
    state.apply(Action::GoTo(Route::Lesson));
    for position in seen.into_iter().rev() {
        assert_eq!(Scene::new(&state.link, Language::English).position, position);
        state.apply(LessonAction::Back.into());
    }
    state.apply(Action::Choose(GUESS, "40".into()));
    (0..2).for_each(|_| state.apply(LessonAction::Next.into()));
    assert_eq!(state.link.hash(), "#/lesson?step=2");
}

#[test]
fn a_step_opens_in_the_calculator_with_its_own_counts_marked_as_an_example() {
    for query in every_query() {
        let (mut state, scene) = at(&query, Language::English);
        state.apply(LessonAction::OpenInCalculator.into());
        let table = match state.route() {
            Route::Table => TableInput::read(&state.link).table,
            Route::Cutoff => CutoffInput::read(&state.link).real_table(),
            _ => state.memory.matrix.shown_sheet().map(|sheet| sheet.matrix.one_vs_rest(2)),
        };
        assert_eq!((table, state.link.has_example()), (Some(scene.table), true), "{query}");
    }
}

#[test]
fn the_calculator_can_give_back_what_was_typed_in_it() {
    let mut state = State::new("#/table?tp=1&fp=2&fn=3&tn=4", Language::English);
    for action in [Action::GoTo(Route::Lesson), LessonAction::OpenInCalculator.into(), Action::Undo] {
        state.apply(action);
    }
    assert_eq!(state.link.hash(), "#/table?tp=1&fp=2&fn=3&tn=4");
}

#[test]
fn everyone_has_a_place_of_their_own_inside_the_picture() {
    for query in every_query().iter().filter(|query| !query.contains("guess") || query.starts_with("step=7")) {
        let scene = scene(query);
        for size in [[296.0, 256.0], [366.0, 400.0], [952.0, 340.0], [1780.0, 520.0]] {
            let marks = Layout::new(&scene.arrangement, &scene.people, size).marks;
            let shown: Vec<_> = marks.iter().filter(|mark| mark.opacity > 0.0).collect();
            let people = match scene.position.topic {
                Topic::SmallSamples => 50,
                _ => 1000,
            };
            assert_eq!(shown.len(), people, "{query}");
            for (index, mark) in shown.iter().enumerate() {
                let is_inside = |axis: usize| (mark.radius..=size[axis] - mark.radius).contains(&mark.at[axis]);
                assert!(mark.radius > 0.5 && is_inside(0) && is_inside(1), "{query} {size:?} {mark:?}");
                let is_apart = |Mark { at, radius, .. }: &&Mark| {
                    (at[0] - mark.at[0]).abs().max((at[1] - mark.at[1]).abs()) >= radius + mark.radius
                };
                assert!(shown[..index].iter().all(is_apart), "{query} {size:?} {mark:?}");
            }
        }
    }
}

#[test]
fn the_same_people_move_from_one_sorting_to_the_next() {
    let [from, to] = ["step=6", "step=6&revealed=yes"].map(scene);
    assert_eq!(from.people, to.people);
    let [from, to] = [from, to].map(|scene| Layout::new(&scene.arrangement, &scene.people, [900.0, 400.0]).marks);
    assert_eq!((on_the_way(&from, &to, 0.0), on_the_way(&from, &to, 1.01)), (from.clone(), to.clone()));
    for ((half, from), to) in on_the_way(&from, &to, 0.5).iter().zip(&from).zip(&to) {
        assert!((half.at[0] - from.at[0]) * (to.at[0] - half.at[0]) >= 0.0 && half.at != from.at);
    }
}
