//! The input of the `practice` screen: a seed, and the answers given so far.

use super::link::{Link, Route};
use crate::input::number;

/// The seed, the four cells of the first exercise, and then the answer to each of the others.
pub(super) const INPUTS: &[&str] = &["seed", "tp", "fp", "fn", "tn", "a2", "a3", "a4", "a5", "a6", "a7", "a8"];

/// The set of a link that names none.
const FIRST_SEED: u64 = 1;

/// `None` if the link's seed is not a whole number.
pub fn seed(link: &Link) -> Option<u64> {
    link.get("seed").map_or(Some(FIRST_SEED), |text| number::count(text).ok())
}

/// The keys that hold the answer to the exercise at this index.
pub fn answer_keys(index: usize) -> &'static [&'static str] {
    (if index == 0 { INPUTS.get(1..5) } else { INPUTS.get(index + 4..index + 5) }).unwrap_or_default()
}

/// A set with nothing answered, in the language of `link`.
pub fn with_seed(link: &Link, seed: &str) -> Link {
    let mut set = Link::new(Route::Practice).with(&[("seed", seed)]);
    link.get("lang").into_iter().for_each(|language| set.set("lang", language));
    set
}

/// The link to hand out: the same set, with no answer and no solution open.
pub fn for_class(link: &Link) -> Link {
    with_seed(link, link.get("seed").unwrap_or(&FIRST_SEED.to_string()))
}
