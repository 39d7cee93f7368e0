//! Two tests on the same people: each one's rates, their differences, and what those do and do not show.

use super::{
    definition::{MCNEMAR, work_pair},
    input::read_pairs,
    keys::COMPARE,
};
use crate::{
    explain::{Figure, Scope, Selection, Tone},
    link::Link,
    screens::{
        Message,
        common::study::{Block, Study},
    },
    stats::{
        interval::{Confidence, Family, Interval},
        metric::{Metric, Unit},
        study::paired::Paired,
    },
    text::{
        Language, Term, TestRate, fill,
        format::{self, Notation},
    },
};

const FIRST: Selection = Selection { term: Term::Metric(Metric::Sensitivity), scope: Scope::Difference };

pub fn study(link: &Link, language: Language) -> Study<'_> {
    study_of(None, Notation::Page, link, language)
}

/// With the tests' `names`, if they have any, in its sentences.
pub fn study_of<'a>(names: Option<[&str; 2]>, notation: Notation, link: &'a Link, language: Language) -> Study<'a> {
    Study::new(link, language, FIRST, &|study| {
        study.speaker.notation = notation;
        complete(study, names.unwrap_or([language.study().test_a, language.study().test_b]));
    })
}

fn complete(study: &mut Study, names: [&str; 2]) {
    let text = study.speaker.language.compare();
    (study.title, study.hint, study.method) = (text.title, text.hint, text.method);
    let (groups, confidence) = (read_pairs(&mut study.form), study.form.confidence());
    // All the sentences take the decimals that suit the narrowest interval, and at least one.
    let intervals = groups.into_iter().filter_map(|paired| paired?.interval(confidence?));
    let yardstick = intervals.fold(0.5, |least, interval| f64::min(least, 10.0 * (interval.high - interval.low)));
    let results = [text.both_positive, text.only_a_positive, text.only_b_positive, text.both_negative];
    let mut is_open = false;
    for (side, paired) in groups.into_iter().enumerate() {
        study.add_fields(text.groups.of(TestRate::ALL[side]), &COMPARE[4 * side..], &results);
        study.blocks.push(block(study, side, paired, confidence));
        if let Some(paired) = paired {
            work_pair(&mut study.definition, side, paired, confidence, &study.speaker);
            is_open |= confidence.and_then(|confidence| conclude(study, names, side, paired, confidence, yardstick))
                == Some(false);
        }
    }
    if is_open {
        study.remarks.push(Message::new(Tone::Plain, text.not_equivalence.into()));
    }
    if confidence.is_some_and(|confidence| confidence.family() == Family::Exact) {
        study.remarks.push(Message::new(Tone::Plain, text.always_tango.into()));
    }
    (study.answered, study.confidence) = (!study.lead.is_empty(), confidence);
    if !study.answered {
        study.lead.push(text.incomplete.into());
    }
}

fn block(study: &Study, side: usize, paired: Option<Paired>, confidence: Option<Confidence>) -> Block {
    let (text, shared) = (study.speaker.language.compare(), study.speaker.language.study());
    let metric = [Metric::Sensitivity, Metric::Specificity][side];
    let own = |test: usize, scope| {
        let table = paired.map(|paired| paired.tables()[test]);
        Figure {
            interval: table.zip(confidence).and_then(|(table, confidence)| table.interval(metric, confidence)),
            fraction: table.and_then(|table| table.fraction(metric)),
            ..Figure::new(Selection::new(metric, scope), Unit::Rate, table.map(|table| table.value(metric)))
        }
    };
    let difference = Figure {
        interval: paired.zip(confidence).and_then(|(paired, confidence)| paired.interval(confidence)),
        division: Some(text.points.into()),
        ..Figure::new(Selection::new(metric, Scope::Difference), Unit::Rate, paired.map(Paired::difference))
    };
    let split = paired.map(|paired| paired.discordant().map(format::count));
    let test = Figure {
        division: split.map(|[a, b]| fill(text.split, &[("a", &a), ("b", &b)]).plain()),
        ..Figure::new(Selection::whole(MCNEMAR[side]), Unit::PValue, paired.map(Paired::p_value))
    };
    Block {
        heading: study.speaker.name(metric).into(),
        tiles: vec![
            (shared.test_a, own(0, Scope::TestA)),
            (shared.test_b, own(1, Scope::TestB)),
            (text.difference, difference),
        ],
        rows: vec![test],
        ..Block::default()
    }
}

/// Says what the interval shows, and whether the exact test disagrees. Returns whether it shows a difference.
/// Its numbers get the decimals that `yardstick` would.
fn conclude(
    study: &mut Study,
    names: [&str; 2],
    side: usize,
    paired: Paired,
    confidence: Confidence,
    yardstick: f64,
) -> Option<bool> {
    let (text, rate) = (study.speaker.language.compare(), study.speaker.language.study().rates.of(TestRate::ALL[side]));
    let (difference, mut interval) = (paired.difference().number()?, paired.interval(confidence)?);
    let (differs, b_leads) = (interval.low > 0.0 || interval.high < 0.0, interval.high < 0.0);
    if b_leads {
        (interval.low, interval.high) = (-interval.high, -interval.low);
    }
    let notation = study.speaker.notation;
    let [low, high] = notation.bare_limits(yardstick, interval, Unit::Rate);
    let [signed, gap] =
        notation.bare_limits(yardstick, Interval { low: difference, high: difference.abs(), ..interval }, Unit::Rate);
    let level = format::short_percent(confidence.level());
    let p_value = paired.p_value().number();
    let values = [
        ("rate", rate),
        ("better", names[usize::from(b_leads)]),
        ("worse", names[usize::from(!b_leads)]),
        ("first", names[0]),
        ("second", names[1]),
        ("gap", &gap),
        ("difference", &signed),
        ("level", &level),
        ("low", &low),
        ("high", &high),
        ("p", &p_value.map(|p| study.speaker.p_value(p)).unwrap_or_default()),
    ];
    let (verdict, test_disagrees) = if differs {
        (text.clear_difference, text.test_does_not_confirm)
    } else {
        (text.no_clear_difference, text.test_finds_difference)
    };
    let mut sentence = fill(verdict, &values);
    if p_value.is_some_and(|p| (p < 1.0 - confidence.level()) != differs) {
        sentence = sentence.then(fill(test_disagrees, &values));
    }
    study.lead.push(sentence);
    Some(differs)
}
