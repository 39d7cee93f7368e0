//! From numbers to positions.

/// A logarithmic scale from `low`, at position 0, to `high`, at position 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogScale {
    pub low: f64,
    pub high: f64,
}

impl LogScale {
    /// The range of the prevalence slider.
    pub const PREVALENCE: LogScale = LogScale { low: 0.0001, high: 0.99 };

    /// A number beyond an end is placed at that end.
    pub fn position(self, number: f64) -> f64 {
        (number.clamp(self.low, self.high) / self.low).ln() / (self.high / self.low).ln()
    }

    pub fn number(self, position: f64) -> f64 {
        self.low * (self.high / self.low).powf(position.clamp(0.0, 1.0))
    }
}
