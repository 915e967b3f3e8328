//! Files in and out, and the clipboard.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, HtmlAnchorElement, HtmlCanvasElement, ShareData};

use super::dates::utc_date;
use super::{closest, listen};
use crate::content::{self, Content};
use crate::fumen::{self, FumenError};
use crate::matches::replay::{self, ReplayError};
use crate::profile::export::{self, ImportError};
use crate::store::{Action, ExternalEvent, Notice, Source, Store};
use crate::tetrio::{self, TetrioError};
use crate::wording;

/// Long enough for the browser to have read a download.
const REVOKE_AFTER_MS: u32 = 60_000;

/// Opens a file that was chosen or dropped, whatever kind it turns out to be.
pub fn open(store: Store, file: File, source: Source) {
    spawn_local(async move {
        let head = read_as_text(&file.slice(0, content::HEAD_BYTES as u64)).await.unwrap_or_default();
        let (limit, refusal) = match (Content::of(&head), source) {
            (Some(Content::Export), _) | (None, Source::Import) => {
                (export::MAX_BYTES, Notice::Import(ImportError::TooLarge(export::Limit::Bytes)))
            }
            (Some(Content::Replay), _) | (None, Source::OpenReplay) => {
                (replay::MAX_TEXT_BYTES, Notice::Replay(ReplayError::TooLarge(replay::Limit::Text)))
            }
            (Some(Content::TetrioReplay | Content::TetrioControls), _) => {
                (tetrio::MAX_BYTES, Notice::Tetrio(TetrioError::TooLarge(tetrio::Limit::Bytes)))
            }
            (Some(Content::Fumen | Content::Link(_) | Content::Board(_)), _) | (None, Source::OpenFumen) => {
                (fumen::MAX_LENGTH, Notice::Fumen(FumenError::TooLong))
            }
            (None, Source::Drop) => (0, Notice::UnknownFile),
            (None, Source::Paste) => return,
        };
        if file.size() > limit as u64 {
            return store.dispatch(ExternalEvent::Notice(refusal));
        }
        store.dispatch(Action::Open(source, read_as_text(&file).await.unwrap_or_default()));
    });
}

/// Opens what is pasted or dropped anywhere on the page but in a text field.
pub(super) fn start(store: Store) {
    let is_in_field = |event: &Event| closest(event, "input[type=text]").is_some();
    listen(&window(), "paste", move |event: &ClipboardEvent| {
        if let Some(data) = event.clipboard_data().filter(|_| !is_in_field(event)) {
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
    match data.files().and_then(|files| files.get(0)) {
        Some(file) => open(store, file.into(), source),
        None => store.dispatch(Action::Open(source, data.get_data("text/plain").unwrap_or_default())),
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
pub(super) fn share(store: Store, link: &str) {
    // First, because opening the sheet uses up the click that allows both.
    copy(store, link);
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"share".into()) == Ok(true) {
        let (data, language) = (ShareData::new(), store.state().language());
        data.set_text(&wording::share_line(language, &store.state(), |day| utc_date(language, day)));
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
