//! The parts that the cards of most screens share.

use super::{anchored, controls::Disclosure, gallery::Gallery};
use crate::page::Page;
use fourfold::{
    screens::{Action, Example},
    text::fill,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CardHeadProps {
    pub page: Page,
    /// A control that follows Clear.
    #[prop_or_default]
    pub last: Html,
    pub children: Html,
}

/// The head of an input card: its children as the title, the button that opens the examples, Undo and Clear.
#[component]
pub fn CardHead(CardHeadProps { page, last, children }: &CardHeadProps) -> Html {
    let (language, text) = (page.language(), page.language().shell());
    let gallery = Disclosure::on_request(page, "gallery");
    let example = Example::shown_in(&page.state().link).map(|example| (example.name)(language));
    html! {
        <>
            <div class={classes!("card-head", example.is_some().then_some("has-example"))}>
                <h2>{ children }</h2>
                <button class="button examples" aria-expanded={gallery.is_open.to_string()} onclick={gallery.toggle}>
                    if let Some(name) = example {
                        <span class="named">{ fill(text.example, &[("name", name)]).plain() }</span>
                        // A narrow card has room for the word alone.
                        <span class="unnamed">{ text.show_example }</span>
                    } else {
                        <span>{ text.examples }</span>
                    }
                </button>
                <UndoButton ..page.clone() />
                <button class="button" onclick={page.on_click(Action::Clear)}>{ text.clear }</button>
                { last.clone() }
            </div>
            if gallery.is_open {
                <Gallery ..page.clone() />
            }
        </>
    }
}

/// Shows only while there is something to undo.
#[component]
pub fn UndoButton(page: &Page) -> Html {
    anchored(html! {
        if page.state().can_undo() {
            <button class="button" onclick={page.on_click(Action::Undo)}>{ page.language().shell().undo }</button>
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct ResultsCardProps {
    pub page: Page,
    /// Whether the focus comes here once the last question is answered.
    #[prop_or_default]
    pub takes_focus: bool,
    pub children: Html,
}

/// The card of results, with a heading for screen readers.
#[component]
pub fn ResultsCard(ResultsCardProps { page, takes_focus, children }: &ResultsCardProps) -> Html {
    html! {
        <section class="card results" tabindex={takes_focus.then_some("-1")}>
            <h2 class="unseen">{ page.language().shell().results }</h2>
            { children.clone() }
        </section>
    }
}
