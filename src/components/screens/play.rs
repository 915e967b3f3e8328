//! The play screen: a game, with the menu beside it until it is under way.

use leptos::prelude::*;

use crate::components::card::Card;
use crate::components::control_buttons::ControlButtons;
use crate::components::hint::HintPlan;
use crate::components::hooks::t;
use crate::components::menu::Menu;
use crate::components::stage::Stage;
use crate::store::{State, use_store};
use crate::wording;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let store = use_store();
    let kind = store.select(|state| state.play.kind());
    let is_live = store.select(|state| state.status().is_live());
    let offers_hints = store.select(State::offers_hints);
    view! {
        <div class="game">
            // The card has the heading while it is up.
            <h1 class="unseen" tabindex="-1" hidden=move || !is_live.get()>
                {move || t(wording::kind_name(kind.get()))}
            </h1>
            <Stage />
            <Show when=move || !is_live.get()>
                <div class="front">
                    <Card />
                    <Menu />
                </div>
            </Show>
            <ControlButtons />
            <Show when=move || is_live.get() && offers_hints.get()>
                <section class="panel">
                    <HintPlan />
                </section>
            </Show>
        </div>
    }
}
