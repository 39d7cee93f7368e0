//! What several tests add to the report: the table of tests, and their comparisons.

use super::{cell, counted_sides, findings, table};
use crate::{
    explain::{Figure, Voice},
    export::{
        document::{Cell, Grid},
        manuscript::DASH,
        report::{Extent, OwnTable, Report, Theme},
    },
    input::{choices::Rule, messages::Finding},
    link::Link,
    screens::file::{
        selected::is_plain_positive,
        several::{Row, Several},
    },
    text::{Concept, fill, format},
};

pub fn add(report: &mut Report, several: &Several, link: &Link) {
    let (words, extent) = (several.speaker.language.file(), report.extent);
    let rows: Vec<Row> = several.rows().into_iter().filter(|row| row.test.cases().is_some()).collect();
    let is_derived = |row: &Row| row.area.is_some() && several.choices.rule(&row.test.column).0 != Rule::Value;
    let mut notes = Vec::from_iter(rows.iter().any(is_derived).then(|| words.overestimated.to_owned()));
    report.notes.retain(|note| note != words.overestimated);
    match extent {
        Extent::Sentence => state(report, several, &rows),
        Extent::Data => add_sections(report, several, &rows),
        Extent::Document | Extent::Page => {
            // A document is about all the tests alike. A matrix, and agreement, have more to show than a row does.
            if extent == Extent::Document && !link.is_agreement() && rows.iter().all(|row| row.test.counts().is_some())
            {
                (report.counts, report.sections, report.notes) = Default::default();
            }
            report.set_aside();
            report.tables.push(table_of_tests(report, several, &rows, std::mem::take(&mut notes)));
            report.tables.extend(table_of_counts(several, &rows));
            report.tables.extend(table_of_pairs(report, several));
        }
    }
    report.notes.extend(notes);
    let pairs = several.pair_rows().len();
    let methods =
        [(several.has_scores(), words.area_method), (pairs > 0, words.pairs_method), (pairs > 1, words.holm_method)];
    let used = methods.into_iter().filter(|(is_used, _)| *is_used).map(|(_, method)| method);
    report.method =
        [words.each_test_method].into_iter().chain(used).collect::<Vec<_>>().join(report.text().between_sentences);
}

/// A sentence for each test, in place of those about the selected one.
fn state(report: &mut Report, several: &Several, rows: &[Row]) {
    let words = several.speaker.language.file();
    (report.stated, report.notes) = Default::default();
    let reference = several.choices.name(&several.study.reference);
    let ([n_with, n_without], language) = (several.study.totals, several.speaker.language);
    let tests = rows.iter().filter(|row| !row.test.is_combined()).count() as u64;
    let [tests, cases] = [tests, n_with + n_without].map(format::count);
    let sides = several.study.sides.as_ref().map(|sides| counted_sides(sides, several.study.totals, language));
    let values =
        [("tests", &*tests), ("n", &cases), ("name", reference), ("sides", sides.as_deref().unwrap_or_default())];
    let template = if sides.is_some() { words.opening_of_several } else { words.opening_of_several_classes };
    report.opening = fill(template, &values).plain();
    let mut area_name = words.area_at_first;
    for (place, test) in several.study.tests.iter().enumerate() {
        let Some(row) = rows.iter().find(|row| row.test.column == test.column) else { continue };
        let cases = format::count(row.test.cases().unwrap_or_default());
        let template = match &row.test.finding {
            Finding::Score(_) => words.test_beginning,
            Finding::Result(_, labels) if !labels.iter().all(|label| is_plain_positive(label)) => {
                words.labels_beginning
            }
            _ => words.classes_beginning,
        };
        let values = [("name", &*several.name_within(place)), ("n", &cases), ("rule", &row.positive)];
        let stated = if several.speaker.voice == Voice::Agreement { 4 } else { 2 };
        let of_table = row.figures.iter().filter(|figure| figure.value.is_some()).take(stated);
        let figures: Vec<Figure> = row.area.iter().map(|[area, _]| area).chain(of_table).cloned().collect();
        let mut section = report.section(fill(template, &values).plain(), &figures);
        if row.area.is_some() {
            section.entries[0].name = std::mem::replace(&mut area_name, words.area_again).into();
        }
        report.stated.push((Theme::Accuracy, section));
    }
    if let Some((row, [_, difference])) = several.of_two_scores() {
        let [first, second] = row.pair.tests.map(|test| several.name_within(test));
        let mut section = report
            .section(fill(words.pair_beginning, &[("first", &first), ("second", &second)]).plain(), &[difference]);
        section.entries[0].name = words.difference_name.into();
        report.stated.push((Theme::Comparison, section));
    }
    // A test of all the areas says little once a regression stands among its own parts.
    let verdict = several.verdict().filter(|_| several.model().is_none() || several.of_two_scores().is_some());
    for said in verdict.map(|verdict| verdict.plain()).into_iter().chain(findings::of_pairs(several)) {
        report.state(Theme::Comparison, said);
    }
}

fn add_sections(report: &mut Report, several: &Several, rows: &[Row]) {
    let words = several.speaker.language.file();
    for row in rows {
        let figures = row.area.iter().flatten().chain(&row.figures).filter(|figure| figure.value.is_some());
        let heading = fill(report.text().remarked, &[("text", row.name), ("remark", &row.positive)]).plain();
        report.add_section(heading, &figures.cloned().collect::<Vec<_>>());
    }
    let mut compared: Vec<(String, Vec<Figure>)> =
        several.pair_rows().into_iter().map(|row| (row.name, row.figures.into())).collect();
    if let Some((row, [second, difference])) = several.of_two_scores() {
        report.add_section(several.name(row.pair.tests[1]).to_owned(), &[second]);
        compared.push((row.name, vec![difference]));
    }
    for (name, figures) in compared {
        let mut section = report.section(name, &figures);
        section.entries[0].name = words.difference_name.into();
        report.sections.push(section);
    }
    several.overall_p_value().into_iter().for_each(|figure| report.add_section(words.all_scores.into(), &[figure]));
    report.notes.extend(several.verdict().map(|verdict| verdict.plain()));
}

fn table_of_tests(report: &Report, several: &Several, rows: &[Row], mut notes: Vec<String>) -> OwnTable {
    let (words, terms) = (several.speaker.language.file(), several.terms());
    let has_sides = several.study.sides.is_some();
    let of_area = if several.has_scores() {
        vec![several.heading(Concept::Auc.into()), words.p_heading.into()]
    } else {
        Vec::new()
    };
    let headings = [words.test_heading.into(), "n".into()]
        .into_iter()
        .chain(of_area.clone())
        .chain(has_sides.then(|| words.positive_heading.into()));
    let line = |row: &Row| {
        let area = |part: usize| row.area.as_ref().map_or(Cell::Number(DASH.into()), |area| cell(&area[part], several));
        let start = [Cell::Text(row.name.into()), Cell::Count(row.test.cases().unwrap_or_default())];
        let figures = row.figures.iter().map(|figure| cell(figure, several));
        start
            .into_iter()
            .chain((0..of_area.len()).map(area))
            .chain(has_sides.then(|| Cell::Text(row.positive.clone())))
            .chain(figures)
            .collect()
    };
    let caption = fill(words.tests_caption, &[("interval", &report.interval_name())]).plain();
    let headings = headings.chain(terms.iter().map(|&term| several.heading(term)));
    if several.speaker.voice != Voice::Agreement && has_sides {
        notes.insert(0, words.abbreviations.into());
    }
    notes.splice(0..0, several.has_scores().then(|| words.p_note.into()));
    notes.extend(several.optimism().map(|note| note.plain()));
    let figures = rows.iter().flat_map(|row| row.area.iter().flatten().chain(&row.figures));
    table(Theme::Accuracy, Grid::new(caption, headings, rows.iter().map(line)), notes, figures)
}

fn table_of_counts(several: &Several, rows: &[Row]) -> Option<OwnTable> {
    let (speaker, words) = (&several.speaker, several.speaker.language.file());
    let line = |row: &Row| {
        Some([Cell::Text(row.name.into())].into_iter().chain(row.test.counts()?.map(Cell::Count)).collect())
    };
    let headings =
        [words.test_heading].into_iter().chain(crate::stats::table::Cell::ALL.map(|cell| speaker.cell(cell).0));
    let grid = Grid::new(words.counts_caption.into(), headings, rows.iter().filter_map(line));
    (grid.rows.len() > 1).then(|| OwnTable::new(Theme::Accuracy, grid))
}

fn table_of_pairs(report: &Report, several: &Several) -> Option<OwnTable> {
    let (words, rows) = (several.speaker.language.file(), several.pair_rows());
    // One pair needs no adjustment.
    let shown = if rows.len() > 1 { 3 } else { 2 };
    let headings = [words.pair_heading, "n", words.difference_name, words.p_heading, words.holm_heading]
        .into_iter()
        .take(2 + shown);
    let lines = rows.iter().map(|row| {
        let figures = row.figures[..shown].iter().map(|figure| cell(figure, several));
        [Cell::Text(row.name.clone()), Cell::Count(row.pair.cases)].into_iter().chain(figures).collect()
    });
    let caption = fill(words.pairs_caption, &[("interval", &report.interval_name())]).plain();
    let has_lost_cases = rows
        .iter()
        .any(|row| row.pair.tests.iter().any(|&test| several.study.tests[test].cases() != Some(row.pair.cases)));
    let of_columns = [(has_lost_cases, words.shared_cases_note), (rows.len() > 1, words.holm_note)];
    let of_columns = of_columns.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.into());
    let optimism = several.optimism().map(|_| words.comparisons_are_optimistic.into());
    let notes = of_columns.chain(several.verdict().map(|verdict| verdict.plain())).chain(optimism).collect();
    (!rows.is_empty()).then(|| {
        table(Theme::Comparison, Grid::new(caption, headings, lines), notes, rows.iter().flat_map(|row| &row.figures))
    })
}
