//! Sensitivity with its interval, from four counts and from a pasted matrix: `cargo run --example sensitivity`.

use fourfold::{Confidence, Metric, Table, Value, read_matrix};
use std::error::Error;

fn report(name: &str, table: Table) {
    match (table.value(Metric::Sensitivity), table.interval(Metric::Sensitivity, Confidence::default())) {
        (Value::Finite(value), Some(interval)) => {
            let (low, high, procedure) = (interval.low, interval.high, interval.procedure);
            println!("{name}: sensitivity {value:.4}, 95% interval {low:.4} to {high:.4} ({procedure:?})");
        }
        (value, _) => println!("{name}: sensitivity {value:?}"),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    report("counts", Table::new(19, 3, 1, 77)?); // TP, FP, FN, TN

    let reading = read_matrix(
        "Predicted   no  yes
Actual
no         112    9
yes         14   65",
    )?;
    for (class, label) in reading.labels.iter().flatten().enumerate() {
        report(label, reading.matrix.one_vs_rest(class));
    }
    Ok(())
}
