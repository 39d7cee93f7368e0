//! The web page: views of the library's reports, and the browser's side effects.

mod address;
mod app;
mod browser;
mod clipboard;
mod components;
mod download;
mod overflow;
mod page;
mod print;
mod screens;
mod session;
mod word;
mod worker;

fn main() {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    screens::rates::open_if_installed();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
