//! Navigation, Undo and the dispatch of actions. Everything shown is derived from this state.

mod past;
mod session;
mod show;

pub use past::MOST_KEPT;
pub use show::Show;

use crate::{
    input::{number, paste::could_be_table},
    link::{
        Damage, Link,
        keys::{LANG, PREVALENCE},
    },
    screens::{Action, Deck, Memories, Route, Step, Workspace, paste_as_matrix, with_reference},
    text::Language,
};
use past::{Past, Snapshot, Stack};
use std::ops::Deref;

/// The [`Workspace`], which it reads as, and the history of how it came to be.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    workspace: Workspace,
    pub damage: Option<Damage>,
    pub definition_closed: bool,
    /// Counts the user's selections, so that the view can bring each one into sight.
    pub selections: u32,
    /// Counts the times that input was replaced whole. Each gets a history entry, so that Back restores it.
    pub replacements: u32,
    /// Whether the link has changed since its address was opened.
    pub edited: bool,
    /// The slide on show, while slides are played.
    pub show: Option<Show>,
    /// Whether this is the state of such a slide.
    pub is_slide: bool,
    past: Past,
}

impl Deref for State {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}

impl State {
    pub fn new(hash: &str, preferred: Language) -> State {
        State::resumed(hash, preferred, |_| None)
    }

    fn blank(preferred: Language) -> State {
        let workspace = Workspace {
            link: Route::parse("").0,
            memory: Memories::default(),
            typing_in: None,
            preferred,
            visited: Vec::new(),
            folds: Vec::new(),
        };
        State {
            workspace,
            damage: None,
            definition_closed: false,
            selections: 0,
            replacements: 0,
            edited: false,
            show: None,
            is_slide: false,
            past: Past::default(),
        }
    }

    /// Whether to show an Undo button: input on this screen was replaced, and not typed in since.
    pub fn can_undo(&self) -> bool {
        self.past.undo.last(self.route()).is_some_and(|snapshot| snapshot.is_offered)
    }

    /// Whether a field or a slider is being worked on, so that leaving it means something.
    pub fn is_in_field(&self) -> bool {
        self.typing_in.or(self.past.run).is_some() || self.show.as_ref().is_some_and(|show| show.state.is_in_field())
    }

    /// What Undo, Redo and Back can bring back besides links.
    pub fn undo_memory(&self) -> impl Iterator<Item = &Memories> {
        self.past.memories()
    }

    /// With the user's own slides, as they are kept on the device. Undo cannot take them away.
    pub fn with_slides(mut self, deck: Deck) -> State {
        self.workspace.memory.slides.deck = deck;
        self
    }

    /// The state of what is on the screen: that of the slide on show, or else this one.
    pub fn shown(&self) -> &State {
        self.show.as_ref().map_or(self, |show| &show.state)
    }

    pub fn apply(&mut self, action: Action) {
        if let Some(action) = self.pass_to_slide(action) {
            self.dispatch(action);
            self.follow_slides();
        }
    }

    fn dispatch(&mut self, action: Action) {
        self.edited |= !matches!(action, Action::LeaveField | Action::Fold(..) | Action::CloseDefinition);
        let (route, link) = (self.route(), self.link.clone());
        match action {
            Action::Open(hash) => self.open(&hash),
            Action::GoTo(route) => self.go_to(self.link_to(route)),
            Action::Type(key, text) => self.take(route, Step::Edit(link.typed(key, &text), Some(key.name))),
            Action::Step { key, shown, by } => {
                let count = number::count(link.text(key)).unwrap_or(shown);
                self.apply(Action::Type(key, count.saturating_add_signed(by).to_string()));
            }
            Action::Choose(key, value) if key.is_input => self.choose(link.typed(key, &value), key.name),
            Action::Choose(key, value) => self.workspace.link.set(key, &value),
            Action::SetReference(reference) => self.take(route, Step::Adjust(with_reference(link, reference))),
            Action::Reset(key) => self.take(route, Step::Adjust(link.without(key))),
            Action::FillCells(counts) => self.take(route, Step::Replace(link.with_counts(counts))),
            Action::Clear => self.reduce(route, |memory, workspace| route.clear(memory, workspace)),
            Action::ClearExample => self.take(route, Step::Replace(link.without_example())),
            Action::PickExample(example) => {
                let route = Route::of(example.screen);
                self.take(route, Step::Replace(example.picked(self.link_to(route))));
            }
            Action::Undo => self.travel(|past| (&mut past.undo, &mut past.redo)),
            Action::Redo => self.travel(|past| (&mut past.redo, &mut past.undo)),
            Action::LeaveField => (self.workspace.typing_in, self.past.run) = (None, None),
            Action::Select(selection) => {
                selection.write_to(&mut self.workspace.link);
                (self.definition_closed, self.selections) = (false, self.selections.wrapping_add(1));
            }
            Action::CloseDefinition => self.definition_closed = true,
            Action::Fold(id, open) => {
                self.workspace.folds.retain(|(other, _)| *other != id);
                self.workspace.folds.push((id, open));
            }
            Action::SetLanguage(language) => {
                self.workspace.preferred = language;
                self.workspace.link.set(LANG, language.id());
            }
            Action::PasteAnywhere(text) => self.take(route, route.paste(text, link)),
            Action::PasteMatrix(text) => self.apply(Action::Screen(paste_as_matrix(text))),
            Action::Classroom(action) => {
                if let Some(classroom) = route.classroom() {
                    self.choose(classroom.reduce(action, link), PREVALENCE.name);
                }
            }
            Action::Screen(action) => self.reduce(action.route(), |memory, workspace| action.reduce(memory, workspace)),
        }
    }

    fn open(&mut self, hash: &str) {
        let (link, damage) = Route::parse(hash);
        self.route().dismiss_notices(&mut self.workspace.memory);
        self.recall(&link);
        self.go_to(link.clone());
        self.workspace.folds.clear();
        // A screen may show input that it remembers, such as an open file. The address must then gain it.
        let shows_own = !self.link.has_same_input(&link) && self.route().examples().is_empty();
        (self.damage, self.edited) = (damage, shows_own);
    }

    /// An address with other input puts the screen's own aside for Back, and gets the memory that it had, if any.
    fn recall(&mut self, link: &Link) {
        let route = Route::of(link.screen);
        let held = self.link_to(route);
        if held.has_same_input(link) {
            return;
        }
        let earlier = self.past.left.with_input_of(link).filter(|_| link.has_input()).cloned();
        self.past.left.push(Snapshot::new(held, self.memory.clone(), false));
        self.past.undo.forget(route);
        self.past.redo.forget(route);
        if let Some(earlier) = earlier {
            route.restore(&mut self.workspace.memory, earlier.memory.clone());
            route.dismiss_notices(&mut self.workspace.memory);
        }
    }

    /// Goes to this screen's last snapshot on the first stack, and keeps the present on the second.
    fn travel(&mut self, stacks: fn(&mut Past) -> (&mut Stack, &mut Stack)) {
        let route = self.route();
        let (from, to) = stacks(&mut self.past);
        let Some(snapshot) = from.pop(route) else { return };
        to.push(Snapshot::new(self.workspace.link.clone(), self.workspace.memory.clone(), snapshot.is_offered));
        route.restore(&mut self.workspace.memory, snapshot.memory.clone());
        route.dismiss_notices(&mut self.workspace.memory);
        self.go_to(snapshot.link.clone().copying(LANG, &self.link));
    }

    /// Takes a link from a button or a slider. Unlike typing, this leaves the Undo button as it is.
    fn choose(&mut self, link: Link, control: &'static str) {
        if !link.has_same_input(&self.link) {
            let before = Snapshot::new(self.link.clone(), self.memory.clone(), self.can_undo());
            self.past.record(before, Some(control));
        }
        self.workspace.link = link;
    }

    /// Takes a step that leaves the memory of `route` alone, but for its notices.
    fn take(&mut self, route: Route, step: Step) {
        self.reduce(route, |_, _| step);
    }

    /// Runs a reducer of `route` on a copy of the memory, so that Undo can keep the original.
    fn reduce(&mut self, route: Route, reducer: impl FnOnce(&mut Memories, &Workspace) -> Step) {
        let mut memory = self.memory.clone();
        route.dismiss_notices(&mut memory);
        let step = reducer(&mut memory, &self.workspace);
        let memory = std::mem::replace(&mut self.workspace.memory, memory);
        // A step that changes nothing, such as a second Clear, must not stand between Undo and what the first took.
        let before = |state: &State, link: &Link, is_offered| {
            let route = Route::of(link.screen);
            let held = state.link_to(route);
            let is_same = held.has_same_values(link) && route.has_same_memory(&memory, &state.memory);
            (!is_same).then(|| Snapshot::new(held, memory, is_offered))
        };
        match step {
            Step::Stay => {}
            Step::Adjust(link) => self.store(link),
            Step::Edit(link, field) => {
                if let Some(before) = before(self, &link, false) {
                    self.past.record(before, field);
                }
                self.store(link);
                self.workspace.typing_in = field;
            }
            Step::Replace(link) => {
                if let Some(before) = before(self, &link, true) {
                    self.past.left.push(before.clone());
                    self.past.record(before, None);
                    self.replacements = self.replacements.wrapping_add(1);
                }
                self.go_to(link);
            }
            Step::Go(link) => self.go_to(link),
            Step::PassOn(text) if could_be_table(&text) => self.apply(Action::PasteMatrix(text)),
            Step::PassOn(_) => {}
        }
    }

    /// Keeps `link` for its screen, which need not be on show: a file may be read while the user is elsewhere.
    fn store(&mut self, link: Link) {
        if link.screen == self.link.screen {
            (self.workspace.link, self.damage) = (link, None);
        } else {
            self.workspace.visited.retain(|other| other.screen != link.screen);
            self.workspace.visited.push(link);
        }
    }

    fn go_to(&mut self, link: Link) {
        let link = Route::of(link.screen).arrive(link, &mut self.workspace.memory);
        let left = std::mem::replace(&mut self.workspace.link, link);
        if left.screen != self.link.screen {
            Route::of(left.screen).dismiss_notices(&mut self.workspace.memory);
            self.store(left);
        }
        (self.damage, self.workspace.typing_in, self.past.run) = (None, None, None);
    }
}
