//! Prints how the text in a file is read: `cargo run --example read_matrix -- FILE`.

use fourfold::{read_matrix, text::Language};
use std::{env, error::Error, fs, process::ExitCode};

fn run() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: read_matrix FILE")?;
    let reading = read_matrix(&fs::read_to_string(path)?)?;
    println!("labels: {:?}", reading.labels);
    println!("headings: {:?}", reading.headings);
    println!("orientation: {:?}", reading.orientation);
    println!("positive: {:?}", reading.positive);
    println!("to ask: {:?}", reading.doubt);
    for row in reading.matrix.rows() {
        println!("{row:?}");
    }
    for note in &reading.notes {
        eprintln!("{}", note.describe(Language::English).plain());
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
