//! The printed page, as HTML for `styles/print.css` to lay out.

use super::{
    document::Document,
    html::{escape, paragraphs, table},
    link::Shared,
    push, qr,
    report::Report,
    svg::Drawing,
};
use crate::text::Language;

/// A longer link takes more than two lines, so its QR code stands in for it.
const MOST_WRITTEN: usize = 200;
/// The code of a longer link is too fine to scan from a corner of the page.
const MOST_CODED: usize = 1000;

fn heading(screen: &str, language: Language) -> String {
    ["<h1>", language.shell().name, " · ", screen, "</h1>"].concat()
}

/// While there are no results, the page says what is `awaited`. `screen` is the screen's name.
pub fn waiting_sheet(screen: &str, awaited: &str, language: Language) -> String {
    heading(screen, language) + &paragraphs(&[awaited.into()])
}

pub fn report_sheet(screen: &str, report: &Report, drawings: &[Drawing], link: &Shared) -> String {
    let (language, text) = (report.speaker.language, report.text());
    let mut html = heading(screen, language);
    let document = Document::of(report);
    let (warnings, notes) = document.notes.split_at(report.warnings.len());
    let pictures: String = drawings.iter().map(|drawing| drawing.svg(language)).collect();
    let [counts, bands, classes] =
        [&document.counts, &document.bands, &document.classes].map(|grid| grid.as_ref().map(table).unwrap_or_default());
    let figures = bands + &table(&document.figures);

    let (wide, beside) = if report.is_wide { (counts + &classes, String::new()) } else { (String::new(), counts) };

    let address = link.address.as_ref().filter(|address| address.len() <= MOST_CODED);
    let code = address.and_then(|address| qr::code(address, text.qr_name));
    let line = match address.is_some_and(|address| address.len() > MOST_WRITTEN) {
        true => [text.scan, link.caution(text).unwrap_or_default()].join(text.between_sentences),
        false => link.line(text),
    };
    let parts = [
        ("warnings", paragraphs(warnings)),
        ("opening", escape(&report.opening)),
        ("wide", document.tables.iter().map(|own| table(&own.grid)).chain([wide]).collect()),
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
    html
}
