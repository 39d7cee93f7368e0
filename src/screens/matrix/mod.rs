//! Matrix: a pasted or edited k×k matrix, with the figures of each class and of the whole.

mod action;
pub mod areas;
pub mod definition;
pub mod examples;
pub mod exploring;
pub mod export;
pub mod input;
pub mod keys;
mod linking;
pub mod listing;
pub mod picker;
pub mod picture;
pub mod questions;
pub mod reading;
pub mod report;
pub mod sheet;
mod stored;
pub mod two_classes;
pub mod words;

pub use action::{MatrixAction, class_in_counts, without_selected_class};
pub use linking::classes_in;

use crate::{
    explain::{Selection, Voice},
    export::{
        report::{Extent, Report, Warning},
        svg::Drawing,
    },
    link::{Link, Schema},
    screens::{
        Example, Place, Screen, Step, Workspace,
        common::{self, classroom::Classroom},
        table,
    },
    stats::metric::Metric,
    text::{Language, Term},
};
use export::Source;
use input::MatrixInput;
use stored::Stored;
use two_classes::{TwoClasses, is_clinical};

pub struct MatrixScreen;

impl Screen for MatrixScreen {
    const SCHEMA: &'static Schema = &keys::SCHEMA;
    const EXAMPLES: &'static [Example] = examples::EXAMPLES;
    const CLASSROOM: Option<Classroom> = Some(CLASSROOM);

    type Action = MatrixAction;
    type Memory = MatrixInput;

    fn name(language: Language) -> &'static str {
        language.matrix().name
    }

    fn place(_: Language) -> Place {
        Place::Tab
    }

    fn reduce(action: MatrixAction, link: Link, memory: &mut MatrixInput, workspace: &Workspace) -> Step {
        action::reduce(action, link, memory, workspace)
    }

    fn actions(workspace: &Workspace) -> Vec<MatrixAction> {
        action::on_offer(workspace)
    }

    fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
        let sheet = workspace.memory.matrix.shown_sheet()?;
        let mut report = match is_clinical(sheet, &workspace.link) {
            true => export::clinical_report(workspace, sheet, export::Source::Pasted, extent),
            false => export::report(workspace, sheet, Source::Pasted, extent),
        }?;
        report.warnings.extend(common::origin::left_out(&workspace.link, workspace.language()).map(Warning::OfScreen));
        Some(report)
    }

    fn drawings(workspace: &Workspace) -> Vec<Drawing> {
        let (link, language) = (&workspace.link, workspace.language());
        let Some(sheet) = workspace.memory.matrix.shown_sheet() else { return Vec::new() };
        match TwoClasses::clinical(sheet, link, language) {
            Some(two_classes) => two_classes.as_counts().subject().drawings(),
            None => vec![picture::draw(sheet, link, language)],
        }
    }

    fn is_asking(workspace: &Workspace) -> bool {
        let input = &workspace.memory.matrix;
        input.is_asking() || questions::question(input, workspace.language()).is_some()
    }

    fn voice(_: &Workspace) -> Voice {
        Voice::Classes
    }

    fn arrive(link: Link, input: &mut MatrixInput) -> Link {
        let link = Example::opening(Self::EXAMPLES, link);
        if !input.wrote(&link) {
            *input = MatrixInput::from_link(&link);
        }
        link
    }

    fn store(input: &MatrixInput) -> Option<String> {
        common::stored::write(&Stored::of(input)?)
    }

    fn resume(text: &str) -> Option<MatrixInput> {
        common::stored::read(text).map(Stored::read)
    }

    fn dismiss_notices(input: &mut MatrixInput) {
        input.refused_paste = None;
    }
}

pub const CLASSROOM: Classroom = Classroom {
    first_figures: |link| {
        if link.is_agreement() {
            report::AGREEMENT.into()
        } else if link.choice(keys::LAYOUT) == Some(keys::TwoClassLayout::Clinical) && linking::has_positive(link) {
            (table::CLASSROOM.first_figures)(link)
        } else if Selection::read(link).is_some_and(|selection| selection.scope.class().is_some()) {
            [Metric::Sensitivity, Metric::Ppv, Metric::Specificity, Metric::FBeta].map(Term::from).into()
        } else {
            report::FRONT.into()
        }
    },
    is_at_prevalence: |_| false,
};
