//! The input of the `file` screen. The worker has the rows, this has its summary, and the link has the choices and the
//! table of the selected test.

use super::{
    keys::{CUT_OFF, LEFT_OUT, SCHEMA, SCORE_DIRECTION, TAB, Tab},
    linking::{choices, with_choices},
};
use crate::{
    input::{
        agreement_messages::FileAgreement,
        choices::Choices,
        messages::{Account, Detail, Finding, Request, Scores, Study, Summary, Test},
        paste::{Orientation, Positive},
    },
    link::{
        Link,
        keys::{SHOW, TP, cell_key},
    },
    screens::matrix::{
        input::{Content, MatrixInput},
        keys::COUNTS,
        sheet::Sheet,
    },
    stats::{matrix::Matrix, roc::Direction, table::Cell},
    text::Language,
};
use std::rc::Rc;

/// The names of the fields for the number of a rule and for a test's name, which are no keys.
pub const CUT_FIELD: &str = "cut";
pub const NAME_FIELD: &str = "name";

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
    matrix: MatrixInput,
}

/// The file that was open before the page was reloaded.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Earlier {
    pub name: String,
    /// The address of the table that it gave.
    pub table: String,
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
    /// Until a file is opened.
    pub earlier: Option<Earlier>,
    questions: u32,
}

/// Whether the comparisons of the tests are on show.
pub fn compares(link: &Link) -> bool {
    link.choice(TAB) == Some(Tab::Compare) || link.text(SHOW) == "all"
}

impl Opened {
    pub(super) fn new(mut question: Question, summary: Rc<Summary>) -> Opened {
        let mut matrix = MatrixInput::default();
        if let Some(Detail::Labels(labels)) = summary.study.as_ref().map(|study| &study.detail)
            && let Ok(counts) = Matrix::new(labels.names.len(), labels.counts.clone())
        {
            matrix.content = Content::Sheet(Sheet {
                matrix: Rc::new(counts),
                labels: Rc::new(labels.names.clone()),
                orientation: Orientation::RowsActual,
                positive: labels.positive.map(|class| Positive { class, assumed: false }),
                is_ordered: labels.is_ordered,
                notes: Vec::new(),
                drafts: Vec::new(),
            });
        }
        // In the order that a link gives them, so that the two can be compared.
        let choices = choices(&with_choices(Link::new(&SCHEMA), &summary.choices));
        question.request = Request { choices, is_first: false, listing: None, ..question.request };
        Opened { question: Question { progress: None, ..question }, summary, matrix }
    }

    pub fn account(&self, language: Language) -> Option<&Account> {
        self.summary.accounts.get(language as usize)
    }

    pub fn choices(&self) -> &Choices {
        &self.question.request.choices
    }

    pub fn study(&self) -> Option<&Study> {
        self.summary.study.as_ref()
    }

    pub fn selected(&self) -> Option<&Test> {
        self.study().and_then(|study| study.tests.get(study.selected))
    }

    /// Of the selected test.
    pub fn scores(&self) -> Option<&Scores> {
        if let Detail::Scores(scores) = &self.study()?.detail { Some(scores) } else { None }
    }

    /// Moves the selected test's cut-off to a stop without waiting for the worker, and returns it as written.
    pub(super) fn drag(&mut self, stop: usize) -> Option<String> {
        let cut = self.scores()?.stops.get(stop)?.clone();
        let summary = Rc::make_mut(&mut self.summary);
        summary.agreement.discordant = None;
        let study = summary.study.as_mut()?;
        let Finding::Score(score) = &mut study.tests.get_mut(study.selected)?.finding else { return None };
        (score.cut, study.paired) = (Ok(cut.clone()), None);
        // They are of the old cut-off until the worker has answered.
        study.groups.iter_mut().for_each(|groups| groups.tests[study.selected].clear());
        Some(cut.threshold)
    }

    pub fn has_results(&self) -> bool {
        let of_tests = self.study().is_some_and(|study| study.tests.iter().any(|test| test.cases().is_some()));
        of_tests || self.summary.agreement.raters.is_some()
    }

    /// Whether the reader found a fault, and neither results nor a question to ask.
    pub(super) fn is_faulty(&self) -> bool {
        !self.has_results() && self.summary.accounts.iter().all(|account| account.question.is_none())
    }

    /// `link` with this file's table in place of its own.
    pub(super) fn written_to(&self, link: Link) -> Link {
        let mut link = link.without_input();
        if self.matrix.sheet().is_some() {
            link = self.matrix.written_to(link);
        } else if let Some(score) = self.selected().and_then(Test::score)
            && let Ok(cut) = &score.cut
        {
            Cell::ALL.iter().for_each(|&cell| link.push(cell_key(cell), &cut.counts[cell as usize].to_string()));
            link.push(CUT_OFF, &cut.threshold);
            link.push(SCORE_DIRECTION.key, Direction::ALL[usize::from(score.higher_is_positive)].id());
        }
        if let Some(study) = self.study().filter(|study| study.left_out > 0 && link.has_input()) {
            link.push(LEFT_OUT, &study.left_out.to_string());
        }
        for key in [COUNTS, TP] {
            link.mark_example(key, self.question.request.sample.is_some() && link.has(key));
        }
        link
    }
}

impl FileInput {
    pub fn remembering(earlier: Earlier) -> FileInput {
        FileInput { earlier: Some(earlier), ..FileInput::default() }
    }

    /// What to keep for a reload.
    pub fn to_remember(&self) -> Option<Earlier> {
        let Some(opened) = &self.opened else { return self.earlier.clone() };
        Some(Earlier { name: opened.question.name.clone(), table: opened.written_to(Link::new(&SCHEMA)).hash() })
    }

    /// The file that gave the table of `link` before a reload.
    pub fn earlier_for(&self, link: &Link) -> Option<&Earlier> {
        self.earlier.as_ref().filter(|earlier| Link::parse(&earlier.table, &[&SCHEMA]).0.has_same_input(link))
    }

    /// Whether a reading takes long enough that the figures of the one before must go.
    pub fn is_reading(&self) -> bool {
        self.waiting.as_ref().is_some_and(|question| question.progress.is_some())
    }

    /// The open file, unless the screen is showing something else.
    pub fn shown(&self) -> Option<&Opened> {
        self.opened.as_ref().filter(|_| self.linked.is_none())
    }

    pub fn study(&self) -> Option<&Study> {
        self.shown().filter(|_| !self.is_reading())?.study()
    }

    pub fn agreement(&self) -> Option<&FileAgreement> {
        Some(&self.shown().filter(|_| !self.is_reading())?.summary.agreement)
    }

    /// What was last asked, whether or not it has been answered.
    pub fn question(&self) -> Option<&Question> {
        self.waiting.as_ref().or(self.shown().map(|opened| &opened.question))
    }

    /// The matrix on show. Among several tests, one with a 2×2 table is shown as the scores are.
    pub fn sheet(&self) -> Option<&Sheet> {
        let is_one_of_several = |opened: &Opened| {
            opened.study().is_some_and(Study::is_tabled) && opened.selected().and_then(Test::counts).is_some()
        };
        let own = self.opened.as_ref().filter(|opened| !is_one_of_several(opened)).map(|opened| &opened.matrix);
        self.linked.as_ref().or(own).filter(|_| !self.is_reading())?.sheet()
    }

    /// The files that the worker may yet be asked about: those in use, and those that Undo or Back can bring back.
    pub fn files_in_use<'a>(&'a self, past: impl Iterator<Item = &'a FileInput>) -> Vec<u32> {
        let answered = self.opened.iter().chain(&self.refused).chain(past.flat_map(|before| &before.opened));
        answered.map(|file| &file.question).chain(&self.waiting).map(|question| question.request.file).collect()
    }

    /// Arrives at a link. One with a table of its own shows that, and the file waits behind it. One with other choices
    /// has the file read by those.
    pub(super) fn follow(&mut self, link: Link) -> Link {
        let own =
            self.opened.as_ref().map_or_else(|| link.clone().without_input(), |opened| opened.written_to(link.clone()));
        let is_own = !link.has_input() || own.has_same_input(&link);
        self.linked = (!is_own).then(|| MatrixInput::from_link(&link));
        let Some(opened) = self.shown() else { return if is_own { own } else { link } };
        let own = if choices(&own).0.is_empty() { with_choices(own, opened.choices()) } else { own };
        if self.waiting.as_ref().is_none_or(|waiting| !waiting.request.is_first) {
            self.ask_as(&own);
        }
        own
    }

    /// Has the worker answer by the choices of `link`, unless it has been asked just that.
    pub(super) fn ask_as(&mut self, link: &Link) {
        let Some(last) = self.question() else { return };
        let request = Request { choices: choices(link), compares: compares(link), ..last.request.clone() };
        if request != last.request {
            self.ask(Question { request, ..last.clone() });
        }
    }

    /// Whether the worker has put off comparing the tests, as it does until their tab is opened.
    pub fn lacks_comparisons(&self) -> bool {
        self.shown().is_some_and(|opened| {
            !opened.question.request.compares && opened.study().is_some_and(|study| study.tests.len() > 1)
        })
    }

    pub(super) fn ask_for_comparisons(&mut self) {
        let Some(last) = self.question() else { return };
        self.ask(Question { request: Request { compares: true, ..last.request.clone() }, ..last.clone() });
    }

    /// Goes back to what was on show. Questions keep counting up, so that no late answer fits a new one.
    pub(super) fn restore(&mut self, before: FileInput) {
        *self = FileInput { waiting: None, refused: None, questions: self.questions, ..before };
    }

    /// The number of the file on show, or `Some(0)` for the table of a link.
    pub(super) fn source(&self) -> Option<u32> {
        self.linked.as_ref().map(|_| 0).or(self.opened.as_ref().map(|opened| opened.question.request.file))
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.questions = self.questions.wrapping_add(1);
        (self.waiting, self.failed) = (Some(Question { number: self.questions, ..question }), false);
        self.refused = None;
    }
}
