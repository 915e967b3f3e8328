//! Lies over the board while the editor is open. `browser` sends it the strokes and the cursor keys.

use leptos::prelude::*;

use super::hooks::{t, use_language};
use crate::store::{State, use_store};
use crate::text::{Phrase, Text};

#[component]
pub fn EditorOverlay() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let cursor = store.select_from(State::practice, |practice| practice.cursor);
    let block = store.select_from(State::practice, |practice| {
        practice.board.room.matrix().get(practice.cursor.0, practice.cursor.1)
    });
    let spoken = move || {
        let (x, y) = cursor.get();
        let content = block.get().map_or(language.text(Text::Empty).to_owned(), |block| block.letter().into());
        language.phrase(Phrase::Cell { column: language.number(x + 1), row: language.number(y + 1), content: &content })
    };
    view! {
        <div class="painter" role="application" aria-label=t(Text::Painter) tabindex="0">
            <div class="cursor" style=move || cursor.with(|(x, y)| format!("--x:{x};--y:{y}")) />
            <div role="status" class="unseen">{spoken}</div>
        </div>
    }
}
