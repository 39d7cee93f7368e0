//! The arithmetic of reading and planning studies. `docs/study.md` gives the methods.

pub mod combine;
mod lattice;
pub mod paired;
pub mod rebuild;
pub mod sample_size;
