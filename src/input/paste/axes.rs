//! Stage 5: which axis is the truth.

use super::{
    frame::Frame,
    line::{Line, Separator},
    reading::Orientation,
};
use crate::input::vocabulary::{
    Axis, Meaning, Strength, Term, axes_of, axis_of, heading_terms, is_total, kind_of, mentions,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Rows,
    Columns,
}

/// The kinds of evidence that the rows are the actual classes, and that they are the predictions.
#[derive(Clone, Copy, Default)]
pub struct Clues([u8; 2]);

/// Bits of [`Clues`]. The two lowest are for a hint on the rows and a hint on the columns.
const KINDS_OF_LABEL: u8 = 4;
const FIRM: u8 = 8;
/// A firm word alone in the corner. It names the rows, unless the labels show that it heads the columns.
const CORNER: u8 = 16;

impl Clues {
    /// The orientation, and whether to swap the axes. A firm word or two hints settle it. One hint only leans.
    pub fn orientation(self) -> (Orientation, bool) {
        let weights = self.0.map(|bits| if bits & FIRM > 0 { 9 } else { (bits & !CORNER).count_ones() });
        let has_corner = |side: usize| self.0[side] & CORNER > 0 && weights[side] >= weights[1 - side];
        let [actual, predicted] = [0, 1].map(|side| if has_corner(side) { 9 } else { weights[side] });
        let swapped = predicted > actual;
        (if actual.abs_diff(predicted) > 1 { Orientation::stated(swapped) } else { Orientation::Assumed }, swapped)
    }

    pub fn add(&mut self, side: Side, named: Option<(Axis, Strength)>) {
        if let Some((axis, strength)) = named {
            let rows_are_predicted = (side == Side::Rows) != (axis == Axis::Actual);
            self.0[usize::from(rows_are_predicted)] |= if strength == Strength::Firm { FIRM } else { 1 << side as u8 };
        }
    }

    /// Conditions on one axis and a test's results on the other suggest that the conditions are the truth.
    pub fn add_kinds(&mut self, rows: &[String], columns: &[String]) {
        if let (Some(rows), Some(columns)) = (kind_of(rows), kind_of(columns))
            && rows != columns
        {
            self.0[usize::from(rows < columns)] |= KINDS_OF_LABEL;
        }
    }

    /// Reads a sentence such as "rows: actual, columns: predicted" or "predicted (rows)". Returns whether it was one.
    pub fn add_caption(&mut self, caption: &str) -> bool {
        let terms = heading_terms(caption);
        let side = |term: &Term| {
            let is_name = caption[term.at.end..].starts_with('_');
            [(Meaning::Rows, Side::Rows), (Meaning::Columns, Side::Columns)]
                .into_iter()
                .find(|&(meaning, _)| term.is(meaning) && !is_name)
        };
        let mut parts: Vec<_> = terms.iter().map(|term| (side(term).map(|(_, side)| side), term.axis())).collect();
        parts.retain(|(side, axis)| side.is_some() || axis.is_some());
        if parts.last().is_some_and(|(side, _)| side.is_some()) {
            parts.reverse();
        }
        let mut is_caption = false;
        for pair in parts.windows(2) {
            if let [(Some(side), _), (_, named @ Some(_))] = *pair {
                self.add(side, named);
                is_caption = true;
            }
        }
        is_caption
    }

    /// Reads the headings around a block.
    pub fn around(frame: &Frame, below: Option<Line>) -> Clues {
        let mut clues = Clues::default();
        let at = frame.header.as_ref().map_or(frame.above.len(), |header| header.at);
        let mut upper = frame.above[..at].to_vec();
        upper.retain(|line| !clues.add_caption(line.text));
        clues.add_caption(below.map_or("", |line| line.text));
        // Under the header, one name at the margin is that of the rows. Anything else gives units.
        let between = frame.above.get(at + 1..).unwrap_or_default().iter();
        let between = between.rev().find(|line| !line.is_indented() && line.phrases().len() == 1);

        let mut row_axis = None;
        for name in between.iter().map(|line| line.text).chain(frame.margin.iter().map(String::as_str)).take(8) {
            clues.add(Side::Rows, axis_of(name));
            row_axis = row_axis.or(axis_of(name));
        }
        // Where the names of the rows are on the right, headings do not stand where these rules expect them.
        if frame.is_mirrored {
            return Clues::default();
        }
        let names_columns = upper.last().is_some_and(|&line| clues.add_upper_line(line, frame.header.is_some()));
        let Some(header) = &frame.header else { return clues };
        let second_half = named_after_stroke(&header.corner);
        match axes_of(&header.corner)[..] {
            _ if clues.add_caption(&header.corner.replace('↓', " rows ").replace('→', " columns ")) => {}
            // `actual \ predicted`
            [rows, _] => clues.add(Side::Rows, Some(rows)),
            // `CT \ reference`
            [_] if second_half.is_some() => clues.add(Side::Columns, second_half),
            // pandas names the columns in the corner, and the rows on a line of their own.
            [named] if between.is_some() || row_axis.is_some_and(|(axis, _)| axis != named.0) => {
                clues.add(Side::Columns, Some(named));
            }
            // It does so even if the rows have no name, where other tools that align with spaces would mean the rows.
            [(_, Strength::Firm)]
                if frame.above[at].separator == Separator::Spaces
                    && !names_columns
                    && !frame.above[at].text.contains('|') => {}
            // A colon points along the header as well as down.
            [_] if header.corner.ends_with(':') => {}
            [(axis, Strength::Firm)] if !names_columns => clues.0[usize::from(axis != Axis::Actual)] |= CORNER,
            [named] => clues.add(Side::Rows, Some(named)),
            _ => {}
        }
        clues
    }

    /// Reads the line over the header. Returns whether it is the name of the columns, as opposed to a title.
    fn add_upper_line(&mut self, line: Line, has_header: bool) -> bool {
        let mut phrases = line.phrases();
        if phrases.len() == 1 && line.cells().last().is_some_and(is_total) {
            phrases = line.cells().collect();
        }
        phrases.retain(|phrase| !is_total(phrase));
        let is_only_an_axis = |phrase: &str| {
            let terms = heading_terms(phrase);
            terms.iter().all(|term| {
                term.is(Meaning::Filler) || term.axis().is_some_and(|(_, strength)| strength == Strength::Firm)
            })
        };
        let is_title = |phrase: &str| heading_terms(phrase).len() > 5 || mentions(phrase, Meaning::Title);
        // At the margin it may be a title, unless it names an axis and says nothing else.
        let is_heading = |phrase: &str| match (has_header, line.is_indented()) {
            (true, true) => !is_title(phrase),
            (false, false) => false,
            _ => is_only_an_axis(phrase),
        };
        match phrases[..] {
            [columns] if is_heading(columns) => self.add(Side::Columns, axis_of(columns)),
            // A merged cell, repeated over each column.
            [.., other, columns] if other == columns => self.add(Side::Columns, axis_of(columns)),
            [rows, columns] if has_header => {
                self.add(Side::Rows, axis_of(rows));
                self.add(Side::Columns, axis_of(columns));
            }
            _ => return false,
        }
        true
    }
}

/// The axis in the second half of a divided corner. Only a backslash or a gap is sure to divide rows from columns.
fn named_after_stroke(corner: &str) -> Option<(Axis, Strength)> {
    const MAY_DIVIDE: [&str; 12] =
        ["/", "|", "×", " x ", " - ", " vs", " versus", " against", " compared", " by ", "与", "对比"];
    let after = |strokes: &[&str]| {
        let (before, after) = strokes.iter().find_map(|stroke| corner.split_once(stroke))?;
        let is_firm = |half: &str| axis_of(half).is_some_and(|(_, strength)| strength == Strength::Firm);
        axis_of(after).filter(|_| !is_firm(before))
    };
    // `Test result (reference)`, but not `test labels`.
    let after_other_axis = || {
        let terms = heading_terms(corner);
        let mut named = terms.iter().filter_map(|term| Some((term, term.axis()?)));
        let ((first, (axis, _)), (last, second)) = (named.next()?, named.next_back()?);
        let is_compound = corner.is_ascii() && corner.get(first.at.end..last.at.start)?.len() <= 1;
        (second.1 == Strength::Firm && axis != second.0 && !is_compound).then_some(second)
    };
    let hinted = || after(&MAY_DIVIDE).or_else(after_other_axis).map(|(axis, _)| (axis, Strength::Hint));
    after(&["\\", "  "]).or_else(hinted)
}
