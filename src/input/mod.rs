//! Text to counts.

pub mod cases;
pub mod number;
pub mod paste;
pub mod vocabulary;
