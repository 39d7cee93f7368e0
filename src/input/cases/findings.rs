//! All that was decided, asked and noticed while a file was read, as data.

use crate::input::{
    choices::{Choice, Choices, Topic},
    messages::Study,
};
use std::rc::Rc;

/// The answers that several topics share.
pub mod answer {
    pub const YES: &str = "yes";
    pub const NO: &str = "no";
    pub const EXCLUDED: &str = "excluded";
    /// A label is a class, or a number is a measurement.
    pub const KEPT: &str = "kept";
    /// An empty cell repeats the one above it.
    pub const ABOVE: &str = "above";
    pub const LOWEST: &str = "lowest";
    pub const HIGHEST: &str = "highest";
    pub const POSITIVE: &str = "positive";
    pub const NEGATIVE: &str = "negative";
    /// Comes before the name of the class that a label stands for.
    pub const MEANS: &str = "=";
    pub const SCORE: &str = "score";
    pub const RESULT: &str = "result";
    pub const CLASSES: &str = "classes";
    pub const LOGITS: &str = "logits";
    pub const SHARES: &str = "probabilities";
    pub const RANKS: &str = "scores";
    pub const POINT: &str = "point";
    pub const COMMA: &str = "comma";
}

/// Why a file, or one of its tests, gives no result. A string is the heading of the column at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TextTooLarge,
    WorkbookTooLarge,
    TooManyColumns,
    TooManyTests,
    TooManyScores,
    TooManyScoresInAll,
    TotalTooLarge,
    /// It has more different values than there may be classes, or a new one in each row.
    Identifiers(String),
    TooManyClasses,
    TooManyRaters,
    /// With it, the raters use more classes than the limit.
    TooManyRatings(String),
    /// No row has two ratings.
    NoPairs,
    TooManyGroups(String),
    /// The browser could not read it, as when it has been changed or moved since it was chosen.
    Gone,
    Encrypted,
    DamagedWorkbook,
    NotText,
    /// The row has bytes that the encoding does not allow.
    WrongEncoding(u64),
    /// A quotation mark in this row is never closed, or the row never ends.
    EndlessRow(u64),
    NoTable,
    NoReference,
    NoTests,
    NoRows(String),
    /// With the only class.
    OneClass(String, String),
    /// Its labels are too many to pair, and none is the reference's.
    Unpaired(String),
    /// Its columns are numbered, and nothing says which class each number is.
    UnnamedClasses(String),
    /// It holds neither numbers nor grades.
    NotScores(String),
    /// A cross-table's column of counts has this in place of one.
    NotACount(String, String),
    MixedUnits(String, Vec<String>),
    /// The file is a table of counts, given here as tab-separated text.
    ReadyTable(String),
    UnsavedFormulas,
}

/// Why a stage has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A decision is open.
    Asked,
    Refused(Refusal),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        Stop::Refused(refusal)
    }
}

/// Why rows were left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    AboveTable,
    Empty,
    Header,
    Summary,
    TooManyCells,
    Missing,
    /// The cell holds this, which stands for no result.
    Label(String),
    BadCount,
    /// No rater gave it a class.
    Unrated,
    /// It lacks one of these tests, which are combined.
    Incomplete(Vec<String>),
    /// It counts in the whole file, but in none of its groups.
    NoGroup,
}

/// Rows that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omitted {
    pub why: Omission,
    /// The column that gave the reason, if one did.
    pub column: String,
    /// Their numbers, as a spreadsheet would show them.
    pub rows: Rc<Vec<u32>>,
}

impl Omitted {
    pub fn is_of_cases(&self) -> bool {
        use Omission::*;
        !matches!(self.why, AboveTable | Empty | Header | Summary | NoGroup)
    }

    /// Whether these are cases that every test of the study lacks.
    pub fn is_of_all(&self, study: &Study) -> bool {
        self.is_of_cases() && study.tests.iter().all(|test| test.column != self.column)
    }

    /// Whether these are cases that the study's selected test lacks.
    pub fn is_of_selected(&self, study: &Study) -> bool {
        let test = study.tests.iter().position(|test| test.column == self.column);
        self.is_of_cases() && test.is_none_or(|test| test == study.selected)
    }
}

/// Each starts with the heading of the column that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A positive class is wanted of a reference that has many different numbers.
    MeasuredReference(String),
    /// Each set of spellings that became one class.
    Merged(String, Vec<Vec<String>>),
    /// Labels that only the test has.
    NeverTrue(String, Vec<String>),
    /// Labels that only the reference has.
    NeverPredicted(String, Vec<String>),
    /// The cases whose result is no result, in each actual class.
    Indeterminate(String, Vec<(String, u64)>),
    /// How many rows have several classes with the highest probability.
    Tied(String, u64),
    /// Classes that have no column of probabilities.
    WithoutColumn(String, Vec<String>),
    /// Scores such as `<0.2`.
    Limits(String, Vec<String>),
    /// A label that was ranked above every score, or else below.
    AtEnd(String, String, bool),
    /// Grades, lowest first.
    Grades(String, Vec<String>),
    /// How many rows have an id that an earlier row has too.
    RepeatedIds(String, u64),
    /// How many cases the counts add up to.
    Counted(String, u64),
    /// Classes that no other rater uses.
    OwnClasses(String, Vec<String>),
    /// Labels of a rater that count as no rating.
    NoRatings(String, Vec<String>),
}

/// One answer to a decision.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Candidate {
    pub id: String,
    /// What the file has to show for it, such as a column's values.
    pub detail: String,
    /// A question leaves out the unlikely answers, unless there are no others. Its control has them all.
    pub is_unlikely: bool,
}

impl Candidate {
    pub fn all<T: AsRef<str>>(ids: impl IntoIterator<Item = T>) -> Vec<Candidate> {
        ids.into_iter().map(|id| Candidate::new(id.as_ref(), String::new())).collect()
    }

    pub fn new(id: &str, detail: String) -> Candidate {
        Candidate { id: id.to_owned(), detail, is_unlikely: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// A choice with no answer yet.
    pub about: Choice,
    /// What the question quotes from the file.
    pub evidence: String,
    pub candidates: Vec<Candidate>,
    /// `None` while it is open.
    pub chosen: Option<usize>,
    /// Whether it is about one of several raters, so that excluding a label drops the rating and keeps the row.
    pub is_of_rater: bool,
}

impl Decision {
    pub fn new(topic: Topic, candidates: Vec<Candidate>) -> Decision {
        Decision {
            about: Choice::new(topic, ""),
            evidence: String::new(),
            candidates,
            chosen: None,
            is_of_rater: false,
        }
    }

    pub fn about(self, column: &str, label: &str) -> Decision {
        Decision { about: Choice::of_label(self.about.topic, column, label, ""), ..self }
    }

    pub fn quoting(self, evidence: impl ToString) -> Decision {
        Decision { evidence: evidence.to_string(), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub(super) choices: Choices,
    pub decisions: Vec<Decision>,
    pub omitted: Vec<Omitted>,
    pub notes: Vec<Note>,
}

impl Findings {
    pub(super) fn new(choices: Choices) -> Findings {
        Findings { choices, ..Findings::default() }
    }

    /// The user's answer, or else the one that the file gives. With neither, the decision stays open.
    pub(super) fn decide(&mut self, decision: Decision, known: Option<&str>) -> Result<String, Stop> {
        let place = |id: &str| decision.candidates.iter().position(|candidate| candidate.id == id);
        let answered = self.choices.0.iter().find(|choice| choice.rivals(&decision.about));
        let chosen = answered.and_then(|choice| place(&choice.answer)).or_else(|| place(known?));
        let answer = chosen.map(|chosen| decision.candidates[chosen].id.clone());
        self.decisions.retain(|earlier| !earlier.about.rivals(&decision.about));
        self.decisions.push(Decision { chosen, ..decision });
        answer.ok_or(Stop::Asked)
    }

    /// The same for a question of yes or no.
    pub(super) fn confirm(&mut self, decision: Decision, known: Option<bool>) -> Result<bool, Stop> {
        let decision = Decision { candidates: Candidate::all([answer::YES, answer::NO]), ..decision };
        Ok(self.decide(decision, known.map(|yes| if yes { answer::YES } else { answer::NO }))? == answer::YES)
    }

    pub(super) fn omit(&mut self, why: Omission, column: &str, rows: Vec<u32>) {
        if !rows.is_empty() {
            self.omitted.push(Omitted { why, column: column.to_owned(), rows: Rc::new(rows) });
        }
    }

    /// Adds what a later stage found.
    pub(super) fn include(&mut self, stage: &Findings) {
        for decision in &stage.decisions {
            if !self.decisions.iter().any(|earlier| earlier.about.rivals(&decision.about)) {
                self.decisions.push(decision.clone());
            }
        }
        self.omitted.extend_from_slice(&stage.omitted);
        self.notes.extend_from_slice(&stage.notes);
    }

    /// The answer to the topic's decision, if it has been made.
    pub(super) fn chosen(&self, topic: Topic) -> Option<&str> {
        let decision = self.decisions.iter().find(|decision| decision.about.topic == topic)?;
        Some(&decision.candidates[decision.chosen?].id)
    }

    /// The decisions that wait for the user.
    pub fn open(&self) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(|decision| decision.chosen.is_none())
    }
}
