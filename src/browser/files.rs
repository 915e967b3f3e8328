//! Files in and out, and the clipboard.

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::spawn;
use crate::profile::export::{self, ImportError};
use crate::replay::{self, Replay, ReplayError};
use crate::store::{ExternalEvent, Notice, Store};

/// Long enough for the browser to have read a download.
const REVOKE_AFTER_MS: u32 = 60_000;

/// What a chosen file is meant to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upload {
    Replay,
    Export,
}

pub fn open(store: Store, file: File, upload: Upload) {
    let (limit, refusal) = match upload {
        Upload::Replay => (replay::MAX_TEXT_BYTES, Notice::Replay(ReplayError::TooLarge)),
        Upload::Export => (export::MAX_BYTES, Notice::Import(ImportError::TooLarge)),
    };
    if file.size() > limit as f64 {
        return store.dispatch(ExternalEvent::Notice(refusal));
    }
    spawn(async move {
        let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).unwrap_or_default();
        store.dispatch(match upload {
            Upload::Replay => ExternalEvent::Replay(Replay::from_text(&text)),
            Upload::Export => ExternalEvent::Export(text),
        });
    });
}

pub(super) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(REVOKE_AFTER_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// The text is also shown in a field, so a refusal loses nothing.
pub(super) fn copy(text: &str) {
    let clipboard = window().navigator().clipboard();
    // There is none on an insecure origin.
    if !clipboard.is_undefined() {
        drop(JsFuture::from(clipboard.write_text(text)));
    }
}

/// The full link to a hash.
pub fn link(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split('#').next().unwrap_or_default(), hash].concat()
}
