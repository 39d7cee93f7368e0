//! The report of a cut-off, on illustrative curves or on real counts by band.

use super::{
    examples::POPULATION,
    keys::{COLUMNS_ASSUMED, DIALS, ROWS, THRESHOLD},
    report::CutoffReport,
};
use crate::{
    explain::table::describe,
    export::report::{Counts, Extent, Report, Theme, Warning},
    screens::{Workspace, common::pictures::unmarked},
    text::format,
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let source = CutoffReport { selection: unmarked(), ..CutoffReport::new(&workspace.link, workspace.language()) };
    let (input, speaker) = (&source.input, &source.speaker);
    let table = source.table().filter(|table| table.total() > 0 && input.form.faults.is_empty())?;
    let mut report = Report::new(&workspace.link, speaker.clone(), extent);
    let (text, words) = (report.text(), workspace.language().cutoff());
    report.counts = Some(Counts::Table { table, imagined: !input.by_bands });
    let opening = if input.by_bands { words.bands_opening } else { words.curves_opening };
    report.opening = describe(&report.speaker, opening, &table, &[]).plain();
    report.notes.push(describe(&report.speaker, text.own_prevalence, &table, &[]).plain());
    let caption = if input.by_bands { words.bands_caption } else { words.curves_caption };
    report.illustrate(Theme::Cases, caption, || source.distributions());
    report.illustrate(Theme::Accuracy, words.roc_caption, || source.roc());

    let groups = source.groups();
    let headings = [words.at_cut_off, workspace.language().table().given_result, words.all_cut_offs];
    for (group, heading) in groups.iter().zip(headings) {
        report.add_section(heading.into(), &group.figures);
        report.add_statement(String::new(), &group.figures[..group.figures.len().min(2)]);
    }
    if input.by_bands {
        report.confidence = Some(input.confidence?);
        report.setup = Some(source.rule()?.plain());
        report
            .notes
            .extend(source.origin().map(|origin| speaker.say(text.source, &[("source", &origin.plain())]).plain()));
        add_bands(&mut report, &source, workspace);
        return Some(report);
    }

    let [threshold, separation, spread, prevalence] =
        [THRESHOLD, DIALS[0], DIALS[1], DIALS[2]].map(|dial| Some((dial.key, dial.read(&workspace.link)?)));
    let prevalence = prevalence.map(|(key, percent)| (key, percent / 100.0));
    report.settings = vec![threshold?, separation?, spread?, prevalence?];
    let [separation, spread] = [separation?, spread?].map(|(_, number)| format::short(number, 6));
    report.method = speaker.say(words.curves_method, &[("separation", &separation), ("spread", &spread)]).plain();
    let threshold = format::short(input.model?.threshold, 4);
    report.setup = Some(speaker.say(words.counted.of(input.direction?), &[("threshold", &threshold)]).plain());
    report.notes.push(speaker.say(words.imagined_note, &[("n", &format::count(POPULATION))]).plain());
    report.warn(words.not_data);
    if table.counts().contains(&0) {
        report.notes.push(words.rounded_away.into());
    }
    // A sentence with these counts would pass for a study.
    report
        .stated
        .iter_mut()
        .flat_map(|(_, section)| &mut section.entries)
        .for_each(|entry| entry.figure.fraction = None);
    Some(report)
}

fn add_bands(report: &mut Report, source: &CutoffReport, workspace: &Workspace) {
    let (words, rows) = (workspace.language().cutoff(), source.band_rows());
    let ratios: Vec<_> = rows.iter().map(|row| row.ratio.clone()).collect();
    let mut section = report.section(words.band_ratio.into(), &ratios);
    for (entry, row) in section.entries.iter_mut().zip(&rows) {
        entry.name = report.speaker.say(words.named_band_ratio, &[("band", &row.name)]).plain();
    }
    report.sections.push(section);
    let keys = rows.iter().flat_map(|row| &ROWS[row.row][1..]);
    report.examples = keys.copied().filter(|&key| workspace.link.is_example(key)).collect();
    if !report.examples.is_empty() {
        let all = report.examples.len() == 2 * rows.len();
        report.warnings.push(if all {
            Warning::AllExamples
        } else {
            Warning::OfScreen(words.some_bands_examples.into())
        });
    }
    if workspace.link.has(COLUMNS_ASSUMED) {
        report.warnings.push(Warning::BandColumnsAssumed);
    }
    report.bands = rows.into_iter().map(|row| (row.name, row.counts)).collect();
}
