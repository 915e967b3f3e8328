//! Files in and out, and the clipboard.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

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
    if file.size() > limit as u64 {
        return store.dispatch(ExternalEvent::Notice(refusal));
    }
    spawn_local(async move {
        let text = read_as_text(&file).await.unwrap_or_default();
        store.dispatch(match upload {
            Upload::Replay => ExternalEvent::Replay(Replay::from_text(&text)),
            Upload::Export => ExternalEvent::ImportFile(text),
        });
    });
}

pub(super) fn download(name: &str, text: &str) {
    let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    let url = ObjectUrl::from(Blob::new(text));
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(REVOKE_AFTER_MS, move || drop(url)).forget();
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
