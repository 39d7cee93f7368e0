//! Which labels are the same.

use crate::input::number;
use std::collections::HashMap;

/// Finds the position of a name.
#[derive(Default)]
pub struct Index(HashMap<String, usize>);

impl Index {
    /// The index of `names`, or the position of the first that repeats.
    pub fn of(names: &[String]) -> Result<Index, usize> {
        let mut index = Index::default();
        match names.iter().enumerate().position(|(position, name)| index.add(name) != position) {
            Some(repeat) => Err(repeat),
            None => Ok(index),
        }
    }

    /// The position of a name, which is the next one if the name is new.
    pub fn add(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            let position = self.0.len();
            self.0.insert(name.to_owned(), position);
            position
        })
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.get(name).copied()
    }
}

/// The position of each of `names` among `known`. Spelling decides only where there is no exact match.
pub fn positions(names: &[String], known: &[String]) -> Vec<Option<usize>> {
    if names == known {
        return (0..names.len()).map(Some).collect();
    }
    let look_up = |names: &[String], known: &[String]| -> Vec<Option<usize>> {
        let index = Index::of(known).unwrap_or_default();
        names.iter().map(|name| index.find(name)).collect()
    };
    let exact = look_up(names, known);
    let (loose_names, loose_known) = (loosely_spelt(names), loosely_spelt(known));
    let loose = look_up(&loose_names, &loose_known);
    if matches(&loose) > matches(&exact) && Index::of(&loose_names).is_ok() { loose } else { exact }
}

pub fn matches(positions: &[Option<usize>]) -> usize {
    positions.iter().flatten().count()
}

/// What spellings of one label have in common: `Positive` and `POSITIVE.`, `1` and `1.0`, or 阳性 and 阳 性.
pub fn fold(label: &str) -> String {
    let lower = number::tidy(label).to_lowercase();
    let whole = lower.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok());
    tidy(whole.unwrap_or(&lower).trim_end_matches(['.', ':']))
}

/// The label with single spaces, and none between Chinese characters.
pub fn tidy(label: &str) -> String {
    let (mut tidied, is_chinese) = (String::new(), |character: char| character >= '\u{3400}');
    for word in label.split_whitespace() {
        let is_joined = tidied.is_empty() || (tidied.ends_with(is_chinese) && word.starts_with(is_chinese));
        tidied.extend([if is_joined { "" } else { " " }, word]);
    }
    tidied
}

/// Folded, and with the dots and the `X` that R puts in the names of columns undone.
fn loosely_spelt(names: &[String]) -> Vec<String> {
    let spell = |name: &String| {
        let name = name.strip_prefix('X').filter(|rest| rest.parse::<u64>().is_ok()).unwrap_or(name);
        fold(name).replace(['.', '_'], " ")
    };
    names.iter().map(spell).collect()
}

/// Whether the labels only number their rows, from 0 or from 1.
pub fn are_row_numbers(labels: &[String]) -> bool {
    [0, 1].into_iter().any(|first: u64| labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number)))
}

/// Of the names that only one axis has and those that only the other has, the pairs that may be one class.
/// These are spelt much alike, and have the same digits if any.
pub fn namesakes(ones: &[&str], others: &[&str]) -> Vec<(usize, usize)> {
    const MOST_COMPARED: usize = 12;
    if ones.len().max(others.len()) > MOST_COMPARED {
        return Vec::new();
    }
    let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
    let pairs = (0..ones.len()).flat_map(|one| (0..others.len()).map(move |other| (one, other)));
    let may_be_one = |&(one, other): &(usize, usize)| {
        digits(ones[one]) == digits(others[other]) && are_alike(ones[one], others[other])
    };
    pairs.filter(may_be_one).collect()
}

/// Whether a common start and a common end make up most of the longer name.
fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| fold(name).chars().collect::<Vec<_>>());
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let end = one[start..].iter().rev().zip(other[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    2 * (start + end) > one.len().max(other.len())
}
