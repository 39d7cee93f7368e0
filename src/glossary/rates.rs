//! Definitions worked on rates and a pre-test probability, with no counts.

use super::{Concept, Definition, Selection, Speaker, Term, Working, math::Math, table};
use crate::{
    state::rates::RatesInput,
    stats::{
        bayes::{Prevalence, Rates},
        expr::Expr,
        metric::{Metric, Unit},
        value::Value,
    },
    text::format,
};

pub fn define(selection: Selection, speaker: &Speaker, input: &RatesInput) -> Definition {
    let mut definition = table::define(selection, speaker, table::Numbers::default());
    let text = speaker.language.definition();
    let metric = match selection.term {
        Term::Concept(Concept::PreTestProbability | Concept::PostTestProbability | Concept::Odds) => Metric::Ppv,
        Term::Metric(metric) => metric,
        _ => return definition,
    };
    let side = usize::from(!matches!(metric, Metric::Ppv | Metric::LrPositive));
    let ratio = input.ratios[side];
    let from_rates = input.rates.filter(|_| !input.by_ratios);
    match metric {
        Metric::LrPositive | Metric::LrNegative => {
            definition.workings = vec![ratio_working(metric, from_rates, ratio, speaker)];
            if let Some(ratio) = ratio {
                let sentence = |value: &str| speaker.say(speaker.wording(metric.into()).meaning, &[("value", value)]);
                definition.explain(ratio, speaker, sentence, Unit::Multiple);
            }
        }
        Metric::Ppv | Metric::Npv | Metric::FalseOmissionRate => {
            definition.workings = odds_workings(metric, input.pre_test, ratio, speaker);
            if !input.by_ratios {
                let ratio_metric = [Metric::LrPositive, Metric::LrNegative][side];
                let working = ratio_working(ratio_metric, from_rates, ratio, speaker);
                definition.workings.insert(0, working.captioned(speaker.name(ratio_metric).into()));
            }
            if metric != Metric::Npv {
                definition.about = Some(speaker.language.rates().after[side].into());
            }
            if let Some((before, after)) = input.pre_test.zip(input.post_test()[side]) {
                let before = format::percent(before.fraction());
                let sentence = |value: &str| speaker.say(text.moves[side], &[("before", &before), ("after", value)]);
                definition.explain(after, speaker, sentence, Unit::Rate);
            }
        }
        _ => {}
    }
    definition
}

fn ratio_working(metric: Metric, rates: Option<Rates>, ratio: Option<Value>, speaker: &Speaker) -> Working {
    let formula = &metric.formulas()[1];
    let in_rates = Math::of(formula, &|leaf| {
        let rate = if *leaf == Expr::Of(Metric::Sensitivity) { rates?.sensitivity } else { rates?.specificity };
        Some(Math::Number(format::short(rate, 10)))
    });
    let steps = Math::in_symbols(formula, speaker).into_iter().chain(in_rates).collect();
    Working::new(steps, ratio.map(|ratio| speaker.value(ratio, Unit::Multiple)))
}

/// From probability to odds, through the likelihood ratio, and back to the probability that `metric` names.
pub fn odds_workings(
    metric: Metric,
    before: Option<Prevalence>,
    ratio: Option<Value>,
    speaker: &Speaker,
) -> Vec<Working> {
    let text = speaker.language.definition();
    let one = || Math::count(1);
    let to_odds = |p: Math| p.clone().over(one().minus(p));
    let back = |odds: Math| if metric == Metric::Npv { one() } else { odds.clone() }.over(Math::sum(vec![one(), odds]));
    let ratio_symbol = Math::word(if metric == Metric::Ppv { "LR+" } else { "LR−" });
    let last_caption = if metric == Metric::Npv { text.chance_absent } else { text.post_test_probability };
    let mut workings = [
        (text.pre_test_odds, to_odds(Math::word("p"))),
        (text.post_test_odds, Math::word(text.odds).times(ratio_symbol)),
        (last_caption, back(Math::word(text.odds))),
    ]
    .map(|(caption, symbols)| Working::new(vec![symbols], None).captioned(speaker.say(caption, &[])));
    let mut work = |line: usize, numbers: Option<Math>, result: String| {
        workings[line].steps.extend(numbers);
        workings[line].result = Some(result);
    };
    if let Some(before) = before {
        work(0, Some(to_odds(Math::Number(format::short(before.fraction(), 10)))), format::short(before.odds(), 5));
        if let Some(ratio) = ratio.and_then(Value::number) {
            let odds = before.odds() * ratio;
            work(1, Some(Math::number(before.odds()).times(Math::number(ratio))), format::short(odds, 5));
            let after = if metric == Metric::Npv { before.chance_absent(ratio) } else { before.chance_present(ratio) };
            work(2, odds.is_finite().then(|| back(Math::number(odds))), format::percent(after));
        }
    }
    workings.into()
}
