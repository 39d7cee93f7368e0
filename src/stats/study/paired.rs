//! Two tests on the same people.

use crate::stats::{
    interval::{Confidence, Interval, tango},
    metric::Metric,
    table::{Cells, Table, TotalTooLarge, checked_total},
    tails,
    value::{Reason, Value},
};

/// The people with the condition, who give sensitivity, or those without, who give specificity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paired {
    has_condition: bool,
    /// Whom both tests get right, only A, only B, and neither.
    right: [u64; 4],
}

impl Paired {
    /// Takes how many are positive on both tests, on A only, on B only, and on neither.
    pub fn new(has_condition: bool, positive: [u64; 4]) -> Result<Paired, TotalTooLarge> {
        let [both, a_only, b_only, neither] = positive;
        let right = if has_condition { positive } else { [neither, b_only, a_only, both] };
        checked_total(&positive).map(|_| Paired { has_condition, right })
    }

    pub fn metric(self) -> Metric {
        if self.has_condition { Metric::Sensitivity } else { Metric::Specificity }
    }

    pub fn total(self) -> u64 {
        self.right.iter().sum()
    }

    /// How many only A gets right, and how many only B.
    pub fn discordant(self) -> [u64; 2] {
        [self.right[1], self.right[2]]
    }

    /// The tables of test A and test B, in which only this group's column is filled.
    pub fn tables(self) -> [Table; 2] {
        self.discordant().map(|alone| {
            let (right, wrong) = (self.right[0] + alone, self.total() - self.right[0] - alone);
            Table(if self.has_condition { [right, 0, wrong, 0] } else { [0, wrong, 0, right] })
        })
    }

    fn nobody(self) -> Reason {
        Reason::Empty(if self.has_condition { Cells::WITH_CONDITION } else { Cells::WITHOUT_CONDITION })
    }

    /// Test A's rate minus test B's.
    pub fn difference(self) -> Value {
        let [a, b] = self.discordant();
        Value::ratio(a as f64 - b as f64, self.total() as f64, self.nobody())
    }

    /// Tango's score interval for the difference, in either family.
    pub fn interval(self, confidence: Confidence) -> Option<Interval> {
        tango::interval(self.discordant(), self.total(), confidence)
    }

    /// The p-value of the exact McNemar test.
    pub fn p_value(self) -> Value {
        let [a, b] = self.discordant();
        if self.total() == 0 { Value::Undefined(self.nobody()) } else { tails::mcnemar(a, b).into() }
    }
}
