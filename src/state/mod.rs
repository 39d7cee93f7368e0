//! What the user typed, verbatim, and the one reducer that changes it. Everything shown is derived from this.

pub mod classroom;
pub mod cutoff;
pub mod examples;
pub mod file;
pub mod form;
pub mod link;
pub mod matrix;
pub mod practice;
pub mod rates;
mod route;
pub mod sheet;
pub mod study;
pub mod table;

use crate::{
    glossary::{Scope, Selection},
    input::{
        number,
        paste::{Choices, Orientation, read_matrix},
    },
    text::Language,
};
use classroom::Remote;
use examples::Example;
use file::{FileAction, FileInput};
use link::{Damage, Link, Route};
use matrix::MatrixInput;
use sheet::Edit;
use std::rc::Rc;
use table::{CellPaste, Landing};

/// What the user did.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Arrived at an address.
    Open(String),
    /// Typed in the field with this key.
    Type(&'static str, String),
    /// Stepped a count with an arrow key. `shown` serves only while the link has no count, since on a slow device
    /// the field can lag behind a held key.
    Step {
        key: &'static str,
        shown: u64,
        by: i64,
    },
    /// Chose a value for this key.
    Choose(&'static str, String),
    /// Changed several keys, or went to another screen, in one step that loses nothing.
    Change(Link),
    /// Put other input in place of their own. This can be undone.
    Replace(Link),
    Undo,
    LeaveField,
    Present(Remote),
    Select(Selection),
    /// Closed the definition that was open under its row.
    CloseDefinition,
    Fold(&'static str, bool),
    SetLanguage(Language),
    /// Pasted a block into a cell. One that cannot be read changes nothing.
    PasteCells(Rc<String>),
    /// Switched that block between the clinical layout and scikit-learn's.
    RereadCells,
    /// Pasted outside any field.
    PasteAnywhere(Rc<String>),
    PasteMatrix(Rc<String>),
    TypeMatrix(Rc<String>),
    RereadMatrix(Choices),
    EditMatrix(Edit),
    File(FileAction),
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The current screen, with its example filled in if the address had no input.
    pub link: Link,
    pub matrix: MatrixInput,
    pub file: FileInput,
    pub damage: Option<Damage>,
    pub cell_paste: Option<CellPaste>,
    /// The field being typed in, whose message waits while more typing could mend it.
    pub typing_in: Option<&'static str>,
    pub definition_closed: bool,
    /// Counts the user's selections, so that the view can bring each one into sight.
    pub selections: u32,
    /// Counts the times that input was replaced whole. Each gets a history entry, so that Back restores it.
    pub replacements: u32,
    /// Whether the link has changed since its address was opened.
    pub edited: bool,
    /// The language for a link that names none.
    preferred: Language,
    /// Where the user left each of the other screens.
    visited: Vec<Link>,
    folds: Vec<(&'static str, bool)>,
    before: Option<Rc<Before>>,
}

/// What Undo restores.
#[derive(Clone, Debug, PartialEq)]
struct Before {
    link: Link,
    matrix: MatrixInput,
    file: FileInput,
}

impl State {
    pub fn new(hash: &str, preferred: Language) -> State {
        let mut state = State {
            link: Link::new(Route::Table),
            matrix: MatrixInput::default(),
            file: FileInput::default(),
            damage: None,
            cell_paste: None,
            typing_in: None,
            definition_closed: false,
            selections: 0,
            replacements: 0,
            edited: false,
            preferred,
            visited: Vec::new(),
            folds: Vec::new(),
            before: None,
        };
        state.apply(Action::Open(hash.to_owned()));
        state
    }

    pub fn language(&self) -> Language {
        Language::from_tag(self.link.text("lang")).unwrap_or(self.preferred)
    }

    pub fn can_undo(&self) -> bool {
        self.before.is_some()
    }

    /// Whether a folded part is open. `needed` says that it holds something that the user should see.
    pub fn is_open(&self, fold: &str, needed: bool) -> bool {
        let chosen = self.folds.iter().find(|(id, _)| *id == fold);
        chosen.map_or(needed || self.link.text("show") == "all", |&(_, open)| open)
    }

    /// Whether the user opened a part that is not a group of figures, and so is not opened by `show=all`.
    pub fn was_opened(&self, fold: &str) -> bool {
        self.folds.iter().any(|&(id, open)| id == fold && open)
    }

    /// A screen as the user left it, in the current language.
    pub fn link_to(&self, route: Route) -> Link {
        let last = [&self.link].into_iter().chain(&self.visited).find(|link| link.route == route);
        let link = last.cloned().unwrap_or_else(|| Link::new(route));
        match self.link.get("lang") {
            Some(language) => link.with(&[("lang", language)]),
            None => link.without(&["lang"]),
        }
    }

    pub fn apply(&mut self, action: Action) {
        self.edited |= !matches!(action, Action::LeaveField | Action::Fold(..) | Action::CloseDefinition);
        match action {
            Action::Open(hash) => {
                let (link, damage) = Link::parse(&hash);
                self.go_to(link);
                self.folds.clear();
                // An open file shows under an address that lacks its table, and the address must then gain it.
                let shows_file = self.link.route == Route::File && self.file.shown().is_some();
                (self.damage, self.before, self.edited) = (damage, None, shows_file);
            }
            Action::Type(key, text) => {
                self.link.set(key, &text);
                match key {
                    "prevalence" | "one_in" => {
                        form::drop_unneeded_scale(&mut self.link);
                        self.link.remove("carried");
                    }
                    _ if self.link.route.inputs().contains(&key) => self.link.remove("origin"),
                    _ => {}
                }
                (self.typing_in, self.before, self.damage, self.cell_paste) = (Some(key), None, None, None);
            }
            Action::Step { key, shown, by } => {
                let count = number::count(self.link.text(key)).unwrap_or(shown);
                self.apply(Action::Type(key, count.saturating_add_signed(by).to_string()));
            }
            Action::Choose(key, value) => self.link.set(key, &value),
            Action::Change(link) => self.go_to(link),
            Action::Replace(link) => {
                self.remember_for_undo(link.route);
                self.go_to(link);
            }
            Action::Undo => {
                if let Some(Before { link, matrix, file }) = self.before.take().map(Rc::unwrap_or_clone) {
                    self.matrix = matrix;
                    if link.route == Route::File {
                        self.file.restore(file);
                    }
                    self.go_to(link);
                }
            }
            Action::LeaveField => self.typing_in = None,
            Action::Present(key) => self.link = key.pressed(&self.link),
            Action::Select(selection) => {
                selection.write_to(&mut self.link);
                (self.definition_closed, self.selections) = (false, self.selections.wrapping_add(1));
            }
            Action::CloseDefinition => self.definition_closed = true,
            Action::Fold(id, open) => {
                self.folds.retain(|(other, _)| *other != id);
                self.folds.push((id, open));
            }
            Action::SetLanguage(language) => {
                self.preferred = language;
                self.link.set("lang", language.id());
            }
            Action::PasteCells(text) => self.paste_cells(text),
            Action::RereadCells => {
                self.link = self.link.swapped(table::SWAP_CORNERS);
                if let Some(CellPaste::Landed { landing, .. }) = &mut self.cell_paste {
                    *landing = if *landing == Landing::AsItLooks { Landing::AsScikitLearn } else { Landing::AsItLooks };
                }
            }
            Action::PasteAnywhere(text) => {
                let bands =
                    (self.link.route == Route::Cutoff).then(|| cutoff::link_for_bands(&text, self.link.clone()));
                self.apply(bands.flatten().map_or(Action::PasteMatrix(text), Action::Replace));
            }
            Action::PasteMatrix(text) => {
                self.remember_for_undo(Route::Matrix);
                self.show(self.link_to(Route::Matrix).without_example());
                self.take_matrix(MatrixInput::read(text, Choices::default()));
            }
            Action::TypeMatrix(text) => {
                self.take_matrix(self.matrix.reread(text, self.matrix.choices));
                (self.typing_in, self.before) = (Some("matrix"), None);
            }
            Action::RereadMatrix(choices) => {
                if let Some(text) = self.matrix.text.clone() {
                    self.take_matrix(self.matrix.reread(text, choices));
                }
            }
            Action::EditMatrix(edit) => self.edit_matrix(edit),
            Action::File(action) => self.act_on_file(action),
        }
    }

    fn remember_for_undo(&mut self, route: Route) {
        self.before =
            Some(Rc::new(Before { link: self.link_to(route), matrix: self.matrix.clone(), file: self.file.clone() }));
        self.replacements = self.replacements.wrapping_add(1);
    }

    fn go_to(&mut self, link: Link) {
        let link = if link.route == Route::File { self.file.follow(link) } else { with_example_if_empty(link) };
        if link.route == Route::Matrix && !self.matrix.wrote(&link) {
            self.matrix = MatrixInput::from_link(&link);
        }
        self.show(link);
    }

    fn show(&mut self, link: Link) {
        let left = std::mem::replace(&mut self.link, link);
        self.visited.retain(|other| other.route != left.route);
        self.visited.push(left);
        (self.damage, self.cell_paste, self.typing_in) = (None, None, None);
    }

    fn take_matrix(&mut self, matrix: MatrixInput) {
        let mut link = matrix.written_to(self.link_to(Route::Matrix));
        if let Some(Selection { scope: Scope::Class(_), .. }) = Selection::read(&link) {
            // The selected class belonged to the matrix before.
            link = link.without(&["figure", "scope"]);
        }
        self.matrix = matrix;
        self.show(link);
    }

    fn edit_matrix(&mut self, edit: Edit) {
        (self.before, self.cell_paste) = (None, None);
        if matches!(edit, Edit::RemoveClass(_)) {
            self.remember_for_undo(Route::Matrix);
        }
        self.typing_in = matches!(edit, Edit::Type(_)).then_some("cell");
        let mut matrix = self.matrix.clone();
        matrix.edit(edit.clone());
        if matches!(edit, Edit::RemoveClass(_) | Edit::MoveDown(_)) {
            self.take_matrix(matrix);
        } else {
            self.link = matrix.written_to(self.link.clone());
            self.matrix = matrix;
        }
    }

    fn paste_cells(&mut self, text: Rc<String>) {
        match read_matrix(&text) {
            Ok(reading) => {
                let Some(positive) = reading.positive.filter(|_| self.link.route == Route::Table) else {
                    return self.apply(Action::PasteMatrix(text));
                };
                let (counts, landing) = table::from_reading(&reading, positive);
                let origin = table::Origin::assumed(reading.orientation == Orientation::Assumed, positive.assumed);
                self.apply(Action::Replace(table::with_counts(self.link.clone(), counts, origin)));
                self.cell_paste = Some(CellPaste::Landed { landing, notes: reading.notes, text });
            }
            Err(refusal) => self.cell_paste = Some(CellPaste::Refused(refusal)),
        }
    }
}

pub fn with_example_if_empty(link: Link) -> Link {
    match Example::opening(link.route) {
        Some(example) if !link.has_input() => example.placed_in(link),
        _ => link,
    }
}
