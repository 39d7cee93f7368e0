//! What each button of the Share menu does.

use super::View;
use crate::{
    browser::page_address,
    clipboard,
    download::{self, Failure, File},
    page::Page,
    word, worker,
};
use fourfold::{
    export::{Export, Format},
    screens::share::{self, shared_link},
    screens::{Route, file::FileAction},
    state::State,
    text::{en::share::ShareText, fill},
};
use gloo::utils::{document, window};
use std::{pin::Pin, rc::Rc};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Link,
    Code,
    Text(Format),
    Word,
    /// The screen's own picture, or the ROC curve that goes with it.
    Picture {
        is_roc: bool,
        is_png: bool,
    },
    Print,
    App,
}

/// A choice, and what to say of its success or its failure.
pub type Outcome = (Choice, Result<String, &'static str>);

impl Choice {
    pub fn label(self, text: &ShareText) -> &'static str {
        match self {
            Choice::Link => text.copy_link,
            Choice::Code => text.qr_code,
            Choice::Text(Format::Table) => text.copy_table,
            Choice::Text(Format::Sentence) => text.copy_sentence,
            Choice::Text(Format::Markdown) => text.copy_markdown,
            Choice::Text(Format::Latex) => text.copy_latex,
            Choice::Text(Format::Csv) => text.csv_file,
            Choice::Text(Format::Json) => text.json_file,
            Choice::Picture { is_roc: false, is_png: false } => text.picture_svg,
            Choice::Picture { is_roc: false, is_png: true } => text.picture_png,
            Choice::Picture { is_roc: true, is_png: false } => text.roc_svg,
            Choice::Picture { is_roc: true, is_png: true } => text.roc_png,
            Choice::Word => text.word_file,
            Choice::Print => text.print,
            Choice::App => text.single_file,
        }
    }
}

/// Where the site keeps the whole app as one file. A development build has none, nor has that file itself.
pub fn single_file() -> Option<String> {
    document().get_element_by_id("single-file")?.get_attribute("href")
}

pub fn choose(choice: Choice, page: &Page, view: UseStateSetter<View>) {
    let state = page.state();
    if choice != Choice::Word || state.route() != Route::File || !state.memory.file.lacks_comparisons() {
        return carry_out(choice, state, view);
    }
    // The user may cancel, or leave the screen, before the answer comes.
    worker::when_answered(move |state| {
        if state.route() == Route::File && !state.memory.file.lacks_comparisons() {
            carry_out(choice, &state, view);
        }
    });
    page.dispatcher.dispatch(FileAction::CompareAll.into());
}

fn carry_out(choice: Choice, state: &State, view: UseStateSetter<View>) {
    let (text, page, screen) = (state.language().share(), page_address(), state.route().id());
    let written = |format| share::export(state, &page, format);
    let save =
        |file: File, stem: &str, extension: &str| saved(choice, file, ["fourfold", stem, extension].concat(), text);
    let stem = ["-", screen].concat();
    let save_text = |format, kind, extension| Some(save(File::Text(written(format)?.text, kind), &stem, extension));
    let copy = |format, success| written(format).map(|export| copied(choice, export, success));
    let task = match choice {
        Choice::Link => shared_link(state, &page)
            .address
            .map(|address| copied(choice, Export { text: address, html: None }, text.link_copied)),
        Choice::Text(Format::Csv) => save_text(Format::Csv, "text/csv", ".csv"),
        Choice::Text(Format::Json) => save_text(Format::Json, "application/json", ".json"),
        Choice::Text(Format::Table) => copy(Format::Table, text.table_copied),
        Choice::Text(Format::Sentence) => copy(Format::Sentence, text.sentence_copied),
        Choice::Text(Format::Markdown) => copy(Format::Markdown, text.markdown_copied),
        Choice::Text(Format::Latex) => copy(Format::Latex, text.latex_copied),
        Choice::Picture { is_roc, is_png } => share::drawings(state).get(usize::from(is_roc)).map(|drawing| {
            let (svg, stem) = (drawing.svg(state.language()), if is_roc { "-roc" } else { &stem });
            match is_png {
                true => save(File::Png(svg, drawing.size()), stem, ".png"),
                false => save(File::Text(svg, download::SVG), stem, ".svg"),
            }
        }),
        Choice::Word => Some(word_report(state.clone())),
        Choice::App => single_file().map(|address| save(File::At(address), "", ".html")),
        Choice::Code => return view.set(View::Code),
        Choice::Print => {
            view.set(View::Closed);
            return window().print().unwrap_or_default();
        }
    };
    if let Some(task) = task {
        wasm_bindgen_futures::spawn_local(async move { view.set(task.await) });
    }
}

/// Work that the browser finishes later, and what the menu shows then.
type Task = Pin<Box<dyn Future<Output = View>>>;

fn copied(choice: Choice, export: Export, done: &'static str) -> Task {
    let copying = clipboard::copy(&export);
    Box::pin(async move {
        if copying.await { View::Menu(Some((choice, Ok(done.into())))) } else { View::Manual(Rc::new(export)) }
    })
}

fn word_report(state: State) -> Task {
    Box::pin(async move {
        let text = state.language().share();
        match word::document(&state).await {
            Ok((content, name)) => saved(Choice::Word, File::Blob(content), name, text).await,
            Err(failure) => View::Menu(Some((Choice::Word, Err(worded(failure, text))))),
        }
    })
}

fn worded(failure: Failure, text: &ShareText) -> &'static str {
    match failure {
        Failure::Network => text.not_fetched,
        Failure::Browser => text.not_saved,
        Failure::WeChat => text.in_wechat,
    }
}

fn saved(choice: Choice, file: File, name: String, text: &'static ShareText) -> Task {
    Box::pin(async move {
        let done = download::save(file, &name).await.map(|()| fill(text.saved, &[("file", &name)]).plain());
        let outcome = done.map_err(|failure| worded(failure, text));
        View::Menu(Some((choice, outcome)))
    })
}
