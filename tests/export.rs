//! What each format says, and that it says nothing else.

mod common;
#[path = "common/export.rs"]
mod exports;

#[path = "common/links.rs"]
mod links;

use exports::*;
use fourfold::{
    Metric, Orientation, Table,
    chart::picture::Paint,
    export::{Format, qr, svg},
    read_matrix,
    screens::{
        Action, Example,
        share::{self, Availability},
    },
    state::State,
    text::Language,
};
use links::{key, parse};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn the_sentence_gives_counts_intervals_and_methods() {
    // Wilson's limits for 19 of 20 are 0.7639 and 0.9911.
    let address = "table?tp=19&fp=3&fn=1&tn=77&test=Assay+A&condition=flu";
    let english = [
        "Assay A was compared with the gold standard in 100 people, 20 with flu and 80 without.",
        "Sensitivity was 95.0% (19/20; 95% CI 76.4% to 99.1%)",
        "negative predictive value (Wilson score method)",
    ];
    assert_has(&text(&open(address), Format::Sentence), &english);
    let chinese = text(&State::new(address, Language::Chinese), Format::Sentence);
    assert_has(&chinese, &["灵敏度为 95.0%（19/20；95% CI：76.4%～99.1%）", "Wilson 得分法"]);
}

#[test]
fn the_methods_are_those_of_the_figures_given() {
    let named = |address: &str, format| {
        let text = text(&open(address), format);
        let methods = ["Wilson", "Clopper-Pearson", "Koopman", "log method", "delta", "Cornfield", "McNemar"];
        methods.into_iter().filter(|method| text.contains(method)).collect::<Vec<_>>()
    };
    assert_eq!(named(LIVER, Format::Sentence), ["Wilson", "Koopman"]);
    assert_eq!(named(&format!("{LIVER}&interval=exact"), Format::Sentence), ["Clopper-Pearson", "log method"]);
    assert_eq!(named(&format!("{LIVER}&reference=comparator"), Format::Sentence), ["Wilson", "delta", "McNemar"]);
    assert_eq!(named(LIVER, Format::Markdown), ["Wilson", "Koopman", "delta"]);
    assert_eq!(named(LIVER, Format::Csv), ["Wilson", "Koopman", "delta", "Cornfield", "McNemar"]);
    // The log method has no interval for LR+ without false positives, so another stands in.
    assert_has(
        &text(&open("table?tp=19&fp=0&fn=1&tn=77&interval=exact"), Format::Sentence),
        &["positive likelihood ratio (Koopman"],
    );
    assert_has(&text(&open(&format!("{LIVER}&level=90")), Format::Sentence), &["90% CI", "The 90% confidence"]);
}

#[test]
fn a_comparator_gives_agreement_only() {
    for format in ALL {
        let text = text(&open(&format!("{LIVER}&reference=comparator&show=all")), format).to_lowercase();
        assert_has(&text, &["positive percent agreement", "not a gold standard"]);
        assert!(!text.contains("sensitivity") && !text.contains("predictive"), "{text}");
    }
}

#[test]
fn rates_have_no_interval_and_their_people_are_called_imagined() {
    let state = open("rates?sensitivity=80.25&specificity=90&prevalence=20");
    for format in ALL {
        assert!(!text(&state, format).contains(" CI"), "{format:?}");
    }
    assert_has(&text(&state, Format::Table), &["Hypothetical population", "Sensitivity\t80.25%"]);
    let json = parsed(&state);
    assert!(json["table"].is_null() && json["imagined_table"].is_object());
    assert!(json["figures"].as_array().unwrap().iter().all(|figure| figure["low"].is_null()));
    let ppv = figure(&json, "ppv", Some("prevalence"))["value"].as_f64().unwrap();
    assert!((ppv - 0.1605 / (0.1605 + 0.08)).abs() < 1e-12);
}

#[test]
fn a_cut_off_has_intervals_only_on_real_counts() {
    for format in ALL {
        assert!(!text(&open("cutoff"), format).contains(" CI"), "{format:?}");
        assert_has(&text(&open(BANDS), format), &["Only the band “1-2” is positive", "DeLong"]);
    }
    assert!(parsed(&open("cutoff"))["imagined_table"].is_object());
    let state = open(BANDS);
    assert_has(
        &text(&state, Format::Table),
        &["low\t2\t30\n", "Sensitivity\t90.0%", "Likelihood ratio of “1-2”\t3.60"],
    );
    assert_eq!(parsed(&state)["bands"][1], json!({ "name": "1-2", "with": 18, "without": 10 }));
    assert_eq!(share::availability(&state), Availability::Ready(2));
}

#[test]
fn hidden_figures_are_exported() {
    let (shown, hidden) = (open(LIVER), open(&format!("{LIVER}&hidden=ppv.sensitivity")));
    assert_eq!(text(&hidden, Format::Table), text(&shown, Format::Table));
    assert_eq!(share::drawings(&hidden)[0].picture, share::drawings(&shown)[0].picture);
}

#[test]
fn the_menu_says_how_exports_differ_from_the_screen() {
    assert!(share::cautions(&open(LIVER)).is_empty());
    assert_has(&share::cautions(&open(&format!("{LIVER}&hidden=ppv"))).concat(), &["include the hidden answers"]);
    let pinned = open(&format!("{LIVER}&pinned_tp=1&pinned_fp=2&pinned_fn=3&pinned_tn=4"));
    assert_has(&share::cautions(&pinned).concat(), &["not the pinned"]);
    TABLES.into_iter().for_each(|format| assert_has(&text(&pinned, format), &["not the pinned"]));
}

#[test]
fn two_raters_give_agreement_only() {
    let address =
        "matrix?counts=7+2+1_3+12+0_1+4+9&label=a&label=b&label=c&reference=comparator&comparator=Ann&test=Bob";
    let state = open(address);
    for text in ALL.map(|format| text(&state, format)).into_iter().chain(share::sheet(&state, PAGE)) {
        let text = text.to_lowercase();
        assert_has(&text, &["ann", "bob", "overall percent agreement", "cohen's kappa", "linear", "quadratic"]);
        assert!(
            ["model", "accuracy", "recall", "actual", "predicted"].iter().all(|word| !text.contains(word)),
            "{text}"
        );
    }
    // Of 39 cases 28 agree, and the margins give 10×11 + 15×18 + 14×10 = 520.
    let (json, kappa) = (parsed(&state), (28.0 * 39.0 - 520.0) / (39.0 * 39.0 - 520.0));
    assert!((figure(&json, "kappa", None)["value"].as_f64().unwrap() - kappa).abs() < 1e-12);
    assert_eq!((&json["axes"], &json["raters"]), (&json!("raters"), &json!(["Ann", "Bob"])));
    let svg = share::drawings(&state)[0].svg(Language::English);
    assert!(svg.contains(">Ann<") && svg.contains(">Bob<") && !svg.contains("Actual"));
    common::assert_labels_fit(
        &share::drawings(&open(&address.replace("Ann", &"Ann".repeat(40)).replace("Bob", &"Bob".repeat(40))))[0]
            .picture,
    );
    for state in Language::ALL.map(|language| State::new(address, language)) {
        for reading in TABLES.map(|format| read_matrix(&text(&state, format)).unwrap()) {
            assert_eq!(reading.matrix.counts(), [7, 2, 1, 3, 12, 0, 1, 4, 9]);
            assert_eq!((reading.labels.unwrap().concat(), reading.orientation), ("abc".into(), Orientation::Assumed));
        }
    }
}

#[test]
fn an_example_keeps_its_caveats_and_source() {
    let picked = |example: &'static Example, language| {
        let mut state = State::new("", language);
        state.apply(Action::PickExample(example));
        state
    };
    let named = |name: &str| Example::all().find(|example| (example.name)(Language::English) == name).unwrap();
    for format in ALL {
        assert_has(
            &text(&picked(named("COVID antigen, symptoms"), Language::English), format),
            &["COVID antigen", "rebuilt from the published rates", "MMWR"],
        );
        assert_has(
            &text(&picked(named("high-sensitivity troponin T"), Language::English), format),
            &["is borrowed", "CMAJ Open"],
        );
    }
    for language in Language::ALL {
        assert_reads_back(&picked(named("weather"), language), &TABLES);
        let counts = |state: &State| read_matrix(&text(state, Format::Table)).ok().map(|reading| reading.matrix);
        assert_eq!(counts(&picked(named("liver scan"), language)), counts(&State::new(LIVER, language)));
        Example::all()
            .flat_map(|example| share::drawings(&picked(example, language)))
            .for_each(|drawing| common::assert_labels_fit(&drawing.picture));
    }
}

#[test]
fn sentences_read_as_in_a_paper() {
    let agreement = "table?tp=40&fp=10&fn=5&tn=45&reference=comparator&test=Assay+A&condition=flu";
    ALL.into_iter().for_each(|format| assert_has(&text(&open(agreement), format), &["condition was flu", "Assay A"]));
    // Twice the chance of at most 5 heads in 15 tosses is 2 × 4,944 / 32,768.
    for (address, english, chinese) in [
        (agreement, "McNemar's test gave p = 0.302.", "McNemar 检验 P = 0.302。"),
        ("table?tp=40&fp=30&fn=0&tn=45&reference=comparator", "gave p < 0.001.", "检验 P < 0.001。"),
        ("matrix?counts=3+1_1+3", "Macro-averaged recall was 0.750,", "按宏平均计算，召回率为 0.750，"),
        ("matrix?counts=3+1+0_1+3+0_0+1+2&reference=comparator", "Linear weighted kappa was", "线性加权 Kappa 为"),
        ("compare", "McNemar p for sensitivity was 0.012.", "P 值为 0.012。"),
        ("cutoff", "were counted as positive. Sensitivity was", "判为阳性。灵敏度为"),
    ] {
        assert_has(&text(&open(address), Format::Sentence), &[english]);
        assert_has(&text(&State::new(address, Language::Chinese), Format::Sentence), &[chinese]);
    }
    assert_has(
        &text(&State::new(LIVER, Language::Chinese), Format::Markdown),
        &["F 分数（β = 1）采用 Wilson 得分法，由杰卡德系数的区间换算", "采用 Koopman"],
    );
}

#[test]
fn a_long_link_is_printed_only_as_a_code() {
    for (length, is_written) in [(5, true), (200, false), (700, false)] {
        let sheet = share::sheet(&open(&format!("{LIVER}&test={}", "x".repeat(length))), PAGE).unwrap();
        assert_eq!((sheet.contains(PAGE), sheet.contains("class=\"qr\"")), (is_written, true));
    }
}

#[test]
fn one_likelihood_ratio_gives_one_answer() {
    let sentence = text(&open("rates?lr_positive=8&prevalence=20"), Format::Sentence);
    assert_has(&sentence, &["positive likelihood ratio of 8 and", "66.7% after a positive result."]);
}

#[test]
fn examples_and_assumptions_are_labelled_everywhere() {
    let mut partly = open("table");
    partly.apply(Action::Type(key("tp"), "9".into()));
    let cases = [
        (open("rates"), "Fourfold's example"),
        (open("matrix"), "Fourfold's example"),
        (open("cutoff"), "illustrative curves and a hypothetical population"),
        (open(&format!("{BANDS}&columns=assumed")), "assumed that the first group"),
        (partly, "Still example values: False positive, False negative and True negative."),
        (open("matrix?counts=7+2_3+2&axes=assumed"), "The axes are assumed"),
        (open(&format!("{LIVER}&origin=axes_assumed")), "Which axis is the gold standard was assumed"),
        (
            open(&format!("{LIVER}&origin=rebuilt_among_others")),
            "other tables fit as well. They may not be the paper's.",
        ),
    ];
    for (state, label) in cases {
        ALL.into_iter().for_each(|format| assert_has(&text(&state, format), &[label]));
        assert_has(&share::sheet(&state, PAGE).unwrap(), &[label]);
        let lines: Vec<String> =
            share::drawings(&state).remove(0).picture.labels.into_iter().map(|line| line.text).collect();
        assert_has(&lines.join(" "), &[label]);
    }
    for format in ALL {
        assert!(!text(&open(LIVER), format).contains("xample values"));
        assert_has(&text(&open(&format!("{LIVER}&prevalence=1")), format), &["assumed prevalence of 1"]);
    }
}

#[test]
fn nothing_is_exported_while_an_input_is_missing_or_invalid() {
    let addresses = [
        "table?tp=x&fp=3&fn=2&tn=2",
        "table?tp=&fp=3&fn=2&tn=2",
        "table?tp=0&fp=0&fn=0&tn=0",
        "table?tp=7&fp=3&fn=2&tn=2&prevalence=200",
        "table?tp=7&fp=3&fn=2&tn=2&level=",
        "table?tp=7&fp=3&fn=2&tn=2&beta=0",
        "rates?sensitivity=0.8&specificity=0.9&prevalence=0.2",
        "rates?sensitivity=80&prevalence=20",
        "rates?lr_positive=8&lr_negative=x&prevalence=20",
        "cutoff?threshold=x",
        "cutoff?with1=2&without1=30&with2=18&without2=10",
        "matrix?counts=",
        "matrix?counts=7+2_3+2&draft=0+0+x",
        "matrix?counts=7+2_3+2&level=5",
    ];
    for state in addresses.map(open) {
        assert_eq!(share::availability(&state), Availability::Waiting, "{}", state.link.hash());
        assert!(ALL.into_iter().all(|format| written(&state, format).is_none()));
        assert!(share::drawings(&state).is_empty());
        assert!(!share::sheet(&state, PAGE).unwrap().contains("<table"));
    }
}

#[test]
fn data_files_are_unrounded_and_keep_undefined_and_infinite_apart() {
    let state = open("table?tp=1&fp=0&fn=2&tn=4");
    let json = parsed(&state);
    assert_eq!((&json["format"], &json["version"]), (&json!("fourfold"), &json!(1)));
    assert_eq!(json["table"], json!({ "tp": 1, "fp": 0, "fn": 2, "tn": 4 }));
    assert_eq!(figure(&json, "sensitivity", None)["value"], 1.0 / 3.0);
    assert_eq!(figure(&json, "sensitivity", None)["method"], "wilson");
    assert_eq!(figure(&json, "lr_positive", None)["value"], "inf");
    assert_eq!(figure(&json, "lr_positive", None)["high"], "inf");
    assert_has(
        &text(&state, Format::Csv),
        &["\"Sensitivity\",0.3333333333333333,", "\"Positive likelihood ratio\",inf,"],
    );

    let state = open("table?tp=0&fp=0&fn=2&tn=4");
    let json = parsed(&state);
    assert_eq!(figure(&json, "ppv", None)["value"], "undefined");
    assert_eq!(figure(&json, "ppv", None)["why"], "nobody tested positive");
    assert_has(&text(&state, Format::Csv), &[r#""Positive predictive value","undefined","","","#]);
    assert!(text(&state, Format::Csv).starts_with('\u{feff}'));
}

#[test]
fn averages_that_leave_out_a_class_say_so() {
    // The last class is never predicted. Precision is 4/7 and 1, or with the 0 of scikit-learn, 11/21 on average.
    let state = open("matrix?counts=4+0+0_1+3+0_2+0+0");
    let parts =
        ["values excluded", "precision was 0.786", "scikit-learn", "precision was 0.524", "only 2 of 3 classes"];
    assert_has(&text(&state, Format::Sentence), &parts);
}

#[test]
fn names_stay_text() {
    let state = labelled("<b>&amp; x\"</b> *a*|_$5% #{~^}\\q");
    let html = "&lt;b&gt;&amp;amp; x&quot;&lt;/b&gt;";
    assert_has(&written(&state, Format::Table).unwrap().html.unwrap(), &[html]);
    assert_has(&share::sheet(&state, PAGE).unwrap(), &[html]);
    assert_has(&share::drawings(&state)[0].svg(Language::English), &["&lt;b&gt;&amp;amp;"]);
    assert_has(&text(&state, Format::Markdown), &[r#"| \<b>\&amp; x"\</b> \*a\*\|\_\$5% #{\~^}\\q |"#]);
    let latex = r#"\&amp; x"$<$/b$>$ *a*$|$\_\$5\% \#\{\textasciitilde{}\textasciicircum{}\}\textbackslash{}q &"#;
    assert_has(&text(&state, Format::Latex), &[latex]);
}

#[test]
fn no_cell_is_a_formula() {
    for name in ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\"=1+1\"", "a\t=1+1", "a\n=1+1", "a;=1+1"] {
        let table = open(&parse(LIVER).with(&[(key("test"), name), (key("condition"), name)]).hash());
        for state in [labelled(name), table] {
            let copied = written(&state, Format::Table).unwrap();
            let (csv, html) = (text(&state, Format::Csv), copied.html.unwrap());
            let cells = (copied.text.split(['\t', '\n']))
                .chain(csv.split([',', ';', '\n']).map(|cell| cell.trim_start_matches('"')))
                .chain(html.split('>'));
            for cell in cells {
                assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell:?} for {name:?}");
            }
        }
    }
}

#[test]
fn a_link_says_when_it_is_local_or_too_long_for_a_code() {
    let (state, text) = (open(LIVER), Language::English.share());
    assert_eq!(share::shared_link(&state, PAGE).address, Some(format!("{PAGE}#/{LIVER}")));
    assert_eq!(share::shared_link(&state, PAGE).caution(text), None);
    assert_has(share::shared_link(&state, "file:///E:/fourfold.html").caution(text).unwrap(), &["local file"]);
    // The largest QR code holds 2,953 bytes.
    assert!(qr::code(&"x".repeat(2953), "").is_some_and(|code| code.is_fine));
    assert!(qr::code(&"x".repeat(2954), "").is_none());
}

#[test]
fn a_heatmap_holds_all_its_labels() {
    for classes in [2, 3, 12, 25, 40, 41, 300] {
        for largest in [3, 5000, 10_u64.pow(12)] {
            let state = pasted(classes, |actual, predicted| if actual == predicted { largest } else { 1 });
            common::assert_labels_fit(&share::drawings(&state)[0].picture);
        }
    }
    common::assert_labels_fit(&share::drawings(&labelled(&"很长的名称".repeat(30)))[0].picture);
    let picture = share::drawings(&labelled("first")).remove(0).picture;
    let at =
        |text: &str| picture.labels.iter().filter(|label| label.text == text).map(|label| label.at).collect::<Vec<_>>();
    let (&[row, _], &[_, column], &[count]) = (&at("middle")[..], &at("first")[..], &at("5")[..]) else { panic!() };
    assert!(count[0] == column[0] && (count[1] - row[1]).abs() < 5.0, "5 is actual middle, predicted first");
}

#[test]
fn pictures_use_the_colours_of_the_light_theme() {
    use Paint::*;
    let light = include_str!("../styles/tokens.css").split("@media").next().unwrap();
    for paint in
        [Card, Chosen, Line, Edge, Quiet, Ink, With, WithTint, Without, WithoutTint, Green, Purple, Gold, Red, Slate]
    {
        assert_has(light, &[&format!("--{}: {};", paint.token().unwrap(), svg::colour(paint))]);
    }
    assert_has(light, &[&format!("--heat: {};", svg::HEAT)]);
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn any_table_is_exported_whole(table in common::any_table(), name in "\\PC{0,12}", chinese: bool) {
        prop_assume!(table.total() > 0);
        let link = parse("table?prevalence=3").with_counts(table.counts());
        let state = State::new(&link.with(&[(key("test"), &name)]).hash(), Language::ALL[usize::from(chinese)]);
        prop_assert!(ALL.into_iter().all(|format| !text(&state, format).contains("NaN")));
        let json = parsed(&state);
        let [tp, fp, fn_, tn] = ["tp", "fp", "fn", "tn"].map(|cell| json["table"][cell].as_u64().unwrap());
        prop_assert_eq!(Table::new(tp, fp, fn_, tn), Ok(table));
        for metric in Metric::ALL {
            let value = &figure(&json, metric.id(), None)["value"];
            prop_assert!(value.is_number() || value == "inf" || value == "undefined");
        }
    }
}
