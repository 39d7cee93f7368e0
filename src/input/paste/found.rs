//! The tables found in one text.

use super::{
    grid::{Grid, Shape},
    printed::Printed,
    reading::{Choices, Limit, Note, Refusal},
    totals,
};
use std::mem::take;

const MAX_TABLES: usize = 1000;
/// A long log has many blocks of numbers that are no table.
const MAX_BLOCKS: usize = 10 * MAX_TABLES;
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
        self.candidates.is_empty() && self.parts.is_empty()
    }

    pub fn add(&mut self, line: usize, grid: Result<Grid, Refusal>) -> Result<(), Refusal> {
        if self.candidates.len() > MAX_BLOCKS {
            return Err(Refusal::TooLarge(Limit::Tables));
        }
        if let Some(grid) = grid.as_ref().ok().filter(|grid| grid.width > 1) {
            self.budget.spend(grid.counts.len())?;
        }
        let width = self.parts.iter().map(|part| part.width).sum();
        if !self.parts.first().zip(grid.as_ref().ok()).is_some_and(|(first, next)| first.is_continued_by(width, next)) {
            self.join_parts();
        }
        match grid {
            Ok(grid) => self.parts.push(grid),
            refusal => insert(&mut self.candidates, Candidate { line, grid: refusal }),
        }
        Ok(())
    }

    fn join_parts(&mut self) {
        let grid = Grid::joined(take(&mut self.parts));
        // One column is a list of figures, unless its name is that of a row: a class that was always predicted.
        if grid.width > 1 || grid.columns.first().is_some_and(|name| grid.rows.contains(name)) {
            insert(&mut self.candidates, Candidate { line: grid.line(), grid: Ok(grid) });
        }
    }

    /// In the order of the text, and without their totals.
    pub fn into_candidates(mut self, choices: Choices) -> Vec<Candidate> {
        self.join_parts();
        for candidate in &mut self.candidates {
            if let Ok(Err(refusal)) = candidate.grid.as_mut().map(|grid| totals::remove(grid, choices)) {
                candidate.grid = Err(refusal);
            }
        }
        self.candidates
    }
}

/// Whether a block is a better reading of some lines than the table that arithmetic found in them.
fn prevails(block: &Result<Grid, Refusal>, table: &Grid) -> bool {
    let is_proved = table.notes.iter().any(Note::is_of_totals);
    match block {
        Ok(block) if block.shape != Shape::Block => true,
        Ok(block) if block.counts == table.counts => {
            block.has_sure_names || !table.has_sure_names && !block.columns.is_empty() || table.rows.is_empty()
        }
        // Read in order, the numbers after an empty cell move into its place.
        Ok(block) if block.notes.contains(&Note::BlanksFromTotals) && block.height() == block.width => true,
        Ok(block) => block.height() == block.width && (block.width > table.width || block.has_sure_names && !is_proved),
        Err(refusal) => {
            !is_proved
                && matches!(
                    refusal,
                    Refusal::Totals { .. }
                        | Refusal::GroupSize { .. }
                        | Refusal::Missing { .. }
                        | Refusal::Elided { .. }
                        | Refusal::MayBeSizes { .. }
                )
        }
    }
}

/// Puts the tables that arithmetic found in the place of the blocks that their lines make.
pub fn add_printed(candidates: &mut Vec<Candidate>, mut tables: Vec<Printed>) {
    let overlaps = |table: &Printed, Candidate { line, grid }: &Candidate| {
        let last = grid.as_ref().ok().and_then(|grid| grid.lines.last()).unwrap_or(line);
        line <= table.lines.end() && last >= table.lines.start()
    };
    tables.retain(|table| !candidates.iter().any(|block| overlaps(table, block) && prevails(&block.grid, &table.grid)));
    if tables.is_empty() {
        return;
    }
    // What else made a block is a fragment or a list of statistics, unless it has names or totals of its own.
    let is_table = |block: &Candidate| match &block.grid {
        Ok(grid) => grid.has_sure_names || grid.shape != Shape::Block,
        Err(refusal) => matches!(refusal, Refusal::Totals { .. } | Refusal::GroupSize { .. }),
    };
    candidates.retain(|block| is_table(block) && !tables.iter().any(|table| overlaps(table, block)));
    for table in tables {
        insert(candidates, Candidate { line: table.grid.line(), grid: Ok(table.grid) });
    }
}

/// Keeps the candidates in the order of the text.
fn insert(candidates: &mut Vec<Candidate>, candidate: Candidate) {
    let at = candidates.partition_point(|other| other.line <= candidate.line);
    candidates.insert(at, candidate);
}
