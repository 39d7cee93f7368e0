//! Numbers that are not the table's counts: percentages, rates, means, years, missing values and other tests.

#[path = "common/paste.rs"]
mod paste;

use fourfold::{Choices, Note, Refusal, read_matrix, read_matrix_with};
use paste::{assert_known, four_counts, read};

#[test]
fn a_year_and_rates_are_told_from_named_counts_between_spaces() {
    let texts = [
        "Test TP FP FN TN Sensitivity Specificity\nCRP 43 12 7 138 86.0 92.0",
        "Study TP FP FN TN\nSmith 2019 43 12 7 138",
    ];
    assert_known(&texts, [43, 12, 7, 138]);
    assert!(read_matrix("TP FP FN TN\n2019 12 7 138 2176").is_err());
    assert!(read_matrix("Test TP FP FN TN Total\nCRP 2019 12 7 138 2176").is_err());
}

#[test]
fn whole_numbers_under_a_word_for_percentages_or_means_are_a_question() {
    let groups = "\tCases (n=200)\tControls (n=300)";
    let doubtful = [
        ("表3 各组平均年龄\n\t患病\t未患病\n试验阳性\t68\t54\n试验阴性\t52\t61".into(), 1),
        (format!("Table 2. Positivity rate (%)\n{groups}\nPositive\t80\t15"), 1),
        (format!("{groups}\nPositive\t80\t15\nValues are percentages."), 3),
        ("表2 两组阳性率比较\n组别\t例数\t阳性\n病例组\t200\t80\n对照组\t300\t15".into(), 1),
        ("\tDisease\tNo disease\nPositive (%)\t78\t15\nNegative (%)\t18\t80".into(), 2),
        (
            "Age, mean (SD)\tDisease\tNo disease\nTest positive\t65 (12)\t58 (14)\nTest negative\t61 (11)\t55 (13)"
                .into(),
            1,
        ),
    ];
    let answered = |text: &str, are_counts| read_matrix_with(text, Choices { are_counts, ..Choices::default() });
    for (text, line) in &doubtful {
        assert_eq!(answered(text, None).err(), Some(Refusal::MayNotBeCounts { line: *line }), "{text}");
        assert_eq!(answered(text, Some(false)).err(), Some(Refusal::NotCounts { line: *line }));
    }
    assert_eq!(four_counts(&answered(&doubtful[1].0, Some(true)).unwrap()), [80, 15, 120, 285]);
    let with_percentages = format!("Positives, n (%)\n{groups}\nPositive\t80 (40.0)\t15 (5.0)");
    assert_known(&[&with_percentages], [80, 15, 120, 285]);
}

#[test]
fn results_per_thousand_are_a_question_though_they_add_up() {
    let table = "\tDisease\tNo disease\tTotal\nPositive\t85\t45\t130\nNegative\t15\t855\t870\nTotal\t100\t900\t1000";
    for title in [
        "Results per 1000 patients tested",
        "Effect (per 1,000)",
        "Per thousand women",
        "每1000人的结果",
        "每千人",
        "A hypothetical cohort of 1000 women",
        "1000 人的假想队列",
    ] {
        let text = format!("{title}\n{table}");
        assert_eq!(read_matrix(&text).err(), Some(Refusal::MayNotBeCounts { line: 1 }), "{title}");
        let answered = read_matrix_with(&text, Choices { are_counts: Some(true), ..Choices::default() });
        assert_eq!(four_counts(&answered.unwrap()), [85, 45, 15, 855]);
    }
    for title in ["Results per patient", "Cut-off at the upper 100 units", "每例患者的结果", "A cohort of 1000 women"]
    {
        assert_known(&[&format!("{title}\n{table}")], [85, 45, 15, 855]);
    }
}

#[test]
fn numbers_with_an_interval_or_a_spread_are_a_question() {
    let doubtful = [
        (
            "True positives\t85 (82 to 88)\nFalse negatives\t15 (12 to 18)\nTrue negatives\t882 (873 to 891)\nFalse positives\t18 (9 to 27)",
            1,
        ),
        ("真阳性\t85（82~88）\n假阴性\t15（12~18）\n真阴性\t882（873~891）\n假阳性\t18（9~27）", 1),
        ("\tCases\tControls\nAge, years\t62 (11)\t58 (12)\nBMI\t27 (4)\t25 (3)", 2),
        ("\tDisease\tNo disease\nPositive\t62 (55-70)\t58 (50-66)\nNegative\t61 (52-69)\t55 (47-63)", 2),
    ];
    for (text, line) in doubtful {
        assert_eq!(read_matrix(text).err(), Some(Refusal::MayNotBeCounts { line }), "{text}");
    }
    let shares = "\tDisease\tNo disease\nPositive\t45 (90)\t8 (5)\nNegative\t5 (10)\t142 (95)";
    let expected = "\tDisease\tNo disease\nPositive\t45 (13.3)\t8 (39.8)\nNegative\t5 (36.8)\t142 (110.3)";
    assert_known(&[shares, expected], [45, 8, 5, 142]);
}

#[test]
fn named_counts_of_several_tests_are_refused_whatever_stands_in_brackets() {
    let texts = [
        "\tCT\tMRI\nTP\t45\t48\nFP\t8\t5\nFN\t5\t2\nTN\t92\t95",
        "\tCT\tMRI\nTP\t45 (30.0%)\t48 (32.0%)\nFP\t8 (5.3%)\t5 (3.3%)\nFN\t5 (3.3%)\t2 (1.3%)\nTN\t92 (61.3%)\t95 (63.3%)",
        "CT MRI\nTP 45 (30.0) 48 (32.0)\nFP 8 (5.3) 5 (3.3)\nFN 5 (3.3) 2 (1.3)\nTN 92 (61.3) 95 (63.3)",
        "结果\t患病率5%\t患病率10%\n真阳性\t43（41~44）\t85（82~88）\n假阴性\t7（6~9）\t15（12~18）\n\
         真阴性\t931（922~941）\t882（873~891）\n假阳性\t19（9~28）\t18（9~27）",
        "Outcome\t5%\t10%\nTrue positives\t43 (41 to 44)\t85 (82 to 88)\nFalse negatives\t7 (6 to 9)\t15 (12 to 18)\n\
         True negatives\t931 (922 to 941)\t882 (873 to 891)\nFalse positives\t19 (9 to 28)\t18 (9 to 27)",
    ];
    for text in texts {
        assert_eq!(read_matrix(text).err(), Some(Refusal::Studies { line: 2 }), "{text}");
    }
    assert_known(&["\tn\t%\nTP\t45\t30.0\nFP\t8\t5.3\nFN\t5\t3.3\nTN\t92\t61.3"], [45, 8, 5, 92]);
}

#[test]
fn missing_values_are_no_class() {
    let texts = [
        (
            "      disease\ntest     0   1 <NA>\n  0    130  15    2\n  1     20  45    1\n  <NA>   3   1    0",
            "<NA>",
            7,
        ),
        ("disease    0   1\ntest\n0        130  15\n1         20  45\nNaN        3   1", "NaN", 4),
        ("\tDisease\tNo disease\tMissing\nPositive\t45\t20\t1\nNegative\t15\t130\t2", "Missing", 3),
    ];
    for (text, label, count) in texts {
        let reading = read(text);
        assert_eq!(four_counts(&reading), [45, 20, 15, 130], "{text}");
        assert!(reading.notes.contains(&Note::MissingExcluded { label: label.into(), count }), "{text}");
    }
    assert_eq!(read("\tEU\tNA\tSA\nEU\t9\t1\t2\nNA\t3\t8\t1\nSA\t0\t2\t7").matrix.classes(), 3);
}

#[test]
fn rows_named_as_rates_hold_no_counts() {
    let refusal = read_matrix("\tPositive\tNegative\nSensitivity\t90\t85\nSpecificity\t80\t95").err();
    assert!(matches!(refusal, Some(Refusal::Report { .. })), "{refusal:?}");
}
