//! The play screen: a game, with the menu beside it until it is under way.

use leptos::prelude::*;

use crate::components::card::Card;
use crate::components::control_buttons::ControlButtons;
use crate::components::hint::Hint;
use crate::components::hooks::t;
use crate::components::menu::Menu;
use crate::components::stage::Stage;
use crate::engine::Mode;
use crate::store::{State, use_store};
use crate::versus::{GameKind, Seat};
use crate::wording;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let store = use_store();
    let kind = store.select(|state| state.play.kind());
    let is_live = store.select(|state| state.status().is_live());
    let has_opponent = store.select(|state| state.game(Seat::Opponent).is_some());
    let offers_hints = store.select(State::offers_hints);
    let is_custom = move || kind.get() == GameKind::Mode(Mode::Custom);
    view! {
        <div class="game play" class:duel=has_opponent class:hinted=offers_hints class:custom=is_custom>
            <Stage>
                // The card has the heading while it is up.
                <h1 class="unseen" tabindex="-1" hidden=move || !is_live.get()>
                    {move || t(wording::kind_name(kind.get()))}
                </h1>
                <Card />
            </Stage>
            <ControlButtons />
            <Show when=move || !is_live.get()>
                <Menu />
            </Show>
            <Show when=move || is_live.get() && offers_hints.get()>
                <section class="panel">
                    <Hint />
                </section>
            </Show>
        </div>
    }
}
