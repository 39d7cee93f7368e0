//! Text to counts.

pub mod number;
