//! The Word report. The page draws its pictures, and a worker of its own writes the file.

use crate::{
    download::{self, Failure},
    worker::new_worker,
};
use fourfold::{
    screens::share::{self, Draft},
    state::State,
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, MessageEvent,
    js_sys::{Promise, Uint8Array},
};

/// The file and its name.
pub async fn document(state: &State) -> Result<(Blob, String), Failure> {
    let Draft { mut manuscript, drawings, file_name } = share::draft(state).ok_or(Failure::Browser)?;
    for drawing in drawings {
        let png = download::png(&drawing.svg(state.language()), drawing.size()).await.or(Err(Failure::Browser))?;
        let bytes = JsFuture::from(png.array_buffer()).await.or(Err(Failure::Browser))?;
        manuscript.pictures.push(Uint8Array::new(&bytes).to_vec());
    }
    let manuscript = Uint8Array::from(&postcard::to_allocvec(&manuscript).or(Err(Failure::Browser))?[..]);
    // A worker that gives no file has most likely not been downloaded.
    Ok((written(&manuscript).await.or(Err(Failure::Network))?, file_name))
}

/// See `assets/reader.js`.
async fn written(manuscript: &Uint8Array) -> Result<Blob, JsValue> {
    let worker = new_worker().ok_or(JsValue::NULL)?;
    let reply = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    worker.post_message(manuscript)?;
    let reply = JsFuture::from(reply).await;
    let bytes = reply.and_then(|reply| reply.unchecked_into::<MessageEvent>().data().dyn_into::<Uint8Array>());
    worker.terminate();
    crate::browser::blob_of(&bytes?.into(), "application/vnd.openxmlformats-officedocument.wordprocessingml.document")
}
