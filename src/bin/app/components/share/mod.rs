//! The Share dialog. Nothing is exported until it is asked for.

mod choice;
mod views;

use crate::{address::DialogEntry, page::Page, print};
use choice::{Choice, Outcome, choose};
use fourfold::export::Export;
use gloo::{events::EventListener, utils::window};
use std::rc::Rc;
use views::{copy_by_hand, menu, qr_code};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(Clone)]
pub enum View {
    Closed,
    /// With what became of the last choice.
    Menu(Option<Outcome>),
    Code,
    /// The browser refused the clipboard.
    Manual(Rc<Export>),
}

#[component]
pub fn Share(page: &Page) -> Html {
    use_print_sheet(page);
    html! { <ShareButton {page} label={page.language().share().share} /> }
}

#[derive(PartialEq, Properties)]
pub struct ShareButtonProps {
    pub page: Page,
    pub label: &'static str,
}

/// The dialog and the button that opens it, for a screen that offers it under another name.
#[component]
pub fn ShareButton(ShareButtonProps { page, label }: &ShareButtonProps) -> Html {
    let (view, dialog) = (use_state(|| View::Closed), use_node_ref());
    let shown = std::mem::discriminant(&*view);
    use_effect_with((dialog.clone(), shown), |(dialog, shown)| {
        dialog.cast().and_then(|dialog| show_or_close(&dialog, *shown != std::mem::discriminant(&View::Closed)));
    });

    let set_view = view.setter();
    use_effect_with(!matches!(*view, View::Closed), move |&is_open| {
        let entry = is_open.then(|| DialogEntry::push(move || set_view.set(View::Closed)));
        move || drop(entry)
    });

    let text = page.language().share();
    let (class, content) = match &*view {
        View::Closed => ("", Html::default()),
        View::Menu(outcome) => ("share", menu(page, &view, outcome)),
        View::Code => ("share code", qr_code(page.state())),
        View::Manual(export) => ("share manual", copy_by_hand(page.state(), export)),
    };
    let show = |shown: View| {
        let view = view.setter();
        Callback::from(move |_| view.set(shown.clone()))
    };
    let (close, setter) = (show(View::Closed), view.setter());
    // `close` comes late, perhaps after the menu was opened again. `cancel` comes at once, but not every time.
    let onclose = Callback::from(move |event: Event| {
        if event.type_() == "cancel" || !event.target_unchecked_into::<HtmlDialogElement>().open() {
            setter.set(View::Closed);
        }
    });
    // The content covers the dialog, so only a click on the backdrop lands on the dialog itself.
    let onclick = {
        let close = close.clone();
        move |event: MouseEvent| {
            if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
                close.emit(event);
            }
        }
    };
    html! {
        <>
            <button class="button" aria-haspopup="dialog" onclick={show(View::Menu(None))}>{ *label }</button>
            <dialog ref={dialog} {class} aria-label={text.share} {onclick} oncancel={onclose.clone()} {onclose}>
                <div>
                    <div class="card-head">
                        <h2>{ text.share }</h2>
                        <button class="button" onclick={close}>{ text.close }</button>
                    </div>
                    { content }
                </div>
            </dialog>
        </>
    }
}

/// The menu's Word report as a button of its own, with any failure beside it.
#[component]
pub fn WordButton(page: &Page) -> Html {
    let view = use_state(|| View::Closed);
    let is_asking = page.state().route().is_asking(page.state());
    let onclick = {
        let (page, view) = (page.clone(), view.setter());
        move |_| choose(Choice::Word, &page, view.clone())
    };
    html! {
        <>
            <button class="button primary" disabled={is_asking} {onclick}>{ page.language().share().word_file }</button>
            if let View::Menu(Some((_, Err(problem)))) = &*view {
                <p class="message problem" role="alert">{ *problem }</p>
            }
        </>
    }
}

/// Puts the screen's sheet in the page whenever the browser prints, whether from this menu or its own.
#[hook]
fn use_print_sheet(page: &Page) {
    let latest = use_mut_ref(|| page.clone());
    latest.replace(page.clone());
    use_effect_with((), move |_| {
        let listeners = [
            EventListener::new(&window(), "beforeprint", move |_| _ = print::add_sheet(latest.borrow().state())),
            EventListener::new(&window(), "afterprint", |_| print::remove_sheet()),
        ];
        move || drop(listeners)
    });
}

/// Opens or closes the dialog, and puts the focus where its new content begins.
fn show_or_close(dialog: &HtmlDialogElement, open: bool) -> Option<()> {
    if !open {
        dialog.close();
        return None;
    }
    if !dialog.open() {
        dialog.show_modal().ok()?;
    }
    let find = |selector| dialog.query_selector(selector).ok()?;
    let first = find("textarea, .share-choices button").or_else(|| find("button"))?;
    first.unchecked_ref::<HtmlElement>().focus().ok()?;
    first.dyn_ref().map(HtmlTextAreaElement::select)
}
