//! Intervals for a share of cases, and for weighted sums of two.

use super::{Confidence, Family, Interval, Procedure, solve::crossing};
use crate::stats::tails;

pub fn interval((part, whole): (u64, u64), confidence: Confidence) -> Option<Interval> {
    if whole == 0 {
        return None;
    }
    let interval = match confidence.family {
        Family::Score => wilson(part as f64, whole as f64, confidence.z),
        Family::Exact => clopper_pearson(part, whole, confidence.level)?,
    };
    Some(interval.including(part as f64 / whole as f64))
}

fn wilson(part: f64, whole: f64, z: f64) -> Interval {
    let upper_root = part + z * z / 2.0 + z * (part * (whole - part) / whole + z * z / 4.0).sqrt();
    Interval {
        // From the product of the two roots, which avoids a subtraction that cancels.
        low: part * part / (whole * upper_root),
        high: (upper_root / (whole + z * z)).min(1.0),
        procedure: Procedure::Wilson,
    }
}

fn clopper_pearson(part: u64, whole: u64, level: f64) -> Option<Interval> {
    let lower_limit = |successes: u64| match successes {
        0 => Some([0.0, 1.0]),
        _ => crossing(|chances| Some(tails::at_least(successes, whole, chances).ok()? > (1.0 - level) / 2.0)),
    };
    let ([low, _], [_, high]) = (lower_limit(part)?, lower_limit(whole - part)?);
    Some(Interval { low, high, procedure: Procedure::ClopperPearson })
}

/// The interval around `estimate`, which is the sum of two independent shares, each times its positive weight.
pub fn square_and_add(estimate: f64, terms: [(f64, (u64, u64)); 2], confidence: Confidence) -> Option<Interval> {
    let (mut below, mut above) = (0.0_f64, 0.0_f64);
    for (weight, (part, whole)) in terms {
        let (share, limits) = (part as f64 / whole as f64, interval((part, whole), confidence)?);
        below += (weight * (share - limits.low)).powi(2);
        above += (weight * (limits.high - share)).powi(2);
    }
    let procedure = match confidence.family {
        Family::Score => Procedure::WilsonSquareAndAdd,
        Family::Exact => Procedure::ClopperPearsonSquareAndAdd,
    };
    Some(Interval { low: estimate - below.sqrt(), high: estimate + above.sqrt(), procedure })
}
