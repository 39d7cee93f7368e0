//! Plan: how many people to enrol.

mod action;
mod enrolment;
pub mod examples;
mod export;
pub mod input;
pub mod keys;
pub mod picture;
mod power;
mod precision;
pub mod report;
pub mod words;

pub use action::PlanAction;

use crate::{
    export::{
        report::{Extent, Report},
        svg::Drawing,
    },
    link::{Link, Schema},
    screens::{Example, Menu, Place, Screen, Step, Workspace},
    text::Language,
};

pub struct PlanScreen;

impl Screen for PlanScreen {
    const SCHEMA: &'static Schema = &keys::SCHEMA;
    const EXAMPLES: &'static [Example] = examples::EXAMPLES;

    type Action = PlanAction;
    type Memory = ();

    fn name(language: Language) -> &'static str {
        language.plan().name
    }

    fn place(language: Language) -> Place {
        Place::InMenu(Menu::Study, language.plan().summary_in_menu)
    }

    fn reduce(action: PlanAction, link: Link, _: &mut (), _: &Workspace) -> Step {
        action::reduce(action, link)
    }

    fn actions(_: &Workspace) -> Vec<PlanAction> {
        keys::AIM.variants().iter().copied().map(PlanAction::ChooseAim).collect()
    }

    fn arrive(link: Link, _: &mut ()) -> Link {
        if link.has_input() {
            return link;
        }
        Example::opening(std::slice::from_ref(examples::example_for(input::aim(&link))), link.without(keys::AIM.key))
    }

    fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
        export::report(workspace, extent)
    }

    fn drawings(workspace: &Workspace) -> Vec<Drawing> {
        report::study(&workspace.link, workspace.language()).drawings()
    }
}
