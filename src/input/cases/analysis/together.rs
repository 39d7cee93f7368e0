//! The stages that take several tests, or groups of rows, together.

use super::{Analysis, Answer, OF_SIDES, columns::TestColumn};
use crate::{
    input::{
        cases::{
            combination::{self, Combined, Part},
            comparison::{self, Caller},
            explorer::Explorer,
            groups::Grouping,
            index_test::Kind,
            models,
            roles::Roles,
            stages::{Kept, Stage},
            truth::Truth,
        },
        choices::{COMBINED, Choice, Choices, Topic},
        messages::{Areas, Groups, Study},
        model_messages::ModelPair,
    },
    stats::delong::Cases,
};
use std::rc::Rc;

/// The areas are compared unasked while the rows times the pairs are no more than this.
const MOST_QUICKLY_COMPARED: usize = 200_000;

impl Answer<'_> {
    /// The tests that are to be combined.
    pub(super) fn parts(&self, roles: &Roles) -> Vec<String> {
        let is_part = |test: &&String| self.choices.answer(Topic::Combine, test).is_some();
        roles.tests.iter().filter(is_part).cloned().collect()
    }

    /// The choices that decide which rows these tests call positive.
    fn deciding(&self, roles: &Roles, tests: &[String]) -> Choices {
        let mut choices = self.resting_on(roles, &OF_SIDES, tests);
        let is_of_cut =
            |choice: &Choice| matches!(choice.topic, Topic::Cut | Topic::Direction) && tests.contains(&choice.column);
        choices.0.extend(self.choices.only(is_of_cut).0);
        choices
    }

    /// `None` until every part is among the `ready` tests.
    pub(super) fn combine(
        &self,
        roles: &Roles,
        truth: &Truth,
        mut ready: Vec<Part>,
        kept: &mut Kept<Combined>,
    ) -> Option<Rc<Stage<Combined>>> {
        let (columns, joining, cases) = (self.parts(roles), self.choices.joining(), truth.cases()?);
        ready.retain(|part| columns.iter().any(|column| column == part.column));
        if columns.len() < 2 || ready.len() < columns.len() {
            return None;
        }
        // A regression does not rest on the cut-offs of its parts.
        let mut choices =
            joining.map_or_else(|| self.resting_on(roles, &OF_SIDES, &columns), |_| self.deciding(roles, &columns));
        choices.list(Topic::Combine, &columns);
        choices.0.extend(self.choices.all(Topic::Joining).cloned());
        Some(kept.get("", choices, |findings| {
            Ok(match joining {
                Some(rule) => combination::joined(self.sheet, truth, cases, &ready, rule, findings),
                None => combination::regressed(self.sheet, truth, cases, &ready, self.progress, findings),
            })
        }))
    }

    /// Each test that has a table, in each group.
    pub(super) fn split(
        &mut self,
        roles: &Roles,
        truth: &Truth,
        callers: &[(usize, Caller)],
        tests: usize,
        kept: &mut Analysis,
    ) -> Option<Groups> {
        let (sheet, cases) = (self.sheet, truth.cases()?);
        let mut choices = self.resting_on(roles, &[&OF_SIDES[..], &[Topic::Group]].concat(), &[]);
        choices.list(Topic::Test, &roles.tests);
        let stage = kept
            .grouping
            .get("", choices, |findings| Grouping::read(sheet, &roles.others, &|row| truth.is_used(row), findings));
        let grouping = self.take(&stage)?.as_ref()?;
        let mut tests = vec![Vec::new(); tests];
        for &(place, caller) in callers {
            let column = roles.tests.get(place).map_or(COMBINED, String::as_str);
            let sources = if column == COMBINED { self.parts(roles) } else { Vec::new() };
            let mut choices = self.deciding(roles, &[&sources[..], &[column.to_owned()]].concat());
            choices.0.extend(self.choices.only(|choice| matches!(choice.topic, Topic::Combine | Topic::Joining)).0);
            choices.0.extend_from_slice(&stage.findings.choices.0);
            tests[place] = kept
                .in_groups
                .get(column, choices, |_| Ok(grouping.apply(truth, cases, caller)))
                .result
                .clone()
                .ok()?;
        }
        Some(Groups {
            column: grouping.column.clone(),
            names: grouping.names.clone(),
            tests,
            ungrouped: grouping.ungrouped,
        })
    }

    /// Whether no answer is awaited that would change Holm's adjustment or an overall test.
    fn is_settled(&self) -> bool {
        self.findings.open().all(|decision| matches!(decision.about.topic, Topic::Order | Topic::Scale))
    }

    /// Tests of several classes are compared at once. Those of two are compared on request, as scores are.
    pub(super) fn compare_models(
        &self,
        roles: &Roles,
        columns: &[TestColumn],
        truth: &Truth,
        in_two: Option<&Truth>,
        kept: &mut Kept<Vec<ModelPair>>,
    ) -> Option<Vec<ModelPair>> {
        let of_kind = |kind: Kind| columns.iter().enumerate().filter(move |(_, column)| column.is(kind));
        let compared = [(Kind::Classes, Some(truth)), (Kind::Result, in_two.filter(|_| self.request.compares))];
        let (kind, truth) = compared.into_iter().find(|(kind, _)| of_kind(*kind).count() > 1)?;
        let truth = truth.filter(|_| self.is_settled())?;
        let labelled: Vec<_> =
            of_kind(kind).filter_map(|(place, column)| Some((place, column.classified()?))).collect();
        let choices = self.resting_on(roles, &[&OF_SIDES[..], &[Topic::Test]].concat(), &roles.tests);
        kept.get("", choices, |_| Ok(models::pairs(truth, &labelled))).result.clone().ok()
    }

    pub(super) fn compare_areas(
        &self,
        roles: &Roles,
        cases: Cases,
        scores: &[(usize, Explorer)],
        kept: &mut Kept<Areas>,
    ) -> Option<Areas> {
        let pairs = scores.len() * scores.len().saturating_sub(1) / 2;
        let is_wanted = pairs == 1 || self.request.compares || pairs * self.sheet.rows <= MOST_QUICKLY_COMPARED;
        if pairs == 0 || !is_wanted || !self.is_settled() {
            return None;
        }
        let topics = [&OF_SIDES[..], &[Topic::Test, Topic::Direction, Topic::Combine, Topic::Joining]].concat();
        let choices = self.resting_on(roles, &topics, &roles.tests);
        kept.get("", choices, |_| Ok(comparison::areas(cases, scores, self.progress))).result.clone().ok()
    }

    /// The two tests that are compared at their cut-offs: those chosen, or else the first two.
    pub(super) fn compared<'a>(
        &self,
        study: &Study,
        callers: &[(usize, Caller<'a>)],
    ) -> Option<[(usize, Caller<'a>); 2]> {
        let named = |choice: &Choice| callers.iter().find(|(place, _)| study.tests[*place].column == choice.column);
        let mut wanted =
            self.choices.all(Topic::Compared).filter_map(named).chain(callers).filter(|_| self.request.compares);
        let first = wanted.next()?;
        Some([*first, *wanted.find(|(place, _)| *place != first.0)?])
    }
}
