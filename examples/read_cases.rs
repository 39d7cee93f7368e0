//! Prints how a file of cases is read: `cargo run --features reader --example read_cases -- FILE [zh]`.
//!
//! The result goes to standard output, and the choices and remarks to standard error.

use fourfold::input::{
    cases::Reader,
    messages::{Outcome, Request},
};
use std::{env, error::Error, fs::File, io::BufReader, process::ExitCode};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: read_cases FILE [zh]")?;
    let chinese = env::args().nth(2).is_some_and(|language| language == "zh");
    let request = Request { chinese, ..Request::default() };
    let summary = Reader::default().answer(&request, &mut BufReader::new(File::open(path)?));
    let account = &summary.accounts[usize::from(chinese)];
    account.remarks.iter().for_each(|remark| eprintln!("{}", remark.text));
    for control in &account.controls {
        let chosen = control.options.get(control.chosen).map_or("?", String::as_str);
        eprintln!("{}: {chosen}{}", control.label, if control.assumed { " (assumed)" } else { "" });
    }
    match summary.outcome {
        Outcome::Nothing => return Ok(ExitCode::FAILURE),
        Outcome::Labels(labels) => {
            for (name, row) in labels.names.iter().zip(labels.counts.chunks(labels.names.len())) {
                println!("{name}: {row:?}");
            }
            println!("positive: {:?}", labels.positive.map(|(class, _)| &labels.names[class]));
        }
        Outcome::Scores(scores) => {
            println!("AUC {:.9}, average precision {:.9}", scores.areas[0].value, scores.average_precision);
            println!("best cut-off: {:?}", scores.cut.map(|cut| (cut.threshold, cut.counts)));
        }
    }
    Ok(ExitCode::SUCCESS)
}
