//! A report as the parts of a paper: methods, results, and numbered tables and figures.
//!
//! The page puts it together, and the worker writes it as a Word document.

use super::{
    document::{self, Cell, Document, Grid},
    escaped, prose,
    report::{Counts, Report, Theme},
};
use crate::text::{Voice, fill, format};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manuscript {
    pub blocks: Vec<Block>,
    /// A PNG file for each figure, in order. The page draws them.
    pub pictures: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(String),
    Table(Table),
    Figure(Figure),
}

/// Its rows are as in a [`Grid`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub caption: String,
    /// The caption of the columns that did not fit beside the first ones.
    pub continued: String,
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub caption: String,
    /// In the units of a picture.
    pub size: [f64; 2],
}

/// In a cell, it stands for a figure that there is not.
pub const DASH: &str = "–";

/// Without the control characters that XML forbids.
fn writable(text: &str) -> String {
    escaped(text, &|_, _, _| None)
}

impl Manuscript {
    /// `summary` is the screen's report as a sentence, and `full` as a document.
    pub fn new(summary: &Report, full: &Report) -> Manuscript {
        let (text, mut document) = (full.text(), Document::of(full));
        if let (Some(grid), false) =
            (&mut document.counts, matches!(full.counts, Some(Counts::Table { imagined: true, .. })))
        {
            grid.caption = full.speaker.say(text.cross_tabulation.of(full.speaker.voice), &[]).plain();
        }
        let (mut paragraphs, mut tables, mut figures) = (Vec::<Paragraph>::new(), Vec::new(), Vec::new());
        let (said, mut remarks) = (prose::paragraph(summary), document::remarks(full));
        let captioned = |kind, number: usize, caption: &str| {
            writable(&fill(text.captioned, &[("kind", kind), ("n", &number.to_string()), ("caption", caption)]).plain())
        };
        for theme in Theme::ALL {
            let (mut statements, before) = (prose::statements(summary, theme), [tables.len(), figures.len()]);
            for (grid, notes) in document.on(theme) {
                let number = tables.len() + 1;
                // The report's own remarks go under its main table. No note repeats what the text says.
                let general = if theme == Theme::Accuracy { std::mem::take(&mut remarks) } else { Vec::new() };
                let notes = notes.iter().chain(&general).filter(|note| !said.contains(*note)).cloned().collect();
                if theme == Theme::Details {
                    statements.push(introduced(full, text.table_label, number, &grid.caption));
                }
                tables.push(table(full, grid, number, captioned(text.table_label, number, &grid.caption), notes));
            }
            for illustration in full.illustrations.iter().filter(|illustration| illustration.theme == theme) {
                let caption = captioned(text.figure_label, figures.len() + 1, &illustration.caption);
                if theme == Theme::Details {
                    statements.push(introduced(full, text.figure_label, figures.len() + 1, &illustration.caption));
                }
                figures.push(Block::Figure(Figure { caption, size: illustration.drawing.size() }));
            }
            let after = [tables.len(), figures.len()];
            match paragraphs.last_mut() {
                // Its findings are then in the paragraph before.
                Some(last) if statements.is_empty() => last.after = after,
                // Each of the details has been cited in a sentence of its own.
                _ if theme == Theme::Details => paragraphs.push(Paragraph { statements, before: after, after }),
                _ => paragraphs.push(Paragraph { statements, before, after }),
            }
        }
        let title = if full.speaker.voice == Voice::Agreement { text.agreement_title } else { text.report_title };
        let mut blocks = vec![
            Block::Title(title.into()),
            Block::Heading(text.methods_heading.into()),
            Block::Paragraph(writable(&prose::methods_of_tables(full))),
            Block::Heading(text.results_heading.into()),
        ];
        let [warnings, notes] =
            [&summary.worded_warnings(), &summary.notes].map(|said| said.join(text.between_sentences));
        let results = [warnings]
            .into_iter()
            .chain(paragraphs.into_iter().map(|paragraph| paragraph.written(full)))
            .chain([notes]);
        blocks.extend(results.filter(|said| !said.is_empty()).map(|said| Block::Paragraph(writable(&said))));
        blocks.extend(tables.into_iter().chain(figures));
        Manuscript { blocks, pictures: Vec::new() }
    }
}

/// "Table 5 gives the discordant cases", from the first sentence of its caption.
fn introduced(report: &Report, kind: &str, number: usize, caption: &str) -> String {
    let text = report.text();
    let label = fill(text.one_cited, &[("kind", kind), ("first", &number.to_string())]).plain();
    let mut caption = caption.split(". ").next().unwrap_or_default().trim_end_matches(text.full_stop).to_owned();
    caption.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    fill(text.details, &[("label", &label), ("caption", &caption)]).plain()
}

/// What the results say on one theme.
struct Paragraph {
    statements: Vec<String>,
    /// How many tables and figures there are before its own, and with them.
    before: [usize; 2],
    after: [usize; 2],
}

impl Paragraph {
    /// The first statement cites the tables and figures.
    fn written(mut self, report: &Report) -> String {
        let text = report.text();
        let cited = |(kind, (before, after)): (&str, (usize, usize))| {
            let template = [text.one_cited, text.two_cited, text.many_cited][after.checked_sub(before + 1)?.min(2)];
            Some(
                fill(template, &[("kind", kind), ("first", &(before + 1).to_string()), ("last", &after.to_string())])
                    .plain(),
            )
        };
        let kinds = [text.table_label, text.figure_label].into_iter().zip(self.before.into_iter().zip(self.after));
        let labels = kinds.filter_map(cited).collect::<Vec<_>>();
        if let Some(first) = self.statements.first_mut().filter(|_| !labels.is_empty()) {
            let sentence = first.strip_suffix(text.full_stop).unwrap_or(first);
            *first = fill(text.citing, &[("text", sentence), ("labels", &labels.join(text.between_names))]).plain();
        }
        self.statements.join(text.between_sentences)
    }
}

fn table(report: &Report, grid: &Grid, number: usize, caption: String, mut notes: Vec<String>) -> Block {
    let (text, undefined) = (report.text(), report.speaker.language.words().undefined);
    let is_absent = |cell: &Cell| matches!(cell, Cell::Number(figure) if figure == undefined || figure == DASH);
    let written = |cell: &Cell| match cell {
        Cell::Count(count) => format::count(*count),
        _ if is_absent(cell) => DASH.into(),
        _ => cell.written(&writable),
    };
    notes.extend(grid.rows.iter().flatten().any(is_absent).then(|| text.dash_note.into()));
    Block::Table(Table {
        caption,
        continued: fill(text.table_continued, &[("n", &number.to_string())]).plain(),
        rows: grid.rows.iter().map(|row| row.iter().map(written).collect()).collect(),
        notes: notes.iter().map(|note| writable(note)).collect(),
    })
}
