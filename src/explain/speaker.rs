//! Puts phrases into the words of a screen: patients or classes, with the names that the user gave.

pub use crate::text::Voice;
use crate::{
    link::{
        Link,
        keys::{COMPARATOR, CONDITION, TEST},
    },
    stats::{
        interval::{Method, Procedure},
        metric::{Metric, Unit},
        table::{Cell, Cells},
        value::{Reason, Value},
    },
    text::{ByCell, Concept, Language, Rich, Term, Wording, fill_with, format::Notation},
};

const SYMBOLS: ByCell = ByCell { tp: "TP", fp: "FP", fn_: "FN", tn: "TN" };
const LETTERS: ByCell = ByCell { tp: "a", fp: "b", fn_: "c", tn: "d" };

#[derive(Clone, Debug, PartialEq)]
pub struct Speaker {
    pub language: Language,
    pub voice: Voice,
    pub notation: Notation,
    /// The user's names, each empty if not given.
    test: String,
    /// The gold standard, or the comparator.
    reference: String,
    /// The condition, or the class.
    subject: String,
    classes: Option<[String; 2]>,
}

impl Speaker {
    pub fn new(language: Language, voice: Voice, link: &Link) -> Speaker {
        let [test, reference, subject] = [TEST, COMPARATOR, CONDITION].map(|key| link.text(key).trim().to_owned());
        Speaker { language, voice, notation: Notation::Page, test, reference, subject, classes: None }
    }

    /// Speaks of an unnamed test, and of `condition` if it is not empty.
    pub fn of_condition(language: Language, condition: String) -> Speaker {
        Speaker { voice: Voice::Clinical, ..Speaker::of_class(language, condition) }
    }

    /// Speaks of classes, and of `class` as the positive one if it is not empty.
    pub fn of_class(language: Language, class: String) -> Speaker {
        Speaker {
            language,
            voice: Voice::Classes,
            notation: Notation::Page,
            test: String::new(),
            reference: String::new(),
            subject: class,
            classes: None,
        }
    }

    /// With a pasted table's own names for its positive and its negative class.
    pub fn with_classes(self, classes: [String; 2]) -> Speaker {
        Speaker { classes: Some(classes), ..self }
    }

    /// With these names for the test and the reference.
    pub fn naming(self, [test, reference]: [&str; 2]) -> Speaker {
        Speaker { test: test.into(), reference: reference.into(), ..self }
    }

    pub(super) fn classes(&self) -> Option<&[String; 2]> {
        self.classes.as_ref()
    }

    /// For headings, where a long name must give way to the "positive" or "absent" that follows it.
    pub fn with_short_names(&self) -> Speaker {
        let short = |name: &String| {
            let mut width = 0;
            let fits = |character: &char| {
                width += if *character > '\u{2e7f}' { 2 } else { 1 };
                width <= 16
            };
            let kept: String = name.chars().take_while(fits).collect();
            if kept.len() < name.len() { kept.trim_end().to_owned() + "…" } else { kept }
        };
        Speaker {
            test: short(&self.test),
            reference: short(&self.reference),
            subject: short(&self.subject),
            ..self.clone()
        }
    }

    pub fn has_subject(&self) -> bool {
        !self.subject.is_empty()
    }

    pub fn with_voice(&self, voice: Voice) -> Speaker {
        Speaker { voice, ..self.clone() }
    }

    pub(super) fn in_other_language(&self) -> Speaker {
        Speaker { language: self.language.other(), ..self.clone() }
    }

    pub fn say(&self, template: &'static str, values: &[(&str, &str)]) -> Rich {
        self.say_with(template, values, &|_| None)
    }

    pub fn say_with(
        &self,
        template: &'static str,
        values: &[(&str, &str)],
        more: &dyn Fn(&str) -> Option<String>,
    ) -> Rich {
        fill_with(template, values, &|name| self.word(name).or_else(|| more(name)))
    }

    pub(super) fn plain(&self, template: &'static str) -> String {
        self.say(template, &[]).plain()
    }

    fn word(&self, blank: &str) -> Option<String> {
        let words = self.language.words();
        let reference = if self.voice == Voice::Classes { "" } else { &self.reference };
        let (name, phrase) = match blank {
            "test" => (self.test.as_str(), words.test.of(self.voice)),
            "Test" => (self.test.as_str(), words.test_at_start.of(self.voice)),
            "test_label" => (self.test.as_str(), words.test_label.of(self.voice)),
            "reference" => (reference, words.reference.of(self.voice)),
            "reference_label" => (reference, words.reference_label.of(self.voice)),
            "condition" => (self.subject.as_str(), words.condition),
            "named" => return Some(self.subject.clone()),
            "class" if self.subject.is_empty() => return Some(words.unnamed_class.to_owned()),
            "class" => ("", words.class),
            "with" => ("", words.with.of(self.voice)),
            "without" if self.has_subject() && self.voice != Voice::Classes => ("", words.without_named),
            "without" => ("", words.without.of(self.voice)),
            _ => return None,
        };
        Some(if name.is_empty() { self.plain(phrase) } else { name.to_owned() })
    }

    pub fn wording(&self, term: Term) -> &'static Wording {
        let entry = self.language.entry(term);
        entry.classes.as_ref().filter(|_| self.voice == Voice::Classes).unwrap_or(&entry.general)
    }

    pub fn name(&self, term: impl Into<Term>) -> &'static str {
        self.wording(term.into()).name
    }

    /// The name without the second one in brackets.
    pub fn short_name(&self, term: impl Into<Term>) -> &'static str {
        self.name(term).split(['(', '（']).next().unwrap_or_default().trim_end()
    }

    /// The cell's symbol in formulas. Against a comparator no result is true or false, so the cells take letters.
    pub fn symbol(&self, cell: Cell) -> &'static str {
        if self.voice == Voice::Agreement { LETTERS.of(cell) } else { SYMBOLS.of(cell) }
    }

    /// The cell's name, and the term that its label opens.
    pub fn cell(&self, cell: Cell) -> (&'static str, Term) {
        match self.voice {
            Voice::Agreement => (self.language.words().agreement_cells.of(cell), Concept::Comparator.into()),
            _ => (self.name(Term::Cell(cell)), Term::Cell(cell)),
        }
    }

    /// What the procedure behind a term's interval is called. Some limits are another metric's, transformed.
    pub fn procedure(&self, term: Term, procedure: Procedure) -> String {
        let (text, metric) = (self.language.definition(), term.metric());
        let called = text.procedures.of(procedure);
        match metric.map(|metric| if metric == Metric::FBeta { Metric::F1 } else { metric }).and_then(Metric::method) {
            Some(Method::From(source, _)) => {
                self.say(text.transformed, &[("procedure", called), ("name", self.name(source))]).plain()
            }
            _ => called.into(),
        }
    }

    /// Machine learning writes rates as decimals.
    pub fn unit(&self, unit: Unit) -> Unit {
        if self.voice == Voice::Classes && unit == Unit::Rate { Unit::Coefficient } else { unit }
    }

    pub fn value(&self, value: Value, unit: Unit) -> String {
        match value.number() {
            Some(number) => self.notation.figure(number, self.unit(unit)),
            None => self.language.words().undefined.to_owned(),
        }
    }

    /// `p = 0.0236`, or `p < 0.0001`.
    pub fn p_value(&self, p_value: f64) -> String {
        self.say(self.language.share().p_value, &[("p", &self.notation.relation(p_value))]).plain()
    }

    /// A clause: "nobody tested positive".
    pub fn why_undefined(&self, reason: Reason) -> String {
        let words = self.language.words();
        self.plain(match reason {
            Reason::Empty(Cells::ALL) => words.all_zero,
            Reason::Empty(Cells::WITH_CONDITION) => words.none_with.of(self.voice),
            Reason::Empty(Cells::WITHOUT_CONDITION) => words.none_without.of(self.voice),
            Reason::Empty(Cells::POSITIVE) => words.none_positive.of(self.voice),
            Reason::Empty(Cells::NEGATIVE) => words.none_negative.of(self.voice),
            Reason::Empty(_) => words.one_cell,
            Reason::WorseThanChance => words.worse_than_chance,
            Reason::OneClass => words.one_class,
            Reason::NoClassDefined => words.no_class_defined,
            Reason::NoDisagreement => words.no_disagreement,
            Reason::NoSharedClass => words.no_shared_class,
            Reason::NoPairs => words.no_pairs,
            Reason::TooManyClasses => words.too_many_classes,
            Reason::NotComputable => words.not_computable,
        })
    }

    /// A clause: "there are no false positives".
    pub fn why_infinite(&self, term: Term) -> String {
        let words = self.language.words();
        self.plain(match term.metric() {
            Some(Metric::LrPositive) => words.no_false_positives,
            Some(Metric::LrNegative) => words.no_true_negatives,
            Some(Metric::NumberNeededToDiagnose) => words.equal_to_chance,
            _ => words.no_errors_of_one_kind,
        })
    }
}
