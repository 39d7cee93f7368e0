//! Tables that need no package, except `ctex` for Chinese.

use super::{EDGE, document::Document, escaped, push};

const CAPTION_END: &str = "}\\par\\nopagebreak\\smallskip";

const ESCAPES: &[(char, &str)] = &[
    ('\\', "\\textbackslash{}"),
    ('{', "\\{"),
    ('}', "\\}"),
    ('%', "\\%"),
    ('&', "\\&"),
    ('#', "\\#"),
    ('$', "\\$"),
    ('_', "\\_"),
    ('~', "\\textasciitilde{}"),
    ('^', "\\textasciicircum{}"),
    // The default font has other signs in these places.
    ('<', "$<$"),
    ('>', "$>$"),
    ('|', "$|$"),
    // At the start of a row, the `\\` before would take these as its own.
    ('[', "{[}"),
    ('*', "{*}"),
    // These would join a neighbour into a dash or a Spanish mark.
    ('-', "-{}"),
    ('`', "{`}"),
    // pdfLaTeX does not know these as text.
    ('−', "$-$"),
    ('×', "$\\times$"),
    ('∞', "$\\infty$"),
    ('≤', "$\\le$"),
    ('≥', "$\\ge$"),
    ('β', "$\\beta$"),
    ('α', "$\\alpha$"),
    ('γ', "$\\gamma$"),
    ('κ', "$\\kappa$"),
    ('μ', "$\\mu$"),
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
    escaped(text, &|before, character, after| match character {
        '[' | '*' if before != EDGE => None,
        '-' if after != '-' => None,
        _ => ESCAPES.iter().find(|(plain, _)| *plain == character).map(|(_, command)| *command),
    })
}

fn unescape(mut text: &str) -> String {
    let mut result = String::new();
    while let Some(first) = text.chars().next() {
        let escape = ESCAPES.iter().find(|(_, command)| text.starts_with(command));
        let (character, length) = escape.map_or((first, first.len_utf8()), |(plain, command)| (*plain, command.len()));
        result.push(character);
        text = &text[length..];
    }
    result
}

pub fn cells(line: &str) -> Vec<String> {
    let caption = || line.strip_prefix("\\textbf{")?.strip_suffix(CAPTION_END);
    let content = line.strip_suffix(" \\\\").or_else(|| line.strip_suffix("\\par")).or_else(caption);
    content.map(|content| content.split(" & ").map(unescape).collect()).unwrap_or_default()
}

pub fn write(document: &Document) -> String {
    // Not a float, which could not break between its tables. A wide table overhangs both margins evenly.
    let mut text = String::from("\\begin{center}\n\\small\\setlength{\\tabcolsep}{4pt}\n");
    for grid in document.grids() {
        push(&mut text, &["\n\\textbf{", &escape(&grid.caption), CAPTION_END, "\n"]);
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
