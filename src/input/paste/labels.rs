//! Looking up class names.

use crate::input::vocabulary::{is_statistic, is_total, without_axis};
use std::collections::BTreeMap;

/// Finds the position of a name. It is the reader's only kind of map, which keeps the WebAssembly small.
#[derive(Default)]
pub struct Index(BTreeMap<String, usize>);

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

/// Without case and the `.0` of a float, and with the dots and `X` that R puts in column names undone.
fn loosely_spelt(names: &[String]) -> Vec<String> {
    let spell = |name: &String| {
        let name = name.strip_suffix(".0").unwrap_or(name);
        let name = name.strip_prefix('X').filter(|rest| rest.parse::<u64>().is_ok()).unwrap_or(name);
        name.chars().map(|c| if matches!(c, '.' | '_') { ' ' } else { c.to_ascii_lowercase() }).collect()
    };
    names.iter().map(spell).collect()
}

/// The labels without the axis that each of them names, or as they are if some do not.
pub fn without_axes(labels: &[String]) -> Vec<String> {
    let class = |label: &String| {
        let is_other = || label.is_empty() || is_total(label) || is_statistic(label);
        without_axis(label).or_else(|| is_other().then_some(label)).map(str::to_owned)
    };
    let classes: Option<Vec<String>> = labels.iter().map(class).collect();
    classes.filter(|classes| Index::of(classes).is_ok()).unwrap_or_else(|| labels.to_vec())
}

/// Whether the labels only number their rows, from 0 or from 1.
pub fn are_row_numbers(labels: &[String]) -> bool {
    [0, 1].into_iter().any(|first: u64| labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number)))
}

pub fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
