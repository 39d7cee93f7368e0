//! How many people to enrol, for whatever the study must show.

use super::{
    input::aim,
    keys::{Aim, DROPOUT},
    power, precision,
};
use crate::{
    explain::{Figure, Selection},
    export::prose::listed,
    link::{Key, Link, keys::LEVEL},
    screens::common::study::Study,
    stats::{metric::Unit, value::Value},
    text::{Concept, Language, fill},
};

pub fn study(link: &Link, language: Language) -> Study<'_> {
    match aim(link) {
        Aim::Precision => Study::new(link, language, Selection::whole(precision::answer(link)), &precision::complete),
        _ => Study::new(link, language, Selection::whole(power::groups(link)[0]), &power::complete),
    }
}

/// What every aim has, after its own fields.
pub(super) fn add_shared(study: &mut Study) {
    let (language, aim) = (study.speaker.language, aim(study.form.link));
    let text = language.plan();
    (study.title, study.hint, study.method) = (text.title, text.hints.of(aim), text.methods.of(aim));
    study.add_folded_fields(text.level_and_dropout, &[LEVEL, DROPOUT], &[language.shell().level, text.dropout]);
    study.set_fallback(LEVEL, "95");
}

/// Leads with the names of the empty fields, apart from the `optional` ones.
pub(super) fn ask_for_missing(study: &mut Study, optional: &[Key]) {
    let (link, language) = (study.form.link, study.speaker.language);
    let missing = study.fields().filter(|field| {
        let is_empty = link.get(field.key).unwrap_or(field.fallback).trim().is_empty();
        is_empty && field.key != DROPOUT && !optional.contains(&field.key)
    });
    let names: Vec<String> =
        missing.map(|field| fill(language.plan().quoted, &[("field", field.label)]).plain()).collect();
    study.lead.push(fill(language.plan().incomplete, &[("fields", &listed(&names, language.share()))]));
}

pub(super) fn size_figure(term: Concept, people: Option<u64>) -> Figure {
    Figure::new(Selection::whole(term), Unit::Count, people.map(|people| Value::from(people as f64)))
}
