//! English. These files also declare the phrases that every language must have.

pub mod paste;
