//! The head of an input card, and the gallery of examples that opens from it.

use super::controls::{button, button_with, element, group, list, when};
use crate::{browser, page::Page};
use fourfold::{
    state::{
        Action,
        examples::{EXAMPLES, Example},
        link::Link,
    },
    text::fill,
};
use yew::prelude::*;

/// The card's title, the name of the example on show, and Clear or Undo.
pub fn card_head(page: &Page, title: Html, cleared: Link) -> Html {
    let (state, text, names) = (page.state(), page.language().shell(), page.language().gallery().names);
    let open = state.was_opened("gallery");
    // A narrow card has room for the word alone.
    let label = Example::shown_in(&state.link).map_or_else(
        || element("span", "", text.examples),
        |index| {
            let named = fill(text.example, &[("name", names[index])]).plain();
            list(vec![element("span", "named", named), element("span", "unnamed", text.show_example)])
        },
    );
    let examples = html! {
        <button class="button examples" aria-expanded={open.to_string()} onclick={page.on_click(Action::Fold("gallery", !open))}>
            { label }
        </button>
    };
    let undo = when(state.can_undo(), || button(page, "button", text.undo, Action::Undo));
    let clear = button(page, "button", text.clear, Action::Replace(cleared));
    list(vec![
        group("div", "card-head", [element("h2", "", title), examples, undo, clear]),
        when(open, || gallery(page)),
    ])
}

fn gallery(page: &Page) -> Html {
    let (state, text) = (page.state(), page.language().gallery());
    let entry = |(index, example): (usize, &Example)| {
        let (link, store) = (example.picked(state.link_to(example.route)), page.dispatcher.clone());
        let onclick = page.on(move |_| {
            browser::focus(".examples");
            store.dispatch(Action::Fold("gallery", false));
            Some(Action::Replace(link.clone()))
        });
        let screen = element("span", "quiet", page.language().nav().routes[example.route as usize]);
        let content = vec![
            element("strong", "", text.names[index]),
            screen,
            element("span", "", text.lessons[index]),
            element("small", "", example.source),
        ];
        element("li", "", button_with("", list(content), onclick))
    };
    // This screen's examples come first.
    let entries =
        |own: bool| EXAMPLES.iter().enumerate().filter(move |(_, example)| (example.route == state.link.route) == own);
    element("ul", "gallery", list(entries(true).chain(entries(false)).map(entry).collect()))
}
