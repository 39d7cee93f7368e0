//! How many people to enrol, and the intervals to expect from them.

use super::{Block, Study};
use crate::{
    chart::sample_size,
    glossary::{self, Concept, Scope, Selection, Term, study::SIZES, table::describe},
    report::{Figure, Message, Tone},
    state::study::{PLAN, read_plan},
    stats::{
        metric::{Metric, Unit},
        study::sample_size::Plan,
        value::Value,
    },
    text::{fill, format},
};

pub(super) const FIRST: Selection = Selection { term: Term::Concept(Concept::NTotal), scope: Scope::Whole };
/// A Wilson interval always reaches a little past the margin on one side. This many margins deserve a warning.
const TOO_WIDE: f64 = 1.25;

pub(super) fn complete(study: &mut Study) {
    let text = study.speaker.language.study_plan();
    (study.title, study.hint, study.method) = (text.title, text.hint, text.method);
    study.add_fields("", Unit::Rate, &PLAN, &text.fields);

    let plan = read_plan(&mut study.form);
    let size =
        |term: Concept, size: Option<f64>| Figure::new(Selection::whole(term), Unit::Count, size.map(Value::from));
    let mut tiles =
        Vec::from([0, 1].map(|side| (text.sizes[side], size(SIZES[side], plan.map(|plan| plan.sizes()[side])))));
    tiles.push((text.sizes[2], size(Concept::NTotal, plan.map(Plan::total))));
    study.blocks.push(Block { heading: study.speaker.name(Concept::NTotal).into(), tiles, ..Block::default() });

    let expected = [Metric::Sensitivity, Metric::Specificity].map(|metric| Figure {
        interval: plan.and_then(|plan| plan.expected().interval(metric, plan.confidence)),
        fraction: plan.and_then(|plan| plan.expected().fraction(metric)),
        ..Figure::new(Selection::whole(metric), Unit::Rate, plan.map(|plan| plan.expected().value(metric)))
    });
    let note = Some(text.expected_note.into());
    study.blocks.push(Block { heading: text.expected.into(), rows: expected.to_vec(), note, ..Block::default() });
    glossary::study::work_plan(&mut study.definition, plan, &study.speaker);
    let Some(plan) = plan else { return study.lead.push(text.incomplete.into()) };

    let (margin, level) = (format::short(100.0 * plan.margin, 10), format::short_percent(plan.confidence.level()));
    study.lead.push(describe(&study.speaker, text.lead, &plan.expected(), &[("margin", &margin), ("level", &level)]));
    for (figure, rate) in expected.iter().zip(study.speaker.language.study().rates) {
        let estimate = figure.value.and_then(Value::number).zip(figure.interval);
        let reach = estimate.map(|(value, interval)| (value - interval.low).max(interval.high - value));
        let warning = match reach {
            Some(reach) if reach <= TOO_WIDE * plan.margin => continue,
            Some(reach) => fill(
                text.optimistic,
                &[("rate", rate), ("reach", &format::short(100.0 * reach, 3)), ("margin", &margin)],
            ),
            None => fill(text.nobody, &[("rate", rate)]),
        };
        study.remarks.push(Message::new(Tone::Caution, warning));
    }
    study.picture = Some((text.curve, sample_size::picture(plan, study.speaker.language)));
    let typed = [plan.rates.sensitivity, plan.rates.specificity, plan.prevalence.fraction(), plan.margin];
    (study.answered, study.confidence, study.settings) =
        (true, Some(plan.confidence), PLAN.into_iter().zip(typed).collect());
}
