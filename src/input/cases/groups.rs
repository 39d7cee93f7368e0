//! The rows split by a column such as site or sex, and each test within each group.

use super::{
    column::Column,
    comparison::{self, Caller},
    explorer::Explorer,
    findings::{Candidate, Decision, Findings, Omission, Refusal, Stop, answer},
    levels::{self, Level},
    sheet::Sheet,
    truth::{MOST_ASKED, Truth},
};
use crate::{
    input::{
        agreement_messages::{AtSite, Sites},
        choices::Topic,
        messages::InGroup,
    },
    stats::delong::{Cases, Scored},
};

const MOST_GROUPS: usize = 50;

pub struct Grouping {
    pub column: String,
    pub names: Vec<String>,
    pub ungrouped: u64,
    /// The rows of each group that have a reference standard.
    rows: Vec<Vec<u32>>,
}

impl Grouping {
    /// `None` unless the user has chosen one of the `free` columns.
    pub fn read(
        sheet: &Sheet,
        free: &[String],
        is_used: &dyn Fn(usize) -> bool,
        findings: &mut Findings,
    ) -> Result<Option<Grouping>, Stop> {
        let chosen = findings.choices.answer(Topic::Group, "");
        let may_be_groups = |column: &&Column| {
            let profile = column.profile();
            let has_few_labels = (2..=MOST_GROUPS).contains(&profile.keys.len());
            // Numbers with few rows to each, such as ages, are measurements.
            let is_measured = profile.has_fractions
                || (profile.is_numeric && profile.keys.len() > MOST_ASKED && profile.filled < 10 * profile.keys.len());
            chosen == Some(&column.name) || (has_few_labels && !is_measured && !profile.is_identifier)
        };
        let possible: Vec<&Column> =
            sheet.columns.iter().filter(|column| free.contains(&column.name)).filter(may_be_groups).collect();
        if possible.is_empty() {
            return Ok(None);
        }
        let candidates = Candidate::all([""].into_iter().chain(possible.iter().map(|column| column.name.as_str())));
        let name = findings.decide(Decision::new(Topic::Group, candidates), Some(""))?;
        let Some(column) = sheet.column(&name) else { return Ok(None) };
        if column.codes().is_none() || column.profile().keys.len() > MOST_GROUPS {
            return Err(Refusal::TooManyGroups(name).into());
        }

        let mut groups = levels::levels(sheet, column, is_used, findings)?;
        groups.retain(|group| !group.is_missing());
        let groups = without_abbreviations(groups, &name, findings)?;
        let places: Vec<Option<usize>> = (0..groups.len()).map(Some).collect();
        let group_of_entry = levels::by_entry(column, &groups, &places, None);
        let (mut rows, mut without_group) = (vec![Vec::new(); groups.len()], Vec::new());
        for row in (0..sheet.rows).filter(|&row| is_used(row)) {
            match group_of_entry[column.entry_of(row)] {
                Some(group) => rows[group].push(row as u32),
                None => without_group.push(sheet.number(row)),
            }
        }
        findings.omit(Omission::NoGroup, &name, without_group.clone());
        Ok(Some(Grouping {
            column: name,
            ungrouped: without_group.len() as u64,
            names: groups.into_iter().map(|group| group.name).collect(),
            rows,
        }))
    }

    /// What `find` makes of the rows of each group.
    pub fn sites(&self, find: impl Fn(&[u32]) -> AtSite) -> Sites {
        let sites = self.names.iter().cloned().zip(self.rows.iter().map(|rows| find(rows))).collect();
        Sites { column: self.column.clone(), sites, ungrouped: self.ungrouped }
    }

    /// A test in each group, with the direction and the cut-off of the whole file.
    pub fn apply(&self, truth: &Truth, cases: Cases, caller: Caller) -> Vec<InGroup> {
        let in_group = |rows: &Vec<u32>| {
            let rows = || rows.iter().map(|&row| row as usize);
            let area = if let Caller::Score(explorer, _) = caller { area(explorer, cases, rows) } else { None };
            InGroup { counts: comparison::table(truth, cases, caller, rows()), area }
        };
        self.rows.iter().map(in_group).collect()
    }
}

/// Asks about each pair such as F and Female, or 女 and 女性, whether its rarer label is a group of its own.
fn without_abbreviations(mut groups: Vec<Level>, column: &str, findings: &mut Findings) -> Result<Vec<Level>, Stop> {
    let is_initial = |short: &Level, long: &Level| {
        let is_word = |level: &Level| level.key.chars().all(char::is_alphabetic);
        short.key.chars().count() == 1 && long.key != short.key && long.key.starts_with(&short.key) && is_word(long)
    };
    for place in (0..groups.len()).rev() {
        let own = &groups[place];
        let is_commoner = |other: &Level| (other.rows, &other.key) > (own.rows, &own.key);
        let is_alike = |other: &Level| is_initial(own, other) || is_initial(other, own);
        let Some(usual) = groups.iter().position(|other| is_commoner(other) && is_alike(other)) else { continue };
        let same = [answer::MEANS, &groups[usual].name].concat();
        let candidates = Candidate::all([same.as_str(), answer::KEPT, answer::EXCLUDED]);
        let decision = Decision::new(Topic::Meaning, candidates).about(column, &own.name).quoting(own.rows);
        let meaning = findings.decide(decision, None)?;
        if meaning == same {
            let entries = own.entries.clone();
            groups[usual].entries.extend(entries);
        }
        if meaning != answer::KEPT {
            groups.remove(place);
        }
    }
    Ok(groups)
}

/// The area on these rows and DeLong's variance of it, unless they have only one class.
fn area<Rows: Iterator<Item = usize>>(explorer: Explorer, cases: Cases, rows: impl Fn() -> Rows) -> Option<[f64; 2]> {
    let (has_condition, scores): (Vec<bool>, Vec<f64>) =
        rows().map(|row| (cases.has_condition[row], explorer.measured.values.scores[row])).unzip();
    let counts: Option<Vec<u64>> = cases.counts.map(|counts| rows().map(|row| counts[row]).collect());
    let ranked = Scored::new(Cases { has_condition: &has_condition, counts: counts.as_deref() }, &scores).ok()?.ranked;
    let area = ranked.area(explorer.direction).number()?;
    Some([area, ranked.area_variance(explorer.direction, area)])
}
