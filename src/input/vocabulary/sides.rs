//! What the labels of two classes say: which is positive, and whether they name a condition or a result.

use super::{
    Meaning,
    Polarity::{self, *},
    Strength::{self, *},
    Term, heading_terms, mentions,
};
use crate::stats::table::Cell;

/// The side that a label names. It is firm for "Positive", `+`, 阳性 and "yes", and a hint for `1` or "malignant".
pub fn polarity_of(label: &str) -> Option<(Polarity, Strength)> {
    match label {
        "1" | "1.0" | "+1" | "T" | "P" | "Y" => return Some((Positive, Hint)),
        "0" | "0.0" | "-1" | "F" | "N" => return Some((Negative, Hint)),
        _ => {}
    }
    match label.trim_end_matches(')').trim_end_matches("ve").as_bytes() {
        [.., b'+'] => return Some((Positive, Firm)),
        [.., b'-'] | [b'~', ..] => return Some((Negative, Firm)),
        _ => {}
    }
    let (mut negated, mut side) = (false, None);
    for meaning in heading_terms(label).iter().flat_map(|term| &term.meanings) {
        match *meaning {
            Meaning::Not => negated = true,
            Meaning::Class(polarity, strength) if side.is_none_or(|(_, known)| strength >= known) => {
                side = Some((polarity, strength));
            }
            Meaning::Cell(Cell::Tp) => side = Some((Positive, Firm)),
            Meaning::Cell(Cell::Tn) => side = Some((Negative, Firm)),
            _ => {}
        }
    }
    match side {
        Some((Negative, _)) if negated => Some((Positive, Hint)),
        _ if negated => Some((Negative, Firm)),
        _ => side,
    }
}

/// Which of two labels is the positive class, if they say. One is enough: "spam" beside "not spam".
pub fn positive_of(first: &str, second: &str) -> Option<(usize, Strength)> {
    match (polarity_of(first), polarity_of(second)) {
        (Some((one, _)), Some((other, _))) if one == other => None,
        (Some((side, one)), Some((_, other))) => Some((usize::from(side == Negative), one.max(other))),
        // `1` and `2`, or `F` and `M`, are only names.
        _ if first.len() == 1 && second.len() == 1 => None,
        (Some((side, _)), None) => Some((usize::from(side == Negative), strength_beside(first, second))),
        (None, Some((side, _))) => Some((usize::from(side == Positive), strength_beside(second, first))),
        (None, None) => None,
    }
}

/// A label that has a side says which class is positive only if it is the other label with a sign or a negation.
fn strength_beside(sided: &str, other: &str) -> Strength {
    if sided.to_ascii_lowercase().contains(&other.to_ascii_lowercase()) { Firm } else { Hint }
}

/// What two labels name, from the least to the most likely to be the truth.
#[derive(PartialEq, PartialOrd)]
pub enum Kind {
    /// "MRI positive", `T+`, `≥4`.
    Result,
    /// Anything beside its negation, which may be a sign or a condition.
    Finding,
    /// "Benign", `D+`.
    Condition,
}

pub fn kind_of(labels: &[String]) -> Option<Kind> {
    let [first, second] = labels else { return None };
    let text = [first, "\n", second].concat().to_ascii_lowercase();
    let is_result = |word: &str| {
        ["pos", "neg", "阳", "阴", "陽", "陰", "normal", "常", "detected", "reactive"]
            .iter()
            .any(|part| word.contains(part))
    };
    let is_state = |term: &Term| {
        let word = &text[term.at.clone()];
        term.meanings.iter().any(|meaning| matches!(meaning, Meaning::Class(..)))
            && !is_result(word)
            && !matches!(word, "true" | "false" | "yes" | "是" | "否" | "有" | "exposed" | "unexposed" | "暴露")
    };
    let has_sign = first.trim_end_matches(')').ends_with(['+', '-']);
    if heading_terms(&text).iter().any(is_state)
        || (has_sign && first.trim_end_matches(['+', '-', ' ', '(', ')']) == "D")
    {
        Some(Kind::Condition)
    } else if is_result(&text) || has_sign || higher_of(first, second).is_some() {
        Some(Kind::Result)
    } else {
        (first.len().max(second.len()) > 3 && mentions(&text, Meaning::Not)).then_some(Kind::Finding)
    }
}

/// Which of two labels lies above a threshold that the other lies below.
pub fn higher_of(first: &str, second: &str) -> Option<usize> {
    let has = |label: &str, marks: [&str; 5]| marks.iter().any(|mark| label.to_ascii_lowercase().contains(mark));
    let is_above =
        |one, other| has(one, [">", "≥", "high", "above", "高"]) && has(other, ["<", "≤", "low", "under", "低"]);
    (is_above(first, second) != is_above(second, first)).then(|| usize::from(is_above(second, first)))
}

/// Whether "True" and "False" cross "Positive" and "Negative", so that the cells may be TP, TN, FP and FN.
pub fn are_verdicts(names: &[String], others: &[String]) -> bool {
    let has = |names: &[String], words: [&str; 2]| {
        names.len() == 2 && names.iter().any(|name| words.iter().any(|word| name.eq_ignore_ascii_case(word)))
    };
    has(names, ["false", "假"]) && has(others, ["positive", "阳性"])
}

/// Whether this is the name of a setting such as `'Positive' Class` or `pos_label`.
pub fn names_positive_class(setting: &str) -> bool {
    let name: String = setting.chars().filter(|c| c.is_ascii_alphabetic() || !c.is_ascii()).collect();
    ["positiveclass", "positivelabel", "poslabel", "正类", "阳性类别"]
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
}
