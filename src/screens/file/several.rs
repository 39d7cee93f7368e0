//! Several tests at once: a row of figures for each, and their curves in one picture.

use super::{
    combination::{default_name, with_name},
    figures::{self, signed},
    linking::choices,
};
use crate::{
    chart::{
        picture::Picture,
        roc_figure::{self, Mark, Series},
    },
    explain::{Figure, Scope, Selection, Speaker, Voice, figure, table::Numbers},
    input::{
        choices::Choices,
        messages::{Finding, Study, Test},
    },
    link::form::Form,
    screens::Workspace,
    stats::{
        interval::Confidence,
        metric::{Metric, Unit},
        table::Table,
    },
    text::{Concept, Rich, Term, fill, format},
};

const OF_ACCURACY: [Term; 6] = {
    use Metric::*;
    [
        Term::Metric(Sensitivity),
        Term::Metric(Specificity),
        Term::Metric(Ppv),
        Term::Metric(Npv),
        Term::Metric(LrPositive),
        Term::Metric(LrNegative),
    ]
};
const OF_AGREEMENT: [Term; 4] = [
    Term::Concept(Concept::PositiveAgreement),
    Term::Concept(Concept::NegativeAgreement),
    Term::Concept(Concept::OverallAgreement),
    Term::Metric(Metric::Kappa),
];

pub struct Several<'a> {
    pub study: &'a Study,
    pub choices: Choices,
    pub speaker: Speaker,
    pub confidence: Option<Confidence>,
}

pub struct Row<'a> {
    pub test: &'a Test,
    pub name: &'a str,
    /// The area and its p-value, for a score.
    pub area: Option<[Figure; 2]>,
    /// The cut-off, or the labels that are positive.
    pub positive: String,
    /// One for each of [`Several::terms`].
    pub figures: Vec<Figure>,
}

impl<'a> Several<'a> {
    /// `None` unless the file has two or more tests, or groups.
    pub fn new(workspace: &'a Workspace) -> Option<Several<'a>> {
        Several::of_any_number(workspace).filter(|several| several.study.is_tabled())
    }

    pub fn of_any_number(workspace: &'a Workspace) -> Option<Several<'a>> {
        let (link, study) = (&workspace.link, workspace.memory.file.study()?);
        let choices = with_name(choices(link), workspace.language());
        let voice = if link.is_agreement() { Voice::Agreement } else { Voice::Clinical };
        let speaker = Speaker::new(workspace.language(), voice, link);
        Some(Several { study, choices, speaker, confidence: Form::new(link).confidence() })
    }

    pub fn name(&self, test: usize) -> &str {
        self.choices.name(&self.study.tests[test].column)
    }

    /// Inside a sentence, where a combination that the user has not named is "the combined model".
    pub fn name_within(&self, test: usize) -> String {
        let (language, name) = (self.speaker.language, self.name(test));
        match self.study.tests[test].is_combined() && name == default_name(&self.choices, language) {
            true => fill(language.file().the_combination, &[("name", &name.to_lowercase())]).plain(),
            false => name.into(),
        }
    }

    pub fn has_scores(&self) -> bool {
        self.study.tests.iter().any(|test| test.score().is_some())
    }

    fn has_classes(&self) -> bool {
        self.study.tests.iter().any(|test| matches!(test.finding, Finding::Classes { .. }))
    }

    /// The figures that each test's table gives. Tests of three or more classes have only their accuracy.
    pub fn terms(&self) -> Vec<Term> {
        let (of_table, of_classes) = match self.speaker.voice {
            Voice::Agreement => (&OF_AGREEMENT[..], Concept::OverallAgreement.into()),
            _ => (&OF_ACCURACY[..], Metric::Accuracy.into()),
        };
        let has_classes = self.has_classes();
        let mut terms = if self.study.sides.is_some() || !has_classes { of_table.to_vec() } else { Vec::new() };
        terms.extend((has_classes && !terms.contains(&of_classes)).then_some(of_classes));
        terms
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let terms = self.terms();
        self.study.tests.iter().map(|test| self.row(test, &terms)).collect()
    }

    /// `95%`.
    pub fn level(&self) -> String {
        self.confidence.map(|confidence| format::short_percent(confidence.level())).unwrap_or_default()
    }

    /// The heading of a column of figures, with its unit.
    pub fn heading(&self, term: Term) -> String {
        let words = self.speaker.language.file();
        let name = match term.id() {
            "ppv" => words.ppv_heading,
            "npv" => words.npv_heading,
            "auc" => "AUC",
            "lr_positive" => "LR+",
            "lr_negative" => "LR−",
            _ => self.speaker.short_name(term),
        };
        let is_rate = term.metric().is_some_and(|metric| self.speaker.unit(metric.unit()) == Unit::Rate);
        if is_rate { fill(words.in_percent, &[("name", name)]).plain() } else { name.into() }
    }

    /// A figure of the table with these TP, FP, FN and TN.
    pub(super) fn figure(&self, selection: Selection, counts: Option<[u64; 4]>) -> Option<Figure> {
        let table = counts.and_then(|counts| Table::try_from(counts).ok());
        Some(figure(
            selection,
            selection.term.metric()?,
            Numbers { table, beta: Some(1.0), confidence: self.confidence },
        ))
    }

    pub fn row<'b>(&'b self, test: &'b Test, terms: &[Term]) -> Row<'b> {
        let of_column = |figure: Figure| Figure { columns: vec![test.column.clone()], ..figure };
        let counts = |metric: Metric| match test.finding {
            // Right and wrong are all that accuracy needs of a table.
            Finding::Classes { right, cases, .. } => {
                (metric == Metric::Accuracy).then_some([right, cases - right, 0, 0])
            }
            // Its accuracy in two classes must not stand in one column with the others' in many.
            _ if metric == Metric::Accuracy && self.has_classes() => None,
            _ => test.counts(),
        };
        let of_term =
            |&term: &Term| self.figure(Selection::new(term, Scope::Test), counts(term.metric()?)).map(of_column);
        let area = test.score().map(|score| {
            [
                figures::area(Some(score), Scope::Test, self.confidence),
                figures::p_value(Concept::AucP, Scope::Test, score.p_value),
            ]
            .map(of_column)
        });
        let positive = match &test.finding {
            Finding::Score(score) => score.cut.as_ref().ok().map(|cut| {
                let rule = signed(&cut.threshold, figures::direction(score));
                match test.is_combined() {
                    true => fill(self.speaker.language.file().probability_rule, &[("rule", &rule)]).plain(),
                    false => figures::with_unit(&rule, &test.column),
                }
            }),
            Finding::Result(..) if test.is_combined() => {
                self.choices.joining().map(|rule| self.speaker.language.file().joined_rules.of(rule).into())
            }
            Finding::Result(_, labels) => Some(labels.join(" / ")),
            Finding::Nothing | Finding::Classes { .. } => None,
        };
        let (name, positive) = (self.choices.name(&test.column), positive.unwrap_or("–".into()));
        Row { test, name, area, positive, figures: terms.iter().filter_map(of_term).collect() }
    }

    /// Names the file's own score with the largest area, unless an open question could change that.
    pub fn lead(&self, is_asking: bool) -> Rich {
        let (text, tests) = (self.speaker.language.file(), &self.study.tests);
        let scores: Vec<_> = tests
            .iter()
            .enumerate()
            .filter(|(_, test)| !test.is_combined())
            .filter_map(|(place, test)| Some((place, test.score()?)))
            .collect();
        let largest = scores.iter().map(|(_, score)| score.area).fold(0.0, f64::max);
        match scores.iter().filter(|(_, score)| score.area == largest).collect::<Vec<_>>()[..] {
            _ if is_asking => text.some_waiting.into(),
            [&(place, score)] if scores.len() > 1 => {
                let area = figures::area(Some(score), Scope::Test, self.confidence);
                fill(
                    if self.model().is_some() { text.largest_single_area } else { text.largest_area },
                    &[("name", self.name(place)), ("area", &area.text(&self.speaker))],
                )
            }
            _ => fill(
                text.tests_against,
                &[("n", &format::count(tests.len() as u64)), ("name", self.choices.name(&self.study.reference))],
            ),
        }
    }

    /// Every score's curve, and a point for each other test.
    pub fn roc(&self) -> Option<Picture> {
        let (language, text) = (self.speaker.language, self.speaker.language.file());
        let series = |test: &'a Test| {
            let name = self.choices.name(&test.column).to_owned();
            let Some(score) = test.score() else {
                let [tp, fp, missed, tn] = test.counts()?.map(|count| count as f64);
                let point = [fp / (fp + tn), tp / (tp + missed)];
                return point.iter().all(|rate| rate.is_finite()).then_some(Series {
                    name,
                    figures: String::new(),
                    mark: Mark::Point(point),
                });
            };
            let area = figures::area(Some(score), Scope::Test, self.confidence);
            Some(Series { name, figures: figures::with_limits(&area, &self.speaker), mark: Mark::Curve(&score.curve) })
        };
        let series: Vec<Series> = self.study.tests.iter().filter_map(series).collect();
        let level = self.level();
        let listed: Vec<String> = series.iter().map(|series| [&series.name, " ", &series.figures].concat()).collect();
        let captions = roc_figure::Captions {
            description: fill(text.curves_pictured, &[("curves", &listed.join(language.share().between_names))])
                .plain(),
            axes: [text.across_axis, text.up_axis],
            figures_heading: if self.has_scores() {
                fill(text.legend_heading, &[("level", &level)]).plain()
            } else {
                String::new()
            },
        };
        (!series.is_empty()).then(|| roc_figure::picture(&series, captions))
    }
}
