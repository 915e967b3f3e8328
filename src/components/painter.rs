//! Lies over the board while the editor is open, and takes the strokes and the cursor keys.

use leptos::prelude::*;

use super::widgets::{announced, live_span, live_styled};
use crate::store::{State, Store};

pub fn painter() -> AnyView {
    let (store, text) = (Store::get(), Store::get().words());
    let cursor = |state: &State| state.practice().map_or((0, 0), |practice| practice.cursor);
    let place = store.text(move |state| format!("--x:{};--y:{}", cursor(state).0, cursor(state).1));
    let spoken = store.text(move |state| {
        let (x, y) = cursor(state);
        let block = state.practice().and_then(|practice| practice.room.matrix().get(x, y));
        let content = block.map_or_else(|| text.empty.to_owned(), |block| block.letter().to_string());
        crate::text::fill(text.cell, &[&(x + 1), &(y + 1), &content])
    });
    let parts = vec![live_styled("cursor", place), announced("status", "unseen", vec![live_span("", spoken)])];
    view! { <div class="painter" role="application" aria-label=text.painter tabindex="0">{parts}</div> }.into_any()
}
