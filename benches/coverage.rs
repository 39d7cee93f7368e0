//! Measures how often 95% intervals contain the true value, for `docs/methods.md`.

use fourfold::{Confidence, Family, Interval, Matrix, Metric, Table, Weights};

const RATES: [u64; 7] = [50, 60, 70, 80, 90, 95, 99];

fn table(found: u64, cleared: u64, group: u64) -> Table {
    Table::new(found, group - cleared, group - found, cleared).expect("a small table")
}

/// The chance of each number of successes.
fn binomial(trials: u64, percent: u64) -> Vec<f64> {
    let chance = percent as f64 / 100.0;
    let ways = |successes: u64| (0..successes).map(|step| (trials - step) as f64 / (step + 1) as f64).product::<f64>();
    (0..=trials)
        .map(|hits| ways(hits) * chance.powi(hits as i32) * (1.0 - chance).powi((trials - hits) as i32))
        .collect()
}

fn holds(interval: Interval, truth: f64) -> bool {
    (interval.low..=interval.high).contains(&truth)
}

fn summary(coverages: &[f64]) -> String {
    let mean = coverages.iter().sum::<f64>() / coverages.len() as f64;
    format!("{:.1} ({:.1})", 100.0 * mean, 100.0 * coverages.iter().copied().fold(1.0, f64::min))
}

/// Exact, by going through every table that two groups of this size can give.
fn of_tables(metric: Metric, confidence: Confidence, group: u64) -> String {
    let outcomes: Vec<(usize, usize, Interval)> = (0..=group)
        .flat_map(|found| (0..=group).map(move |cleared| (found, cleared)))
        .filter_map(|(found, cleared)| {
            Some((found as usize, cleared as usize, table(found, cleared, group).interval(metric, confidence)?))
        })
        .collect();
    let coverage = |(sensitivity, specificity): (u64, u64)| {
        let truth = table(sensitivity, specificity, 100).value(metric).number().expect("no rate is 100%");
        let (found, cleared) = (binomial(group, sensitivity), binomial(group, specificity));
        let chance = |wanted: &dyn Fn(Interval) -> bool| -> f64 {
            outcomes
                .iter()
                .filter(|outcome| wanted(outcome.2))
                .map(|outcome| found[outcome.0] * cleared[outcome.1])
                .sum()
        };
        chance(&|interval| holds(interval, truth)) / chance(&|_| true)
    };
    summary(&RATES.iter().flat_map(|&one| RATES.map(|other| coverage((one, other)))).collect::<Vec<_>>())
}

/// Simulated, for 3 and 5 classes of equal size whose errors fall evenly, at three accuracies.
fn of_matrices(weights: Weights, cases: usize) -> String {
    const RUNS: usize = 4000;
    let mut seed = 1_u64;
    let mut coverages = Vec::new();
    for (classes, accuracy) in [3, 5].into_iter().flat_map(|classes| [60, 80, 95].map(|accuracy| (classes, accuracy))) {
        let size =
            |cell: usize| if cell.is_multiple_of(classes + 1) { accuracy * (classes - 1) } else { 100 - accuracy };
        let urn: Vec<usize> = (0..classes * classes).flat_map(|cell| vec![cell; size(cell)]).collect();
        let matrix = |cells: &mut dyn Iterator<Item = usize>| {
            let mut counts = vec![0; classes * classes];
            cells.for_each(|cell| counts[cell] += 1);
            Matrix::new(classes, counts).expect("a small matrix")
        };
        let truth = matrix(&mut urn.iter().copied()).kappa(weights).number().expect("several classes");
        let mut draw = || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            urn[(seed >> 33) as usize % urn.len()]
        };
        let intervals = (0..RUNS)
            .filter_map(|_| matrix(&mut (0..cases).map(|_| draw())).kappa_interval(weights, Confidence::default()));
        coverages.push(intervals.filter(|&interval| holds(interval, truth)).count() as f64 / RUNS as f64);
    }
    summary(&coverages)
}

fn main() {
    println!("Coverage of 95% intervals, mean (lowest), for 10, 30 and 100 people in each group");
    for metric in [
        Metric::Sensitivity,
        Metric::LrPositive,
        Metric::DiagnosticOddsRatio,
        Metric::YoudenJ,
        Metric::Mcc,
        Metric::Kappa,
    ] {
        for family in [Family::Score, Family::Exact] {
            let confidence = Confidence::new(0.95, family).expect("a usual level");
            println!(
                "| {} | {family:?} | {} |",
                metric.id(),
                [10, 30, 100].map(|group| of_tables(metric, confidence, group)).join(" | ")
            );
        }
    }
    println!("Kappa of several classes, for 20, 50 and 200 cases");
    for weights in [Weights::None, Weights::Linear, Weights::Quadratic] {
        println!("| {weights:?} | {} |", [20, 50, 200].map(|cases| of_matrices(weights, cases)).join(" | "));
    }
}
