//! The lesson's 1,000 imagined people. Every table in it is counted from them, so no figure can differ from a picture.

use crate::{
    screens::practice::random::Random,
    stats::table::{Cell, Cells, Table},
};

pub const PEOPLE: usize = 1000;
/// In percent.
pub const PREVALENCE: u64 = 5;
/// The lowest level of the marker that counts as positive.
pub const CUT_OFF: u64 = 10;
/// The ill and the healthy at each level of the marker, from 1 up.
pub const LEVELS: [[usize; 16]; 2] = [
    [0, 0, 0, 0, 0, 1, 2, 3, 4, 6, 8, 9, 8, 5, 3, 1],
    [8, 24, 58, 106, 152, 174, 152, 112, 69, 48, 27, 13, 5, 2, 0, 0],
];
/// The true positives among the ten ill people of each clinic.
const FOUND_BY_CLINIC: [usize; 5] = [6, 9, 10, 7, 8];
const ILL_PER_CLINIC: usize = 10;
/// Healthy, mild and severe, with the actual grade in rows. Each count is part of a cell of the 2×2 table.
pub const GRADES: [[usize; 3]; 3] = [[855, 88, 7], [9, 18, 3], [1, 4, 15]];

/// Each person's cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Town(pub Vec<Cell>);

impl Town {
    /// The test misses one ill person in five and flags one healthy person in ten, exactly so at any whole percentage.
    pub fn at_prevalence(percent: u64) -> Town {
        let cell = |person: usize| match person < percent as usize * PEOPLE / 100 {
            true => Cell::of(true, person % 5 != 4),
            false => Cell::of(false, person.is_multiple_of(10)),
        };
        Town((0..PEOPLE).map(cell).collect())
    }

    pub fn usual() -> Town {
        Town::at_prevalence(PREVALENCE)
    }

    pub fn at_cut_off(cut_off: u64) -> Town {
        let mut town = Town::usual();
        for (levels, is_ill) in Town::by_level().into_iter().zip([true, false]) {
            for (level, people) in (1..).zip(levels) {
                people.into_iter().for_each(|person| town.0[person] = Cell::of(is_ill, level >= cut_off));
            }
        }
        town
    }

    /// With a test that calls everyone negative.
    pub fn all_negative() -> Town {
        Town::at_cut_off(u64::MAX)
    }

    pub fn all_positive() -> Town {
        Town::at_cut_off(0)
    }

    pub fn table(&self) -> Table {
        self.table_of(&self.sorted(Cells::ALL))
    }

    pub fn table_of(&self, people: &[usize]) -> Table {
        let [tp, fp, fn_, tn] =
            Cell::ALL.map(|cell| people.iter().filter(|&&person| self.0[person] == cell).count() as u64);
        Table::new(tp, fp, fn_, tn).unwrap_or_default()
    }

    /// The people of these cells, cell by cell.
    pub fn sorted(&self, cells: impl Into<Cells>) -> Vec<usize> {
        cells.into().iter().flat_map(|cell| (0..PEOPLE).filter(move |&person| self.0[person] == cell)).collect()
    }

    /// The same people in no order, but always the same one.
    pub fn mixed(&self, cells: Cells) -> Vec<usize> {
        let (mut people, mut random) = (self.sorted(cells), Random(1));
        (1..people.len()).for_each(|index| people.swap(index, random.index(index + 1)));
        people
    }

    /// Each person's cell, when `cell` gives it from their actual and their predicted grade.
    pub fn graded(cell: impl Fn(usize, usize) -> Cell) -> Town {
        let mut town = Town::usual();
        for (index, people) in Town::by_grade().into_iter().enumerate() {
            people.into_iter().for_each(|person| town.0[person] = cell(index / 3, index % 3));
        }
        town
    }

    /// The ill and the healthy at each level.
    pub fn by_level() -> [Vec<Vec<usize>>; 2] {
        let town = Town::usual();
        let lowest_first =
            |is_ill| [false, true].map(|is_positive| town.sorted(Cell::of(is_ill, is_positive))).concat();
        [dealt(&lowest_first(true), &LEVELS[0]), dealt(&lowest_first(false), &LEVELS[1])]
    }

    /// The ill people of each clinic.
    pub fn by_clinic() -> Vec<Vec<usize>> {
        let town = Town::usual();
        let found = dealt(&town.sorted(Cell::Tp), &FOUND_BY_CLINIC);
        let missed = dealt(&town.sorted(Cell::Fn), &FOUND_BY_CLINIC.map(|found| ILL_PER_CLINIC - found));
        found.into_iter().zip(missed).map(|(found, missed)| [found, missed].concat()).collect()
    }

    /// The people of each cell of [`GRADES`], in reading order.
    pub fn by_grade() -> Vec<Vec<usize>> {
        let town = Town::usual();
        let mut waiting = Cell::ALL.map(|cell| town.sorted(cell));
        let take = |(index, &count): (usize, &usize)| {
            waiting[Cell::of(index / 3 > 0, index % 3 > 0) as usize].drain(..count).collect()
        };
        GRADES.as_flattened().iter().enumerate().map(take).collect()
    }
}

/// `people` in runs of these lengths.
fn dealt(mut people: &[usize], lengths: &[usize]) -> Vec<Vec<usize>> {
    lengths.iter().map(|&length| people.split_off(..length).unwrap_or_default().to_vec()).collect()
}
