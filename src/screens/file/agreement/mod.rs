//! The parts of an agreement report that need a file: several raters, sites, and the discordant cases.

pub mod export;
pub mod raters;

use super::linking::choices;
use crate::{
    explain::{Figure, Scope, Selection, Speaker, Voice, agreement::coefficient_figure},
    input::agreement_messages::{AtSite, Discordant},
    link::form::Form,
    screens::{Workspace, matrix::report::Summary},
    stats::{
        agreement::Coefficient,
        interval::Confidence,
        matrix::Matrix,
        metric::{Metric, Unit},
        value::Reason,
    },
    text::{Concept, Rich, Term, fill, format},
};

/// A table with a line for each pair of raters, or for each site.
pub struct Lines {
    pub caption: String,
    /// What the lines are.
    pub heading: String,
    pub lines: Vec<Line>,
    pub note: Option<Rich>,
}

pub struct Line {
    pub name: String,
    pub cases: u64,
    /// Every line has the same terms.
    pub figures: Vec<Figure>,
}

impl Lines {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.lines.iter().flat_map(|line| &line.figures)
    }

    /// The term of each column, and its heading.
    pub fn columns(&self, speaker: &Speaker) -> Vec<(Term, String)> {
        let column = |figure: &Figure| {
            let (term, name) = (figure.selection.term, speaker.short_name(figure.selection.term));
            let in_percent = || fill(speaker.language.file().in_percent, &[("name", name)]).plain();
            (term, if speaker.unit(figure.unit) == Unit::Rate { in_percent() } else { name.into() })
        };
        self.lines.iter().take(1).flat_map(|line| &line.figures).map(column).collect()
    }
}

/// Rates are percentages in these tables, whatever the screen speaks of.
pub fn speaker(workspace: &Workspace) -> Speaker {
    Speaker::new(workspace.language(), Voice::Agreement, &workspace.link)
}

/// The cases of a matrix that is given row by row, and its figures for these terms.
fn of_matrix(counts: &[u64], terms: &[Term], confidence: Option<Confidence>) -> (u64, Vec<Figure>) {
    let summary =
        Summary::new(Matrix::new(counts.len().isqrt(), counts.into()).ok().map(Into::into), Some(1.0), confidence);
    (counts.iter().sum(), terms.iter().filter_map(|&term| summary.whole(term)).collect())
}

/// The mean agreement of pairs of ratings, Fleiss' kappa and AC1.
fn of_raters([fleiss, ac1]: [Option<Coefficient>; 2], confidence: Option<Confidence>) -> Vec<Figure> {
    // AC1 has a value whenever two ratings meet.
    let (fleiss, ac1) = (fleiss.ok_or(ac1.map_or(Reason::NoPairs, |_| Reason::OneClass)), ac1.ok_or(Reason::NoPairs));
    vec![
        Figure::new(Selection::whole(Concept::PairwiseAgreement), Unit::Rate, Some(ac1.map(|ac1| ac1.observed).into())),
        coefficient_figure(Concept::FleissKappa, fleiss, confidence),
        coefficient_figure(Concept::GwetAc1, ac1, confidence),
    ]
}

fn in_scope(figure: Figure, scope: Scope) -> Figure {
    Figure { selection: Selection { scope, ..figure.selection }, ..figure }
}

/// `None` until a column of sites is chosen.
pub fn sites(workspace: &Workspace) -> Option<Lines> {
    let (file, link, text) = (&workspace.memory.file, &workspace.link, workspace.language().agreement());
    let (sites, confidence) = (file.agreement()?.sites.as_ref()?, Form::new(link).confidence());
    let terms = [
        if link.is_agreement() { Concept::OverallAgreement.into() } else { Metric::Accuracy.into() },
        Metric::Kappa.into(),
    ];
    let test = Vec::from_iter(file.study().map(|study| study.tests[study.selected].column.clone()));
    let line = |(name, found): &(String, AtSite)| {
        let (cases, figures) = match found {
            AtSite::Matrix(counts) => of_matrix(counts, &terms, confidence),
            &AtSite::Raters(cases, coefficients) => (cases, of_raters(coefficients, confidence)),
        };
        let placed =
            |figure| Figure { columns: test.clone(), group: Some(name.clone()), ..in_scope(figure, Scope::Group) };
        Line { name: name.clone(), cases, figures: figures.into_iter().map(placed).collect() }
    };
    let values = [("column", &*sites.column), ("n", &format::count(sites.ungrouped))];
    Some(Lines {
        caption: fill(text.by_site, &values).plain(),
        heading: sites.column.clone(),
        lines: sites.sites.iter().map(line).collect(),
        note: (sites.ungrouped > 0).then(|| fill(text.without_site, &values)),
    })
}

/// The discordant cases of an agreement report, under the user's names for their columns.
pub struct Cases<'a> {
    pub found: &'a Discordant,
    pub headings: Vec<String>,
    pub caption: String,
}

/// Against a reference standard a disagreement is an error, and the table of counts has those.
pub fn discordant(workspace: &Workspace) -> Option<Cases<'_>> {
    let (agreement, text) = (workspace.memory.file.agreement()?, workspace.language().agreement());
    let found =
        agreement.discordant.as_ref().filter(|_| workspace.link.is_agreement() || agreement.raters.is_some())?;
    let choices = choices(&workspace.link);
    let headings = [text.row].into_iter().chain(found.columns.iter().map(|column| choices.name(column)));
    let template = if found.is_complete { text.discordant } else { text.first_discordant };
    let caption = fill(template, &[("n", &format::count(found.rows.len() as u64))]).plain();
    (!found.rows.is_empty()).then(|| Cases { found, headings: headings.map(String::from).collect(), caption })
}
