//! The flow of patients for the selected test or the whole study, from the file's own counts.

use super::{report::account, several::Several};
use crate::{
    chart::{
        flow::{self, Flow, Step},
        picture::Picture,
    },
    screens::Workspace,
    text::{fill, format},
};

fn say(template: &'static str, cases: u64, words: &str) -> String {
    fill(template, &[("n", &format::count(cases)), ("it", words)]).plain()
}

fn step(words: &str, cases: u64) -> Step {
    vec![words.to_owned(), format!("n = {}", format::count(cases))]
}

/// The flow as far as the `analysed` cases, which are called `name`.
fn start(study: &Several, lost: &[(String, u64)], name: &str, analysed: u64) -> Flow {
    let (text, excluded) = (study.speaker.language.file(), lost.iter().map(|(_, cases)| cases).sum::<u64>());
    let reasons =
        lost.iter().map(|(why, cases)| if lost.len() > 1 { say(text.flow_reason, *cases, why) } else { why.clone() });
    let counts = [analysed + excluded, excluded, analysed].map(format::count);
    Flow {
        description: fill(text.flow_pictured, &[("enrolled", &counts[0]), ("excluded", &counts[1]), ("n", &counts[2])])
            .plain(),
        enrolled: step(text.flow_enrolled, analysed + excluded),
        excluded: (excluded > 0).then(|| say(text.flow_excluded, excluded, "")).into_iter().chain(reasons).collect(),
        analysed: step(name, analysed),
        results: Default::default(),
        diagnoses: Vec::new(),
    }
}

fn diagnosis(study: &Several, class: &str, cases: u64) -> Step {
    [vec![study.choices.name(&study.study.reference).to_owned()], step(class, cases)].concat()
}

/// `None` unless the selected test has a 2×2 table.
pub fn picture(workspace: &Workspace) -> Option<Picture> {
    let (study, lost) = (Several::of_any_number(workspace)?, &account(workspace)?.lost_cases);
    let (text, row) = (workspace.language().file(), study.row(study.study.tests.get(study.study.selected)?, &[]));
    let ([tp, fp, missed, tn], [with, without]) = (row.test.counts()?, study.study.sides.as_ref()?);
    let positive =
        if row.area.is_some() { say(text.flow_positive_at, 0, &row.positive) } else { text.flow_positive.into() };
    let ends = [(with, tp), (without, fp), (with, missed), (without, tn)];
    Some(flow::picture(Flow {
        results: [step(&positive, tp + fp), step(text.flow_negative, missed + tn)],
        diagnoses: ends.map(|(class, cases)| diagnosis(&study, class, cases)).into(),
        ..start(&study, lost, &say(text.flow_analysed, 0, row.name), tp + fp + missed + tn)
    }))
}

/// For a study of several tests: its two classes, and how many of each had a result from each test.
pub fn of_study(workspace: &Workspace) -> Option<Picture> {
    let (study, lost) = (Several::of_any_number(workspace)?, &account(workspace)?.lost_to_all);
    let (text, sides, totals) = (workspace.language().file(), study.study.sides.as_ref()?, study.study.totals);
    let class = |side: usize| {
        let tested = study.study.tests.iter().filter_map(|test| {
            let counts = test.counts()?;
            Some(say(text.flow_tested, counts[side] + counts[side + 2], study.choices.name(&test.column)))
        });
        let heading = [String::new(), text.flow_with_result.into()];
        diagnosis(&study, &sides[side], totals[side]).into_iter().chain(heading).chain(tested).collect()
    };
    let included = start(&study, lost, text.flow_included, totals[0] + totals[1]);
    Some(flow::picture(Flow { results: [class(0), class(1)], ..included }))
}
