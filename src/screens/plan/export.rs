//! What the screen exports.

use super::{input::aim, keys::Aim, report::study};
use crate::{
    export::report::{Extent, Report},
    screens::{
        Workspace,
        common::study::export::{StudyWording, study_report},
    },
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let language = workspace.language();
    let study = study(&workspace.link, language);
    let words = language.plan();
    let picture_caption =
        if aim(&workspace.link) == Aim::Precision { words.margin_caption } else { words.power_caption };
    let wording = StudyWording {
        caption: words.figures_caption,
        picture_caption,
        has_own_inputs: true,
        beginning: Some(words.beginning),
        ..StudyWording::default()
    };
    let mut report = study_report(&study, wording, extent)?;
    // Tables have no opening, so the protocol's text goes where every format has it.
    (report.opening, report.setup) = (String::new(), study.protocol.clone());
    report.notes.retain(|note| study.protocol.iter().all(|protocol| !protocol.contains(note)));
    Some(report)
}
