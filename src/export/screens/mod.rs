//! The report of each screen, from the same figures that the screen shows.

mod matrix;
mod rates;
mod table;

use super::{
    heatmap, prose,
    report::{Extent, Report},
    svg::Drawing,
};
use crate::{
    state::{State, link::Route},
    text::fill,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    /// The screen has no report. It can be linked to, and prints itself.
    LinkOnly,
    /// An input is missing or invalid.
    Waiting,
    Ready {
        has_picture: bool,
    },
}

pub fn availability(state: &State) -> Availability {
    match Report::of(state, Extent::Page) {
        Some(report) => Availability::Ready { has_picture: report.drawing(state).is_some() },
        None => Availability::Waiting,
    }
}

/// The picture on show, with any warnings about its input written under it.
pub fn drawing(state: &State) -> Option<Drawing> {
    let report = Report::of(state, Extent::Page)?;
    let mut drawing = report.drawing(state)?;
    report.warnings.into_iter().for_each(|warning| drawing.picture.add_note(warning));
    Some(drawing)
}

impl Report {
    /// `None` unless every input is there and valid.
    pub fn of(state: &State, extent: Extent) -> Option<Report> {
        match state.link.route {
            Route::Table => table::report(state, extent),
            Route::Rates => rates::report(state),
            Route::Matrix => matrix::report(state, extent),
        }
    }

    pub fn drawing(&self, state: &State) -> Option<Drawing> {
        match self.route {
            Route::Matrix => Some(heatmap::draw(state.matrix.sheet()?, state.link.text("shade"), state.language())),
            _ => None,
        }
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
