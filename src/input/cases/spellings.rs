//! The different spellings in a column of labels. Each is examined once, and after that known by its bytes.

use super::cell;
use crate::stats::matrix::MAX_CLASSES;
use foldhash::HashMap;

/// Several spellings may make one class.
const MAX_SPELLINGS: usize = 2 * MAX_CLASSES;
const RECENT_BITS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Label,
    Missing,
    Indeterminate,
    /// The column's own heading.
    Heading,
    /// It has bytes that are not text.
    Garbled,
}

pub struct Spelling {
    pub text: String,
    pub key: String,
    pub sense: Sense,
    /// How many of the rows that were used have it.
    pub rows: u64,
}

/// Up to sixteen bytes and their length, which are compared without a loop.
type Short = (u64, u64, usize);

#[inline]
fn short(bytes: &[u8]) -> Option<Short> {
    let length = bytes.len();
    let (start, end) = match length {
        0 => (0, 0),
        1..4 => (u64::from(bytes[0]) << 8 | u64::from(bytes[length / 2]), bytes[length - 1].into()),
        4..8 => (u32::from_le_bytes(*bytes.first_chunk()?).into(), u32::from_le_bytes(*bytes.last_chunk()?).into()),
        8..=16 => (u64::from_le_bytes(*bytes.first_chunk()?), u64::from_le_bytes(*bytes.last_chunk()?)),
        _ => return None,
    };
    Some((start, end, length))
}

#[inline]
fn slot((start, end, _): Short) -> usize {
    ((start ^ end.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)) as usize
}

pub struct Spellings {
    pub all: Vec<Spelling>,
    /// Whether any is a word for a missing or an indeterminate value.
    pub has_unclear_word: bool,
    heading: String,
    keeps_unclear: bool,
    known: HashMap<Box<[u8]>, usize>,
    /// Spares most rows the map.
    recent: Box<[(Short, usize); 1 << RECENT_BITS]>,
}

impl Spellings {
    pub fn new(heading: &str, keeps_unclear: bool) -> Spellings {
        Spellings {
            all: Vec::new(),
            has_unclear_word: false,
            heading: heading.to_owned(),
            keeps_unclear,
            known: HashMap::default(),
            recent: Box::new([((0, 0, usize::MAX), 0); 1 << RECENT_BITS]),
        }
    }

    /// The spelling's index, or `None` if there are too many.
    #[inline]
    pub fn index(&mut self, bytes: &[u8]) -> Option<usize> {
        let Some(short) = short(bytes) else { return self.look_up(bytes) };
        if self.recent[slot(short)].0 != short {
            self.recent[slot(short)] = (short, self.look_up(bytes)?);
        }
        Some(self.recent[slot(short)].1)
    }

    #[inline(never)]
    fn look_up(&mut self, bytes: &[u8]) -> Option<usize> {
        if let Some(&index) = self.known.get(bytes) {
            return Some(index);
        } else if self.all.len() == MAX_SPELLINGS {
            return None;
        }
        let text = cell::text(bytes);
        let key = cell::key(&text);
        // NumPy saves 1 as 1.000000000000000000e+00.
        let text = if text.contains("0e+") && cell::score(bytes, false).is_some() { key.clone() } else { text };
        let (is_missing, is_indeterminate) = (cell::is_missing(&key), cell::is_indeterminate(&key));
        self.has_unclear_word |= !key.is_empty() && (is_missing || is_indeterminate);
        let sense = match () {
            () if key.is_empty() || (is_missing && !self.keeps_unclear) => Sense::Missing,
            () if is_indeterminate && !self.keeps_unclear => Sense::Indeterminate,
            () if text.contains(char::REPLACEMENT_CHARACTER) => Sense::Garbled,
            () if text == self.heading => Sense::Heading,
            () => Sense::Label,
        };
        self.known.insert(bytes.into(), self.all.len());
        self.all.push(Spelling { text, key, sense, rows: 0 });
        Some(self.all.len() - 1)
    }

    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Those of the rows that were used, with their indexes.
    pub fn used(&self) -> impl Iterator<Item = (usize, &Spelling)> {
        self.all.iter().enumerate().filter(|(_, spelling)| spelling.rows > 0)
    }
}
