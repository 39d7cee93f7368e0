//! The definitions panel as data: each term explained, and worked on the user's own numbers.

use super::{Figure, Selection, Speaker, math::Math};
use crate::{
    stats::{
        interval::{Confidence, Interval, Procedure},
        metric::Unit,
        value::Value,
    },
    text::{Rich, Term, format},
};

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

    /// Adds the term's own sentence about the figure, and its interval.
    pub fn explain_figure(&mut self, figure: &Figure, confidence: Option<Confidence>, speaker: &Speaker) {
        let Some(value) = figure.value else { return };
        let sentence = |value: &str| speaker.say(speaker.wording(figure.selection.term).meaning, &[("value", value)]);
        self.explain(value, speaker, sentence, figure.unit);
        self.explain_interval(value, figure.interval.zip(confidence.map(Confidence::level)), figure.unit, speaker);
    }

    /// Adds the interval's limits and method, and what they mean.
    pub fn explain_interval(&mut self, value: Value, interval: Option<(Interval, f64)>, unit: Unit, speaker: &Speaker) {
        let (Some(estimate), Some((interval, level))) = (value.number(), interval) else { return };
        self.explain_limits(format::limits(estimate, interval, speaker.unit(unit)), interval.procedure, level, speaker);
    }

    pub fn explain_limits(&mut self, [low, high]: [String; 2], procedure: Procedure, level: f64, speaker: &Speaker) {
        let text = speaker.language.definition();
        let (level, method) = (format::short_percent(level), speaker.procedure(self.selection.term, procedure));
        self.meaning.push(
            speaker.say(text.interval, &[("level", &level), ("method", &method), ("low", &low), ("high", &high)]),
        );
    }
}
