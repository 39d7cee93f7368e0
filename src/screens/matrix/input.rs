//! The input of the `matrix` screen: the text, what was read from it, and the user's answers about it.

use super::{
    picker::Picker,
    questions::is_question,
    sheet::{Edit, Sheet},
};
use crate::{
    input::paste::{Choices, Crosstab, Note, Orientation, Reading, Refusal, may_be_proportions, read_matrix_with},
    link::Key,
    stats::matrix::Matrix,
};
use std::rc::Rc;

/// The names of the two places to type in, neither of which is a key.
pub const PASTE_BOX: &str = "matrix";
pub const CELL: &str = "cell";

/// A larger matrix makes an address that browsers and chat programs cut short.
pub const MAX_LINKED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Sheet(Sheet),
    /// A table whose pairing or axes the user has yet to settle. It has no sheet, so no figure can rest on a guess.
    Asking(Rc<Crosstab>),
    Refused(Refusal),
    /// The user has said that the numbers are percentages.
    Percentages,
    /// The link's value for this key does not fit the rest.
    Damaged(Key),
    /// The link was made from a matrix too large for it.
    Unlinked,
}

/// What a text says about its table besides the counts and the labels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Described {
    /// Its own names for the truth and for the test.
    pub headings: [String; 2],
    pub is_agreement: bool,
    pub is_clinical: bool,
    /// How many of its cases were excluded.
    pub left_out: u64,
}

/// The answers that are given about a sheet, kept so that they outlast a correction to its text.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Answers {
    /// The label of the positive class.
    pub positive: Option<String>,
    pub are_counts: bool,
    /// The user has turned down the picker for labels that may be verdicts.
    #[serde(default)]
    pub are_classes: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatrixInput {
    /// What the user put in the box, for as long as the content comes from it.
    pub text: Option<Rc<String>>,
    pub choices: Choices,
    /// Whether the rows of that text became the columns.
    pub swapped: bool,
    pub content: Content,
    pub described: Described,
    pub answers: Answers,
    /// What the reader noted about a table that is still being asked about.
    pub pending_notes: Vec<Note>,
    /// Present while the user picks four counts from the text.
    pub picker: Option<Picker>,
    /// Whether the content is four counts that were picked from the text, and not a reading of it.
    pub is_picked: bool,
    /// Why the block last pasted into a cell changed nothing.
    pub refused_paste: Option<Refusal>,
}

impl From<Reading> for MatrixInput {
    fn from(mut reading: Reading) -> MatrixInput {
        let is_clinical = reading.matrix.classes() == 2 && !reading.is_of_model;
        let mut input = MatrixInput { swapped: reading.swapped, ..MatrixInput::default() };
        let excluded = |note: &Note| match *note {
            Note::Indeterminate { count, counted_as: None, .. } | Note::MissingExcluded { count, .. } => count,
            _ => 0,
        };
        input.described =
            Described { is_clinical, left_out: reading.notes.iter().map(excluded).sum(), ..input.described };
        match reading.crosstab.take() {
            Some(crosstab) => (input.content, input.pending_notes) = (Content::Asking(crosstab.into()), reading.notes),
            None => {
                (input.described.headings, input.described.is_agreement) =
                    (reading.headings.clone(), reading.is_agreement);
                input.content = Content::Sheet(reading.into());
            }
        }
        input
    }
}

impl MatrixInput {
    pub fn read(text: Rc<String>, choices: Choices) -> MatrixInput {
        let input = match read_matrix_with(&text, choices) {
            Ok(reading) => {
                // If the labels say right and wrong, no answer to a question about the axes gives the table.
                let picker = reading.notes.contains(&Note::MayBeVerdicts).then(|| Picker::new(&text)).flatten();
                MatrixInput { choices, picker, ..reading.into() }
            }
            Err(_) if text.trim().is_empty() => MatrixInput::default(),
            Err(refusal) => {
                let picker = Picker::after_refusal(&text, &refusal);
                MatrixInput { choices, picker, content: Content::Refused(refusal), ..MatrixInput::default() }
            }
        };
        MatrixInput { text: Some(text), ..input }
    }

    /// Reads the same matrix again, after a correction to its text or its choices. The user's answers stay.
    pub fn reread(&self, text: Rc<String>, choices: Choices) -> MatrixInput {
        let mut input = MatrixInput { answers: self.answers.clone(), ..MatrixInput::read(text, choices) };
        let answers = input.answers.clone();
        if answers.are_classes && input.counts().is_some() {
            input.picker = None;
        }
        if let Content::Sheet(sheet) = &mut input.content {
            let named =
                |label: &String| sheet.labels.iter().position(|own| own == label).filter(|_| sheet.classes() == 2);
            answers
                .positive
                .as_ref()
                .and_then(named)
                .into_iter()
                .for_each(|class| sheet.apply(Edit::SetPositive(class)));
            if answers.are_counts {
                sheet.apply(Edit::ConfirmCounts);
            }
        }
        input
    }

    /// Takes an answer about the pairing or the axes, or another reading that a note offers.
    pub fn answer(&mut self, choices: Choices) {
        match (self.text.clone(), &self.content) {
            (Some(text), _) => *self = self.reread(text, choices),
            // A link has the table and its open ways, but not its text.
            (None, Content::Asking(crosstab)) => {
                let mut reading = Crosstab::clone(crosstab).answered(choices).read();
                reading
                    .notes
                    .extend(self.pending_notes.iter().filter(|note| **note == Note::MayBeProportions).cloned());
                reading.is_of_model = !self.described.is_clinical;
                *self = MatrixInput { choices, ..reading.into() };
            }
            (None, _) => {}
        }
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        if let Content::Sheet(sheet) = &self.content { Some(sheet) } else { None }
    }

    /// The sheet, unless other counts are being picked.
    pub fn shown_sheet(&self) -> Option<&Sheet> {
        self.sheet().filter(|_| self.picker.is_none())
    }

    /// Whether there are numbers, and their figures wait for an answer or for the picker.
    pub fn is_asking(&self) -> bool {
        matches!(&self.content, Content::Refused(refusal) if is_question(refusal))
            || self.crosstab().is_some()
            || self.may_be_percentages()
            || (self.picker.is_some() && self.sheet().is_some())
    }

    /// Whether the picker has opened by itself in place of a reading, which then stays out of the link.
    pub fn may_be_verdicts(&self) -> bool {
        let notes = self.sheet().map_or(&self.pending_notes, |sheet| &sheet.notes);
        self.picker.is_some() && notes.contains(&Note::MayBeVerdicts) && !self.answers.are_classes
    }

    /// The numbers, whether or not their reading is settled.
    pub fn counts(&self) -> Option<&Matrix> {
        self.sheet().map(|sheet| &*sheet.matrix).or(self.crosstab().map(|crosstab| &crosstab.counts))
    }

    pub fn crosstab(&self) -> Option<&Crosstab> {
        if let Content::Asking(crosstab) = &self.content { Some(crosstab) } else { None }
    }

    /// Whether the user has yet to say that the numbers are counts and not percentages.
    pub fn may_be_percentages(&self) -> bool {
        let is_pending = |crosstab: &Crosstab| {
            self.pending_notes.contains(&Note::MayBeProportions) && may_be_proportions(&crosstab.counts)
        };
        self.sheet().is_some_and(Sheet::may_be_percentages) || self.crosstab().is_some_and(is_pending)
    }

    pub fn edit(&mut self, edit: Edit) {
        let has_rows = self.sheet().is_some_and(|sheet| sheet.orientation != Orientation::Named);
        if let (Edit::SwapAxes | Edit::ConfirmAxes, Some(text), true) = (&edit, self.text.clone(), has_rows) {
            // Reading the text again also gives the classes the names on their true axis.
            let rows_predicted = Some(self.swapped != (edit == Edit::SwapAxes));
            *self = self.reread(text, Choices { rows_predicted, ..self.choices });
            return;
        }
        let Content::Sheet(sheet) = &mut self.content else { return };
        match edit {
            Edit::SetPositive(class) => self.answers.positive = Some(sheet.labels[class].clone()),
            Edit::ConfirmCounts => self.answers.are_counts = true,
            _ => {
                (self.text, self.choices, self.swapped, self.picker) = (None, Choices::default(), false, None);
                sheet.notes.retain(|note| *note == Note::MayBeProportions);
            }
        }
        sheet.apply(edit);
    }
}
