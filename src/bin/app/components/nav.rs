//! The tabs and menus. Each entry leads to its screen as the user left it.

use super::controls::{element, list};
use crate::page::Page;
use fourfold::state::link::Route;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

pub fn nav(page: &Page) -> Html {
    let (state, text) = (page.state(), page.language().nav());
    let entry = |route: Route, hint: Html| {
        let current = (route == state.link.route).then_some("page");
        html! { <a href={state.link_to(route).hash()} aria-current={current}>{ text.routes[route as usize] }{ hint }</a> }
    };
    let mut entries = Vec::from(Route::TABS.map(|route| entry(route, Html::default())));
    let mut hints = text.hints.into_iter();
    for (index, routes) in Route::MENUS.into_iter().enumerate() {
        let items = routes.iter().zip(&mut hints).map(|(&route, hint)| entry(route, element("span", "quiet", hint)));
        let (id, current) = (format!("menu-{index}"), routes.contains(&state.link.route));
        entries.push(menu(id, text.menus[index], current, list(items.collect())));
    }
    html! { <nav aria-label={text.screens}>{ list(entries) }</nav> }
}

/// A button and its popover. The browser closes it on Escape or a click outside, and a click inside closes it too.
pub fn menu(id: String, label: &'static str, current: bool, items: Html) -> Html {
    let (anchor, popover) = (format!("--anchor:--{id}"), id.clone());
    let onclick = Callback::from(move |_: MouseEvent| {
        if let Some(popover) = document().get_element_by_id(&popover) {
            let _ = popover.unchecked_into::<HtmlElement>().hide_popover();
        }
    });
    html! {
        <div class="menu" style={anchor}>
            <button popovertarget={id.clone()} aria-current={current.then_some("true")}>{ label }</button>
            <div {id} popover="auto" {onclick}>{ items }</div>
        </div>
    }
}
