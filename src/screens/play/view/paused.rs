//! The card over a paused game: which game it is, why it paused, and the other game that a link asked for.

use leptos::prelude::*;

use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::late::{Late, Part};
use crate::i18n::{Text, format};
use crate::profile::bindings::Command;
use crate::store::use_store;

#[component]
pub fn Paused(embedded: bool) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let cause = store.select(move |state| Some(language.text(Text::PauseCause(state.shared.pause_cause?))));
    let setup = store.select(|state| state.play.game().setup().clone());
    let other =
        store.select(|state| state.play.offers_another(&state.shared).then(|| state.play.next_setup(&state.shared)));
    // A game that cannot end has no result, so its pause leads to the replay.
    let offers_replay = store.select(move |state| {
        let game = state.play.game();
        !embedded && !game.setup().can_end() && game.was_played()
    });
    let so_far = store.select(move |state| format::so_far(language, &state.play.game().results(), state.lane()));
    view! {
        <p class="muted">{cause}</p>
        <p class="so-far">{so_far}</p>
        <p hidden=embedded>{move || game_name(language, &setup.read())}</p>
        <button type="button" class="primary" on:click=dispatch(Command::Pause)>{t(Text::Continue)}</button>
        <Show when=move || offers_replay.get()>
            <div class="row">
                <Late part=Part::ReplayButtons />
            </div>
        </Show>
        <Show when=move || other.read().is_some()>
            <p class="other">{move || other.get().map(|setup| game_name(language, &setup))}</p>
            <button type="button" on:click=dispatch(Command::NewGame)>{t(Text::StartInstead)}</button>
        </Show>
        <Late part=Part::ShareBox />
    }
}
