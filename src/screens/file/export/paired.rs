//! The paired differences in sensitivity and specificity of the two tests that were chosen, or else of the first two.

use super::{add_method, cell, table};
use crate::{
    explain::Figure,
    export::{
        document::{Cell, Grid},
        report::{Extent, OwnTable, Report, Theme},
    },
    link::Link,
    screens::{common::study::Block, file::several::Several},
    stats::{metric::Unit, value::Value},
    text::fill,
};

pub fn add(report: &mut Report, several: &Several, link: &Link) -> Option<()> {
    let (link, tests) = (several.as_compare(link)?, several.study.paired.as_ref()?.tests);
    let study = several.compared(&link).filter(|study| study.answered)?;
    let [first, second] = tests.map(|test| several.name_within(test));
    let names = [("first", &*first), ("second", &*second)];
    add_method(report, &fill(several.speaker.language.file().paired_method, &names).plain());
    match report.extent {
        Extent::Sentence => {
            let sentences: Vec<String> =
                study.blocks.iter().filter_map(|block| sentence(report, block, names)).collect();
            sentences.into_iter().for_each(|said| report.state(Theme::PairedRates, said));
        }
        Extent::Data | Extent::Page => report.notes.push(study.summary()),
        Extent::Document => report.tables.push(table_of_rates(report, several, &study.blocks, tests)),
    }
    Some(())
}

/// It gives the interval and the exact test side by side and no verdict, and says so where the two disagree.
fn sentence(report: &Report, block: &Block, names: [(&str, &str); 2]) -> Option<String> {
    let (speaker, [a, b, difference, test]) = (&report.speaker, <[Figure; 4]>::try_from(block.figures()).ok()?);
    let [estimate, p_value] = [&difference, &test].map(|figure| figure.value.and_then(Value::number));
    let (interval, p_value, words) = (difference.interval?, p_value.unwrap_or(1.0), speaker.language.file());
    let [low, high] = speaker.notation.bare_limits(estimate?, interval, Unit::Rate);
    let values = [
        ("rate", &*block.heading),
        ("a", &a.text(speaker)),
        ("b", &b.text(speaker)),
        ("difference", &difference.text(speaker).replace('%', "")),
        ("interval", &report.interval_name()),
        ("low", &low),
        ("high", &high),
        ("p", &speaker.p_value(p_value)),
    ];
    let sentence = fill(words.paired_sentence, &[&values[..], &names].concat());
    let is_borderline = (p_value < 1.0 - report.confidence?.level()) != (interval.low > 0.0 || interval.high < 0.0);
    Some(if is_borderline { sentence.then(words.paired_borderline.into()) } else { sentence }.plain())
}

fn table_of_rates(report: &Report, several: &Several, blocks: &[Block], tests: [usize; 2]) -> OwnTable {
    let (words, models) = (several.speaker.language.file(), several.speaker.language.models());
    let line = |block: &Block| {
        let figures = block.figures();
        let start = [Cell::Text(block.heading.clone()), Cell::Count(figures[0].fraction?.1)];
        Some(start.into_iter().chain(figures.iter().map(|figure| cell(figure, several))).collect())
    };
    let [first, second] = tests.map(|test| several.name(test));
    let values = [("first", first), ("second", second), ("interval", &report.interval_name())];
    let [first, second] = [first, second].map(|name| fill(words.in_percent, &[("name", name)]).plain());
    let headings = [report.text().measure, "n", &first, &second, models.points_heading, models.mcnemar_heading];
    let grid = Grid::new(fill(words.paired_caption, &values).plain(), headings, blocks.iter().filter_map(line));
    // The methods of its intervals are in `paired_method`.
    let p_values: Vec<Figure> = blocks.iter().filter_map(|block| block.figures().last().cloned()).collect();
    table(Theme::PairedRates, grid, vec![fill(words.paired_note, &values).plain()], &p_values)
}
