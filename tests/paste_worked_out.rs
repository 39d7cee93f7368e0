//! Counts that a text gives only by way of its totals, its percentages or its rates.

mod common;
#[path = "common/paste.rs"]
mod paste;

use fourfold::{Note, Refusal, read_matrix, text::Language};
use paste::{Outcome, assert_known, each, outcome, read};
use proptest::{prelude::*, sample::select};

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
fn a_textbook_s_symbols_are_gaps() {
    let texts = [
        "\tDisease\tNo disease\tTotal\nTest +\t45\tb\t120\nTest -\tc\td\tc+d\nTotal\t60\tb+d\t1000",
        "\t有病\t无病\t合计\n阳性\t45\t①\t120\n阴性\t②\t③\t④\n合计\t60\t940\tN",
    ];
    assert_known(&texts, [45, 75, 15, 865]);
    assert!(read_matrix("\tDisease\tNo disease\nTest +\t45\tb\nTest -\tc\t865").is_err());
}

#[test]
fn a_textbooks_letters_may_follow_the_counts() {
    let text = "\tDisease present\tDisease absent\tTotals\nTest positive\t73 a\t27 b\t100 a+b\n\
        Test negative\t8 c\t150 d\t158 c+d\nTotals\t81\t177\t258";
    assert_known(&[text], [73, 27, 8, 150]);
}
