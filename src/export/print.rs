//! The printed page, as HTML for `styles/print.css` to lay out.

use super::{
    Availability, availability,
    document::Document,
    html::{escape, paragraphs, table},
    link::Shared,
    push, qr,
    report::{Extent, Report},
    screens::pictures,
};
use crate::state::State;

/// `None` for a screen that prints itself. While an input is invalid, the page says so and holds no figure.
pub fn sheet(state: &State, page: &str) -> Option<String> {
    let (language, text) = (state.language(), state.language().share());
    let mut html =
        ["<h1>", language.shell().name, " · ", language.nav().routes[state.link.route as usize], "</h1>"].concat();
    let Some(report) = Report::of(state, Extent::Page) else {
        return (availability(state) != Availability::LinkOnly).then(|| html + &paragraphs(&[text.waiting.into()]));
    };
    let document = Document::of(&report);
    let (warnings, notes) = document.notes.split_at(report.warnings.len());
    let pictures: String = pictures(state).iter().map(|drawing| drawing.svg(language)).collect();
    let [counts, bands, classes] =
        [&document.counts, &document.bands, &document.classes].map(|grid| grid.as_ref().map(table).unwrap_or_default());
    let figures = bands + &table(&document.figures);
    // A matrix and its figures by class need the whole width.
    let (wide, beside) = if classes.is_empty() { (String::new(), counts) } else { (counts + &classes, String::new()) };
    let link = Shared::new(state, page);
    let code = link.address.as_ref().and_then(|address| qr::code(address, text.qr_name)).filter(|code| !code.is_fine);
    let parts = [
        ("warnings", paragraphs(warnings)),
        ("opening", escape(&report.opening)),
        ("wide", wide),
        ("left", beside + &pictures),
        ("right", figures),
        ("notes", paragraphs(notes)),
        (
            "source",
            [
                "<div>",
                &paragraphs(&[link.line(text), text.disclaimer.into()]),
                "</div>",
                code.as_ref().map_or("", |code| &code.svg),
            ]
            .concat(),
        ),
    ];
    parts.iter().for_each(|(class, part)| push(&mut html, &["<div class=\"sheet-", class, "\">", part, "</div>"]));
    Some(html)
}
