//! What groups of rows add to the report.

use super::{add_method, counted_cells, table};
use crate::{
    explain::Voice,
    export::{
        document::{Cell, Grid},
        manuscript::DASH,
        report::{Extent, Illustration, OwnTable, Report, Theme},
    },
    screens::file::{groups::Split, several::Several},
    text::{Concept, Term, fill},
};

/// So many lines of forest plots fit on a page.
const MOST_FOREST_LINES: usize = 50;

pub fn add(report: &mut Report, several: &Several) {
    let (words, splits) = (several.speaker.language.file(), several.splits());
    if splits.is_empty() {
        return;
    }
    let method = if several.has_scores() { words.groups_method } else { words.groups_method_of_labels };
    add_method(report, &several.about_groups(method, ""));
    match report.extent {
        Extent::Sentence => report.state(Theme::Groups, several.groups_summary(&splits)),
        Extent::Data => splits.iter().for_each(|split| add_sections(report, several, split)),
        Extent::Document | Extent::Page => report.tables.push(table_of_groups(report, several, &splits)),
    }
    if report.extent == Extent::Document {
        // A test's headings and axis take the room of three lines.
        for splits in splits.chunks((MOST_FOREST_LINES / (splits[0].rows.len() + 3)).max(1)) {
            let values = [("column", several.group_column()), ("level", &report.level())];
            let (caption, drawing) =
                (fill(words.forest_caption, &values).plain(), several.forest_of_tests(splits).into());
            report.illustrations.push(Illustration { theme: Theme::Groups, caption, drawing });
        }
    }
}

fn add_sections(report: &mut Report, several: &Several, split: &Split) {
    let name = several.name(split.test);
    for row in &split.rows[..split.rows.len() - 1] {
        report.add_section([name, &row.name].join(" · "), &row.figures);
    }
    report
        .add_section([name, several.group_column()].join(" · "), &split.differences.clone().map(|(figure, _)| figure));
    report.notes.push(several.split_lead(split).plain());
}

/// The area of each test, and its two rates with their counts. Agreement has all of its four figures, and its counts
/// in another table.
fn table_of_groups(report: &Report, several: &Several, splits: &[Split]) -> OwnTable {
    let (words, is_agreement) = (several.speaker.language.file(), several.speaker.voice == Voice::Agreement);
    let rates: Vec<Term> = several.terms().into_iter().take(if is_agreement { 4 } else { 2 }).collect();
    let terms: Vec<Term> =
        several.has_scores().then_some(Concept::Auc.into()).into_iter().chain(rates.clone()).collect();
    let is_counted = |term: &Term| !is_agreement && rates.contains(term);
    // A line has a cell for each term, and before it one for any counts.
    let line = |start: [Cell; 2], cells: &dyn Fn(Term) -> [Cell; 2]| {
        let of_terms = terms.iter().flat_map(|term| cells(*term).into_iter().skip(usize::from(!is_counted(term))));
        start.into_iter().chain(of_terms).collect::<Vec<Cell>>()
    };
    let text = |text: &str| Cell::Text(text.into());
    let mut lines =
        vec![line([several.group_column(), "n"].map(text), &|term| ["n/N", &several.heading(term)].map(text))];
    let mut notes = Vec::from_iter((!is_agreement).then(|| words.fractions_note.to_owned()));
    for split in splits {
        lines.extend((several.study.has_several()).then(|| vec![text(several.name(split.test))]));
        for row in &split.rows {
            lines.push(line([text(&row.name), Cell::Count(row.counts.iter().sum())], &|term| {
                let figure = row.figures.iter().find(|figure| figure.selection.term == term);
                figure.map_or([DASH; 2].map(|dash| Cell::Number(dash.into())), |figure| counted_cells(figure, several))
            }));
        }
        lines.push(line([words.across_groups, ""].map(text), &|term| {
            let tested = rates.iter().zip(&split.differences).find(|(rate, _)| **rate == term);
            let p_value = tested.map(|(_, (figure, is_approximate))| {
                Cell::Number(figure.text(&several.speaker) + if *is_approximate { "†" } else { "" })
            });
            [text(""), p_value.unwrap_or(text(""))]
        }));
        notes.extend(several.split_notes(split).into_iter().filter(|note| !notes.contains(note)).collect::<Vec<_>>());
    }
    let is_approximate = splits.iter().flat_map(|split| &split.differences).any(|(_, is_approximate)| *is_approximate);
    notes.extend(is_approximate.then(|| words.approximate_note.into()));
    notes.extend(several.ungrouped().map(|note| note.plain()));
    let what = if is_agreement { words.agreement_tab } else { words.accuracy };
    let values = [("what", what), ("column", several.group_column()), ("interval", &report.interval_name())];
    let grid = Grid { caption: fill(words.groups_caption, &values).plain(), rows: lines };
    let figures = splits.iter().flat_map(|split| &split.rows).flat_map(|row| &row.figures);
    table(Theme::Groups, grid, notes, figures.filter(|figure| terms.contains(&figure.selection.term)))
}
