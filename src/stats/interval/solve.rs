//! The one root finder.

/// Halving this range of log-odds `STEPS` times leaves a relative error below 10⁻¹⁴.
const LOG_ODDS_RANGE: f64 = 64.0;
const STEPS: usize = 54;

/// The share p at which `is_past` turns from false to true, as `[p, 1 − p]`, or `None` if `is_past` fails.
///
/// It bisects the log-odds, so both numbers keep their digits however near p lies to 0 or 1.
pub fn crossing(is_past: impl Fn([f64; 2]) -> Option<bool>) -> Option<[f64; 2]> {
    let shares = |log_odds: f64| {
        let smaller = 1.0 / (1.0 + log_odds.abs().exp());
        if log_odds < 0.0 { [smaller, 1.0 - smaller] } else { [1.0 - smaller, smaller] }
    };
    let (mut low, mut high) = (-LOG_ODDS_RANGE, LOG_ODDS_RANGE);
    for _ in 0..STEPS {
        let middle = (low + high) / 2.0;
        if is_past(shares(middle))? {
            high = middle;
        } else {
            low = middle;
        }
    }
    Some(shares((low + high) / 2.0))
}
