//! Titles, corners and names: what they say of the axes, and how they may be written.

#[path = "common/paste.rs"]
mod paste;

use fourfold::{Doubt, Flaw, Orientation, Refusal, read_matrix};
use paste::{Outcome, each, four_counts, outcome, read};

#[test]
fn titles_and_conflicting_names_do_not_decide_the_orientation() {
    let titles =
        ["Test set", "Actual results", "Actual vs predicted", "Predictions of the second model", "Reference model"];
    for title in titles {
        assert_eq!(read(&format!("{title}\n\ta\tb\na\t5\t3\nb\t2\t7")).orientation, Orientation::Assumed, "{title}");
    }
    assert_eq!(read("\tPredicted\t\nPredicted\ta\tb\na\t5\t3\nb\t2\t7").orientation, Orientation::Assumed);
    assert_eq!(read("\tTest A\tTest B\nTest A\t5\t3\nTest B\t2\t7").orientation, Orientation::Assumed);
    // pandas would mean the columns by this corner, and tabulate the rows.
    assert_eq!(read("Actual  a  b\na       5  3\nb       2  7").orientation, Orientation::Assumed);
    assert_eq!(read("    test\npred a b\n   a 5 3\n   b 2 7").orientation, Orientation::RowsPredicted);
}

#[test]
fn a_divided_corner_names_the_rows_and_then_the_columns() {
    use Orientation::{Assumed, RowsActual, RowsPredicted};
    let corners = [
        ("Test \\ Reference", RowsPredicted, true),
        ("Method A\\Gold standard", RowsPredicted, true),
        ("试验\\金标准", RowsPredicted, true),
        ("CT      Gold standard", RowsPredicted, true),
        ("Reference \\ CT", RowsActual, false),
        ("CT \\ Predicted", RowsActual, false),
        ("试剂A/金标准", Assumed, true),
        ("CT vs reference", Assumed, true),
        ("Test compared with the gold standard", Assumed, true),
        ("Test result (reference standard)", Assumed, true),
        ("快速检测与金标准比较", Assumed, true),
        ("Class (actual)", RowsActual, false),
        ("Reference test", Assumed, false),
        ("Gold standard:", Assumed, false),
        // A spreadsheet's cell with a diagonal.
        ("\"        金标准\n试验\"", RowsPredicted, true),
        ("\"      Predicted\nActual\"", RowsActual, false),
        ("\"      Actual\nCT\"", RowsPredicted, true),
        ("\"Actual\nPredicted\"", Assumed, false),
        ("\"Actual\nclass\"", RowsActual, false),
    ];
    for (corner, orientation, swapped) in corners {
        let reading = read(&format!("{corner}\ta\tb\na\t1\t2\nb\t3\t4"));
        assert_eq!(reading.orientation, orientation, "{corner}");
        match orientation {
            Assumed => assert_eq!(reading.doubt, Some(Doubt::Axes), "{corner}"),
            _ => assert_eq!(reading.matrix.counts(), if swapped { [1, 3, 2, 4] } else { [1, 2, 3, 4] }, "{corner}"),
        }
    }
}

#[test]
fn a_word_alone_in_the_corner_yields_to_the_labels() {
    let texts = [
        "Gold standard\tDisease\tNo disease\nTest +\t40\t20\nTest -\t10\t130",
        "金标准\t患病\t未患病\n阳性\t40\t20\n阴性\t10\t130",
        "Gold standard\tPositive\tNegative\nTest positive\t40\t20\nTest negative\t10\t130",
        "Actual\tPositive\tNegative\nPredicted positive\t40\t20\nPredicted negative\t10\t130",
        "Gold standard\tTest +\tTest -\nDisease\t40\t10\nNo disease\t20\t130",
        "Predicted\tDisease\tNo disease\nDisease\t40\t20\nNo disease\t10\t130",
    ];
    texts.iter().for_each(|text| assert_eq!(outcome(text, [40, 20, 10, 130]), Outcome::Right, "{text}"));
    let unsaid = "Reference standard\tPresent\tAbsent\nPositive\t40\t20\nNegative\t10\t130";
    assert_eq!(outcome(unsaid, [40, 20, 10, 130]), Outcome::Asked);
}

#[test]
fn a_line_break_inside_a_quoted_cell_is_a_space() {
    let texts = [
        "\t\"Disease\npresent\"\t\"Disease\nabsent\"\n\"Test\npositive\"\t40\t20\n\"Test\nnegative\"\t10\t130\n",
        "\tDisease\tNo disease\r\nPositive\t\"40\n(80%)\"\t\"20\n(13%)\"\r\nNegative\t\"10\n(20%)\"\t\"130\n(87%)\"",
        ",\"金标准\n阳性\",\"金标准\n阴性\"\n\"试验\n阳性\",40,20\n\"试验\n阴性\",10,130",
        "\"\",\"Disease\",\"No disease\"\n\"Test +\n(any band)\",\"40\",\"20\"\n\"Test -\",\"10\",\"130\"",
        "Lesions over 1\" wide, by scan\n,Disease,No disease\nTest +,40,20\nTest -,10,130\nNone was over 7\", in all",
    ];
    each(&texts.map(|text| (text, ())), |read, ()| {
        read.as_ref().is_ok_and(|read| four_counts(read) == [40, 20, 10, 130])
    });
    let spoilt = read_matrix("\t\"a\nb\"\tc\n\"a\nb\"\t1\t2\nc\t3\t-4");
    assert_eq!(spoilt, Err(Refusal::NotACount { line: 5, cell: "-4".into(), flaw: Flaw::Negative }));
}

#[test]
fn a_name_in_csv_may_hold_a_semicolon_or_a_bar() {
    for names in [["a;b", "dog", "x|y"], ["k;one", "k;two", "k;three"]] {
        let [a, b, c] = names;
        let reading = read(&format!(",{a},{b},{c}\n{a},1204,2,0\n{b},3,55,1\n{c},0,4,19"));
        assert_eq!(reading.labels.unwrap(), names);
        assert_eq!(reading.matrix.counts(), [1204, 2, 0, 3, 55, 1, 0, 4, 19]);
    }
    for text in [";a;b\na;7;1,204,000\nb;3;2,500,000", " | a | b\na | 7 | 1,204,000\nb | 3 | 2,500,000"] {
        assert_eq!(read(text).matrix.counts(), [7, 1_204_000, 3, 2_500_000]);
    }
}

#[test]
fn headings_that_one_space_has_joined_are_told_apart() {
    let table =
        |headings| format!("{headings} Total\nPositive Negative\nPositive 56 7 63\nNegative 4 83 87\nTotal 60 90 150");
    for headings in ["超声 金标准", "Index test Reference standard", "CT scan Gold standard"] {
        assert_eq!(outcome(&table(headings), [56, 7, 4, 83]), Outcome::Right, "{headings}");
    }
    for (headings, names) in [("Ultrasound Biopsy", ["Ultrasound", "Biopsy"]), ("超声 病理", ["超声", "病理"])]
    {
        assert_eq!(read(&table(headings)).crosstab.unwrap().headings, names);
    }
    // Each of these may be one heading.
    for headings in ["Ultrasound Diagnosis", "Reference Test", "Blood culture"] {
        assert_eq!(read(&table(headings)).doubt, Some(Doubt::Axes), "{headings}");
    }
}

#[test]
fn the_heading_of_a_rate_is_no_label_of_counts() {
    let mut texts = vec![
        "组别\t例数\t阳性\t阴性\t阳性率(%)\n病例组\t94\t80\t14\t85.1\n对照组\t191\t20\t171\t10.5\n合计\t285\t100\t185\t35.1".to_owned(),
        "Group\tPositive\tNegative\tPositive (%)\tNegative (%)\nDiseased\t80\t14\t85.1\t14.9\nHealthy\t20\t171\t10.5\t89.5".to_owned(),
        "Disease\tNo disease, n (%)\tDisease, n (%)\nTest positive\t20 (10)\t80 (85)\nTest negative\t171 (90)\t14 (15)".to_owned(),
        "Those who tested positive\nNegative (%) Positive (%)\nDiseased 14 (15) 80 (85)\nHealthy 171 (90) 20 (10)".to_owned(),
    ];
    for gap in ["\t", " ", "\n"] {
        let table = |header: &str| format!("{header}\nDiseased|80|14|85.1\nHealthy|20|171|10.5").replace('|', gap);
        texts.extend(["阳性率(%)", "阳性检出率", "阳性比例"].map(|rate| table(&format!("组别|阳性|阴性|{rate}"))));
        texts.extend(
            ["Positive rate", "% positive", "Positive (%)"]
                .map(|rate| table(&format!("Group|Positive|Negative|{rate}"))),
        );
    }
    let misread: Vec<_> = texts.iter().filter(|text| outcome(text, [80, 20, 14, 171]) != Outcome::Right).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_call_with_the_predictions_first_leaves_the_axes_open() {
    let doubt = |arguments| read(&format!("print(confusion_matrix({arguments}))\n[[50  7]\n [ 3 40]]")).doubt;
    assert_eq!(doubt("y_pred, y_test"), Some(Doubt::Axes));
    assert_eq!([doubt("y_test, y_pred"), doubt("y_pred=p, y_true=t")], [None, None]);
}

#[test]
fn the_classification_table_of_spss_has_what_was_observed_in_its_rows() {
    let reading = read(
        "Classification Tablea\n\tObserved\t\tPredicted\t\t\n\t\t\tDiabetes\t\tPercentage Correct\n\t\t\tNo\tYes\t\n\
        Step 1\tDiabetes\tNo\t106\t14\t88.3\n\t\tYes\t19\t61\t76.3\n\tOverall Percentage\t\t\t\t83.5",
    );
    assert_eq!((reading.matrix.counts(), reading.doubt), (&[106, 14, 19, 61][..], None));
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
