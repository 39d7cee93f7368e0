//! Simplified Chinese. The wording is model-made.

pub mod paste;
