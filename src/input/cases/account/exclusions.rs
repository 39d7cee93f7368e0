//! How many rows there are, and which were left out and why.

use super::{Told, clipped, say};
use crate::{
    input::{
        cases::findings::{Omission, Omitted},
        messages::Study,
    },
    text::{Rich, en::cases::CasesText, fill, format},
};
use std::{collections::HashSet, rc::Rc};

/// The most runs of row numbers that the page lists for one reason. The file of exclusions has them all.
const MOST_RUNS: usize = 100;

impl Told<'_> {
    pub(super) fn overview(&self, text: &CasesText) -> String {
        let Some(sheet) = self.sheet else { return String::new() };
        let omitted = |why: Omission| {
            self.findings
                .omitted
                .iter()
                .filter(|omitted| omitted.why == why)
                .map(|omitted| omitted.rows.len())
                .sum::<usize>()
        };
        let rows = format::count((sheet.rows + omitted(Omission::TooManyCells) - omitted(Omission::Summary)) as u64);
        let has_results = |study: &&Study| study.tests.iter().any(|test| test.cases().is_some());
        let (template, excluded) = match self.study.filter(has_results) {
            None => (text.rows, 0),
            Some(_) if !self.findings.omitted.iter().any(Omitted::is_of_cases) => (text.all_used, 0),
            Some(study) if study.tests.len() > 1 => (text.each_test_uses, 0),
            Some(study) => (text.some_excluded, study.left_out),
        };
        say(template, &[("rows", &rows), ("excluded", &format::count(excluded))])
    }

    /// The cases that no test has, and then those that only some tests lack.
    pub(super) fn for_a_paper(&self, text: &CasesText) -> Option<String> {
        let several = self.study.filter(|study| study.has_several());
        let is_of_test = |omitted: &Omitted| several.is_some_and(|study| !omitted.is_of_all(study));
        let is_reported = |omitted: &&Omitted| {
            let mut tests = self.study.iter().flat_map(|study| &study.tests);
            // The rows that a combination lacks are among those that its parts lack.
            omitted.is_of_cases()
                && !matches!(omitted.why, Omission::Incomplete(_))
                && self.cases(omitted) > 0
                && tests.all(|test| test.column != omitted.column || test.cases().is_some())
        };
        let (of_tests, of_all): (Vec<&Omitted>, Vec<&Omitted>) =
            self.findings.omitted.iter().filter(is_reported).partition(|omitted| is_of_test(omitted));
        let counted = |omitted: &&Omitted| {
            say(
                text.reported,
                &[("n", &format::count(self.cases(omitted))), ("why", &self.named_reason(omitted, text))],
            )
        };
        let listed = |all: &[&Omitted]| all.iter().map(counted).collect::<Vec<_>>().join(text.between_reasons);
        let reasons = match of_all[..] {
            [only] => self.named_reason(only, text),
            _ => listed(&of_all),
        };
        let excluded = format::count(of_all.iter().map(|omitted| self.cases(omitted)).sum());
        let sentences = [
            (!of_all.is_empty()).then(|| fill(text.all_reported, &[("n", &excluded), ("it", &reasons)])),
            (!of_tests.is_empty()).then(|| fill(text.each_reported, &[("it", &listed(&of_tests))])),
        ];
        sentences.into_iter().flatten().reduce(Rich::then).map(|said| said.plain())
    }

    /// A row stands for as many cases as its count says.
    fn cases(&self, omitted: &Omitted) -> u64 {
        let Some((counts, sheet)) = self.counts.zip(self.sheet) else { return omitted.rows.len() as u64 };
        let rows = omitted.rows.iter().filter_map(|&number| sheet.row_of(number));
        rows.map(|row| counts[row]).fold(0, u64::saturating_add)
    }

    /// With the name that the column has in tables and figures.
    fn named_reason(&self, omitted: &Omitted, text: &CasesText) -> String {
        reason(&Omitted { column: self.choices.name(&omitted.column).into(), ..omitted.clone() }, text)
    }

    /// Each reason why cases were lost, among those that `applies` picks, with their number.
    pub(super) fn lost_cases(
        &self,
        text: &CasesText,
        applies: &dyn Fn(&Omitted, &Study) -> bool,
    ) -> Vec<(String, u64)> {
        let Some(study) = self.study else { return Vec::new() };
        let lost = self.findings.omitted.iter().filter(|omitted| applies(omitted, study));
        let lost = lost.flat_map(|omitted| self.by_cause(omitted));
        let counted = lost.map(|omitted| (self.named_reason(&omitted, text), self.cases(&omitted)));
        counted.filter(|(_, cases)| *cases > 0).collect()
    }

    /// The rows that a combination lacks, each under the reason of the first part that lacks it.
    fn by_cause(&self, omitted: &Omitted) -> Vec<Omitted> {
        let Omission::Incomplete(parts) = &omitted.why else { return vec![omitted.clone()] };
        let mut left: HashSet<u32> = omitted.rows.iter().copied().collect();
        let of_parts =
            self.findings.omitted.iter().filter(|cause| cause.is_of_cases() && parts.contains(&cause.column));
        let causes = of_parts.chain([omitted]).map(|cause| {
            let rows = cause.rows.iter().copied().filter(|row| left.remove(row)).collect();
            Omitted { rows: Rc::new(rows), ..cause.clone() }
        });
        causes.collect()
    }
}

pub fn reason(omitted: &Omitted, text: &CasesText) -> String {
    let (template, label) = match &omitted.why {
        Omission::AboveTable => (text.above_table, ""),
        Omission::Empty => (text.empty_row, ""),
        Omission::Header => (text.header_row, ""),
        Omission::Summary => (text.summary_row, ""),
        Omission::TooManyCells => (text.too_many_cells, ""),
        Omission::Missing | Omission::NoGroup => (text.missing, ""),
        Omission::Incomplete(_) => (text.incomplete, ""),
        Omission::Label(label) => (text.has_label, label.as_str()),
        Omission::BadCount => (text.bad_count, ""),
        Omission::Unrated => (text.unrated, ""),
    };
    say(template, &[("column", &clipped(&omitted.column)), ("label", &clipped(label))])
}

pub fn with_rows(omitted: &Omitted, text: &CasesText) -> String {
    let run = |run: &[u32]| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(text.comma),
    };
    let mut runs = omitted.rows.chunk_by(|row, next| row + 1 == *next);
    let mut rows: Vec<String> = runs.by_ref().take(MOST_RUNS).map(run).collect();
    rows.extend(runs.next().map(|_| "…".to_owned()));
    let values = [
        ("n", &*format::count(omitted.rows.len() as u64)),
        ("why", &reason(omitted, text)),
        ("rows", &rows.join(text.comma)),
    ];
    let template = match omitted.why {
        Omission::NoGroup => text.ungrouped,
        _ if omitted.is_of_cases() => text.excluded,
        _ => text.skipped,
    };
    say(template, &values)
}
