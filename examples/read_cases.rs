//! Prints how a file of cases is read: `cargo run --features reader --example read_cases -- FILE [LINK]`.
//!
//! LINK holds the choices, as the page's address does: `#/file?truth_column=diagnosis&test_column=CRP&lang=zh`.
//! The results go to standard output, and any question or remark to standard error.

use fourfold::{
    input::{
        cases::Reader,
        messages::{Detail, Finding, Request},
    },
    screens::file::linking::choices,
    state::State,
    text::Language,
};
use std::{env, error::Error, fs::File, io::BufReader, process::ExitCode};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: read_cases FILE [LINK]")?;
    let page = State::new(&env::args().nth(2).unwrap_or("#/file".into()), Language::English);
    let request =
        Request { chinese: page.language() == Language::Chinese, choices: choices(&page.link), ..Request::default() };
    let summary = Reader::default().answer(&request, &mut BufReader::new(File::open(path)?), &|_| {});
    let account = &summary.accounts[page.language() as usize];
    account.remarks.iter().map(|remark| &remark.text).chain(&account.exclusions).for_each(|text| eprintln!("{text}"));
    if let Some(ask) = &account.question {
        let answers: Vec<&str> = ask.offers.iter().map(|offer| offer.label.as_str()).collect();
        eprintln!("{} {answers:?}", ask.text);
    }
    let Some(study) = summary.study.filter(|_| account.question.is_none() && account.problem().is_none()) else {
        return Ok(ExitCode::FAILURE);
    };
    for test in &study.tests {
        match &test.finding {
            Finding::Score(score) => {
                println!("{} cases, AUC {:.9}, TP FP FN TN {:?}", score.cases, score.area, test.counts())
            }
            Finding::Result(counts, _) => println!("TP FP FN TN {counts:?}"),
            Finding::Classes { right, cases, .. } => println!("{right} of {cases} right"),
            Finding::Nothing => {}
        }
    }
    if let Detail::Labels(labels) = &study.detail {
        for (name, row) in labels.names.iter().zip(labels.counts.chunks(labels.names.len())) {
            println!("{name}: {row:?}");
        }
    }
    Ok(ExitCode::SUCCESS)
}
