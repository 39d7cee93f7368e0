//! The comparisons of several tests: their areas pair by pair, and two of them at their cut-offs.

use super::{
    figures,
    selected::{TestReport, explain},
    several::Several,
};
use crate::{
    explain::{Definition, Figure, Scope, Selection},
    input::{
        choices::Topic,
        messages::{Overall, Pair},
    },
    link::{
        Link,
        keys::{FIGURE, SCOPE, TEST},
    },
    screens::{
        common::study::Study,
        compare::{self, keys::COMPARE},
    },
    stats::metric::Unit,
    text::{
        Concept, Rich, Term, fill,
        format::{self, Notation},
    },
};

pub struct PairRow<'a> {
    pub pair: &'a Pair,
    /// "PCT minus CRP".
    pub name: String,
    /// The difference in area, its p-value, and that after Holm's adjustment.
    pub figures: [Figure; 3],
}

impl Several<'_> {
    pub fn pair_rows(&self) -> Vec<PairRow<'_>> {
        self.study.areas.iter().flat_map(|areas| &areas.pairs).map(|pair| self.pair_row(pair)).collect()
    }

    fn pair_row<'b>(&self, pair: &'b Pair) -> PairRow<'b> {
        let [first, second] = pair.tests.map(|test| self.name(test));
        let columns: Vec<String> = pair.tests.iter().map(|&test| self.study.tests[test].column.clone()).collect();
        let figures = [
            figures::difference(pair, Scope::Pair, self.confidence),
            figures::p_value(Concept::DeLongP, Scope::Pair, pair.p_value),
            figures::p_value(Concept::HolmP, Scope::Pair, pair.holm_p_value),
        ];
        PairRow {
            pair,
            name: fill(self.speaker.language.file().minus, &[("first", first), ("second", second)]).plain(),
            figures: figures.map(|figure| Figure { columns: columns.clone(), ..figure }),
        }
    }

    /// The pair that was chosen, or else the first.
    pub fn chosen_pair(&self) -> Option<PairRow<'_>> {
        let pairs = &self.study.areas.as_ref()?.pairs;
        let is_chosen = |&test: &usize| {
            self.choices.all(Topic::Compared).any(|choice| choice.column == self.study.tests[test].column)
        };
        pairs.iter().find(|pair| pair.tests.iter().all(is_chosen)).or(pairs.first()).map(|pair| self.pair_row(pair))
    }

    /// With exactly two scores: the second's area, and the first minus the second.
    pub fn of_two_scores(&self) -> Option<(PairRow<'_>, [Figure; 2])> {
        let [pair] = &self.study.areas.as_ref()?.pairs[..] else { return None };
        let second = figures::area(self.study.tests[pair.tests[1]].score(), Scope::TestB, self.confidence);
        Some((self.pair_row(pair), [second, figures::difference(pair, Scope::Difference, self.confidence)]))
    }

    fn overall(&self) -> Option<&Overall> {
        self.study.areas.as_ref()?.overall.as_ref()
    }

    pub fn overall_p_value(&self) -> Option<Figure> {
        self.overall().map(|overall| figures::p_value(Concept::DeLongP, Scope::AllTests, overall.p_value))
    }

    /// What DeLong's test of all the areas found, or of the only two.
    pub fn verdict(&self) -> Option<Rich> {
        let text = self.speaker.language.file();
        let Some(overall) = self.overall() else { return self.of_two_scores().map(|(row, _)| self.verdict_on(&row)) };
        let Some(((statistic, degrees), p_value)) = overall.statistic.zip(overall.p_value) else {
            return Some(text.untestable.into());
        };
        let differs = p_value < 1.0 - self.confidence?.level();
        let values = [
            ("n", &*format::count(overall.cases)),
            ("curves", &self.study.tests.iter().filter(|test| test.score().is_some()).count().to_string()),
            ("statistic", &self.speaker.value(statistic.into(), Unit::Multiple)),
            ("degrees", &degrees.to_string()),
            ("p", &self.speaker.notation.relation(p_value)),
        ];
        Some(fill(if differs { text.areas_differ } else { text.areas_not_shown_to_differ }, &values))
    }

    fn verdict_on(&self, row: &PairRow) -> Rich {
        let text = self.speaker.language.file();
        let Some(p_value) = row.pair.p_value else { return text.untestable.into() };
        let test = fill(text.paired_test, &[("p", &self.speaker.notation.relation(p_value))]);
        let Some(interval) = row.figures[0].interval else { return test };
        let [first, second] = row.pair.tests.map(|test| self.name(test));
        test.then(match (interval.low > 0.0, interval.high < 0.0) {
            (true, _) => fill(text.higher, &[("higher", first), ("lower", second)]),
            (_, true) => fill(text.higher, &[("higher", second), ("lower", first)]),
            _ if self.speaker.notation == Notation::Page => text.no_clear_difference.into(),
            // A paper does not teach its reader what a p-value leaves open.
            _ => Rich::default(),
        })
    }

    /// The Compare screen with the two chosen tests at their cut-offs, and with what is selected in `link`.
    pub fn as_compare(&self, link: &Link) -> Option<Link> {
        let paired = self.study.paired.as_ref().filter(|_| !link.is_agreement())?;
        let mut compared =
            link.handed_over(&compare::keys::SCHEMA).without(TEST).copying(FIGURE, link).copying(SCOPE, link);
        COMPARE
            .into_iter()
            .zip(paired.counts.as_flattened())
            .for_each(|(key, count)| compared.set(key, &count.to_string()));
        Some(compared)
    }

    /// What that screen says, under the tests' own names.
    pub fn compared<'b>(&self, as_compare: &'b Link) -> Option<Study<'b>> {
        let names = self.study.paired.as_ref()?.tests.map(|test| self.name_within(test));
        let names = names.each_ref().map(String::as_str);
        Some(compare::report::study_of(Some(names), self.speaker.notation, as_compare, self.speaker.language))
    }

    /// The definition of the selected figure, if it is one of a comparison.
    pub(super) fn of_comparison(&self, link: &Link, report: &TestReport) -> Option<Definition> {
        let (selection, language) = (Selection::read(link)?, self.speaker.language);
        let text = language.file();
        if let Some(definition) = self.define_model_pair(selection) {
            return Some(definition);
        }
        let (figure, about) = match (selection.scope, selection.term) {
            (Scope::AllTests, _) => (self.overall_p_value()?, text.all_scores.to_owned()),
            (Scope::Pair, _) => {
                let row = self.chosen_pair()?;
                (row.figures.into_iter().find(|figure| figure.selection == selection)?, row.name)
            }
            (Scope::TestB | Scope::Difference, Term::Concept(Concept::Auc)) => {
                let (row, figures) = self.of_two_scores()?;
                let about =
                    if selection.scope == Scope::TestB { self.name(row.pair.tests[1]).to_owned() } else { row.name };
                (figures.into_iter().find(|figure| figure.selection == selection)?, about)
            }
            (Scope::TestA | Scope::TestB | Scope::Difference, _)
            | (_, Term::Concept(Concept::McNemarSensitivity | Concept::McNemarSpecificity)) => {
                return Some(compare::report::study(&self.as_compare(link)?, language).definition);
            }
            _ => return None,
        };
        let mut definition =
            Definition { about: Some(Rich::verbatim(&about)), ..Definition::new(selection, &self.speaker) };
        let mut meaning = self.speaker.wording(selection.term).meaning;
        if selection.term == Concept::Auc.into() && selection.scope != Scope::TestB {
            (definition.name, definition.other_name) = (text.difference_name, language.other().file().difference_name);
            (definition.question, definition.synonyms, meaning) =
                (text.difference_question.into(), Default::default(), text.difference);
        }
        explain(&mut definition, &figure, meaning, report);
        Some(definition)
    }
}
