//! Marks each table that goes on past its right edge, so that the style sheet can fade it there. A figure that the edge
//! cuts must not pass for a shorter one.

use gloo::{
    events::{EventListener, EventListenerOptions},
    render::{AnimationFrame, request_animation_frame},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::Element;

pub fn follow_scrolling() -> [EventListener; 2] {
    let options = EventListenerOptions::run_in_capture_phase();
    ["scroll", "resize"].map(|name| EventListener::new_with_options(&window(), name, options, |_| mark()))
}

/// Measuring lays the page out, so it waits for the frame that must do that anyway.
pub fn mark_in_next_frame() -> AnimationFrame {
    request_animation_frame(|_| mark())
}

fn mark() {
    let Ok(frames) = document().query_selector_all(".scroll") else { return };
    for frame in (0..frames.length()).filter_map(|index| frames.get(index)?.dyn_into::<Element>().ok()) {
        let beyond = frame.scroll_width() - frame.client_width() - frame.scroll_left();
        // The widths are rounded, so one pixel may be none.
        let _ = frame.toggle_attribute_with_force("data-goes-on", beyond > 1);
    }
}
