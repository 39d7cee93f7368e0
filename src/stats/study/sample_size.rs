//! How many people a study of one test needs, by Buderer's formula.

use crate::stats::{
    bayes::{Prevalence, Rates},
    interval::Confidence,
    table::Table,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub rates: Rates,
    pub prevalence: Prevalence,
    /// Half the width of the interval, as a fraction.
    pub margin: f64,
    pub confidence: Confidence,
}

impl Plan {
    /// For sensitivity, then specificity: the rate, and the share of everyone on whom it is measured.
    pub fn terms(self) -> [(f64, f64); 2] {
        let with = self.prevalence.fraction();
        [(self.rates.sensitivity, with), (self.rates.specificity, 1.0 - with)]
    }

    /// z²·rate·(1 − rate) / (margin²·share), for sensitivity and for specificity.
    pub fn unrounded(self) -> [f64; 2] {
        self.terms().map(|(rate, share)| (self.confidence.z() / self.margin).powi(2) * rate * (1.0 - rate) / share)
    }

    /// Each rounded up, once.
    pub fn sizes(self) -> [f64; 2] {
        self.unrounded().map(f64::ceil)
    }

    /// The size that serves both.
    pub fn total(self) -> f64 {
        let [for_sensitivity, for_specificity] = self.sizes();
        for_sensitivity.max(for_specificity)
    }

    /// The table that a study of that size gets if all goes as expected.
    pub fn expected(self) -> Table {
        self.rates.population(self.prevalence, self.total() as u64)
    }
}
