//! The input of the `table` screen.

use super::{
    form::{Cause, Form},
    link::{Link, Route},
};
use crate::{
    input::{
        number,
        paste::{Layout, Note, Orientation, Positive, Reading, Refusal},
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

/// What a reader must know of a table that was pasted or handed over, and of its rates. It goes once one is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    AxesAssumed,
    PositiveAssumed,
    BothAssumed,
    Rebuilt,
    /// Other tables fit the same figures.
    RebuiltAmongOthers,
}

impl Origin {
    const ALL: [Origin; 5] = [
        Origin::AxesAssumed,
        Origin::PositiveAssumed,
        Origin::BothAssumed,
        Origin::Rebuilt,
        Origin::RebuiltAmongOthers,
    ];
    pub const IDS: [&str; 5] = ["axes_assumed", "positive_assumed", "both_assumed", "rebuilt", "rebuilt_among_others"];

    pub fn read(link: &Link) -> Option<Origin> {
        Origin::ALL.into_iter().find(|&origin| Origin::IDS[origin as usize] == link.text("origin"))
    }

    pub fn assumed(axes: bool, positive: bool) -> Option<Origin> {
        match (axes, positive) {
            (true, true) => Some(Origin::BothAssumed),
            (true, false) => Some(Origin::AxesAssumed),
            (false, _) => positive.then_some(Origin::PositiveAssumed),
        }
    }
}

/// The `table` screen with a table from `link`'s screen, and with nothing left over from an earlier table.
pub fn opened_as_table(link: &Link, table: Table, origin: Option<Origin>) -> Link {
    let kept = ["lang", "level", "interval", "test", "comparator", "reference"];
    let mut opened = with_counts(Link::new(Route::Table).copying(&kept, link), table.counts(), origin);
    Cell::ALL.iter().for_each(|cell| opened.mark_example(cell.id(), link.has_example()));
    opened
}

pub fn with_counts(link: Link, counts: [u64; 4], origin: Option<Origin>) -> Link {
    let mut link = link.without(&["origin"]);
    Cell::ALL.iter().zip(counts).for_each(|(cell, count)| link.set(cell.id(), &count.to_string()));
    if let Some(origin) = origin {
        link.set("origin", Origin::IDS[origin as usize]);
    }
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
    /// Each count named its cell.
    ByNames,
    ByLabels {
        positive: String,
        /// Whether the pasted rows were taken as the test's results, not as the truth.
        rows_are_results: bool,
        assumed: bool,
    },
}

/// The counts of a two-class reading, in the order of the cells.
pub fn from_reading(reading: &Reading, positive: Positive) -> ([u64; 4], Landing) {
    let axes_assumed = reading.orientation == Orientation::Assumed;
    let is_python =
        reading.layout == Layout::Bracketed || reading.labels.as_deref().is_some_and(|labels| labels == ["0", "1"]);
    // With no word on its axes, a block is taken for a clinical table like the one that it lands in.
    let turn = axes_assumed && !reading.swapped && !is_python;
    let matrix = if turn { &reading.matrix.transposed() } else { &reading.matrix };
    let landing = match &reading.labels {
        None if !axes_assumed => Landing::ByNames,
        None if is_python => Landing::AsScikitLearn,
        None => Landing::AsItLooks,
        Some(labels) => Landing::ByLabels {
            positive: labels[positive.class].clone(),
            rows_are_results: turn || reading.swapped,
            assumed: axes_assumed || positive.assumed,
        },
    };
    (matrix.one_vs_rest(positive.class).counts(), landing)
}
