//! The root: holds the state, connects it to the browser, and shows the current screen.

use crate::{
    address, browser,
    components::{
        header::Header,
        messages::MessageBox,
        present::{ADDING, CHOOSING},
    },
    overflow,
    page::{Page, Shared, Store},
    screens, session,
};
use fourfold::{
    input::number,
    screens::{
        Action, Route,
        common::{
            classroom::{ClassroomAction, is_presenting},
            hidden::Hidden,
            messages::for_damage,
        },
        lesson::LessonAction,
    },
    state::State,
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, document_element, window},
};
use std::{
    pin::pin,
    rc::Rc,
    task::{self, Waker},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, MediaQueryList};
use yew::prelude::*;

/// The same width as in `styles/layout.css`.
const NARROW: &str = "(width < 1000px)";

#[component]
pub fn App() -> Html {
    let store = use_reducer(Store::first);
    let width = use_memo((), |_| window().match_media(NARROW).ok().flatten());
    let redraw = use_force_update();
    let page = Page {
        snapshot: Shared(store.0.clone()),
        dispatcher: store.dispatcher(),
        narrow: width.as_ref().as_ref().is_some_and(MediaQueryList::matches),
    };
    let (state, language) = (page.state(), page.language());
    let route = state.route();

    let dispatcher = store.dispatcher();
    use_effect_with((), move |_| {
        let resized =
            width.as_ref().as_ref().map(|width| EventListener::new(width, "change", move |_| redraw.force_update()));
        let other_tabs = screens::slides::storage::follow_other_tabs(&dispatcher);
        let listeners = (
            resized,
            other_tabs,
            listen(dispatcher),
            finish_renders(),
            browser::select_on_focus(),
            overflow::follow_scrolling(),
            session::write_on_leaving(),
        );
        move || drop(listeners)
    });
    use_effect_with((language, route, route.title(state)), |(language, route, title)| {
        let (text, screen) = (language.shell(), route.name(*language));
        let _ = document_element().set_attribute("lang", language.tag());
        let parts = title.as_ref().map_or([text.name, screen, text.tagline], |title| [title, screen, text.name]);
        document().set_title(&parts.join(" · "));
    });
    // These styles move the whole page, and the browser may paint before an effect runs.
    use_memo((route, is_presenting(&state.shown().link)), |&(route, is_presenting)| {
        browser::describe_screen(route.id(), is_presenting);
    });
    use_effect_with((Remote::of(state.shown()), store.dispatcher()), |(remote, dispatcher)| {
        let listener = listen_to_keys(*remote, dispatcher.clone());
        move || drop(listener)
    });
    use_effect(|| {
        let frame = overflow::mark_in_next_frame();
        move || drop(frame)
    });
    use_effect_with(state.selections, |&selections| {
        if selections > 0 {
            browser::reveal(".definition");
            browser::reveal(".definition header");
        }
    });

    html! {
        <>
            <Header ..page.clone() />
            <main data-route={route.id()}>
                <h1 class="unseen">{ route.name(language) }</h1>
                <div class="damage">
                    if let Some(damage) = &state.damage {
                        <MessageBox page={&page} message={for_damage(damage, language)} />
                    }
                </div>
                { screens::current(&page) }
            </main>
            <footer>{ language.shell().disclaimer }</footer>
        </>
    }
}

/// What the page does about events that belong to no one view.
fn listen(dispatcher: UseReducerDispatcher<Store>) -> Vec<EventListener> {
    let on = |name: &'static str, action: fn(&Event) -> Option<Action>| {
        let dispatcher = dispatcher.clone();
        EventListener::new_with_options(&window(), name, EventListenerOptions::run_in_capture_phase(), move |event| {
            action(event).into_iter().for_each(|action| dispatcher.dispatch(action));
        })
    };
    vec![
        on("hashchange", |_| Some(Action::Open(address::read()))),
        // A field that is taken out of the page, as a matrix's is on Enter, may leave without a `focusout`.
        on("focusin", |_| Some(Action::LeaveField)),
        on("focusout", |_| Some(Action::LeaveField)),
        // A click may follow a link, and the entry that it leaves behind should hold the last edit.
        on("click", |_| {
            address::flush();
            None
        }),
        on("paste", |event| {
            let in_field = event
                .target()?
                .dyn_into::<Element>()
                .is_ok_and(|target| target.matches("input:not([type]), [type=search], textarea") == Ok(true));
            // The `file` screen takes a paste for its own.
            let is_taken = in_field || document().query_selector("[data-route=file]").is_ok_and(|main| main.is_some());
            let text = if is_taken { None } else { browser::pasted_text(event) }?;
            text.chars()
                .any(|character| number::fold(character).is_ascii_digit())
                .then(|| Action::PasteAnywhere(Rc::new(text)))
        }),
    ]
}

/// After 16 ms Yew leaves the rest of a render to a timer, and a waiting key overtakes that timer. The key would land
/// in a field that the user has already left, so what the user does is rendered whole.
fn finish_renders() -> [EventListener; 4] {
    // The first poll does all the work. Two flushes that were awaited would wake each other for ever.
    let finish = |_: &Event| _ = pin!(yew::scheduler::flush()).poll(&mut task::Context::from_waker(Waker::noop()));
    ["keydown", "input", "paste", "click"].map(|name| EventListener::new(&window(), name, finish))
}

/// Whether a key is a shortcut meant for the screen's input. A search box and a dialog keep the browser's own Undo.
fn is_for_input(event: &KeyboardEvent) -> bool {
    let is_elsewhere = |target: Element| target.matches("[type=search], dialog, dialog *") == Ok(true);
    let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key() && !event.is_composing();
    is_shortcut && !event.target_dyn_into::<Element>().is_some_and(is_elsewhere)
}

/// What a presenter's remote moves through.
#[derive(Clone, Copy, PartialEq)]
enum Remote {
    Lesson,
    Figures,
}

impl Remote {
    fn of(state: &State) -> Option<Remote> {
        let has_figures = is_presenting(&state.link) || Hidden::read(&state.link).any();
        if state.route() == Route::Lesson { Some(Remote::Lesson) } else { has_figures.then_some(Remote::Figures) }
    }

    /// Some remotes send the arrow keys, which a field or a slider keeps for itself. An open dialog keeps every key.
    fn action(self, event: &KeyboardEvent) -> Option<Action> {
        let is_in_field = event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.matches("input, textarea, select") == Ok(true));
        if event.alt_key() || event.meta_key() || browser::has("dialog[open]") {
            return None;
        }
        let [next, back]: [Action; 2] = match self {
            Remote::Lesson => [LessonAction::Next.into(), LessonAction::Back.into()],
            Remote::Figures => [ClassroomAction::Next.into(), ClassroomAction::Back.into()],
        };
        match event.key().as_str() {
            "PageDown" => Some(next),
            "PageUp" => Some(back),
            "ArrowRight" if !is_in_field && browser::has(".lesson, .present") => Some(next),
            "ArrowLeft" if !is_in_field && browser::has(".lesson, .present") => Some(back),
            "Escape" if browser::has(".adding") => Some(Action::Fold(ADDING, false)),
            "Escape" if browser::has(".presented") => Some(Action::Fold(CHOOSING, false)),
            "Escape" if browser::has(".present") => Some(ClassroomAction::Leave.into()),
            _ => None,
        }
    }
}

/// Undo, Redo, and the keys of a presenter's remote. They are taken before any field or slider can act on them.
fn listen_to_keys(remote: Option<Remote>, dispatcher: UseReducerDispatcher<Store>) -> EventListener {
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let action = match event.key().as_str() {
            "z" | "Z" if is_for_input(event) && event.shift_key() => Action::Redo,
            "z" | "Z" if is_for_input(event) => Action::Undo,
            "y" if is_for_input(event) && event.ctrl_key() => Action::Redo,
            _ => match remote.and_then(|remote| remote.action(event)) {
                Some(action) => action,
                None => return,
            },
        };
        event.prevent_default();
        dispatcher.dispatch(action);
    })
}
