//! The tables found in one text.

use super::{
    grid::Grid,
    reading::{Limit, Refusal},
};
use std::mem::take;

const MAX_TABLES: usize = 1000;
const MAX_CELLS: usize = 20_000_000;

/// What the tables of one text may add up to. Filling in zeros can make a table far larger than its text.
#[derive(Default)]
pub struct Budget {
    tables: usize,
    cells: usize,
}

impl Budget {
    /// Takes off one table of this many cells.
    pub fn spend(&mut self, cells: usize) -> Result<(), Refusal> {
        (self.tables, self.cells) = (self.tables + 1, self.cells + cells);
        if self.tables > MAX_TABLES || self.cells > MAX_CELLS { Err(Refusal::TooLarge(Limit::Tables)) } else { Ok(()) }
    }
}

/// A table, or why it cannot be read.
pub struct Candidate {
    pub line: usize,
    pub grid: Result<Grid, Refusal>,
}

#[derive(Default)]
pub struct Found {
    candidates: Vec<Candidate>,
    /// The blocks of a table that may have more columns further down.
    parts: Vec<Grid>,
    budget: Budget,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.budget.tables == 0
    }

    pub fn add(&mut self, line: usize, grid: Result<Grid, Refusal>) -> Result<(), Refusal> {
        self.budget.spend(grid.as_ref().map_or(0, |grid| grid.counts.len()))?;
        let width = self.parts.iter().map(|part| part.width).sum();
        if !self.parts.first().zip(grid.as_ref().ok()).is_some_and(|(first, next)| first.is_continued_by(width, next)) {
            self.join_parts();
        }
        match grid {
            Ok(grid) => self.parts.push(grid),
            Err(Refusal::TooLarge(limit)) => return Err(Refusal::TooLarge(limit)),
            refusal => self.insert(Candidate { line, grid: refusal }),
        }
        Ok(())
    }

    fn join_parts(&mut self) {
        let grid = Grid::joined(take(&mut self.parts));
        // One column is a list of figures, unless its name is that of a row: a class that was always predicted.
        if grid.width > 1 || grid.columns.first().is_some_and(|name| grid.rows.contains(name)) {
            self.insert(Candidate { line: grid.line(), grid: Ok(grid) });
        }
    }

    fn insert(&mut self, candidate: Candidate) {
        let at = self.candidates.partition_point(|other| other.line <= candidate.line);
        self.candidates.insert(at, candidate);
    }

    /// In the order of the text.
    pub fn into_candidates(mut self) -> Vec<Candidate> {
        self.join_parts();
        self.candidates
    }
}
