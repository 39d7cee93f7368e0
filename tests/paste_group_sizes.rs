//! Tables that print the size of each group, and rows that may count the same people.

#[path = "common/paste.rs"]
mod paste;

use fourfold::{Choices, Note, Refusal, read_bands, read_matrix, read_matrix_with};
use paste::{assert_known, four_counts, read};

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
