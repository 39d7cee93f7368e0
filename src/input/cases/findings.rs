//! All that was decided and noticed while a file was read, as data.

use crate::input::messages::{Choice, Setting};

/// Why a file gives no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TextTooLarge,
    WorkbookTooLarge,
    TooManyScores,
    TotalTooLarge,
    /// The role of a column with more different values than there may be classes, or with a new one in each row.
    Identifiers(Setting),
    TooManyClasses,
    /// The browser could not read it, as when it has been changed or moved since it was chosen.
    Gone,
    Encrypted,
    OldWorkbook,
    DamagedWorkbook,
    NotText,
    /// The row has bytes that the encoding does not allow.
    WrongEncoding(u64),
    /// A quotation mark in this row is never closed, or the row never ends.
    EndlessRow(u64),
    NoTable,
    NoResultColumn,
    NoRows,
    /// The only class.
    OneClass(String),
    /// The truth's labels and the result's have nothing in common.
    Unpaired([Vec<String>; 2]),
    /// Too many scores are words to leave them out unasked.
    Words(Words),
    /// Each pair of labels comes once, and this column holds whole numbers.
    MaybeCounts(usize),
    /// The file is a table of counts, given here as tab-separated text.
    ReadyTable(String),
    UnsavedFormulas,
}

/// Scores of one kind that are not plain numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// 0 for the result's column, and 1 for the second score's.
    pub which: usize,
    pub cases: u64,
    /// The first few.
    pub spellings: Vec<String>,
}

/// Why a row was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    AboveTable,
    Empty,
    RepeatedHeader,
    Totals,
    TooManyCells,
    NoTruth,
    NoResult,
    NotANumber,
    NoSecond,
    BadCount,
    IndeterminateTruth,
    Indeterminate,
}

/// Rows that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omitted {
    pub why: Omission,
    pub rows: u64,
    /// The numbers of the first few.
    pub first: Vec<u64>,
    /// The first cell that gave the reason and was not empty.
    pub example: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Each set of spellings that became one class.
    Merged(Vec<Vec<String>>),
    /// Labels of the result, each with the class that it was taken for.
    Paired(Vec<[String; 2]>),
    /// Labels that only the result has.
    NeverTrue(Vec<String>),
    /// Labels that only the truth has. Like those, they may be slips of typing.
    NeverPredicted(Vec<String>),
    /// The cases with an indeterminate result in each actual class.
    Indeterminate(Vec<(String, u64)>),
    /// The positive class, which is set against several others.
    AgainstRest(String),
    /// The first row that has a line break inside quotation marks.
    SpansLines(u64),
    /// The direction's setting for a score whose area is below a half.
    WorseThanChance(Setting),
    Limits(Words),
    Grades(Words),
    Words(Words),
    /// A column's role, and its scores that look like codes for a missing value.
    Codes(Setting, Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub setting: Setting,
    /// The options that come from the file. The account adds those that are words of its own.
    pub names: Vec<String>,
    pub chosen: usize,
    /// Whether it was made on no evidence.
    pub assumed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    choices: Vec<Choice>,
    /// Every choice of the truth or the result in this table, oldest first, even if another has replaced it.
    pub(super) moves: Vec<Choice>,
    pub decisions: Vec<Decision>,
    /// One for each column. It is empty if the column has none.
    pub headings: Vec<String>,
    /// The first rows of cases, with their numbers.
    pub preview: Vec<(u64, Vec<String>)>,
    /// The labels of the result column, which [`Setting::Pair`] counts.
    pub result_labels: Vec<String>,
    pub rows_used: u64,
    /// The same, unless a column holds counts.
    pub cases: u64,
    pub omitted: Vec<Omitted>,
    pub notes: Vec<Note>,
}

/// Chosen for a setting that the user must be asked about.
pub const UNANSWERED: usize = usize::MAX;

const FIRST_ROWS: usize = 5;

/// Whether a later choice leaves an earlier one without its meaning.
fn voids((later, new): Choice, (earlier, old): Choice) -> bool {
    use Setting::*;
    let is_column = |setting| matches!(setting, Truth | Result | Second | Counts);
    later == earlier
        || (is_column(later) && is_column(earlier) && new == old && new > 0)
        || match later {
            Sheet | Delimiter => !matches!(earlier, Sheet | Delimiter | Encoding),
            Encoding | Header | Truth | Spellings | Unclear => matches!(earlier, Positive | Pair(_)),
            Result => matches!(earlier, Kind | Decimal | Pair(_) | Words(0)),
            Second => earlier == Words(1),
            Kind | Pair(_) => earlier == Positive,
            _ => false,
        }
}

impl Findings {
    pub(super) fn new(history: &[Choice]) -> Findings {
        let mut choices: Vec<Choice> = Vec::new();
        for &choice in history {
            choices.retain(|&earlier| !voids(choice, earlier));
            choices.push(choice);
        }
        let table = history.rsplit(|(setting, _)| matches!(setting, Setting::Sheet | Setting::Delimiter)).next();
        let moves =
            table.into_iter().flatten().filter(|(setting, _)| matches!(setting, Setting::Truth | Setting::Result));
        Findings { choices, moves: moves.copied().collect(), ..Findings::default() }
    }

    /// Forgets the choice of a column for this role if another role has it.
    pub(super) fn release(&mut self, role: Setting) {
        let used = [Setting::Truth, Setting::Result].map(|other| self.column(other).map(|column| (role, column + 1)));
        self.choices.retain(|&choice| !used.contains(&Some(choice)));
    }

    /// What the user chose, if it is one of so many options.
    pub(super) fn chosen(&self, setting: Setting, options: usize) -> Option<usize> {
        self.choices.iter().find(|&&(own, option)| own == setting && option < options).map(|&(_, option)| option)
    }

    /// The user's choice, or else `guess`, which comes with whether it is assumed. Either is recorded.
    pub(super) fn decide(&mut self, setting: Setting, names: Vec<String>, guess: (usize, bool)) -> usize {
        let options = match setting {
            Setting::Sheet | Setting::Encoding | Setting::Positive => names.len(),
            Setting::Truth | Setting::Result | Setting::Second | Setting::Counts => self.headings.len() + 1,
            Setting::Header | Setting::Pair(_) => names.len() + 1,
            Setting::Delimiter => super::delimited::DELIMITERS.len(),
            Setting::Words(_) => 3,
            _ => 2,
        };
        let (chosen, assumed) = self.chosen(setting, options).map_or(guess, |chosen| (chosen, false));
        self.decisions.retain(|decision| decision.setting != setting);
        self.decisions.push(Decision { setting, names, chosen, assumed });
        chosen
    }

    pub fn decision(&self, setting: Setting) -> Option<&Decision> {
        self.decisions.iter().find(|decision| decision.setting == setting)
    }

    pub fn is_assumed(&self, setting: Setting) -> bool {
        self.decision(setting).is_some_and(|decision| decision.assumed)
    }

    /// The index of the column that has this role.
    pub fn column(&self, role: Setting) -> Option<usize> {
        self.decision(role)?.chosen.checked_sub(1)
    }

    /// The column's heading, or its letters as in a spreadsheet.
    pub fn column_name(&self, column: usize) -> String {
        match self.headings.get(column).filter(|heading| !heading.is_empty()) {
            Some(heading) => heading.clone(),
            None => {
                let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
                places.fold(String::new(), |letters, rest| format!("{}{letters}", char::from(b'A' + (rest % 26) as u8)))
            }
        }
    }

    pub(super) fn omit(&mut self, why: Omission, row: u64, cell: &[u8]) {
        let at = self.omitted.iter().position(|omitted| omitted.why == why).unwrap_or_else(|| {
            self.omitted.push(Omitted { why, rows: 0, first: Vec::new(), example: String::new() });
            self.omitted.len() - 1
        });
        let omitted = &mut self.omitted[at];
        omitted.rows += 1;
        if omitted.first.len() < FIRST_ROWS {
            omitted.first.push(row);
        }
        if omitted.example.is_empty() {
            omitted.example = super::cell::text(cell);
        }
    }
}

impl Omitted {
    pub fn is_of_cases(&self) -> bool {
        !matches!(self.why, Omission::AboveTable | Omission::Empty | Omission::RepeatedHeader | Omission::Totals)
    }
}
