//! Text to counts.

pub mod number;
pub mod paste;
pub mod vocabulary;
