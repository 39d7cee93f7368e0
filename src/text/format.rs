//! Numbers as the page writes them: three significant digits, and more where fewer would hide an error.
//! A manuscript has fixed decimals instead.

use crate::stats::{interval::Interval, metric::Unit};

/// A whole number with its thousands marked: `1,234`.
pub fn count(number: u64) -> String {
    grouped(&number.to_string())
}

fn grouped(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `number` times 10^`decimals`, rounded half up as by hand. The nudge rescues a tie that the float just misses.
fn rounded(number: f64, decimals: i32) -> f64 {
    let scaled = number.abs() * 10_f64.powi(decimals);
    (scaled + if scaled < 1e12 { scaled * 4.0 * f64::EPSILON } else { 0.0 }).round()
}

/// The size of `number` to `decimals`. Negative `decimals` round to tens, hundreds and so on.
/// The standard library is given this to print, since it would round a tie to the even digit.
fn rounded_size(number: f64, decimals: i32) -> f64 {
    let (units, scale) = (rounded(number, decimals), 10_f64.powi(decimals.abs()));
    if decimals < 0 { units * scale } else { units / scale }
}

fn fixed(number: f64, decimals: i32) -> String {
    let size = rounded_size(number, decimals);
    let digits = format!("{size:.*}", decimals.max(0) as usize);
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    [if number < 0.0 && size > 0.0 { "−" } else { "" }, &grouped(whole), fraction].concat()
}

/// The decimals that leave `digits` significant digits.
fn decimals_for(number: f64, digits: i32) -> i32 {
    let decimals = digits - 1 - number.abs().log10().floor() as i32;
    decimals - i32::from(rounded(number, decimals) >= 10_f64.powi(digits))
}

fn scientific(number: f64) -> String {
    let exponent = 2 - decimals_for(number, 3);
    let raised: String = (exponent.to_string().bytes())
        .filter_map(|byte| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().nth(usize::from(byte.wrapping_sub(b'0')).min(10)))
        .collect();
    format!("{}×10{raised}", fixed(number / 10_f64.powi(exponent), 2))
}

fn is_plain(number: f64) -> bool {
    (1e-6..1e7).contains(&number.abs())
}

/// What the number is multiplied by to be shown, and the end of its scale.
fn scale(unit: Unit) -> (f64, Option<f64>) {
    match unit {
        Unit::Rate => (100.0, Some(100.0)),
        Unit::Coefficient => (1.0, Some(1.0)),
        Unit::Multiple | Unit::PValue | Unit::Count => (1.0, None),
    }
}

/// At least `decimals`, and as many more as keep the number from passing for zero or for the end of its scale.
fn honest_decimals(number: f64, decimals: i32, end: Option<f64>) -> i32 {
    let misleads = |decimals: i32| {
        let shown = rounded(number, decimals);
        shown == 0.0 || end.is_some_and(|end| shown == rounded(end, decimals))
    };
    (decimals..15).find(|&decimals| !misleads(decimals)).unwrap_or(15)
}

/// The number without its % sign, and the decimals it was given if it is an ordinary one.
fn digits(number: f64, unit: Unit, decimals: Option<i32>) -> (String, Option<i32>) {
    let (factor, end) = scale(unit);
    let shown = number * factor;
    if shown == f64::INFINITY {
        ("∞".into(), None)
    } else if shown == 0.0 || Some(shown.abs()) == end {
        (fixed(shown, 0), None)
    } else if is_plain(shown) {
        let decimals = honest_decimals(shown, decimals.unwrap_or_else(|| decimals_for(shown, 3)), end);
        (fixed(shown, decimals), Some(decimals))
    } else {
        (scientific(shown), None)
    }
}

fn sign(unit: Unit) -> &'static str {
    if unit == Unit::Rate { "%" } else { "" }
}

/// A smaller p-value is shown only as less than this. It may have underflowed, and is never really zero.
const LEAST_P_VALUE: f64 = 1e-4;

/// How figures are rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Page,
    /// The same decimals for every figure of a unit, as journals ask. There are more only where rounding would give
    /// a value that settles something: 0, 100%, a ratio of 1, or a p-value of `alpha` or 0.05.
    Manuscript {
        alpha: f64,
    },
}

impl Notation {
    /// `89.5%`, `99.96%`, `2.41`, `∞`.
    pub fn figure(self, number: f64, unit: Unit) -> String {
        match (self, unit) {
            (_, Unit::Count) => count(number as u64),
            (Notation::Page, Unit::PValue) if number < LEAST_P_VALUE => format!("< {LEAST_P_VALUE}"),
            (Notation::Page, _) => digits(number, unit, None).0 + sign(unit),
            (_, Unit::PValue) if number < 0.001 => "< 0.001".into(),
            (_, Unit::PValue) if number > 0.999 => "> 0.999".into(),
            (Notation::Manuscript { alpha }, _) => to_fixed_decimals(number, unit, alpha) + sign(unit),
        }
    }

    /// An interval's limits, without a % sign and with as many decimals as their figure.
    pub fn bare_limits(self, estimate: f64, interval: Interval, unit: Unit) -> [String; 2] {
        let decimals = digits(estimate, unit, None).1.map(|decimals| decimals.max(0));
        [interval.low, interval.high].map(|limit| match self {
            Notation::Page => digits(limit, unit, decimals).0,
            Notation::Manuscript { alpha } => to_fixed_decimals(limit, unit, alpha),
        })
    }

    /// The limits for a sentence, each with its % sign.
    pub fn limits(self, estimate: f64, interval: Interval, unit: Unit) -> [String; 2] {
        self.bare_limits(estimate, interval, unit).map(|limit| limit + sign(unit))
    }

    /// What follows "p": `= 0.012` or `< 0.0001`.
    pub fn relation(self, p_value: f64) -> String {
        let shown = self.figure(p_value, Unit::PValue);
        if shown.starts_with(['<', '>']) { shown } else { format!("= {shown}") }
    }
}

fn to_fixed_decimals(number: f64, unit: Unit, alpha: f64) -> String {
    let shown = number * scale(unit).0;
    if shown != 0.0 && !is_plain(shown) {
        return digits(number, unit, None).0;
    }
    let (decimals, landmarks) = match unit {
        Unit::Rate => (1, [0.0, 100.0]),
        Unit::Coefficient => (3, [0.0, 1.0]),
        Unit::Multiple | Unit::Count => (2, [0.0, 1.0]),
        Unit::PValue => (3, [alpha, 0.05]),
    };
    // A number that is a landmark but for the noise of a float may be shown as one.
    let passes_for = |decimals, landmark: f64| {
        rounded(shown, decimals) == rounded(landmark, decimals) && (shown.abs() - landmark).abs() > 1e-13
    };
    let is_honest = |&decimals: &i32| !landmarks.iter().any(|&landmark| passes_for(decimals, landmark));
    fixed(shown, (decimals..15).find(is_honest).unwrap_or(15))
}

/// A figure as the page writes it.
pub fn figure(number: f64, unit: Unit) -> String {
    Notation::Page.figure(number, unit)
}

pub fn percent(fraction: f64) -> String {
    figure(fraction, Unit::Rate)
}

pub fn bare_limits(estimate: f64, interval: Interval, unit: Unit) -> [String; 2] {
    Notation::Page.bare_limits(estimate, interval, unit)
}

pub fn limits(estimate: f64, interval: Interval, unit: Unit) -> [String; 2] {
    Notation::Page.limits(estimate, interval, unit)
}

/// A number for a line of working: exact if it is whole or short, otherwise to `significant` digits.
pub fn short(number: f64, significant: i32) -> String {
    if number.fract() == 0.0 && number.abs() < 9e15 {
        fixed(number, 0)
    } else if is_plain(number) {
        let decimals = honest_decimals(number, decimals_for(number, significant), Some(1.0));
        without_trailing_zeros(fixed(number, decimals))
    } else if number.is_finite() {
        scientific(number)
    } else {
        "∞".into()
    }
}

/// A percentage that the user set, such as a level: `95%`, `99.9%`.
pub fn short_percent(fraction: f64) -> String {
    short(100.0 * fraction, 10) + "%"
}

/// A number as text for a field, to `significant` digits: no separators, no symbols.
pub fn for_field(number: f64, significant: usize) -> String {
    if number == 0.0 || !number.is_finite() {
        return "0".into();
    }
    let size = rounded_size(number, decimals_for(number, significant as i32).min(300));
    // Far from 1, scaling leaves noise in a float's last digits.
    let size: f64 = format!("{size:.*e}", significant - 1).parse().unwrap_or(size);
    size.copysign(number).to_string()
}

/// A number for a program, in the fewest digits that give it back. Without one it is `inf` or `undefined`.
pub fn unrounded(number: Option<f64>) -> String {
    match number {
        None => "undefined".into(),
        Some(0.0) => "0".into(),
        Some(number) if (1e-6..1e21).contains(&number.abs()) => number.to_string(),
        Some(number) => format!("{number:e}"),
    }
}

fn without_trailing_zeros(text: String) -> String {
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').to_owned() } else { text }
}
