//! The input of the `table` screen.

use super::{
    form::{Cause, Form},
    link::Link,
};
use crate::{
    input::{
        number,
        paste::{Layout, Note, Orientation, Reading, Refusal},
    },
    stats::{
        bayes::Prevalence,
        interval::Confidence,
        table::{Cell, Table},
    },
};
use std::rc::Rc;

/// Each part is `None` while it is missing or invalid.
pub struct TableInput<'a> {
    pub form: Form<'a>,
    pub counts: [Option<u64>; 4],
    pub table: Option<Table>,
    pub beta: Option<f64>,
    pub confidence: Option<Confidence>,
    pub prevalence: Option<Prevalence>,
    /// Whether the columns are only a comparator's results, not the truth.
    pub agreement: bool,
}

impl TableInput<'_> {
    pub fn read(link: &Link) -> TableInput<'_> {
        let mut form = Form::new(link);
        let mut counts = Cell::ALL.map(|cell| form.read(cell.id(), read_cell));
        let [tp, fp, fn_, tn] = counts.map(Option::unwrap_or_default);
        let table = Table::new(tp, fp, fn_, tn).ok();
        if let Some(largest) =
            Cell::ALL.into_iter().max_by_key(|&cell| counts[cell as usize]).filter(|_| table.is_none())
        {
            form.faults.push((largest.id(), Cause::TotalTooLarge));
            counts[largest as usize] = None;
        }
        TableInput {
            counts,
            table: table.filter(|_| !counts.contains(&None)),
            beta: form.beta(),
            confidence: form.confidence(),
            prevalence: form.prevalence(),
            agreement: link.is_agreement(),
            form,
        }
    }
}

fn read_cell(text: &str) -> Result<u64, Cause> {
    let one = number::count(text);
    let words: Vec<_> =
        text.split_whitespace().take(5).map(|word| number::count(word.trim_end_matches([',', ';']))).collect();
    match words[..] {
        [Ok(tp), Ok(fp), Ok(fn_), Ok(tn)] if !text.contains(" 0") || one.is_err() => {
            Err(Cause::FourCounts([tp, fp, fn_, tn], one.ok()))
        }
        _ => Ok(one?),
    }
}

pub fn with_counts(mut link: Link, counts: [u64; 4]) -> Link {
    Cell::ALL.iter().zip(counts).for_each(|(cell, count)| link.set(cell.id(), &count.to_string()));
    link
}

/// For a table entered with the truth in its rows.
pub const SWAP_AXES: &[(&str, &str)] = &[("fp", "fn")];
/// For a table entered with the other class as positive.
pub const SWAP_POSITIVE: &[(&str, &str)] = &[("tp", "tn"), ("fp", "fn")];
/// For a table whose positive and negative results changed places.
pub const SWAP_RESULTS: &[(&str, &str)] = &[("tp", "fn"), ("fp", "tn")];
/// Between the clinical layout and scikit-learn's, which differ only in the corners.
pub const SWAP_CORNERS: &[(&str, &str)] = &[("tp", "tn")];

/// What became of a block pasted into a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum CellPaste {
    Landed { landing: Landing, notes: Vec<Note>, text: Rc<String> },
    Refused(Refusal),
}

/// How its counts were given to the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Landing {
    AsItLooks,
    AsScikitLearn,
    /// By its labels: the one taken as positive, if it has a name, and whether anything was assumed.
    ByLabels {
        positive: Option<String>,
        assumed: bool,
    },
}

/// The counts of a two-class reading, in the order of the cells.
pub fn from_reading(reading: &Reading, positive: usize) -> ([u64; 4], Landing) {
    let axes_assumed = reading.orientation == Orientation::Assumed;
    // With no word on the axes and the positive class first, the block is a clinical table like the one it lands in.
    let as_it_looks = axes_assumed && positive == 0;
    let matrix = if as_it_looks { &reading.matrix.transposed() } else { &reading.matrix };
    let how = match reading.layout {
        _ if as_it_looks => Landing::AsItLooks,
        Layout::Bracketed if axes_assumed => Landing::AsScikitLearn,
        _ => Landing::ByLabels {
            positive: reading.labels.as_ref().map(|labels| labels[positive].clone()),
            assumed: axes_assumed || reading.positive.as_ref().is_some_and(|positive| positive.assumed),
        },
    };
    (matrix.one_vs_rest(positive).counts(), how)
}
