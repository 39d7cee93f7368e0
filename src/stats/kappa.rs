//! Cohen's kappa for any number of classes: 1 − observed disagreement / disagreement expected by chance.

use super::{
    interval::{Confidence, Family, Interval},
    matrix::Matrix,
    table::Cells,
    value::{Reason, Value},
};

/// How much a disagreement counts. The weighted kinds are for ordered classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    /// Every disagreement counts 1.
    None,
    /// A disagreement counts the number of steps between its two classes.
    Linear,
    /// A disagreement counts the square of that number.
    Quadratic,
}

impl Weights {
    fn at_distance(self, steps: usize) -> f64 {
        [steps.min(1), steps, steps * steps][self as usize] as f64
    }

    /// For each class, its summed disagreement with the cases in `totals`. One sweep from each end keeps this linear.
    fn against(self, totals: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; totals.len()];
        for backwards in [false, true] {
            // The cases passed so far, their summed distance and their summed squared distance.
            let [mut cases, mut distance, mut squared] = [0.0; 3];
            for step in 0..totals.len() {
                let class = if backwards { totals.len() - 1 - step } else { step };
                sums[class] += [cases, distance, squared][self as usize];
                cases += totals[class];
                squared += 2.0 * distance + cases;
                distance += cases;
            }
        }
        sums
    }
}

/// The sums behind kappa, after `added` cases are put in every cell. All are in cases, so they stay exact in
/// tables of ordinary size.
struct Fit<'a> {
    matrix: &'a Matrix,
    added: f64,
    total: f64,
    /// The weight at each offset from −(k − 1) to k − 1.
    weights: Vec<f64>,
    against_predicted: Vec<f64>,
    against_actual: Vec<f64>,
    observed: f64,
    /// The disagreement expected by chance, times the total.
    expected: f64,
}

impl<'a> Fit<'a> {
    fn new(matrix: &'a Matrix, weights: Weights, added: f64) -> Fit<'a> {
        let classes = matrix.classes();
        let margin = |totals: &[u64]| totals.iter().map(|&n| n as f64 + added * classes as f64).collect::<Vec<_>>();
        let (actual, predicted) = (margin(matrix.actual_totals()), margin(matrix.predicted_totals()));
        let against_predicted = weights.against(&predicted);
        let mut fit = Fit {
            matrix,
            added,
            total: actual.iter().sum(),
            weights: (1..2 * classes).map(|offset| weights.at_distance(offset.abs_diff(classes))).collect(),
            against_actual: weights.against(&actual),
            expected: actual.iter().zip(&against_predicted).map(|(cases, sum)| cases * sum).sum(),
            against_predicted,
            observed: 0.0,
        };
        fit.observed = match weights {
            Weights::None => (matrix.total() - matrix.correct()) as f64 + added * (classes * (classes - 1)) as f64,
            _ => fit.sum_over_cases(|weight, _, _| weight),
        };
        fit
    }

    /// Sums `term(weight, the row's chance disagreement, the column's)` over every case.
    fn sum_over_cases(&self, term: impl Fn(f64, f64, f64) -> f64) -> f64 {
        let last = self.matrix.classes() - 1;
        let mut sum = 0.0;
        for (actual, (row, &row_chance)) in self.matrix.rows().zip(&self.against_predicted).enumerate() {
            for ((&count, &weight), &chance) in row.iter().zip(&self.weights[last - actual..]).zip(&self.against_actual)
            {
                // Counts are below 2⁶³, and the signed conversion is one instruction.
                sum += (count as i64 as f64 + self.added) * term(weight, row_chance, chance);
            }
        }
        sum
    }

    fn kappa(&self) -> f64 {
        (self.expected - self.observed * self.total) / self.expected
    }

    /// The large-sample error of Fleiss, Cohen and Everitt, written as a sum of squares so that nothing cancels.
    fn standard_error(&self) -> f64 {
        let (ratio, mean) = (self.observed / self.expected, self.observed / self.total);
        let squares = self.sum_over_cases(|weight, row, column| (weight - ratio * (row + column) + mean).powi(2));
        // Below this, what is left is rounding error in a sum that is really zero.
        let noise = self.total * (1e-14 * mean).powi(2);
        if squares <= noise { 0.0 } else { squares.sqrt() * self.total / self.expected }
    }
}

impl Matrix {
    /// Cohen's kappa. It is undefined when every case lies in one cell of the diagonal.
    pub fn kappa(&self, weights: Weights) -> Value {
        let fit = Fit::new(self, weights, 0.0);
        if fit.expected > 0.0 { fit.kappa().into() } else { Value::Undefined(self.why_no_variation()) }
    }

    /// Kappa's large-sample standard error, on the counts as they are.
    pub fn kappa_standard_error(&self, weights: Weights) -> Option<f64> {
        let fit = Fit::new(self, weights, 0.0);
        (fit.expected > 0.0).then(|| fit.standard_error())
    }

    /// The mean disagreement observed, and that expected by chance.
    #[doc(hidden)]
    pub fn disagreement(&self, weights: Weights) -> Option<(f64, f64)> {
        let fit = Fit::new(self, weights, 0.0);
        (fit.total > 0.0).then(|| (fit.observed / fit.total, fit.expected / fit.total / fit.total))
    }

    /// Kappa's delta-method interval, or `None` where kappa is undefined.
    ///
    /// Plain kappa adds 2/k² to every cell, except in the `Exact` family when no cell is zero. Weighted kappa adds it
    /// only when the counts as they are have no variance.
    pub fn kappa_interval(&self, weights: Weights, confidence: Confidence) -> Option<Interval> {
        let raw = Fit::new(self, weights, 0.0);
        if raw.expected == 0.0 {
            return None;
        }
        let raw_serves =
            weights != Weights::None || (confidence.family() == Family::Exact && !self.counts().contains(&0));
        let interval = match raw_serves.then(|| raw.standard_error()) {
            Some(error) if error > 0.0 => Interval::delta(raw.kappa(), error, false, confidence),
            _ => {
                let adjusted = Fit::new(self, weights, 2.0 / self.counts().len() as f64);
                Interval::delta(adjusted.kappa(), adjusted.standard_error(), true, confidence)
            }
        };
        Some(interval.including(raw.kappa()))
    }

    pub(super) fn why_no_variation(&self) -> Reason {
        if self.total() == 0 { Reason::Empty(Cells::ALL) } else { Reason::OneClass }
    }
}
