//! Combine: two tests used as one, in series or in parallel.

mod action;
pub mod definition;
pub mod examples;
mod export;
pub mod input;
pub mod keys;
pub mod picture;
pub mod report;
pub mod words;

pub use action::CombineAction;

use crate::{
    export::{
        report::{Extent, Report},
        svg::Drawing,
    },
    link::{Link, Schema},
    screens::{Example, Menu, Place, Screen, Step, Workspace},
    text::Language,
};

pub struct CombineScreen;

impl Screen for CombineScreen {
    const SCHEMA: &'static Schema = &keys::SCHEMA;
    const EXAMPLES: &'static [Example] = examples::EXAMPLES;

    type Action = CombineAction;
    type Memory = ();

    fn name(language: Language) -> &'static str {
        language.combine().name
    }

    fn place(language: Language) -> Place {
        Place::InMenu(Menu::Study, language.combine().summary_in_menu)
    }

    fn reduce(action: CombineAction, _: Link, _: &mut (), _: &Workspace) -> Step {
        match action {}
    }

    fn actions(_: &Workspace) -> Vec<CombineAction> {
        Vec::new()
    }

    fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
        export::report(workspace, extent)
    }

    fn drawings(workspace: &Workspace) -> Vec<Drawing> {
        report::study(&workspace.link, workspace.language()).drawings()
    }
}
