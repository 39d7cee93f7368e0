//! One score for each case: ranking them, choosing a cut-off, and DeLong's test of two areas on the same cases.

use super::{
    roc::{Direction, Ranked},
    table::TotalTooLarge,
};
use cdflib::special::cumnor;

/// The truth about each case.
#[derive(Clone, Copy)]
pub struct Cases<'a> {
    pub has_condition: &'a [bool],
    /// How many cases each stands for, if not one.
    pub counts: Option<&'a [u64]>,
}

impl Cases<'_> {
    /// The case's side, as an index of a group, and its count.
    fn get(self, case: usize) -> (usize, u64) {
        (usize::from(!self.has_condition[case]), self.counts.map_or(1, |counts| counts[case]))
    }
}

/// An integer that sorts as the score does. Adding zero makes −0 equal 0.
fn key(score: f64) -> u64 {
    let bits = (score + 0.0).to_bits();
    bits ^ (((bits as i64 >> 63) as u64) | (1 << 63))
}

fn score(key: u64) -> f64 {
    f64::from_bits(if key >> 63 == 1 { key ^ (1 << 63) } else { !key })
}

/// Each case's key and index, lowest score first.
fn sorted(scores: &[f64]) -> Vec<(u64, usize)> {
    let mut order: Vec<(u64, usize)> = scores.iter().map(|&score| key(score)).zip(0..).collect();
    order.sort_unstable_by_key(|&(key, _)| key);
    order
}

/// Cases grouped by score.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    /// The score of each group, lowest first.
    pub scores: Vec<f64>,
    pub ranked: Ranked,
}

impl Scored {
    /// The scores must be finite.
    pub fn new(cases: Cases, scores: &[f64]) -> Result<Scored, TotalTooLarge> {
        if cases.counts.is_some() {
            return Scored::from_order(cases, &sorted(scores));
        }
        // Bare keys sort faster than keys with an index, so each side is sorted alone and the two are merged.
        let with = cases.has_condition.iter().filter(|&&has| has).count();
        let mut sides = [with, scores.len() - with].map(|length| Vec::with_capacity(length + 1));
        for (&score, &has) in scores.iter().zip(cases.has_condition) {
            sides[usize::from(!has)].push(key(score));
        }
        for side in &mut sides {
            side.sort_unstable();
            // No finite score has this key, so a side that has run out never comes next.
            side.push(u64::MAX);
        }
        let mut next = [0, 0];
        Scored::from_sorted((0..scores.len()).map(|_| {
            let heads = [sides[0][next[0]], sides[1][next[1]]];
            let side = usize::from(heads[1] < heads[0]);
            next = [next[0] + 1 - side, next[1] + side];
            (heads[0].min(heads[1]), (side, 1))
        }))
    }

    fn from_order(cases: Cases, order: &[(u64, usize)]) -> Result<Scored, TotalTooLarge> {
        Scored::from_sorted(order.iter().map(|&(key, case)| (key, cases.get(case))))
    }

    fn from_sorted(cases: impl ExactSizeIterator<Item = (u64, (usize, u64))>) -> Result<Scored, TotalTooLarge> {
        let (mut scores, mut groups) = (Vec::with_capacity(cases.len()), Vec::<[u64; 2]>::with_capacity(cases.len()));
        let mut last = u64::MAX;
        for (key, (side, count)) in cases {
            if key != last {
                last = key;
                scores.push(score(key));
                groups.push([0; 2]);
            }
            if let Some(group) = groups.last_mut() {
                group[side] = group[side].saturating_add(count);
            }
        }
        scores.shrink_to_fit();
        groups.shrink_to_fit();
        Ok(Scored { scores, ranked: Ranked::new(groups)? })
    }

    /// How many groups lie under a cut-off. A score equal to it is positive.
    pub fn groups_below(&self, threshold: f64, direction: Direction) -> usize {
        self.scores.partition_point(|&score| score < threshold || (score == threshold && direction == Direction::Lower))
    }

    /// Each observed score as a cut-off, the strictest first, with its true and false positives.
    fn cut_offs(&self, direction: Direction) -> impl Iterator<Item = (f64, [u64; 2])> {
        let (groups, mut positives) = (self.ranked.groups(), [0; 2]);
        (0..groups.len()).map(move |step| {
            let group = if direction == Direction::Higher { groups.len() - 1 - step } else { step };
            positives = [positives[0] + groups[group][0], positives[1] + groups[group][1]];
            (self.scores[group], positives)
        })
    }

    /// Every observed cut-off with the highest Youden index, the strictest first. Integers keep ties exact.
    pub fn best_youden(&self, direction: Direction) -> Vec<f64> {
        let [with, without] = self.ranked.totals();
        let (mut best, mut highest, mut rough_highest) = (Vec::new(), i128::MIN, f64::MIN);
        let [per_case_with, per_case_without] = [with, without].map(|total| 1.0 / total as f64);
        for (threshold, [tp, fp]) in self.cut_offs(direction) {
            // Such wide integers are slow in a browser, so floats rule out all but the close ones.
            let rough = tp as f64 * per_case_with - fp as f64 * per_case_without;
            if rough < rough_highest - 1e-12 {
                continue;
            }
            rough_highest = rough_highest.max(rough);
            let index = i128::from(tp) * i128::from(without) - i128::from(fp) * i128::from(with);
            if index > highest {
                highest = index;
                best.clear();
            }
            if index == highest {
                best.push(threshold);
            }
        }
        best
    }

    /// The most specific observed cut-off whose sensitivity is at least `required`.
    pub fn reaching_sensitivity(&self, required: f64, direction: Direction) -> Option<f64> {
        let with = self.ranked.totals()[0];
        let (_, [_, fewest]) = self.cut_offs(direction).find(|&(_, [tp, _])| reaches(tp, with, required))?;
        self.cut_offs(direction).take_while(|&(_, [_, fp])| fp <= fewest).last().map(|(threshold, _)| threshold)
    }

    /// The most sensitive observed cut-off whose specificity is at least `required`.
    pub fn reaching_specificity(&self, required: f64, direction: Direction) -> Option<f64> {
        let without = self.ranked.totals()[1];
        let allowed = self.cut_offs(direction).take_while(|&(_, [_, fp])| reaches(without - fp, without, required));
        let (_, [most, _]) = allowed.last()?;
        self.cut_offs(direction).find(|&(_, [tp, _])| tp == most).map(|(threshold, _)| threshold)
    }

    /// The precision at which each case with the condition is first found, averaged without interpolation.
    pub fn average_precision(&self, direction: Direction) -> f64 {
        let term = |(group, before): ([f64; 2], [f64; 2])| {
            group[0] * (before[0] + group[0]) / (before[0] + group[0] + before[1] + group[1]).max(1.0)
        };
        (self.ranked.walk(direction).map(term).sum::<f64>() / self.ranked.totals()[0] as f64).min(1.0)
    }
}

/// The slack is for a rate such as 0.9, which a float only comes close to.
fn reaches(part: u64, whole: u64, rate: f64) -> bool {
    part as f64 >= rate * whole as f64 * (1.0 - 4.0 * f64::EPSILON)
}

/// Two areas on the same cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub areas: [f64; 2],
    /// The variance of each area, and then that of the first minus the second.
    pub variances: [f64; 3],
}

impl Comparison {
    /// `None` unless there are cases on both sides.
    pub fn new(cases: Cases, tests: [(&[f64], Direction); 2]) -> Option<Comparison> {
        let (first, second) = (Placed::new(cases, tests[0])?, Placed::new(cases, tests[1])?);
        let difference = first.area - second.area;
        let mut squares = [0.0; 2];
        for (case, (one, other)) in first.placements.iter().zip(&second.placements).enumerate() {
            let (side, count) = cases.get(case);
            squares[side] += count as f64 * (one - other - difference).powi(2);
        }
        let [with, without] = first.totals.map(|total| total as f64);
        let variance = squares[0] / (with * (with - 1.0)) + squares[1] / (without * (without - 1.0));
        Some(Comparison { areas: [first.area, second.area], variances: [first.variance, second.variance, variance] })
    }

    /// The test statistic. There is none where the difference has no variance, as for two equal rankings.
    pub fn z(self) -> Option<f64> {
        // Rounding alone leaves a variance of about ε².
        (self.variances[2] > 1e-30).then(|| (self.areas[0] - self.areas[1]) / self.variances[2].sqrt())
    }

    /// Two-sided.
    pub fn p_value(self) -> Option<f64> {
        self.z().map(|z| 2.0 * cumnor(z.abs()).1)
    }
}

/// One test's area, and each case's share of the other side's cases that it is in the right order with.
struct Placed {
    area: f64,
    variance: f64,
    totals: [u64; 2],
    placements: Vec<f64>,
}

impl Placed {
    fn new(cases: Cases, (scores, direction): (&[f64], Direction)) -> Option<Placed> {
        let mut order = sorted(scores);
        let ranked = Scored::from_order(cases, &order).ok()?.ranked;
        let area = ranked.area(direction).number()?;
        if direction == Direction::Higher {
            order.reverse();
        }
        let mut placements = vec![0.0; scores.len()];
        for (tied, (_, shares)) in order.chunk_by(|one, other| one.0 == other.0).zip(ranked.placements(direction)) {
            tied.iter().for_each(|&(_, case)| placements[case] = shares[cases.get(case).0]);
        }
        Some(Placed { area, variance: ranked.area_variance(direction, area), totals: ranked.totals(), placements })
    }
}
