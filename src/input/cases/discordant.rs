//! The rows on which two methods, or several raters, disagree.

use super::{cell, column::Column, findings::Findings, sheet::Sheet};
use crate::input::{agreement_messages::Discordant, choices::Topic};

/// The page and its exports have no more than this. The download has them all.
pub const MOST_SHOWN: usize = 500;

/// The first `most` of `rows`: each with its id and site, its cells in the columns of `results`, and any count.
pub fn list(
    sheet: &Sheet,
    findings: &Findings,
    results: &[&str],
    mut rows: impl Iterator<Item = usize>,
    most: usize,
) -> Discordant {
    let chosen = |topic| findings.chosen(topic);
    let names = [chosen(Topic::Id), chosen(Topic::Group)].into_iter().chain(results.iter().copied().map(Some));
    let columns: Vec<&Column> = names
        .chain([chosen(Topic::Count)])
        .filter_map(|name| sheet.column(name?))
        .filter(|column| !column.is_dropped())
        .collect();
    let cells = |row: usize| {
        (sheet.number(row), columns.iter().map(|column| cell::text(column.cell(row)).to_string()).collect())
    };
    Discordant {
        columns: columns.iter().map(|column| column.name.clone()).collect(),
        has_ids: columns.first().is_some_and(|first| chosen(Topic::Id) == Some(&first.name)),
        rows: rows.by_ref().take(most).map(cells).collect(),
        is_complete: rows.next().is_none(),
    }
}
