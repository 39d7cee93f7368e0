//! Tango's score interval for the difference of two shares of the same people.

use super::{Confidence, Interval, Procedure, solve::crossing};

/// `one` of `total` people count only in the first share, and `other` only in the second.
pub fn interval([one, other]: [u64; 2], total: u64, confidence: Confidence) -> Option<Interval> {
    if total == 0 {
        return None;
    }
    let upper = |one: u64, other: u64| upper_limit(one as f64, other as f64, total as f64, confidence.z);
    Some(Interval { low: -upper(other, one)?, high: upper(one, other)?, procedure: Procedure::Tango })
}

/// The δ above the estimate at which (nδ − b + c) / √(n(2q + δ(1 − δ))) reaches z. Here q is the most likely share
/// of the `other` kind given δ: the larger root of 2n·q² + ((2n − b + c)δ − b − c)·q − cδ(1 − δ).
fn upper_limit(b: f64, c: f64, n: f64, z: f64) -> Option<f64> {
    let estimate = (b - c) / n;
    let room = 1.0 - estimate;
    let [part_of_room, _] = crossing(|[part_of_room, _]| {
        let delta = estimate + part_of_room * room;
        let (linear, spread) = ((2.0 * n - b + c) * delta - b - c, delta * (1.0 - delta));
        let q = ((linear * linear + 8.0 * n * c * spread).max(0.0).sqrt() - linear) / (4.0 * n);
        Some(n * part_of_room * room > z * (n * (2.0 * q + spread)).max(0.0).sqrt())
    })?;
    Some((estimate + part_of_room * room).min(1.0))
}
