//! The tabs. Each leads to its screen as the user left it.

use crate::page::Page;
use fourfold::state::link::Route;
use yew::prelude::*;

pub fn nav(page: &Page) -> Html {
    let (state, text) = (page.state(), page.language().nav());
    let tab = |route: Route| {
        let current = (route == state.link.route).then_some("page");
        html! { <a href={state.link_to(route).hash()} aria-current={current}>{ text.routes[route as usize] }</a> }
    };
    html! { <nav aria-label={text.screens}>{ for Route::ALL.map(tab) }</nav> }
}
