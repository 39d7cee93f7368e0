//! Several tests used as one: by logistic regression, in series or in parallel.

use super::{
    comparison::{self, Caller},
    explorer::Measured,
    findings::{Findings, Omission},
    index_test::IndexTest,
    numbers::Values,
    ranks::{self, ENDS},
    sheet::Sheet,
    truth::Truth,
};
use crate::{
    input::{
        choices::COMBINED,
        messages::{Model, ModelTerm, NoModel},
    },
    stats::{
        delong::Cases,
        logistic::{Markers, NoFit},
        study::combine::Rule,
    },
};
use std::borrow::Cow;

/// The most values in one regression, once each row has been repeated as often as its count says.
const MOST_VALUES: u64 = 50_000_000;

/// The combination as a test like the others, and the regression behind it if there is one.
pub struct Combined {
    pub test: Option<IndexTest>,
    pub model: Option<Result<Model, NoModel>>,
}

/// One of the tests that are combined.
pub struct Part<'a> {
    pub column: &'a str,
    pub test: &'a IndexTest,
    pub caller: Option<Caller<'a>>,
}

/// A row's result, or `None` if it lacks one of the parts, and the table that they make.
pub struct Joined {
    pub calls: Vec<Option<bool>>,
    pub counts: [u64; 4],
}

fn omit_incomplete(
    sheet: &Sheet,
    truth: &Truth,
    parts: &[Part],
    has_result: impl Fn(usize) -> bool,
    findings: &mut Findings,
) {
    let rows = (0..sheet.rows).filter(|&row| truth.is_used(row) && truth.count(row) > 0 && !has_result(row));
    let parts = parts.iter().map(|part| part.column.to_owned()).collect();
    findings.omit(Omission::Incomplete(parts), COMBINED, rows.map(|row| sheet.number(row)).collect());
}

/// Counts the combination from the rows, so it needs no assumption of independence.
pub fn joined(
    sheet: &Sheet,
    truth: &Truth,
    cases: Cases,
    parts: &[Part],
    rule: Rule,
    findings: &mut Findings,
) -> Combined {
    let callers: Option<Vec<Caller>> = parts.iter().map(|part| part.caller).collect();
    let test = callers.map(|callers| {
        let call = |row: usize| {
            let positives: usize =
                callers.iter().map(|caller| caller.is_positive(row).map(usize::from)).sum::<Option<_>>()?;
            Some(if rule == Rule::Serial { positives == callers.len() } else { positives > 0 })
        };
        let calls: Vec<Option<bool>> = (0..sheet.rows).map(call).collect();
        omit_incomplete(sheet, truth, parts, |row| calls[row].is_some(), findings);
        let counts = comparison::table(truth, cases, Caller::Calls(&calls), 0..sheet.rows);
        IndexTest::Joined(Joined { calls, counts })
    });
    Combined { test, model: None }
}

pub fn regressed(
    sheet: &Sheet,
    truth: &Truth,
    cases: Cases,
    parts: &[Part],
    progress: &dyn Fn(f64),
    findings: &mut Findings,
) -> Combined {
    match regress(truth, cases, parts, progress) {
        Ok((model, measured)) => {
            omit_incomplete(sheet, truth, parts, |row| !measured.values.scores[row].is_nan(), findings);
            Combined { test: Some(IndexTest::Scores(Box::new(measured))), model: Some(Ok(model)) }
        }
        Err(why) => Combined { test: None, model: Some(Err(why)) },
    }
}

fn regress(truth: &Truth, cases: Cases, parts: &[Part], progress: &dyn Fn(f64)) -> Result<(Model, Measured), NoModel> {
    let columns: Vec<Cow<[f64]>> = parts.iter().map(|part| part.numbers(truth)).collect::<Result<_, _>>()?;
    let markers = markers(cases, &columns)?;
    let fit = markers.fit().map_err(|why| match why {
        NoFit::OneClass => NoModel::OneClass,
        NoFit::Collinear(part) => NoModel::Collinear(parts[part].column.to_owned()),
        NoFit::Separation => NoModel::Separation,
    })?;
    let probability = |row: usize| fit.probability(columns.iter().map(|column| column[row]));
    let values = Values {
        scores: (0..cases.has_condition.len()).map(probability).collect(),
        names: Vec::new(),
        unit: String::new(),
    };
    let term = |(place, part): (usize, &Part)| {
        let (coefficient, coding) = (fit.coefficients[place], part.coding());
        let step = if coding.is_empty() { step_for(markers.standard_deviations()[place]) } else { 1.0 };
        ModelTerm {
            column: part.column.to_owned(),
            estimate: coefficient.estimate,
            error: coefficient.standard_error,
            step,
            has_limits: coding.is_empty()
                && matches!(part.test, IndexTest::Scores(measured) if !measured.values.names.is_empty()),
            coding,
        }
    };
    let model = Model {
        intercept: fit.intercept.estimate,
        intercept_error: fit.intercept.standard_error,
        terms: parts.iter().enumerate().map(term).collect(),
        cross_validated_area: markers.cross_validated_area(progress),
        totals: markers.totals().map(|total| total as u64),
    };
    Ok((model, Measured::new(cases, values).map_err(|_| NoModel::TooLarge)?))
}

/// Folds part the cases and not the rows, so a row with a count is repeated.
fn markers(cases: Cases, columns: &[Cow<[f64]>]) -> Result<Markers, NoModel> {
    fn repeated<T: Copy>(values: &[T], counts: &[u64]) -> Vec<T> {
        values.iter().zip(counts).flat_map(|(&value, &count)| std::iter::repeat_n(value, count as usize)).collect()
    }
    let Some(counts) = cases.counts else {
        return Ok(Markers::new(&columns.iter().map(|column| &**column).collect::<Vec<_>>(), cases.has_condition));
    };
    if counts.iter().fold(0, |sum: u64, &count| sum.saturating_add(count)) > MOST_VALUES / columns.len() as u64 {
        return Err(NoModel::TooLarge);
    }
    let columns: Vec<Vec<f64>> = columns.iter().map(|column| repeated(column, counts)).collect();
    Ok(Markers::new(&columns.iter().map(Vec::as_slice).collect::<Vec<_>>(), &repeated(cases.has_condition, counts)))
}

/// The rise that an odds ratio is given for: one unit, unless the marker's spread would make that all but 1, or vast.
fn step_for(spread: f64) -> f64 {
    if (0.3..10.0).contains(&spread) { 1.0 } else { 10_f64.powi(spread.log10().floor() as i32) }
}

impl Part<'_> {
    /// A number for each row, or NaN.
    fn numbers(&self, truth: &Truth) -> Result<Cow<'_, [f64]>, NoModel> {
        let unmeasured = |label: &str| NoModel::Unmeasured(self.column.to_owned(), label.to_owned());
        if let IndexTest::Scores(measured) = self.test {
            let has_no_size = |(rank, name): &&(f64, String)| ENDS.contains(rank) || ranks::grade(name) == Some(*rank);
            return match measured.values.names.iter().find(has_no_size) {
                Some((_, name)) => Err(unmeasured(name)),
                None => Ok(Cow::Borrowed(&measured.values.scores)),
            };
        }
        let caller = self.caller.ok_or(NoModel::OneClass)?;
        let call = |row: usize| caller.is_positive(row).filter(|_| truth.is_used(row)).map_or(f64::NAN, f64::from);
        Ok((0..truth.class_of_row.len()).map(call).collect())
    }

    /// The number that each label or limit entered the regression as.
    fn coding(&self) -> Vec<(String, f64)> {
        match self.test {
            IndexTest::Scores(measured) => {
                let is_word = |(_, name): &&(f64, String)| ranks::score(name).is_none();
                let names = &measured.values.names;
                let is_scale = names.iter().any(|name| is_word(&name));
                names.iter().filter(|_| is_scale).map(|(rank, name)| (name.clone(), *rank)).collect()
            }
            IndexTest::Labels(classified) => vec![(classified.positive_labels.join(" / "), 1.0)],
            IndexTest::Joined(_) => Vec::new(),
        }
    }
}
