//! A member's key and moves, in `sessionStorage`: a reload is the same member, and another tab is not.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use leptos::prelude::window;
use web_sys::Storage;

const PREFIX: &str = "wallkick.room.";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn keys(storage: &Storage) -> Vec<String> {
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
}

pub fn all() -> Vec<(String, Vec<u8>)> {
    let Some(storage) = storage() else { return Vec::new() };
    let read =
        |key: String| Some((key.clone(), STANDARD.decode(storage.get_item(&[PREFIX, &key].concat()).ok()??).ok()?));
    keys(&storage).into_iter().filter_map(read).collect()
}

pub fn save(key: &str, bytes: &[u8]) {
    // With moves missing, a reload would fork the lane. With nothing saved, it comes in as someone new.
    if storage().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), &STANDARD.encode(bytes)).is_err()) {
        forget("");
    }
}

pub fn forget(prefix: &str) {
    let Some(storage) = storage() else { return };
    for key in keys(&storage).into_iter().filter(|key| key.starts_with(prefix)) {
        let _ = storage.remove_item(&[PREFIX, &key].concat());
    }
}
