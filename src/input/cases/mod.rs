//! Files with one row for each case.
//!
//! The page has only [`message`]. The rest runs in a worker: `source` gives rows, `layout` and `columns` decide from
//! the first of them what to read, `tally` reads it, `classes` and `scores` make the result, and `account` tells it.

pub mod message;

#[cfg(feature = "reader")]
mod account;
#[cfg(feature = "reader")]
mod cell;
#[cfg(feature = "reader")]
mod classes;
#[cfg(feature = "reader")]
mod columns;
#[cfg(feature = "reader")]
mod delimited;
#[cfg(feature = "reader")]
mod findings;
#[cfg(feature = "reader")]
mod layout;
#[cfg(feature = "reader")]
mod reader;
#[cfg(feature = "reader")]
mod scores;
#[cfg(feature = "reader")]
mod source;
#[cfg(feature = "reader")]
mod spellings;
#[cfg(feature = "reader")]
mod tally;
#[cfg(feature = "reader")]
mod unusual;
#[cfg(feature = "reader")]
mod workbook;

#[cfg(feature = "reader")]
pub use findings::{Decision, Findings, Note, Omission, Refusal, Words};
#[cfg(feature = "reader")]
pub use reader::{Reader, Reading, SAMPLES, read};
#[cfg(feature = "reader")]
pub use source::Bytes;
