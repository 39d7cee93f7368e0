//! A decision in words: as a question while it is open, and as a control that can change it.

use super::{clipped, say};
use crate::{
    input::{
        cases::findings::{Candidate, Decision, answer::*},
        choices::{Choice, Topic},
        messages::{Ask, Control, Offer},
    },
    text::en::cases::{CasesText, DecisionText},
};

fn phrases<'a>(decision: &Decision, text: &'a CasesText) -> Option<&'a DecisionText> {
    let offers = |id: &str| decision.candidates.iter().any(|candidate| candidate.id == id);
    Some(match decision.about.topic {
        Topic::Sheet => &text.sheet,
        Topic::Encoding => &text.encoding,
        Topic::Delimiter => &text.delimiter,
        Topic::Quotes => &text.quotes,
        Topic::Header => &text.header,
        Topic::Subheader => &text.subheader,
        Topic::Reference => &text.reference,
        Topic::Count => &text.count,
        Topic::Id => &text.id,
        Topic::Group => &text.group,
        Topic::Test => &text.tests,
        Topic::Rater => &text.raters,
        Topic::Spellings => &text.spellings,
        Topic::Positive => &text.positive,
        Topic::Rest => &text.rest,
        Topic::Side => &text.side,
        Topic::Subset => &text.subset,
        Topic::Meaning if decision.about.label.is_empty() => &text.blank,
        Topic::Meaning if offers(LOWEST) => &text.word,
        Topic::Meaning if offers(HIGHEST) => &text.code,
        Topic::Meaning if decision.candidates.len() > 2 => &text.meaning,
        Topic::Meaning => &text.code,
        Topic::Kind => &text.kind,
        Topic::Decimal => &text.decimal,
        Topic::Percent => &text.percent,
        Topic::Scale => &text.scale,
        Topic::Numbering => &text.numbering,
        Topic::OtherClasses => &text.other_classes,
        Topic::Direction => &text.direction,
        Topic::Order if decision.evidence.is_empty() => &text.order_first,
        Topic::Order => &text.order_next,
        Topic::Cut | Topic::Name | Topic::Cell | Topic::Selected | Topic::Compared => return None,
        Topic::SelectedGroup | Topic::Combine | Topic::Joining => return None,
    })
}

/// Fills a phrase with what the decision is about, and with one answer's own words.
fn worded(template: &'static str, decision: &Decision, candidate: &Candidate) -> String {
    let Decision { about, evidence, .. } = decision;
    let [column, label, id] = [&about.column, &about.label, &candidate.id].map(|text| clipped(text));
    say(
        template,
        &[("column", &column), ("label", &label), ("it", evidence), ("id", &id), ("detail", &candidate.detail)],
    )
}

fn label(decision: &Decision, phrases: &DecisionText, candidate: &Candidate, text: &CasesText) -> String {
    let template = match (decision.about.topic, candidate.id.as_str()) {
        (Topic::Header, "0") => text.no_header,
        (Topic::Header, _) => text.row_number,
        (Topic::Count | Topic::Id | Topic::Group, "") => text.no_column,
        (
            Topic::Sheet
            | Topic::Encoding
            | Topic::Reference
            | Topic::Count
            | Topic::Id
            | Topic::Group
            | Topic::Test
            | Topic::Rater
            | Topic::Positive
            | Topic::Order,
            _,
        ) => "{id}",
        (_, id) if id.starts_with(MEANS) => return clipped(&id[MEANS.len()..]),
        (_, YES | KEPT) => phrases.yes,
        (_, NO) => phrases.no,
        (_, EXCLUDED) if decision.is_of_rater => text.no_rating,
        (_, id) => answer_name(id, text),
    };
    worded(template, decision, candidate)
}

fn answer_name(id: &str, text: &CasesText) -> &'static str {
    match id {
        EXCLUDED => text.exclude,
        ABOVE => text.as_above,
        LOWEST => text.lowest,
        HIGHEST => text.highest,
        POSITIVE => text.has_condition,
        NEGATIVE => text.lacks_condition,
        SCORE => text.score,
        RESULT => text.result,
        CLASSES => text.classes,
        LOGITS => text.logits,
        SHARES => text.shares,
        RANKS => text.ranks,
        POINT => text.point,
        COMMA => text.comma_mark,
        "lower" => text.low_values,
        "higher" => text.high_values,
        "tab" => text.tab,
        "semicolon" => text.semicolon,
        "bar" => text.vertical_bar,
        _ => text.spaces,
    }
}

fn choice(decision: &Decision, candidate: &Candidate) -> Choice {
    match decision.about.topic {
        topic @ (Topic::Test | Topic::Rater) => Choice::of_column(topic, &candidate.id, ""),
        Topic::Order => Choice::of_label(Topic::Order, "", &candidate.id, ""),
        _ => Choice { answer: candidate.id.clone(), ..decision.about.clone() },
    }
}

pub fn question(decision: &Decision, text: &CasesText) -> Ask {
    let (topic, phrases) = (decision.about.topic, phrases(decision, text).unwrap_or(&text.tests));
    let offers_all = matches!(topic, Topic::Test | Topic::Rater)
        || decision.candidates.iter().all(|candidate| candidate.is_unlikely);
    let offer = |candidate: &Candidate| Offer {
        label: label(decision, phrases, candidate, text),
        meaning: if candidate.detail.is_empty() { String::new() } else { worded(phrases.detail, decision, candidate) },
        choice: choice(decision, candidate),
        is_likely: !candidate.is_unlikely,
    };
    let offers = decision.candidates.iter().filter(|candidate| offers_all || !candidate.is_unlikely).map(offer);
    Ask { topic, text: worded(phrases.question, decision, &Candidate::default()), offers: offers.collect() }
}

/// `None` for a decision that the page has other controls for.
pub fn control(decision: &Decision, text: &CasesText) -> Option<Control> {
    let phrases = phrases(decision, text).filter(|phrases| !phrases.control.is_empty())?;
    let option = |candidate| (label(decision, phrases, candidate, text), choice(decision, candidate));
    Some(Control {
        topic: decision.about.topic,
        label: worded(phrases.control, decision, &Candidate::default()),
        options: decision.candidates.iter().map(option).collect(),
        chosen: decision.chosen,
    })
}
