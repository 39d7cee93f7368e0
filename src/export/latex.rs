//! Tables that need no package, except `ctex` for Chinese.

use super::{EDGE, document::Document, escaped, push};

const RAISED: [(char, &str); 11] = [
    ('⁰', "$^0$"),
    ('¹', "$^1$"),
    ('²', "$^2$"),
    ('³', "$^3$"),
    ('⁴', "$^4$"),
    ('⁵', "$^5$"),
    ('⁶', "$^6$"),
    ('⁷', "$^7$"),
    ('⁸', "$^8$"),
    ('⁹', "$^9$"),
    ('⁻', "$^-$"),
];

fn escape(text: &str) -> String {
    escaped(text, &|before, character, after| {
        Some(match character {
            '\\' => "\\textbackslash{}",
            '{' => "\\{",
            '}' => "\\}",
            '%' => "\\%",
            '&' => "\\&",
            '#' => "\\#",
            '$' => "\\$",
            '_' => "\\_",
            '~' => "\\textasciitilde{}",
            '^' => "\\textasciicircum{}",
            // The default font has other signs in these places.
            '<' => "$<$",
            '>' => "$>$",
            '|' => "$|$",
            // The `\\` of the row before would take these as its own.
            '[' if before == EDGE => "{[}",
            '*' if before == EDGE => "{*}",
            // These would join the next into a dash or a Spanish mark.
            '-' if after == '-' => "-{}",
            '`' => "{`}",
            '−' => "$-$",
            '×' => "$\\times$",
            '∞' => "$\\infty$",
            '≤' => "$\\le$",
            '≥' => "$\\ge$",
            'β' => "$\\beta$",
            _ => return RAISED.iter().find(|(raised, _)| *raised == character).map(|(_, command)| *command),
        })
    })
}

pub fn write(document: &Document) -> String {
    let mut text = String::from("\\begin{table}[htbp]\n\\centering\\small\n");
    for grid in document.grids() {
        push(&mut text, &["\n\\textbf{", &escape(&grid.caption), "}\\par\\smallskip\n"]);
        push(&mut text, &["\\begin{tabular}{l", &"r".repeat(grid.width() - 1), "}\n\\hline\n"]);
        for (index, row) in grid.rows.iter().enumerate() {
            let cells = row.iter().map(|cell| cell.written(&escape)).collect::<Vec<_>>().join(" & ");
            match row.len() {
                1 => push(&mut text, &["\\multicolumn{", &grid.width().to_string(), "}{l}{\\emph{", &cells, "}}"]),
                _ => text.push_str(&cells),
            }
            text.push_str(if index == 0 { " \\\\\n\\hline\n" } else { " \\\\\n" });
        }
        text.push_str("\\hline\n\\end{tabular}\\par\\medskip\n");
    }
    text.push_str("\n\\raggedright\\footnotesize\n");
    document.notes.iter().for_each(|note| push(&mut text, &[&escape(note), "\\par\n"]));
    text.push_str("\\end{table}\n");
    if text.contains(|character| character >= '\u{2e80}') {
        text.insert_str(0, "% XeLaTeX, \\usepackage{ctex}\n");
    }
    text
}
