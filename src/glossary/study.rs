//! Definitions worked on the numbers of the Study screens. Each function leaves alone a term that is not its own.

use super::{
    Concept, Definition, Scope, Speaker, Term, Working,
    math::Math,
    rates::odds_workings,
    table::{Numbers, define},
};
use crate::{
    state::study::CombineInput,
    stats::{
        interval::Confidence,
        metric::{Metric, Unit},
        study::{
            paired::Paired,
            rebuild::{Clue, Found, Paper},
            sample_size::{Plan, RATES},
        },
        table::{Cell, Cells, Table},
    },
    text::{fill, format},
};

/// These two are each for sensitivity, then for specificity.
pub const MCNEMAR: [Concept; 2] = [Concept::McNemarSensitivity, Concept::McNemarSpecificity];
pub const SIZES: [Concept; 2] = [Concept::NSensitivity, Concept::NSpecificity];

/// A number that the user typed, in full.
fn given(number: f64) -> Math {
    Math::Number(format::short(number, 10))
}

fn rest(share: Math) -> Math {
    Math::count(1).minus(share)
}

/// Adds the term's own sentence about its value.
fn say_meaning(definition: &mut Definition, value: &str, speaker: &Speaker) {
    definition.meaning.push(speaker.say(speaker.wording(definition.selection.term).meaning, &[("value", value)]));
}

fn work_on(definition: &mut Definition, table: Table, confidence: Option<Confidence>, speaker: &Speaker) {
    *definition = define(definition.selection, speaker, Numbers { table: Some(table), beta: Some(1.0), confidence });
}

/// `counted` is the term under which the screen gives the number of tables.
pub fn work_rebuild(definition: &mut Definition, counted: Concept, paper: &Paper, found: &Found, speaker: &Speaker) {
    if definition.selection.term != counted.into() {
        if let (true, &[only]) = (found.complete, found.first.as_slice()) {
            work_on(definition, only, None, speaker);
        }
        return;
    }
    let sum = |cells: Cells, count: u64| {
        let symbol = |cell: Cell| Math::Cell(cell, speaker.symbol(cell));
        Working::new(vec![Math::sum(cells.iter().map(symbol).collect()), Math::count(count)], None)
    };
    definition.workings.push(sum(Cells::ALL, paper.total()));
    for &clue in &paper.clues {
        definition.workings.push(match clue {
            Clue::WithCondition(count) => sum(Cells::WITH_CONDITION, count),
            Clue::Rate(metric, rounded) => {
                let [low, high] = rounded.limits().map(|limit| Math::Number(format::short_percent(limit)));
                let parts = [Some(low), Math::in_symbols(metric.formula(), speaker), Some(high)];
                Working::new(vec![Math::Chain("≤", parts.into_iter().flatten().collect())], None)
                    .captioned(speaker.name(metric).into())
            }
        });
    }
    say_meaning(definition, &format::count(found.count), speaker);
}

pub fn work_combination(definition: &mut Definition, input: &CombineInput, speaker: &Speaker) {
    let (text, tests) = (speaker.language.study_combine(), speaker.language.study().tests);
    let (selection, rates) = (definition.selection, input.combination.map(|combination| combination.rates()));
    let working = |side: usize| {
        let joined =
            |a: Math, b: Math| if input.rule.needs_both()[side] { a.times(b) } else { rest(rest(a).times(rest(b))) };
        let numbers = input.rates[side].zip(input.rates[side + 2]).filter(|_| rates.is_some());
        let mut steps = vec![joined(Math::word("A"), Math::word("B"))];
        steps.extend(numbers.map(|(a, b)| joined(given(a), given(b))));
        let result = rates.map(|rates| format::percent([rates.sensitivity, rates.specificity][side]));
        Working::new(steps, result).captioned(fill(text.symbols, &[("rate", speaker.language.study().rates[side])]))
    };
    let rule = [Concept::SerialTesting, Concept::ParallelTesting][input.rule as usize];
    match (selection.term, RATES.iter().position(|&rate| selection.term == rate.into())) {
        (_, Some(_)) if matches!(selection.scope, Scope::TestA | Scope::TestB) => {
            definition.about = Some(tests[usize::from(selection.scope == Scope::TestB)].into());
            definition.meaning.push(text.as_typed.into());
        }
        (_, Some(side)) => {
            definition.about = Some(text.about[input.rule as usize].into());
            definition.workings = vec![working(side)];
            definition.meaning.push(speaker.say(text.why[2 * input.rule as usize + side], &[]));
        }
        (term, _) if term == rule.into() => {
            definition.workings = vec![working(0), working(1)];
            say_meaning(definition, "", speaker);
        }
        (Term::Metric(metric @ (Metric::Ppv | Metric::Npv)), _) => {
            let ratio = rates.map(|rates| rates.ratios()[usize::from(metric == Metric::Npv)]);
            definition.about = Some(text.about[input.rule as usize].into());
            definition.workings = odds_workings(metric, input.prevalence, ratio, speaker);
            definition.meaning.push(text.ratios.into());
        }
        _ => {}
    }
}

/// `side` is 0 for the people with the condition, and 1 for those without.
pub fn work_pair(
    definition: &mut Definition,
    side: usize,
    paired: Paired,
    confidence: Option<Confidence>,
    speaker: &Speaker,
) {
    let (text, selection, [a, b]) = (speaker.language.study_compare(), definition.selection, paired.discordant());
    let [only_a, only_b, total] = [a, b, paired.total()].map(format::count);
    let counts = [("a", &*only_a), ("b", &only_b), ("n", &total), ("tosses", &format::count(a + b))];
    if selection.term == MCNEMAR[side].into() {
        let tail = |smaller: &str| Math::Word(["min(1, 2 P(X ≤ ", smaller, "))"].concat());
        let (steps, p_value) = (vec![tail("min(a, b)"), tail(&format::count(a.min(b)))], paired.p_value());
        let working = Working::new(steps, Some(speaker.value(p_value, Unit::PValue)));
        definition.workings = vec![working.captioned(fill(text.symbols, &counts))];
        let sentence = |value: &str| fill(speaker.wording(selection.term).meaning, &[("value", value)]);
        definition.meaning.push(fill(text.tosses, &counts));
        definition.explain(p_value, speaker, sentence, Unit::PValue);
    }
    match selection.scope {
        _ if selection.term != paired.metric().into() => {}
        Scope::TestA | Scope::TestB => {
            let test = usize::from(selection.scope == Scope::TestB);
            work_on(definition, paired.tables()[test], confidence, speaker);
            definition.about = Some(speaker.language.study().tests[test].into());
        }
        Scope::Difference => {
            let formula = |[a, b, n]: [Math; 3]| a.minus(b).over(n);
            let steps =
                vec![formula(["a", "b", "n"].map(Math::word)), formula([a, b, paired.total()].map(Math::count))];
            let difference = paired.difference();
            let in_points =
                |percentage: String| fill(text.in_points, &[("value", percentage.trim_end_matches('%'))]).plain();
            let working = Working::new(steps, difference.number().map(format::percent).map(in_points));
            let other = speaker.language.other().study_compare();
            (definition.name, definition.other_name) = (text.difference_names[side], other.difference_names[side]);
            (definition.synonyms, definition.caution) = (Default::default(), text.points_caution.into());
            definition.about = Some(text.about.into());
            definition.question = fill(text.question, &[("rate", speaker.language.study().rates[side])]);
            definition.workings = vec![working.captioned(fill(text.symbols, &counts))];
            definition.explain(difference, speaker, |_| fill(text.discordant, &counts), Unit::Rate);
            if let Some((confidence, estimate)) = confidence.zip(difference.number())
                && let Some(interval) = paired.interval(confidence)
            {
                let [low, high] = format::bare_limits(estimate, interval, Unit::Rate);
                definition.explain_limits([low, in_points(high)], interval.procedure, confidence.level(), speaker);
            }
        }
        _ => {}
    }
}

pub fn work_plan(definition: &mut Definition, plan: Option<Plan>, speaker: &Speaker) {
    let (text, term) = (speaker.language.study_plan(), definition.selection.term);
    let working = |side: usize| {
        let formula = |[z, rate, margin, p]: [Math; 4]| {
            let share = if side == 0 { p } else { rest(p) };
            Math::product(vec![z.squared(), rate.clone(), rest(rate)]).over(margin.squared().times(share))
        };
        let mut steps = vec![formula(["z", ["Se", "Sp"][side], "d", "p"].map(Math::word))];
        steps.extend(plan.and_then(|plan| {
            let z = Math::Number(format::short(plan.confidence.z(), 7));
            Some(formula([z, given(plan.rates[side]?), given(plan.margin), given(plan.prevalence.fraction())]))
        }));
        // Two decimals show what is rounded up.
        let result = plan
            .and_then(|plan| plan.unrounded(side))
            .map(|size| format::short(size, size.max(1.0).log10() as i32 + 3));
        Working::new(steps, result).captioned(text.symbols[side].into())
    };
    let size = match SIZES.iter().position(|&size| term == size.into()) {
        Some(side) => {
            definition.workings = vec![working(side)];
            plan.and_then(|plan| plan.sizes()[side])
        }
        None if term == Concept::NTotal.into() => {
            definition.workings = vec![working(0), working(1)];
            plan.filter(|plan| !plan.rates.contains(&None)).map(Plan::total)
        }
        None if term == Concept::NWilson.into() => plan.and_then(Plan::size_within_margin).map(|size| size as f64),
        None => {
            if let Some(plan) =
                plan.filter(|plan| (0..2).any(|side| term == RATES[side].into() && plan.rates[side].is_some()))
            {
                work_on(definition, plan.expected(), Some(plan.confidence), speaker);
                definition.about = Some(text.expected_note.into());
            }
            None
        }
    };
    size.into_iter().for_each(|size| say_meaning(definition, &format::count(size as u64), speaker));
}
