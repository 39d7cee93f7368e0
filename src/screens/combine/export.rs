//! What the screen exports.

use super::report::study_in;
use crate::{
    export::report::{Extent, Report},
    screens::{
        Workspace,
        common::study::export::{StudyWording, study_report},
    },
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let language = workspace.language();
    let study = study_in(extent.notation(&workspace.link), &workspace.link, language);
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
