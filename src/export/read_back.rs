//! The matrix in one of these exports, to the letter. The general reader would tidy its labels and doubt its figures.

use super::{csv, document::corner, json, latex, markdown, tabs};
use crate::{
    stats::matrix::{MAX_CLASSES, Matrix},
    text::{Language, fill},
};

#[derive(Debug, PartialEq)]
pub struct Exported {
    pub matrix: Matrix,
    pub labels: Vec<String>,
    pub axes_assumed: bool,
    pub positive: Option<usize>,
}

/// Splits a line into its cells and undoes their escapes. A line that only draws the table has none.
type Cells = fn(&str) -> Vec<String>;

/// `None` unless `text` is a whole export of a matrix.
pub fn read_back(text: &str) -> Option<Exported> {
    // Someone else's table may have the same caption, and totals that the general reader must find.
    if !text.contains("Fourfold") {
        return None;
    }
    let text = text.trim_start_matches(csv::BYTE_ORDER_MARK);
    let formats: [Cells; 4] = [tabs::cells, csv::cells, markdown::cells, latex::cells];
    json::read_back(text).or_else(|| formats.into_iter().find_map(|cells| tabled(text, cells)))
}

fn tabled(text: &str, cells: Cells) -> Option<Exported> {
    // The caption is a short line near the top, after LaTeX's opening commands.
    let mut rows = text.split('\n').map(|line| line.trim_end_matches('\r'));
    let is_caption =
        |line: &str, language: Language| line.len() < 60 && cells(line) == [language.share().matrix_caption];
    let language = (rows.by_ref().take(8))
        .find_map(|line| Language::ALL.into_iter().find(|&language| is_caption(line, language)))?;
    let mut rows = rows.filter(|line| !line.is_empty()).map(cells).filter(|row| !row.is_empty());
    let mut labels = rows.next().filter(|heading| heading.len() <= MAX_CLASSES + 1)?;
    let first = labels.remove(0);
    let axes_assumed = [true, false].into_iter().find(|&assumed| first == corner(language, assumed))?;
    let mut counts = Vec::new();
    for label in &labels {
        let row = rows.next().filter(|row| row.len() == labels.len() + 1 && row[0] == *label)?;
        for count in &row[1..] {
            counts.push(count.parse().ok()?);
        }
    }
    let stated = |label: &String| fill(language.share().positive_class, &[("class", label)]).plain();
    let positive = rows.take(100).find_map(|row| labels.iter().take(2).position(|label| row[0] == stated(label)));
    Some(Exported { matrix: Matrix::new(labels.len(), counts).ok()?, labels, axes_assumed, positive })
}
