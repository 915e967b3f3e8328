//! The fields that say what friends play.

use leptos::prelude::*;

use super::Field;
use crate::profile::settings::{FriendsGame, Setting};
use crate::store::use_store;

#[component]
pub fn FriendsOptions() -> impl IntoView {
    let game = use_store().select(|state| state.settings().friends.game);
    view! {
        <Field field=Setting::FriendsGame />
        <Show when=move || game.get() == FriendsGame::Versus>
            <Field field=Setting::FriendsRules />
        </Show>
        <Show when=move || game.get() == FriendsGame::Classic>
            <Field field=Setting::FriendsLevel />
        </Show>
        <Field field=Setting::FriendsFirstTo />
    }
}
