//! What the Share dialog holds: its menu, a QR code, or text to copy by hand.

use super::{
    View,
    choice::{Choice, Outcome, choose, single_file},
};
use crate::{browser::page_address, page::Page};
use fourfold::{
    export::{Export, Format, qr},
    screens::share::{self, Availability, shared_link},
    state::State,
};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

pub fn menu(page: &Page, view: &UseStateHandle<View>, outcome: &Option<Outcome>) -> Html {
    let (state, text) = (page.state(), page.language().share());
    let (link, availability) = (shared_link(state, &page_address()), share::availability(state));
    let is_ready = availability != Availability::Waiting;
    let copies = [Format::Table, Format::Sentence, Format::Markdown, Format::Latex].map(Choice::Text);
    let onchoose = {
        let (page, view) = (page.clone(), view.setter());
        Callback::from(move |choice| choose(choice, &page, view.clone()))
    };
    let part = |heading: &'static str, choices: &[Choice], is_enabled: bool| {
        html! {
            <>
                <h3 class="quiet">{ heading }</h3>
                <div class="share-choices">
                    for &choice in choices {
                        <button
                            class={classes!("button", has_succeeded(outcome, choice).then_some("share-done"))}
                            aria-disabled={(!is_enabled).then_some("true")}
                            onclick={is_enabled.then(|| onchoose.reform(move |_| choice))}
                        >
                            { choice.label(text) }
                        </button>
                    }
                </div>
            </>
        }
    };
    html! {
        <>
            { part(text.link_part, &[Choice::Link, Choice::Code], link.address.is_some()) }
            if let Some(text) = link.caution(text) {
                { caution(text) }
            }
            if availability != Availability::LinkOnly {
                { part(text.copy_part, &copies, is_ready) }
                if !is_ready {
                    { caution(share::awaited(state)) }
                }
                { part(text.download_part, &downloads(availability), is_ready) }
                for text in share::cautions(state) {
                    { caution(text) }
                }
            }
            { part(text.paper_part, &[Choice::Print], is_ready) }
            if single_file().is_some() {
                { part(text.offline_part, &[Choice::App], true) }
            }
            { status(outcome) }
        </>
    }
}

fn downloads(availability: Availability) -> Vec<Choice> {
    let pictures = if let Availability::Ready(count) = availability { count } else { 0 };
    let formats = |picture| [false, true].map(|is_png| Choice::Picture { is_roc: picture > 0, is_png });
    [Choice::Word, Choice::Text(Format::Csv), Choice::Text(Format::Json)]
        .into_iter()
        .chain((0..pictures).flat_map(formats))
        .collect()
}

fn has_succeeded(outcome: &Option<Outcome>, choice: Choice) -> bool {
    matches!(outcome, Some((last, Ok(_))) if *last == choice)
}

fn status(outcome: &Option<Outcome>) -> Html {
    let (class, text) = match outcome {
        Some((_, Err(problem))) => ("share-status message problem", *problem),
        Some((_, Ok(done))) => ("share-status", done.as_str()),
        None => ("share-status", ""),
    };
    html! { <p {class} role="status">{ text }</p> }
}

fn caution(text: &'static str) -> Html {
    html! { <p class="message caution">{ text }</p> }
}

pub fn qr_code(state: &State) -> Html {
    let (text, link) = (state.language().share(), shared_link(state, &page_address()));
    let address = link.address.as_deref().unwrap_or_default();
    let Some(code) = qr::code(address, text.qr_name) else { return caution(text.too_long_for_qr) };
    html! {
        <>
            { Html::from_html_unchecked(code.svg.into()) }
            if code.is_fine {
                { caution(text.fine_qr) }
            } else {
                <p class="address">{ address }</p>
            }
            if let Some(text) = link.caution(text) {
                { caution(text) }
            }
        </>
    }
}

pub fn copy_by_hand(state: &State, export: &Rc<Export>) -> Html {
    let (text, copied) = (state.language().share(), export.clone());
    // The user's own copy command is never refused, and can carry the rich text too.
    let oncopy = move |event: Event| {
        if let Some((html, data)) = copied.html.as_ref().zip(event.unchecked_ref::<ClipboardEvent>().clipboard_data())
            && data.set_data("text/html", html).and(data.set_data("text/plain", &copied.text)).is_ok()
        {
            event.prevent_default();
        }
    };
    html! {
        <label>
            { caution(text.refused) }
            <textarea readonly=true value={export.text.clone()} {oncopy} />
        </label>
    }
}
