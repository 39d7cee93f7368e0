//! What the page asks about a paste, what waits for the answer, and how long an answer lasts.

#[path = "common/session.rs"]
mod session;

use fourfold::{
    export::{Format, report::Extent},
    link::keys::{COMPARATOR, TEST},
    screens::{
        Action, Route,
        common::origin::LEFT_OUT,
        compare::{CompareAction, keys::COMPARE},
        cutoff::{CutoffAction, keys::ROWS},
        matrix::{
            MatrixAction,
            picker::Pick,
            questions::question,
            reading::picker_message,
            sheet::{Edit, Sheet},
            two_classes::{TwoClasses, is_clinical},
        },
        share,
        table::{TableAction, report::TableReport},
    },
    state::State,
    text::Language,
};
use session::reloaded;
use std::rc::Rc;

const PCR: &str = "Real-time PCR\tCulture\t\tTotal\n\tPositive\tNegative\t\nPositive\t80\t30\t110\nNegative\t20\t170\t190\nTotal\t100\t200\t300";

fn open(address: &str) -> State {
    State::new(address, Language::English)
}

fn pasted(text: &str) -> State {
    let mut state = open("#/matrix");
    state.apply(Action::PasteMatrix(Rc::new(text.into())));
    state
}

fn asked(state: &State) -> Option<&'static str> {
    question(&state.memory.matrix, Language::English).map(|question| question.kind)
}

/// Gives the answer whose label starts with these words.
fn answer(state: &mut State, label: &str) {
    let answers = question(&state.memory.matrix, Language::English).unwrap().answers;
    state.apply(answers.into_iter().find(|answer| answer.label.plain().starts_with(label)).unwrap().action);
}

fn four_counts(state: &State) -> Option<[u64; 4]> {
    let sheet = state.memory.matrix.sheet()?;
    Some(sheet.usable()?.one_vs_rest(sheet.positive?.class).counts())
}

#[test]
fn the_axes_are_asked_in_the_tables_own_words_and_nothing_is_exported_meanwhile() {
    let state = pasted(PCR);
    let answers = question(&state.memory.matrix, Language::English).unwrap().answers;
    let mut said: Vec<String> =
        answers.iter().map(|answer| format!("{}: {}", answer.label.plain(), answer.meaning.plain())).collect();
    said[..2].sort();
    assert_eq!(
        said[..2],
        [
            "Culture (columns): 100 have the condition, and Real-time PCR finds 80.",
            "Real-time PCR (rows): 110 have the condition, and Culture finds 80."
        ]
    );
    assert!(Route::Matrix.report(&state, Extent::Data).is_none() && Route::Matrix.drawings(&state).is_empty());
}

#[test]
fn a_question_and_its_answer_travel_in_the_link() {
    for (label, counts, standard) in
        [("Culture", [80, 30, 20, 170], "Culture"), ("Real", [80, 20, 30, 170], "Real-time PCR")]
    {
        for mut state in [pasted(PCR), open(&pasted(PCR).link.hash())] {
            assert_eq!((asked(&state), four_counts(&state)), (Some("axes"), None));
            answer(&mut state, label);
            for state in [&state, &open(&state.link.hash())] {
                assert_eq!(
                    (asked(state), four_counts(state), state.link.text(COMPARATOR)),
                    (None, Some(counts), standard)
                );
                assert!(is_clinical(state.memory.matrix.sheet().unwrap(), &state.link));
            }
        }
    }
}

#[test]
fn neither_gives_agreement_and_the_next_paste_starts_afresh() {
    let mut state = pasted(PCR);
    answer(&mut state, "Neither");
    assert!(state.link.is_agreement());
    assert_eq!((four_counts(&state), state.link.text(TEST)), (Some([80, 30, 20, 170]), "Real-time PCR"));
    state.apply(Action::PasteMatrix(Rc::new("[[7 2] [3 5]]".into())));
    assert!(!state.link.is_agreement() && !state.link.has(TEST) && asked(&state).is_none());
}

#[test]
fn questions_come_one_at_a_time_and_their_answers_outlast_a_correction() {
    let text = "Score\tWard\t\n\tA\tB\nHi\t30\t80\nLo\t170\t20";
    for mut state in [pasted(text), open(&pasted(text).link.hash())] {
        for (kind, label) in [("pairing", "B"), ("axes", "Ward"), ("positive", "B")] {
            assert_eq!((asked(&state), four_counts(&state)), (Some(kind), None));
            answer(&mut state, label);
        }
        assert_eq!((asked(&state), four_counts(&state)), (None, Some([80, 30, 20, 170])));
        // A keystroke on the way may leave no table at all.
        if state.memory.matrix.text.is_some() {
            for typed in ["1x", "171"] {
                state.apply(MatrixAction::Type(Rc::new(text.replace("170", typed))).into());
            }
            assert_eq!(four_counts(&state), Some([80, 30, 20, 171]));
        }
    }
}

/// The question, and then each answer with its meaning.
fn card(state: &State, language: Language) -> Vec<String> {
    let question = question(&state.memory.matrix, language).unwrap();
    let answers = question.answers.iter().map(|answer| format!("{}: {}", answer.label.plain(), answer.meaning.plain()));
    [question.text.plain()].into_iter().chain(answers).collect()
}

#[test]
fn one_answer_gives_both_the_pairing_and_the_axes() {
    let diabetes = "筛检试验 糖尿病病人 非糖尿病病人 合计\n阳性 ６２（ａ） １６２（ｂ） ２２４\n阴性 ８（ｃ） ３４８（ｄ） ３５６\n合计 ７０ ５１０ ５８０";
    let groups = "组别\t例数\t阳性\t阴性\n肝癌组\t80\t60\t20\n对照组\t120\t12\t108";
    let troponin = "Troponin\tMI\tNo MI\n<14\t5\t300\n≥14\t95\t60";
    for (text, label, counts) in [
        (diabetes, "糖尿病病人", [62, 162, 8, 348]),
        (diabetes, "非糖尿病病人", [162, 62, 348, 8]),
        (groups, "肝癌组", [60, 12, 20, 108]),
        (troponin, "≥14", [95, 60, 5, 300]),
        (troponin, "<14", [5, 300, 95, 60]),
    ] {
        for mut state in [pasted(text), open(&pasted(text).link.hash())] {
            answer(&mut state, label);
            assert_eq!((asked(&state), four_counts(&state)), (None, Some(counts)), "{label}");
        }
    }
    assert_eq!(
        card(&pasted(groups), Language::Chinese)[..2],
        ["哪一组是患病者？", "肝癌组: 患病者 80 例，待评价试验检出其中 60 例。"]
    );
    assert_eq!(
        card(&pasted(troponin), Language::English)[..2],
        ["Which result is a positive test for “MI”?", "≥14: 100 have the condition, and Troponin finds 95."]
    );
    // The other readings are still within reach.
    for (first, counts, is_agreement) in
        [("The other axis", [95, 5, 60, 300], false), ("There is no", [95, 60, 5, 300], true)]
    {
        let mut state = pasted(troponin);
        answer(&mut state, first);
        answer(&mut state, "≥14");
        assert_eq!((asked(&state), four_counts(&state), state.link.is_agreement()), (None, Some(counts), is_agreement));
    }
}

#[test]
fn an_axis_without_a_heading_is_named_by_its_labels() {
    let state = pasted("\tAppendicitis\tNo appendicitis\nCT positive\t56\t7\nCT negative\t4\t83");
    assert_eq!(
        card(&state, Language::English)[1],
        "Appendicitis / No appendicitis (columns): 60 have the condition, and CT finds 56."
    );
}

#[test]
fn numbers_that_are_said_to_be_no_counts_are_not_offered_for_picking() {
    let mut state = pasted("Results per 1000\n\tDisease\tNo disease\nPositive\t85\t45\nNegative\t15\t855");
    assert_eq!((asked(&state), four_counts(&state)), (Some("counts"), None));
    answer(&mut state, "No");
    assert_eq!((asked(&state), four_counts(&state), &state.memory.matrix.picker), (None, None, &None));
}

#[test]
fn an_empty_cell_and_a_marked_count_are_asked_about() {
    for (row, kind, counts) in [("80\t", "blanks", [80, 0, 20, 810]), ("80*\t9¹", "marks", [80, 9, 20, 810])] {
        let text = format!("\tDisease\tNo disease\nPositive\t{row}\nNegative\t20\t810");
        let mut state = pasted(&text);
        assert_eq!((asked(&state), four_counts(&state), &state.memory.matrix.picker), (Some(kind), None, &None));
        answer(&mut state, "Yes");
        assert_eq!([&state, &reloaded(&state)].map(four_counts), [Some(counts); 2]);
        let mut state = pasted(&text);
        answer(&mut state, "No");
        assert!(four_counts(&state).is_none() && state.memory.matrix.picker.is_some());
    }
}

#[test]
fn indeterminate_results_are_counted_as_the_user_says() {
    let in_rows =
        "\tCulture positive\tCulture negative\nIGRA positive\t80\t20\nIGRA indeterminate\t6\t9\nIGRA negative\t14\t171";
    let in_columns = "组别\t阴性\t可疑\t阳性\t合计\n病例组\t14\t6\t80\t100\n对照组\t171\t9\t20\t200";
    for (label, counts, left_out) in [
        ("Exclude", [80, 20, 14, 171], "15"),
        ("As positive", [86, 29, 14, 171], ""),
        ("As negative", [80, 20, 20, 180], ""),
    ] {
        for text in [in_rows, in_columns] {
            let mut state = pasted(text);
            answer(&mut state, label);
            for mut state in [open(&state.link.hash()), state] {
                if text == in_rows {
                    answer(&mut state, "Culture");
                }
                assert_eq!((four_counts(&state), state.link.text(LEFT_OUT)), (Some(counts), left_out), "{label}");
                state.apply(Action::PasteMatrix(Rc::new(PCR.into())));
                assert!(!state.link.has(LEFT_OUT));
            }
        }
    }
}

#[test]
fn a_table_that_counts_cannot_read_opens_where_its_text_is_shown() {
    let into_cell = |address: &str, text: &str| {
        let mut state = open(address);
        state.apply(TableAction::PasteCells(Rc::new(text.into())).into());
        state
    };
    for text in ["80\t\n\t810", "\tSick\tWell\nPositive\t4O\t20\nNegative\t10\t130"] {
        let state = into_cell("#/table?tp=7", text);
        assert_eq!((state.route(), state.link_to(Route::Table).hash()), (Route::Matrix, "#/table?tp=7".into()));
    }
    for (address, whose) in [("#/table", "still the example's"), ("#/table?tp=7", "your earlier counts")] {
        let state = into_cell(address, "1\n234");
        let message =
            TableReport::new(&state.link, Language::English).paste_message(state.memory.table.as_ref().unwrap());
        assert!(message.text.plain().contains(whose), "{address}");
    }
}

#[test]
fn rows_of_a_hundred_are_asked_about_until_the_user_says() {
    let mut state = pasted("actual\\predicted\ta\tb\tc\na\t80\t15\t5\nb\t10\t70\t20\nc\t0\t9\t91");
    state.apply(Edit::Rename(0, "cat".into()).into());
    let mut state = open(&state.link.hash());
    assert_eq!((asked(&state), state.memory.matrix.sheet().and_then(Sheet::usable)), (Some("percentages"), None));
    answer(&mut state, "Counts");
    assert_eq!(open(&state.link.hash()).memory.matrix.sheet().unwrap().usable().unwrap().total(), 300);
    // A grand total shows that they are counts.
    assert_eq!(
        asked(&pasted("\tSick\tHealthy\tTotal\nPositive\t90\t9\t99\nNegative\t10\t91\t101\nTotal\t100\t100\t200")),
        None
    );
}

#[test]
fn the_four_counts_can_be_picked_from_any_text() {
    let mut state =
        pasted("In 2021, the scan was right in 80 patients, missed 20, and wrongly flagged 30 but not 170 others.");
    for number in [0, 0, 1, 3, 2, 4] {
        assert_eq!(four_counts(&state), None);
        state.apply(MatrixAction::Pick(Pick::Number(number)).into());
    }
    let again = reloaded(&state);
    assert_eq!([&state, &again].map(four_counts), [Some([80, 30, 20, 170]); 2]);
    assert!(again.memory.matrix.text.as_ref().is_some_and(|text| text.starts_with("In 2021")));
}

const VERDICTS: &str = "\tTrue\tFalse\nPositive\t81\t23\nNegative\t182\t14";

#[test]
fn right_and_wrong_are_picked_and_not_asked_about() {
    for mut state in [pasted(VERDICTS), reloaded(&pasted(VERDICTS))] {
        assert!(state.memory.matrix.picker.is_some() && asked(&state).is_none());
        assert!(Route::Matrix.report(&state, Extent::Data).is_none());
        assert_eq!(open(&state.link.hash()).memory.matrix.counts(), None);
        [0, 1, 3, 2].into_iter().for_each(|number| state.apply(MatrixAction::Pick(Pick::Number(number)).into()));
        for state in [&state, &reloaded(&state)] {
            assert_eq!((four_counts(state), &state.memory.matrix.picker), (Some([81, 23, 14, 182]), &None));
        }
    }
}

#[test]
fn cancelling_that_picker_brings_the_question_for_good() {
    let mut state = pasted(VERDICTS);
    state.apply(MatrixAction::SetPicking(false).into());
    for mut state in [reloaded(&state), open(&state.link.hash()), state] {
        while let Some(question) = question(&state.memory.matrix, Language::English) {
            assert_eq!(four_counts(&state), None);
            state.apply(question.answers[0].action.clone());
        }
        assert_eq!((four_counts(&state).map(|counts| counts[0]), &state.memory.matrix.picker), (Some(81), &None));
    }
}

#[test]
fn a_count_that_is_not_printed_is_typed() {
    let mut state = pasted("In 2021, the scan found 80 patients and wrongly flagged 30.");
    let mut enter = |text: &str| {
        state.apply(MatrixAction::DraftCount(text.into()).into());
        state.apply(MatrixAction::PickDraft.into());
        let picker = state.memory.matrix.picker.as_ref()?;
        Some((picker.picks.len(), picker.draft.clone(), picker_message(picker, Language::English).is_some()))
    };
    assert_eq!(enter("7"), Some((1, "".into(), false)));
    for bad in ["", "x", "-3", "2.5", "1.204", "1000000000000000"] {
        assert_eq!(enter(bad), Some((1, bad.into(), true)));
    }
    assert_eq!(enter("7"), Some((2, "".into(), false)));
    enter("0");
    assert_eq!(enter("1,204"), None);
    assert_eq!(four_counts(&state), Some([7, 7, 0, 1204]));
}

#[test]
fn a_clinical_table_is_exported_as_it_is_shown_and_pastes_back_in() {
    let mut state = pasted(PCR);
    assert!(share::awaited(&state).starts_with("Answer the question"));
    answer(&mut state, "Culture");
    let table = share::export(&state, "", Format::Table).unwrap().text;
    assert!(
        table.contains("\tCulture: Positive\tCulture: Negative\tTotal\nReal-time PCR positive\t80\t30\t110"),
        "{table}"
    );
    assert!(table.contains("Sensitivity") && !table.contains("Macro"), "{table}");
    let sentence = share::export(&state, "", Format::Sentence).unwrap().text;
    assert!(sentence.starts_with("Real-time PCR was compared with Culture in 300 people"), "{sentence}");

    let exports = |names: &str| {
        let address = format!("#/matrix?counts=80+20_30+170&layout=clinical&{names}");
        let formats = [Format::Table, Format::Markdown, Format::Latex, Format::Csv, Format::Json];
        let states = Language::ALL.map(|language| State::new(&address, language));
        states.map(|state| formats.map(|format| share::export(&state, "", format).unwrap().text)).concat()
    };
    for (names, counts) in [
        ("positive=0&label=Positive&label=Negative&comparator=Culture&test=Real-time+PCR", [80, 30, 20, 170]),
        ("positive=0&label=%2B&label=-", [80, 30, 20, 170]),
        ("positive=0&label=恶性&label=良性&comparator=病理&test=超声", [80, 30, 20, 170]),
        ("positive=1&label=Benign&label=Malignant&comparator=Histology&test=FNA", [170, 20, 30, 80]),
        ("positive=1&label=A&label=B", [170, 20, 30, 80]),
    ] {
        exports(names).iter().for_each(|text| assert_eq!(four_counts(&pasted(text)), Some(counts), "{text}"));
    }
    // These may raise a question, but never come back as another table.
    for names in ["label=Benign&label=Malignant", "label=Positive&label=Negative&reference=comparator"] {
        for text in exports(&format!("positive=0&{names}")) {
            let back = pasted(&text);
            assert!(asked(&back).is_some() || four_counts(&back) == Some([80, 30, 20, 170]), "{text}");
        }
    }
}

#[test]
fn the_lead_names_the_test_and_quotes_only_labels_that_say_something() {
    let lead = |names: &str| {
        let state = open(&format!("#/matrix?counts=80+20_30+170&layout=clinical&positive=0&{names}"));
        TwoClasses::new(state.memory.matrix.sheet().unwrap(), &state.link, Language::English).unwrap().lead().plain()
    };
    assert!(
        lead("label=Malignant&label=Benign&test=FNA").starts_with("FNA is positive in 80 of 100 “Malignant” cases")
    );
    for signs in ["label=Positive&label=Negative", "label=%2B&label=-", "label=%2B&label=−", "label=阳性&label=阴性"]
    {
        assert!(
            lead(&format!("{signs}&test=PCR")).starts_with("PCR is positive in 80 of 100 people with the condition"),
            "{signs}"
        );
    }
    assert!(lead("label=Negative&label=Positive").starts_with("The test is positive in 80 of 100 “Negative” cases"));
}

#[test]
fn counts_takes_a_table_that_says_everything_and_passes_on_one_that_does_not() {
    let into_cell = |text: &str| {
        let mut state = open("#/table?tp=1&test=Old");
        state.apply(TableAction::PasteCells(Rc::new(text.into())).into());
        state
    };
    let stated = into_cell(&PCR.replace("Culture", "Culture (reference)"));
    assert_eq!(stated.link.hash(), "#/table?comparator=Culture&test=Real-time+PCR&tp=80&fp=30&fn=20&tn=170");
    let speaker = TableReport::new(&stated.link, Language::English).speaker;
    assert_eq!(speaker.say("{reference_label}", &[]).plain(), "Culture");
    assert_eq!((into_cell(PCR).route(), asked(&into_cell(PCR))), (Route::Matrix, Some("axes")));
}

#[test]
fn a_block_fills_the_fields_that_it_is_pasted_over() {
    let bands = |place: usize, text: &str| {
        let mut state = open("#/cutoff?band1=low&band2=high&with1=1&without1=2&with2=3&without2=4");
        state.apply(CutoffAction::PasteBands(ROWS[0][place], Rc::new(text.into())).into());
        ROWS[..2].as_flattened().iter().map(|&key| state.link.text(key)).collect::<Vec<_>>().join("|")
    };
    assert_eq!(bands(2, "50\n1,204\n"), "low|1|50|high|3|1,204");
    assert_eq!(bands(1, "5\t60\r\n30\t10"), "low|5|60|high|30|10");
    assert_eq!(bands(0, "under 4\n4 or more"), "under 4|1|2|4 or more|3|4");
    assert_eq!(bands(1, "a\t5\t60\nb\t30\t10"), "a|5|60|b|30|10");
    assert_eq!(bands(0, "under 4   5  60\n4 or more  30  10"), "under 4|5|60|4 or more|30|10");
    assert_eq!(bands(0, "mild 5 60\nsevere 30 10"), "mild|5|60|severe|30|10");
    for [first, second] in [["0 - 10", "11 - 20"], ["1 to 5", "6 to 9"], ["Stage 1", "Stage 2"], ["0", "1"]] {
        assert_eq!(bands(0, &format!("{first}\n{second}")), format!("{first}|1|2|{second}|3|4"));
    }
    let compare = |place: usize, text: &str| {
        let mut state = open("#/compare?with_both=");
        state.apply(CompareAction::Paste(COMPARE[place], Rc::new(text.into())).into());
        COMPARE.map(|key| state.link.text(key)).join("|")
    };
    assert_eq!(compare(0, "70\n160"), "70||160|||||");
    assert_eq!(compare(4, "8\t12\n9\t171"), "||||8|12|9|171");
    assert_eq!(compare(0, "1\n2\n3\n4"), "1|2|3|4||||");
    assert_eq!(compare(6, "1\t2\n3\t4"), "|||||||");
}
