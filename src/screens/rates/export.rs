//! The report of post-test probabilities. They have intervals only after a first test that was given as counts.

use super::{
    accuracy::{Accuracy, Finding, Shape},
    keys::{CARRIED, RULE_OUT, TREAT},
    report::RatesReport,
    verdict::Crossing,
};
use crate::{
    explain::{Figure, Selection},
    export::{
        prose,
        report::{Counts, Entry, Extent, Report, Section, Theme, Warning},
    },
    link::keys::PREVALENCE,
    screens::{Example, Workspace},
    stats::metric::Unit,
    text::{Concept, fill, format},
};

pub fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let link = &workspace.link;
    let mut source = RatesReport::new(link, workspace.language());
    // Rounded to one decimal, a small probability could seem to be on the wrong side of a threshold.
    if !source.input.thresholds.any() {
        source.speaker.notation = extent.notation(link);
    }
    let (input, words) = (&source.input, workspace.language().rates());
    let account = source.account(true)?;
    let mut report = Report::new(link, source.speaker.clone(), extent);
    report.speaker.notation = source.speaker.notation;
    (report.confidence, report.caption) = (input.confidence, Some(words.figures_caption.into()));
    source.subject().illustrate(&mut report);
    report.illustrate(Theme::Accuracy, words.line_caption, || source.line());

    let fields = source.fields_to_check();
    let filled = fields.iter().filter(|(key, _)| !link.text(*key).trim().is_empty());
    report.mark_examples(link, &filled.map(|(key, name)| (*key, &**name)).collect::<Vec<_>>());
    add_given(&mut report, &source)?;
    let answers = answers(&report, &source);
    let is_plain = !input.is_sequence() && !input.last().has_counts() && !input.thresholds.any();
    report.opening = if is_plain { plain_opening(&report, &source) } else { account.plain() };
    report.sections.push(answers);
    add_crossings(&mut report, &source);
    if input.last().rates().is_some() {
        report.add_section(words.implied.into(), &source.implied());
    }

    match &input.last().accuracy {
        Some(Accuracy::Counts(table)) => report.counts = Some(Counts::Table { table: *table, imagined: false }),
        Some(Accuracy::Bands(names, ranked)) => {
            report.bands = names.iter().cloned().zip(ranked.groups().iter().copied()).collect()
        }
        _ => report.counts = source.population().map(|table| Counts::Table { table, imagined: true }),
    }
    report.method = method(&source);
    for step in 0..input.tests.len() {
        let cautions = [source.other_condition(step), source.origin(step)].into_iter().flatten();
        report.warnings.extend(cautions.map(|message| Warning::OfScreen(message.text)));
        // A whole example is credited by Share, with its lesson.
        report
            .notes
            .extend(source.credit(step).filter(|_| Example::shown_in(link).is_none()).map(|credit| credit.plain()));
    }
    if input.is_sequence() {
        report.notes.push(words.note_independent.into());
    } else if link.has(CARRIED) {
        report.notes.push(words.carried_note.into());
    }
    Some(report)
}

/// A section for each test, with the pre-test probability in the first, or before them all if there are several.
fn add_given(report: &mut Report, source: &RatesReport) -> Option<()> {
    let (input, language) = (&source.input, source.speaker.language);
    let words = language.rates();
    let fraction = input.pre_test?.fraction();
    let figure = Figure::new(Selection::whole(Concept::PreTestProbability), Unit::Rate, Some(fraction.into()));
    let pre_test = Entry { name: source.pre_test_field().1.into(), figure, text: source.pre_test_text()? };
    let mut sections = Vec::new();
    for (step, test) in input.tests.iter().enumerate() {
        let is_named = input.is_sequence() || !source.names[step].name.is_empty();
        let heading = if is_named { source.title(step) } else { words.given_heading.into() };
        let mut section = report.section(heading, &source.given(step));
        if !test.has_counts() {
            for (entry, &key) in section.entries.iter_mut().zip(test.fields()) {
                let Some(number) = entry.figure.value.and_then(|value| value.number()) else { continue };
                // As typed, not to three digits, so that a reader can repeat the calculation.
                entry.text =
                    if test.shape == Shape::Rates { format::short_percent(number) } else { format::short(number, 10) };
                report.settings.push((key, number));
            }
        }
        section.entries.retain(|entry| entry.figure.value.is_some());
        if let Some(outcome) = test.found().filter(|_| input.is_sequence()) {
            let figure = source.after_step(step);
            let name = fill(words.after_result, &[("result", &outcome.finding.name(language))]).plain();
            section.entries.push(Entry { name, text: report.shown(&figure), figure });
        }
        sections.push(section);
    }
    if input.is_sequence() {
        sections.insert(0, Section { heading: words.given_heading.into(), entries: Vec::new() });
    }
    sections[0].entries.push(pre_test);
    report.sections = sections;
    let thresholds = [(RULE_OUT, input.thresholds.rule_out), (TREAT, input.thresholds.treat)];
    let set = thresholds.into_iter().filter_map(|(key, threshold)| Some((key, threshold?.fraction())));
    report.settings.extend([(PREVALENCE, fraction)].into_iter().chain(set));
    Some(())
}

/// The positive result comes first, as in a 2×2 table.
fn answers(report: &Report, source: &RatesReport) -> Section {
    let (language, mut answers) = (source.speaker.language, source.answers());
    if source.input.last().shape != Shape::Bands {
        answers.reverse();
    }
    let entries = answers.into_iter().map(|answer| {
        let name = match answer.outcome.finding {
            Finding::Binary(result) => language.rates().chance_if.of(result).into(),
            Finding::Band(..) => answer.name,
        };
        Entry { name, text: report.shown(&answer.figure), figure: answer.figure }
    });
    Section { heading: source.heading(), entries: entries.collect() }
}

/// One sentence, for one test that was given by its rates or ratios.
fn plain_opening(report: &Report, source: &RatesReport) -> String {
    let (speaker, text) = (&source.speaker, report.text());
    let words = speaker.language.rates();
    let given = |entry: &Entry| {
        speaker.say(words.given_clause, &[("name", &prose::name_within(entry)), ("value", &entry.text)]).plain()
    };
    let given: Vec<String> = report.sections[0].entries.iter().map(given).collect();
    let mut clauses = Vec::new();
    for answer in source.answers().iter().rev() {
        if let Finding::Binary(result) = answer.outcome.finding {
            clauses.push(
                speaker
                    .say(words.after_clauses.of(result), &[("value", &prose::value(report, &answer.figure))])
                    .plain(),
            );
        }
    }
    let template = if source.names[0].name.is_empty() { words.opening } else { words.opening_named };
    let (given, after) = (prose::joined_clauses(&given, text), clauses.join(text.before_last_clause));
    speaker.say(template, &[("name", &source.names[0].name), ("given", &given), ("after", &after)]).plain()
}

fn add_crossings(report: &mut Report, source: &RatesReport) {
    let crossings = source.crossings();
    report.notes.extend(source.changes_nothing().map(|said| said.plain()));
    report.notes.extend(crossings.iter().map(|crossing| crossing.sentence.plain()));
    // Bands have several of each, which only their sentences tell apart.
    if !crossings.is_empty() && source.input.last().shape != Shape::Bands {
        let entries = crossings.into_iter().map(|Crossing { figure, limit, .. }| Entry {
            name: source.speaker.name(figure.selection.term).into(),
            figure,
            text: limit,
        });
        report
            .sections
            .push(Section { heading: source.speaker.language.rates().thresholds.into(), entries: entries.collect() });
    }
}

fn method(source: &RatesReport) -> String {
    let (input, language) = (&source.input, source.speaker.language);
    let first =
        input.tests[0].outcomes.iter().find_map(|outcome| source.probability(0, outcome, source.selection).interval);
    match first {
        Some(interval) => {
            let template = if input.is_sequence() {
                language.rates().method_first_interval
            } else {
                language.rates().method_intervals
            };
            fill(template, &[("method", language.definition().procedures.of(interval.procedure))]).plain()
        }
        None if input.has_counts() => language.rates().method_bare.into(),
        None => language.rates().method.into(),
    }
}
