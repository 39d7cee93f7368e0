//! What the worker found about a test, as figures.

use crate::{
    explain::{Definition, Figure, Scope, Selection, Speaker},
    input::labels::split_unit,
    input::messages::{Pair, Score},
    stats::{
        interval::{Confidence, Interval, Procedure},
        metric::Unit,
        roc::{Direction, area_interval},
        value::{Reason, Value},
    },
    text::Concept,
};

pub fn direction(score: &Score) -> Direction {
    Direction::ALL[usize::from(score.higher_is_positive)]
}

pub fn area(score: Option<&Score>, scope: Scope, confidence: Option<Confidence>) -> Figure {
    Figure {
        interval: score
            .zip(confidence)
            .and_then(|(score, confidence)| area_interval(score.area, score.variance, confidence)),
        ..Figure::new(Selection::new(Concept::Auc, scope), Unit::Coefficient, score.map(|score| score.area.into()))
    }
}

/// A test that cannot be done has an undefined p-value.
pub fn p_value(concept: Concept, scope: Scope, p_value: Option<f64>) -> Figure {
    Figure::new(Selection::new(concept, scope), Unit::PValue, Some(or_undefined(p_value)))
}

/// `80.2 (71.4–86.8)`, for a column whose heading has any percent sign.
pub fn with_limits(figure: &Figure, speaker: &Speaker) -> String {
    let value = figure.text(speaker).replace('%', "");
    figure.limits(speaker).map_or(value.clone(), |limits| format!("{value} ({})", limits.replace(" – ", "–")))
}

pub fn or_undefined(number: Option<f64>) -> Value {
    number.map_or(Value::Undefined(Reason::NotComputable), Value::from)
}

/// The first area minus the second.
pub fn difference(pair: &Pair, scope: Scope, confidence: Option<Confidence>) -> Figure {
    let interval = pair.p_value.and(pair.difference).zip(confidence).map(|([difference, variance], confidence)| {
        let reach = confidence.z() * variance.sqrt();
        Interval {
            low: (difference - reach).max(-1.0),
            high: (difference + reach).min(1.0),
            procedure: Procedure::DeLongPaired,
        }
    });
    let value = or_undefined(pair.difference.map(|[difference, _]| difference));
    Figure { interval, ..Figure::new(Selection::new(Concept::Auc, scope), Unit::Coefficient, Some(value)) }
}

/// Adds what a figure that has no formula comes to, and its interval.
pub(super) fn explain(
    definition: &mut Definition,
    figure: &Figure,
    meaning: &'static str,
    speaker: &Speaker,
    confidence: Option<Confidence>,
) {
    let Some(value) = figure.value else { return };
    definition.explain(value, speaker, |value: &str| speaker.say(meaning, &[("value", value)]), figure.unit);
    definition.explain_interval(value, figure.interval.zip(confidence.map(Confidence::level)), figure.unit, speaker);
}

/// A cut-off's number, and whether a score equal to it is negative, as for `>35`.
pub fn bound(threshold: &str, direction: Direction) -> (String, bool) {
    let strict = threshold
        .strip_prefix(if direction == Direction::Higher { '>' } else { '<' })
        .filter(|rest| !rest.starts_with('='));
    let number = strict.unwrap_or(threshold);
    let number =
        number.strip_prefix('-').filter(|size| !size.is_empty()).map_or(number.into(), |size| format!("−{size}"));
    (number.chars().take(26).collect(), strict.is_some())
}

/// `≥ 0.71`.
pub fn signed(threshold: &str, direction: Direction) -> String {
    let (number, is_strict) = bound(threshold, direction);
    let signs = if is_strict { ["<", ">"] } else { ["≤", "≥"] };
    [signs[direction as usize], "\u{a0}", &number].concat()
}

/// A value of a column, with the unit that its heading gives.
pub fn with_unit(value: &str, column: &str) -> String {
    match split_unit(column) {
        Some((_, "%")) => [value, "%"].concat(),
        Some((_, unit)) => [value, unit].join(" "),
        None => value.into(),
    }
}
