//! A matrix of two classes, spoken of as the `table` screen would: a file's labels as a test, or two methods' agreement.

use super::{
    keys::{LAYOUT, TwoClassLayout},
    sheet::Sheet,
};
use crate::{
    explain::{
        Definition, Figure, Group, Scope, Selection, Speaker, Voice, figure,
        table::{Numbers, define, describe},
    },
    input::labels::are_signs,
    link::Link,
    screens::table::{opened_as_table, report::TableReport},
    stats::{interval::Confidence, metric::Metric, table::Table},
    text::{Concept, Language, Rich, Term},
};

/// Whether the sheet is shown as a clinical 2×2 table, with the figures of Counts. It always is on a screen that
/// offers no other layout.
pub fn is_clinical(sheet: &Sheet, link: &Link) -> bool {
    let is_chosen = link.choice(LAYOUT) == Some(TwoClassLayout::Clinical);
    sheet.positive.is_some() && (is_chosen || !link.screen.declares(LAYOUT.key))
}

/// Speaks of a test and a condition, or of two methods.
pub fn speaker(sheet: &Sheet, positive: usize, link: &Link, language: Language) -> Speaker {
    let voice = if link.is_agreement() { Voice::Agreement } else { Voice::Clinical };
    Speaker::new(language, voice, link).with_classes([positive, 1 - positive].map(|class| sheet.name(class)))
}

pub struct TwoClasses {
    pub class: usize,
    /// Where its rates are: with those of the whole table, or of the class.
    scope: Scope,
    pub table: Table,
    pub speaker: Speaker,
    /// The `table` screen with the same counts.
    pub link: Link,
    /// The positive class, then the other.
    names: [String; 2],
}

impl TwoClasses {
    pub fn new(sheet: &Sheet, link: &Link, language: Language) -> Option<TwoClasses> {
        let class = sheet.positive?.class;
        let table = sheet.usable()?.one_vs_rest(class);
        Some(TwoClasses {
            class,
            scope: if is_clinical(sheet, link) { Scope::Whole } else { Scope::Class(class) },
            table,
            speaker: speaker(sheet, class, link, language),
            link: opened_as_table(link, table, sheet.origin_of(class)),
            names: [class, usize::from(class == 0)].map(|class| sheet.name(class)),
        })
    }

    /// `None` unless the sheet is in the clinical layout.
    pub fn clinical(sheet: &Sheet, link: &Link, language: Language) -> Option<TwoClasses> {
        TwoClasses::new(sheet, link, language).filter(|_| is_clinical(sheet, link))
    }

    pub fn say(&self, template: &'static str) -> Rich {
        describe(&self.speaker, template, &self.table, &[("positive", &self.names[0]), ("negative", &self.names[1])])
    }

    pub fn lead(&self) -> Rich {
        match self.link.is_agreement() || (self.scope == Scope::Whole && self.has_only_signs()) {
            true => self.as_counts().lead(),
            false => self.say(self.speaker.language.matrix().two_classes),
        }
    }

    pub fn has_only_signs(&self) -> bool {
        are_signs(&self.names[0], &self.names[1])
    }

    /// What Counts makes of the table, under the names of the two classes.
    pub fn as_counts(&self) -> TableReport<'_> {
        TableReport { speaker: self.speaker.clone(), ..TableReport::new(&self.link, self.speaker.language) }
    }

    /// Sensitivity, specificity and the predictive values.
    pub fn figures(&self, scope: Scope, confidence: Option<Confidence>) -> [Figure; 4] {
        let numbers = Numbers { table: Some(self.table), beta: Some(1.0), confidence };
        [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]
            .map(|metric| figure(Selection::new(metric, scope), metric, numbers))
    }

    /// The figures that Counts leads with.
    pub fn front(&self) -> Vec<Group> {
        self.as_counts().front()
    }

    /// `None` for what only a matrix has: an average, the other class, or a term such as the no-information rate.
    pub fn definition(
        &self,
        chosen: Option<Selection>,
        beta: Option<f64>,
        confidence: Option<Confidence>,
    ) -> Option<Definition> {
        let selection = chosen.unwrap_or(match self.link.is_agreement() {
            true => Selection::whole(Concept::PositiveAgreement),
            false => Selection::new(Metric::Sensitivity, self.scope),
        });
        let is_of_table = matches!(selection.term, Term::Cell(_)) || selection.term.metric().is_some();
        (is_of_table && [Scope::Whole, Scope::Class(self.class)].contains(&selection.scope))
            .then(|| define(selection, &self.speaker, Numbers { table: Some(self.table), beta, confidence }))
    }
}
