//! Four numbers and nothing else, on one line or in one column.

use super::{
    cell::CellReader,
    grid::{Grid, Shape},
    line::{Line, Separator, lines},
    reading::{Note, Refusal},
};

const MAX_BYTES: usize = 400;

/// The four counts as two rows of two.
pub fn find(text: &str, reader: &CellReader) -> Result<Option<Grid>, Refusal> {
    if text.len() > MAX_BYTES || text.contains('=') {
        return Ok(None);
    }
    let list = text.trim_ascii();
    let call = ["array(", "tensor("].iter().find_map(|name| list.strip_prefix(name)?.strip_suffix(')'));
    let inside = call.unwrap_or(list).strip_prefix(['[', '(']).and_then(|list| list.strip_suffix([']', ')']));
    let mut cells: Vec<Line> = lines(inside.unwrap_or(text), &[]).filter(|line| !line.is_blank()).collect();
    if let [mut line] = cells[..] {
        // `40 20; 10 130`
        let halves = line.text.replace(';', " ");
        if line.separator == Separator::Byte(b';') && line.cells().count() == 2 {
            line = Line { text: &halves, separator: Separator::List, ..line };
        }
        return grid(&line.cells().map(|text| Line { text, ..line }).collect::<Vec<_>>(), inside.is_some(), reader);
    }
    cells.iter_mut().for_each(|cell| cell.text = cell.text.trim_ascii().trim_end_matches(','));
    grid(&cells, inside.is_some(), reader)
}

fn grid(cells: &[Line], is_bracketed: bool, reader: &CellReader) -> Result<Option<Grid>, Refusal> {
    // In a column, `5 300` is more likely two cells of a wider table than one count.
    let is_number = |cell: &Line| {
        reader.read(cell.text).is_some() && (cell.separator != Separator::Spaces || !cell.text.contains(' '))
    };
    if cells.len() != 4 || !cells.iter().all(is_number) {
        return Ok(None);
    }
    Ok(Some(Grid {
        shape: if is_bracketed { Shape::Brackets } else { Shape::Block },
        lines: vec![cells[0].number, cells[2].number],
        width: 2,
        counts: cells.iter().map(|cell| cell.count(reader)).collect::<Result<_, _>>()?,
        notes: vec![Note::FourCounts],
        ..Grid::default()
    }))
}
