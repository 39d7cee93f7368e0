//! Intervals for likelihood ratios and the odds ratio.
//!
//! Both score intervals are solved for the number of cases that the fitted table moves out of a cell, not for the
//! ratio itself. That needs no quadratic, whose root loses its digits at large counts. An upper limit is the
//! reciprocal of the lower limit with the groups exchanged.

use super::{Confidence, Family, Interval, Procedure, solve::crossing};

pub fn of_shares(estimate: f64, top: (u64, u64), bottom: (u64, u64), confidence: Confidence) -> Option<Interval> {
    let [top, bottom] = [top, bottom].map(|(part, whole)| (part as f64, whole as f64));
    let variance = [top, bottom].iter().map(|(part, whole)| (whole - part) / (part * whole)).sum();
    on_log_scale(estimate, variance, Procedure::Log, confidence).or_else(|| {
        let (low, high) = (koopman_lower(top, bottom, confidence.z)?, 1.0 / koopman_lower(bottom, top, confidence.z)?);
        Some(Interval { low, high, procedure: Procedure::Koopman })
    })
}

pub fn of_odds(estimate: f64, cells: [f64; 4], confidence: Confidence) -> Option<Interval> {
    let variance = cells.iter().map(|cell| 1.0 / cell).sum();
    on_log_scale(estimate, variance, Procedure::Woolf, confidence).or_else(|| {
        let [tp, fp, fn_, tn] = cells;
        let low = cornfield_lower([tp, tn], [fp, fn_], confidence.z)?;
        let high = 1.0 / cornfield_lower([fp, fn_], [tp, tn], confidence.z)?;
        Some(Interval { low, high, procedure: Procedure::Cornfield })
    })
}

/// The log interval, if the family asks for it and no zero cell makes it vanish.
fn on_log_scale(estimate: f64, variance: f64, procedure: Procedure, confidence: Confidence) -> Option<Interval> {
    (confidence.family == Family::Exact && variance.is_finite() && variance > 0.0).then(|| {
        let factor = (confidence.z * variance.sqrt()).exp();
        Interval { low: estimate / factor, high: estimate * factor, procedure }
    })
}

/// With m cases moved, the fitted shares are (x₁ − m)/(n₁ − m) and (x₀ + m)/(n₀ + m).
fn koopman_lower((x1, n1): (f64, f64), (x0, n0): (f64, f64), z: f64) -> Option<f64> {
    if x1 == 0.0 {
        return Some(0.0);
    }
    let bottom_share = |moved: f64| (x0 + moved) / (n0 + moved);
    let bottom_chi_square = |moved: f64| moved * moved * (n0 - x0) / (n0 * (x0 + moved));
    let unspent = z * z - bottom_chi_square(x1);
    if x1 == n1 && unspent >= 0.0 {
        // The top share is fitted at 1 until all its cases have moved. Only then does it take up the rest.
        return Some(n1 / (n1 + unspent) / bottom_share(x1));
    }
    let [moved, kept] = crossing(|shares| {
        let [moved, kept] = shares.map(|share| share * x1);
        Some(moved * moved * (n1 - x1) / (n1 * kept) + bottom_chi_square(moved) > z * z)
    })?
    .map(|share| share * x1);
    Some(kept / (n1 - x1 + kept) / bottom_share(moved))
}

/// With m cases moved, the cells of the top product each lose m and those of the bottom each gain m.
fn cornfield_lower(top: [f64; 2], bottom: [f64; 2], z: f64) -> Option<f64> {
    let room = top[0].min(top[1]);
    if room == 0.0 {
        return Some(0.0);
    }
    let fitted = |[moved, kept]: [f64; 2]| {
        let ([a, d], [b, c]) = (top.map(|cell| cell - room + kept * room), bottom.map(|cell| cell + moved * room));
        [a, b, c, d]
    };
    let [a, b, c, d] = fitted(crossing(|shares| {
        Some((shares[0] * room).powi(2) * fitted(shares).iter().map(|cell| 1.0 / cell).sum::<f64>() > z * z)
    })?);
    Some(a * d / (b * c))
}
