//! What the screen exports.

use super::report::{LISTED, cell_range, list_heading, study};
use crate::{
    export::{
        prose,
        report::{Counts, Extent, Report},
    },
    screens::{
        Workspace,
        common::study::{
            Study,
            export::{StudyWording, study_report},
        },
    },
    stats::{
        study::rebuild::{Found, KEPT},
        table::{Cell, Table},
    },
    text::{fill, format},
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let language = workspace.language();
    let study = study(&workspace.link, language);
    let mut report = study_report(
        &study,
        StudyWording { caption: language.rebuild().figures_caption, ..StudyWording::default() },
        extent,
    )?;
    let found = study.found.as_ref()?;
    match found.first[..] {
        [] => {}
        [table] if found.complete => report.counts = Some(Counts::Table { table, imagined: false }),
        _ => {
            if found.complete {
                let range = |&cell: &Cell| Some([study.speaker.symbol(cell), &cell_range(found, cell)?].join(" "));
                let ranges = prose::listed(&Cell::ALL.iter().filter_map(range).collect::<Vec<_>>(), report.text());
                report.notes.push(fill(language.rebuild().cell_ranges, &[("ranges", &ranges)]).plain());
            }
            report.notes.push(listed_tables(&study, found, if extent == Extent::Data { KEPT } else { LISTED }));
        }
    }
    Some(report)
}

fn listed_tables(study: &Study, found: &Found, most: usize) -> String {
    let language = study.speaker.language;
    let counts = |table: &Table| table.counts().map(format::count).join("/");
    let tables: Vec<_> = found.first.iter().take(most).map(counts).collect();
    let values = [
        ("heading", &*list_heading(found, tables.len(), language)),
        ("cells", &Cell::ALL.map(|cell| study.speaker.symbol(cell)).join("/")),
        ("tables", &tables.join(language.share().semicolon)),
    ];
    fill(language.rebuild().tables, &values).plain()
}
