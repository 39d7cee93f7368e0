//! Which of two labels is the positive class.

use super::words::{
    Meaning,
    Strength::{self, *},
    Term, heading_terms, mentions,
};
use Polarity::*;

/// Which side of a two-class problem a label names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Positive,
    Negative,
}

/// Codes that have a side only beside each other, the positive one first.
const CODES: [[&str; 2]; 8] =
    [["1", "0"], ["1.0", "0.0"], ["1", "-1"], ["1.0", "-1.0"], ["+1", "-1"], ["P", "N"], ["Y", "N"], ["T", "F"]];

impl Term<'_> {
    fn side(&self) -> Option<(Polarity, Strength)> {
        self.meanings.iter().find_map(|meaning| match *meaning {
            Meaning::Side(side, strength) => Some((side, strength)),
            _ => None,
        })
    }

    pub fn has_side(&self) -> bool {
        self.side().is_some() || self.is_negation()
    }

    pub fn is_negation(&self) -> bool {
        self.negation().is_some()
    }

    /// Whether both name a side, in a way that makes a pair: "no" goes with "yes", but not with "positive".
    pub fn is_of_a_kind_with(&self, other: &Term) -> bool {
        let is_answer = |term: &Term| {
            term.is_negation() || ["yes", "with", "有", "是"].iter().any(|word| term.text.eq_ignore_ascii_case(word))
        };
        self.has_side()
            && other.has_side()
            && (!self.is_negation() && !other.is_negation() || is_answer(self) && is_answer(other))
    }

    /// Whether it negates the word before it, and not the one after.
    pub fn is_suffix(&self) -> bool {
        self.text.eq_ignore_ascii_case("free")
    }

    fn negation(&self) -> Option<Strength> {
        [Firm, Hint].into_iter().find(|&strength| self.is(Meaning::Not(strength)))
    }
}

/// The side that the last and firmest of the words names, turned by any negation. Other words make it a hint.
fn side_of(terms: &[Term]) -> Option<(Polarity, Strength)> {
    let named = terms.iter().filter_map(Term::side).max_by_key(|&(_, strength)| strength);
    let (side, strength) = match (named, terms.iter().find_map(Term::negation)) {
        (None, negation) => (Negative, negation?),
        (Some(named), None) => named,
        (Some((side, strength)), Some(_)) => (if side == Positive { Negative } else { Positive }, strength),
    };
    let is_whole = terms.iter().all(|term| term.has_side() || term.is(Meaning::Filler));
    Some((side, if is_whole { strength } else { Hint }))
}

/// The side that one label leans to, whatever stands beside it.
pub fn polarity_of(label: &str) -> Option<(Polarity, Strength)> {
    let coded = CODES.iter().find_map(|codes| codes.iter().position(|code| code.eq_ignore_ascii_case(label)));
    coded
        .map(|place| ([Positive, Negative][place], Usual))
        .or_else(|| side_of(&heading_terms(label)))
        .or(label.ends_with("++").then_some((Positive, Hint)))
}

/// Which of two labels is positive, if they differ in nothing but their side.
pub fn opposites(first: &[Term], second: &[Term]) -> Option<(usize, Strength)> {
    if let ([first], [second]) = (first, second) {
        let place = |[positive, negative]: [&str; 2]| {
            [[positive, negative], [negative, positive]]
                .iter()
                .position(|pair| pair[0].eq_ignore_ascii_case(first.text) && pair[1].eq_ignore_ascii_case(second.text))
        };
        if let Some(positive) = CODES.into_iter().find_map(place) {
            return Some((positive, Usual));
        }
    }
    let alike = |(one, other): &(&Term, &Term)| one.is_spelt_like(other);
    let start = first.iter().zip(second).take_while(alike).count();
    let end = first[start..].iter().rev().zip(second[start..].iter().rev()).take_while(alike).count();
    let differences = [first, second].map(|terms| &terms[start..terms.len() - end]);
    let is_plain = |own: &[Term]| own.is_empty() || (end > 0 && !own.iter().any(Term::has_side));
    match differences {
        // "Iron deficient" beside "Not deficient".
        [own, [not]] if is_plain(own) && not.is_negation() => {
            negated(first, not).map(|(side, strength)| (usize::from(side == Negative), strength))
        }
        [[not], own] if is_plain(own) && not.is_negation() => {
            negated(second, not).map(|(side, strength)| (usize::from(side == Positive), strength))
        }
        _ if differences.iter().all(|terms| terms.iter().all(Term::has_side)) => {
            let [(one, strength), (other, as_strong)] = [side_of(differences[0])?, side_of(differences[1])?];
            (one != other).then_some((usize::from(one == Negative), strength.min(as_strong)))
        }
        _ => None,
    }
}

/// The side of a label that stands beside its own negation. "No sepsis" lacks sepsis, but "Non-survivors" are the cases.
fn negated(plain: &[Term], not: &Term) -> Option<(Polarity, Strength)> {
    let negation = not.negation().filter(|_| !plain.is_empty())?;
    Some(match side_of(plain) {
        Some((Positive, strength)) => (Positive, strength.max(negation)),
        Some((Negative, strength)) => (Negative, strength),
        None => (Positive, negation),
    })
}

/// The label without a remark such as "(n = 100)" or "(≥ 4 ng/mL)".
fn without_remark(label: &str) -> &str {
    let is_remark = |(name, remark): &(&str, &str)| !name.is_empty() && remark.contains(|c: char| c.is_ascii_digit());
    label.split_once('(').filter(is_remark).map_or(label, |(name, _)| name)
}

/// Which of two labels is the positive class, and how surely.
pub fn positive_of(first: &str, second: &str) -> Option<(usize, Strength)> {
    let labels = [first, second].map(|label| heading_terms(without_remark(label)));
    // "Culture positive" beside "No growth, negative".
    let result = |terms: &[Term]| match terms.iter().filter(|term| term.is(Meaning::Result)).collect::<Vec<_>>()[..] {
        [result] if terms.iter().all(|term| term.negation().is_none()) => result.side(),
        _ => None,
    };
    let differ = |[one, other]: [Option<(Polarity, Strength)>; 2]| match (one, other) {
        (Some((one, _)), Some((other, _))) if one == other => None,
        (Some((side, _)), _) => Some(usize::from(side == Negative)),
        (None, other) => other.map(|(side, _)| usize::from(side == Positive)),
    };
    let results = labels.each_ref().map(|terms| result(terms));
    let is_degree = |terms: &[Term]| terms.iter().any(|term| term.is(Meaning::Degree));
    let are_degrees = labels.iter().all(|terms| is_degree(terms));
    let leanings = labels.each_ref().map(|terms| side_of(terms).filter(|_| are_degrees || !is_degree(terms)));
    opposites(&labels[0], &labels[1])
        .or_else(|| differ(results).filter(|_| !results.contains(&None)).map(|positive| (positive, Firm)))
        .or_else(|| differ(leanings).map(|positive| (positive, Hint)))
}

/// Whether the labels say no more than which class is positive, as Positive and Negative or + and − do.
pub fn are_signs(positive: &str, negative: &str) -> bool {
    let is_sign = |name| heading_terms(name).iter().all(|term| term.is(Meaning::Result) || term.is_negation());
    is_sign(positive) && is_sign(negative) && matches!(positive_of(positive, negative), Some((0, _)))
}

/// Whether the names say if a result was right, and not what it was, as "Correct" and "Misclassified" do.
pub fn are_verdicts(names: &[String], others: &[String]) -> bool {
    let say_wrong = |names: &[String]| names.iter().any(|name| mentions(name, Meaning::Wrong));
    names.len() == 2 && others.len() == 2 && say_wrong(names) && !say_wrong(others)
}

/// Whether "True" and "False" cross "Positive" and "Negative", so that the cells may be TP, TN, FP and FN.
pub fn may_be_verdicts(names: &[String], others: &[String]) -> bool {
    let has = |names: &[String], words: [&str; 2]| {
        names.len() == 2 && names.iter().any(|name| words.iter().any(|word| name.eq_ignore_ascii_case(word)))
    };
    has(names, ["false", "假"]) && has(others, ["positive", "阳性"])
}
