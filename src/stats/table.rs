//! The 2×2 table and its four cells.

use std::{error::Error, fmt, ops::BitOr};

/// The largest total of a table. Every sum of counts up to it is exact in an `f64`.
pub const MAX_TOTAL: u64 = 1_000_000_000_000_000;

/// One of the four combinations of truth and result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// True positive: has the condition and tests positive.
    Tp,
    /// False positive: does not have the condition but tests positive.
    Fp,
    /// False negative: has the condition but tests negative.
    Fn,
    /// True negative: does not have the condition and tests negative.
    Tn,
}

impl Cell {
    /// In the reading order of the clinical layout, which has results in rows and the truth in columns.
    pub const ALL: [Cell; 4] = [Cell::Tp, Cell::Fp, Cell::Fn, Cell::Tn];

    /// The cell's key in links: `tp`, `fp`, `fn` or `tn`.
    pub fn id(self) -> &'static str {
        ["tp", "fp", "fn", "tn"][self as usize]
    }

    /// The cell of a case, given its truth and its result.
    pub fn of(has_condition: bool, tests_positive: bool) -> Cell {
        Cell::ALL[usize::from(!has_condition) + 2 * usize::from(!tests_positive)]
    }
}

/// A set of cells, such as a row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u8);

impl Cells {
    /// No cell.
    pub const NONE: Cells = Cells(0);
    /// TP and FN.
    pub const WITH_CONDITION: Cells = Cells(0b0101);
    /// FP and TN.
    pub const WITHOUT_CONDITION: Cells = Cells(0b1010);
    /// TP and FP.
    pub const POSITIVE: Cells = Cells(0b0011);
    /// FN and TN.
    pub const NEGATIVE: Cells = Cells(0b1100);
    /// The whole table.
    pub const ALL: Cells = Cells(0b1111);

    /// Whether `cell` is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self | cell.into() == self
    }

    /// The cells of the set, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::ALL.into_iter().filter(move |&cell| self.contains(cell))
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell as u8)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

/// The counts add up to more than [`MAX_TOTAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TotalTooLarge;

impl fmt::Display for TotalTooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the counts add up to more than 10^15")
    }
}

impl Error for TotalTooLarge {}

pub(super) fn checked_total(counts: &[u64]) -> Result<u64, TotalTooLarge> {
    let total = counts.iter().fold(0_u64, |sum, &count| sum.saturating_add(count));
    if total <= MAX_TOTAL { Ok(total) } else { Err(TotalTooLarge) }
}

/// Counts of a two-class test against the truth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Table(pub(super) [u64; 4]);

impl Table {
    /// Takes the counts in the order TP, FP, FN, TN.
    pub fn new(tp: u64, fp: u64, fn_: u64, tn: u64) -> Result<Table, TotalTooLarge> {
        Table::try_from([tp, fp, fn_, tn])
    }

    /// TP, FP, FN and TN.
    pub fn counts(&self) -> [u64; 4] {
        self.0
    }

    /// The sum of one cell or of several.
    pub fn count(&self, cells: impl Into<Cells>) -> u64 {
        cells.into().iter().map(|cell| self.0[cell as usize]).sum()
    }

    /// The number of cases.
    pub fn total(&self) -> u64 {
        self.count(Cells::ALL)
    }

    pub(super) fn floats(&self) -> [f64; 4] {
        self.0.map(|count| count as f64)
    }
}

/// From TP, FP, FN and TN.
impl TryFrom<[u64; 4]> for Table {
    type Error = TotalTooLarge;

    fn try_from(counts: [u64; 4]) -> Result<Table, TotalTooLarge> {
        checked_total(&counts).map(|_| Table(counts))
    }
}
