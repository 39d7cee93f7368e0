//! Picking the four counts from a pasted text by hand, for when the reader finds no table or the wrong one.

use super::{questions::is_question, sheet::Sheet};
use crate::{
    input::{
        number,
        paste::{Flaw, MAX_TYPESET_BYTES, Orientation, Positive, Refusal, whole_numbers},
    },
    link::form::Cause,
    stats::table::{Cell, Table},
};
use std::{ops::Range, rc::Rc};

/// With more numbers than this, a text that was refused is more likely a large matrix with a fault.
const MOST_NUMBERS_UNASKED: usize = 80;

/// A number of the text by its place among them, or a count that the text does not print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Number(usize),
    Typed(u64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picker {
    pub text: Rc<String>,
    /// The place and the value of each whole number.
    pub numbers: Rc<Vec<(Range<usize>, u64)>>,
    /// In the order of [`Cell::ALL`].
    pub picks: Vec<Pick>,
    /// What stands in the field for a count that is not printed.
    pub draft: String,
    /// Why the last count was not taken.
    pub fault: Option<Cause>,
}

impl Picker {
    pub fn new(text: &str) -> Option<Picker> {
        let (text, numbers) = whole_numbers(Some(text).filter(|text| text.len() <= MAX_TYPESET_BYTES)?);
        // Not all of the four need be printed.
        (numbers.len() > 2).then(|| Picker { text: Rc::new(text), numbers: Rc::new(numbers), ..Picker::default() })
    }

    /// The picker that opens by itself, unless the refusal says that the text holds no counts or has its own way out.
    pub fn after_refusal(text: &str, refusal: &Refusal) -> Option<Picker> {
        let holds_no_counts = matches!(
            refusal,
            Refusal::Cases { .. }
                | Refusal::Report { .. }
                | Refusal::Scaled { .. }
                | Refusal::NotCounts { .. }
                | Refusal::Elided { .. }
                | Refusal::TooLarge(_)
                | Refusal::NotACount { flaw: Flaw::Ambiguous, .. }
        );
        Picker::new(Some(text).filter(|_| !holds_no_counts && !is_question(refusal))?)
            .filter(|picker| picker.numbers.len() <= MOST_NUMBERS_UNASKED)
    }

    /// The places of the text between its tabs, line by line.
    pub fn cells(&self) -> Vec<Vec<Range<usize>>> {
        let mut start = 0;
        let mut place = |cell: &str| {
            start += cell.len() + 1;
            start - 1 - cell.len()..start - 1
        };
        self.text.trim_end().split('\n').map(|line| line.split('\t').map(&mut place).collect()).collect()
    }

    /// Whether spaces align the text in columns, which wrapping its lines would break up.
    pub fn is_aligned(&self) -> bool {
        self.text.lines().filter(|line| line.trim().contains("  ")).count() > 1
    }

    /// The cell that the next pick goes to.
    pub fn next_cell(&self) -> Option<Cell> {
        Cell::ALL.get(self.picks.len()).copied()
    }

    pub fn cell_of(&self, number: usize) -> Option<Cell> {
        self.picks.iter().position(|&pick| pick == Pick::Number(number)).map(|at| Cell::ALL[at])
    }

    /// Picking a number of the text again takes it back.
    pub fn pick(&mut self, pick: Pick) {
        match self.picks.iter().position(|&own| own == pick && matches!(pick, Pick::Number(_))) {
            Some(at) => self.take_back(at),
            None if self.next_cell().is_some() => {
                self.picks.push(pick);
                self.fault = self.table().is_none().then_some(Cause::TotalTooLarge);
                self.picks.pop_if(|_| self.fault.is_some());
            }
            None => {}
        }
    }

    /// Takes back this pick and those after it.
    pub fn take_back(&mut self, at: usize) {
        self.picks.truncate(at);
        self.fault = None;
    }

    pub fn pick_draft(&mut self) {
        match number::count(&self.draft) {
            Ok(count) => self.pick(Pick::Typed(count)),
            Err(problem) => self.fault = Some(problem.into()),
        }
        if self.fault.is_none() {
            self.draft.clear();
        }
    }

    /// With zeros in the cells that are still to come.
    fn table(&self) -> Option<Table> {
        let count = |at: usize| match self.picks.get(at) {
            Some(&Pick::Number(number)) => Some(self.numbers.get(number)?.1),
            Some(&Pick::Typed(count)) => Some(count),
            None => Some(0),
        };
        Table::new(count(0)?, count(1)?, count(2)?, count(3)?).ok()
    }

    /// The table, once all four are picked.
    pub fn sheet(&self) -> Option<Sheet> {
        Some(Sheet {
            matrix: Rc::new(self.table().filter(|_| self.next_cell().is_none())?.into()),
            labels: Rc::new(Sheet::signs()),
            orientation: Orientation::Named,
            positive: Some(Positive { class: 0, assumed: false }),
            is_ordered: true,
            notes: Vec::new(),
            drafts: Vec::new(),
        })
    }
}
