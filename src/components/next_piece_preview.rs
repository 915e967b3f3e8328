//! One piece in a box: a coming piece, the held piece, or any other.

use engine::matches::LaneId;
use engine::{Facing, Piece};
use leptos::prelude::*;

use super::canvas::PictureCanvas;
use super::hooks::{t, use_is_painted};
use crate::i18n::Text;
use crate::paint::Grid;
use crate::store::{Picture, State, use_store};

/// A coming piece. The next one has `index` 0.
#[component]
pub fn NextPiecePreview(index: usize, lane: LaneId) -> impl IntoView {
    let piece = use_store().select(move |state| state.preview(lane, index));
    view! { <PiecePicture piece attr:data-next=move || letter(piece.get()) /> }
}

#[component]
pub fn HeldPiece(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let piece = store.select(move |state| state.game_in(lane)?.held());
    let is_spent = store.select(move |state| state.game_in(lane).is_some_and(|game| !game.can_hold()));
    view! { <PiecePicture piece class:spent=is_spent attr:data-hold=move || letter(piece.get()) /> }
}

/// For the flat skin it is four blocks, which the styles arrange by `data-piece`.
#[component]
pub fn PiecePicture(#[prop(into)] piece: Signal<Option<Piece>>) -> impl IntoView {
    let empty = t(Text::Empty);
    let is_painted = use_is_painted();
    let facing = use_store().select(State::spawn_facing);
    let picture =
        Signal::derive(move || piece.get().map(|piece| Picture::of_piece(piece, facing.get())).unwrap_or_default());
    view! {
        <div
            class="preview"
            class:flipped=move || !is_painted.get() && facing.get() == Facing::South
            role="img"
            aria-label=move || piece.get().map_or(empty.to_owned(), |piece| piece.letter().into())
            data-piece=move || (!is_painted.get()).then(|| letter(piece.get()))
        >
            <Show when=move || is_painted.get() fallback=|| view! { <i /> <i /> <i /> <i /> }>
                <PictureCanvas class="piece" picture grid=Grid { columns: 4, rows: 2 } />
            </Show>
        </div>
    }
}

fn letter(piece: Option<Piece>) -> String {
    piece.map(|piece| piece.letter().into()).unwrap_or_default()
}
