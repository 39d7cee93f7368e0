//! The reader's rules, one at a time, on text as people type it.

#[path = "common/paste.rs"]
mod paste;

use fourfold::{
    Choices, Doubt, Flaw, Layout, Limit, MAX_PASTE_BYTES, Note, Orientation, Positive, Refusal, read_matrix,
    read_matrix_with,
    text::{Language, Rich},
};
use paste::{Outcome, each, four_counts, outcome, read};

/// The counts that each offer leads to.
fn offered(text: &str, fixes: Vec<(Rich, Choices)>) -> Vec<Option<Vec<u64>>> {
    let counts = |(_, choices)| read_matrix_with(text, choices).ok().map(|reading| reading.matrix.counts().to_vec());
    fixes.into_iter().map(counts).collect()
}

#[test]
fn clinical_tables_give_the_same_four_counts_however_they_are_written() {
    let texts = [
        "\tDiseased\tHealthy\nTest positive\t40\t20\nTest negative\t10\t130",
        "\tSick\tHealthy\nPositive\t40\t20\nNegative\t10\t130",
        "\tNo disease\tDisease\nPositive\t20\t40\nNegative\t130\t10",
        "\tD+\tD-\nTest -\t10\t130\nTest +\t40\t20",
        "Disease + Disease -\nTest + 40 20\nTest - 10 130",
        "Actual Yes Actual No Total\nPredicted Yes 40 20 60\nPredicted No 10 130 140\nTotal 50 150 200",
        "筛检试验 金标准 合计\n患者 非患者\n阳性 40(a) 20(b) 60\n阴性 10(c) 130(d) 140\n合计 50 150 200",
        "筛检试验\t金标准\t合计\n有病\t无病\n阳性\t40\t20\t60\n阴性\t10\t130\t140\n合计\t50\t150\t200",
        "\t预测为正\t预测为负\n实际为正\t40\t10\n实际为负\t20\t130",
        "\t预测正例\t预测反例\n真实正例\t40\t10\n真实反例\t20\t130",
        "\ttrue no\ttrue yes\tclass precision\npred. no\t130\t10\t92.86%\npred. yes\t20\t40\t66.67%\nclass recall\t86.67%\t80.00%\t",
        "Test\tGold standard\t\t\t\n\tPositive\t\tNegative\t\n\tn\t%\tn\t%\nPositive\t40\t80%\t20\t13%\nNegative\t10\t20%\t130\t87%",
        "          Reference\n          Positive   Negative\nPositive  40 (80%)   20 (13%)\nNegative  10 (20%)  130 (87%)",
        "Predicted →  Actual ↓,yes,no\nyes,40,10\nno,20,130",
        "Predicted ↓ / Actual →,yes,no\nyes,40,20\nno,10,130",
        "Predicted \\ True,True,False\nTrue,40,20\nFalse,10,130",
        "Row labels: Actual class; Column labels: Predicted class\n        no  yes  Error   Rate\nno     130   20  0.133  =20/150\nyes     10   40  0.200  =10/50\nTotals 140   60  0.150  =30/200",
        "TP: 40\nFP: 20\nFN: 10\nTN: 130",
        "True positives (TP) = 40 (20%), true negatives (TN) = 130 (65%), FP = 20, FN = 10",
        "n=200 TP 40 FP 20 FN 10 TN 130",
        "There were 40 true positives, 20 false positives, 10 false negatives and 130 true negatives, 200 in all.",
        "tn, fp, fn, tp = 130, 20, 10, 40",
        "Study\tYear\tTP\tFP\tFN\tTN\tn\nLi [12]\t2020\t40\t20\t10\t130\t200",
        "组别\t例数\t阳性\t阴性\n病例组\t50\t40\t10\n对照组\t150\t20\t130",
        "Group\tn\tPositive\tNegative\nDiseased\t50\t40\t10\nHealthy\t150\t20\t130",
        "考核试剂\t对比试剂\n\t阳性\t阴性\n阳性\t40\t20\n阴性\t10\t130",
        "\tDisease free\tDisease\nPositive\t20\t40\nNegative\t130\t10",
        "          Reference\nPrediction  no yes\n       no  130  10\n       yes  20  40",
        "          Reference\nPrediction yes  no\n       yes  40  20\n       no   10 130",
        "     truth\npred  neg pos\n    0 130  10\n    1  20  40",
        "TP,FP,FN,TN\n40,20,10,130",
        "{\"tp\": 40, \"tn\": 130, \"fp\": 20, \"fn\": 10}",
        "{'tp': np.int64(40), 'tn': np.int64(130), 'fp': np.int64(20), 'fn': np.int64(10)}",
        "40 (TP)\t20 (FP)\t60\n10 (FN)\t130 (TN)\t140",
        "TN FP\n130 20\nFN TP\n10 40",
        "[[ 40  20]\n [ 10 130]]\nTP=40 FP=20 FN=10 TN=130",
        "真阳性40例，假阳性20例，假阴性10例，真阴性130例",
        "n,predicted,share,actual,\n40,yes,20%,yes,\n20,yes,10%,no,\n10,no,5%,yes,\n130,no,65%,no,",
        "Test\tTotal\tDiseased\tHealthy\nTotal\t200\t50\t150\nPositive\t60\t40\t20\nNegative\t140\t10\t130",
        "Actual,yes,no\n,(n),(n)\nyes,40,10\nno,20,130",
        "Predicted,True,False,Total\nTrue,40,20,60\nFalse,10,130,140",
        "actual,predicted,n\nyes,yes,40\nno,yes,20\nyes,no,10\nno,no,130",
    ];
    each(&texts.map(|text| (text, ())), |result, ()| {
        result.as_ref().is_ok_and(|reading| {
            four_counts(reading) == [40, 20, 10, 130]
                && reading.orientation != Orientation::Assumed
                && !reading.notes.iter().any(Note::is_assumption)
        })
    });
}

#[test]
fn a_hint_orders_the_readings_but_leaves_the_question() {
    let texts = [
        "\tD+\tD-\nT+\t40\t20\nT-\t10\t130",
        "\tCancer\tNo cancer\nPSA ≥4\t40\t20\nPSA <4\t10\t130",
        "\tCulture positive\tCulture negative\nXpert positive\t40\t20\nXpert negative\t10\t130",
        "\tBenign\tMalignant\nMRI positive\t20\t40\nMRI negative\t130\t10",
        "\tDied\tSurvived\nqSOFA <2\t10\t130\nqSOFA ≥2\t40\t20",
        "\tCancer\tCancer-free\nNegative\t10\t130\nPositive\t40\t20",
        "\t肺癌\t非肺癌\n阴性\t10\t130\n阳性\t40\t20",
    ];
    each(&texts.map(|text| (text, ())), |result, ()| {
        result.as_ref().is_ok_and(|reading| {
            (four_counts(reading), reading.swapped, reading.orientation)
                == ([40, 20, 10, 130], true, Orientation::Assumed)
                && reading.doubt.is_some()
        })
    });
    let no_hint = "\tMalignant\tNon-malignant\nNo enhancement\t10\t130\nEnhancement\t40\t20";
    assert_eq!(outcome(no_hint, [40, 20, 10, 130]), Outcome::Asked);
    assert!(!read("\tT+\tT-\nD+\t40\t10\nD-\t20\t130").swapped);
}

#[test]
fn the_chosen_orientation_names_the_classes_after_the_true_axis() {
    let chosen = |text, rows_predicted| {
        let reading = read_matrix_with(text, Choices { rows_predicted, ..Choices::default() }).unwrap();
        (reading.labels.unwrap().remove(0), reading.matrix.count(0, 1), reading.orientation, reading.swapped)
    };
    let text = "\tD+\tD-\nT+\t40\t20\nT-\t10\t130";
    assert_eq!(chosen(text, Some(true)), ("D+".into(), 10, Orientation::RowsPredicted, true));
    assert_eq!(chosen(text, Some(false)), ("T+".into(), 20, Orientation::RowsActual, false));
    let quoted = "\t\"a\"\t\"b\"\n\"a\"\t40\t20\n\"b\"\t10\t130";
    assert_eq!(chosen(quoted, Some(true)), ("a".into(), 10, Orientation::RowsPredicted, true));
}

#[test]
fn a_guessed_pairing_is_named_and_can_be_reversed() {
    let cases = [
        ("\tDisease\tNo disease\nLow risk\t10\t130\nHigh risk\t40\t20", "“High risk” was paired with “Disease”"),
        ("\t患者\t非患者\n<7.0\t10\t130\n≥7.0\t40\t20", "“≥7.0” was paired with “患者”"),
        ("\tc\td\na\t40\t10\nb\t20\t130", "“a” was paired with “c”"),
    ];
    for (text, pairing) in cases {
        let reading = read(text);
        assert_eq!(four_counts(&reading), [40, 20, 10, 130], "{text}");
        assert!(reading.notes[0].describe(Language::English).plain().contains(pairing), "{text}");
        let offers = offered(text, reading.notes[0].fixes(Choices::default(), Language::English));
        let apart = vec![0, 0, 10, 40, 0, 0, 130, 20, 0, 0, 0, 0, 0, 0, 0, 0];
        assert_eq!(offers[0], Some(vec![10, 40, 130, 20]), "{text}");
        assert!(!reading.swapped || offers[1] == Some(apart), "{text}");
    }
    let known = read("\tControls\tCases\nExposed\t20\t40\nUnexposed\t130\t10");
    assert_eq!((four_counts(&known), known.notes), ([40, 20, 10, 130], vec![]));
}

#[test]
fn a_row_that_ends_in_zero_does_not_head_a_long_table() {
    let text = "          Reference
Prediction stage 3   2 5-9    none  4+
   stage 3     199   0 147 7274389   0
   2       3403436   0  39       0   1
   5-9           0   1   0       0  35
   none          0  30   1       0  91
   4+            1 196 155       0 110";
    assert_eq!(read(text).matrix.counts()[..5], [199, 3_403_436, 0, 0, 1]);
}

#[test]
fn a_statistic_over_text_does_not_shift_the_names() {
    let text =
        "0 1 Error Rate\n0  50  2  0.0385  (2.0/52.0)\n1  5  43  0.1042  (5.0/48.0)\nTotal  55  45  0.07  (7.0/100.0)";
    for text in [text, &text.replace("  ", " ")] {
        assert_eq!(read(text).matrix.counts(), [50, 2, 5, 43], "{text}");
    }
}

#[test]
fn unlabelled_counts_land_as_they_look() {
    let bare = [
        "40 20\n10 130",
        "40,20,10,130",
        "40 20 10 130",
        "40\n20\n10\n130\n",
        "40\t20\t10\t130",
        "40 20; 10 130",
        "40, 20\n\n10, 130",
        "Confusion matrix\n40 20\n10 130\nAccuracy 0.85",
    ];
    let bracketed = ["[[40,20],[10,130]]", "[ 40  20  10 130]", "[40 20\n10 130]", "{{40, 20}, {10, 130}}"];
    let cases: Vec<_> = bare
        .map(|text| (text, (Layout::Bare, 0)))
        .into_iter()
        .chain(bracketed.map(|text| (text, (Layout::Bracketed, 1))))
        .collect();
    each(&cases, |result, &(layout, class)| {
        result.as_ref().is_ok_and(|reading| {
            (reading.matrix.counts(), reading.layout, reading.orientation)
                == (&[40, 20, 10, 130], layout, Orientation::Assumed)
                && reading.positive == Some(Positive { class, assumed: true })
        })
    });
}

#[test]
fn the_positive_class_is_assumed_unless_the_labels_say_it() {
    let cases = [
        ("no", "yes", 1, false),
        ("-", "+", 1, false),
        ("not spam", "spam", 1, false),
        ("阴性", "阳性", 1, false),
        ("0", "1", 1, true),
        ("benign", "malignant", 1, false),
        ("survivors", "non-survivors", 1, true),
        ("no finding", "effusion", 1, true),
        ("F", "M", 0, true),
        ("1", "2", 0, true),
        ("cat", "dog", 0, true),
    ];
    for (a, b, class, assumed) in cases {
        let reading = read(&format!("actual\t{a}\t{b}\n{a}\t5\t3\n{b}\t2\t7"));
        assert_eq!(reading.positive, Some(Positive { class, assumed }), "{a}, {b}");
    }
}

#[test]
fn counts_that_look_like_something_else_are_kept() {
    let cases: [(&str, &[u64]); 12] = [
        ("9 0\n0 0", &[9, 0, 0, 0]),
        ("0 0 0\n0 0 0\n0 0 0", &[0; 9]),
        ("0 1\n1 0", &[0, 1, 1, 0]),
        ("0 1 2\n0 5 3\n1 2 7", &[0, 1, 2, 0, 5, 3, 1, 2, 7]),
        ("[[2,4,6],[3,6,9],[5,10,15]]", &[2, 4, 6, 3, 6, 9, 5, 10, 15]),
        ("100,200\n300,400", &[100, 200, 300, 400]),
        ("1,204  517\n703  5,274", &[1204, 517, 703, 5274]),
        ("a;1 204;517\nb;703;5 274", &[1204, 517, 703, 5274]),
        ("\tAML\tALL\nAML\t5\t5\nALL\t5\t5", &[5; 4]),
        ("Actual,P,N\nP,5,5\nN,5,5", &[5; 4]),
        ("\tsale\tbill\tsupport\nsale\t1\t2\t3\nbill\t4\t5\t6\nsupport\t7\t8\t9", &[1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("\ta\tb\tc\na\t1\t\t\nb\t\t\t\nc\t-\t8\t", &[1, 0, 0, 0, 0, 0, 0, 8, 0]),
    ];
    each(&cases, |result, counts| result.as_ref().is_ok_and(|reading| reading.matrix.counts() == *counts));
}

#[test]
fn a_class_without_a_row_keeps_its_place() {
    let reading = read("actual,low,medium,high\nlow,8,2,0\nhigh,0,3,7");
    assert_eq!(reading.labels.unwrap(), ["low", "medium", "high"]);
    assert_eq!(reading.matrix.counts(), [8, 2, 0, 0, 0, 0, 0, 3, 7]);
    assert_eq!(reading.notes, [Note::FilledIn { label: "medium".into(), classes: 1 }]);
    assert_eq!(read("Predicted   0\nActual\n0          90\n1          10").matrix.counts(), [90, 0, 10, 0]);
}

#[test]
fn a_list_beside_an_array_names_its_classes() {
    let reading = read(r#"{"matrix": [[5, 3], [2, 7]], "classes": ["\u732b; \ud83d\udc31", "dog"]}"#);
    assert_eq!(reading.labels.unwrap(), ["猫; 🐱", "dog"]);
}

#[test]
fn doubts_are_noted() {
    let cases = [
        ("80 20\n35 65", Note::MayBeProportions),
        ("[[67. 33. 0.]\n [33. 33. 33.]\n [0. 10. 90.]]", Note::MayBeProportions),
        ("[[1. 0.]\n [0. 1.]]", Note::MayBeProportions),
        ("62,500\t37,500\n12,500\t87,500", Note::MayBeProportions),
        ("1.23E+11\t4\n5\t6", Note::MayBeRounded),
        ("[[5 3]\n [2 7]]\n[[0.6 0.4]\n [0.2 0.8]]", Note::Skipped { line: 3 }),
        ("\tc\td\ncat\t5\t3\ndog\t2\t7", Note::Paired { row: "cat".into(), column: "c".into(), crosswise: false }),
        ("\tx\ty\tz\na\t5\t3\t1\nb\t2\t7\t1\nc\t0\t1\t9", Note::PairedByPosition),
        ("\tPositive\tNegative\nTrue\t40\t130\nFalse\t20\t10", Note::MayBeVerdicts),
        ("\tTrue\tFalse\nPositive\t40\t20\nNegative\t130\t10", Note::MayBeVerdicts),
    ];
    each(&cases, |result, note| {
        result.as_ref().is_ok_and(|reading| reading.notes.last() == Some(note) && note.is_assumption())
    });
}

#[test]
fn each_assumption_offers_the_other_reading() {
    let cases: [(&str, &[u64], &[u64]); 3] = [
        ("5 3\n2 7\n\n6 2\n1 8", &[6, 2, 1, 8], &[5, 3, 2, 7]),
        ("[[5,3,8],[2,7,9],[7,10,17]]", &[5, 3, 8, 2, 7, 9, 7, 10, 17], &[5, 3, 2, 7]),
        ("\t3\t8\n3\t5\t1\n8\t2\t7", &[5, 1, 2, 7], &[0, 3, 8, 3, 5, 1, 8, 2, 7]),
    ];
    for (text, taken, other) in cases {
        let reading = read(text);
        assert_eq!(reading.matrix.counts(), taken, "{text}");
        let fixes = reading.notes[0].fixes(Choices::default(), Language::English);
        assert_eq!(offered(text, fixes), [Some(other.to_vec())], "{text}");
    }
    // A data frame's 0 and 1 may be codes, or only number its columns.
    assert_eq!(read("\t0\t1\nYes\t5\t3\nNo\t2\t7").doubt, Some(Doubt::Pairing));
}

#[test]
fn ambiguous_text_is_refused_with_its_readings_on_offer() {
    let offers = |text| offered(text, read_matrix(text).unwrap_err().fixes(Choices::default(), Language::Chinese));
    assert_eq!(offers("1.234;5\n6;7"), [Some(vec![1234, 5, 6, 7]), None]);
    assert_eq!(offers("12.000 5\n6 7"), [Some(vec![12000, 5, 6, 7]), Some(vec![12, 5, 6, 7])]);
    assert_eq!(offers(",cat,dgo\ncat,5,3\ndog,2,7"), [Some(vec![5, 3, 2, 7]), Some(vec![5, 0, 3, 2, 0, 7, 0, 0, 0])]);
    assert_eq!(offers(",a,b,All\na,1,2,4\nb,4,5,6\nAll,7,8,9"), [Some(vec![1, 2, 4, 4, 5, 6, 7, 8, 9])]);
}

#[test]
fn refusals_name_the_cause_and_the_line() {
    let cell = |line, cell: &str, flaw| Refusal::NotACount { line, cell: cell.into(), flaw };
    let cases = [
        ("", Refusal::NoMatrix),
        ("5 3\n2.5 7", cell(2, "2.5", Flaw::Fraction)),
        ("a b\n5 3\n−2 7", cell(3, "-2", Flaw::Negative)),
        ("80%\t20%\n35%\t65%", cell(1, "80%", Flaw::Proportion)),
        (",0,1\n0,80%,20%\n1,35%,65%", cell(2, "80%", Flaw::Proportion)),
        ("62,5;37,5\n12,5;87,5", cell(1, "62,5", Flaw::Proportion)),
        ("1.000 0.000\n0.250 0.750", cell(2, "0.250", Flaw::Proportion)),
        (",a,b\na,5,3\nb,2,7O", cell(3, "7O", Flaw::NotANumber)),
        (",a,b,c\na,x,y,z\nb,2,7,1\nc,1,1,9", cell(2, "x", Flaw::NotANumber)),
        (",a,b,c\na,#N/A,3,1\nb,2,7,1\nc,1,1,9", cell(2, "#N/A", Flaw::NotANumber)),
        ("[[null, 3],\n [2, 7]]", cell(1, "null", Flaw::NotANumber)),
        ("actual,<b>,C++,c\n<b>,0,1\nC++,3,1,0\nc,3,3,2", Refusal::Ragged { line: 2, found: 2, expected: 3 }),
        ("{('a', 'b'): 1, : 2}", Refusal::NoMatrix),
        ("[[5, 3],\n [2, nan]]", cell(2, "nan", Flaw::NotANumber)),
        ("TP=4.5 FP=1 FN=2 TN=3", cell(1, "4.5", Flaw::Fraction)),
        ("TP=4 FP=-1 FN=2 TN=3", cell(1, "-1", Flaw::Negative)),
        ("TP=1 234 FP=1 FN=2 TN=3", cell(1, "1 234", Flaw::NotANumber)),
        ("TP=45 FP=5 FN=3", Refusal::IncompleteCounts),
        ("5 3 1\n2 7\n1 1 9", Refusal::Ragged { line: 2, found: 2, expected: 3 }),
        ("5 3\n2 7 1\n4 4 9", Refusal::Ragged { line: 1, found: 2, expected: 3 }),
        ("5 3\n2 7\n4", Refusal::Ragged { line: 3, found: 1, expected: 2 }),
        (",a,b,c\na,5,3,1\nb,2,7\nc,1,1,9", Refusal::Ragged { line: 3, found: 2, expected: 3 }),
        ("\n5 3 1\n2 7 4", Refusal::NotSquare { line: 2, rows: 2, columns: 3 }),
        (",a,b,Total\na,5,3,8\nb,2,7,10", Refusal::Totals { line: 3, stated: 10, sum: 9, may_be_class: false }),
        (
            ",yes,maybe\nyes,5,3\nlater,2,7",
            Refusal::UnmatchedLabels { line: 2, row: "later".into(), column: "maybe".into() },
        ),
        (",low,2,none\nlow,0,1\n2,0,0,0\nnone,1,2,3", Refusal::Ragged { line: 2, found: 2, expected: 3 }),
        ("a,5,3\na,2,7", Refusal::Repeated { line: 2, label: "a".into() }),
        ("true,pred,n\na,a,5\na,b,3\na,a,1", Refusal::Repeated { line: 4, label: "a, a".into() }),
        ("true,pred,n\na,a,5\na,b,3\nb,a,x\nb,b,2", cell(4, "b,a,x", Flaw::NotANumber)),
        ("class,TP,FP,FN,TN\na,1,2,3,4\nb,1,2,3,4\nc,1,2,3,4\nd,1,2,3,4", Refusal::Studies { line: 1 }),
        ("Study\tTP\tFP\tFN\tTN\nLi 2020\t40\t20\t10\t130\nWu\t4\t2\t1\t13", Refusal::Studies { line: 1 }),
        (
            "\n  precision  recall  f1-score  support\n\n0  0.93  0.87  0.90  150\n1  0.67  0.80  0.73  50",
            Refusal::Report { line: 2 },
        ),
        ("Actual\tPredicted\ncat\tdog\ndog\tdog\ncat\tcat", Refusal::Cases { line: 2 }),
        ("Actual,Predicted\n1,0\n1,1", Refusal::Cases { line: 2 }),
        ("40\t20", Refusal::OneRow { line: 1, found: 2 }),
        (
            "   1.0e+03 *\n\n    1.0000    2.0000\n    3.0000    4.0000",
            Refusal::Scaled { line: 1, factor: "1.0e+03".into() },
        ),
        (
            "Group\tTreated\tTotal\nCases\t40\t50\nControls\t20\t150",
            Refusal::MayBeSizes { line: 2, label: "Total".into(), part: "Treated".into() },
        ),
        ("1e16 1\n1 1", Refusal::TooLarge(Limit::Total)),
        ("999999999999999 1\n1 1", Refusal::TooLarge(Limit::Total)),
    ];
    each(&cases, |result, refusal| result.as_ref().err() == Some(refusal));
    for (_, refusal) in cases {
        let [english, chinese] = Language::ALL.map(|language| refusal.describe(language).plain());
        assert_eq!(refusal.to_string(), english);
        assert!(english != chinese && !chinese.contains('{'), "{chinese}");
    }
}

#[test]
fn limits_are_refused() {
    let refusal = |text: String| read_matrix(&text).unwrap_err();
    assert_eq!(refusal(" ".repeat(MAX_PASTE_BYTES + 1)), Refusal::TooLarge(Limit::Bytes));
    assert_eq!(refusal("1 ".repeat(3000)), Refusal::TooLarge(Limit::Classes));
    assert_eq!(refusal("[1,2],".repeat(3000)), Refusal::TooLarge(Limit::Classes));
    assert_eq!(refusal("1 2\n3 4\n\n".repeat(1001)), Refusal::TooLarge(Limit::Tables));
    let diagonal =
        |classes: usize| (0..classes).fold("true,pred,n".to_owned(), |text, i| format!("{text}\nc{i},c{i},2"));
    assert_eq!(read(&diagonal(2000)).matrix.classes(), 2000);
    assert_eq!(refusal(diagonal(2001)), Refusal::TooLarge(Limit::Classes));
}

#[test]
fn a_word_among_four_counts_is_named() {
    let cases = [
        (",Disease,No disease\nTest +,n/a,20\nTest -,10,130", (2, "n/a")),
        ("\tDisease\tNo disease\nTest +\t40\t20\nTest -\t10\t#REF!", (3, "#REF!")),
    ];
    each(&cases, |read, &(line, cell)| {
        *read == Err(Refusal::NotACount { line, cell: cell.into(), flaw: Flaw::NotANumber })
    });
}

#[test]
fn a_first_row_and_column_that_count_up_are_asked_about() {
    let text = "0 0 1\n0 50 3\n1 4 40";
    assert_eq!(read_matrix(text), Err(Refusal::MayBeLabels { line: 1 }));
    let answered =
        |are_names| read_matrix_with(text, Choices { numeric_labels: Some(are_names), ..Choices::default() });
    assert_eq!(answered(true).unwrap().matrix.counts(), [50, 3, 4, 40]);
    assert_eq!(answered(false).unwrap().matrix.counts(), [0, 0, 1, 0, 50, 3, 1, 4, 40]);
}

#[test]
fn unnamed_totals_with_a_slip_or_on_one_side_are_no_third_class() {
    let as_class = Choices { totals: Some(false), ..Choices::default() };
    for text in [
        "40 20 60\n10 130 140\n50 160 200",
        "41 20 60\n10 130 140\n50 150 200",
        "40 10 5\n20 130 6\n60 140 11",
        "Pos 40 20 60\nNeg 10 130 140\nInd 5 6 11",
    ] {
        assert_eq!(read_matrix(text), Err(Refusal::MayBeTotals { line: 1 }), "{text}");
        assert_eq!(read_matrix_with(text, as_class).unwrap().matrix.classes(), 3, "{text}");
    }
    assert_eq!(read("\tpos\tneg\tn\npos\t5\t3\t8\nneg\t2\t4\t6\nn\t7\t7\t14").matrix.counts(), [5, 3, 2, 4]);
}

#[test]
fn a_name_that_may_be_spelt_in_two_ways_is_asked_about_wherever_it_stands() {
    let answered = |text, is_same| {
        assert!(matches!(read_matrix(text), Err(Refusal::UnmatchedLabels { .. })), "{text}");
        read_matrix_with(text, Choices { pair_by_position: Some(is_same), ..Choices::default() }).unwrap().matrix
    };
    let moved = "actual \\ predicted,cat,dog,birds\ncat,5,1,2\nbird,1,0,7\ndog,3,9,4";
    assert_eq!(answered(moved, true).counts(), [5, 2, 1, 1, 7, 0, 3, 4, 9]);
    assert_eq!(answered(moved, false).classes(), 4);
    let oblong = "actual \\ predicted,cat,dog,bird\ncat,5,1,2\ndogs,1,7,0";
    assert_eq!(answered(oblong, true).counts(), [5, 1, 2, 1, 7, 0, 0, 0, 0]);
}
