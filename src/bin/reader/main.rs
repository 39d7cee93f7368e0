//! The worker that reads files of cases. `assets/reader.js` starts it and passes it the page's requests.

mod blob;

use fourfold::input::cases::{Reader, message::Request};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

thread_local! {
    static READER: RefCell<Reader> = RefCell::default();
}

/// Takes a [`Request`] and gives its summary, both as bytes.
#[wasm_bindgen]
pub fn answer(request: &[u8], file: Blob) -> Option<Vec<u8>> {
    let request: Request = postcard::from_bytes(request).ok()?;
    let summary = READER.with_borrow_mut(|reader| reader.answer(&request, &mut blob::Chunks::new(file)));
    postcard::to_allocvec(&summary).ok()
}

fn main() {}
