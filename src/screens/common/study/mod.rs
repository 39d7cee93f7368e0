//! What the four Study screens say. They share one shape, and so one layout and one export.

pub mod export;
pub mod working;

use super::messages::leftovers;
use crate::{
    chart::picture::Picture,
    explain::{Definition, Figure, Scope, Selection, Speaker, Voice, table::define},
    export::svg::Drawing,
    link::{Key, Link, form::Form},
    screens::Message,
    stats::{interval::Confidence, study::rebuild::Found},
    text::{Language, Rich, fill},
};

pub struct Field {
    pub key: Key,
    pub label: &'static str,
    /// What the field shows, and counts as, while the link lacks its key.
    pub fallback: &'static str,
    /// The label with its group, for messages and exports.
    pub name: String,
}

pub struct Fieldset {
    /// Empty where the fields need no heading.
    pub legend: String,
    pub fields: Vec<Field>,
    /// The name of the fold that holds fields which are seldom changed.
    pub fold: Option<&'static str>,
}

/// Figures that belong together.
#[derive(Default)]
pub struct Block {
    pub heading: String,
    /// Side by side, each under a short name. The last is the answer, and the others lead to it.
    pub tiles: Vec<(&'static str, Figure)>,
    /// Whether the answer is not to be used after all, and so must not stand out.
    pub is_set_aside: bool,
    /// Under them, by their usual names.
    pub rows: Vec<Figure>,
    pub note: Option<Rich>,
}

impl Block {
    pub fn figures(&self) -> Vec<Figure> {
        self.tiles.iter().map(|(_, figure)| figure).chain(&self.rows).cloned().collect()
    }
}

pub struct Study<'a> {
    pub form: Form<'a>,
    pub speaker: Speaker,
    pub title: &'static str,
    pub fieldsets: Vec<Fieldset>,
    /// How to fill in the fields.
    pub hint: &'static str,
    /// The answer in words, a paragraph each, or else what is still needed.
    pub lead: Vec<Rich>,
    pub answered: bool,
    pub blocks: Vec<Block>,
    pub remarks: Vec<Message>,
    pub picture: Option<(&'static str, Picture)>,
    pub definition: Definition,
    /// The level of the intervals, on a screen that has some.
    pub confidence: Option<Confidence>,
    /// The rates that were typed, as fractions, by their keys.
    pub settings: Vec<(Key, f64)>,
    /// The tables that `rebuild` found.
    pub found: Option<Found>,
    /// A sentence for a methods section.
    pub method: &'static str,
    /// The plan of a study, as a protocol states it.
    pub protocol: Option<String>,
}

impl<'a> Study<'a> {
    /// `first` is selected until the user selects another figure, and `complete` fills in the rest.
    pub fn new(link: &'a Link, language: Language, first: Selection, complete: &dyn Fn(&mut Study)) -> Study<'a> {
        let speaker = Speaker::new(language, Voice::Clinical, link);
        let mut study = Study {
            form: Form::new(link),
            // In symbols alone, until the screen works it on its numbers.
            definition: define(Selection::read(link).unwrap_or(first), &speaker, Default::default()),
            speaker,
            title: "",
            fieldsets: Vec::new(),
            hint: "",
            lead: Vec::new(),
            answered: false,
            blocks: Vec::new(),
            remarks: Vec::new(),
            picture: None,
            confidence: None,
            settings: Vec::new(),
            found: None,
            method: "",
            protocol: None,
        };
        complete(&mut study);
        if !study.answered && !study.form.faults.is_empty() {
            study.lead = vec![language.fields().faulty.into()];
        }
        study
    }

    pub fn add_fields(&mut self, legend: &'static str, keys: &[Key], labels: &[&'static str]) {
        let (legend, template) = (self.speaker.say(legend, &[]).plain(), self.speaker.language.study().field_in_group);
        let field = |(&key, &label): (&Key, &&'static str)| {
            let name = if legend.is_empty() {
                label.into()
            } else {
                fill(template, &[("group", &legend), ("field", label)]).plain()
            };
            Field { key, label, fallback: "", name }
        };
        let fields = keys.iter().zip(labels).map(field).collect();
        self.fieldsets.push(Fieldset { legend, fields, fold: None });
    }

    /// Adds fields inside a fold of this name.
    pub fn add_folded_fields(&mut self, fold: &'static str, keys: &[Key], labels: &[&'static str]) {
        self.add_fields("", keys, labels);
        self.fieldsets.last_mut().into_iter().for_each(|fieldset| fieldset.fold = Some(fold));
    }

    pub fn set_fallback(&mut self, key: Key, fallback: &'static str) {
        let fields = self.fieldsets.iter_mut().flat_map(|fieldset| &mut fieldset.fields);
        fields.filter(|field| field.key == key).for_each(|field| field.fallback = fallback);
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.fieldsets.iter().flat_map(|fieldset| &fieldset.fields)
    }

    pub fn filled(&self) -> Vec<&Field> {
        self.fields().filter(|field| !self.form.link.text(field.key).trim().is_empty()).collect()
    }

    /// Goes before an answer that rests partly on the user's values and partly on the example's.
    pub fn leftovers(&self) -> Option<Message> {
        leftovers(self.form.link, self.speaker.language, &self.filled_inputs()).filter(|_| self.answered)
    }

    /// The key and the name of each field that holds data, as opposed to a setting.
    pub fn filled_inputs(&self) -> Vec<(Key, &str)> {
        let inputs = self.filled().into_iter().filter(|field| field.key.is_input);
        inputs.map(|field| (field.key, field.name.as_str())).collect()
    }

    pub fn drawings(self) -> Vec<Drawing> {
        self.picture.into_iter().map(|(_, picture)| picture.into()).collect()
    }

    /// The lead in one piece, which is also what a screen reader hears after an edit.
    pub fn summary(&self) -> String {
        self.lead.iter().cloned().fold(Rich::default(), Rich::then).plain()
    }

    /// A tile's value. A difference of two rates is in points, so it has its sign and no %.
    pub fn tile_value(&self, figure: &Figure) -> String {
        let text = figure.text(&self.speaker);
        if figure.selection.scope != Scope::Difference {
            return text;
        }
        let gained = figure.value.and_then(|value| value.number()).is_some_and(|difference| difference > 0.0);
        [if gained { "+" } else { "" }, text.trim_end_matches('%')].concat()
    }
}
