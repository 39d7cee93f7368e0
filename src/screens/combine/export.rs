//! What the screen exports.

use super::report::{FIRST, complete};
use crate::{
    export::report::{Extent, Report},
    screens::{
        Workspace,
        common::study::{
            Study,
            export::{StudyWording, study_report},
        },
    },
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let language = workspace.language();
    let study = Study::in_notation(&workspace.link, language, extent.notation(&workspace.link), FIRST, complete);
    let words = language.combine();
    let wording = StudyWording {
        caption: words.figures_caption,
        picture_caption: words.tree_caption,
        own_name: Some(words.combined),
        beginning: Some(words.beginning),
        ..StudyWording::default()
    };
    study_report(&study, wording, extent)
}
