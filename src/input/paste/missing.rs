//! The row or the column in which a tool counts the cases that lack a value. They are no class.

use super::{grid::Grid, line::excerpt, reading::Note};
use crate::input::labels::{Strength, fold, missing_words, positive_of};

/// What R and pandas print. Other words for a missing value, such as NA, can also name a class.
const OF_TOOLS: [&str; 2] = ["<NA>", "NaN"];

/// Excludes those cases, and notes how many they are.
pub fn exclude(grid: &mut Grid) {
    let mut excluded: Option<(String, u64)> = None;
    for are_columns in [false, true] {
        let Some(at) = place_among(if are_columns { &grid.columns } else { &grid.rows }) else { continue };
        let lines = grid.lines.clone();
        grid.turned_if(are_columns, |grid| {
            let (_, count) = excluded.get_or_insert((excerpt(&grid.rows[at]), 0));
            *count += grid.counts[at * grid.width..][..grid.width].iter().sum::<u64>();
            grid.remove_row(at);
        });
        if are_columns {
            grid.lines = lines;
        }
    }
    let excluded = excluded.filter(|(_, count)| *count > 0);
    grid.notes.extend(excluded.map(|(label, count)| Note::MissingExcluded { label, count }));
}

fn place_among(labels: &[String]) -> Option<usize> {
    let is_beside_opposites = |at: usize| {
        let [first, second] = [[1, 2], [0, 2], [0, 1]][at].map(|other| &labels[other]);
        matches!(positive_of(first, second), Some((_, Strength::Firm)))
    };
    let is_missing = |&at: &usize| {
        OF_TOOLS.contains(&&*labels[at])
            || labels.len() == 3 && missing_words().any(|word| word == fold(&labels[at])) && is_beside_opposites(at)
    };
    (0..labels.len()).find(is_missing).filter(|_| labels.len() > 2)
}
