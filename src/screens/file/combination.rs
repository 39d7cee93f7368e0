//! Several tests used as one: the regression's figures, its equation, and what to know about it.

use super::{figures, several::Several};
use crate::{
    explain::{Figure, Scope, Selection, Tone},
    input::{
        choices::{COMBINED, Choice, Choices, Topic},
        messages::{Model, ModelTerm, NoModel, Test},
    },
    screens::Message,
    stats::{interval::Interval, logistic::RegressionCoefficient, metric::Unit, study::combine::Rule},
    text::{Concept, Language, Rich, fill, format},
};

/// The usual rule of thumb for a logistic regression.
const EVENTS_FOR_EACH_MARKER: u64 = 10;

/// One marker of the regression.
pub struct TermRow {
    pub name: String,
    /// The rise that its odds ratio is for, or how its labels were entered.
    pub step: String,
    /// The coefficient, the odds ratio and the p-value.
    pub figures: [Figure; 3],
}

/// The choices, in which the combination has a name even if the user gave it none.
pub fn with_name(mut choices: Choices, language: Language) -> Choices {
    if choices.name(COMBINED) == COMBINED {
        choices.add(Choice::of_column(Topic::Name, COMBINED, default_name(&choices, language)));
    }
    choices
}

pub fn default_name(choices: &Choices, language: Language) -> &'static str {
    let text = language.file();
    choices.joining().map_or(text.combined_name, |rule| text.joined_test_names.of(rule))
}

impl Several<'_> {
    /// The combination, once two tests have been ticked.
    pub fn combined(&self) -> Option<&Test> {
        self.study.tests.last().filter(|test| test.is_combined())
    }

    pub fn model(&self) -> Option<&Model> {
        self.study.model.as_ref()?.as_ref().ok()
    }

    pub fn is_part(&self, column: &str) -> bool {
        self.choices.answer(Topic::Combine, column).is_some()
    }

    /// "A, B and C".
    pub fn parts(&self) -> String {
        let names = self
            .study
            .columns()
            .filter(|column| self.is_part(column))
            .map(|column| self.choices.name(column).to_owned());
        crate::export::prose::listed(&names.collect::<Vec<_>>(), self.speaker.language.share())
    }

    /// The apparent area, then the cross-validated one.
    pub fn combined_areas(&self) -> Option<[Figure; 2]> {
        let validated = figures::or_undefined(self.model()?.cross_validated_area);
        Some([
            figures::area(self.combined()?.score(), Scope::Combined, self.confidence),
            Figure::new(
                Selection::new(Concept::CrossValidatedAuc, Scope::Combined),
                Unit::Coefficient,
                Some(validated),
            ),
        ])
    }

    /// What the combination comes to, or what it waits for.
    pub fn combination_lead(&self) -> Rich {
        let (text, parts) = (self.speaker.language.file(), self.parts());
        match (self.combined_areas(), self.choices.joining(), self.combined()) {
            (_, _, None) => text.tick_tests.into(),
            (Some(areas), ..) => {
                let [apparent, validated] = areas.map(|area| area.text(&self.speaker));
                fill(text.combined_lead, &[("names", &parts), ("apparent", &apparent), ("validated", &validated)])
            }
            (_, Some(rule), Some(test)) if test.counts().is_some() => {
                fill(text.joined_leads.of(rule), &[("names", &parts)])
            }
            _ if self.study.model.is_some() => Rich::default(),
            _ => text.parts_waiting.into(),
        }
    }

    pub fn term_rows(&self) -> Vec<TermRow> {
        self.model().iter().flat_map(|model| &model.terms).map(|term| self.term_row(term)).collect()
    }

    /// The coefficient, the odds ratio for a rise of `step`, and the p-value.
    pub(super) fn term_figures(&self, estimate: f64, standard_error: f64, step: f64) -> [Figure; 3] {
        let coefficient = RegressionCoefficient { estimate, standard_error };
        let interval = self.confidence.map(|confidence| coefficient.interval(confidence));
        let figure = |concept, unit, change: &dyn Fn(f64) -> f64| Figure {
            interval: interval.map(|interval| Interval {
                low: change(interval.low),
                high: change(interval.high),
                ..interval
            }),
            ..Figure::new(Selection::new(concept, Scope::Combined), unit, Some(change(estimate).into()))
        };
        [
            figure(Concept::Coefficient, Unit::Coefficient, &|estimate| estimate),
            figure(Concept::OddsRatio, Unit::Multiple, &|estimate| (estimate * step).exp()),
            figures::p_value(Concept::WaldP, Scope::Combined, Some(coefficient.p_value())),
        ]
    }

    fn term_row(&self, term: &ModelTerm) -> TermRow {
        let figures = self.term_figures(term.estimate, term.error, term.step);
        let coded = term.coding.iter().map(|(label, number)| format!("{label} = {}", format::short(*number, 3)));
        let step = match term.coding.is_empty() {
            true => figures::with_unit(&format::short(term.step, 3), &term.column),
            false => coded.collect::<Vec<_>>().join(self.speaker.language.share().between_names),
        };
        let figures = figures.map(|figure| Figure { columns: vec![term.column.clone()], ..figure });
        TermRow { name: self.choices.name(&term.column).to_owned(), step, figures }
    }

    /// `logit(P) = −2.31 + 0.4512 × A − 0.01 × B`.
    pub fn equation(&self) -> Option<String> {
        let model = self.model()?;
        let term = |term: &ModelTerm| {
            let sign = if term.estimate < 0.0 { '−' } else { '+' };
            format!(
                " {sign}\u{a0}{}\u{a0}×\u{a0}{}",
                format::short(term.estimate.abs(), 5),
                self.choices.name(&term.column)
            )
        };
        Some(format!(
            "logit(P) = {}{}",
            format::short(model.intercept, 5),
            model.terms.iter().map(term).collect::<String>()
        ))
    }

    /// Why there is no regression.
    pub fn model_problem(&self) -> Option<Message> {
        let text = self.speaker.language.file();
        let (kind, template, column, label) = match self.study.model.as_ref()?.as_ref().err()? {
            NoModel::Separation => ("separation", text.separation, "", ""),
            NoModel::Collinear(column) => ("collinear", text.collinear, column.as_str(), ""),
            NoModel::Unmeasured(column, label) => ("no-cases", text.unmeasured, column.as_str(), label.as_str()),
            NoModel::OneClass => ("no-cases", text.parts_of_one_class, "", ""),
            NoModel::TooLarge => ("too-large", text.too_many_values, "", ""),
        };
        Some(Message::new(
            Tone::Problem(kind),
            fill(template, &[("name", self.choices.name(column)), ("label", label)]),
        ))
    }

    /// Says how results such as `<0.5` were given a size.
    pub fn limits_entered(&self) -> Option<Rich> {
        let limited = self.model()?.terms.iter().filter(|term| term.has_limits);
        let names: Vec<String> = limited.map(|term| self.choices.name(&term.column).to_owned()).collect();
        let listed = crate::export::prose::listed(&names, self.speaker.language.share());
        (!names.is_empty()).then(|| fill(self.speaker.language.file().limits_entered, &[("names", &listed)]))
    }

    pub fn few_events(&self) -> Option<Rich> {
        let model = self.model()?;
        let (events, markers) = (model.totals[0].min(model.totals[1]), model.terms.len() as u64);
        let values = [("n", &*format::count(events)), ("markers", &format::count(markers))];
        (events < EVENTS_FOR_EACH_MARKER * markers).then(|| fill(self.speaker.language.file().few_events, &values))
    }

    /// For wherever the regression stands beside its own parts.
    pub fn optimism(&self) -> Option<Rich> {
        let [_, validated] = self.combined_areas()?;
        let values = [("name", self.choices.name(COMBINED)), ("validated", &validated.text(&self.speaker))];
        Some(fill(self.speaker.language.file().optimism, &values))
    }
}

/// The `combine_rule` of each way to combine tests, in the order of the page's buttons.
pub const WAYS: [(Option<Rule>, &str); 3] =
    [(None, "logistic"), (Some(Rule::Serial), "serial"), (Some(Rule::Parallel), "parallel")];
