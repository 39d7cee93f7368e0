//! The user's own acceptance limits. A percent agreement meets its limit if its lower confidence limit does.

use crate::{
    explain::{Figure, Speaker},
    link::{Key, form::Form, keys::ACCEPTANCE},
    text::{Concept, Rich, fill, format},
};

/// What each key of `ACCEPTANCE` is the limit for.
const LIMITED: [Concept; 3] = [Concept::PositiveAgreement, Concept::NegativeAgreement, Concept::OverallAgreement];

/// One percent agreement, with its field.
pub struct Limit {
    pub key: Key,
    pub name: &'static str,
    pub figure: Figure,
    /// `None` while the field is empty or invalid.
    pub least: Option<f64>,
}

/// A limit for each percent agreement among `figures`. Only those fields are read, so no hidden one can be at fault.
pub fn limits(form: &mut Form, figures: &[Figure], speaker: &Speaker) -> Vec<Limit> {
    let limit = |(key, term): (Key, Concept)| {
        let figure = figures.iter().find(|figure| figure.selection.term == term.into())?.clone();
        Some(Limit { key, name: speaker.short_name(term), figure, least: form.high_share(key) })
    };
    ACCEPTANCE.into_iter().zip(LIMITED).filter_map(limit).collect()
}

impl Limit {
    /// `None` without a limit or an interval.
    pub fn is_met(&self) -> Option<bool> {
        Some(self.figure.interval?.low >= self.least?)
    }

    /// The lower confidence limit, with enough digits to show which side of the acceptance limit it is on.
    pub fn lower_limit(&self, speaker: &Speaker) -> Option<String> {
        let (interval, least) = self.figure.interval.zip(self.least)?;
        let [usual, _] = speaker.notation.limits(self.figure.value?.number()?, interval, self.figure.unit);
        let gap = (interval.low - least).abs();
        Some(if gap < 0.001 {
            format::short(100.0 * interval.low, (1.0 - gap.log10()).min(15.0) as i32) + "%"
        } else {
            usual
        })
    }

    /// `None` without a limit, or while the figure is waiting for its input.
    pub fn verdict(&self, level: f64, speaker: &Speaker) -> Option<Rich> {
        let (text, least) = (speaker.language.agreement(), self.least.filter(|_| self.figure.value.is_some())?);
        let template =
            self.is_met().map_or(text.cannot_be_judged, |is_met| if is_met { text.meets } else { text.fails });
        let values = [
            ("name", self.name),
            ("limit", &format::short_percent(least)),
            ("level", &format::short_percent(level)),
            ("low", &self.lower_limit(speaker).unwrap_or_default()),
        ];
        Some(fill(template, &values))
    }
}
