//! A manuscript as a Word document on A4 paper. Lengths are in twentieths of a point, and type sizes in halves.

mod table;

use super::manuscript::{Block, Figure, Manuscript};
use docx_rs::{AlignmentType, Docx, LineSpacing, PageMargin, Paragraph, Pic, Run, RunFonts, Style, StyleType};
use std::io::Cursor;

const PAGE: [u32; 2] = [11_906, 16_838];
const MARGIN: u32 = 1_304;
const TEXT_WIDTH: usize = (PAGE[0] - 2 * MARGIN) as usize;
/// A picture 400 units wide is printed at 11 cm, but none may leave its caption without room.
const PER_PICTURE_UNIT: f64 = 15.0;
const TALLEST_PICTURE: f64 = 12_500.0;
/// Word measures pictures in English Metric Units.
const EMU: f64 = 635.0;

fn styles() -> [Style; 6] {
    let style = |id: &str, name: &str, size, before, after| {
        let spacing = LineSpacing::new().before(before).after(after);
        Style::new(id, StyleType::Paragraph).name(name).size(size).line_spacing(spacing)
    };
    [
        style("Title", "Title", 32, 0, 160).bold(),
        style("Heading1", "heading 1", 24, 240, 80).bold().outline_lvl(0),
        style("BodyText", "Body Text", 21, 0, 120).line_spacing(LineSpacing::new().after(120).line(300)),
        style("Caption", "caption", 19, 280, 80).bold(),
        style("TableText", "Table Text", table::TYPE_SIZE, 30, 30),
        style("TableNote", "Table Note", 16, 60, 0),
    ]
}

fn paragraph(style: &str, text: &str) -> Paragraph {
    with_text(Paragraph::new().style(style), text)
}

/// Journals set statistical symbols in italics, and never break a line inside "p < 0.001".
fn with_text(mut paragraph: Paragraph, text: &str) -> Paragraph {
    let text = ["=", "<", ">"]
        .iter()
        .fold(text.to_owned(), |text, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}")));
    let is_of_word = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let is_symbol = |&(at, letter): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        // A capital on its own may well be part of a name.
        let is_used_as_one =
            matches!(letter, "p" | "n" | "z") || ["\u{a0}", "-value", " 值"].iter().any(|next| after.starts_with(next));
        is_used_as_one && !before.ends_with(is_of_word) && !after.starts_with(is_of_word)
    };
    let mut start = 0;
    for (at, symbol) in text.match_indices(['p', 'P', 'n', 'z', 'Z']).filter(is_symbol) {
        paragraph =
            paragraph.add_run(Run::new().add_text(&text[start..at])).add_run(Run::new().italic().add_text(symbol));
        start = at + 1;
    }
    paragraph.add_run(Run::new().add_text(&text[start..]))
}

fn add_figure(document: Docx, Figure { caption, size }: Figure, png: Vec<u8>) -> Docx {
    let scale = PER_PICTURE_UNIT.min(TEXT_WIDTH as f64 / size[0]).min(TALLEST_PICTURE / size[1]);
    let [width, height] = size.map(|side| (side * scale * EMU) as u32);
    let image = Run::new().add_image(Pic::new_with_dimensions(png, 0, 0).size(width, height));
    let spacing = LineSpacing::new().before(320);
    let picture = Paragraph::new().add_run(image).align(AlignmentType::Center).line_spacing(spacing).keep_next(true);
    document
        .add_paragraph(picture)
        .add_paragraph(paragraph("Caption", &caption).line_spacing(LineSpacing::new().before(60)))
}

/// The bytes of a `.docx` file.
pub fn write(manuscript: Manuscript) -> Vec<u8> {
    let (margin, serif) = (MARGIN as i32, "Times New Roman");
    let empty = Docx::new()
        .page_size(PAGE[0], PAGE[1])
        .page_margin(PageMargin::new().top(margin).bottom(margin).left(margin).right(margin))
        .default_fonts(RunFonts::new().ascii(serif).hi_ansi(serif).cs(serif).east_asia("SimSun"));
    let mut pictures = manuscript.pictures.into_iter();
    let add = |document: Docx, block| match block {
        Block::Title(text) => document.add_paragraph(paragraph("Title", &text)),
        Block::Heading(text) => document.add_paragraph(paragraph("Heading1", &text).keep_next(true)),
        Block::Paragraph(text) => document.add_paragraph(paragraph("BodyText", &text)),
        Block::Table(table) => table::add(document, &table),
        Block::Figure(figure) => add_figure(document, figure, pictures.next().unwrap_or_default()),
    };
    let document = manuscript.blocks.into_iter().fold(styles().into_iter().fold(empty, Docx::add_style), add);
    let mut file = Cursor::new(Vec::new());
    document.build().pack(&mut file).expect("it is written to memory");
    file.into_inner()
}
