//! The card over the board when no game is running.

use leptos::prelude::*;

use crate::engine::Outcome;
use crate::store::{Action, Status, Store};
use crate::text;

#[component]
pub fn Overlay() -> impl IntoView {
    let store = Store::get();
    store.region(
        |state| state.status() as u64,
        move |state| {
            let (title, line, button, action) = match (state.status(), state.game.outcome()) {
                (Status::Playing, _) => return ().into_any(),
                (Status::Ready, _) => ("Marathon", "150 lines, faster every ten.", "Start", Action::NewGame),
                (_, None) => ("Paused", "", "Continue", Action::TogglePause),
                (_, Some(Outcome::Won)) => ("You won", "150 lines cleared.", "Play on", Action::PlayOn),
                (_, Some(Outcome::ToppedOut(cause))) => {
                    ("Game Over", text::top_out(cause), "Play again", Action::NewGame)
                }
            };
            view! {
                <div class="card">
                    <h1>{title}</h1>
                    <p>{line}</p>
                    <button class="primary" on:click=move |_| store.dispatch(action.clone())>{button}</button>
                </div>
            }
            .into_any()
        },
    )
}
