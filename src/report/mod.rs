//! What each screen says, as data: figures, sentences and messages. The views only lay it out.

pub mod cutoff;
pub mod file;
pub mod matrix;
pub mod messages;
pub mod pictures;
pub mod practice;
pub mod rates;
pub mod scores;
pub mod study;
pub mod table;
pub mod two_classes;

use crate::{
    glossary::{self, Definition, Selection, Speaker},
    state::Action,
    stats::{interval::Interval, metric::Unit, value::Value},
    text::{Rich, format},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub selection: Selection,
    pub unit: Unit,
    /// `None` while an input is missing or invalid.
    pub value: Option<Value>,
    pub interval: Option<Interval>,
    /// The part and the whole, for a share of cases.
    pub fraction: Option<(u64, u64)>,
    /// The division behind a figure that is not such a share.
    pub division: Option<String>,
}

impl Figure {
    pub fn new(selection: Selection, unit: Unit, value: Option<Value>) -> Figure {
        Figure { selection, unit, value, interval: None, fraction: None, division: None }
    }

    pub fn text(&self, speaker: &Speaker) -> String {
        self.value.map_or_else(|| "–".into(), |value| speaker.value(value, self.unit))
    }

    /// The interval as `85.2 – 92.7`.
    pub fn limits(&self, speaker: &Speaker) -> Option<String> {
        let [low, high] = format::bare_limits(self.value?.number()?, self.interval?, speaker.unit(self.unit));
        // Beside a minus sign, a dash would read as another.
        let between = if low.starts_with('−') { speaker.language.words().range_to } else { " – " };
        Some([&low, between, &high].concat())
    }

    /// Why the value is not finite, or else its fraction.
    pub fn detail(&self, speaker: &Speaker) -> Option<String> {
        match self.value? {
            Value::Undefined(reason) => Some(speaker.why_undefined(reason)),
            Value::Infinite => Some(speaker.why_infinite(self.selection.term)),
            Value::Finite(_) => self
                .fraction
                .map(|(part, whole)| [format::count(part), format::count(whole)].join(" / "))
                .or_else(|| self.division.clone())
                .or_else(|| (self.unit == Unit::PValue).then(|| speaker.language.words().p_value.into())),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub heading: Rich,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Says what was done.
    Plain,
    /// Something was assumed, or deserves a second look.
    Caution,
    /// Input cannot be used. The word is its `data-problem`.
    Problem(&'static str),
}

/// Something to tell the user, with what one click can do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: Rich,
    pub fixes: Vec<(Rich, Action)>,
}

impl Message {
    pub fn new(tone: Tone, text: Rich) -> Message {
        Message { tone, text, fixes: Vec::new() }
    }

    pub fn with_fix(mut self, label: Rich, action: Action) -> Message {
        self.fixes.push((label, action));
        self
    }
}

/// A definition in symbols alone, which gives no hidden figure away.
fn unworked(selection: Selection, speaker: &Speaker) -> Definition {
    let mut definition = glossary::table::define(selection, speaker, Default::default());
    definition.meaning.push(speaker.language.pictures().unworked.into());
    definition
}
