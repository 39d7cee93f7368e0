//! Tests that give labels, pair by pair: the difference in accuracy, McNemar's test, and the classes that differ most.

use crate::{
    explain::{Definition, Figure, Scope, Selection, Speaker, Voice, Working, math::Math},
    input::{
        choices::Topic,
        messages::Finding,
        model_messages::{ModelPair, RecallChange},
    },
    screens::file::{
        figures::{self, explain},
        several::Several,
    },
    stats::{
        metric::{Metric, Unit},
        study::paired::Paired,
        value::{Reason, Value},
    },
    text::{Concept, Rich, fill, format},
};

pub struct ModelRow<'a> {
    pub pair: &'a ModelPair,
    /// "model_a minus model_b".
    pub name: String,
    /// The difference in accuracy, its p-value, and among several pairs, that after Holm's adjustment.
    pub figures: Vec<Figure>,
}

impl ModelRow<'_> {
    pub fn cases(&self) -> u64 {
        self.pair.right.iter().sum()
    }
}

/// A class, its cases, its recall by each of two tests, and the difference in the same unit.
pub fn change_cells(change: &RecallChange, speaker: &Speaker) -> [String; 5] {
    let [first, second] =
        change.right.map(|right| speaker.value((right as f64 / change.cases as f64).into(), Unit::Rate));
    let points = speaker.value(change.difference().abs().into(), Unit::Rate).replace('%', "");
    let sign = if change.difference() > 0.0 { "+" } else { "−" };
    [change.class.clone(), format::count(change.cases), first, second, [sign, &points].concat()]
}

impl Several<'_> {
    /// Nothing is right or wrong against a mere comparator.
    fn model_pairs(&self) -> &[ModelPair] {
        if self.speaker.voice == Voice::Agreement { &[] } else { &self.study.models }
    }

    pub fn model_rows(&self) -> Vec<ModelRow<'_>> {
        self.model_pairs().iter().map(|pair| self.model_row(pair)).collect()
    }

    /// Of the columns that [`ModelRow`] fills.
    pub fn model_headings(&self) -> Vec<&'static str> {
        let (file, text) = (self.speaker.language.file(), self.speaker.language.models());
        let holm = (self.model_pairs().len() > 1).then_some(file.holm_heading);
        [file.pair_heading, "n", self.difference_heading(), text.mcnemar_heading].into_iter().chain(holm).collect()
    }

    fn difference_heading(&self) -> &'static str {
        let text = self.speaker.language.models();
        if self.speaker.voice == Voice::Classes { text.difference_heading } else { text.points_heading }
    }

    fn model_row<'b>(&self, pair: &'b ModelPair) -> ModelRow<'b> {
        let paired = Paired::new(true, pair.right).ok().filter(|paired| paired.total() > 0);
        let or_undefined = |value: Option<Value>| Some(value.unwrap_or(Value::Undefined(Reason::NotComputable)));
        let difference = Figure {
            interval: paired.zip(self.confidence).and_then(|(paired, confidence)| paired.interval(confidence)),
            ..Figure::new(
                Selection::new(Metric::Accuracy, Scope::Pair),
                Unit::Rate,
                or_undefined(paired.map(Paired::difference)),
            )
        };
        let p_value = Figure::new(
            Selection::new(Metric::McNemarP, Scope::Pair),
            Unit::PValue,
            or_undefined(pair.p_value.map(Value::from)),
        );
        let holm =
            (self.model_pairs().len() > 1).then(|| figures::p_value(Concept::HolmP, Scope::Pair, pair.holm_p_value));
        let columns: Vec<String> = pair.tests.iter().map(|&test| self.study.tests[test].column.clone()).collect();
        let [first, second] = pair.tests.map(|test| self.name(test));
        ModelRow {
            pair,
            name: fill(self.speaker.language.file().minus, &[("first", first), ("second", second)]).plain(),
            figures: [difference, p_value]
                .into_iter()
                .chain(holm)
                .map(|figure| Figure { columns: columns.clone(), ..figure })
                .collect(),
        }
    }

    fn is_compared(&self, test: usize) -> bool {
        self.choices.all(Topic::Compared).any(|choice| choice.column == self.study.tests[test].column)
    }

    /// The pair that was chosen, or else the first.
    pub fn chosen_models(&self) -> Option<ModelRow<'_>> {
        let pairs = self.model_pairs();
        let chosen = pairs.iter().find(|pair| pair.tests.iter().all(|&test| self.is_compared(test)));
        chosen.or(pairs.first()).map(|pair| self.model_row(pair))
    }

    /// Who is right, and whether the difference is clear. Among several pairs that goes by the adjusted p-value.
    pub fn model_verdict(&self, row: &ModelRow) -> Rich {
        let text = self.speaker.language.models();
        let Some(p_value) = row.pair.holm_p_value else { return text.no_shared_cases.into() };
        let ([first, second], [both, first_only, second_only, neither]) =
            (row.pair.tests.map(|test| self.name(test)), row.pair.right);
        let p = &*self.speaker.notation.relation(p_value);
        let test =
            fill(if self.model_pairs().len() > 1 { text.adjusted_test } else { text.exact_test }, &[("p", p)]).plain();
        let [better, worse] = if first_only > second_only { [first, second] } else { [second, first] };
        let verdict = match self.confidence.map(|confidence| p_value < 1.0 - confidence.level()) {
            Some(true) => fill(text.more_accurate, &[("better", better), ("worse", worse), ("result", &test)]),
            Some(false) => fill(text.not_shown_to_differ, &[("first", first), ("second", second), ("result", &test)]),
            None => Rich::default(),
        };
        let [n, both, a, b, neither] = [row.cases(), both, first_only, second_only, neither].map(format::count);
        let counts = [
            ("n", &*n),
            ("both", &both),
            ("a", &a),
            ("b", &b),
            ("neither", &neither),
            ("first", first),
            ("second", second),
        ];
        verdict.then(fill(text.who_is_right, &counts)).then(self.macro_scores(row).unwrap_or_default())
    }

    /// A model may gain in accuracy while it loses in its rare classes, which this average shows.
    fn macro_scores(&self, row: &ModelRow) -> Option<Rich> {
        let [a, b] = row.pair.tests.map(|test| match self.study.tests[test].finding {
            Finding::Classes { macro_f1, .. } => Some(self.speaker.value(macro_f1?.into(), Unit::Rate)),
            _ => None,
        });
        let [first, second] = row.pair.tests.map(|test| self.name(test));
        let values = [("first", first), ("second", second), ("a", &a?), ("b", &b?)];
        Some(fill(self.speaker.language.models().macro_scores, &values))
    }

    /// The caption of the classes whose recall differs most, and the headings of [`change_cells`].
    pub fn changes_heading(&self, row: &ModelRow) -> (String, [String; 5]) {
        let (language, text) = (self.speaker.language, self.speaker.language.models());
        let [shown, changed] = [row.pair.changes.len(), row.pair.changed].map(|classes| format::count(classes as u64));
        let caption = fill(
            if shown == changed { text.all_changes } else { text.largest_changes },
            &[("shown", &shown), ("n", &changed)],
        );
        let [first, second] = row.pair.tests.map(|test| self.name(test));
        (caption.plain(), [language.grid().class, "n", first, second, &row.name].map(String::from))
    }

    pub fn define_model_pair(&self, selection: Selection) -> Option<Definition> {
        let (row, language) = (self.chosen_models()?, self.speaker.language);
        let figure = row.figures.iter().find(|figure| figure.selection == selection)?;
        let is_holm = selection.term == Concept::HolmP.into();
        // Pairs of scores have an adjusted p-value too.
        if is_holm && self.study.areas.is_some() && !row.pair.tests.iter().all(|&test| self.is_compared(test)) {
            return None;
        }
        let (text, speaker) = (language.models(), &Speaker::of_class(language, String::new()));
        let mut definition =
            Definition { about: Some(Rich::verbatim(&row.name)), ..Definition::new(selection, speaker) };
        let ([first, second], [_, a, b, _]) = (row.pair.tests.map(|test| self.name(test)), row.pair.right);
        let mut work = |steps: Vec<Math>| {
            let working = Working::new(steps, Some(figure.text(speaker)));
            definition
                .workings
                .push(working.captioned(fill(text.pair_symbols, &[("first", first), ("second", second)])));
        };
        let meaning = if is_holm {
            speaker.wording(selection.term).meaning
        } else if selection.term == Metric::Accuracy.into() {
            let formula = |[a, b, n]: [Math; 3]| a.minus(b).over(n);
            work(vec![formula(["a", "b", "n"].map(Math::word)), formula([a, b, row.cases()].map(Math::count))]);
            (definition.name, definition.other_name) =
                (text.difference_name, language.other().models().difference_name);
            (definition.question, definition.caution) =
                (text.difference_question.into(), text.same_cases_caution.into());
            definition.synonyms = Default::default();
            text.difference_meaning
        } else {
            let tail = |smaller: &str| Math::Word(["min(1, 2 P(X ≤ ", smaller, "))"].concat());
            work(vec![tail("min(a, b)"), tail(&format::count(a.min(b)))]);
            (definition.question, definition.caution) = (text.mcnemar_question.into(), text.same_cases_caution.into());
            text.mcnemar_meaning
        };
        explain(&mut definition, figure, meaning, speaker, self.confidence);
        Some(definition)
    }
}
