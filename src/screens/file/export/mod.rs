//! The report of a file of cases: its tables and figures, and of its rows only those that are discordant.

mod classes;
mod combination;
mod findings;
mod groups;
mod paired;
mod tests;

use super::{
    agreement::{export as of_file, raters::RatersReport},
    figures::{signed, with_limits},
    flow,
    keys::CUT_OFF,
    report::{account, cautions_of_link},
    selected::TestReport,
    several::Several,
};
use crate::{
    explain::{Figure, Voice, agreement::Agreement, table::describe},
    export::{
        document::{Cell, Grid},
        prose,
        report::{Counts, Extent, OwnTable, Report, Theme},
    },
    input::{
        choices::Rule,
        labels::are_signs,
        messages::{Finding, Level},
    },
    link::{
        Link,
        keys::{COMPARATOR, TEST, TP},
    },
    screens::{
        Workspace,
        common::agreement,
        matrix::{self, export::Source, keys::COUNTS, sheet::Sheet, two_classes::is_clinical},
    },
    stats::{metric::Metric, table::Cells},
    text::{Language, fill, format},
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let mut report = match (RatersReport::new(workspace), workspace.memory.file.sheet()) {
        (Some(raters), _) => of_file::of_raters(workspace, &raters, extent),
        (None, Some(sheet)) => of_matrix(workspace, sheet, extent),
        (None, None) => of_test(workspace, extent),
    }?;
    report.source = workspace.memory.file.shown().map(|opened| opened.question.name.clone());
    let several = Several::of_any_number(workspace).map(|mut several| {
        several.speaker.notation = report.speaker.notation;
        // A document speaks with one voice.
        if matches!(extent, Extent::Document | Extent::Sentence) {
            several.speaker.voice = report.speaker.voice;
        }
        several
    });
    if let Some(several) = &several {
        if several.study.has_several() {
            let names = [several.name(several.study.selected), several.choices.name(&several.study.reference)];
            report.speaker = report.speaker.naming(names);
            tests::add(&mut report, several, &workspace.link);
            paired::add(&mut report, several, &workspace.link);
        }
        add_pictures(&mut report, several, workspace);
        cut_off_methods(several).iter().for_each(|method| add_method(&mut report, method));
        combination::add(&mut report, several);
        groups::add(&mut report, several);
    }
    super::models::export::add(&mut report, workspace, several.as_ref());
    of_file::add(&mut report, workspace, extent);
    cautions_of_link(workspace).into_iter().for_each(|caution| report.warn(caution));
    if let Some(account) = account(workspace) {
        let remarks = account.remarks.iter().filter(|remark| matches!(remark.level, Level::Notice | Level::Detail));
        report.notes.extend(remarks.map(|remark| remark.text.clone()));
        // A paper has no use for row numbers.
        match extent {
            Extent::Data => report.notes.extend_from_slice(&account.exclusions),
            _ => report.setup = joined(&report, report.setup.iter().chain(&account.reported)),
        }
    }
    Some(report)
}

/// The flow of patients, in place of any picture of the counts, and the ROC curves.
fn add_pictures(report: &mut Report, study: &Several, workspace: &Workspace) {
    let words = workspace.language().file();
    if study.study.sides.is_some() {
        report.illustrations.clear();
    }
    let flow = if study.study.has_several() { flow::of_study } else { flow::picture };
    let caption = if workspace.link.is_agreement() { words.flow_of_samples_caption } else { words.flow_caption };
    report.illustrate(Theme::Cases, caption, || flow(workspace));
    report.illustrate(Theme::Accuracy, words.curves_caption, || study.roc().filter(|_| study.has_scores()));
}

fn joined<'a>(report: &Report, sentences: impl Iterator<Item = &'a String>) -> Option<String> {
    let sentences: Vec<&str> = sentences.map(String::as_str).filter(|sentence| !sentence.is_empty()).collect();
    (!sentences.is_empty()).then(|| sentences.join(report.text().between_sentences))
}

pub(super) fn add_method(report: &mut Report, sentence: &str) {
    report.method = joined(report, [&report.method, &sentence.to_owned()].into_iter()).unwrap_or_default();
}

/// How the cut-offs of the study's scores were chosen.
fn cut_off_methods(study: &Several) -> Vec<String> {
    let (words, mut by_youden, mut methods) = (study.speaker.language.file(), Vec::new(), Vec::new());
    for (place, test) in study.study.tests.iter().enumerate().filter(|(_, test)| test.score().is_some()) {
        let (name, (rule, typed)) = (study.name_within(place), study.choices.rule(&test.column));
        match rule {
            Rule::Youden => by_youden.push(name),
            _ => methods.push(
                fill(words.rule_methods.of(rule), &[("names", &name), ("rate", typed.trim().trim_end_matches('%'))])
                    .plain(),
            ),
        }
    }
    let names = prose::listed(&by_youden, study.speaker.language.share());
    (!by_youden.is_empty())
        .then(|| fill(words.rule_methods.youden, &[("names", &names)]).plain())
        .into_iter()
        .chain(methods)
        .collect()
}

pub(super) fn cell(figure: &Figure, several: &Several) -> Cell {
    Cell::Number(with_limits(figure, &several.speaker))
}

/// A share's counts, and then the share.
fn counted_cells(figure: &Figure, several: &Several) -> [Cell; 2] {
    let counts = figure.fraction.map(|(part, whole)| [part, whole].map(format::count).join("/"));
    [Cell::Text(counts.unwrap_or_default()), cell(figure, several)]
}

pub(super) fn table<'a>(
    theme: Theme,
    grid: Grid,
    notes: Vec<String>,
    figures: impl IntoIterator<Item = &'a Figure>,
) -> OwnTable {
    OwnTable { theme, grid, notes, figures: figures.into_iter().cloned().collect() }
}

/// Files of data keep the matrix of two classes too, which pastes back in, and every class's figures.
fn of_matrix(workspace: &Workspace, sheet: &Sheet, extent: Extent) -> Option<Report> {
    if let Some(report) = classes::report(workspace, sheet, extent) {
        return Some(report);
    }
    let mut as_matrix = matrix::export::report(workspace, sheet, Source::Counted, extent)?;
    if !is_clinical(sheet, &workspace.link) {
        let names =
            workspace.link.get(TEST).zip(workspace.link.get(COMPARATOR)).filter(|_| !workspace.link.is_agreement());
        if let Some((test, reference)) = names {
            let counts = [sheet.matrix.total(), sheet.classes() as u64].map(format::count);
            let values = [("test", test), ("name", reference), ("n", &counts[0]), ("classes", &counts[1])];
            as_matrix.opening = fill(workspace.language().file().opening_of_classes, &values).plain();
        }
        return Some(as_matrix);
    }
    let mut report = matrix::export::clinical_report(workspace, sheet, Source::Counted, extent)?;
    if extent == Extent::Data {
        (report.counts, report.named_counts, report.classes) = (as_matrix.counts, None, as_matrix.classes);
    }
    Some(report)
}

/// "72 positive and 108 negative", or with the classes' own names if those say more.
fn counted_sides([with, without]: &[String; 2], totals: [u64; 2], language: Language) -> String {
    let (words, [n_with, n_without]) = (language.file(), totals.map(format::count));
    let are_plain = are_signs(with, without) || [with, without] == ["1", "0"];
    let values = [("n_with", &*n_with), ("n_without", &n_without), ("positive", with), ("negative", without)];
    fill(if are_plain { words.plain_sides } else { words.named_sides }, &values).plain()
}

/// `≥ 35 mg/L`, for a score.
fn cut_off(source: &TestReport, link: &Link) -> Option<String> {
    Some(source.with_unit(&signed(link.text(CUT_OFF), source.direction?)))
}

/// Which results are positive, unless that needs no saying.
fn counted_as_positive(source: &TestReport, workspace: &Workspace) -> String {
    let words = workspace.language().file();
    let (template, rule) = match (cut_off(source, &workspace.link), source.test.map(|test| &test.finding)) {
        (Some(rule), _) => (words.counted_positive, rule),
        (_, Some(Finding::Result(_, labels))) if !source.rule().0.is_empty() => {
            (words.labels_counted_positive, labels.join(" / "))
        }
        _ => return String::new(),
    };
    fill(template, &[("rule", &rule)]).plain()
}

fn of_test(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let source = TestReport::new(workspace)?;
    let (speaker, words, link) = (&source.speaker, workspace.language().file(), &workspace.link);
    let table = source.numbers.table.filter(|table| table.total() > 0)?;
    let mut report = Report::new(link, speaker.clone(), extent);
    report.counts = Some(Counts::Table { table, imagined: false });
    report.confidence = Some(source.numbers.confidence?);
    if source.test.is_some() {
        matrix::export::name_columns(&mut report);
    }
    report.opening = match workspace.memory.file.study().and_then(|study| study.sides.as_ref()) {
        _ if link.is_agreement() => {
            describe(speaker, workspace.language().table().opening_in_agreement, &table, &[]).plain()
        }
        Some(sides) => {
            let totals = [Cells::WITH_CONDITION, Cells::WITHOUT_CONDITION].map(|cells| table.count(cells));
            let (sides, reference) = (counted_sides(sides, totals, speaker.language), link.text(COMPARATOR));
            let template = if reference.is_empty() { words.opening } else { words.opening_against };
            describe(speaker, template, &table, &[("name", &source.name()), ("it", reference), ("sides", &sides)])
                .plain()
        }
        None => describe(speaker, words.opening_of_link, &table, &[]).plain(),
    };
    if let Some(group) = source.overall() {
        report.add_section(words.roc_section.into(), &group.figures);
        report.add_statement(String::new(), &group.figures[..1]);
    }
    // A paragraph has this beside its figures, and a table under it.
    match (extent, counted_as_positive(&source, workspace)) {
        (Extent::Sentence, rule) => report.add_statement(rule, &[]),
        (_, rule) => report.notes.extend(Some(rule).filter(|rule| !rule.is_empty())),
    }
    let is_derived = source.score().is_some() && source.typed().0 != Rule::Value;
    let cut_off = cut_off(&source, link);
    for group in source.of_table() {
        // The page's heading of the predictive values is a sentence, which the notes have.
        let heading = match (group.figures.first().and_then(|figure| figure.selection.term.metric()), &cut_off) {
            (Some(Metric::Ppv), _) => speaker.language.table().given_result.into(),
            (Some(Metric::Sensitivity), Some(rule)) => fill(words.cut_off_section, &[("rule", rule)]).plain(),
            _ => group.heading.plain(),
        };
        report.add_section(heading, &group.figures);
        let stated = group.figures.len().min(if link.is_agreement() { 3 } else { 2 });
        report.add_statement(String::new(), &group.figures[..stated]);
    }
    if speaker.voice != Voice::Agreement {
        report.notes.push(describe(&report.speaker, report.text().own_prevalence, &table, &[]).plain());
    }
    report.notes.extend(is_derived.then(|| words.overestimated.into()));
    report.method = source.score().map(|_| words.area_method.into()).unwrap_or_default();
    if source.overall().is_some() && extent != Extent::Sentence {
        add_method(&mut report, words.precision_method);
    }
    if link.is_agreement() {
        report.notes.push(speaker.say(workspace.language().table().agreement_note, &[]).plain());
        let of_table = Agreement::of_table(Some(table), report.confidence);
        agreement::add_to(&mut report, &of_table, workspace, extent)?;
    }
    report.mark_examples(link, &[(if link.has(TP) { TP } else { COUNTS }, "")]);
    Some(report)
}
