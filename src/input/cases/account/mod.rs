//! The findings in words: the rows that were excluded, the open question, a control for each decision, and remarks.

mod decisions;
mod exclusions;
mod files;
mod remarks;

pub use files::{cut_offs_file, rows_file};

use super::{
    findings::{Findings, Omitted, Refusal},
    sheet::Sheet,
};
use crate::{
    input::{
        choices::{Choices, Topic},
        messages::{Account, Study},
    },
    text::{Language, en::cases::CasesText, fill},
};

/// The most columns of the preview, apart from those that were used.
const PREVIEW_COLUMNS: usize = 12;
const MOST_LISTED: usize = 5;
const MOST_CHARACTERS: usize = 60;

/// All that there is to tell about one answer.
#[derive(Clone, Copy)]
pub struct Told<'a> {
    pub sheet: Option<&'a Sheet>,
    pub study: Option<&'a Study>,
    pub choices: &'a Choices,
    /// How many cases each row stands for, if not one.
    pub counts: Option<&'a [u64]>,
    pub findings: &'a Findings,
    pub refusals: &'a [Refusal],
}

fn clipped(text: &str) -> String {
    text.char_indices().nth(MOST_CHARACTERS).map_or_else(|| text.to_owned(), |(at, _)| [&text[..at], "…"].concat())
}

fn say(template: &'static str, values: &[(&str, &str)]) -> String {
    fill(template, values).plain()
}

fn listed(items: impl ExactSizeIterator<Item = String>, text: &CasesText) -> String {
    let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
    items.take(MOST_LISTED).chain(more).collect::<Vec<_>>().join(text.comma)
}

fn quoted(labels: &[String], text: &CasesText) -> String {
    listed(labels.iter().map(|label| ["“", &clipped(label), "”"].concat()), text)
}

impl Told<'_> {
    pub fn account(&self, language: Language) -> Account {
        let text = language.cases();
        let (order, open): (Vec<_>, Vec<_>) =
            self.findings.open().partition(|decision| decision.about.topic == Topic::Order);
        // Without results, a question about the columns would only lead to the same refusal.
        let is_hopeless = self.study.is_none() && !self.refusals.is_empty();
        let refusals = self.refusals.iter().map(|refusal| remarks::refusal(refusal, text));
        let reference = self.study.map_or("", |study| self.choices.name(&study.reference));
        let (preview, used) = self.preview(text);
        Account {
            overview: self.overview(text),
            exclusions: self.findings.omitted.iter().map(|omitted| exclusions::with_rows(omitted, text)).collect(),
            reported: self.for_a_paper(text),
            lost_cases: self.lost_cases(text, &Omitted::is_of_selected),
            lost_to_all: self.lost_cases(text, &Omitted::is_of_all),
            question: open.first().filter(|_| !is_hopeless).map(|decision| decisions::question(decision, text)),
            order: order.first().map(|decision| decisions::question(decision, text)),
            remarks: refusals
                .chain(self.findings.notes.iter().map(|note| remarks::note(note, reference, text)))
                .collect(),
            controls: self
                .findings
                .decisions
                .iter()
                .filter_map(|decision| decisions::control(decision, text))
                .collect(),
            preview,
            used,
        }
    }

    /// The first rows under their headings, and the places in them of the columns in use.
    fn preview(&self, text: &CasesText) -> (Vec<Vec<String>>, Vec<usize>) {
        let Some(sheet) = self.sheet else { return Default::default() };
        let is_used = |column: usize| {
            let name = &sheet.names[column];
            self.study
                .is_some_and(|study| study.reference == *name || study.tests.iter().any(|test| test.column == *name))
        };
        let is_filled =
            |column: usize| sheet.preview.iter().any(|(_, row)| row.get(column).is_some_and(|cell| !cell.is_empty()));
        let shown: Vec<usize> = (0..sheet.names.len())
            .filter(|&column| is_used(column) || (column < PREVIEW_COLUMNS && is_filled(column)))
            .collect();
        let line = |first: String, cells: &[String]| {
            [first]
                .into_iter()
                .chain(shown.iter().map(|&column| cells.get(column).map(|cell| clipped(cell)).unwrap_or_default()))
                .collect()
        };
        let rows = sheet.preview.iter().map(|(number, row)| line(number.to_string(), row));
        let used = (1..=shown.len()).filter(|place| is_used(shown[place - 1])).collect();
        ([line(text.row.into(), &sheet.names)].into_iter().chain(rows).collect(), used)
    }
}
