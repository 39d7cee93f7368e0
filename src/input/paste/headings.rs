//! The headings of a table's rows and columns, and what they say about which is the truth.

use super::line::{Line, Separator};
use crate::input::labels::{
    Meaning, Role, Strength, Term, heading_terms, is_chinese, is_statistic, is_total, mentions, own_name, role_of,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Rows,
    Columns,
}

/// What a heading or a set of labels says of one axis.
#[derive(Clone, Copy)]
pub struct Clue {
    pub side: Side,
    pub role: Role,
    pub strength: Strength,
}

impl Clue {
    pub fn new(side: Side, (role, strength): (Role, Strength)) -> Clue {
        Clue { side, role, strength }
    }

    pub fn says_rows_predicted(&self) -> bool {
        (self.side == Side::Rows) == (self.role == Role::Test)
    }
}

#[derive(Clone, Default)]
pub struct Headings {
    placed: Vec<(Side, String)>,
    /// Headings that may belong to the other axis, which makes them hints.
    unsure: Vec<(Side, String)>,
    /// A heading alone in the corner. It names the rows, unless something else gives a role to an axis.
    corner: Option<String>,
}

/// The text around a table's counts.
pub struct Surroundings<'a> {
    /// The lines over the labels of the columns.
    pub above: &'a [Line<'a>],
    /// The line of those labels, if the columns have any.
    pub header: Option<Line<'a>>,
    /// The text to the left of them.
    pub corner: &'a str,
    pub first_label: &'a str,
    /// Whether each of those labels is on a line of its own, so that nothing shows what stood over what.
    pub is_stacked: bool,
    /// A name on a line of its own between the header and the rows.
    pub under_header: Option<&'a str>,
    /// The text to the left of the labels of the rows.
    pub margin: &'a [&'a str],
    pub below: Option<Line<'a>>,
}

/// A caption is at most this many lines over the header.
const CAPTION_REACH: usize = 8;
/// A line with more words than this is a title.
const LONGEST_HEADING: usize = 6;

fn is_stated(heading: &str) -> bool {
    role_of(heading).is_some_and(|(_, strength)| strength > Strength::Hint)
}

/// What pandas and Excel's pivot tables print for an axis without a name.
fn is_placeholder(heading: &str) -> bool {
    matches!(heading, "" | "row_0" | "col_0" | "Row Labels" | "Column Labels" | "行标签" | "列标签")
        || ["Count of ", "计数项"].iter().any(|start| heading.starts_with(start))
}

fn names_both_roles(text: &str) -> bool {
    let names = |is_test: bool| {
        heading_terms(text).iter().filter_map(Term::role).any(|(role, _)| is_test == (role == Role::Test))
    };
    names(true) && names(false)
}

fn is_title(text: &str) -> bool {
    let words = heading_terms(text).iter().filter(|term| term.text.is_ascii()).count();
    words > LONGEST_HEADING || text.chars().count() > 50 || (mentions(text, Meaning::Title) && own_name(text).is_some())
}

impl Headings {
    pub fn add(&mut self, side: Side, heading: &str) {
        let heading = heading.trim_matches([' ', '\t', '-', '=', ':', ',', ';', '/', '.']);
        if !is_placeholder(heading) {
            self.placed.push((side, heading.to_owned()));
        }
    }

    /// These headings of the rows, under the header of the table above.
    pub fn under(mut self, above: &Headings) -> Headings {
        self.placed.retain(|(side, _)| *side == Side::Rows);
        self.placed.extend(above.placed.iter().filter(|(side, _)| *side == Side::Columns).cloned());
        Headings { placed: self.placed, ..Headings::default() }
    }

    /// The user's own name for an axis, which is empty if it has none.
    pub fn name(&self, side: Side) -> &str {
        let placed = self.placed.iter().filter(|(own, _)| *own == side).map(|(_, heading)| heading);
        placed
            .chain(self.corner.iter().filter(|_| side == Side::Rows))
            .find_map(|heading| own_name(heading))
            .unwrap_or_default()
    }

    pub fn mention(&self, meaning: Meaning) -> bool {
        self.placed
            .iter()
            .chain(&self.unsure)
            .map(|(_, heading)| heading)
            .chain(&self.corner)
            .any(|heading| mentions(heading, meaning))
    }

    /// What the headings say, added to what the labels do.
    pub fn clues(&self, mut clues: Vec<Clue>) -> Vec<Clue> {
        let clue = |(side, heading): &(Side, String)| Some(Clue::new(*side, role_of(heading)?));
        clues.extend(self.placed.iter().filter_map(clue));
        clues.extend(self.unsure.iter().filter_map(clue).map(|clue| Clue { strength: Strength::Hint, ..clue }));
        if let Some(corner) = self.corner.as_ref().filter(|_| clues.iter().all(|clue| clue.strength == Strength::Hint))
        {
            // Programs write the name of the rows there. People write "Gold standard" there for either axis.
            let is_sure = |strength| strength == Strength::Firm && !mentions(corner, Meaning::Standard);
            let named = role_of(corner)
                .map(|(role, strength)| (role, if is_sure(strength) { Strength::Usual } else { Strength::Hint }));
            clues.extend(named.map(|named| Clue::new(Side::Rows, named)));
        }
        clues
    }

    /// Reads a sentence such as "rows: actual, columns: predicted" or "predicted (rows)". Returns whether it was one.
    pub fn add_caption(&mut self, caption: &str) -> bool {
        // SAS and SPSS name the rows, then the columns.
        let title = caption.trim();
        // So does a line over SPSS's classification table.
        let pair = title.split_once('\t').map(|(rows, columns)| (rows, columns.trim_start()));
        let crossed = title.strip_prefix("Table of ").and_then(|names| names.split_once(" by "));
        let crossed = crossed.or(pair.filter(|&pair| pair == ("Observed", "Predicted")));
        if let Some((rows, columns)) = crossed.or_else(|| title.strip_suffix("Crosstabulation")?.split_once(" * ")) {
            self.add(Side::Rows, rows);
            self.add(Side::Columns, columns);
            return true;
        }
        // With the predictions first, scikit-learn puts them in the rows, but TorchMetrics does not.
        let first_argument = title.split_once("confusion_matrix(").and_then(|(_, call)| call.split(',').next());
        if first_argument.is_some_and(|argument| argument.contains("pred") && !argument.contains('=')) {
            self.unsure.push((Side::Rows, "predicted".into()));
        }
        let terms = heading_terms(caption);
        let marks: Vec<&Term> =
            terms.iter().filter(|term| term.is(Meaning::Rows) || term.is(Meaning::Columns)).collect();
        let are_named_first = marks.last().zip(terms.last()).is_some_and(|(mark, last)| mark.at == last.at);
        let name = |(index, mark): (usize, &&Term)| {
            let text = match are_named_first {
                true => &caption[index.checked_sub(1).map_or(0, |before| marks[before].at.end)..mark.at.start],
                false => &caption[mark.at.end..marks.get(index + 1).map_or(caption.len(), |next| next.at.start)],
            };
            let text = text.trim_matches(['(', ')', ' ', ',', '.']).trim_start_matches("vs").trim_start_matches("and ");
            (if mark.is(Meaning::Rows) { Side::Rows } else { Side::Columns }, text)
        };
        let mut named: Vec<(Side, &str)> = marks.iter().enumerate().map(name).collect();
        let names_both = matches!(named[..], [(one, _), (other, _)] if one != other);
        named.retain(|(_, text)| is_stated(text) || (names_both && !is_statistic(text) && !text.starts_with('_')));
        named.iter().for_each(|&(side, text)| self.add(side, text));
        !named.is_empty()
    }

    pub fn around(text: &Surroundings) -> Headings {
        let mut headings = Headings::default();
        let mut above = text.above[text.above.len().saturating_sub(CAPTION_REACH)..].to_vec();
        above.retain(|line| !headings.add_caption(line.text));
        headings.add_caption(text.below.map_or("", |line| line.text));
        let mut margin: Vec<&str> =
            text.under_header.iter().chain(text.margin).copied().take(LONGEST_HEADING).collect();
        margin.dedup();
        headings.add(Side::Rows, &margin.join(" "));
        let names_columns = headings.add_upper_line(&above, text);
        let corner = text.corner;
        let is_aligned_by_spaces =
            text.header.is_some_and(|line| line.separator == Separator::Spaces && !line.text.contains('|'));
        if corner.is_empty() || is_statistic(corner) || headings.add_caption(corner) || headings.add_divided(corner) {
            return headings;
        }
        let repeats_margin = role_of(corner).zip(role_of(&margin.join(" "))).map(|((own, _), (other, _))| own == other);
        match corner {
            _ if names_columns => headings.add(Side::Rows, corner),
            // pandas names the columns in the corner, and the rows on a line of their own.
            _ if text.under_header.is_some() || repeats_margin == Some(false) => headings.add(Side::Columns, corner),
            // It does so even if the rows have no name. A colon, too, points along the header as well as down.
            _ if is_aligned_by_spaces || corner.ends_with(':') => headings.unsure.push((Side::Rows, corner.to_owned())),
            _ => headings.corner = Some(corner.to_owned()),
        }
        headings
    }

    /// Reads a corner such as `actual \ predicted`. Only a backslash or a gap is sure to divide rows from columns.
    fn add_divided(&mut self, corner: &str) -> bool {
        const MAY_DIVIDE: [&str; 10] = ["/", "|", "×", " x ", " - ", " vs", " versus", " against", " by ", "与"];
        let sure = ["\\", "  "].iter().find_map(|stroke| corner.split_once(stroke));
        let Some((rows, columns)) = sure.or_else(|| MAY_DIVIDE.iter().find_map(|stroke| corner.split_once(stroke)))
        else {
            return false;
        };
        if sure.is_some() || (is_stated(rows) && is_stated(columns)) {
            self.add(Side::Rows, rows);
            self.add(Side::Columns, columns);
        } else {
            self.unsure.extend([(Side::Rows, rows.to_owned()), (Side::Columns, columns.to_owned())]);
        }
        true
    }

    /// Reads the line over the header. Returns whether it names the columns, as opposed to being a title.
    fn add_upper_line(&mut self, above: &[Line], text: &Surroundings) -> bool {
        let has_total = above.last().is_some_and(|line| line.text.split([' ', '\t', '|']).any(is_total));
        // With a cell on each line, the heading of the columns comes straight before that of the totals.
        let is_before_total = above.last().is_some_and(|line| without_total(line.text.trim()).is_empty());
        let above = &above[..above.len() - usize::from(is_before_total)];
        let [earlier @ .., line] = above else { return false };
        // Between separators, a heading stands over the first of its columns.
        let header =
            text.header.filter(|header| header.separator == line.separator && line.separator != Separator::Spaces);
        let first = header.and_then(|header| header.cells().skip(1).position(|cell| cell == text.first_label));
        let cells: Vec<&str> = first.map_or(Vec::new(), |first| line.cells().take(first + 2).collect());
        if let [left @ .., name] = &cells[..]
            && Some(left.len()) == first.map(|first| first + 1)
            && !name.is_empty()
            && !is_total(name)
        {
            left.iter().filter(|rows| !is_title(rows)).for_each(|rows| self.add(Side::Rows, rows));
            self.add(Side::Columns, name);
            return true;
        }
        let mut phrases = line.phrases();
        match phrases[..] {
            // With nothing in the corner, the heading of the rows is on this line if it is anywhere.
            [only] if has_total && text.corner.is_empty() && text.margin.is_empty() && text.header.is_some() => {
                phrases = apart(without_total(only))
            }
            [only] => phrases[0] = without_total(only),
            _ => phrases.retain(|phrase| !is_total(phrase)),
        }
        phrases.retain(|phrase| !is_statistic(phrase) && (is_stated(phrase) || own_name(phrase).is_some()));
        phrases.dedup();
        let follows_name = earlier.last().is_some_and(|line| !is_title(line.text));
        match phrases[..] {
            // Unless the totals have a heading elsewhere, the second name may be theirs.
            [rows, columns]
                if text
                    .header
                    .is_some_and(|header| has_total || is_stated(columns) || mentions(header.text, Meaning::Total))
                    && !is_title(rows) =>
            {
                self.add(Side::Rows, rows);
                self.add(Side::Columns, columns);
            }
            // Single spaces may have run two headings together, as in "Reference Test".
            [name] if line.separator == Separator::Spaces && names_both_roles(name) => {}
            [name] if text.is_stacked && !has_total => return self.add_divided(name),
            [name] if (line.is_indented() || is_before_total) && text.header.is_some() && !is_title(name) => {
                self.add(Side::Columns, name)
            }
            // At the margin, a name may be a title, or the corner on a line of its own.
            [name] if is_stated(name) && (line.is_indented() || text.header.is_some()) => {
                match (follows_name || mentions(name, Meaning::Title)) && !has_total {
                    true => self.unsure.push((Side::Columns, name.to_owned())),
                    false => self.add(Side::Columns, name),
                }
            }
            _ => return false,
        }
        true
    }
}

/// The two headings that a single space may have joined, or else the phrase alone. A space between Chinese words parts
/// them. In English the second starts with a capital and with a role that cannot end a name, as "diagnosis" can.
fn apart(phrase: &str) -> Vec<&str> {
    let is_chinese_word = |word: &str| word.chars().count() > 1 && word.chars().all(is_chinese);
    let starts_heading = |term: &Term| {
        let has_role = matches!(term.role(), Some((_, Strength::Firm) | (Role::Truth, Strength::Hint)));
        has_role && phrase[..term.at.start].ends_with(' ') && !term.text.starts_with(char::is_lowercase)
    };
    let halves = phrase.split_once(' ').filter(|(rows, columns)| is_chinese_word(rows) && is_chinese_word(columns));
    let by_role = || heading_terms(phrase).into_iter().find(starts_heading).map(|term| phrase.split_at(term.at.start));
    // "Gold standard: Culture" and "Gold Standard Culture" may be one heading.
    let is_one = |(rows, _): &(&str, &str)| rows.contains(':') || mentions(rows, Meaning::Standard) || is_title(rows);
    halves
        .or_else(by_role)
        .filter(|halves| !is_one(halves))
        .map_or(vec![phrase], |(rows, columns)| vec![rows.trim_end(), columns])
}

/// A phrase without the heading of the totals that a single space has joined to it.
fn without_total(phrase: &str) -> &str {
    let start = heading_terms(phrase).iter().find(|term| term.is(Meaning::Total)).map(|term| term.at.start);
    start.filter(|&at| is_total(&phrase[at..])).map_or(phrase, |at| phrase[..at].trim_end())
}
