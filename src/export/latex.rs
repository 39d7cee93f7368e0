//! Tables that need no package, except `ctex` for Chinese.

use super::{EDGE, document::Document, escaped, push};
use crate::input::paste::exported::spelling::{LATEX_CAPTION_END, LATEX_ESCAPES};

fn escape(text: &str) -> String {
    escaped(text, &|before, character, after| match character {
        '[' | '*' if before != EDGE => None,
        '-' if after != '-' => None,
        _ => LATEX_ESCAPES.iter().find(|(plain, _)| *plain == character).map(|(_, command)| *command),
    })
}

pub fn write(document: &Document) -> String {
    // Not a float, which could not break between its tables. A wide table overhangs both margins evenly.
    let mut text = String::from("\\begin{center}\n\\small\\setlength{\\tabcolsep}{4pt}\n");
    for grid in document.grids() {
        push(&mut text, &["\n\\textbf{", &escape(&grid.caption), LATEX_CAPTION_END, "\n"]);
        push(&mut text, &["\\centerline{\\begin{tabular}{l", &"r".repeat(grid.width() - 1), "}\n\\hline\n"]);
        for (index, row) in grid.rows.iter().enumerate() {
            let cells = row.iter().map(|cell| cell.written(&escape)).collect::<Vec<_>>().join(" & ");
            match row.len() {
                1 => push(&mut text, &["\\multicolumn{", &grid.width().to_string(), "}{l}{\\emph{", &cells, "}}"]),
                _ => text.push_str(&cells),
            }
            text.push_str(if index == 0 { " \\\\\n\\hline\n" } else { " \\\\\n" });
        }
        text.push_str("\\hline\n\\end{tabular}}\\par\\medskip\n");
    }
    text.push_str("\n\\raggedright\\footnotesize\n");
    document.notes.iter().for_each(|note| push(&mut text, &[&escape(note), "\\par\n"]));
    text.push_str("\\end{center}\n");
    if text.contains(|character| character >= '\u{2e80}') {
        text.insert_str(0, "% XeLaTeX, \\usepackage{ctex}\n");
    }
    text
}
