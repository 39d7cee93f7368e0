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
use crate::state::{State, link::Route};

/// A longer link takes more than two lines, so its QR code stands in for it.
const MOST_WRITTEN: usize = 200;
/// The code of a longer link is too fine to scan from a corner of the page.
const MOST_CODED: usize = 1000;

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
    let (wide, beside) =
        if report.route == Route::Matrix { (counts + &classes, String::new()) } else { (String::new(), counts) };
    let link = Shared::new(state, page);
    let address = link.address.as_ref().filter(|address| address.len() <= MOST_CODED);
    let code = address.and_then(|address| qr::code(address, text.qr_name));
    let line = match address.is_some_and(|address| address.len() > MOST_WRITTEN) {
        true => [text.scan, link.caution(text).unwrap_or_default()].join(text.between_sentences),
        false => link.line(text),
    };
    let parts = [
        ("warnings", paragraphs(warnings)),
        ("opening", escape(&report.opening)),
        ("wide", wide),
        ("left", beside + &pictures),
        ("right", figures),
        ("notes", paragraphs(notes)),
        (
            if code.as_ref().is_some_and(|code| code.is_fine) { "source fine" } else { "source" },
            [
                "<div>",
                &paragraphs(&[line, text.disclaimer.into()]),
                "</div>",
                code.as_ref().map_or("", |code| &code.svg),
            ]
            .concat(),
        ),
    ];
    parts.iter().for_each(|(class, part)| push(&mut html, &["<div class=\"sheet-", class, "\">", part, "</div>"]));
    Some(html)
}
