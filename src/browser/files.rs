//! Files in and out, and the clipboard.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, HtmlAnchorElement, HtmlCanvasElement, ShareData};

use super::dates::utc_date;
use super::{chosen, closest, listen};
use crate::i18n::format;
use crate::store::{ExternalEvent, LinkKind, Source, Store, StoreAction};

/// Long enough for the browser to have read a download.
const REVOKE_AFTER_MS: u32 = 60_000;

/// Opens what is pasted or dropped anywhere on the page but in a text field.
pub(super) fn start(store: Store) {
    let is_in_field = |event: &Event| closest(event, "input[type=text]").is_some();
    listen(&window(), "paste", move |event: &ClipboardEvent| {
        if !is_in_field(event)
            && let Some(data) = event.clipboard_data()
        {
            open_transfer(store, &data, Source::Paste);
        }
    });
    // Or the browser would leave the game to show the file.
    listen(&window(), "dragover", Event::prevent_default);
    listen(&window(), "drop", move |event: &DragEvent| {
        let has_file = |data: &DataTransfer| data.files().is_some_and(|files| files.length() > 0);
        if let Some(data) = event.data_transfer().filter(|data| has_file(data) || !is_in_field(event)) {
            event.prevent_default();
            // A link that slipped under the mouse is no file, and deserves no error.
            open_transfer(store, &data, if has_file(&data) { Source::Drop } else { Source::Paste });
        }
    });
}

fn open_transfer(store: Store, data: &DataTransfer, source: Source) {
    let items = data.items();
    let file_or_folder = |index: u32| -> Option<JsValue> {
        let item = items.get(index)?;
        match item.webkit_get_as_entry() {
            Ok(Some(folder)) if folder.is_directory() => Some(folder.into()),
            _ => Some(item.get_as_file().ok()??.into()),
        }
    };
    let files: Vec<JsValue> = (0..items.length()).filter_map(file_or_folder).collect();
    if files.is_empty() {
        store.dispatch(StoreAction::Open(source, data.get_data("text/plain").unwrap_or_default()));
    } else {
        chosen::open(store, files, source);
    }
}

pub(super) fn download(name: &str, contents: Blob) {
    let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    let url = ObjectUrl::from(contents);
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(REVOKE_AFTER_MS, move || drop(url)).forget();
}

pub fn download_png(name: &'static str, canvas: &HtmlCanvasElement) {
    let save = Closure::once_into_js(move |png: Option<web_sys::Blob>| {
        if let Some(png) = png {
            download(name, png.into());
        }
    });
    let _ = canvas.to_blob(save.unchecked_ref());
}

/// The text is also shown in a field, so a refusal loses nothing.
pub(super) fn copy(store: Store, text: &str) {
    let clipboard = window().navigator().clipboard();
    // There is none on an insecure origin.
    if !clipboard.is_undefined() {
        let written = JsFuture::from(clipboard.write_text(text));
        spawn_local(async move {
            if written.await.is_ok() {
                store.dispatch(ExternalEvent::Copied);
            }
        });
    }
}

/// Copies a link, and opens the device's share sheet if it has one.
pub(super) fn share(store: Store, kind: LinkKind, link: &str) {
    // First, because opening the sheet uses up the click that allows both.
    copy(store, link);
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"share".into()) == Ok(true) {
        let data = ShareData::new();
        let language = store.state().language();
        data.set_text(&format::share_line(language, &store.state(), kind, |day| utc_date(language, day)));
        data.set_url(link);
        // Closing the sheet rejects this, and the link is still in its field.
        let shared = JsFuture::from(navigator.share_with_data(&data));
        spawn_local(async move { drop(shared.await) });
    }
}

/// The full link to a hash.
pub fn link(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split('#').next().unwrap_or_default(), hash].concat()
}
