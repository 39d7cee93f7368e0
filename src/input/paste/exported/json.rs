//! The matrix in a JSON export. It goes by the lines that the export is written in, and is no general parser.

use super::Exported;
use crate::stats::matrix::Matrix;

/// The strings in a line. No string holds a bare quote, nor any escape but `\u`.
fn strings(line: &str) -> Option<Vec<String>> {
    let unescape = |string: &str| {
        let mut pieces = string.split('\\');
        let mut result = pieces.next()?.to_owned();
        for piece in pieces {
            let (code, rest) = piece.strip_prefix('u')?.split_at_checked(4)?;
            result.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
            result.push_str(rest);
        }
        Some(result)
    };
    line.split('"').skip(1).step_by(2).map(unescape).collect()
}

pub fn read_back(text: &str) -> Option<Exported> {
    let text = Some(text).filter(|text| text.trim_start().starts_with('{'))?;
    let after = |key: &str| Some(text.split_once(&["\n  \"", key, "\": "].concat())?.1);
    let member = |key: &str| strings(after(key)?.split('\n').next()?);
    let labels = member("labels").filter(|_| member("format").is_some_and(|format| format == ["fourfold"]))?;
    let mut counts = Vec::new();
    for row in after("matrix")?.split('\n').skip(1).take(labels.len()) {
        for count in row.trim_matches([' ', '[', ']', ',', '\r']).split(", ") {
            counts.push(count.parse().ok()?);
        }
    }
    let positive =
        member("positive_class").and_then(|name| labels.iter().position(|label| name.first() == Some(label)));
    let axes_assumed = member("axes")? != ["rows are actual"];
    Some(Exported { matrix: Matrix::new(labels.len(), counts).ok()?, labels, axes_assumed, positive })
}
