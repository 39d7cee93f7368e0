//! The input of the `rates` screen.

use super::{
    form::{Cause, Form, Range},
    link::Link,
    table::TableInput,
};
use crate::{
    stats::{
        bayes::{Prevalence, Rates},
        metric::Metric,
        value::Value,
    },
    text::format,
};

pub const RATE_KEYS: [&str; 2] = ["sensitivity", "specificity"];
pub const RATIO_KEYS: [&str; 2] = ["lr_positive", "lr_negative"];

/// Each part is `None` while it is missing or invalid.
pub struct RatesInput<'a> {
    pub form: Form<'a>,
    /// Whether the test is given by its likelihood ratios.
    pub by_ratios: bool,
    /// Whether the pre-test probability is given as "1 in 500".
    pub one_in: bool,
    /// As typed, or as two likelihood ratios imply.
    pub rates: Option<Rates>,
    /// LR+ and LR−.
    pub ratios: [Option<Value>; 2],
    pub pre_test: Option<Prevalence>,
    /// The size of the imagined population.
    pub population: Option<u64>,
}

impl RatesInput<'_> {
    pub fn read(link: &Link) -> RatesInput<'_> {
        let mut form = Form::new(link);
        let has_any = |keys: [&str; 2]| keys.iter().any(|key| link.has(key));
        let by_ratios = link.get("given").map_or(has_any(RATIO_KEYS) && !has_any(RATE_KEYS), |given| given == "ratios");
        let (rates, ratios) = if by_ratios { read_ratios(&mut form) } else { read_rates(&mut form) };
        let one_in = link.has("one_in") && !link.has("prevalence");
        let pre_test = if one_in { form.one_in() } else { form.prevalence() };
        let population = if link.text("population").trim().is_empty() {
            Some(rates.zip(pre_test).map_or(1000, |(rates, pre_test)| rates.natural_size(pre_test)))
        } else {
            form.count("population")
                .and_then(|size| form.within("population", (size > 0).then_some(size), Range::Population))
        };
        RatesInput { form, by_ratios, one_in, rates, ratios, pre_test, population }
    }

    /// The keys of the three fields on show.
    pub fn keys(&self) -> [&'static str; 3] {
        let [first, second] = if self.by_ratios { RATIO_KEYS } else { RATE_KEYS };
        [first, second, if self.one_in { "one_in" } else { "prevalence" }]
    }

    /// The probability of the condition after a positive result, and after a negative one.
    pub fn post_test(&self) -> [Option<Value>; 2] {
        self.ratios.map(|ratio| Some(self.pre_test?.after(ratio?)))
    }

    /// The same link with the test in its other form. What was typed there stays for as long as it is the same test.
    pub fn toggled_given(&self) -> Link {
        let own = self.form.link;
        let mut link = own.clone().with(&[("given", if self.by_ratios { "rates" } else { "ratios" })]);
        let is_close = |one: f64, other: f64| (one - other).abs() <= 1e-5 * one.min(1.0 - one);
        let other = RatesInput::read(&link).rates;
        let is_new = |rates: &Rates| {
            other.is_none_or(|other| {
                !is_close(rates.sensitivity, other.sensitivity) || !is_close(rates.specificity, other.specificity)
            })
        };
        let Some(rates) = self.rates.filter(is_new) else { return link };
        let ratio =
            |ratio: Value| if let Value::Finite(ratio) = ratio { format::for_field(ratio, 7) } else { String::new() };
        let (keys, values) = match self.by_ratios {
            true => (RATE_KEYS, [rates.sensitivity, rates.specificity].map(|rate| percent_field(rate, 7))),
            false => (RATIO_KEYS, rates.ratios().map(ratio)),
        };
        for (key, value) in keys.into_iter().zip(values) {
            link.set(key, &value);
            link.mark_example(key, self.keys()[..2].iter().any(|key| own.is_example(key)));
        }
        link
    }

    /// The same link with the pre-test probability in its other form.
    pub fn toggled_one_in(&self) -> Link {
        let link = self.form.link.clone();
        let fraction = self.pre_test.map(Prevalence::fraction);
        if self.one_in {
            link.without(&["one_in"])
                .with(&[("prevalence", &fraction.map(|p| percent_field(p, 4)).unwrap_or_default())])
        } else {
            let people = fraction.map(|p| format::for_field(1.0 / p, 5)).unwrap_or_default();
            link.without(&["prevalence"]).with(&[("one_in", &people)])
        }
    }

    /// A link on which `result` is the pre-test probability, and the next test is still to be entered.
    pub fn carried_forward(&self, result: Prevalence) -> Link {
        let [first, second, _] = self.keys();
        let link = self.form.link.clone().without(self.form.link.route.inputs()).without(&["scale"]);
        link.with(&[
            (first, ""),
            (second, ""),
            ("prevalence", &percent_field(result.fraction(), 5)),
            ("carried", "yes"),
        ])
    }
}

fn read_rates(form: &mut Form) -> (Option<Rates>, [Option<Value>; 2]) {
    let [sensitivity, specificity] = form.rates(RATE_KEYS);
    let rates = sensitivity.zip(specificity).map(|(sensitivity, specificity)| Rates { sensitivity, specificity });
    (rates, rates.map_or([None; 2], |rates| rates.ratios().map(Some)))
}

fn read_ratios(form: &mut Form) -> (Option<Rates>, [Option<Value>; 2]) {
    let ratios = RATIO_KEYS.map(|key| form.ratio(key));
    let [Some(positive), Some(negative)] = ratios else { return (None, ratios.map(|ratio| ratio.map(Value::from))) };
    let rates = Rates::from_ratios(positive, negative);
    if rates.is_none() && (positive, negative) != (1.0, 1.0) {
        form.faults.push((RATIO_KEYS[1], Cause::ImpossibleRatios));
        return (None, [None; 2]);
    }
    (rates, [Some(positive.into()), Some(negative.into())])
}

/// A fraction as text for a percentage field. It keeps `digits` of the distance from 100% too, and has a % sign
/// wherever it could pass for a fraction.
pub fn percent_field(fraction: f64, digits: usize) -> String {
    let nines = if fraction < 1.0 { -(1.0 - fraction).log10() as usize } else { 0 };
    format::for_field(100.0 * fraction, (digits + nines).min(16)) + if fraction <= 0.010_001 { "%" } else { "" }
}

/// `link` with the sensitivity and specificity of the `table` screen, if it has both, and any prevalence given there.
pub fn with_rates_of(table_link: &Link, link: Link) -> Option<Link> {
    let input = TableInput::read(table_link);
    let table = input.table.filter(|_| !input.agreement)?;
    let mut link = link.with(&[("given", "rates")]);
    for (key, metric) in RATE_KEYS.into_iter().zip([Metric::Sensitivity, Metric::Specificity]) {
        link.set(key, &percent_field(table.value(metric).number()?, 5));
        link.mark_example(key, table_link.has_example());
    }
    if let Some(given) = input.prevalence {
        link = link.without(&["one_in", "carried"]).with(&[("prevalence", &percent_field(given.fraction(), 8))]);
    }
    Some(link.copying(&["test", "condition", "origin"], table_link))
}
