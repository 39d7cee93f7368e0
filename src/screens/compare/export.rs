//! What the screen exports.

use super::{keys::COMPARE, report::study_of};
use crate::{
    export::{
        document::{Cell, Grid},
        report::{Extent, OwnTable, Report, Theme},
    },
    link::{Key, form::Form},
    screens::{
        Workspace,
        common::study::export::{StudyWording, study_report},
    },
    text::{fill, format},
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let (link, language) = (&workspace.link, workspace.language());
    let (study, words) = (study_of(None, extent.notation(link), link, language), language.compare());
    let wording = StudyWording {
        caption: words.figures_caption,
        has_own_inputs: true,
        states_every_block: true,
        ..StudyWording::default()
    };
    let mut report = study_report(&study, wording, extent)?;

    // A group that is not filled in has no row.
    let counts = |keys: &[Key]| keys.iter().map(|&key| Form::new(link).count(key)).collect::<Option<Vec<u64>>>();
    let (mut rows, mut people) = (Vec::new(), 0);
    for (group, keys) in study.fieldsets.iter().zip(COMPARE.chunks(4)) {
        let Some(counts) = counts(keys) else { continue };
        let total: u64 = counts.iter().sum();
        rows.push(
            [Cell::Text(group.legend.clone())]
                .into_iter()
                .chain(counts.into_iter().chain([total]).map(Cell::Count))
                .collect(),
        );
        people += total;
    }
    let results = study.fieldsets[0].fields.iter().map(|field| field.label);
    let headings = [report.text().group].into_iter().chain(results).chain([language.shell().total]);
    report.tables.push(OwnTable::new(Theme::Cases, Grid::new(words.counts_caption.into(), headings, rows)));
    if extent == Extent::Sentence {
        let differences =
            std::mem::replace(&mut report.opening, fill(words.opening, &[("n", &format::count(people))]).plain());
        report.state(Theme::Comparison, differences);
    }
    Some(report)
}
