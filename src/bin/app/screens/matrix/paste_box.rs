//! The box that a matrix is pasted into, and the account of how it was read.

use crate::{
    browser,
    components::{messages::Messages, question::focus_what_follows},
    page::Page,
    worker::open_text,
};
use fourfold::{
    Refusal, read_matrix,
    screens::{
        Action, Route,
        matrix::{MatrixAction, examples::PASTES, input::Content, picker::Picker, reading::reading},
    },
};
use std::rc::Rc;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// Laying out longer text in the box takes more time than reading it and showing its figures.
const MOST_SHOWN_BYTES: usize = 30_000;
/// After an edit the box is written anew on every keystroke, which is quick only for a small matrix.
const MOST_WRITTEN_CLASSES: usize = 12;
/// A 2×2 table that is misread comes out with at most this many classes.
const MOST_CLASSES_TO_PICK_FROM: usize = 6;

#[component]
pub fn PasteBox(page: &Page) -> Html {
    let input = &page.state().memory.matrix;
    let has_own_input = (input.text.is_some() || input.counts().is_some()) && !page.state().link.has_example();
    html! {
        <>
            { text_area(page) }
            if !has_own_input {
                <div class="samples">
                    <span class="quiet">{ page.language().matrix().paste_from }</span>
                    for (tool, sample) in PASTES {
                        <button class="link" onclick={page.on_click(Action::PasteMatrix(Rc::new(sample.to_owned())))}>
                            { tool }
                        </button>
                    }
                </div>
            }
        </>
    }
}

/// How the text was read, and the ways out if that is not what the user meant.
#[component]
pub fn Account(page: &Page) -> Html {
    let (input, text) = (&page.state().memory.matrix, page.language().matrix());
    let is_small = input.sheet().is_none_or(|sheet| sheet.classes() <= MOST_CLASSES_TO_PICK_FROM);
    let can_pick =
        input.picker.is_none() && is_small && input.text.as_ref().is_some_and(|text| Picker::new(text).is_some());
    let start_picking = page.on(|_| {
        focus_what_follows();
        Some(MatrixAction::SetPicking(true).into())
    });
    html! {
        <div class="reading">
            <Messages {page} messages={reading(page.state())} />
            if matches!(input.content, Content::Refused(Refusal::Cases { .. })) {
                <div class="buttons">
                    <button class="button" onclick={open_in_file(page)}>{ text.open_in_file }</button>
                </div>
            } else if can_pick {
                <button class="link" onclick={start_picking}>{ text.not_these }</button>
            }
        </div>
    }
}

fn text_area(page: &Page) -> Html {
    let (input, text) = (&page.state().memory.matrix, page.language().matrix());
    let shown = match (&input.text, input.sheet()) {
        (Some(own), _) => (own.len() <= MOST_SHOWN_BYTES).then(|| own.to_string()),
        (None, Some(sheet)) => (sheet.classes() <= MOST_WRITTEN_CLASSES).then(|| sheet.text()),
        (None, None) => Some(String::new()),
    };
    let placeholder = if shown.is_some() { text.paste_hint } else { text.too_long_to_show };
    let value = shown.unwrap_or_default();
    let (is_own, length) = (input.text.is_some(), value.len());
    let style = format!("--tab:{}", tab_size(&value));
    // A whole matrix takes the place of the last one, wherever the caret is. Merged, the two would be misread.
    let onpaste = page.on(move |event: Event| {
        let pasted = browser::pasted_text(&event)?;
        let is_whole =
            pasted.len() > MOST_SHOWN_BYTES || pasted.trim().contains(['\n', ']', '}']) || read_matrix(&pasted).is_ok();
        (!is_own || is_whole).then(|| {
            event.prevent_default();
            Action::PasteMatrix(Rc::new(pasted))
        })
    });
    let oninput = page.on(move |event: InputEvent| {
        let text = Rc::new(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        let one_key = event.data().is_none_or(|data| data.chars().count() <= 1) && text.len().abs_diff(length) <= 4;
        Some(if one_key { MatrixAction::Type(text).into() } else { Action::PasteMatrix(text) })
    });
    html! {
        <textarea
            name="matrix"
            class={page.state().link.has_example().then_some("example")}
            rows="4"
            wrap="off"
            spellcheck="false"
            aria-label={text.paste_label}
            {value}
            {style}
            {placeholder}
            {oninput}
            {onpaste}
        />
    }
}

/// Wide enough that the columns of the first lines stay aligned.
fn tab_size(text: &str) -> usize {
    const LONGEST_ALIGNED_CELL: usize = 24;
    let cells = text.lines().take(8).flat_map(|line| line.rsplit('\t').skip(1));
    cells.map(str::len).max().unwrap_or(0).min(LONGEST_ALIGNED_CELL) + 2
}

/// Hands pasted cases to the screen that counts them.
fn open_in_file(page: &Page) -> Callback<MouseEvent> {
    let own = page.clone();
    page.on(move |_| {
        own.dispatcher.dispatch(Action::GoTo(Route::File));
        open_text(own.state().memory.matrix.text.as_ref()?, own.language())
    })
}
