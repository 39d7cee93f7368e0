//! Blocks of numbers that are pasted into a field.

use crate::browser;
use fourfold::{
    input::{
        number,
        paste::{could_be_table, read_matrix},
    },
    link::{Key, Schema},
};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Takes over a paste that holds more than one count. A field would join its lines, making `1` over `234` read 1234.
pub fn pasted_block(event: &Event) -> Option<Rc<String>> {
    let text = browser::pasted_text(event)?;
    let holds_table = || could_be_table(&text) || read_matrix(&text).is_ok();
    let is_block = text.trim().contains(['\n', '\r', '\t']) || (number::count(&text).is_err() && holds_table());
    is_block.then(|| {
        event.prevent_default();
        Rc::new(text)
    })
}

/// The block, and the field that it was pasted into, for a listener on a whole grid of fields.
pub fn block_in_field(event: &Event, screen: &Schema) -> Option<(Key, Rc<String>)> {
    let key = screen.key(&event.target_dyn_into::<HtmlInputElement>()?.name())?;
    Some((key, pasted_block(event)?))
}
