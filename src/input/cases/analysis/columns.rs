//! The stages that each test goes through alone: what kind it is, and then its rows.

use super::{Answer, OF_SIDES};
use crate::input::cases::{
    findings::Refusal,
    index_test::{IndexTest, Kind, Source},
    pairing::Classified,
    roles::Roles,
    stages::{Kept, Stage},
    truth::Truth,
};
use std::{rc::Rc, slice};

const MAX_SCORES_IN_ALL: usize = 50_000_000;

/// A test's place in the sheet, and as much as has been read of it.
pub struct TestColumn<'a> {
    source: Source<'a>,
    kind: Rc<Stage<Kind>>,
    pub test: Option<Rc<Stage<IndexTest>>>,
}

impl TestColumn<'_> {
    pub fn is(&self, kind: Kind) -> bool {
        self.kind.result == Ok(kind)
    }

    pub fn classified(&self) -> Option<&Classified> {
        match &self.test.as_ref()?.result {
            Ok(IndexTest::Labels(classified)) => Some(classified),
            _ => None,
        }
    }
}

impl<'a> Answer<'a> {
    /// Each test with its kind, unless their scores are too many to read.
    pub(super) fn columns<'b>(
        &mut self,
        roles: &'b Roles,
        truth: &Truth,
        kept: &mut Kept<Kind>,
    ) -> Option<Vec<TestColumn<'b>>>
    where
        'a: 'b,
    {
        let sheet = self.sheet;
        let column = |name: &String| {
            let source = Source::of(name, sheet, roles)?;
            let choices = self.resting_on(roles, &[], slice::from_ref(name));
            let kind = kept.get(name, choices, |findings| source.kind(sheet, truth, findings));
            Some(TestColumn { source, kind, test: None })
        };
        let columns: Vec<TestColumn> = roles.tests.iter().map(column).collect::<Option<_>>()?;
        let scores_in_row = |column: &TestColumn| usize::from(column.is(Kind::Score)) + column.source.class_columns();
        if columns.iter().map(scores_in_row).sum::<usize>().saturating_mul(sheet.rows) > MAX_SCORES_IN_ALL {
            self.refuse(Refusal::TooManyScoresInAll);
            return None;
        }
        Some(columns)
    }

    /// A test of several classes is read against all the reference's classes, and any other against its two sides.
    pub(super) fn read_tests<'b>(
        &mut self,
        roles: &Roles,
        mut columns: Vec<TestColumn<'b>>,
        truth: &Truth,
        in_two: Option<&Truth>,
        kept: &mut Kept<IndexTest>,
    ) -> Vec<TestColumn<'b>> {
        for (place, (column, name)) in columns.iter_mut().zip(&roles.tests).enumerate() {
            (self.progress)(place as f64 / roles.tests.len() as f64);
            let Some(&kind) = self.take(&column.kind) else { continue };
            let Some(truth) = (if kind == Kind::Classes { Some(truth) } else { in_two }) else { continue };
            let choices = self.resting_on(roles, &OF_SIDES, slice::from_ref(name));
            column.test =
                Some(kept.get(name, choices, |findings| column.source.read(self.sheet, kind, truth, findings)));
        }
        columns
    }
}
