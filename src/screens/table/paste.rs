//! A block of counts that was pasted into a cell.

use crate::input::{
    labels::are_signs,
    paste::{Layout, Note, Orientation, Reading, Refusal},
};
use std::rc::Rc;

/// What became of a block pasted into a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum CellPaste {
    Landed { landing: Landing, notes: Vec<Note>, text: Rc<String> },
    Refused(Refusal, Rc<String>),
}

/// How its counts were given to the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Landing {
    AsItLooks,
    AsScikitLearn,
    /// Each count named its cell.
    ByNames,
    /// The text says which number is which. The label is that of the positive class, unless it is a mere sign.
    ByLabels(Option<String>),
}

/// The counts of a two-class reading in the order of the cells, or `None` if it needs an answer first.
pub fn from_reading(reading: &Reading) -> Option<([u64; 4], Landing)> {
    let (matrix, positive) = (&reading.matrix, reading.positive?.class);
    let landing = match (&reading.labels, reading.layout) {
        // The user has put a bare block on the cells, as in a spreadsheet.
        (None, Layout::Bare) if reading.doubt.is_some() => {
            return Some((matrix.counts().try_into().ok()?, Landing::AsItLooks));
        }
        _ if reading.doubt.is_some() => return None,
        (None, Layout::Bracketed) if reading.orientation == Orientation::Assumed => Landing::AsScikitLearn,
        (None, _) => Landing::ByNames,
        (Some(labels), _) => {
            let (own, other) = (&labels[positive], &labels[1 - positive]);
            Landing::ByLabels((!are_signs(own, other)).then(|| own.clone()))
        }
    };
    Some((matrix.one_vs_rest(positive).counts(), landing))
}
