//! The calculation as one plain line, for a patient's notes.

use super::{
    keys::CARRIED,
    report::{Answer, RatesReport},
};
use crate::{
    explain::Figure,
    text::{Rich, fill, format},
};

impl RatesReport<'_> {
    /// The account with whatever a reader must know about it. `None` while an input is missing or invalid.
    pub fn note(&self) -> Option<String> {
        let (input, text) = (&self.input, self.speaker.language.rates());
        let link = input.form.link;
        let has_example = self.fields_to_check().iter().any(|(key, _)| link.is_example(*key));
        let mut note = self.account(false)?;
        for step in 0..input.tests.len() {
            let cautions = [self.other_condition(step), self.repeated(step), self.origin(step)].into_iter().flatten();
            note = cautions.map(|message| message.text).chain(self.credit(step)).fold(note, Rich::then);
        }
        let assumes = (input.is_sequence() || link.has(CARRIED)).then_some(text.note_independent);
        let added = [assumes, has_example.then_some(text.note_example)].into_iter().flatten();
        Some(added.map(Rich::from).fold(note, Rich::then).plain())
    }

    /// Names the source of a test's figures.
    pub fn credit(&self, step: usize) -> Option<Rich> {
        let (text, source) = (self.speaker.language.rates(), &self.names[step].source);
        let template = if self.input.is_sequence() { text.source_of_test } else { text.source };
        (!source.is_empty()).then(|| fill(template, &[("name", &self.title(step)), ("source", source)]))
    }

    /// The pre-test probability, and each test with what follows from it. Where the last test's result is known,
    /// the others that it could have had are given only `with_alternatives`.
    pub(super) fn account(&self, with_alternatives: bool) -> Option<Rich> {
        let (input, language) = (&self.input, self.speaker.language);
        let text = language.rates();
        let pre_test = self.pre_test_text().filter(|_| input.form.faults.is_empty() && self.awaited().is_none())?;
        let opening = if self.speaker.has_subject() { text.note_opening_named } else { text.note_opening };
        let mut account = self.speaker.say(opening, &[("value", &pre_test)]);
        for (step, test) in input.tests.iter().enumerate() {
            let summary = test.accuracy.as_ref()?.summary(language);
            let is_unnamed = self.names[step].name.is_empty() && !input.is_sequence();
            let name = if is_unnamed { text.unnamed_test.into() } else { self.title(step) };
            let results = match test.found().filter(|_| step < input.last_step() || !with_alternatives) {
                Some(outcome) => {
                    // Only the last probability is placed against the thresholds, which are then stated once.
                    let after = self.after_step(step);
                    let after = Figure { zone: after.zone.filter(|_| step == input.last_step()), ..after };
                    let values = [("result", &*outcome.finding.name(language)), ("value", &self.stated(&after))];
                    fill(text.note_result, &values).plain()
                }
                None => {
                    let clause = |answer: &Answer| {
                        let values = [
                            ("result", &*answer.outcome.finding.name(language)),
                            ("value", &self.stated(&answer.figure)),
                        ];
                        fill(text.note_alternative, &values).plain()
                    };
                    let clauses = self.answers().iter().map(clause).collect::<Vec<_>>().join(text.semicolon);
                    fill(text.note_alternatives, &[("clauses", &clauses)]).plain()
                }
            };
            let values = [("name", &*name), ("summary", &summary), ("results", &results)];
            account = account.then(fill(text.note_test, &values));
        }
        Some(account)
    }

    /// A probability with its interval and its zone.
    fn stated(&self, figure: &Figure) -> String {
        let (text, value) = (self.speaker.language.rates(), figure.text(&self.speaker));
        let remarks: Vec<String> = self.interval_text(figure).into_iter().chain(self.zone_clause(figure)).collect();
        match remarks.is_empty() {
            true => value,
            false => fill(text.remarked, &[("value", &value), ("remark", &remarks.join(text.comma))]).plain(),
        }
    }

    /// `95% CI 12.1% to 30.4%`.
    pub fn interval_text(&self, figure: &Figure) -> Option<String> {
        let [low, high] = self.speaker.notation.limits(figure.value?.number()?, figure.interval?, figure.unit);
        let level = format::short_percent(self.input.confidence?.level());
        Some(fill(self.speaker.language.rates().interval, &[("level", &level), ("low", &low), ("high", &high)]).plain())
    }
}
