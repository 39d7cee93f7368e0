//! The ranges of whole numbers that satisfy linear inequalities, one unknown at a time.
//!
//! Fourier–Motzkin elimination turns the inequalities on later unknowns into bounds on earlier ones, so a search
//! never enters a region in which nothing can lie.

use std::ops::RangeInclusive;

/// Five numbers, none negative or above [`LARGEST`]; or the weights of a sum of them.
pub type Vector = [i64; 5];

/// The largest weight or number. Five products of two still fit in an `i64`.
pub const LARGEST: i64 = 1 << 30;

/// `one` × `times` + `other` × `other_times`.
pub fn mix(times: i64, one: Vector, other_times: i64, other: Vector) -> Vector {
    std::array::from_fn(|index| times * one[index] + other_times * other[index])
}

/// Sums that must not be negative, filed under the last number that each involves.
pub struct Inequalities([Vec<Vector>; 5]);

impl Inequalities {
    /// The numbers from `first_unknown` on are the ones sought.
    pub fn new(given: Vec<Vector>, first_unknown: usize) -> Inequalities {
        let mut system = Inequalities(Default::default());
        given.into_iter().for_each(|weights| system.file(weights, first_unknown));
        for place in (first_unknown + 1..5).rev() {
            let bounds = system.0[place].clone();
            for lower in bounds.iter().filter(|weights| weights[place] > 0) {
                for upper in bounds.iter().filter(|weights| weights[place] < 0) {
                    system.file(loosened(mix(-upper[place], *lower, lower[place], *upper)), first_unknown);
                }
            }
        }
        system
    }

    fn file(&mut self, weights: Vector, first_unknown: usize) {
        let place = weights.iter().rposition(|&weight| weight != 0).unwrap_or(0);
        self.0[place.max(first_unknown)].push(weights);
    }

    /// How many sums [`Inequalities::range`] works out for this place.
    pub fn cost(&self, place: usize) -> usize {
        self.0[place].len()
    }

    /// Whether the range at `place` depends on the number at `earlier`.
    pub fn ties(&self, place: usize, earlier: usize) -> bool {
        self.0[place].iter().any(|weights| weights[earlier] != 0)
    }

    /// The values open to the number at `place`, given those before it. The rest of `known` must be zero.
    pub fn range(&self, place: usize, known: &Vector) -> RangeInclusive<i64> {
        let (mut low, mut high) = (0, LARGEST);
        for weights in &self.0[place] {
            let [a, b, c, d, _] = *weights;
            let rest = a * known[0] + b * known[1] + c * known[2] + d * known[3];
            let weight = weights[place];
            // Most sums narrow nothing, which a product shows sooner than a quotient.
            if rest + weight * high < 0 {
                if rest + weight * low < 0 {
                    return RangeInclusive::new(0, -1);
                }
                high = rest / -weight;
            } else if rest + weight * low < 0 {
                low = (weight - 1 - rest) / weight;
            }
        }
        low..=high
    }
}

/// Scales the weights down to [`LARGEST`]. They are rounded up, which can only let more through, and the given
/// inequalities are never scaled, so no solution is lost and none is invented.
fn loosened(weights: Vector) -> Vector {
    let largest = weights.iter().fold(0, |largest, weight| weight.abs().max(largest));
    let divisor = largest / LARGEST + 1;
    weights.map(|weight| -(-weight).div_euclid(divisor))
}
