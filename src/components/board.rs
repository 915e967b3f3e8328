//! The board's cells, and the effects over them.

use leptos::prelude::*;

use crate::store::picture::{Role, picture};
use crate::store::{State, Status, Store};

#[component]
pub fn Board() -> impl IntoView {
    let store = Store::get();
    let cells = store.cells(Box::new(|state| {
        let shown = |piece: Option<_>| piece.filter(|_| state.status() != Status::Ready);
        picture(
            state.game.matrix(),
            &[(shown(state.game.ghost()), Role::Ghost), (shown(state.game.active()), Role::Active)],
        )
    }));
    view! {
        <div class="well">
            <div class="board" data-board="player" data-width="10" data-state=store.text(|state| state.status().name().into())>
                {cells.into_iter().map(|cell| view! { <i class="cell" data-cell=cell /> }).collect_view()}
            </div>
            {store.region(|state| state.game.stats().pieces.into(), flashes)}
        </div>
    }
}

fn flashes(state: &State) -> AnyView {
    let Some(locked) = state.last_lock else { return ().into_any() };
    let flash = |class: &'static str, x: i8, y: i8| view! { <b class=class style=format!("--x:{x};--y:{y}") /> };
    let rows = (0..40).filter(|y| locked.rows >> y & 1 == 1).map(|y| flash("cleared", 0, y));
    let cells = locked.placement.cells().map(|(x, y)| flash("locked", x, y));
    view! { <div class="effects">{rows.chain(cells).collect_view()}</div> }.into_any()
}
