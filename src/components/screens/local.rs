//! A race against a replay, or two players on one device.

use leptos::prelude::*;

use crate::components::card::LocalCard;
use crate::components::control_buttons::ControlButtons;
use crate::components::hooks::t;
use crate::components::stage::Stage;
use crate::store::use_store;
use crate::text::Text;

#[component]
pub fn LocalScreen(is_pair: bool) -> impl IntoView {
    let is_live = use_store().select(|state| state.status().is_live());
    view! {
        <div class="game">
            // The card has the heading while it is up.
            <h1 class="unseen" tabindex="-1" hidden=move || !is_live.get()>
                {t(if is_pair { Text::TwoPlayers } else { Text::Race })}
            </h1>
            <Stage />
            <div class="front" hidden=is_live>
                <LocalCard is_pair />
            </div>
            <ControlButtons />
        </div>
    }
}
