//! Buttons, folds and other small controls.

use crate::page::Page;
use fourfold::{
    glossary::Selection,
    state::{Action, examples::Example, link::Link},
    text::fill,
};
use yew::prelude::*;

/// One element with a class and nothing else, which is most of a page. Sharing it keeps the download small.
pub fn element(tag: &'static str, class: &'static str, content: impl Into<Html>) -> Html {
    fn build(tag: &'static str, class: &'static str, content: Html) -> Html {
        html! { <@{tag} class={class}>{ content }</@> }
    }
    build(tag, class, content.into())
}

/// An element around several parts. An absent part is an empty `Html`, so that the others keep their place and focus.
pub fn group<const N: usize>(tag: &'static str, class: &'static str, parts: [Html; N]) -> Html {
    element(tag, class, list(parts.into()))
}

pub fn list(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}

pub fn when(shown: bool, part: impl FnOnce() -> Html) -> Html {
    if shown { part() } else { Html::default() }
}

pub fn button(page: &Page, class: &'static str, label: impl Into<Html>, action: Action) -> Html {
    button_with(class, label.into(), page.on_click(action))
}

pub fn button_with(class: &'static str, label: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class={class} {onclick}>{ label }</button> }
}

/// A label that opens its definition.
pub fn term(page: &Page, label: impl Into<Html>, selection: Selection) -> Html {
    button(page, "term", label, Action::Select(selection))
}

/// A part of the page that is built only while it is open. `needed` opens it until the user chooses otherwise.
pub fn fold(page: &Page, id: &'static str, label: impl Into<Html>, needed: bool, content: &dyn Fn() -> Html) -> Html {
    let open = page.state().is_open(id, needed);
    folding(label.into(), open, page.on_click(Action::Fold(id, !open)), when(open, content))
}

fn folding(label: Html, open: bool, onclick: Callback<MouseEvent>, content: Html) -> Html {
    let toggle = html! { <button class="toggle" aria-expanded={open.to_string()} {onclick}>{ label }</button> };
    group("div", "fold", [toggle, content])
}

/// One of a few choices, side by side.
pub fn segments(
    page: &Page,
    name: &'static str,
    labels: &[&'static str],
    chosen: usize,
    action: &dyn Fn(usize) -> Action,
) -> Html {
    let segment = |(index, label): (usize, &&'static str)| {
        let onclick = (index != chosen).then(|| page.on_click(action(index)));
        html! { <button aria-pressed={(index == chosen).to_string()} {onclick}>{ *label }</button> }
    };
    html! { <div class="segments" role="group" aria-label={name}>{ list(labels.iter().enumerate().map(segment).collect()) }</div> }
}

/// The head of an input card: its title, the example's name or a way back to it, and Clear or Undo.
pub fn card_head(page: &Page, title: Html, cleared: Link) -> Html {
    let (state, text) = (page.state(), page.language().shell());
    let example = match (Example::shown_in(&state.link), Example::opening(state.link.route)) {
        (Some(index), _) => element("span", "badge", fill(text.example, &[("name", text.examples[index])]).plain()),
        (None, Some(example)) => {
            button(page, "button", text.show_example, Action::Replace(example.placed_in(state.link.clone())))
        }
        (None, None) => Html::default(),
    };
    let undo = when(state.can_undo(), || button(page, "button", text.undo, Action::Undo));
    let clear = button(page, "button", text.clear, Action::Replace(cleared));
    group("div", "card-head", [element("h2", "", title), example, undo, clear])
}
