//! The name, the tabs and the language switch.

use crate::{browser, page::Page};
use fourfold::state::{Action, link::Route};
use yew::prelude::*;

pub fn header(page: &Page) -> Html {
    let (state, text, other) = (page.state(), page.language().shell(), page.language().other());
    let tab = |route: Route| {
        let current = (route == state.link.route).then_some("page");
        html! { <a href={state.link_to(route).hash()} aria-current={current}>{ text.routes[route as usize] }</a> }
    };
    let switch = page.on(move |_| {
        browser::store_language(other);
        Some(Action::SetLanguage(other))
    });
    html! {
        <header class="top">
            <span class="brand">{ text.name }</span>
            <nav aria-label={text.screens}>{ for Route::ALL.map(tab) }</nav>
            <div class="actions">
                <button class="button" lang={other.tag()} onclick={switch}>{ other.shell().language }</button>
            </div>
        </header>
    }
}
