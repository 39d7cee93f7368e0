//! The part of an agreement report that Counts, Matrix and File share, for export.

use crate::{
    explain::{
        Figure,
        agreement::{
            Agreement, Remark,
            acceptance::{Limit, limits},
        },
    },
    export::{
        document::{Cell, Grid},
        report::{Extent, OwnTable, Report, Theme},
    },
    link::form::Form,
    screens::Workspace,
    stats::metric::Unit,
    text::{fill, format},
};

/// The fold with the tests, the other coefficients and the acceptance limits.
pub const FOLD: &str = "agreement";

/// Adds them to a report that has the percent agreements and kappa. `None` if an acceptance limit is invalid.
pub fn add_to(report: &mut Report, agreement: &Agreement, workspace: &Workspace, extent: Extent) -> Option<()> {
    let (language, text) = (workspace.language(), workspace.language().agreement());
    let figures: Vec<Figure> =
        report.sections.iter().flat_map(|section| &section.entries).map(|entry| entry.figure.clone()).collect();
    let mut form = Form::new(&workspace.link);
    let mut limits = limits(&mut form, &figures, &report.speaker);
    limits.retain(|limit| limit.least.is_some());
    if !form.faults.is_empty() {
        return None;
    }

    // A paper has the standard errors and McNemar's χ² only if the user has opened them.
    let in_full = matches!(extent, Extent::Page | Extent::Data) || workspace.is_open(FOLD, false);
    let tests = agreement.sentences(&report.speaker, in_full).plain();
    match extent {
        Extent::Sentence => report.add_statement(tests, &[]),
        Extent::Page => report.notes.extend(Some(tests).filter(|tests| !tests.is_empty())),
        Extent::Document | Extent::Data => {
            let mut of_kappa = agreement.of_kappa(language);
            of_kappa.figures.retain(|figure| in_full || figure.unit != Unit::Coefficient);
            let of_margins = agreement.of_margins(language).filter(|_| in_full || !agreement.has_two_classes());
            for group in [of_kappa].into_iter().chain(of_margins) {
                report.add_section(group.heading.plain(), &group.figures);
            }
        }
    }
    let is_needed = agreement.remark(false) == Some(Remark::LowKappa);
    if extent == Extent::Data || is_needed || workspace.is_open(FOLD, false) {
        let group = agreement.coefficients(language);
        report.add_section(group.heading.plain(), &group.figures);
        report.add_statement(String::new(), &group.figures);
    }

    let mut methods = vec![report.method.as_str(), text.kappa_method];
    methods.extend(in_full.then_some(text.error_method));
    methods.extend((in_full && agreement.has_two_classes()).then_some(text.mcnemar_method));
    methods.extend((!limits.is_empty()).then_some(text.acceptance_method));
    methods.retain(|method| !method.is_empty());
    report.method = methods.join(report.text().between_sentences);
    add_limits(report, &limits, extent)
}

fn add_limits(report: &mut Report, limits: &[Limit], extent: Extent) -> Option<()> {
    report.settings.extend(limits.iter().filter_map(|limit| Some((limit.key, limit.least?))));
    let level = report.confidence?.level();
    let verdicts: Vec<_> = limits.iter().filter_map(|limit| limit.verdict(level, &report.speaker)).collect();
    match extent {
        Extent::Document if !limits.is_empty() => {
            report.tables.push(OwnTable::new(Theme::Acceptance, limits_table(report, limits)))
        }
        Extent::Sentence => verdicts.iter().for_each(|verdict| report.state(Theme::Acceptance, verdict.plain())),
        _ => report.notes.extend(verdicts.iter().map(|verdict| verdict.plain())),
    }
    Some(())
}

fn limits_table(report: &Report, limits: &[Limit]) -> Grid {
    let (text, share) = (report.speaker.language.agreement(), report.text());
    let lower = fill(text.lower_limit, &[("level", &report.level())]).plain();
    let heading = [share.measure, share.value, &lower, text.acceptance_limit, text.conclusion];
    let row = |limit: &Limit| {
        let conclusion = limit.is_met().map_or(text.not_judged, |is_met| if is_met { text.met } else { text.not_met });
        vec![
            Cell::Text(limit.name.into()),
            Cell::Number(report.shown(&limit.figure)),
            Cell::Number(limit.lower_limit(&report.speaker).unwrap_or_default()),
            Cell::Number(limit.least.map(format::short_percent).unwrap_or_default()),
            Cell::Text(conclusion.into()),
        ]
    };
    Grid::new(text.acceptance_caption.into(), heading, limits.iter().map(row))
}
