//! A file of labels with two classes, spoken of as a test.

use super::Figure;
use crate::{
    glossary::{
        Scope, Selection, Speaker, Voice,
        table::{Numbers, describe},
    },
    state::{State, link::Route},
    stats::{interval::Confidence, metric::Metric, table::Table},
    text::Rich,
};

pub struct TwoClasses {
    pub class: usize,
    pub table: Table,
    pub speaker: Speaker,
    /// The positive class, then the other.
    names: [String; 2],
}

impl TwoClasses {
    pub fn new(state: &State) -> Option<TwoClasses> {
        let sheet = state.sheet().filter(|sheet| sheet.classes() == 2)?;
        let class = sheet.positive.filter(|_| state.link.route == Route::File && !state.link.is_agreement())?.class;
        Some(TwoClasses {
            class,
            table: sheet.usable()?.one_vs_rest(class),
            speaker: Speaker::new(state.language(), Voice::Clinical, &state.link),
            names: [class, usize::from(class == 0)].map(|class| sheet.name(class)),
        })
    }

    pub fn say(&self, template: &'static str) -> Rich {
        describe(&self.speaker, template, &self.table, &[("positive", &self.names[0]), ("negative", &self.names[1])])
    }

    /// Sensitivity, specificity and the predictive values.
    pub fn figures(&self, scope: Scope, confidence: Option<Confidence>) -> [Figure; 4] {
        let numbers = Numbers { table: Some(self.table), beta: Some(1.0), confidence };
        [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]
            .map(|metric| super::table::figure(Selection::new(metric, scope), metric, numbers))
    }
}
