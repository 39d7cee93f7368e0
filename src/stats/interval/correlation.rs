//! The delta-method interval for the Matthews correlation of a 2×2 table.

use super::{Confidence, Family, Interval};

pub fn interval(cells: [f64; 4], confidence: Confidence) -> Interval {
    let adjusted = confidence.family == Family::Score || cells.contains(&0.0);
    let [a, b, c, d] = cells.map(|cell| if adjusted { cell + 0.5 } else { cell });
    let scale = ((a + b) * (c + d) * (a + c) * (b + d)).sqrt();
    let centre = (a * d - b * c) / scale;
    // Each cell with its slope in ad − bc, and the totals of its row and its column.
    let variance: f64 = [(a, d, a + b, a + c), (b, -c, a + b, b + d), (c, -b, c + d, a + c), (d, a, c + d, b + d)]
        .iter()
        .map(|(cell, slope, row, column)| cell * (slope / scale - centre / 2.0 * (1.0 / row + 1.0 / column)).powi(2))
        .sum();
    Interval::delta(centre, variance.sqrt(), adjusted, confidence)
}
