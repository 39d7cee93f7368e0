//! The input of the `file` screen. The worker has the rows; this has its summary, and the link only the table.

use super::{
    State,
    link::{Link, Route},
    matrix::{Content, MatrixInput},
    sheet::Sheet,
};
use crate::{
    glossary::Selection,
    input::{
        messages::{Choice, Cut, Level, NoCut, Outcome, Request, Rule, Scores, Summary},
        paste::{Orientation, Positive},
    },
    stats::{matrix::Matrix, roc::Direction, table::Cell},
};
use std::rc::Rc;

pub const INPUTS: &[&str] =
    &["counts", "label", "axes", "positive", "unlinked", "tp", "fp", "fn", "tn", "threshold", "direction", "left_out"];

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    /// Chose a file, a sample or a paste, which has this name.
    Open(String, Request),
    /// Dropped the files with these names beside the one that is opened.
    PassOver(Vec<String>),
    /// Wants the file that was refused after all, to change how it is read.
    OpenRefused,
    Choose(Vec<Choice>),
    /// Chose a rule for the cut-off, or typed its number.
    Cut(Rule, String),
    /// Dragged the cut-off to this stop.
    Drag(usize),
    Cancel,
    Close,
    /// The worker has read so many percent.
    Progress(u32),
    /// The worker has answered the question with this number.
    Answer(u32, Rc<Summary>),
    /// The worker has died, or could not start.
    Fail,
}

/// Something that the worker has been asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub number: u32,
    pub name: String,
    pub request: Request,
    /// In percent. A choice that is answered at once never has any.
    pub progress: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub question: Question,
    pub summary: Rc<Summary>,
    /// The stop that the cut-off has been dragged to since.
    dragged: Option<usize>,
    matrix: MatrixInput,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileInput {
    pub opened: Option<Opened>,
    pub waiting: Option<Question>,
    pub failed: bool,
    /// A new file that gave no results, and so did not replace those on show.
    pub refused: Option<Opened>,
    pub passed_over: Vec<String>,
    /// The matrix of a link whose table is not the open file's. It is empty for a table of scores.
    pub linked: Option<MatrixInput>,
    questions: u32,
}

impl Opened {
    fn new(question: Question, summary: Rc<Summary>) -> Opened {
        let mut matrix = MatrixInput::default();
        if let Outcome::Labels(labels) = &summary.outcome
            && let Ok(counts) = Matrix::new(labels.names.len(), labels.counts.clone())
        {
            matrix.content = Content::Sheet(Sheet {
                matrix: Rc::new(counts),
                labels: Rc::new(labels.names.clone()),
                orientation: if summary.columns_assumed { Orientation::Assumed } else { Orientation::RowsActual },
                positive: labels.positive.map(|(class, assumed)| Positive { class, assumed }),
                notes: Vec::new(),
                drafts: Vec::new(),
            });
        }
        Opened { question, summary, dragged: None, matrix }
    }

    pub fn scores(&self) -> Option<&Scores> {
        if let Outcome::Scores(scores) = &self.summary.outcome { Some(scores) } else { None }
    }

    pub fn cut(&self) -> Option<Result<&Cut, NoCut>> {
        let scores = self.scores()?;
        Some(self.dragged.and_then(|stop| scores.stops.get(stop)).map_or(scores.cut.as_ref().map_err(|&why| why), Ok))
    }

    /// Whether the reader found a fault, and not results or a question to ask.
    fn is_faulty(&self) -> bool {
        let mut remarks = self.summary.accounts.iter().flat_map(|account| &account.remarks);
        matches!(self.summary.outcome, Outcome::Nothing) && remarks.all(|remark| remark.level != Level::Ambiguous)
    }

    /// `link` with this file's table in place of its own.
    fn written_to(&self, link: Link) -> Link {
        let mut link = link.without(INPUTS);
        if self.matrix.sheet().is_some() {
            link = self.matrix.written_to(link);
        } else if let Some((scores, Ok(cut))) = self.scores().zip(self.cut()) {
            Cell::ALL.iter().for_each(|&cell| link.push(cell.id(), &cut.counts[cell as usize].to_string()));
            link.push("threshold", &cut.threshold);
            link.push("direction", Direction::ALL[usize::from(scores.higher_is_positive)].id());
            if self.summary.columns_assumed {
                link.push("axes", "assumed");
            }
        }
        if self.summary.left_out > 0 && link.has_input() {
            link.push("left_out", &self.summary.left_out.to_string());
        }
        for key in ["counts", "tp"] {
            link.mark_example(key, self.question.request.sample.is_some() && link.has(key));
        }
        link
    }
}

impl FileInput {
    /// Whether a reading takes long enough that the figures of the one before must go.
    pub fn is_reading(&self) -> bool {
        self.waiting.as_ref().is_some_and(|question| question.progress.is_some())
    }

    /// The open file, unless the screen is showing something else.
    pub fn shown(&self) -> Option<&Opened> {
        self.opened.as_ref().filter(|_| self.linked.is_none())
    }

    /// What was last asked, whether or not it has been answered.
    pub fn question(&self) -> Option<&Question> {
        self.waiting.as_ref().or(self.shown().map(|opened| &opened.question))
    }

    pub fn matrix(&self) -> Option<&MatrixInput> {
        self.linked.as_ref().or(self.opened.as_ref().map(|opened| &opened.matrix)).filter(|_| !self.is_reading())
    }

    /// Arrives at a link. One with a table of its own shows that, and the file waits behind it.
    pub(super) fn follow(&mut self, link: Link) -> Link {
        let own =
            self.opened.as_ref().map_or_else(|| link.clone().without(INPUTS), |opened| opened.written_to(link.clone()));
        let is_own = !link.has_input() || INPUTS.iter().all(|key| own.all(key).eq(link.all(key)));
        self.linked = (!is_own).then(|| MatrixInput::from_link(&link));
        if is_own { own } else { link }
    }

    /// Goes back to what was on show. Questions keep counting up, so that no late answer fits a new one.
    pub(super) fn restore(&mut self, before: FileInput) {
        *self = FileInput { waiting: None, refused: None, questions: self.questions, ..before };
    }

    /// The number of the file on show, or `Some(0)` for the table of a link.
    fn source(&self) -> Option<u32> {
        self.linked.as_ref().map(|_| 0).or(self.opened.as_ref().map(|opened| opened.question.request.file))
    }

    fn ask(&mut self, question: Question) {
        self.questions = self.questions.wrapping_add(1);
        (self.waiting, self.failed) = (Some(Question { number: self.questions, ..question }), false);
        self.refused = None;
    }

    /// Returns `Some` if the table may have changed.
    fn apply(&mut self, action: FileAction) -> Option<()> {
        match action {
            FileAction::Open(name, request) => {
                self.passed_over.clear();
                self.ask(Question { number: 0, name, request, progress: Some(0) });
            }
            FileAction::PassOver(names) => self.passed_over = names,
            FileAction::OpenRefused => {
                self.opened = Some(self.refused.take()?);
                return Some(());
            }
            FileAction::Choose(choices) => {
                let mut question = self.question()?.clone();
                question.request.choices.extend(choices);
                // A value on one column's scale means nothing on another's.
                if question.request.rule == Rule::Value {
                    question.request.rule = Rule::Youden;
                }
                self.ask(question);
            }
            FileAction::Cut(rule, typed) => {
                let mut question = self.question()?.clone();
                (question.request.rule, question.request.typed) = (rule, typed);
                self.ask(question);
            }
            FileAction::Drag(stop) => {
                let opened = self.opened.as_mut().filter(|_| self.waiting.is_none())?;
                opened.question.request.typed = opened.scores()?.stops.get(stop)?.threshold.clone();
                (opened.question.request.rule, opened.dragged) = (Rule::Value, Some(stop));
                return Some(());
            }
            FileAction::Progress(percent) => self.waiting.as_mut()?.progress = Some(percent),
            FileAction::Answer(number, summary) => {
                let question = self.waiting.take_if(|question| question.number == number)?;
                let new = Opened::new(Question { progress: None, ..question }, summary);
                let is_other_work =
                    |old: &Opened| old.question.request.file != new.question.request.file && !old.is_faulty();
                if new.is_faulty() && (self.linked.is_some() || self.opened.as_ref().is_some_and(is_other_work)) {
                    self.refused = Some(new);
                    return None;
                }
                self.opened = Some(new);
                return Some(());
            }
            FileAction::Cancel => self.waiting = None,
            FileAction::Fail => self.failed |= self.waiting.take().is_some(),
            FileAction::Close => {
                *self = FileInput { questions: self.questions, ..FileInput::default() };
                return Some(());
            }
        }
        None
    }
}

/// The link that opens the `file` screen's matrix on the `matrix` screen.
pub fn in_matrix(state: &State) -> Link {
    let mut link = state.link.clone().without(&["left_out"]);
    link.route = Route::Matrix;
    link
}

impl State {
    /// The matrix of the current screen.
    pub fn sheet(&self) -> Option<&Sheet> {
        if self.link.route == Route::File { self.file.matrix()?.sheet() } else { self.matrix.sheet() }
    }

    /// The files that the worker may yet be asked about: those in use, and the one that Undo would bring back.
    pub fn files_in_use(&self) -> Vec<u32> {
        let undone = self.before.as_ref().and_then(|before| before.file.opened.as_ref());
        let answered = [self.file.opened.as_ref(), self.file.refused.as_ref(), undone].into_iter().flatten();
        answered.map(|file| &file.question).chain(&self.file.waiting).map(|question| question.request.file).collect()
    }

    pub(super) fn act_on_file(&mut self, action: FileAction) {
        if matches!(action, FileAction::Cut(..)) {
            self.typing_in = Some("cut");
        }
        if matches!(action, FileAction::Choose(_) | FileAction::Cut(..) | FileAction::Drag(_)) {
            self.before = None;
        }
        let mut file = self.file.clone();
        let has_changed = file.apply(action).is_some();
        let opened = file.opened.as_ref().map(|opened| opened.question.request.file);
        if has_changed && self.link.route == Route::File && self.file.source().is_some_and(|old| Some(old) != opened) {
            self.remember_for_undo(Route::File);
        }
        self.file = file;
        if !has_changed {
            return;
        }
        let mut link = self.file.follow(self.link_to(Route::File).without(INPUTS));
        if Selection::read(&link).is_some_and(|selection| selection.scope.class().is_some()) {
            // The selected class belonged to the matrix before.
            link = link.without(&["figure", "scope"]);
        }
        // An answer may come while the user is on another screen.
        if self.link.route == Route::File {
            self.link = link;
        } else {
            self.visited.retain(|other| other.route != Route::File);
            self.visited.push(link);
        }
    }
}
