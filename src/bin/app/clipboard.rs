//! Copying.

use fourfold::export::Export;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardItem,
    js_sys::{Array, Object, Promise, Reflect},
};

/// Starts copying at once, since browsers allow it only during the click. The future says whether it worked.
pub fn copy(export: &Export) -> impl Future<Output = bool> + use<> {
    let writing = write(export);
    async {
        match writing {
            Ok(writing) => JsFuture::from(writing).await.is_ok(),
            Err(_) => false,
        }
    }
}

fn write(export: &Export) -> Result<Promise, JsValue> {
    let clipboard = window().navigator().clipboard();
    // A page served over plain HTTP has none.
    if clipboard.is_undefined() {
        return Err(JsValue::NULL);
    }
    let Some(html) = &export.html else { return Ok(clipboard.write_text(&export.text)) };
    let flavours = Object::new();
    for (kind, text) in [("text/plain", &export.text), ("text/html", html)] {
        Reflect::set(&flavours, &kind.into(), &crate::browser::blob(text, kind)?.into())?;
    }
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&flavours)?;
    Ok(clipboard.write(&Array::of1(&item)))
}
