//! The names of the reference and of the selected test. Each belongs to a column, and so follows it to either axis.

use super::input::Opened;
use crate::{
    input::{
        choices::{COMBINED, Choice, Choices, Topic},
        labels::own_name,
    },
    link::{
        Key, Link,
        keys::{COMPARATOR, TEST},
    },
};

/// Each of the link's names, with the column that it is for.
fn columns(opened: &Opened) -> impl Iterator<Item = (Key, &str)> {
    let reference = opened.study().map(|study| (COMPARATOR, study.reference.as_str()));
    reference.into_iter().chain(opened.selected().map(|test| (TEST, test.column.as_str())))
}

/// A heading such as "predicted" or "gold standard" is a role, and no name. Two methods go by their headings anyway.
fn name<'a>(column: &'a str, opened: &Opened, choices: &'a Choices) -> &'a str {
    let heading = choices.heading(column);
    let of_method = opened.study().filter(|study| study.is_comparator).map(|_| heading);
    let of_heading = own_name(heading).or(of_method).filter(|_| column != COMBINED);
    choices.answer(Topic::Name, column).or(of_heading).unwrap_or_default()
}

/// Gives the columns any names that were typed in the link's own fields.
pub fn keep_typed(link: &Link, opened: &Opened, choices: &mut Choices) {
    for (key, column) in columns(opened) {
        if let Some(typed) = link.get(key).filter(|typed| *typed != name(column, opened, choices)) {
            choices.add(Choice::of_column(Topic::Name, column, typed));
        }
    }
}

pub fn with_names(link: Link, opened: &Opened, choices: &Choices) -> Link {
    let named =
        columns(opened).map(|(key, column)| (key, name(column, opened, choices))).filter(|(_, name)| !name.is_empty());
    link.without(COMPARATOR).without(TEST).with(&named.collect::<Vec<_>>())
}
