//! Cut-off: two illustrative distributions, or real counts by band, and the table that moves with the cut-off.

mod action;
pub mod examples;
mod export;
pub mod input;
pub mod keys;
pub mod question;
pub mod report;
pub mod saved;
pub mod words;

pub use action::{CutoffAction, RefusedPaste, link_for_bands};

use crate::{
    export::{
        report::{Extent, Report},
        svg::Drawing,
    },
    link::{Link, Schema},
    screens::{Example, Menu, Place, Screen, Step, Workspace, common::classroom::Classroom},
    stats::metric::Metric,
    text::Language,
};
use std::rc::Rc;

pub struct CutoffScreen;

impl Screen for CutoffScreen {
    const SCHEMA: &'static Schema = &keys::SCHEMA;
    const EXAMPLES: &'static [Example] = examples::EXAMPLES;
    const CLASSROOM: Option<Classroom> = Some(CLASSROOM);

    type Action = CutoffAction;
    type Memory = Option<RefusedPaste>;

    fn name(language: Language) -> &'static str {
        language.cutoff().name
    }

    fn place(language: Language) -> Place {
        Place::InMenu(Menu::Teach, language.cutoff().summary_in_menu)
    }

    fn reduce(action: CutoffAction, link: Link, memory: &mut Option<RefusedPaste>, _: &Workspace) -> Step {
        action::reduce(action, link, memory)
    }

    fn actions(workspace: &Workspace) -> Vec<CutoffAction> {
        action::on_offer(workspace)
    }

    fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
        export::report(workspace, extent)
    }

    fn drawings(workspace: &Workspace) -> Vec<Drawing> {
        let report = report::CutoffReport::new(&workspace.link, workspace.language());
        [report.distributions(), report.roc()].into_iter().flatten().map(Drawing::from).collect()
    }

    fn is_asking(workspace: &Workspace) -> bool {
        input::CutoffInput::read(&workspace.link).by_bands && workspace.link.has(keys::GROUP_ASKED)
    }

    /// The curves have defaults, so the screen opens on them and not on its example.
    fn arrive(link: Link, _: &mut Option<RefusedPaste>) -> Link {
        link
    }

    /// Only the source on show is cleared.
    fn clear(link: Link, _: &mut Option<RefusedPaste>) -> Step {
        let by_bands = input::CutoffInput::read(&link).by_bands;
        Step::Replace(if by_bands { action::without_bands(link) } else { link.without_data(&keys::CURVE_KEYS) })
    }

    fn paste(text: Rc<String>, link: Link) -> Step {
        link_for_bands(&text, link).map_or(Step::PassOn(text), Step::Replace)
    }

    fn dismiss_notices(refused: &mut Option<RefusedPaste>) {
        *refused = None;
    }
}

pub const CLASSROOM: Classroom = Classroom {
    first_figures: |_| vec![Metric::Sensitivity.into(), Metric::Specificity.into()],
    // Its prevalence is that of its own table.
    is_at_prevalence: |_| false,
};
