//! What the user can do on this screen, and what comes of it.

use super::paste::{CellPaste, Landing, from_reading};
use crate::{
    input::paste::{Note, Orientation, could_be_table, read_matrix},
    link::{
        Link,
        keys::{CELLS, COMPARATOR, FN, FP, REFERENCE, Reference, TEST, TN, TP},
    },
    screens::{
        Step, Workspace,
        common::origin::{ORIGIN, Origin},
    },
};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum TableAction {
    /// For a table entered with the truth in its rows.
    SwapAxes,
    /// For a table entered with the other class as positive.
    SwapPositive,
    /// For a table whose positive and negative results changed places.
    SwapResults,
    /// Pasted a block into a cell. One that cannot be read leaves the cells as they are.
    PasteCells(Rc<String>),
    /// Switched that block between the clinical layout and scikit-learn's, which differ only in the corners.
    RereadCells,
}

pub(super) fn on_offer(workspace: &Workspace) -> Vec<TableAction> {
    let mut actions = vec![TableAction::SwapAxes, TableAction::SwapPositive, TableAction::SwapResults];
    if let Some(CellPaste::Landed { landing: Landing::AsItLooks | Landing::AsScikitLearn, .. }) = workspace.memory.table
    {
        actions.push(TableAction::RereadCells);
    }
    actions
}

pub(super) fn reduce(action: TableAction, link: Link, paste: &mut Option<CellPaste>, workspace: &Workspace) -> Step {
    match action {
        // Two methods' names follow their axes. A test and its gold standard keep their roles.
        TableAction::SwapAxes if link.is_agreement() => Step::Adjust(link.swapped(&[(FP, FN), (TEST, COMPARATOR)])),
        TableAction::SwapAxes => Step::Adjust(link.swapped(&[(FP, FN)])),
        TableAction::SwapPositive => Step::Adjust(link.swapped(&[(TP, TN), (FP, FN)])),
        TableAction::SwapResults => Step::Adjust(link.swapped(&[(TP, FN), (FP, TN)])),
        TableAction::PasteCells(text) => paste_cells(text, link, paste),
        TableAction::RereadCells => {
            paste.clone_from(&workspace.memory.table);
            if let Some(CellPaste::Landed { landing, .. }) = paste {
                *landing = if *landing == Landing::AsItLooks { Landing::AsScikitLearn } else { Landing::AsItLooks };
            }
            Step::Adjust(link.swapped(&[(TP, TN)]))
        }
    }
}

fn paste_cells(text: Rc<String>, link: Link, paste: &mut Option<CellPaste>) -> Step {
    let reading = match read_matrix(&text) {
        Ok(reading) => reading,
        // Matrix shows the text, so that the user can answer a question about it, correct it or pick its counts.
        Err(_) if could_be_table(&text) => return Step::PassOn(text),
        Err(refusal) => {
            *paste = Some(CellPaste::Refused(refusal, text));
            return Step::Stay;
        }
    };
    // Matrix shows larger tables, and asks what a text leaves open.
    let is_doubtful = reading.labels.is_some() && reading.notes.iter().any(Note::is_assumption);
    let Some((counts, landing)) = from_reading(&reading).filter(|_| !is_doubtful) else { return Step::PassOn(text) };
    let is_by_convention = landing != Landing::AsItLooks && reading.orientation == Orientation::Assumed;
    let mut link = link.making_way(&CELLS);
    if let Landing::ByLabels(_) = landing {
        // A whole table brings its own names, and says itself whether it has a gold standard.
        link.remove(REFERENCE.key);
        for (key, name) in [COMPARATOR, TEST].into_iter().zip(&reading.headings).filter(|(_, name)| !name.is_empty()) {
            link.set(key, name);
        }
    }
    if reading.is_agreement {
        link = link.with_choice(REFERENCE, Reference::Comparator);
    }
    let origin = Origin::assumed(
        is_by_convention,
        is_by_convention && reading.positive.is_some_and(|positive| positive.assumed),
    );
    *paste = Some(CellPaste::Landed { landing, notes: reading.notes, text });
    Step::Replace(with_table(link, counts, origin))
}

pub(super) fn with_table(link: Link, counts: [u64; 4], origin: Option<Origin>) -> Link {
    let link = link.with_counts(counts);
    match origin {
        Some(origin) => link.with_choice(ORIGIN, origin),
        None => link,
    }
}
