//! From a sheet and the user's choices to a study: the roles, the reference, and each test.

mod agreement;
mod columns;
mod description;
mod together;

use super::{
    combination::{Combined, Part},
    comparison,
    findings::{Findings, Refusal, Stop},
    groups::Grouping,
    headings::Heading,
    index_test::{IndexTest, Kind},
    raters::Rated,
    roles::Roles,
    sheet::Sheet,
    stages::{Kept, Stage},
    truth::Truth,
};
use crate::input::{
    agreement_messages::FileAgreement,
    choices::{COMBINED, Choice, Choices, Topic},
    messages::{self, Areas, Finding, InGroup, PairedCounts, Request, Study},
    model_messages::ModelPair,
};
use std::rc::Rc;

/// The topics that say which cases have the condition.
const OF_SIDES: [Topic; 4] = [Topic::Positive, Topic::Rest, Topic::Side, Topic::Order];
/// As many rows as a spreadsheet holds.
const MOST_ROWS_WRITTEN: usize = 1_000_000;

/// What is kept of the stages that follow the sheet.
#[derive(Default)]
pub struct Analysis {
    roles: Kept<Roles>,
    truth: Kept<Truth>,
    two_classes: Kept<Truth>,
    kinds: Kept<Kind>,
    tests: Kept<IndexTest>,
    areas: Kept<Areas>,
    models: Kept<Vec<ModelPair>>,
    combined: Kept<Combined>,
    grouping: Kept<Option<Grouping>>,
    in_groups: Kept<Vec<InGroup>>,
    raters: Kept<Rated>,
}

/// One answer in the making.
pub struct Answer<'a> {
    pub request: &'a Request,
    pub choices: &'a Choices,
    pub sheet: &'a Sheet,
    /// Takes the share of the work that is done.
    pub progress: &'a dyn Fn(f64),
    pub findings: &'a mut Findings,
    pub refusals: &'a mut Vec<Refusal>,
    pub listed: Option<String>,
    pub agreement: FileAgreement,
    /// How many cases each row stands for, once that is known.
    pub counts: Option<Rc<Vec<u64>>>,
}

impl Answer<'_> {
    /// Takes in what a stage found, and gives its result if it has one.
    fn take<'a, T>(&mut self, stage: &'a Stage<T>) -> Option<&'a T> {
        self.findings.include(&stage.findings);
        if let Err(Stop::Refused(refusal)) = &stage.result {
            self.refuse(refusal.clone());
        }
        stage.result.as_ref().ok()
    }

    fn refuse(&mut self, refusal: Refusal) {
        let is_empty =
            matches!(refusal, Refusal::NoTable | Refusal::NoReference | Refusal::NoTests | Refusal::NoRows(_));
        let refusal = if is_empty && self.sheet.has_unsaved_formulas { Refusal::UnsavedFormulas } else { refusal };
        if !self.refusals.contains(&refusal) {
            self.refusals.push(refusal);
        }
    }

    pub fn study(&mut self, kept: &mut Analysis) -> Option<Study> {
        use Topic::*;
        let sheet = self.sheet;
        if self.choices.all(Rater).next().is_some() {
            self.raters(kept);
            return None;
        }
        let of_roles = self.choices.only(|choice| matches!(choice.topic, Reference | Count | Test | Combine | Id));
        let stage = kept.roles.get("", of_roles, |findings| Roles::find(sheet, findings));
        let roles = self.take(&stage)?;
        let mut study = Study {
            reference: roles.reference.clone(),
            is_comparator: Heading::new(&roles.reference).is_comparator(),
            others: roles.others.clone(),
            ..Study::default()
        };
        if roles.tests.is_empty() && self.findings.open().next().is_none() {
            self.refuse(Refusal::NoTests);
        }
        let combined = (self.parts(roles).len() > 1).then(|| COMBINED.to_owned());
        let waiting = |column: String| messages::Test { column, finding: Finding::Nothing };
        study.tests = roles.tests.iter().cloned().chain(combined).map(waiting).collect();
        let selected = self.choices.answer(Selected, "");
        study.selected = study.tests.iter().position(|test| Some(test.column.as_str()) == selected).unwrap_or(0);
        kept.tests.forget_all_but(&roles.tests);
        if !roles.tests.is_empty() {
            self.analyse(roles, kept, &mut study);
        }
        Some(study)
    }

    /// The choices that the reference's classes rest on, with any of these topics, and those about how a test is read.
    fn resting_on(&self, roles: &Roles, topics: &[Topic], tests: &[String]) -> Choices {
        use Topic::*;
        let is_read = |column: &String| {
            *column == roles.reference
                || Some(column) == roles.count.as_ref()
                || tests.contains(column)
                || (topics.contains(&Group) && self.choices.answer(Group, "") == Some(column))
                || roles.class_columns.iter().any(|set| tests.contains(&set.name) && set.has(column))
        };
        let mut choices = self.choices.only(|choice| match choice.topic {
            Meaning | Kind | Decimal | Percent | Scale | OtherClasses | Numbering => is_read(&choice.column),
            topic => matches!(topic, Spellings | Subset) || topics.contains(&topic),
        });
        choices.add(Choice::new(Reference, &roles.reference));
        choices.add(Choice::new(Count, roles.count.as_deref().unwrap_or_default()));
        choices
    }

    fn analyse(&mut self, roles: &Roles, kept: &mut Analysis, study: &mut Study) -> Option<()> {
        let (sheet, reference) = (self.sheet, self.sheet.column(&roles.reference)?);
        let counts = roles.count.as_ref().and_then(|name| sheet.column(name));
        let stage = kept
            .truth
            .get("", self.resting_on(roles, &[], &[]), |findings| Truth::read(sheet, reference, counts, findings));
        let truth = self.take(&stage)?;
        self.counts.clone_from(&truth.counts);

        let columns = self.columns(roles, truth, &mut kept.kinds)?;
        let in_two = columns.iter().any(|column| column.is(Kind::Score) || column.is(Kind::Result)).then(|| {
            kept.two_classes.get("", self.resting_on(roles, &OF_SIDES, &[]), |findings| truth.in_two(sheet, findings))
        });
        let in_two = in_two.as_ref().and_then(|stage| self.take(stage));
        study.sides = in_two.and_then(Truth::sides);
        study.totals = in_two.map_or([0; 2], |truth| truth.totals);

        let columns = self.read_tests(roles, columns, truth, in_two, &mut kept.tests);
        let (mut callers, mut scores, mut parts) = (Vec::new(), Vec::new(), Vec::new());
        for (place, (column, name)) in columns.iter().zip(&roles.tests).enumerate() {
            let Some(test) = column.test.as_ref().and_then(|stage| self.take(stage)) else { continue };
            let (caller, explorer) = self.describe(test, place, study);
            if let Some(classified) = column.classified().filter(|_| place == study.selected) {
                study.cell_rows = self.cell_rows(roles, name, classified);
            }
            callers.extend(caller.map(|caller| (place, caller)));
            scores.extend(explorer.map(|explorer| (place, explorer)));
            parts.extend((caller.is_some() || explorer.is_some()).then_some(Part { column: name, test, caller }));
        }
        let combined = in_two.and_then(|truth| self.combine(roles, truth, parts, &mut kept.combined));
        if let Some(Combined { test, model }) = combined.as_ref().and_then(|stage| self.take(stage)) {
            let place = roles.tests.len();
            let (caller, explorer) = test.as_ref().map(|test| self.describe(test, place, study)).unwrap_or_default();
            callers.extend(caller.map(|caller| (place, caller)));
            scores.extend(explorer.map(|explorer| (place, explorer)));
            study.model.clone_from(model);
        }
        let omitted = self.findings.omitted.iter().filter(|omitted| omitted.is_of_selected(study));
        study.left_out = omitted.map(|omitted| omitted.rows.len() as u64).sum();
        study.models = self.compare_models(roles, &columns, truth, in_two, &mut kept.models).unwrap_or_default();

        let selected = study.tests[study.selected].column.clone();
        let Some(in_two) = in_two else {
            self.agreement_of_classes(roles, &selected, truth, columns.get(study.selected)?.classified()?, kept);
            return Some(());
        };
        let cases = in_two.cases()?;
        study.groups = self.split(roles, in_two, &callers, study.tests.len(), kept);
        if let Some(&(_, caller)) = callers.iter().find(|(place, _)| *place == study.selected) {
            self.agreement_of_calls(roles, &selected, in_two, caller);
        }
        study.paired = self.compared(study, &callers).map(|[first, second]| PairedCounts {
            tests: [first.0, second.0],
            counts: comparison::paired_counts(in_two, cases, [first.1, second.1]),
        });
        study.areas = self.compare_areas(roles, cases, &scores, &mut kept.areas);
        Some(())
    }
}
