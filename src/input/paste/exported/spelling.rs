//! The marks and escapes that the writers in `export` use and this reader undoes.

use crate::text::{Language, fill};

/// Without this mark Excel reads the file in the system's old encoding, which garbles Chinese.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A zero-width space. Unlike the usual apostrophe it does not show, and `read_matrix` passes over it.
pub const GUARD: char = '\u{200b}';

/// Text with a guard before whatever a spreadsheet would run as a formula.
pub fn without_formulas(text: &str) -> String {
    let mut result = String::new();
    // Where the comma is the decimal point, a semicolon starts a new cell even inside quotes.
    for piece in text.split_inclusive(';') {
        if piece.trim_start().starts_with(['=', '+', '-', '@', '"', '\'', '＝', '＋', '－', '＠']) {
            result.push(GUARD);
        }
        result.push_str(piece);
    }
    result
}

pub const JSON_FORMAT: &str = "fourfold";
pub const JSON_ROWS_ACTUAL: &str = "rows are actual";

pub const LATEX_CAPTION_END: &str = "}\\par\\nopagebreak\\smallskip";

pub const LATEX_ESCAPES: &[(char, &str)] = &[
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
    ('χ', "$\\chi$"),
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

/// The corner of a matrix: the name of its rows, then of its columns.
pub fn corner(names: [&str; 2]) -> String {
    names.join(" \\ ")
}

pub fn stated_corner(language: Language) -> String {
    corner([language.grid().actual, language.grid().predicted])
}

/// A file's axes are two of its columns, so they have names even where the choice of columns was assumed.
pub fn assumed_corner(language: Language) -> String {
    fill(language.share().remarked, &[("text", &stated_corner(language)), ("remark", language.words().assumed)]).plain()
}
