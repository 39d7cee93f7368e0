//! One file for each screen.

pub mod matrix;
pub mod rates;
pub mod table;
