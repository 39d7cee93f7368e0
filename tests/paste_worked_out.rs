//! Counts that a text gives only by way of its totals, its percentages or its rates.

mod common;
#[path = "common/paste.rs"]
mod paste;

use fourfold::{Choices, Note, Refusal, read_bands, read_matrix, read_matrix_with, text::Language};
use paste::{Outcome, each, four_counts, outcome, read};
use proptest::{prelude::*, sample::select};

#[track_caller]
fn assert_known(texts: &[&str], counts: [u64; 4]) {
    each(&Vec::from_iter(texts.iter().map(|&text| (text, ()))), |result, ()| {
        result.as_ref().is_ok_and(|reading| {
            four_counts(reading) == counts && reading.doubt.is_none() && !reading.notes.iter().any(Note::is_assumption)
        })
    });
}

#[test]
fn totals_give_the_cells_of_an_exercise() {
    let texts = [
        "\t有病\t无病\t合计\n阳性\t80\t\t170\n阴性\t\t810\t830\n合计\t100\t900\t1000",
        "\t有病\t无病\t合计\n阳性\t80\t？\t170\n阴性\t（　）\t810\t____\n合计\t100\t900\t1000",
        "筛检试验\t金标准\t\t合计\n\t患者\t非患者\t\n阳性\t80\t\t170\n阴性\t\t\t\n合计\t100\t900\t",
        "Disease Healthy Total\nPositive 80 ? 170\nNegative ? ? ?\nTotal 100 ? 1000",
        "\tDisease\tHealthy\tTotal\nPositive\t80\t\t170\nNegative\t\t810\t830",
        "\tDisease\tHealthy\nPositive\t80\t\nNegative\t\t810\nTotal\t100\t900",
        "\tPositive\tTotal\nDiseased\t80\t100\nHealthy\t90\t900\nTotal\t170\t1000",
        "Test\tGold standard\t\tTotal\n\tYes\tNo\t\nYes\t80\t\t170\nNo\t20\t\t830\nTotal\t100\t\t1000",
        "\tDisease\tHealthy\tTotal\nPositive\t80\t90\t\nNegative\t20\t810\t\nTotal\t\t\t",
    ];
    assert_known(&texts, [80, 90, 20, 810]);
}

#[test]
fn a_cell_that_nothing_gives_is_never_filled() {
    let cases = [
        ("\tDisease\tHealthy\nPositive\t80\t\nNegative\t\t810", Refusal::Blank { line: 2 }),
        ("\tDisease\tHealthy\nPositive\t80\t9\nNegative\t-\t810", Refusal::Blank { line: 3 }),
        ("\tDisease\tHealthy\nPositive\t80\t\nNegative\t20\t810\nSensitivity 80%", Refusal::Blank { line: 2 }),
        ("\tDisease\tHealthy\nPositive\t80\t?\nNegative\t20\t810", Refusal::Missing { line: 2 }),
        ("\ta\tb\tc\na\t5\t\t1\nb\t?\t7\t1\nc\t1\t\t9", Refusal::Missing { line: 3 }),
        ("\tSick\tWell\tTotal\nYes\t\t\t170\nNo\t\t\t830\nTotal\t100\t900\t1000", Refusal::Missing { line: 2 }),
        (
            "\tSick\tWell\tTotal\nYes\t80\t\t170\nNo\t\t810\t830\nTotal\t101\t900\t1001",
            Refusal::Totals { line: 4, stated: 101, sum: 100, may_be_class: true },
        ),
    ];
    each(&cases, |result, refusal| result.as_ref().err() == Some(refusal));
    // The empty cells were lost in copying, so the totals stand in their places.
    for header in ["Disease Healthy Total", "Test Gold standard Total\nDisease Healthy"] {
        for rows in ["Positive 80 170\nNegative 810 830", "Positive 80 170\nNegative 20 830\nTotal 100 1000"] {
            assert_eq!(outcome(&format!("{header}\n{rows}"), [80, 90, 20, 810]), Outcome::Refused, "{header}\n{rows}");
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn an_exercise_comes_back_right_or_not_at_all(
        [tp, fp, fn_, tn] in [0..300_u64, 0..300, 0..300, 0..3000],
        hidden in proptest::array::uniform9(proptest::bool::weighted(0.35)),
        blank in select(vec!["", "?", "__"]),
    ) {
        let all = [tp, fp, tp + fp, fn_, tn, fn_ + tn, tp + fn_, fp + tn, tp + fp + fn_ + tn];
        let [a, b, c, d, e, f, g, h, i] = std::array::from_fn(|at| if hidden[at] { blank.into() } else { all[at].to_string() });
        let text = format!("\tDisease\tHealthy\tTotal\nPositive\t{a}\t{b}\t{c}\nNegative\t{d}\t{e}\t{f}\nTotal\t{g}\t{h}\t{i}");
        let outcome = outcome(&text, [tp, fp, fn_, tn]);
        // Any three cells follow from the other six.
        let may_be_open = hidden.iter().filter(|&&is_hidden| is_hidden).count() > 3;
        prop_assert!(outcome == Outcome::Right || (may_be_open && outcome == Outcome::Refused), "{:?}\n{}\n{:?}", outcome, text, read_matrix(&text));
    }
}

#[test]
fn percentages_give_way_to_the_counts_that_explain_them() {
    let texts = [
        "\tDisease\tHealthy\nPositive\t90.0% (45/50)\t8.0% (12/150)\nNegative\t10.0% (5/50)\t92.0% (138/150)",
        "Disease Healthy\nPositive 90 (45) 8 (12)\nNegative 10 (5) 92 (138)",
        "\tDisease\tHealthy\nPositive\t45 (90)\t12 (8)\nNegative\t5 (10)\t138 (92)",
        "\tDisease\tHealthy\nPositive\t78.9 (45)\t21.1 (12)\nNegative\t3.5 (5)\t96.5 (138)",
        "\tSick\tWell\tTotal\nYes\t90 (45)\t8 (12)\t28.5 (57)\nNo\t10 (5)\t92 (138)\t71.5 (143)\nTotal\t100 (50)\t100 (150)\t100 (200)",
        "\tDisease (n=50)\tNo disease (n=150)\nPositive\t90\t8\nNegative\t10\t92",
        "\tDisease (n=50)\tNo disease (n=150)\nPositive\t45\t12\nNegative\t5\t138",
        "\tPositive\tNegative\nDiseased (N = 50)\t90%\t10%\nHealthy (N = 150)\t8%\t92%",
    ];
    assert_known(&texts, [45, 12, 5, 138]);
    assert_known(&["\tDisease (n=100)\tHealthy (n=100)\nPositive\t90\t8\nNegative\t10\t92"], [90, 8, 10, 92]);
}

#[test]
fn percentages_that_prove_no_counts_give_none() {
    // Many counts round to 90% of 500, and 90 and 10 may be the counts of 100 of 103 people.
    // R and Python print 15 and 185 of 200 as 8% and 92%, just as they do 16 and 184.
    for [with, without] in [[500, 2000], [103, 102], [50, 200]] {
        let reading = read(&format!("\tDisease (n={with})\tHealthy (n={without})\nPositive\t90\t8\nNegative\t10\t92"));
        assert_eq!(reading.notes, [Note::MayBeProportions]);
    }
    let two_tests = "\tSick\tWell\nCT\t90% (45/50)\t92% (138/150)\nMRI\t80% (40/50)\t96% (144/150)";
    assert_eq!(read_matrix(two_tests).unwrap_err().kind(), "proportions");
}

#[test]
fn two_rates_with_their_fractions_are_a_table() {
    let texts = [
        "Sensitivity 90% (45/50), specificity 92% (138/150)",
        "灵敏度为90.0%（45/50），特异度为92.0%（138/150），阳性预测值78.9%（45/57）",
        "Specificity = 138/150\nSensitivity = 45/50",
        "\tSensitivity\tSpecificity\nCT\t90% (45/50)\t92% (138/150)",
    ];
    assert_known(&texts, [45, 12, 5, 138]);
    assert!(read("PPA 90.0% (95% CI 78.6-95.7; 45/50), NPA 92.0% (138/150)").is_agreement);
    for text in [
        "Sensitivity 90% (45/50), specificity 92%",
        "CT had sensitivity 90% (45/50) and specificity 92% (138/150). MRI had sensitivity 80% (40/50).",
    ] {
        assert!(read_matrix(text).is_err(), "{text}");
    }
}

#[test]
fn a_footnote_under_the_table_explains_its_mark() {
    let table = "\tDisease\tHealthy\nPositive\t45*\t12¹\nNegative\t5\t138\n* Two were retested.";
    assert_eq!(read_matrix(table), Err(Refusal::Marked { line: 2, cell: "12¹".into() }));
    assert_known(&[&format!("{table}\n¹ One had been treated.")], [45, 12, 5, 138]);
}

#[test]
fn a_printed_rate_is_named_in_the_language_of_the_page() {
    let said = |rate: &str, language| {
        let reading = read(&format!("\tDisease\tHealthy\nPositive\t95\t7\nNegative\t5\t83\n{rate} 95.0%"));
        reading.notes[0].describe(language).plain()
    };
    assert!(said("Sensitivity", Language::Chinese).contains("原文给出的灵敏度（95.0%）"));
    assert!(said("敏感性", Language::Chinese).contains("敏感性"));
    assert!(said("阳性符合率", Language::English).contains("the printed positive percent agreement,"));
}

#[test]
fn a_title_or_a_footnote_leaves_nothing_to_fill_in() {
    let texts = [
        "\tSick\tWell\tTotal\nPositive\t80\t20\t100\nNegative\t14\t171\t185\nTotal\t94\t191\t285\nNote: + means positive\t\t\t",
        "Accuracy in total\nDisease Healthy\nPositive 80 20\nNegative 14 171",
    ];
    assert_known(&texts, [80, 20, 14, 171]);
}

#[test]
fn a_row_of_sizes_beside_the_positives_is_never_the_negatives() {
    let texts = [
        "\tDisease\tNo disease\nTest positive\t45\t8\nTotal\t50\t100",
        "\tDisease\tNo disease\nTotal tested\t50\t100\nTest positive\t45\t8",
        "\tDisease\tNo disease\tTotal\nTest positive\t45\t8\t53\nTotal\t50\t100\t150",
        "\t患者\t非患者\n检测例数\t50\t100\n阳性例数\t45\t8",
        "组别\t检测例数\t阳性例数\n患者\t50\t45\n非患者\t100\t8",
        "\tCases\tControls\nTest positive, n/N (%)\t45/50 (90)\t8/100 (8)",
        "\t患者\t非患者\n阳性\t45/50\t8/100",
        "\tExamined\tPositive\nDiseased\t50\t45\nHealthy\t100\t8",
        "Group\tSubjects\tSeropositive\nDiseased\t50\t45\nHealthy\t100\t8",
        "\tCases\tControls\nn\t50\t100\nAnti-CCP positive\t45\t8",
        "Group\tNo. tested\tNo. positive (%)\nDiseased\t50\t45 (90.0)\nHealthy\t100\t8 (8.0)",
        "Group\tn\tPositive (%)\nDiseased\t50\t45 (90.0)\nHealthy\t100\t8 (8.0)",
        "组别\t标本数\t阳性数\n病例组\t50\t45\n对照组\t100\t8",
        "\t病例组\t对照组\n样本量\t50\t100\n阳性数\t45\t8\n阳性率\t90.0%\t8.0%",
        "Group\tPositive/total (%)\nCases\t45/50 (90.0)\nControls\t8/100 (8.0)",
        "组别\t阳性率\n病例组\t90.0%(45/50)\n对照组\t8.0%(8/100)",
        "项目\t病例组(n=50)\t对照组(n=100)\tχ2\tP\n阳性\t45(90.00)\t8(8.00)\t98.09\t<0.001",
        "Test\tSensitivity\tSpecificity\nUltrasound\t45/50 (90.0%)\t92/100 (92.0%)",
        "检查方法\t灵敏度\t特异度\t准确度\nMRI\t90.00(45/50)\t92.00(92/100)\t91.33(137/150)",
    ];
    assert_known(&texts, [45, 8, 5, 92]);
    for rows in ["Test negative\t5\t92\nTotal\t50\t100", "Test positive\t55\t8\nTotal\t50\t100", "Visit\t4/5\t8/10"] {
        assert!(read_matrix(&format!("\tDisease\tNo disease\n{rows}")).is_err(), "{rows}");
    }
}

#[test]
fn a_label_that_may_count_everyone_is_asked_about() {
    let texts = [
        ("\tDisease\tNo disease\nPatients\t50\t100\nTest positive\t45\t8", [5, 8, 45, 92]),
        ("Screening\tWomen screened\tCancers\nPositive\t400\t36\nNegative\t9600\t4", [4, 36, 364, 9596]),
    ];
    for (text, counts) in texts {
        assert!(matches!(read_matrix(text), Err(Refusal::MayBeSizes { .. })), "{text}");
        let answered =
            |includes| read_matrix_with(text, Choices { includes_others: Some(includes), ..Choices::default() });
        assert_eq!(read_bands(text), None);
        let mut found = answered(true).unwrap().matrix.counts().to_vec();
        found.sort_unstable();
        assert_eq!(found, counts);
        assert!(!answered(false).unwrap().notes.contains(&Note::Subtracted));
    }
}

#[test]
fn a_finding_in_a_table_of_baseline_data_is_read_if_its_percentages_fit() {
    let groups = "\tAppendicitis (n = 88)\tNo appendicitis (n = 142)\tP value";
    let reading = read(&format!("{groups}\nRebound tenderness, n (%)\t61 (69.3)\t37 (26.1)\t<0.001"));
    assert_eq!(four_counts(&reading), [61, 37, 27, 105]);
    let with_all = "\tAll (N=250)\tPE (n=50)\tNo PE (n=200)\nTachycardia, n (%)\t90 (36.0)\t30 (60.0)\t60 (30.0)";
    assert_eq!(four_counts(&read(with_all)), [30, 60, 20, 140]);
    for row in ["Age, mean (SD)\t61 (9.3)\t37 (6.1)\t0.2", "Age\t61\t37\t0.2", "Ratio\t40/48\t60/82\t0.2"] {
        assert!(read_matrix(&format!("{groups}\n{row}")).is_err(), "{row}");
    }
    assert!(read_matrix("Group\tn\tPositive (%)\nDiseased\t150\t90\nHealthy\t100\t8").is_err());
}

#[test]
fn rows_that_share_their_people_are_refused() {
    let groups = "\tCases (n=80)\tControls (n=120)";
    let two_tests = read_matrix(&format!("{groups}\nCEA positive\t50\t10\nCA19-9 positive\t60\t18"));
    assert!(matches!(two_tests, Err(Refusal::Overlap { .. })));
    let two_findings = read_matrix(&format!("{groups}\nFever\t60\t30\nCough\t20\t45"));
    let two_methods = read_matrix("方法\t例数\t阳性数\nELISA法\t200\t86\n胶体金法\t200\t74");
    assert_eq!([two_findings.err(), two_methods.err()], [2, 2].map(|line| Some(Refusal::Overlap { line })));
    let side_by_side = "\tPositive\tNegative\tPositive\tNegative\nDisease\t80\t20\t90\t10\nHealthy\t30\t170\t15\t185";
    assert!(matches!(read_matrix(side_by_side), Err(Refusal::Overlap { .. })));
    let by_method = "检测方法\t阳性\t阴性\t合计\n涂片法\t42\t158\t200\n培养法\t68\t132\t200";
    assert!(matches!(read_matrix(by_method), Err(Refusal::Overlap { .. })));
    // One of the two names sounds like an illness, which does not make the other its absence.
    let illnesses = "项目\t病例组(n=50)\t对照组(n=100)\n高血压\t30(60.0)\t40(40.0)\n糖尿病\t15(30.0)\t20(20.0)";
    assert!(matches!(read_matrix(illnesses), Err(Refusal::Overlap { .. })));
    let third = read_matrix(&format!("{groups}\nPositive\t47\t16\nNegative\t30\t100\nEquivocal\t3\t4"));
    assert!(matches!(third, Err(Refusal::Indeterminate { count: 7, .. })));
    // Neither is a count of positives in its group.
    for row in ["Positive, %\t60\t15", "Positive\t60 (80.0)\t12 (10.0)"] {
        assert!(read_matrix(&format!("{groups}\n{row}")).is_err(), "{row}");
    }
    assert_eq!(read_bands("\tCases\tControls\nn\t120\t200\nSmokers\t84\t6\nDrinkers\t20\t9"), None);
}

#[test]
fn the_sizes_of_three_groups_are_not_a_third_class() {
    let by_rows = "组别\t例数\t阳性\t阴性\n肝癌组\t100\t72\t28\n肝硬化组\t60\t12\t48\n健康对照组\t50\t1\t49";
    assert_eq!(read_matrix(by_rows).err(), Some(Refusal::NotSquare { line: 2, rows: 3, columns: 2 }));
    let by_columns = "\tCancer\tCirrhosis\tHealthy\nn\t100\t60\t50\nPositive\t72\t12\t1\nNegative\t28\t48\t49";
    assert!(matches!(read_matrix(by_columns), Err(Refusal::NotSquare { rows: 2, columns: 3, .. })));
}

#[test]
fn a_textbook_s_symbols_are_gaps() {
    let texts = [
        "\tDisease\tNo disease\tTotal\nTest +\t45\tb\t120\nTest -\tc\td\tc+d\nTotal\t60\tb+d\t1000",
        "\t有病\t无病\t合计\n阳性\t45\t①\t120\n阴性\t②\t③\t④\n合计\t60\t940\tN",
    ];
    assert_known(&texts, [45, 75, 15, 865]);
    assert!(read_matrix("\tDisease\tNo disease\nTest +\t45\tb\nTest -\tc\t865").is_err());
}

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
fn a_disease_s_name_is_not_split_at_its_last_character() {
    let reading = read("组别\t例数\t阳性\t阴性\n冠心病组\t120\t96\t24\n对照组\t80\t10\t70");
    assert!(!reading.headings.contains(&"冠心".into()));
    assert!(format!("{reading:?}").contains("冠心病组"));
}

#[test]
fn a_group_must_add_up_to_its_printed_size() {
    let groups = "\tCases (n=80)\tControls (n=120)";
    for (text, printed, found) in [
        (format!("{groups}\nPositive\t60\t30\nNegative\t18\t90"), 80, 78),
        (format!("{groups}\nNegative\t40\t104\nPositive\t47\t16"), 80, 87),
        ("\tDisease\tNo disease\nTest positive\t80/120\t30/200\nTest negative\t20/120\t170/200".into(), 120, 100),
    ] {
        assert!(
            matches!(read_matrix(&text), Err(Refusal::GroupSize { stated, sum, .. }) if (stated, sum) == (printed, found))
        );
    }
    let spaced = "\tDisease (n=177)\tNo disease (n=64 633)\nTest positive\t132\t983\nTest negative\t45\t63 650";
    assert_known(&[spaced], [132, 983, 45, 63_650]);
    assert!(matches!(
        read_matrix("\tCases\tPopulation\nPositive\t80\t110\nNegative\t20\t190"),
        Err(Refusal::MayBeSizes { .. })
    ));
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

#[test]
fn a_test_statistic_beside_a_finding_is_no_part_of_its_name() {
    let text = "项目\t良性组(n=200)\t恶性组(n=100)\tχ2值\tP值\n钙化\t\t\t121.29\t<0.001\n有\t30(15.0)\t80(80.0)\t\t\n无\t170(85.0)\t20(20.0)\t\t";
    assert_eq!(read(text).headings, ["", "钙化"]);
}

#[test]
fn the_captions_of_a_pivot_table_name_no_axis() {
    let text = "Count of ID\tColumn Labels\t\t\nRow Labels\tCulture negative\tCulture positive\tGrand Total\n\
        Dipstick negative\t170\t20\t190\nDipstick positive\t30\t80\t110\nGrand Total\t200\t100\t300";
    assert!(read(text).headings.iter().all(|heading| !heading.contains("Labels") && !heading.contains("Count")));
}

#[test]
fn a_textbooks_letters_may_follow_the_counts() {
    let text = "\tDisease present\tDisease absent\tTotals\nTest positive\t73 a\t27 b\t100 a+b\n\
        Test negative\t8 c\t150 d\t158 c+d\nTotals\t81\t177\t258";
    assert_known(&[text], [73, 27, 8, 150]);
}
