//! One piece in a box: a preview, or the held piece.

use leptos::prelude::*;

use super::widgets::{Words, fixed};
use crate::engine::Piece;
use crate::store::Store;
use crate::versus::Seat;

/// Which piece a preview shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shows {
    Hold,
    /// Counting from 0.
    Next(usize),
    /// Always this one, as in a hint's plan.
    Just(Piece),
}

#[component]
pub fn NextPiecePreview(shows: Shows) -> impl IntoView {
    let store = Store::get();
    let letter = store.text(move |state| {
        let piece = match shows {
            Shows::Hold => state.game(Seat::Player).and_then(|game| game.held()),
            Shows::Next(index) => state.preview(index),
            Shows::Just(piece) => Some(piece),
        };
        piece.map(|piece| piece.letter().to_string()).unwrap_or_default()
    });
    let name = Signal::derive(move || {
        Some(letter.get()).filter(|name| !name.is_empty()).unwrap_or_else(|| store.words().empty.to_owned())
    });
    let class: Words = match shows {
        Shows::Hold => store.text(|state| {
            let is_spent = state.game(Seat::Player).is_some_and(|game| !game.can_hold());
            if is_spent { "preview spent" } else { "preview" }.to_owned()
        }),
        _ => fixed("preview"),
    };
    view! {
        <div
            class=class
            role="img"
            aria-label=name
            data-piece=letter
            data-hold=(shows == Shows::Hold).then_some(letter)
            data-next=matches!(shows, Shows::Next(_)).then_some(letter)
            inner_html="<i></i><i></i><i></i><i></i>"
        />
    }
}
