//! Agreement from a file: several raters, sites, and the discordant cases.
#![cfg(feature = "reader")]

#[path = "common/cases.rs"]
mod cases;
mod common;
#[path = "common/file_screen.rs"]
mod file_screen;
#[path = "common/reference.rs"]
mod reference;

use cases::read_with;
use file_screen::*;
use fourfold::{
    export::{Format, manuscript::Block},
    input::{
        cases::{Omission, Refusal},
        choices::Topic,
        messages::{Listing, Request},
    },
    screens::file::{
        FileAction,
        agreement::{discordant, raters::RatersReport, sites},
    },
    state::State,
};
use reference::{check, check_interval};

const THREE: &str = "header_row=1&rater_column=a&rater_column=b&rater_column=c";
const METHODS: &str = "Sample ID,Site,Comparator,Assay\nS-101,North,Positive,Positive\nS-102,North,Positive,Negative\n\
    S-103,North,Negative,Negative\nS-104,South,Negative,Positive\nS-105,South,Positive,Positive\nS-106,South,Negative,Negative\n\
    S-107,South,,Negative\n";
const BY_SITE: &str = "#/file?truth_column=Comparator&test_column=Assay&group_column=Site&accept_overall=80";

fn listed(state: &State) -> Vec<(u32, String)> {
    discordant(state).unwrap().found.rows.iter().map(|(number, cells)| (*number, cells.join(" "))).collect()
}

#[test]
fn files_of_raters_give_the_reference_values() {
    let all = reference::cases("agreement.json", 31);
    for case in all.iter().filter(|case| case["kind"] == "raters") {
        let keys: Vec<String> = case["rater_columns"]
            .as_array()
            .unwrap()
            .iter()
            .map(|name| format!("rater_column={}", name.as_str().unwrap()))
            .collect();
        let state = opened_by(&format!("#/file?{}", keys.join("&")), &common::data(case["file"].as_str().unwrap()));
        let report = RatersReport::new(&state).unwrap();
        assert_eq!(report.cases(), case["n"]);
        for (figure, key) in report.figures().iter().zip(["agreement", "fleiss_kappa", "ac1"]) {
            check(key, figure.value.unwrap().number(), &case[key], (1e-9, 0.0));
            check_interval(key, figure.interval, &case[format!("{key}_interval")], (1e-9, 0.0));
        }
        let (pairs, expected) = (report.pairs().lines, case["pairs"].as_array().unwrap());
        assert_eq!(pairs.len(), expected.len());
        for (line, pair) in pairs.iter().zip(expected) {
            assert_eq!(line.cases, pair["n"]);
            check(&line.name, line.figures[0].value.unwrap().number(), &pair["agreement"], (1e-9, 0.0));
        }
    }
}

#[test]
fn the_raters_are_asked_for_with_the_likely_columns_ticked() {
    let file = "id,sex,a,b,c\n1,F,yes,yes,no\n2,M,no,no,no\n3,F,yes,yes,yes\n4,M,no,yes,no\n5,F,no,no,no\n";
    let asking = acted(&opened_by("#/file", file), FileAction::List(Topic::Rater, vec![String::new()]), file);
    let ask = fourfold::screens::file::report::account(&asking).unwrap().question.clone().unwrap();
    let ticked: Vec<String> = ask.offers.into_iter().filter(|offer| offer.is_likely).map(|offer| offer.label).collect();
    assert_eq!((ask.topic, ticked.concat()), (Topic::Rater, "abc".into()));
    let state = acted(&asking, FileAction::List(Topic::Rater, ticked), file);
    assert!(RatersReport::new(&state).unwrap().lead().plain().contains("agreed on 3 of 5 cases"));
    assert_eq!(listed(&state), [(2, "1 yes yes no".into()), (5, "4 no yes no".into())]);
    assert_in_order(
        &exported(&state, Format::Table),
        &["c\t4\t1\t5", "Fleiss' kappa", "a and b\t5\t80.0", "Discordant"],
    );
    assert!(!exported(&state, Format::Table).contains("differences in"));
    assert!(RatersReport::new(&acted(&state, FileAction::List(Topic::Rater, Vec::new()), file)).is_none());
}

#[test]
fn a_rater_with_other_words_or_codes_is_asked_about() {
    for (file, answers) in [
        ("a,b,c\nyes,yes,P\nno,no,N\nno,no,N\n", "meaning=c\tP\t=yes&meaning=c\tN\t=no"),
        ("a,b,c\n1,1,2\n0,0,1\n0,0,1\n", "meaning=c\t2\t=1&meaning=c\t1\t=0"),
    ] {
        let asking = read_with(file, THREE);
        assert_eq!((asking.asked(), &asking.summary.agreement.raters), (Some(Topic::Meaning), &None));
        let raters = read_with(file, &format!("{THREE}&{answers}")).summary.agreement.raters.unwrap();
        assert_eq!((raters.classes.len(), raters.unanimous, raters.coefficients[0].value), (2, 3, 1.0));
    }
    let slip = read_with("a,b,c\nyes,YES,yes\nno,no,no\nyes,yes,yse\n", THREE);
    assert!(slip.says("Only “c” uses “yse”") && slip.summary.agreement.raters.unwrap().unanimous == 2);
}

#[test]
fn every_row_of_ratings_is_used_or_accounted_for() {
    let file = "id,a,b,c\n1,yes,yes,\n2,,NA,\n3,no,,\n4,no,yes,no\n5,no,no,invalid\n6,yes,yes,yes\n7,no,no,no\n";
    let reading = read_with(file, THREE);
    assert_eq!(reading.omitted(), [(Omission::Unrated, vec![3])], "{:?}", reading.account());
    assert!(reading.says("“invalid” counted as no rating"));
    let raters = reading.summary.agreement.raters.unwrap();
    assert_eq!([raters.rated_once, raters.rated_again, raters.unanimous], [1, 5, 4]);

    let refusal = |file: &str| read_with(file, THREE).refusals[0].clone();
    let sparse = format!("{THREE}&meaning=a\t\texcluded&meaning=b\t\texcluded&meaning=c\t\texcluded");
    assert_eq!(read_with("a,b,c\nyes,,\n,no,\n,,no\nno,,\n,yes,\n,,yes\n", &sparse).refusals, [Refusal::NoPairs]);
    assert!(matches!(refusal("a,b,c\nyes,yes,yes\nyes,yes,yes\n"), Refusal::OneClass(..)));
    let measured: String = (0..150).map(|row| format!("{row}.1,{row}.2,{row}.3\n")).collect();
    assert_eq!(refusal(&format!("a,b,c\n{measured}")), Refusal::TooManyRatings("a".into()));
}

#[test]
fn raters_and_three_classes_are_split_by_site() {
    let file = "site,a,b,c\nA,x,x,x\nA,y,y,y\nA,z,z,z\nB,x,y,y\nB,y,y,y\n,z,x,x\n";
    let agreements = |address: &str| {
        let table = sites(&opened_by(address, file)).unwrap();
        assert!(table.note.unwrap().plain().starts_with("1 record has no site"));
        table
            .lines
            .iter()
            .map(|line| (line.cases, (line.figures[0].value.unwrap().number().unwrap() * 6.0).round()))
            .collect::<Vec<_>>()
    };
    // At B, a and b agree on one case of two, and the three raters on four pairs of six.
    assert_eq!(
        agreements("#/file?header_row=1&truth_column=a&test_column=b&group_column=site&reference=comparator"),
        [(3, 6.0), (2, 3.0)]
    );
    assert_eq!(agreements(&format!("#/file?{THREE}&group_column=site")), [(3, 6.0), (2, 4.0)]);
}

#[test]
fn discordant_cases_are_listed_by_id_but_never_linked_or_stored() {
    let state = opened_by(BY_SITE, METHODS);
    assert_eq!(
        listed(&state),
        [(3, "S-102 North Positive Negative".into()), (5, "S-104 South Negative Positive".into())]
    );
    assert!(exported(&state, Format::Table).contains("\nS-102\tNorth\tPositive\tNegative"));
    let without_ids =
        opened_by("#/file", "Comparator,Assay\nPositive,Positive\nNegative,Positive\nNegative,Negative\n");
    assert!(exported(&without_ids, Format::Table).contains("Row\tComparator\tAssay\n3\tNegative\tPositive"));
    let kept = format!("{} {:?}", state.link.hash(), state.memory.file.to_remember());
    for text in [kept, exported(&state, Format::Sentence), exported(&state, Format::Json)] {
        assert!(!text.contains("S-10"), "{text}");
    }
    assert!(
        discordant(&opened_by("#/file", &METHODS.replace("Comparator", "Gold standard").replace("Assay", "Predicted")))
            .is_none()
    );
}

#[test]
fn a_score_is_discordant_at_its_cut_off_and_the_download_has_every_row() {
    let rows: String = (0..1200)
        .map(|row| format!("={row}x,{},{}\n", row % 2, if row < 600 { 1.5 } else { 0.5 } + f64::from(row % 7) / 100.0))
        .collect();
    let choices = cases::choices(
        "truth_column=Comparator&test_column=Index&higher=Index&cut_off=Index\tvalue 1&id_column=Sample",
    );
    let request = Request { choices, listing: Some((Listing::Discordant, 0)), ..Request::default() };
    let summary = cases::answer(&mut std::io::Cursor::new(format!("Sample,Comparator,Index\n{rows}")), request).summary;
    let (shown, (_, file)) = (summary.agreement.discordant.unwrap(), summary.listed.unwrap());
    assert_eq!((shown.rows.len(), shown.is_complete, file.lines().count()), (500, false, 601));
    assert!(file.contains("2,\"\u{200b}=0x\",0,1.5\r\n"), "{}", &file[..100]);
}

#[test]
fn the_word_report_reads_as_a_method_comparison() {
    for (language, title, total) in [("en", "Agreement report", "Total"), ("zh", "一致性评价报告", "合计")] {
        let state = opened_by(&format!("{BY_SITE}&lang={language}"), METHODS);
        let blocks = fourfold::screens::share::draft(&state).unwrap().manuscript.blocks;
        assert_eq!(blocks[0], Block::Title(title.into()));
        let rows: Vec<String> = blocks
            .iter()
            .flat_map(|block| if let Block::Table(table) = block { &table.rows[..] } else { &[] })
            .map(|row| row.join("|"))
            .collect();
        assert_in_order(
            &rows.join("\n"),
            &[
                "Comparator",
                &format!("{total}|3|3|6"),
                "66.7%|30.0%|80%",
                "North|3|50.0",
                "North|1|0|1|1|3",
                "\nS-102|North",
            ],
        );
        assert!(
            matches!(&blocks[2], Block::Paragraph(methods) if methods.contains("McNemar") && methods.contains("Wilson"))
        );
    }
}

#[test]
fn a_row_of_ratings_stands_for_as_many_cases_as_its_count() {
    let file = "a,b,c,n\nyes,yes,yes,5\nyes,yes,no,2\nno,yes,no,1\nno,no,no,4\n";
    let agreement = read_with(file, THREE).summary.agreement;
    let raters = agreement.raters.unwrap();
    assert_eq!((raters.unanimous, raters.rated_again), (9, 12));
    // Observed agreement is (9 + 3/3)/12 = 5/6, and with 20 of 36 ratings "yes", chance is 41/81.
    assert!((raters.coefficients[0].value - 53.0 / 80.0).abs() < 1e-12);
}

#[test]
fn a_raters_label_can_be_no_rating_and_its_row_stays() {
    let file = "a,b,c\nyes,yes,P\nno,no,N\nno,no,N\n";
    let reading = read_with(file, THREE);
    let offers = &reading.account().question.as_ref().unwrap().offers;
    assert_eq!(offers.iter().find(|offer| offer.choice.answer == "excluded").unwrap().label, "No rating");
}
