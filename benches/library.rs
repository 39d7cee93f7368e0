//! Times reading a matrix and computing its statistics, beside NumPy and scikit-learn on the same files.
//!
//! The inputs are left in `target/bench/`. `PYTHON` names an interpreter that has scikit-learn (default `python3`).

use fourfold::{Matrix, Metric, Weights, read_matrix};
use std::{env, error::Error, fs, hint::black_box, path::Path, process::Command, time::Instant};

const CLASSES: [usize; 4] = [3, 30, 1000, 2000];
const LAYOUTS: [&str; 4] = ["tabs", "labelled", "numpy", "list"];

/// 50 cases of each class, as in ImageNet's validation set, about a quarter of them misclassified.
fn matrix(classes: usize) -> Matrix {
    let mut state = 1_u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % below
    };
    let mut counts = vec![0; classes * classes];
    for actual in (0..classes).flat_map(|class| [class; 50]) {
        let predicted = if random(4) == 0 { random(classes) } else { actual };
        counts[actual * classes + predicted] += 1;
    }
    Matrix::new(classes, counts).expect("within the limits")
}

fn print(matrix: &Matrix, layout: &str) -> String {
    let rows = |width: usize, between: &str| -> Vec<String> {
        let row = |row: &[u64]| row.iter().map(|count| format!("{count:width$}")).collect::<Vec<_>>().join(between);
        matrix.rows().map(row).collect()
    };
    match layout {
        "tabs" => rows(0, "\t").join("\n"),
        "labelled" => {
            let labels: Vec<String> = (0..matrix.classes()).map(|class| format!("class_{class}")).collect();
            let body: Vec<String> =
                labels.iter().zip(rows(0, "\t")).map(|(label, row)| format!("{label}\t{row}")).collect();
            format!("actual\\predicted\t{}\n{}", labels.join("\t"), body.join("\n"))
        }
        "numpy" => format!("[[{}]]", rows(2, " ").join("]\n [")),
        _ => format!("[[{}]]", rows(0, ", ").join("], [")),
    }
}

/// Accuracy, kappa and MCC, then macro precision, recall and F1. Per-class and weighted figures are computed too.
fn job(text: &str) -> Vec<f64> {
    let matrix = read_matrix(text).expect("the inputs are readable").matrix;
    let means = [Metric::Ppv, Metric::Sensitivity, Metric::F1]
        .map(|metric| black_box(matrix.averages(metric, 1.0)).macro_mean.zero_filled);
    let overall = [matrix.accuracy(), matrix.kappa(Weights::None), matrix.mcc()];
    overall.iter().chain(&means).map(|value| value.number().unwrap_or(f64::NAN)).collect()
}

/// The median of 15 runs, in milliseconds.
fn time<T>(run: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(run());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..15).map(once).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// For each file, the peers' time in milliseconds and then their figures.
fn peers(root: &Path, files: &[impl AsRef<std::ffi::OsStr>]) -> Option<Vec<Vec<f64>>> {
    let python = env::var("PYTHON").unwrap_or_else(|_| "python3".into());
    let output = Command::new(python).arg(root.join("benches/peers.py")).args(files).output().ok()?;
    let text = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    text.lines().map(|line| line.split(' ').map(|number| number.parse().ok()).collect()).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = root.join("target/bench");
    fs::create_dir_all(&folder)?;
    let mut files = Vec::new();
    for classes in CLASSES {
        for layout in LAYOUTS {
            files.push(folder.join(format!("{classes}-{layout}.txt")));
            fs::write(&files[files.len() - 1], print(&matrix(classes), layout))?;
        }
    }

    let peers = peers(root, &files);
    println!(
        "{:<16}{:>8}{:>10}{:>14}{:>22}{:>8}",
        "input", "MB", "read, ms", "+ statistics", "NumPy + scikit-learn", "ratio"
    );
    for (at, file) in files.iter().enumerate() {
        let (text, name) = (fs::read_to_string(file)?, file.file_stem().unwrap_or_default().to_string_lossy());
        let (read, whole) = (time(|| read_matrix(&text)), time(|| job(&text)));
        print!("{name:<16}{:>8.3}{read:>10.3}{whole:>14.3}", text.len() as f64 / 1e6);
        if let Some([theirs, figures @ ..]) = peers.as_ref().map(|peers| &peers[at][..]) {
            let agree = figures.iter().zip(job(&text)).all(|(theirs, ours)| (theirs - ours).abs() < 1e-9);
            assert!(agree, "{name}: the figures differ from scikit-learn's");
            print!("{theirs:>22.3}{:>7.1}×", theirs / whole);
        }
        println!();
    }
    if peers.is_none() {
        println!("To compare with NumPy and scikit-learn, set PYTHON to an interpreter that has them.");
    }

    println!("\nText that is no matrix, ms at 1 MB and at 4 MB (linear work gives a ratio of at most about 4):");
    for piece in ["[", "[]", "{\"a\":1},", "1 (", "\n", "a\n", "1 2\nx\n", "a,b,1\n", "1.5 x ", "TP ", "猫", "& \\\\"]
    {
        let [small, large] = [1, 4].map(|megabytes| {
            let text = piece.repeat(megabytes * 1_000_000 / piece.len());
            time(|| read_matrix(&text))
        });
        println!("{:<16}{small:>8.1}{large:>10.1}", format!("{piece:?}"));
    }
    Ok(())
}
