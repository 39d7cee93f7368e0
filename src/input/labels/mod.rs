//! What labels and headings say, for pastes and files alike: which are the same, which class is positive, and which
//! axis is the truth.
//!
//! A word counts in full only as a whole label or heading. Inside a name, as in "Real-time PCR" or "Non-survivors", it
//! is a hint, which may order the answers to a question but never decides.

mod folding;
mod roles;
mod sides;
mod units;
mod words;

pub use folding::{Index, are_row_numbers, fold, matches, namesakes, positions, tidy};
pub use roles::{Role, own_name, role_of, role_of_classes, shared_heading, without_role};
pub use sides::{Polarity, are_signs, are_verdicts, may_be_verdicts, opposites, polarity_of, positive_of};
pub use units::split_unit;
pub use words::{
    MAX_HEADING_BYTES, Meaning, Strength, Term, Vocabulary, heading_terms, indeterminate_words, is_chinese,
    is_statistic, is_total, mentions, missing_words, terms,
};
