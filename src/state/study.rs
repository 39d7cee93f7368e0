//! The input of the four Study screens. Each part is `None` while it is missing or invalid.

use super::{
    form::{Cause, Form, MARGIN, Range},
    link::Link,
};
use crate::{
    input::number,
    stats::{
        bayes::{Prevalence, Rates},
        interval::{Confidence, Family},
        study::{
            combine::{Combination, Rule},
            paired::Paired,
            rebuild::{Clue, Paper, RATES, Rounded},
            sample_size::Plan,
        },
        table::MAX_TOTAL,
    },
};

/// Two counts, then the rates in the order of [`RATES`].
pub const REBUILD: [&str; 7] = ["total", "with_condition", "sensitivity", "specificity", "ppv", "npv", "accuracy"];
pub const COMBINE: [&str; 5] = ["sensitivity_a", "specificity_a", "sensitivity_b", "specificity_b", "prevalence"];
pub const COMPARE: [&str; 8] = [
    "with_both",
    "with_a_only",
    "with_b_only",
    "with_neither",
    "without_both",
    "without_a_only",
    "without_b_only",
    "without_neither",
];
pub const PLAN: [&str; 4] = ["sensitivity", "specificity", "prevalence", MARGIN];

/// `None` also while any optional figure is invalid, since a search without it would answer another question.
pub fn read_paper(form: &mut Form) -> Option<Paper> {
    let [total_key, with_key, rate_keys @ ..] = REBUILD;
    let paper = form.count(total_key).and_then(|total| form.within(total_key, Paper::new(total), Range::Total));
    let mut clues = Vec::new();
    if let Some(with) = form.count(with_key) {
        let fits = paper.as_ref().is_none_or(|paper| with <= paper.total());
        clues.extend(form.within(with_key, fits.then_some(Clue::WithCondition(with)), Range::PartOfTotal));
    }
    let rates = form.rates(rate_keys);
    let in_fractions = rate_keys.iter().any(|key| form.is_fraction(key));
    for (index, key) in rate_keys.into_iter().enumerate() {
        let (Some(rate), Ok(typed)) = (rates[index], number::percentage(form.link.text(key))) else { continue };
        // Zero is the same on both scales, but its precision is not.
        let is_fraction = form.is_fraction(key) || (in_fractions && rate == 0.0 && !typed.signed);
        let decimals = (typed.number.decimals + if is_fraction { 0 } else { 2 }).max(0);
        let rounded = Rounded::new((rate * 10_f64.powi(decimals)).round() as u64, decimals as u32);
        clues.extend(form.within(key, rounded, Range::Decimals).map(|rounded| Clue::Rate(RATES[index], rounded)));
    }
    let mut paper = paper.filter(|_| form.faults.is_empty())?;
    paper.clues = clues;
    Some(paper)
}

pub struct CombineInput {
    /// In the order of their keys.
    pub rates: [Option<f64>; 4],
    pub rule: Rule,
    pub combination: Option<Combination>,
    pub prevalence: Option<Prevalence>,
}

impl CombineInput {
    pub fn read(form: &mut Form) -> CombineInput {
        let [keys @ .., _] = COMBINE;
        let (rates, rule) = (form.rates(keys), rule(form.link));
        let test = |at: usize| Some(Rates { sensitivity: rates[at]?, specificity: rates[at + 1]? });
        let combination = test(0).zip(test(2)).map(|(a, b)| Combination { tests: [a, b], rule });
        CombineInput { rates, rule, combination, prevalence: form.prevalence() }
    }
}

pub fn rule(link: &Link) -> Rule {
    if link.text("rule") == Rule::IDS[1] { Rule::Parallel } else { Rule::Serial }
}

/// The people with the condition, and those without. Each group stands alone.
pub fn read_pairs(form: &mut Form) -> [Option<Paired>; 2] {
    [0, 4].map(|start| {
        let [both, a_only, b_only, neither] = std::array::from_fn(|index| form.count(COMPARE[start + index]));
        let paired = Paired::new(start == 0, [both?, a_only?, b_only?, neither?]);
        paired.map_err(|_| form.faults.push((COMPARE[start + 3], Cause::TotalTooLarge))).ok()
    })
}

/// Either rate may be left empty, but not invalid.
pub fn read_plan(form: &mut Form) -> Option<Plan> {
    let typed = form.rates([PLAN[0], PLAN[1], MARGIN]);
    // At 0% or 100% the formula asks for nobody.
    let rates =
        [0, 1].map(|side| form.within(PLAN[side], Prevalence::new(typed[side]?).and(typed[side]), Range::Prevalence));
    let (prevalence, confidence) = (form.prevalence(), form.confidence());
    let plan = Plan {
        rates: (form.faults.is_empty() && rates != [None; 2]).then_some(rates)?,
        prevalence: prevalence?,
        margin: typed[2]?,
        confidence: Confidence::new(confidence?.level(), Family::Score)?,
    };
    form.within(MARGIN, (plan.total() <= MAX_TOTAL as f64).then_some(plan), Range::SampleSize)
}
