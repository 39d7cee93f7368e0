//! A report as a manuscript: its rounding, its numbering and citing, and its words.
#![cfg(feature = "reader")]

#[path = "common/file_screen.rs"]
mod file_screen;

use file_screen::*;
use fourfold::{
    export::manuscript::Block,
    input::messages::Request,
    screens::{file::FileAction, share},
    state::State,
    stats::metric::Unit,
    text::{Language, format::Notation},
};
use proptest::prelude::*;

const JOURNAL: Notation = Notation::Manuscript { alpha: 0.05 };

#[test]
fn a_unit_has_fixed_decimals_unless_they_would_mislead() {
    let cases = [
        (0.0526, Unit::Rate, "5.3%"),
        (1.0, Unit::Rate, "100.0%"),
        (0.0, Unit::Rate, "0.0%"),
        (0.9996, Unit::Rate, "99.96%"),
        (0.0004, Unit::Rate, "0.04%"),
        (0.00717, Unit::Coefficient, "0.007"),
        (1.0, Unit::Coefficient, "1.000"),
        (0.9998, Unit::Coefficient, "0.9998"),
        (-0.0003, Unit::Coefficient, "−0.0003"),
        (0.167, Unit::Multiple, "0.17"),
        (1.003, Unit::Multiple, "1.003"),
        (f64::INFINITY, Unit::Multiple, "∞"),
        (0.000437, Unit::PValue, "< 0.001"),
        (0.00096, Unit::PValue, "< 0.001"),
        (0.0118, Unit::PValue, "0.012"),
        (0.0496, Unit::PValue, "0.0496"),
        (0.05004, Unit::PValue, "0.05004"),
        (1.0, Unit::PValue, "> 0.999"),
    ];
    for (number, unit, written) in cases {
        assert_eq!(JOURNAL.figure(number, unit), written);
    }
    assert_eq!(Notation::Manuscript { alpha: 0.01 }.figure(0.0098, Unit::PValue), "0.0098");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn rounding_keeps_a_p_value_on_its_side(offset in -1.0..1.0_f64, scale in 2..9_i32) {
        let p = 0.05 + offset * 10_f64.powi(-scale);
        let written: f64 = JOURNAL.figure(p, Unit::PValue).parse().unwrap();
        prop_assert_eq!(written.total_cmp(&0.05), p.total_cmp(&0.05));
    }
}

/// The paragraphs, the tables with their notes, and the captions of the figures.
fn parts(state: &State) -> [Vec<String>; 3] {
    let draft = share::draft(state).unwrap();
    let [mut paragraphs, mut tables, mut figures] = [const { Vec::new() }; 3];
    for block in draft.manuscript.blocks {
        match block {
            Block::Paragraph(text) => paragraphs.push(text),
            Block::Table(table) => {
                let rows = table.rows.iter().map(|row| row.join("|"));
                tables.push([table.caption].into_iter().chain(rows).chain(table.notes).collect::<Vec<_>>().join("\n"));
            }
            Block::Figure(figure) => figures.push(figure.caption),
            Block::Title(_) | Block::Heading(_) => {}
        }
    }
    assert_eq!(figures.len(), draft.drawings.len());
    [paragraphs, tables, figures]
}

/// Against the reference, MRI is right in 3 of 4 “x”, 2 of 3 “y” and 2 of 2 “z”.
const THREE: &str = "x,x,x\nx,x,y\nx,x,x\nx,y,z\ny,y,y\ny,y,x\ny,z,y\nz,z,z\nz,z,x\n";

fn of_three(headings: &str, keys: &str) -> State {
    let reference = headings.split(',').next().unwrap();
    opened_by(&format!("#/file?truth_column={reference}&{keys}"), &format!("{headings}\n{THREE}"))
}

fn every_kind(language: Language) -> Vec<State> {
    let screens = ["table", "rates", "matrix", "cutoff", "rebuild", "combine", "compare", "plan"];
    let agreement = ["table?tp=40&fp=5&fn=3&tn=43&reference=comparator"];
    let request = Request { file: 1, sample: Some(language as usize), ..Request::default() };
    let sample = acted(&State::new("#/file", language), FileAction::Open("sample".into(), request), "");
    let files = [
        ("Pathology,MRI,CT", "test_column=MRI"),
        ("Pathology,MRI,CT", "test_column=MRI&test_column=CT"),
        ("truth,model_a,model_b", "test_column=model_a&test_column=model_b"),
    ];
    let files = files.map(|(headings, keys)| of_three(headings, &format!("{keys}&lang={}", language.id())));
    screens.iter().chain(&agreement).map(|address| State::new(address, language)).chain([sample]).chain(files).collect()
}

/// The numbers cited after a word such as "Table", with each range written out.
fn cited(text: &str, kind: &str) -> Vec<usize> {
    let leading = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
    let numbers = |after: &str| {
        let after = after.trim_start_matches('s').strip_prefix(' ')?;
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let last = [" and ", " to ", "～"].iter().find_map(|between| leading(rest.strip_prefix(between)?));
        Some(leading(after)?..=last.or(leading(after))?)
    };
    text.split(kind).skip(1).filter_map(numbers).flatten().collect()
}

#[test]
fn every_table_and_figure_is_cited_once_and_in_order_and_nothing_is_said_twice() {
    for (language, kinds) in Language::ALL.into_iter().zip([["Table", "Figure"], ["表", "图"]]) {
        for state in every_kind(language) {
            let [paragraphs, tables, figures] = parts(&state);
            let text = paragraphs.join("\n");
            for (kind, captions) in kinds.into_iter().zip([&tables, &figures]) {
                assert_eq!(cited(&text, kind), Vec::from_iter(1..=captions.len()), "{text}");
                let is_numbered =
                    |(place, caption): (usize, &String)| caption.starts_with(&format!("{kind} {}", place + 1));
                assert!(captions.iter().enumerate().all(is_numbered), "{captions:?}");
            }
            let notes = tables.iter().flat_map(|table| table.lines()).filter(|line| line.ends_with(['.', '。']));
            assert!(notes.into_iter().all(|note| !text.contains(note)), "{text}");
            let all = [text, tables.concat()].concat();
            let has_range = |sign: &str| {
                all.split(sign).skip(1).any(|after| after.trim_start().starts_with(|c: char| c.is_ascii_digit()))
            };
            assert!(!has_range("–") && !has_range("至"), "{all}");
        }
    }
}

#[test]
fn a_clinical_test_of_three_classes_has_totals_and_intervals_in_clinical_words() {
    let [paragraphs, tables, _] = parts(&of_three("Pathology,MRI,CT", "test_column=MRI"));
    assert_in_order(&tables[0], &["MRI against Pathology", "x|3|1|0|4", "Total|3|3|3|9"]);
    // Wilson's limits for 3 of 4, and for 5 of 5.
    assert_in_order(&tables[2], &["Sensitivity, %", "x|4|75.0 (30.1 to 95.4)|100.0 (56.6 to 100.0)"]);
    let all = [paragraphs, tables].concat().concat();
    assert!(["Recall", "Support", "Predicted"].iter().all(|word| !all.contains(word)), "{all}");
    assert!(parts(&of_three("truth,model_a,model_b", "test_column=model_a"))[1].concat().contains("Recall"));
}

#[test]
fn compare_has_a_table_of_its_counts_and_one_precision() {
    let [paragraphs, tables, _] = parts(&State::new("compare", Language::English));
    assert_in_order(&tables[0], &["with the condition|70|16|4|10|100", "without the condition|8|12|9|171|200"]);
    // (8 + 9 − 8 − 12) / 200.
    assert!([paragraphs.concat(), tables.concat()].iter().all(|text| text.contains("−1.5 percentage points")));
}

#[test]
fn a_figure_that_a_group_lacks_is_a_dash_beside_its_counts() {
    let file = "site,truth,test\nnorth,1,1\nnorth,1,0\nsouth,1,1\nsouth,0,0\n";
    let [_, tables, _] = parts(&opened_by("#/file?group_column=site", file));
    assert_in_order(&tables[2], &["north|2|1/2|50.0 (9.5 to 90.5)|", "|–\n", "A dash marks"]);
}

#[test]
fn a_picture_marks_no_figure_and_the_file_is_named_after_its_source() {
    let draft = share::draft(&State::new("table?tp=40&fp=5&fn=3&tn=43&figure=ppv", Language::English)).unwrap();
    assert!(!draft.drawings[0].svg(Language::English).contains("tinted"));
    assert_eq!(draft.file_name, "fourfold-table.docx");
    assert_eq!(
        share::draft(&of_three("Pathology,MRI,CT", "test_column=MRI")).unwrap().file_name,
        "fourfold-cases.docx"
    );
}

#[test]
fn the_paired_comparison_names_its_tests_from_any_tab() {
    let file = "truth,new,old,count\n1,1,1,70\n1,1,0,16\n1,0,1,4\n1,0,0,10\n0,1,1,8\n0,1,0,12\n0,0,1,9\n0,0,0,171\n";
    let keys = "#/file?count_column=count&test_column=new&test_column=old";
    let state = opened_by(keys, file);
    assert!(state.memory.file.lacks_comparisons());
    let [paragraphs, tables, _] = parts(&acted(&state, FileAction::CompareAll, file));
    assert_eq!(tables, parts(&opened_by(&format!("{keys}&tab=compare"), file))[1]);
    assert_in_order(
        &paragraphs.concat(),
        &["was 86.0% for new and 74.0% for old, a difference of 12.0 percentage points", "; p = 0.012)"],
    );
    // Accuracy would depend on the prevalence, and a class's recall would be specificity under another name.
    assert!(![paragraphs.concat(), tables.concat()].concat().contains("accura"));
    assert_in_order(&paragraphs.concat(), &["significance level", "300 cases: 100 positive and 200 negative"]);
    // Twice the chance of at most 4 heads in 20 tosses is 2 × 6,196 / 2²⁰.
    assert_in_order(&tables.concat(), &["Sensitivity|100|86.0 (", "|74.0 (", "|12.0 (", "|0.012"]);
}

/// The study whose figures R gave for `tests/studies.rs`, under other headings.
fn sepsis(headings: &str, keys: &str) -> State {
    let file = include_str!("data/studies/english.csv").replacen("PCT,CRP", headings, 1);
    let tests: String = headings.split(',').map(|heading| format!("&test_column={heading}")).collect();
    let others = "test_column=IL6&test_column=Platelets&test_column=severity_score&lower=Platelets";
    opened_by(&format!("#/file?positive_label=Sepsis{tests}&{others}&{keys}"), &file)
}

#[test]
fn a_unit_goes_with_the_values_and_a_new_name_everywhere() {
    let keys = "column_name=PCT (ng/mL)\tProcalcitonin&combine_column=PCT (ng/mL)&combine_column=CRP (mg/L)";
    let [paragraphs, tables, _] = parts(&sepsis("PCT (ng/mL),CRP (mg/L)", keys));
    let (text, tables) = (paragraphs.concat().replace('\u{a0}', " "), tables.concat().replace('\u{a0}', " "));
    let said = [
        "Another 9 were excluded (diagnosis missing).",
        "(Procalcitonin missing, n = 7; CRP missing, n = 5; IL6",
        "For Procalcitonin (n = 224; positive if ≥ 0.71 ng/mL), the area under the ROC curve (AUC) was 0.848",
        "For CRP (n = 226; positive if ≥ 28 mg/L), the AUC was 0.763",
        "For the combined model",
    ];
    assert_in_order(&text, &said);
    assert_in_order(&tables, &["CRP, per 10 mg/L"]);
    assert!(!text.contains("PCT") && !tables.contains("PCT") && !tables.contains("codes"));

    let [_, tables, _] = parts(&sepsis("CRP (mg/dL),CRP (mg/L)", ""));
    assert_in_order(&tables[0], &["CRP (mg/dL)|224", "CRP (mg/L)|226"]);
}

#[test]
fn the_text_says_which_areas_differed_and_claims_nothing_untested() {
    let [paragraphs, tables, _] = parts(&sepsis("PCT,CRP", "group_column=sex"));
    // R's adjusted p-values are below 0.05 for just these two of the ten pairs.
    let found = "After Holm's adjustment, PCT had a higher AUC than IL6 and Platelets. No other pair of AUCs";
    assert_in_order(&paragraphs.concat(), &["significance level was 0.05", found, "sensitivity or specificity"]);
    assert_in_order(&tables.concat(), &["Each pair is compared in the n cases", "Holm's"]);

    let combined = "combine_column=IL6&combine_column=Platelets";
    let [paragraphs, _, _] = parts(&sepsis("PCT,CRP", combined));
    assert_in_order(&paragraphs.concat(), &["that of Platelets, the best of its components (adjusted p"]);
    // The rapid test has no area, and may be the better part.
    let [paragraphs, _, _] =
        parts(&sepsis("PCT,CRP", "test_column=rapid_test&combine_column=IL6&combine_column=rapid_test"));
    assert!(paragraphs.concat().contains("combination of IL6 and rapid_test") && !paragraphs.concat().contains("best"));
}

#[test]
fn nothing_is_exported_while_one_test_waits_for_an_answer() {
    let keys = "#/file?positive_label=Sepsis&test_column=PCT&test_column=CRP&test_column=Platelets";
    let state = opened_by(keys, include_str!("data/studies/english.csv"));
    assert_eq!(share::availability(&state), share::Availability::Waiting);
    assert!(share::draft(&state).is_none());
}

#[test]
fn a_difference_between_groups_comes_with_its_direction() {
    let file = "site,truth,test,count\nNorth,1,1,45\nNorth,1,0,5\nNorth,0,1,10\nNorth,0,0,40\n\
        South,1,1,25\nSouth,1,0,25\nSouth,0,1,10\nSouth,0,0,40\n";
    let keys = "#/file?truth_column=truth&test_column=test&count_column=count&group_column=site";
    let [paragraphs, _, _] = parts(&opened_by(keys, file));
    assert_in_order(
        &paragraphs.concat(),
        &["sensitivity of test (from 50.0% for South to 90.0% for North; p < 0.001)"],
    );
}

#[test]
fn a_paired_interval_and_test_that_disagree_are_called_borderline() {
    let said = |only_new: u64| {
        let file = format!("truth,new,old,count\n1,1,1,40\n1,1,0,{only_new}\n1,0,0,5\n0,1,1,8\n0,0,0,92\n");
        let state = opened_by("#/file?count_column=count&test_column=new&test_column=old&tab=compare", &file);
        parts(&state)[0].concat()
    };
    // Of 5 to 0, the exact p is 2 / 2⁵ = 0.0625, but the score statistic is √5 > 1.96. Of 7 to 0, p is 0.016.
    assert!(said(5).contains("so this difference is borderline"));
    assert!(!said(7).contains("borderline"));
}
