//! What flashes over a board when a piece locks. The styles do the moving, so input never waits.

use leptos::prelude::*;

use crate::engine::Locked;
use crate::store::use_store;
use crate::versus::Seat;

#[component]
pub fn LockEffects(seat: Seat) -> impl IntoView {
    let latest = use_store().select(move |state| {
        let feedback = &state.shared.feedback;
        let locked = feedback.last_lock[seat as usize].filter(|_| state.settings().effects)?;
        Some((feedback.locks[seat as usize], locked))
    });
    view! {
        // This box stays, so that replacing what is in it lays out nothing else.
        <div class="effects">
            // Each lock has a key of its own, which restarts the animations.
            <For each=move || latest.get() key=|&(number, _)| number let((_, locked))>
                <Flashes locked />
            </For>
        </div>
    }
}

#[component]
fn Flashes(locked: Locked) -> impl IntoView {
    let Locked { placement, clear, .. } = locked;
    let (left, right) = placement.columns();
    let trail = locked.dropped.filter(|&rows| rows > 1);
    let cells = placement.cells().into_iter().filter(|_| clear.lines == 0);
    let cleared_rows = (0..64).filter(|y| locked.rows >> y & 1 == 1);
    view! {
        <div class="fading">
            {trail.map(|rows| {
                view! { <Flash class="trail" x=left y=placement.y + 1 size=(right - left + 1, rows as i8) /> }
            })}
            {cells.map(|(x, y)| view! { <Flash class="locked" x y size=(1, 1) /> }).collect_view()}
        </div>
        {cleared_rows.map(|y| view! { <Flash class="cleared" x=0 y size=(0, 1) /> }).collect_view()}
        {clear.spin.map(|_| view! { <Flash class="spun" x=placement.x - 1 y=placement.y - 1 size=(3, 3) /> })}
        {clear.perfect.then(|| view! { <div class="perfect" /> })}
    }
}

/// A box over the board, measured in cells from the lower left corner.
#[component]
fn Flash(class: &'static str, x: i8, y: i8, size: (i8, i8)) -> impl IntoView {
    view! { <div class=class style=format!("--x:{x};--y:{y};--w:{};--h:{}", size.0, size.1) /> }
}
