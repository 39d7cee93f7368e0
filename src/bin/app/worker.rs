//! The worker that reads files, and the files that it is given.

use crate::{
    browser::{self, blob},
    download::{self, File},
    page::Store,
};
use fourfold::{
    input::messages::{Listing, Request, Summary},
    screens::{Action, file::FileAction},
    state::State,
    text::Language,
};
use gloo::{events::EventListener, timers::callback::Timeout, utils::document};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, MessageEvent, MessagePort, Url, Worker,
    js_sys::{Array, Uint8Array},
};
use yew::UseReducerDispatcher;

/// The figures on show go, and progress takes their place, if an answer takes longer than this.
const PATIENCE_MS: u32 = 250;

#[derive(Default)]
struct Session {
    running: Option<(Worker, [EventListener; 2])>,
    /// By number: the open file, and any that is about to replace it.
    files: Vec<(u32, Blob)>,
    last_file: u32,
    /// The number of the question last sent, until it is answered.
    asked: Option<u32>,
    /// Whether the worker is deep in a file, or dead. Either way it would not hear another question soon.
    needs_restart: bool,
    has_started: bool,
    patience: Option<Timeout>,
}

type Recipient = Box<dyn FnOnce(Rc<State>)>;

thread_local! {
    static RECIPIENT: RefCell<Option<Recipient>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

/// The action that opens a file, or else one of the worker's samples.
pub fn open(name: String, file: Option<Blob>, sample: Option<usize>, language: Language) -> Option<Action> {
    let request = Request { file: keep(file), sample, chinese: language == Language::Chinese, ..Request::default() };
    Some(Action::from(FileAction::Open(name, request)))
}

pub fn open_text(text: &str, language: Language) -> Option<Action> {
    open(language.file().pasted.into(), Some(browser::blob(text, "text/plain").ok()?), None, language)
}

/// Has `recipient` called with the next state that awaits no answer.
pub fn when_answered(recipient: impl FnOnce(Rc<State>) + 'static) {
    RECIPIENT.set(Some(Box::new(recipient)));
}

pub fn hand_over(state: &Rc<State>) {
    if state.memory.file.waiting.is_none() {
        RECIPIENT.take().into_iter().for_each(|recipient| recipient(state.clone()));
    }
}

/// Keeps a file for the worker, and returns its number.
fn keep(file: Option<Blob>) -> u32 {
    SESSION.with_borrow_mut(|session| {
        session.last_file += 1;
        session.files.extend(file.map(|file| (session.last_file, file)));
        session.last_file
    })
}

pub fn new_worker() -> Option<Worker> {
    // The build leaves the script's address here, or in the single file the script itself.
    let script = document().get_element_by_id("reader")?;
    let inline = || Url::create_object_url_with_blob(&blob(&script.text_content()?, "text/javascript").ok()?).ok();
    Worker::new(&script.get_attribute("href").or_else(inline)?).ok()
}

fn start(dispatcher: &UseReducerDispatcher<Store>) -> Option<(Worker, [EventListener; 2])> {
    let worker = new_worker()?;
    let listeners = ["message", "error"].map(|kind| {
        let dispatcher = dispatcher.clone();
        EventListener::new(&worker, kind, move |event| {
            let message = event.dyn_ref::<MessageEvent>();
            if let Some((message, part)) = message.and_then(|message| Some((message, message.data().dyn_into().ok()?)))
            {
                return spawn_local(read_for_worker(part, message.ports().get(0).unchecked_into()));
            }
            let action = message.and_then(|message| heard(message.data())).unwrap_or(FileAction::Fail);
            SESSION.with_borrow_mut(|session| {
                session.needs_restart = !matches!(action, FileAction::Answer(..));
                session.asked.take_if(|asked| matches!(action, FileAction::Answer(number, _) if number == *asked));
                session.patience.take_if(|_| session.asked.is_none());
            });
            dispatcher.dispatch(Action::from(action));
        })
    });
    Some((worker, listeners))
}

/// Sends the bytes of a part of a file that the worker may not read, or null if the page cannot read it either.
async fn read_for_worker(part: Blob, port: MessagePort) {
    let sent = JsFuture::from(part.array_buffer())
        .await
        .and_then(|bytes| port.post_message_with_transferable(&bytes, &Array::of1(&bytes)));
    if sent.is_err() {
        let _ = port.post_message(&JsValue::NULL);
    }
}

/// See `assets/reader.js`.
fn heard(data: JsValue) -> Option<FileAction> {
    if let Some(percent) = data.as_f64() {
        return Some(FileAction::Progress(percent as u32));
    }
    let parts: Array = data.dyn_into().ok()?;
    let mut summary: Summary = postcard::from_bytes(&parts.get(1).dyn_into::<Uint8Array>().ok()?.to_vec()).ok()?;
    if let Some((listing, text)) = summary.listed.take() {
        let name = match listing {
            Listing::CutOffs => "fourfold-cut-offs.csv",
            Listing::Exclusions => "fourfold-exclusions.csv",
            Listing::Discordant => "fourfold-discordant-cases.csv",
            Listing::Sample => "fourfold-made-up-study.csv",
            Listing::CellRows => "fourfold-rows.csv",
        };
        spawn_local(async move { _ = download::save(File::Text(text, "text/csv"), name).await });
    }
    Some(FileAction::Answer(parts.get(0).as_f64()? as u32, Rc::new(summary)))
}

/// Makes the worker do what the state is waiting for, and nothing else. With nothing to do, it starts ahead of need.
pub fn follow(state: &State, dispatcher: &UseReducerDispatcher<Store>) {
    let sent = SESSION.with_borrow_mut(|session| {
        let wanted = state.memory.file.waiting.as_ref();
        if wanted.is_some_and(|question| session.asked == Some(question.number)) {
            return Some(());
        }
        let is_cancelled = session.asked.take().is_some() && wanted.is_none();
        if let Some((worker, _)) = session.running.take_if(|_| session.needs_restart || is_cancelled) {
            worker.terminate();
        }
        session.needs_restart = false;
        let in_use = state.memory.file.files_in_use(state.undo_memory().map(|memory| &memory.file));
        session.files.retain(|(file, _)| in_use.contains(file));
        // One that cannot start must not be started again and again.
        let is_first = !std::mem::replace(&mut session.has_started, true);
        if session.running.is_none() && (is_first || wanted.is_some()) {
            session.running = start(dispatcher);
        }
        let Some(question) = wanted else { return Some(()) };
        let request = Uint8Array::from(&postcard::to_allocvec(&question.request).ok()?[..]);
        let file = session.files.iter().find(|(file, _)| *file == question.request.file);
        let file = file.map(|(_, file)| file.clone()).or_else(|| Blob::new().ok())?;
        session.asked = Some(question.number);
        let dispatcher = dispatcher.clone();
        session.patience = Some(Timeout::new(PATIENCE_MS, move || dispatcher.dispatch(FileAction::Progress(0).into())));
        session.running.as_ref()?.0.post_message(&Array::of3(&question.number.into(), &request, &file)).ok()
    });
    if sent.is_none() {
        dispatcher.dispatch(Action::from(FileAction::Fail));
    }
}
