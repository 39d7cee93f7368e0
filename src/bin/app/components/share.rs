//! The Share menu. Nothing is exported until it is asked for.

use super::controls::{button_with, element, group, list, when};
use crate::{
    clipboard,
    download::{self, File},
    page::Page,
    print,
};
use fourfold::{
    export::{self, Availability, Export, Format, link::Shared, qr},
    state::State,
    text::{en::share::ShareText, fill},
};
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use std::{pin::Pin, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlDialogElement, HtmlElement, HtmlTextAreaElement, js_sys::Number};
use yew::prelude::*;

/// In the order of their labels.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Link,
    Code,
    Table,
    Sentence,
    Markdown,
    Latex,
    Csv,
    Json,
    Svg,
    Png,
    RocSvg,
    RocPng,
    Print,
    App,
}

#[derive(Clone)]
enum View {
    Closed,
    /// With what became of the last choice.
    Menu(Option<(Choice, Result<String, &'static str>)>),
    Code,
    /// The browser refused the clipboard.
    Manual(Rc<Export>),
}

#[component]
pub fn Share(page: &Page) -> Html {
    let (view, dialog) = (use_state(|| View::Closed), use_node_ref());
    let latest = use_mut_ref(|| page.clone());
    latest.replace(page.clone());
    use_effect_with((), move |_| {
        let listeners = [
            EventListener::new(&window(), "beforeprint", move |_| _ = print::add_sheet(latest.borrow().state())),
            EventListener::new(&window(), "afterprint", |_| print::remove_sheet()),
        ];
        move || drop(listeners)
    });
    let shown = std::mem::discriminant(&*view);
    use_effect_with((dialog.clone(), shown), |(dialog, shown)| {
        dialog.cast().and_then(|dialog| follow(&dialog, *shown != std::mem::discriminant(&View::Closed)));
    });

    let text = page.language().share();
    let (class, content) = match &*view {
        View::Closed => ("", Html::default()),
        View::Menu(outcome) => ("share", menu(page, &view, outcome)),
        View::Code => ("share code", code(page.state())),
        View::Manual(export) => ("share manual", manual(page.state(), export)),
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
    let head = group(
        "div",
        "card-head",
        [element("h2", "", text.share), button_with("button", text.close.into(), close.clone())],
    );
    // The content covers the dialog, so only a click on the backdrop lands on the dialog itself.
    let onclick = move |event: MouseEvent| {
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            close.emit(event);
        }
    };
    html! {
        <>
            <button class="button" aria-haspopup="dialog" onclick={show(View::Menu(None))}>{ text.share }</button>
            <dialog ref={dialog} {class} aria-label={text.share} {onclick} oncancel={onclose.clone()} {onclose}>
                { group("div", "", [head, content]) }
            </dialog>
        </>
    }
}

/// Opens or closes the dialog, and puts the focus where its new content begins.
fn follow(dialog: &HtmlDialogElement, open: bool) -> Option<()> {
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

fn menu(page: &Page, view: &UseStateHandle<View>, outcome: &Option<(Choice, Result<String, &'static str>)>) -> Html {
    use Choice::*;
    let (state, text) = (page.state(), page.language().share());
    let (link, available) = (Shared::new(state, &print::page_address()), export::availability(state));
    let part = |heading: usize, choices: &[Choice], enabled: bool, caution: Option<&'static str>| {
        let button = |&choice: &Choice| {
            let (page, view) = (page.clone(), view.setter());
            let done = matches!(outcome, Some((last, Ok(_))) if *last == choice);
            let onclick = enabled.then(|| Callback::from(move |_| choose(choice, page.state(), view.clone())));
            html! {
                <button class={if done { "button share-done" } else { "button" }} aria-disabled={(!enabled).then_some("true")} {onclick}>
                    { text.choices[choice as usize] }
                </button>
            }
        };
        list(vec![
            element("h3", "quiet", text.parts[heading]),
            element("div", "share-choices", list(choices.iter().map(button).collect())),
            caution.map(cautioned).unwrap_or_default(),
        ])
    };
    let (waiting, pictures) =
        (available == Availability::Waiting, if let Availability::Ready(count) = available { count } else { 0 });
    let files = &[Csv, Json, Svg, Png, RocSvg, RocPng][..2 + 2 * pictures.min(2)];
    let (class, status) = match outcome {
        Some((_, Err(problem))) => ("share-status message problem", *problem),
        Some((_, Ok(done))) => ("share-status", done.as_str()),
        None => ("share-status", ""),
    };
    list(vec![
        part(0, &[Link, Code], link.address.is_some(), link.caution(text)),
        when(available != Availability::LinkOnly, || {
            list(vec![
                part(1, &[Table, Sentence, Markdown, Latex], !waiting, waiting.then_some(text.waiting)),
                part(2, files, !waiting, None),
                list(export::cautions(state).into_iter().map(cautioned).collect()),
            ])
        }),
        part(3, &[Print], !waiting, None),
        when(single_file().is_some(), || part(4, &[App], true, None)),
        html! { <p {class} role="status">{ status }</p> },
    ])
}

fn cautioned(text: &'static str) -> Html {
    element("p", "message caution", text)
}

/// Where the site keeps the whole app as one file. A development build has none, nor has that file itself.
fn single_file() -> Option<String> {
    document().get_element_by_id("single-file")?.get_attribute("href")
}

fn choose(choice: Choice, state: &State, view: UseStateSetter<View>) {
    let (text, page) = (state.language().share(), print::page_address());
    let in_full = |number: f64| Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default();
    let written = |format| export::export(state, &page, format, &in_full);
    let copy = |export: Option<Export>, done: usize| Some(copied(choice, export?, text.copied[done]));
    let is_roc = matches!(choice, Choice::RocSvg | Choice::RocPng);
    let name = |extension| ["fourfold-", if is_roc { "roc" } else { state.link.route.id() }, ".", extension].concat();
    let save = |file: Option<File>, name: String| Some(saved(choice, file?, name, text));
    let data = |format, kind| written(format).map(|export| File::Text(export.text, kind));
    let picture = || {
        export::drawings(state).get(usize::from(is_roc)).map(|drawing| (drawing.svg(state.language()), drawing.size()))
    };
    let task = match choice {
        Choice::Link => copy(Shared::new(state, &page).address.map(|text| Export { text, html: None }), 0),
        Choice::Table => copy(written(Format::Table), 1),
        Choice::Sentence => copy(written(Format::Sentence), 2),
        Choice::Markdown => copy(written(Format::Markdown), 3),
        Choice::Latex => copy(written(Format::Latex), 4),
        Choice::Csv => save(data(Format::Csv, "text/csv"), name("csv")),
        Choice::Json => save(data(Format::Json, "application/json"), name("json")),
        Choice::Svg | Choice::RocSvg => save(picture().map(|(svg, _)| File::Text(svg, download::SVG)), name("svg")),
        Choice::Png | Choice::RocPng => save(picture().map(|(svg, size)| File::Png(svg, size)), name("png")),
        Choice::App if window().navigator().on_line() => save(single_file().map(File::At), "fourfold.html".into()),
        Choice::App => return view.set(View::Menu(Some((choice, Err(text.needs_network))))),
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

fn saved(choice: Choice, file: File, name: String, text: &'static ShareText) -> Task {
    Box::pin(async move {
        let done = download::save(file, &name).await.map(|()| fill(text.saved, &[("file", &name)]).plain());
        View::Menu(Some((choice, done.or(Err(text.not_saved)))))
    })
}

fn code(state: &State) -> Html {
    let (text, link) = (state.language().share(), Shared::new(state, &print::page_address()));
    let address = link.address.as_deref().unwrap_or_default();
    let Some(code) = qr::code(address, text.qr_name) else { return cautioned(text.too_long_for_qr) };
    list(vec![
        Html::from_html_unchecked(code.svg.into()),
        if code.is_fine { cautioned(text.fine_qr) } else { element("p", "address", address) },
        link.caution(text).map(cautioned).unwrap_or_default(),
    ])
}

fn manual(state: &State, export: &Rc<Export>) -> Html {
    let (text, copied) = (state.language().share(), export.clone());
    // The user's own copy command is never refused, and can carry the rich text too.
    let oncopy = move |event: Event| {
        if let Some((html, data)) = copied.html.as_ref().zip(event.unchecked_ref::<ClipboardEvent>().clipboard_data())
            && data.set_data("text/html", html).and(data.set_data("text/plain", &copied.text)).is_ok()
        {
            event.prevent_default();
        }
    };
    group(
        "label",
        "",
        [cautioned(text.refused), html! { <textarea readonly=true value={export.text.clone()} {oncopy} /> }],
    )
}
