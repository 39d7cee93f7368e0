//! The report of several raters, and what sites and discordant cases add to any agreement report.

use super::{Lines, discordant, raters::RatersReport, sites};
use crate::{
    explain::Voice,
    export::{
        document::{Cell, Grid},
        report::{Extent, OwnTable, Report, Theme},
    },
    screens::{
        Workspace,
        file::{figures::with_limits, groups::GroupRow, several::Several},
    },
    stats::table,
    text::fill,
};

pub fn of_raters(workspace: &Workspace, source: &RatersReport, extent: Extent) -> Option<Report> {
    let text = workspace.language().agreement();
    let mut report = Report::new(&workspace.link, source.speaker.clone(), extent);
    report.caption = Some(text.raters_caption.into());
    report.confidence = Some(source.confidence?);
    report.opening = source.say(text.raters_opening).then(source.lead()).plain();
    report.setup = source.missing().map(|missing| missing.plain());
    report.method = text.raters_method.into();
    report.add_section(text.all_raters.into(), &source.figures());
    report.add_statement(String::new(), &source.figures());
    add_lines(&mut report, &source.pairs(), Theme::Accuracy);
    if extent == Extent::Document {
        report.tables.push(OwnTable::new(Theme::Cases, tallies(source)));
    }
    Some(report)
}

pub fn add(report: &mut Report, workspace: &Workspace, extent: Extent) {
    sites(workspace).iter().for_each(|sites| add_lines(report, sites, Theme::Details));
    if extent != Extent::Document {
        return;
    }
    let counts = Several::new(workspace).and_then(|several| counts_by_site(&several));
    report.tables.extend(counts.map(|grid| OwnTable::new(Theme::Groups, grid)));
    // Only the user's own document has these rows. No link, and no paragraph for a paper, does.
    if let Some(cases) = discordant(workspace) {
        // Ids name the cases better than the numbers of their rows do.
        let skipped = usize::from(cases.found.has_ids);
        let row = |(number, cells): &(u32, Vec<String>)| {
            let cells = cells.iter().cloned().map(Cell::Text);
            [Cell::Number(number.to_string())].into_iter().chain(cells).skip(skipped).collect()
        };
        let all = workspace.language().agreement().discordant_table;
        let caption = if cases.found.is_complete { all.into() } else { cases.caption };
        let grid = Grid::new(caption, cases.headings.into_iter().skip(skipped), cases.found.rows.iter().map(row));
        report.tables.push(OwnTable::new(Theme::Details, grid));
    }
}

/// A name, its counts, and their total.
fn counted(name: &str, counts: &[u64]) -> Vec<Cell> {
    let counts = counts.iter().copied().chain([counts.iter().sum()]);
    [Cell::Text(name.into())].into_iter().chain(counts.map(Cell::Count)).collect()
}

fn add_lines(report: &mut Report, table: &Lines, theme: Theme) {
    let (speaker, notes) = (report.speaker.clone(), Vec::from_iter(table.note.as_ref().map(|note| note.plain())));
    match report.extent {
        Extent::Sentence | Extent::Page => {}
        Extent::Data => {
            table.lines.iter().for_each(|line| report.add_section(line.name.clone(), &line.figures));
            report.notes.extend(notes);
        }
        Extent::Document => {
            let headings = table.columns(&speaker).into_iter().map(|(_, heading)| heading);
            let rows = table.lines.iter().map(|line| {
                let figures = line.figures.iter().map(|figure| Cell::Number(with_limits(figure, &speaker)));
                [Cell::Text(line.name.clone()), Cell::Count(line.cases)].into_iter().chain(figures).collect()
            });
            let caption =
                fill(report.text().remarked, &[("text", &table.caption), ("remark", &report.interval_name())]);
            let grid =
                Grid::new(caption.plain(), [table.heading.clone(), "n".into()].into_iter().chain(headings), rows);
            report.tables.push(OwnTable { theme, grid, notes, figures: table.figures().cloned().collect() });
        }
    }
}

fn tallies(source: &RatersReport) -> Grid {
    let (language, raters) = (source.speaker.language, source.raters);
    let headings = [language.agreement().rater].into_iter().chain(raters.classes.iter().map(String::as_str));
    let rows = raters.columns.iter().zip(&raters.tallies).map(|(rater, counts)| counted(rater, counts));
    Grid::new(language.agreement().tallies.into(), headings.chain([language.shell().total]).map(String::from), rows)
}

/// The selected method's four counts at each site, which a laboratory's report gives beside the rates.
fn counts_by_site(several: &Several) -> Option<Grid> {
    let speaker = Some(&several.speaker).filter(|speaker| speaker.voice == Voice::Agreement)?;
    let (split, language) = (several.split(several.study.selected)?, speaker.language);
    let [both, neither] = [table::Cell::Tp, table::Cell::Tn].map(|cell| speaker.cell(cell).0);
    let [only_test, only_comparator] = [several.name(split.test), several.choices.name(&several.study.reference)]
        .map(|name| fill(language.agreement().only_positive, &[("name", name)]).plain());
    let headings = [several.group_column(), both, &only_test, &only_comparator, neither, language.shell().total];
    let values = [("name", several.name(split.test)), ("column", several.group_column())];
    let rows = split.rows.iter().map(|GroupRow { name, counts, .. }| counted(name, counts));
    Some(Grid::new(fill(language.agreement().counts_by_site, &values).plain(), headings, rows))
}
