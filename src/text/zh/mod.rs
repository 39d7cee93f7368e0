//! Simplified Chinese. The wording is model-made.

pub mod cases;
pub mod concepts;
pub mod cutoff;
pub mod definition;
pub mod fields;
pub mod file;
pub mod gallery;
pub mod matrix;
pub mod metrics;
pub mod nav;
pub mod paste;
pub mod pictures;
pub mod practice;
pub mod rates;
pub mod share;
pub mod shell;
pub mod study;
pub mod study_combine;
pub mod study_compare;
pub mod study_plan;
pub mod study_rebuild;
pub mod table;
pub mod words;
