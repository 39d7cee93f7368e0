//! The definitions panel as data: each term explained, and worked on the user's own numbers.

pub mod math;
pub mod matrix;
pub mod rates;
mod speaker;
pub mod study;
pub mod table;
mod term;

pub use speaker::{Speaker, Voice};
pub use term::{Concept, Term};

use crate::{
    state::link::Link,
    stats::{
        interval::{Interval, Procedure},
        metric::{Metric, Unit},
        value::Value,
    },
    text::{Rich, format},
};
use math::Math;

/// Which of a term's several values is meant. See `docs/links.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Whole,
    Prevalence,
    Class(usize),
    /// One band of a measurement against the others.
    Band(usize),
    Macro,
    Micro,
    Weighted,
    MacroZeroFilled,
    WeightedZeroFilled,
    Pinned,
    PinnedPrevalence,
    TestA,
    TestB,
    Difference,
}

const SCOPES: &[(Scope, &str)] = &[
    (Scope::Prevalence, "prevalence"),
    (Scope::Pinned, "pinned"),
    (Scope::PinnedPrevalence, "pinned_prevalence"),
    (Scope::Macro, "macro"),
    (Scope::Micro, "micro"),
    (Scope::Weighted, "weighted"),
    (Scope::MacroZeroFilled, "macro_zero_filled"),
    (Scope::WeightedZeroFilled, "weighted_zero_filled"),
    (Scope::TestA, "test_a"),
    (Scope::TestB, "test_b"),
    (Scope::Difference, "difference"),
];

impl Scope {
    pub fn id(self) -> Option<String> {
        match self {
            Scope::Class(class) => Some(format!("class:{class}")),
            Scope::Band(band) => Some(format!("band:{band}")),
            _ => SCOPES.iter().find(|(scope, _)| *scope == self).map(|(_, id)| (*id).to_owned()),
        }
    }

    fn from_id(id: &str) -> Scope {
        let index = |prefix: &str| id.strip_prefix(prefix)?.parse().ok();
        let numbered = index("class:").map(Scope::Class).or(index("band:").map(Scope::Band));
        numbered
            .or_else(|| SCOPES.iter().find(|(_, name)| *name == id).map(|&(scope, _)| scope))
            .unwrap_or(Scope::Whole)
    }

    pub fn is_average(self) -> bool {
        matches!(
            self,
            Scope::Macro | Scope::Micro | Scope::Weighted | Scope::MacroZeroFilled | Scope::WeightedZeroFilled
        )
    }

    pub fn class(self) -> Option<usize> {
        if let Scope::Class(class) = self { Some(class) } else { None }
    }
}

/// A figure, or a term, that the panel can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub term: Term,
    pub scope: Scope,
}

impl Selection {
    pub fn new(term: impl Into<Term>, scope: Scope) -> Selection {
        Selection { term: term.into(), scope }
    }

    pub fn whole(term: impl Into<Term>) -> Selection {
        Selection::new(term, Scope::Whole)
    }

    pub fn read(link: &Link) -> Option<Selection> {
        Some(Selection::new(Term::from_id(link.get("figure")?)?, Scope::from_id(link.text("scope"))))
    }

    /// `term`, for the class that is selected in `link` if there is one.
    pub fn following(link: &Link, term: Term) -> Selection {
        let class = Selection::read(link).and_then(|selection| selection.scope.class());
        let of_a_class = term.needs_truth() || matches!(term, Term::Concept(Concept::Support | Concept::OneVsRest));
        Selection::new(term, class.filter(|_| of_a_class).map_or(Scope::Whole, Scope::Class))
    }

    /// A class, with the term that `link` has selected for another class, or else its recall.
    pub fn of_class(link: &Link, class: usize) -> Selection {
        let current = Selection::read(link).filter(|selection| selection.scope.class().is_some());
        Selection::new(current.map_or(Metric::Sensitivity.into(), |selection| selection.term), Scope::Class(class))
    }

    pub fn write_to(self, link: &mut Link) {
        link.set("figure", self.term.id());
        match self.scope.id() {
            Some(scope) => link.set("scope", &scope),
            None => link.remove("scope"),
        }
    }
}

/// One line of working: expressions that are equal, and then their value.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub caption: Option<Rich>,
    pub steps: Vec<Math>,
    pub result: Option<String>,
}

impl Working {
    pub fn new(steps: Vec<Math>, result: Option<String>) -> Working {
        Working { caption: None, steps, result }
    }

    pub fn captioned(self, caption: Rich) -> Working {
        Working { caption: Some(caption), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub selection: Selection,
    pub name: &'static str,
    pub other_name: &'static str,
    /// Which of the term's values is worked, where it has several.
    pub about: Option<Rich>,
    /// In this language, then in the other.
    pub synonyms: [Vec<&'static str>; 2],
    pub question: Rich,
    pub workings: Vec<Working>,
    /// What the result means for the user's numbers, a paragraph each.
    pub meaning: Vec<Rich>,
    pub caution: Rich,
    pub related: Vec<(Term, &'static str)>,
}

impl Definition {
    /// The parts that need no numbers.
    pub fn new(selection: Selection, speaker: &Speaker) -> Definition {
        let term = selection.term;
        let (wording, other) = (speaker.wording(term), speaker.in_other_language().wording(term));
        let synonyms = |language: crate::text::Language, shown: &str| {
            language
                .entry(term)
                .names()
                .filter(|name| !shown.to_ascii_lowercase().contains(&name.to_ascii_lowercase()))
                .collect()
        };
        Definition {
            selection,
            name: wording.name,
            other_name: other.name,
            about: None,
            synonyms: [synonyms(speaker.language, wording.name), synonyms(speaker.language.other(), other.name)],
            question: speaker.say(wording.question, &[]),
            workings: Vec::new(),
            meaning: Vec::new(),
            caution: speaker.say(wording.caution, &[]),
            related: term.related().into_iter().map(|term| (term, speaker.short_name(term))).collect(),
        }
    }

    /// Adds `sentence` about a finite value, or else says why the value is not finite.
    pub fn explain(&mut self, value: Value, speaker: &Speaker, sentence: impl FnOnce(&str) -> Rich, unit: Unit) {
        let text = speaker.language.definition();
        self.meaning.push(match value {
            Value::Finite(number) => sentence(&format::figure(number, unit)),
            Value::Infinite => speaker.say(text.infinite, &[("why", &speaker.why_infinite(self.selection.term))]),
            Value::Undefined(reason) => speaker.say(text.undefined, &[("why", &speaker.why_undefined(reason))]),
        });
    }

    /// Adds the interval's limits and method, and what they mean.
    pub fn explain_interval(&mut self, value: Value, interval: Option<(Interval, f64)>, unit: Unit, speaker: &Speaker) {
        let (Some(estimate), Some((interval, level))) = (value.number(), interval) else { return };
        self.explain_limits(format::limits(estimate, interval, speaker.unit(unit)), interval.procedure, level, speaker);
    }

    fn explain_limits(&mut self, [low, high]: [String; 2], procedure: Procedure, level: f64, speaker: &Speaker) {
        let text = speaker.language.definition();
        let (level, method) = (format::short_percent(level), text.procedures[procedure as usize]);
        self.meaning
            .push(speaker.say(text.interval, &[("level", &level), ("method", method), ("low", &low), ("high", &high)]));
    }
}
