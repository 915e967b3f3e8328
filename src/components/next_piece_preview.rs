//! One piece in a box: a preview, or the held piece.

use leptos::prelude::*;

use crate::store::{Status, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Hold,
    Next(usize),
}

#[component]
pub fn NextPiecePreview(slot_kind: Slot) -> impl IntoView {
    let letter = Store::get().text(move |state| {
        let piece = match slot_kind {
            Slot::Hold => state.game.held(),
            Slot::Next(index) => state.game.previews().nth(index),
        };
        piece.filter(|_| state.status() != Status::Ready).map(|piece| piece.letter().into()).unwrap_or_default()
    });
    let (hold, next) = ((slot_kind == Slot::Hold).then_some(letter), (slot_kind != Slot::Hold).then_some(letter));
    view! { <div class="preview" data-piece=letter data-hold=hold data-next=next><i /><i /><i /><i /></div> }
}
