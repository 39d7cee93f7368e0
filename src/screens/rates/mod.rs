//! Post-test: a pre-test probability and one test or several, and the probabilities that follow.

pub mod accuracy;
mod action;
pub mod definition;
pub mod examples;
mod export;
pub mod input;
pub mod keys;
pub mod names;
mod note;
mod remarks;
pub mod report;
pub mod saved;
pub mod verdict;
pub mod words;

pub use action::RatesAction;

use crate::{
    export::{
        report::{Extent, Report},
        svg::Drawing,
    },
    link::{Link, Schema},
    screens::{Example, Place, Screen, Step, Workspace, common::classroom::Classroom},
    stats::metric::Metric,
    text::Language,
};

pub struct RatesScreen;

impl Screen for RatesScreen {
    const SCHEMA: &'static Schema = &keys::SCHEMA;
    const EXAMPLES: &'static [Example] = examples::EXAMPLES;
    const CLASSROOM: Option<Classroom> = Some(CLASSROOM);

    type Action = RatesAction;
    type Memory = ();

    fn name(language: Language) -> &'static str {
        language.rates().name
    }

    fn place(_: Language) -> Place {
        Place::Tab
    }

    fn reduce(action: RatesAction, link: Link, _: &mut (), workspace: &Workspace) -> Step {
        action::reduce(action, link, workspace)
    }

    fn actions(workspace: &Workspace) -> Vec<RatesAction> {
        action::on_offer(workspace)
    }

    fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
        export::report(workspace, extent)
    }

    fn drawings(workspace: &Workspace) -> Vec<Drawing> {
        let report = report::RatesReport::new(&workspace.link, workspace.language());
        report.subject().drawings().into_iter().chain(report.line().map(Drawing::from)).take(1).collect()
    }

    fn title(workspace: &Workspace) -> Option<String> {
        let (link, language) = (&workspace.link, workspace.language());
        let input = input::RatesInput::read(link);
        let names = input.tests.iter().map(|test| names::Names::of(link, test, language).name);
        Some(names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" + ")).filter(|title| !title.is_empty())
    }

    /// One test stays, with empty fields.
    fn clear(link: Link, _: &mut ()) -> Step {
        let (input, first) = (input::RatesInput::read(&link), &keys::TESTS[0]);
        let [one, other] = if input.tests[0].shape == accuracy::Shape::Ratios { first.ratios } else { first.rates };
        let fields = [one, other, input.pre_test_key()];
        Step::Replace(link.cleared().with(&fields.map(|key| (key, ""))))
    }
}

pub const CLASSROOM: Classroom = Classroom {
    first_figures: |_| vec![Metric::Ppv.into(), Metric::FalseOmissionRate.into()],
    is_at_prevalence: |_| true,
};
