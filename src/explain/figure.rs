//! A value with its interval and fraction, as a screen shows it.

use super::{Selection, Speaker, table::Numbers};
use crate::{
    stats::{
        bayes::Prevalence,
        expr::Expr,
        interval::Interval,
        metric::{Metric, Unit},
        table::Table,
        thresholds::Zone,
        value::Value,
    },
    text::{
        Language, Rich, fill,
        format::{self, Notation},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub selection: Selection,
    pub unit: Unit,
    /// `None` while an input is missing or invalid.
    pub value: Option<Value>,
    pub interval: Option<Interval>,
    /// The part and the whole, for a share of cases.
    pub fraction: Option<(u64, u64)>,
    /// The division behind a figure that is not such a share.
    pub division: Option<String>,
    /// For a figure of a file's tests: its column, and any that it is compared with.
    pub columns: Vec<String>,
    /// The group of a file's rows that it is for.
    pub group: Option<String>,
    /// Where a probability lies against the user's thresholds.
    pub zone: Option<Zone>,
}

impl Figure {
    pub fn new(selection: Selection, unit: Unit, value: Option<Value>) -> Figure {
        Figure {
            selection,
            unit,
            value,
            interval: None,
            fraction: None,
            division: None,
            columns: Vec::new(),
            group: None,
            zone: None,
        }
    }

    pub fn text(&self, speaker: &Speaker) -> String {
        self.value.map_or_else(|| "–".into(), |value| speaker.value(value, self.unit))
    }

    /// The interval as `85.2 – 92.7`.
    pub fn limits(&self, speaker: &Speaker) -> Option<String> {
        let [low, high] = speaker.notation.bare_limits(self.value?.number()?, self.interval?, speaker.unit(self.unit));
        // Beside a minus sign, a dash would read as another.
        // A manuscript keeps to one sign.
        let is_worded = low.starts_with('−') || speaker.notation != Notation::Page;
        let between = if is_worded { speaker.language.words().range_to } else { " – " };
        Some([&low, between, &high].concat())
    }

    /// Why the value is not finite, or else its fraction.
    pub fn detail(&self, speaker: &Speaker) -> Option<String> {
        match self.value? {
            Value::Undefined(reason) => Some(speaker.why_undefined(reason)),
            Value::Infinite => Some(speaker.why_infinite(self.selection.term)),
            Value::Finite(_) => self
                .fraction
                .map(|(part, whole)| [format::count(part), format::count(whole)].join(" / "))
                .or_else(|| self.division.clone())
                .or_else(|| (self.unit == Unit::PValue).then(|| speaker.language.words().p_value.into())),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub heading: Rich,
    pub figures: Vec<Figure>,
}

pub fn figure(selection: Selection, metric: Metric, numbers: Numbers) -> Figure {
    let value = numbers.for_metric(metric).map(|(table, beta)| table.value_with_beta(metric, beta));
    Figure {
        interval: numbers.interval(metric).map(|(interval, _)| interval),
        fraction: numbers.table.and_then(|table| table.fraction(metric)),
        division: numbers.for_metric(metric).and_then(|(table, beta)| division(metric, &table, beta)),
        ..Figure::new(selection, metric.unit(), value)
    }
}

/// The two rates of a likelihood ratio, or the two weighted counts of an F-score.
fn division(metric: Metric, table: &Table, beta: f64) -> Option<String> {
    let Expr::Ratio(top, bottom) = *metric.formula() else { return None };
    let [top, bottom] = [top, bottom].map(|part| {
        let number = part.value(table, beta).number()?;
        match metric {
            Metric::LrPositive | Metric::LrNegative => Some(format::percent(number)),
            Metric::FBeta | Metric::F1 => Some(format::short(number, 6)),
            _ => None,
        }
    });
    Some([top?, bottom?].join(" / "))
}

/// A probability below one in ten, said as "1 in 111".
pub fn one_in(probability: f64, language: Language) -> Option<String> {
    let people = 1.0 / Prevalence::new(probability).filter(|_| probability <= 0.1)?.fraction();
    let rounded = if people < 1000.0 { format::count(people.round() as u64) } else { format::short(people.round(), 3) };
    let exact = (people - people.round()).abs() < 1e-9 * people;
    let template = if exact { language.fields().one_in } else { language.fields().about_one_in };
    Some(fill(template, &[("n", &rounded)]).plain())
}
