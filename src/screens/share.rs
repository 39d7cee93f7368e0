//! What the Share menu and the printer get from the current screen.

use super::{
    Example, Workspace,
    common::{classroom::pinned, hidden::Hidden},
};
use crate::{
    export::{
        self, Export, Format,
        link::Shared,
        manuscript::Manuscript,
        print::{report_sheet, waiting_sheet},
        report::{Extent, Report, Theme, Warning},
        svg::Drawing,
    },
    text::fill,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    /// The screen has no report. It can be linked to, and prints itself.
    LinkOnly,
    /// An input is missing or invalid.
    Waiting,
    /// With its number of pictures. A second one is a ROC curve.
    Ready(usize),
}

pub fn availability(workspace: &Workspace) -> Availability {
    match settled_report(workspace, Extent::Page) {
        Some(_) => Availability::Ready(workspace.route().drawings(workspace).len()),
        None if workspace.route().has_report() => Availability::Waiting,
        None => Availability::LinkOnly,
    }
}

/// What the user must do while the exports are [`Availability::Waiting`].
pub fn awaited(workspace: &Workspace) -> &'static str {
    let text = workspace.language().share();
    if workspace.route().is_asking(workspace) { text.unanswered } else { text.waiting }
}

/// How the exports differ from the screen.
pub fn cautions(workspace: &Workspace) -> Vec<&'static str> {
    let hidden = Hidden::read(&workspace.link).any().then_some(workspace.language().share().hidden_included);
    hidden.into_iter().chain(pin_left_out(workspace)).collect()
}

fn pin_left_out(workspace: &Workspace) -> Option<&'static str> {
    pinned(&workspace.link).map(|_| workspace.language().share().pin_left_out)
}

/// `page` is the address before the `#`. The rest comes from the workspace, since the address bar lags behind it.
pub fn shared_link(workspace: &Workspace, page: &str) -> Shared {
    Shared::new(&workspace.route().link_to_share(workspace), page)
}

/// The screen in one format, or `None` while an input is missing or invalid.
pub fn export(workspace: &Workspace, page: &str, format: Format) -> Option<Export> {
    Some(export::write(&settled_report(workspace, format.extent())?, &shared_link(workspace, page), format))
}

/// The printed page, or `None` for a screen that prints itself.
pub fn sheet(workspace: &Workspace, page: &str) -> Option<String> {
    let (route, language) = (workspace.route(), workspace.language());
    let name = route.name(language);
    match settled_report(workspace, Extent::Page) {
        Some(report) => Some(report_sheet(name, &report, &route.drawings(workspace), &shared_link(workspace, page))),
        None => route.has_report().then(|| waiting_sheet(name, awaited(workspace), language)),
    }
}

/// The pictures on show, each with any warnings about its input written under it.
pub fn drawings(workspace: &Workspace) -> Vec<Drawing> {
    marked(workspace, workspace.route().drawings(workspace))
}

/// These pictures of the screen, each with any warnings about its input written under it.
pub fn marked(workspace: &Workspace, mut drawings: Vec<Drawing>) -> Vec<Drawing> {
    let Some(report) = report(workspace, Extent::Page) else { return Vec::new() };
    for drawing in &mut drawings {
        report.worded_warnings().iter().for_each(|warning| drawing.picture.add_paragraph(warning));
    }
    drawings
}

/// A Word report that waits for its pictures to be drawn.
pub struct Draft {
    pub manuscript: Manuscript,
    pub drawings: Vec<Drawing>,
    pub file_name: String,
}

/// `None` while an input is missing or invalid.
pub fn draft(workspace: &Workspace) -> Option<Draft> {
    let full = settled_report(workspace, Extent::Document)?;
    let on = |theme| full.illustrations.iter().filter(move |illustration| illustration.theme == theme);
    let source = full.source.as_deref().map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    Some(Draft {
        manuscript: Manuscript::new(&report(workspace, Extent::Sentence)?, &full),
        drawings: Theme::ALL.into_iter().flat_map(on).map(|illustration| illustration.drawing.clone()).collect(),
        file_name: format!("fourfold-{}.docx", source.unwrap_or(full.screen)),
    })
}

/// A report that left out whatever waits for an answer would pass for a whole one.
fn settled_report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    report(workspace, extent).filter(|_| !workspace.route().is_asking(workspace))
}

fn report(workspace: &Workspace, extent: Extent) -> Option<Report> {
    let mut report = workspace.route().report(workspace, extent)?;
    report.omitted = report.omitted.or(pin_left_out(workspace).map(String::from));
    if let Some(example) = Example::shown_in(&workspace.link) {
        credit(&mut report, example);
    }
    Some(report)
}

/// An example's lesson holds its caveats, such as counts that were rebuilt.
fn credit(report: &mut Report, example: &Example) {
    let (text, language) = (report.text(), report.speaker.language);
    let mut credit = fill(text.example, &[("name", (example.name)(language))]).then((example.lesson)(language).into());
    if !example.source.is_empty() {
        credit = credit.then(fill(text.source, &[("source", &[example.source, text.full_stop].concat())]));
    }
    report.warnings.retain(|warning| !matches!(warning, Warning::AllExamples));
    report.warnings.insert(0, Warning::Credit(credit));
}
