//! The report of each screen, from the same figures that the screen shows.

mod cutoff;
mod file;
mod matrix;
mod rates;
mod study;
mod table;

use super::{
    heatmap, prose,
    report::{Extent, Report},
    svg::Drawing,
};
use crate::{
    report::{cutoff::CutoffReport, pictures::current, scores::ScoreReport, study::Study},
    state::{
        State,
        classroom::{Hidden, pinned},
        examples::{EXAMPLES, Example},
        link::Route,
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

pub fn availability(state: &State) -> Availability {
    match Report::of(state, Extent::Page) {
        Some(_) => Availability::Ready(pictures(state).len()),
        None if state.link.route == Route::Practice => Availability::LinkOnly,
        None => Availability::Waiting,
    }
}

/// How the exports differ from the screen.
pub fn cautions(state: &State) -> Vec<&'static str> {
    let hidden = Hidden::read(&state.link).any().then_some(state.language().share().hidden_included);
    hidden.into_iter().chain(pin_left_out(state)).collect()
}

fn pin_left_out(state: &State) -> Option<&'static str> {
    pinned(&state.link).map(|_| state.language().share().pin_left_out)
}

/// The pictures on show, each with any warnings about its input written under it.
pub fn drawings(state: &State) -> Vec<Drawing> {
    let Some(report) = Report::of(state, Extent::Page) else { return Vec::new() };
    let mut drawings = pictures(state);
    for drawing in &mut drawings {
        report.warnings.iter().for_each(|warning| drawing.picture.add_paragraph(warning));
    }
    drawings
}

pub fn pictures(state: &State) -> Vec<Drawing> {
    let (link, language) = (&state.link, state.language());
    let pictures = match (link.route, state.sheet()) {
        (Route::Matrix | Route::File, Some(sheet)) => return vec![heatmap::draw(sheet, link, language)],
        (Route::Cutoff, _) => {
            let report = CutoffReport::new(link, language);
            [report.distributions(), report.roc()]
        }
        (Route::File, _) => {
            ScoreReport::new(state).map_or([None, None], |report| [report.distributions(), report.roc()])
        }
        (Route::Combine | Route::Plan, _) => [Study::of(link, language).and_then(|study| Some(study.picture?.1)), None],
        _ => [current(state), None],
    };
    pictures.into_iter().flatten().map(Drawing::from).collect()
}

impl Report {
    /// `None` unless every input is there and valid.
    pub fn of(state: &State, extent: Extent) -> Option<Report> {
        let mut report = match state.link.route {
            Route::Table => table::report(state, extent),
            Route::Rates => rates::report(state),
            Route::Matrix => matrix::report(state, extent),
            Route::File => file::report(state, extent),
            Route::Rebuild | Route::Combine | Route::Compare | Route::Plan => study::report(state, extent),
            Route::Cutoff => cutoff::report(state),
            Route::Practice => None,
        }?;
        report.omitted = report.omitted.or(pin_left_out(state).map(String::from));
        if let Some(index) = Example::shown_in(&state.link) {
            report.credit_example(index);
        }
        Some(report)
    }

    /// An example's lesson holds its caveats, such as counts that were rebuilt.
    fn credit_example(&mut self, index: usize) {
        let (text, gallery, source) = (self.text(), self.speaker.language.gallery(), EXAMPLES[index].source);
        let mut credit = fill(text.example, &[("name", gallery.names[index])]).then(gallery.lessons[index].into());
        if !source.is_empty() {
            credit = credit.then(fill(text.source, &[("source", &[source, text.full_stop].concat())]));
        }
        self.warnings.retain(|warning| warning != text.all_examples);
        self.warnings.insert(0, credit.plain());
    }

    /// Warns of those `fields`, each a key and a name, that still hold an example's value.
    fn mark_examples(&mut self, state: &State, fields: &[(&'static str, &str)]) {
        let mut names = Vec::new();
        for &(key, name) in fields.iter().filter(|(key, _)| state.link.is_example(key)) {
            self.examples.push(key);
            names.push(name.to_owned());
        }
        if names.len() == fields.len() {
            self.warnings.push(self.text().all_examples.into());
        } else if !names.is_empty() {
            let fields = prose::listed(&names, self.text());
            self.warnings.push(fill(self.text().some_examples, &[("fields", &fields)]).plain());
        }
    }
}
