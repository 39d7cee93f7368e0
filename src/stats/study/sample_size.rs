//! How many people a study of one test needs, by Buderer's formula.

use crate::stats::{
    bayes::{Prevalence, Rates},
    interval::Confidence,
    metric::Metric,
    table::{MAX_TOTAL, Table},
};

pub const RATES: [Metric; 2] = [Metric::Sensitivity, Metric::Specificity];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// Sensitivity, then specificity. A study may plan for only one.
    pub rates: [Option<f64>; 2],
    pub prevalence: Prevalence,
    /// Half the width of the interval, as a fraction.
    pub margin: f64,
    pub confidence: Confidence,
}

impl Plan {
    /// z²·rate·(1 − rate) / (margin²·share), where the share is of those on whom the rate is measured.
    pub fn unrounded(self, side: usize) -> Option<f64> {
        let (rate, with) = (self.rates[side]?, self.prevalence.fraction());
        Some((self.confidence.z() / self.margin).powi(2) * rate * (1.0 - rate) / [with, 1.0 - with][side])
    }

    /// Each rounded up, once.
    pub fn sizes(self) -> [Option<f64>; 2] {
        [0, 1].map(|side| self.unrounded(side).map(f64::ceil))
    }

    /// The size that serves every rate given.
    pub fn total(self) -> f64 {
        self.sizes().into_iter().flatten().fold(0.0, f64::max)
    }

    /// The table that a study of that size gets if all goes as expected. Of a rate not given, only its group's size holds.
    pub fn expected(self) -> Table {
        self.expected_of(self.total() as u64)
    }

    fn expected_of(self, size: u64) -> Table {
        let [sensitivity, specificity] = self.rates.map(Option::unwrap_or_default);
        Rates { sensitivity, specificity }.population(self.prevalence, size)
    }

    /// The furthest that a limit lies from its estimate among `size` people. Infinite if a rate has nobody.
    pub fn reach(self, size: u64) -> f64 {
        let table = self.expected_of(size);
        let reach = |side: usize| {
            let (value, interval) = (table.value(RATES[side]).number()?, table.interval(RATES[side], self.confidence)?);
            Some((value - interval.low).max(interval.high - value))
        };
        (0..2)
            .filter(|&side| self.rates[side].is_some())
            .map(|side| reach(side).unwrap_or(f64::INFINITY))
            .fold(0.0, f64::max)
    }

    /// A size whose intervals meet the margin while those of one person fewer do not, found in 50 halvings.
    pub fn size_within_margin(self) -> Option<u64> {
        let (mut too_few, mut enough) = (0, MAX_TOTAL);
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            *(if self.reach(middle) <= self.margin { &mut enough } else { &mut too_few }) = middle;
        }
        (self.reach(enough) <= self.margin).then_some(enough)
    }
}
