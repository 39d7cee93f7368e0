//! Counts by ordered band of a test's result, for those with the condition and those without.
//!
//! A band may be named by anything, numbers too, so a cell is a name or a count by its place alone.

use super::{
    Choices, Flaw, MAX_PASTE_BYTES, Refusal,
    cell::{BLANK, CellReader},
    exported::read_back_bands,
    grid::Grid,
    line::not_a_count,
    rectangle::{Cell, rectangle},
    sizes,
    totals::{self, Margins},
};
use crate::{
    input::{
        labels::{Strength, is_statistic, is_total, polarity_of, positive_of},
        number,
    },
    stats::table::MAX_TOTAL,
};

/// A table of counts by band, in the order pasted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bands {
    /// The name of each band, or its number from 1 if it has none.
    pub labels: Vec<String>,
    /// Those with the condition, in each band.
    pub with_condition: Vec<u64>,
    /// Those without it.
    pub without_condition: Vec<u64>,
    /// Whether the text does not say which group has the condition, so that the likelier or else the first was taken.
    pub columns_assumed: bool,
}

/// Bands, and the text's own names for the group that was taken to have the condition and for the other.
pub type NamedBands = (Bands, Option<[String; 2]>);

/// Reads one table of two groups by two or more bands, with the bands in rows or in columns.
/// Totals are checked and removed.
pub fn read_bands(text: &str) -> Option<Bands> {
    read_named_bands(text).ok().map(|(bands, _)| bands)
}

/// As [`read_bands`], with the names of the groups or the reason that there are no bands.
pub fn read_named_bands(text: &str) -> Result<NamedBands, Refusal> {
    let text = Some(text).filter(|text| text.len() <= MAX_PASTE_BYTES).ok_or(Refusal::NoMatrix)?;
    let read = read_back_bands(text).map_or_else(|| read_table(text), |bands| Ok((bands, None)))?;
    let total = read
        .0
        .with_condition
        .iter()
        .chain(&read.0.without_condition)
        .fold(0_u64, |sum, &count| sum.saturating_add(count));
    if total <= MAX_TOTAL { Ok(read) } else { Err(Refusal::TooLarge(super::Limit::Total)) }
}

fn read_table(text: &str) -> Result<NamedBands, Refusal> {
    let reader = CellReader::new(Choices::default());
    let rows = rectangle(text, &reader)?;
    let columns: Vec<Vec<Cell>> =
        (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect();
    // Bands are in rows, unless they cannot be or only the rows are plainly the two groups.
    match (in_rows(&rows, &reader), in_rows(&columns, &reader)) {
        (Ok(own), _) if !own.0.columns_assumed => Ok(own),
        (_, Ok(turned)) if !turned.0.columns_assumed => Ok(turned),
        (Err(Refusal::NotSquare { .. }), turned)
            if rows.len() == 2 || turned.as_ref().is_ok_and(|(_, groups)| groups.is_some()) =>
        {
            turned
        }
        (own, _) => own,
    }
}

/// Whether the first row names the groups. The codes 0 and 1 do, unless what stands before them is plainly a band.
fn is_header(row: &[Cell], reader: &CellReader) -> bool {
    let is_band = |name: &str| {
        name.contains(char::is_numeric) || polarity_of(name).is_some() || name.eq_ignore_ascii_case("none")
    };
    let are_codes =
        matches!(row, [name, one, other, ..] if !is_band(&name.text) && positive_of(&one.text, &other.text).is_some());
    let is_word = |cell: &Cell| reader.read(&cell.text).is_none_or(|value| value == BLANK);
    // One word in every cell, such as "n/a", is a band without counts.
    are_codes || (row[1..].iter().all(is_word) && !matches!(row, [_, one, other, ..] if one.text == other.text))
}

/// Whether the first column names the bands. Without a header, numbers do so only in equal steps, as ratings go.
fn has_names(header: Option<&[Cell]>, body: &[Vec<Cell>], reader: &CellReader) -> bool {
    let signed = |text: &str| text.strip_prefix('-').map_or(number::ratio(text), |size| Ok(-number::ratio(size)?)).ok();
    let numbers: Option<Vec<f64>> = body.iter().map(|row| signed(&row[0].text)).collect();
    let is_scale = |numbers: Vec<f64>| {
        numbers.len() > 2
            && numbers[0] != numbers[1]
            && numbers.windows(3).all(|three| (three[0] + three[2] - 2.0 * three[1]).abs() < 1e-9)
    };
    let has_text = body.iter().any(|row| reader.read(&row[0].text).is_none());
    let heads_group = |header: &[Cell]| {
        positive_of(&header[0].text, &header[1].text).is_some_and(|(_, strength)| strength > Strength::Hint)
    };
    body[0].len() > 2 && (has_text || header.map_or(numbers.is_some_and(is_scale), |header| !heads_group(header)))
}

fn in_rows(rows: &[Vec<Cell>], reader: &CellReader) -> Result<NamedBands, Refusal> {
    let (header, body) = if is_header(&rows[0], reader) { (Some(&rows[0][..]), &rows[1..]) } else { (None, rows) };
    let wrong_shape = Refusal::NotSquare { line: rows[0][0].line, rows: body.len(), columns: rows[0].len() };
    let first = usize::from(body.len() > 1 && has_names(header, body, reader));
    // A column of likelihood ratios or percentages holds no counts.
    let holds_counts = |&column: &usize| {
        let rates = body
            .iter()
            .filter(|row| row[column].text.contains(['.', '%']) && number::count(&row[column].text).is_err())
            .count();
        2 * rates < body.len()
            && !header.is_some_and(|header| is_statistic(&header[column].text) && !header[column].text.contains('('))
    };
    let kept: Vec<usize> = (first..rows[0].len()).filter(holds_counts).collect();
    if !(2..=3).contains(&kept.len()) || body.len() < 2 {
        return Err(wrong_shape);
    }
    let count = |cell: &Cell| match reader.read(&cell.text) {
        Some(count @ ..=BLANK) => Ok(count % BLANK),
        _ => Err(not_a_count(cell.line, &cell.text, Flaw::NotANumber)),
    };
    let mut grid = Grid {
        lines: body.iter().map(|row| row[0].line).collect(),
        width: kept.len(),
        counts: body.iter().flat_map(|row| kept.iter().map(|&column| count(&row[column]))).collect::<Result<_, _>>()?,
        rows: body.iter().filter(|_| first == 1).map(|row| row[0].text.clone()).collect(),
        columns: header.iter().flat_map(|header| kept.iter().map(|&column| header[column].text.clone())).collect(),
        ..Grid::default()
    };
    remove_totals(&mut grid).map_err(|refusal| {
        if grid.columns.iter().chain(&grid.rows).any(|name| is_total(name)) { refusal } else { wrong_shape }
    })?;
    let groups = <[String; 2]>::try_from(grid.columns.clone()).ok();
    let said = groups.as_ref().and_then(|[one, other]| positive_of(one, other));
    let with = said.map_or(0, |(column, _)| column);
    let group = |column: usize| grid.counts.iter().skip(column).step_by(2).copied().collect();
    let label = |band: usize| grid.rows.get(band).cloned().unwrap_or_else(|| (band + 1).to_string());
    let bands = Bands {
        labels: (0..grid.height()).map(label).collect(),
        with_condition: group(with),
        without_condition: group(1 - with),
        columns_assumed: said.is_none_or(|(_, strength)| strength == Strength::Hint),
    };
    Ok((bands, groups.map(|names| [names[with].clone(), names[1 - with].clone()])))
}

/// A third column must be totals. One band may be the sum of the others by chance, so a last row without a name is
/// totals only if there is such a column too.
fn remove_totals(grid: &mut Grid) -> Result<(), Refusal> {
    sizes::subtract(grid, None)?;
    let row = totals::named(&grid.rows).or((grid.rows.is_empty() && grid.width == 3).then(|| grid.height() - 1));
    let columns = if grid.width == 3 { [totals::named(&grid.columns).or(Some(2)), Some(0)] } else { [None; 2] };
    let margins = columns.map(|column| Margins { row, column });
    let margins = margins.into_iter().find(|&margins| totals::check(grid, margins).is_ok()).unwrap_or(margins[0]);
    totals::check(grid, margins)?;
    totals::cut(grid, margins);
    if grid.height() < 2 || grid.rows.iter().any(|name| sizes::is_size(name)) { Err(grid.not_square()) } else { Ok(()) }
}
