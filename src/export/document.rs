//! A report laid out as tables and notes, which rich text, plain text, Markdown and LaTeX then spell in their own ways.

use super::{
    prose,
    report::{Axes, Counts, Entry, OwnTable, Report, Theme},
};
use crate::{
    explain::{Scope, axis_labels},
    input::paste::exported::spelling::{assumed_corner, corner, stated_corner},
    stats::{matrix::Matrix, table::Table, value::Value},
    text::{
        fill,
        format::{self, Notation},
    },
};

#[derive(Clone)]
pub enum Cell {
    /// May hold a user's names.
    Text(String),
    /// A figure as the page shows it.
    Number(String),
    /// Written as bare digits, which mean the same in every spreadsheet's locale.
    Count(u64),
}

impl Cell {
    /// The cell in a format that escapes text in this way.
    pub fn written(&self, escape: &dyn Fn(&str) -> String) -> String {
        match self {
            Cell::Text(text) | Cell::Number(text) => escape(text),
            Cell::Count(count) => count.to_string(),
        }
    }
}

/// The first row and the first column are headings. A row of one cell heads the rows under it.
#[derive(Clone)]
pub struct Grid {
    pub caption: String,
    pub rows: Vec<Vec<Cell>>,
}

impl Grid {
    pub fn new(
        caption: String,
        headings: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Grid {
        let headings = headings.into_iter().map(|heading| Cell::Text(heading.into())).collect();
        Grid { caption, rows: [headings].into_iter().chain(rows).collect() }
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }
}

pub struct Document<'a> {
    pub tables: &'a [OwnTable],
    themes: [Theme; 2],
    pub counts: Option<Grid>,
    pub bands: Option<Grid>,
    pub classes: Option<Grid>,
    pub figures: Grid,
    pub notes: Vec<String>,
}

impl Document<'_> {
    pub fn of(report: &Report) -> Document<'_> {
        Document {
            tables: &report.tables,
            themes: report.themes,
            counts: counts(report),
            bands: bands(report),
            classes: classes(report),
            figures: figures(report),
            notes: notes(report),
        }
    }

    /// The tables on a theme, each with its own notes.
    pub fn on(&self, theme: Theme) -> Vec<(&Grid, &[String])> {
        let usual = [[self.counts.as_ref(), self.bands.as_ref()], [Some(&self.figures), self.classes.as_ref()]];
        let usual =
            usual.into_iter().zip(self.themes).filter(|(_, about)| *about == theme).flat_map(|(grids, _)| grids);
        let own = self.tables.iter().filter(|table| table.theme == theme).map(|table| (&table.grid, &table.notes[..]));
        // A screen with tables of its own may have no other figures.
        let usual = usual.flatten().filter(|grid| grid.rows.len() > 1);
        usual.map(|grid| (grid, &[][..])).chain(own).collect()
    }

    pub fn grids(&self) -> Vec<&Grid> {
        Theme::ALL.into_iter().flat_map(|theme| self.on(theme)).map(|(grid, _)| grid).collect()
    }
}

fn text(text: &str) -> Cell {
    Cell::Text(text.into())
}

/// The captions are the same for all names, since they are how a matrix that is pasted back is known.
pub fn counts(report: &Report) -> Option<Grid> {
    let share = report.text();
    Some(match report.counts.as_ref()? {
        Counts::Table { table, imagined } => {
            let caption = if *imagined { share.imagined_caption } else { share.counts_caption };
            Grid { caption: caption.into(), rows: fourfold_rows(report, table) }
        }
        Counts::Matrix { matrix, labels, axes, .. } => {
            let corner = match axes {
                Axes::RowsActual => stated_corner(report.speaker.language),
                Axes::AssumedColumns => assumed_corner(report.speaker.language),
                // Naming the axes would turn an assumption into a statement. A warning says how they were taken.
                Axes::Assumed => String::new(),
                Axes::Raters([rows, columns]) => corner([rows, columns]),
            };
            let rows = matrix_rows(report, &corner, labels, matrix, matches!(axes, Axes::Raters(_)));
            let caption = if matches!(axes, Axes::Raters(_)) { share.raters_caption } else { share.matrix_caption };
            Grid { caption: caption.into(), rows }
        }
    })
}

pub fn matrix_rows(
    report: &Report,
    corner: &str,
    labels: &[String],
    matrix: &Matrix,
    has_totals: bool,
) -> Vec<Vec<Cell>> {
    let mut rows = vec![[text(corner)].into_iter().chain(labels.iter().map(|label| text(label))).collect()];
    for (label, counts) in labels.iter().zip(matrix.rows()) {
        rows.push([text(label)].into_iter().chain(counts.iter().map(|&count| Cell::Count(count))).collect());
    }
    if has_totals {
        add_totals(&mut rows, matrix, report.speaker.language.shell().total);
    }
    rows
}

fn add_totals(rows: &mut Vec<Vec<Cell>>, matrix: &Matrix, name: &str) {
    rows[0].push(text(name));
    rows[1..].iter_mut().zip(matrix.actual_totals()).for_each(|(row, &total)| row.push(Cell::Count(total)));
    let totals = matrix.predicted_totals().iter().copied().chain([matrix.total()]);
    rows.push([text(name)].into_iter().chain(totals.map(Cell::Count)).collect());
}

fn fourfold_rows(report: &Report, table: &Table) -> Vec<Vec<Cell>> {
    let [with, without, positive, negative] = report.headings.clone().unwrap_or_else(|| axis_labels(&report.speaker));
    let [tp, fp, fn_, tn] = table.counts();
    let total = report.speaker.language.shell().total;
    let row =
        |name: &str, left, right| vec![text(name), Cell::Count(left), Cell::Count(right), Cell::Count(left + right)];
    let heading = ["", &with, &without, total].map(text).into();
    vec![heading, row(&positive, tp, fp), row(&negative, fn_, tn), row(total, tp + fn_, fp + tn)]
}

pub fn bands(report: &Report) -> Option<Grid> {
    let [with, without, ..] = axis_labels(&report.speaker);
    let mut rows = vec![[report.speaker.language.grid().band, &with, &without].map(text).into()];
    for (name, [with, without]) in &report.bands {
        rows.push(vec![text(name), Cell::Count(*with), Cell::Count(*without)]);
    }
    (rows.len() > 1).then(|| Grid { caption: report.text().bands_caption.into(), rows })
}

fn classes(report: &Report) -> Option<Grid> {
    let (columns, words) = (&report.classes.first()?.entries, report.speaker.language.grid());
    let mut rows = vec![vec![text(words.class)]];
    rows[0].extend(columns.iter().map(|entry| text(&entry.name)));
    for class in &report.classes {
        let mut row = vec![text(&class.heading)];
        row.extend(class.entries.iter().map(|entry| Cell::Number(entry.text.clone())));
        row.resize_with(columns.len() + 1, || text(""));
        rows.push(row);
    }
    Some(Grid { caption: report.speaker.say(report.text().classes_caption, &[]).plain(), rows })
}

fn figures(report: &Report) -> Grid {
    let (speaker, share) = (&report.speaker, report.text());
    // Rates that were typed in have neither intervals nor cases.
    let figures = || report.sections.iter().flat_map(|section| &section.entries).map(|entry| &entry.figure);
    let has_intervals = report.confidence.is_some() && figures().any(|figure| figure.interval.is_some());
    let width = if has_intervals { 3 + usize::from(figures().any(|figure| figure.fraction.is_some())) } else { 2 };
    let heading = [text(share.measure), text(share.value), Cell::Number(report.interval_name()), text(share.cases)];
    let mut rows = vec![heading.into_iter().take(width).collect()];
    for section in &report.sections {
        rows.push(vec![text(&section.heading)]);
        for Entry { name, figure, text: shown } in &section.entries {
            let limits = figure.value.and_then(Value::number).zip(figure.interval).map(|(estimate, interval)| {
                // A difference of two rates is in points, not percent.
                let written =
                    if figure.selection.scope == Scope::Difference { Notation::bare_limits } else { Notation::limits };
                written(speaker.notation, estimate, interval, speaker.unit(figure.unit))
                    .join(speaker.language.words().range_to)
            });
            // In words, since a spreadsheet takes 7/9 for a date.
            let cases = figure.fraction.map(|(part, whole)| {
                fill(share.fraction, &[("part", &format::count(part)), ("whole", &format::count(whole))]).plain()
            });
            let mut row = vec![text(name), Cell::Number(shown.clone())];
            row.extend([limits, cases].map(|cell| Cell::Number(cell.unwrap_or_default())));
            row.truncate(width);
            rows.push(row);
        }
    }
    // One group of figures needs no heading.
    if report.sections.len() == 1 {
        rows.remove(1);
    }
    let usual = || speaker.say(share.figures_caption.of(speaker.voice), &[]).plain();
    Grid { caption: report.caption.clone().unwrap_or_else(usual), rows }
}

/// Warnings, the notes of the screen's own tables, its other remarks, and the methods last.
pub fn notes(report: &Report) -> Vec<String> {
    let mut notes = report.worded_warnings();
    for note in report.tables.iter().flat_map(|table| table.notes.clone()) {
        notes.extend((!notes.contains(&note)).then_some(note));
    }
    notes.into_iter().chain(remarks(report)).chain([prose::methods_of_tables(report)]).collect()
}

/// What a reader must know first, why any figure is not finite, and the rest.
pub fn remarks(report: &Report) -> Vec<String> {
    let (share, mut notes) = (report.text(), Vec::new());
    notes.extend(report.setup.clone());
    if let Some(Counts::Matrix { labels, positive: Some(class), .. }) = &report.counts {
        notes.push(fill(share.positive_class, &[("class", &labels[*class])]).plain());
    }
    let mut explained = Vec::new();
    for Entry { name, figure, .. } in report.sections.iter().flat_map(|section| &section.entries) {
        if let Some(why) = prose::why_not_finite(report, figure)
            && !explained.contains(&(name, figure.value))
        {
            explained.push((name, figure.value));
            let template = if figure.value == Some(Value::Infinite) { share.is_infinite } else { share.is_undefined };
            notes.push(fill(template, &[("name", name), ("why", &why)]).plain());
        }
    }
    notes.extend_from_slice(&report.notes);
    notes.extend(report.omitted.clone());
    notes
}
