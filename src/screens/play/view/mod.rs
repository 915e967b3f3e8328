//! The play screen: a game, with the menu beside it until it is under way.

mod card;
mod options;

mod paused;
mod ready;
mod result;
mod spares;

pub use card::Card;
pub use options::Options;
pub use ready::RaceBest;
pub use result::GameResult;
pub use spares::SpareGames;

use leptos::prelude::*;
use leptos_meta::Title;

use super::Play;
use crate::components::control_buttons::ControlButtons;
use crate::components::late::{Late, Part};
use crate::components::menu::Menu;
use crate::components::stage::Stage;
use crate::i18n::format;
use crate::route::Tab;
use crate::store::{ScreenView, State, use_store};

impl ScreenView for Play {
    fn view(&self) -> AnyView {
        view! { <PlayScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Play)
    }
}

#[component]
fn PlayScreen() -> impl IntoView {
    let store = use_store();
    let name = store.select(|state| state.language().text(format::kind_name(state.play.kind())));
    let is_live = store.select(|state| state.status().is_live());
    let offers_hints = store.select(State::offers_hints);
    view! {
        <Title text=name />
        <div class="game">
            // The card has the heading while it is up.
            <h1 class="unseen" tabindex="-1" hidden=move || !is_live.get()>
                {name}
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
                    <Late part=Part::HintPlan />
                </section>
            </Show>
        </div>
    }
}
