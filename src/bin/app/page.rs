//! What every view is given: the state, and a way to act on it.

use crate::{address, screens::slides, session};
use fourfold::{screens::Action, state::State, text::Language};
use std::rc::Rc;
use yew::prelude::*;

pub struct Store(pub Rc<State>);

impl Store {
    pub fn first() -> Store {
        Store::recorded(session::first_state().with_slides(slides::storage::read()), None)
    }

    /// Hands each state to the address and to storage as it is made. An effect would be too late: Yew puts effects
    /// off after a slow render, and the user may have left the page by then.
    fn recorded(state: State, earlier: Option<&State>) -> Store {
        let state = Rc::new(state);
        address::follow(&state, earlier);
        session::keep(state.clone());
        crate::worker::hand_over(&state);
        slides::storage::keep(&state.memory.slides.deck);
        Store(state)
    }
}

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Store>, action: Action) -> Rc<Store> {
        if matches!(action, Action::LeaveField) && !self.0.is_in_field() {
            return self;
        }
        let mut state = State::clone(&self.0);
        state.apply(action);
        Rc::new(Store::recorded(state, Some(&self.0)))
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct Page {
    /// The state as it was when this view was made, so that a component can tell that it has changed.
    pub snapshot: Shared<State>,
    pub dispatcher: UseReducerDispatcher<Store>,
    /// Whether there is no room for the definitions panel beside the figures.
    pub narrow: bool,
}

/// Lets a view that borrows the page hand it to a component as `{page}`.
impl yew::html::ImplicitClone for Page {}

impl Page {
    pub fn state(&self) -> &State {
        &self.snapshot.0
    }

    pub fn language(&self) -> Language {
        self.state().language()
    }

    pub fn on_click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let action = action.into();
        self.on(move |_| Some(action.clone()))
    }

    pub fn on<E: 'static>(&self, action: impl Fn(E) -> Option<Action> + 'static) -> Callback<E> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |event| action(event).into_iter().for_each(|action| dispatcher.dispatch(action)))
    }
}

/// Shared data that equals only itself, so that comparing a large matrix costs nothing.
pub struct Shared<T>(pub Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Shared<T> {
        Shared(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Shared<T>) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
