//! Compare: two tests on the same people.

mod action;
pub mod definition;
pub mod examples;
mod export;
pub mod input;
pub mod keys;
pub mod report;
pub mod words;

pub use action::CompareAction;

use crate::{
    export::report::{Extent, Report},
    link::{Link, Schema},
    screens::{Example, Menu, Place, Screen, Step, Workspace},
    text::Language,
};

pub struct CompareScreen;

impl Screen for CompareScreen {
    const SCHEMA: &'static Schema = &keys::SCHEMA;
    const EXAMPLES: &'static [Example] = examples::EXAMPLES;

    type Action = CompareAction;
    /// Whether the last paste did not fit the fields.
    type Memory = bool;

    fn name(language: Language) -> &'static str {
        language.compare().name
    }

    fn place(language: Language) -> Place {
        Place::InMenu(Menu::Study, language.compare().summary_in_menu)
    }

    fn reduce(action: CompareAction, link: Link, is_refused: &mut bool, workspace: &Workspace) -> Step {
        action::reduce(action, link, is_refused, workspace)
    }

    fn actions(_: &Workspace) -> Vec<CompareAction> {
        vec![CompareAction::MeasureAgreement]
    }

    fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
        export::report(workspace, extent)
    }

    fn dismiss_notices(is_refused: &mut bool) {
        *is_refused = false;
    }
}
