//! Files that would give a plausible wrong figure if they were read naively.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;

use cases::*;
use fourfold::{
    Matrix, Weights,
    input::{
        cases::Refusal,
        choices::{Choices, Topic},
        messages::Detail,
    },
};
use serde_json::Value as Json;

/// The best cut-off as written, which must give the same table when it is typed.
fn best_cut(file: &str, column: &str) -> String {
    let best = read(file).cut().clone();
    assert_eq!(read_with(file, &format!("cut_off={column}\tvalue {}", best.threshold)).cells(), best.counts);
    best.threshold
}

#[test]
fn scores_beyond_a_limit_are_ranked() {
    // The three with the condition beat 2, 4 and 4 of the four without.
    for (low, high) in [("<0.2", ">0.8"), ("≤ 0.2", "≥0.8"), ("<=0.2", "＞0.8"), ("-inf", "Inf")] {
        let file = format!("truth,score\n1,0.2\n1,{high}\n1,{high}\n0,{low}\n0,{low}\n0,0.8\n0,0.5\n");
        assert!((read(&file).score().area - 10.0 / 12.0).abs() < 1e-12, "{low}");
        assert!(read(&file).says("beyond a limit"));
        assert!(best_cut(&file, "score").len() < 7);
    }
}

#[test]
fn words_among_scores_are_asked_about() {
    let file = "truth,score\n1,2.5\n1,4.5\n0,3.5\n0,Undetermined\n";
    let area = |end| read_with(file, &format!("higher=score&meaning=score\tUndetermined\t{end}")).score().area;
    assert_eq!(["lowest", "highest", "excluded"].map(area), [0.75, 0.25, 0.5]);
    assert_eq!(asked(file.to_owned() + &"1,4.5\n".repeat(400), ""), Topic::Meaning);

    let most: String = (0..20).map(|row| format!("1,{row}.5\n0,none\n0,none\n")).collect();
    let reading = read_with(format!("truth,Ct\n{most}"), "lower=Ct&meaning=Ct\tnone\thighest");
    assert_eq!((reading.score().area, &*reading.scores().ticks[0]), (1.0, "0"));
}

#[test]
fn a_code_is_asked_about_unless_it_lies_among_the_scores() {
    let file = "truth,score\n1,50.5\n1,40.5\n0,999\n0,3\n";
    assert_eq!(asked(file, ""), Topic::Meaning);
    assert_eq!(read_with(file, "meaning=score\t999\texcluded").score().area, 1.0);
    assert_eq!(read_with(file, "meaning=score\t999\tkept").score().area, 0.5);
    assert_eq!(read("truth,score\n1,999\n1,1800.5\n0,3\n").score().area, 1.0);
}

#[test]
fn a_nine_on_a_short_scale_and_a_zero_far_from_the_rest_are_asked_about() {
    assert_eq!(asked("truth,score\n1,5\n1,4\n1,3\n0,9\n0,2\n0,1\n", ""), Topic::Meaning);
    let cycles = "truth,Ct\n1,21.5\n1,30.2\n0,36.8\n0,0\n0,0\n";
    assert_eq!(asked(cycles, ""), Topic::Meaning);
    let reading = read_with(cycles, "meaning=Ct\t0\thighest&lower=Ct");
    assert!(reading.score().area == 1.0 && reading.cut().threshold == "30.2" && reading.says("above every number"));
    assert_eq!(read("truth,score\n1,21.5\n1,30.2\n0,6.8\n0,0\n0,0\n").score().area, 1.0);
}

#[test]
fn a_legend_in_a_heading_says_what_its_codes_mean() {
    let file = |headings: &str, is_test_reversed: bool| {
        format!("{headings}\n")
            + &rows(|_, truth, result| format!("{};{}", u8::from(!truth), u8::from(result != is_test_reversed)))
    };
    for headings in [
        "Diagnosis (0=malignant, 1=benign);Test (0 = positive / 1 = negative)",
        "金标准（0恶性，1良性）;试验结果(阳性=0,阴性=1)",
    ] {
        assert_eq!(read(file(headings, true)).cells(), CELLS, "{headings}");
    }
    // The test's 0 may or may not be the reference's.
    let bare = file("Diagnosis (0=malignant, 1=benign);Test", false);
    assert_eq!(asked(&bare, ""), Topic::Meaning);
    assert_eq!(read_with(&bare, "meaning=Test\t0\t=benign").cells(), CELLS);
    assert_eq!(read("truth;Pain (1=none, 5=worst)\n1;5\n1;5\n1;4\n0;3\n0;2\n0;1\n").score().area, 1.0);
}

#[test]
fn rows_of_other_units_or_analytes_are_not_pooled_unasked() {
    for heading in ["Unit", "Analyte", "检测项目"] {
        let file = format!("truth,{heading},value\n1,a/L,40.5\n0,a/L,20.5\n1,b/L,4.5\n0,b/L,2.5\n");
        assert_eq!(asked(&file, "test_column=value"), Topic::Subset);
        let area =
            |rows: &str| read_with(&file, &format!("test_column=value&rows_with={heading}\t{rows}")).score().area;
        assert_eq!([area("=a/L"), area("kept")], [1.0, 0.75]);
    }
}

#[test]
fn empty_cells_may_be_merged_cells_or_the_other_class() {
    let merged = "truth,score\nyes,9.5\n,8.5\n,2.5\nno,3.5\n,1.5\n,0.5\n";
    assert_eq!(asked(merged, ""), Topic::Meaning);
    assert_eq!(read_with(merged, "meaning=truth\t\tabove").score().area, 8.0 / 9.0);
    assert_eq!(read_with(merged, "meaning=truth\t\texcluded").score().cases, 2);

    let mark = |is_marked| if is_marked { "x" } else { "" };
    let marked = "id,actual,predicted\n".to_owned()
        + &rows(|row, truth, result| format!("{row},{},{}", mark(truth), mark(result)));
    let keys = "meaning=actual\t\tkept&positive_label=x";
    assert_eq!([asked(&marked, ""), asked(&marked, keys)], [Topic::Meaning; 2]);
    assert_eq!(read_with(&marked, &format!("{keys}&meaning=predicted\t\t=(blank)")).cells(), CELLS);
}

#[test]
fn arrows_titres_and_grades_with_a_suffix_keep_their_order() {
    for [top, high, middle, low] in
        [["10.2↑", "8.1 ↑", "5.5", "↓1.2"], ["5类", "4b类", "4a类", "3类"], ["1:320", "1:80", "1:40", "<1:40"]]
    {
        let file = format!("truth,score\n1,{top}\n1,{middle}\n0,{high}\n0,{low}\n");
        assert_eq!(read(file).score().area, 0.75, "{top}");
    }
    let signs = "truth,protein\n1,+++\n1,++\n1,±\n0,+\n0,-\n";
    assert_eq!(asked(signs, ""), Topic::Kind);
    assert_eq!(read_with(signs, "kind=protein\tscore").score().area, 5.0 / 6.0);
}

#[test]
fn a_heading_that_comes_twice_is_named_by_the_one_above_it() {
    let file = "truth,Before,,After,\n,CEA,AFP,CEA,AFP\n1,9.5,1.5,2.5,1.5\n1,8.5,2.5,1.5,3.5\n0,1.5,3.5,3.5,2.5\n0,2.5,0.5,0.5,0.5\n";
    assert_eq!(read_with(file, "test_column=After CEA").score().area, 0.5);
}

#[test]
fn grades_with_letters_are_ordered() {
    let file = "金标准,BI-RADS\n良性,3\n良性,4\n良性,4a\n良性,4a\n恶性,4B\n恶性,4c\n恶性,5\n";
    assert_eq!(read(file).scores().ticks, ["3", "4", "4a", "4b", "4c", "5"]);
    assert_eq!((read(file).score().area, best_cut(file, "BI-RADS")), (1.0, "4b".into()));
}

#[test]
fn counts_are_known_or_asked_about() {
    let file = |heading| format!("金标准,试验结果,{heading}\n1,1,40\n1,0,8\n0,0,60\n0,1,12\n");
    assert_eq!(read(file("频率")).cells(), [40, 12, 8, 60]);
    assert_eq!(asked(file("wt"), ""), Topic::Count);
    assert_eq!(read_with(file("wt"), "count_column=wt").cells(), [40, 12, 8, 60]);
    assert_eq!(read_with(file("wt"), "count_column=&test_column=试验结果").cells(), [1; 4]);
}

#[test]
fn a_stray_quotation_mark_does_not_swallow_rows_unasked() {
    let file = "actual,predicted,note\n1,1,\"big\n1,0,\n0,0,\n0,1,\n1,1,5\"\n0,0,\n1,1,\n";
    assert_eq!(asked(file, ""), Topic::Quotes);
    assert_eq!(read_with(file, "quoted_lines=no").cells(), [3, 1, 1, 2]);
}

#[test]
fn numbers_are_written_shortly() {
    assert_eq!(best_cut("truth,score\n1,0.44979987881196665\n0,0.4312\n", "score"), "0.44");
    let numpy =
        "0.000000000000000000e+00 0.000000000000000000e+00\n1.000000000000000000e+00 1.000000000000000000e+00\n";
    assert_eq!(read_with(numpy.repeat(3), "truth_column=A").labels().names, ["0", "1"]);
}

#[test]
fn a_finished_table_is_not_read_as_cases() {
    for table in
        [",Disease +,Disease -\nTest +,40,10\nTest -,5,45\n", "40,10\n5,45\n", ",a,b,c\na,5,1,0\nb,2,6,1\nc,0,1,9"]
    {
        assert!(matches!(refusal(table), Refusal::ReadyTable(text) if fourfold::read_matrix(&text).is_ok()), "{table}");
    }
}

#[test]
fn counts_by_grade_are_not_read_as_cases() {
    let table = "Score,Diseased,Healthy\n1,3,33\n2,2,6\n3,2,6\n4,11,11\n5,33,2\n";
    assert!(matches!(refusal(table), Refusal::ReadyTable(text) if fourfold::read_bands(&text).is_some()));
}

#[test]
fn a_dash_among_other_labels_may_be_missing() {
    for row in ["Positive,-\n", "-,Positive\n"] {
        assert_eq!(asked(clean() + row, ""), Topic::Meaning);
        assert_eq!(
            read_with(clean() + row, "meaning=actual\t-\texcluded&meaning=predicted\t-\texcluded").cells(),
            CELLS
        );
    }
    let rated = "A,B,C\nlow,low,-\nhigh,high,high\nlow,-,low\nhigh,low,low\n";
    assert_eq!(
        read_with(rated, "header_row=1&rater_column=A&rater_column=B&rater_column=C").asked(),
        Some(Topic::Meaning)
    );
}

#[test]
fn labels_that_may_count_from_one_are_asked_about_even_if_the_columns_have_their_numbers() {
    let file = |first: usize| {
        let row = |row: usize| {
            format!(
                "{},{}\n",
                row % 3 + 1,
                [0, 1, 2, 3].map(|column| if column == row % 3 + first { "0.7" } else { "0.1" }).join(",")
            )
        };
        "truth,p_0,p_1,p_2,p_3\n".to_owned() + &(0..12).map(row).collect::<String>()
    };
    assert_eq!((read(file(0)).asked().is_some(), read(file(0)).has_figures()), (true, false));
    assert_eq!((read(file(1)).asked(), read(file(1)).has_figures()), (None, true));
}

#[test]
fn degrees_of_positive_are_positive() {
    assert_eq!(read("金标准,试验结果\n阳性,+\n阳性,++\n阳性,-\n阴性,2+\n阴性,-\n").cells(), [2, 1, 1, 1]);
}

#[test]
fn age_and_sex_are_offered_last_and_are_not_ticked() {
    let row = |row: usize| {
        let ferritin = if row.is_multiple_of(3) { 5 + row % 23 } else { 30 + row * 7 % 90 };
        let (sex, marrow) = (["男", "女"][row % 2], if row.is_multiple_of(3) { "缺铁" } else { "正常" });
        format!("{},{sex},{},{ferritin},{marrow}\n", row + 1, 20 + row * 11 % 60)
    };
    let file = "编号,性别,年龄,铁蛋白,骨髓检查\n".to_owned() + &(0..90).map(row).collect::<String>();
    let likely = |keys: &str| {
        let offers = read_with(&file, keys).account().question.clone().unwrap().offers;
        offers.into_iter().filter(|offer| offer.is_likely).map(|offer| offer.label).collect::<Vec<_>>()
    };
    assert_eq!(likely(""), ["骨髓检查", "性别"]);
    assert_eq!(likely("truth_column=骨髓检查"), ["铁蛋白"]);
    // They can still be what a model predicts.
    let predicted = "id,gender,predicted\n1,f,f\n2,m,f\n3,m,m\n4,f,f\n";
    assert_eq!(read_with(predicted, "truth_column=gender").labels().counts, [2, 0, 1, 1]);
}

/// A figure of the first test, by its id, if it is on show.
fn figure(reading: &Reading, id: &str) -> Option<f64> {
    let study = reading.summary.study.as_ref()?;
    match (id, &study.detail) {
        ("auc", _) => Some(study.tests.first()?.score()?.area),
        ("kappa_quadratic", Detail::Labels(labels)) if labels.is_ordered => {
            let matrix = Matrix::new(labels.names.len(), labels.counts.clone()).unwrap();
            matrix.kappa(Weights::Quadratic).number()
        }
        ("kappa_quadratic", _) => None,
        _ => common::table(study.tests.first()?.counts()?).value(common::metric(id)).number(),
    }
}

/// Whether some run of answers leads to these figures.
fn can_reach(file: &[u8], choices: Choices, is_right: &dyn Fn(&Reading) -> bool) -> bool {
    let reading = read_by(file, choices.clone());
    let ask = reading.account().question.iter().chain(&reading.account().order).next();
    is_right(&reading)
        || ask.into_iter().flat_map(|ask| &ask.offers).any(|offer| {
            let mut choices = choices.clone();
            choices.add(offer.choice.clone());
            can_reach(file, choices, is_right)
        })
}

#[test]
fn awkward_files_give_the_right_figures_or_a_question_that_leads_to_them() {
    let all: Vec<serde_json::Map<String, Json>> =
        serde_json::from_str(&common::data("cases/awkward/expected.json")).unwrap();
    assert_eq!(all.len(), 24);
    for case in all {
        let file = data_file(&format!("cases/awkward/{}", case["file"].as_str().unwrap()));
        let expected: Vec<(&String, f64)> = case.iter().filter_map(|(id, value)| Some((id, value.as_f64()?))).collect();
        let agrees =
            |reading: &Reading, (id, value): &(&String, f64)| figure(reading, id).map(|own| (own - value).abs() < 1e-9);
        let unasked = read(&file);
        assert!(expected.iter().all(|expected| agrees(&unasked, expected) != Some(false)), "{case:?}");
        assert!(!case.contains_key("must_ask") || unasked.asked().is_some(), "{case:?}");
        let is_right = |reading: &Reading| expected.iter().all(|expected| agrees(reading, expected) == Some(true));
        assert!(can_reach(&file, Choices::default(), &is_right), "{case:?}");
    }
}

#[test]
fn counts_that_are_printed_with_more_are_never_one_case_each() {
    let file = |counts: [&str; 4]| {
        let [tp, fp, missed, tn] = counts;
        format!("actual,predicted,n\nyes,yes,{tp}\nno,yes,{fp}\nyes,no,{missed}\nno,no,{tn}\n")
    };
    assert_eq!(read(file(["12 (8%)", "14 (9%)", "3 (2%)", "125 (81%)"])).cells(), [12, 14, 3, 125]);
    assert_eq!(read(file(["12例", "14例", "3例", "125例"])).cells(), [12, 14, 3, 125]);
    for spoilt in ["about 12", "12.5", "inf"] {
        assert_eq!(asked(file([spoilt, "14", "3", "125"]), ""), Topic::Count, "{spoilt}");
    }
    for spoilt in ["about 12", "n/a", "#DIV/0!"] {
        let reading = read_with(file([spoilt, "14", "3", "125"]), "count_column=n");
        assert!(!reading.has_figures() && reading.says(&format!("“{spoilt}” where a number of cases")), "{spoilt}");
    }
    assert_eq!(read(file(["", "14", "3", "125"])).cells(), [0, 14, 3, 125]);
}

#[test]
fn a_predicted_label_that_may_be_a_class_in_another_spelling_is_asked_about() {
    let file = "actual,predicted\ncat,cat\ndog,dogs\ndog,dogs\nbird,bird\ndog,cat\nbird,dogs\ncat,cat\n";
    assert_eq!(asked(file, ""), Topic::Meaning);
    assert_eq!(read_with(file, "meaning=predicted\tdogs\t%3Ddog").labels().counts, [1, 0, 1, 0, 2, 0, 0, 1, 2]);
    assert_eq!(read_with(file, "meaning=predicted\tdogs\tkept").labels().names.len(), 4);
}

#[test]
fn the_fence_of_a_markdown_block_is_no_case() {
    assert_eq!(read(format!("```csv\n{}```\n", clean())).cells(), CELLS);
}
