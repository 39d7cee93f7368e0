//! Two tests as one: the combined rates beside each test's own, and how far they rest on independence.

use super::{definition::work_combination, input::CombineInput, keys::COMBINE, picture};
use crate::{
    explain::{Figure, Scope, Selection, Tone},
    link::{Link, keys::PREVALENCE},
    screens::{
        Message,
        common::study::{Block, Study},
    },
    stats::{
        bayes::{Prevalence, Rates},
        metric::{Metric, Unit},
        study::combine::Combination,
        value::Value,
    },
    text::{
        Language, Rich, Term, fill,
        format::{self, Notation},
    },
};

const FIRST: Selection = Selection { term: Term::Metric(Metric::Sensitivity), scope: Scope::Whole };

pub fn study(link: &Link, language: Language) -> Study<'_> {
    study_in(Notation::Page, link, language)
}

pub(super) fn study_in(notation: Notation, link: &Link, language: Language) -> Study<'_> {
    Study::new(link, language, FIRST, &|study| {
        study.speaker.notation = notation;
        complete(study);
    })
}

fn complete(study: &mut Study) {
    let (text, shared) = (study.speaker.language.combine(), study.speaker.language.study());
    let (metrics, input) = ([Metric::Sensitivity, Metric::Specificity], CombineInput::read(&mut study.form));
    let (names, rule) = (metrics.map(|metric| study.speaker.name(metric)), input.rule);
    (study.title, study.hint, study.method) = (text.title, text.hints.of(rule), text.method.of(rule));
    study.add_fields(shared.test_a, &COMBINE[..2], &names);
    study.add_fields(shared.test_b, &COMBINE[2..4], &names);
    study.add_fields("", &COMBINE[4..], &[text.prevalence]);
    study.fieldsets[2].fields[0].label = text.optional_prevalence;

    let rates = input.combination.map(Combination::rates);
    for (side, metric) in metrics.into_iter().enumerate() {
        let figure =
            |scope, rate: Option<f64>| Figure::new(Selection::new(metric, scope), Unit::Rate, rate.map(Value::from));
        let tiles = vec![
            (shared.test_a, figure(Scope::TestA, input.rates[side])),
            (shared.test_b, figure(Scope::TestB, input.rates[side + 2])),
            (text.rules.of(rule), figure(Scope::Whole, rates.map(|rates| both(rates)[side]))),
        ];
        study.blocks.push(Block { heading: names[side].into(), tiles, ..Block::default() });
    }
    if !study.form.link.text(PREVALENCE).trim().is_empty() {
        study.blocks.push(at_prevalence(study, &input));
    }
    work_combination(&mut study.definition, &input, &study.speaker);
    let Some(combination) = input.combination else { return study.lead.push(text.incomplete.into()) };

    let [found, cleared] = both(combination.rates()).map(|rate| study.speaker.value(rate.into(), Unit::Rate));
    study.lead.push(study.speaker.say(text.lead.of(rule), &[("found", &found), ("cleared", &cleared)]));
    let [worst, best] = combination.bounds().map(both);
    let [found, cleared] = [0, 1].map(|side| span(study, worst[side], best[side]));
    study
        .remarks
        .push(Message::new(Tone::Caution, fill(text.independence, &[("found", &found), ("cleared", &cleared)])));

    let flow = input.prevalence.map_or_else(|| combination.shares(), |prevalence| combination.people(prevalence));
    study.picture = Some((text.tree, picture::picture(&flow, input.rule, input.prevalence.is_some(), &study.speaker)));
    let typed = input.rates.into_iter().chain([input.prevalence.map(Prevalence::fraction)]);
    study.settings = COMBINE.into_iter().zip(typed).filter_map(|(key, rate)| Some((key, rate?))).collect();
    study.answered = true;
}

fn both(rates: Rates) -> [f64; 2] {
    [rates.sensitivity, rates.specificity]
}

/// `70% to 80%`, or one figure if the two are the same.
fn span(study: &Study, low: f64, high: f64) -> String {
    let [low, high] = [low, high].map(|rate| study.speaker.value(rate.into(), Unit::Rate));
    if low == high { low } else { [low, high].join(study.speaker.language.words().range_to) }
}

/// PPV and NPV.
fn predictive(rates: Rates, prevalence: Prevalence) -> [Value; 2] {
    let [positive, negative] = rates.ratios();
    [prevalence.after(positive), negative.number().map_or(negative, |ratio| prevalence.chance_absent(ratio).into())]
}

fn at_prevalence(study: &Study, input: &CombineInput) -> Block {
    let (text, given) = (study.speaker.language.combine(), input.combination.zip(input.prevalence));
    let values = given.map(|(combination, prevalence)| predictive(combination.rates(), prevalence));
    let row = |(side, metric): (usize, Metric)| {
        Figure::new(Selection::new(metric, Scope::Prevalence), Unit::Rate, values.map(|values| values[side]))
    };
    let ranges = |(combination, prevalence): (Combination, Prevalence)| -> Option<Rich> {
        let [worst, best] = combination.bounds().map(|rates| predictive(rates, prevalence));
        let range = |side: usize| Some(span(study, worst[side].number()?, best[side].number()?));
        Some(fill(text.predictive_ranges, &[("ppv", &range(0)?), ("npv", &range(1)?)]))
    };
    let prevalence = input.prevalence.map(|prevalence| format::short_percent(prevalence.fraction()));
    Block {
        heading: prevalence
            .map_or(text.predictive.into(), |at| fill(text.at_prevalence, &[("prevalence", &at)]).plain()),
        rows: [Metric::Ppv, Metric::Npv].into_iter().enumerate().map(row).collect(),
        note: given.and_then(ranges),
        ..Block::default()
    }
}
