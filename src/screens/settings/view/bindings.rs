//! Which keys and pad buttons do what, and where two commands want the same one.

use engine::matches::Player;
use leptos::prelude::*;

use crate::components::forms::ToggleButton;
use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Phrase, Text, format};
use crate::profile::bindings::Command;
use crate::screens::settings::{SettingsAction, SettingsForm};
use crate::store::{StoreAction, use_store};

#[component]
pub fn BindingsTable(commands: &'static [Command]) -> impl IntoView {
    view! {
        <table>
            <tbody class="stack">
                {commands.iter().map(|&command| view! { <BindingRow command /> }).collect_view()}
            </tbody>
        </table>
    }
}

#[component]
fn BindingRow(command: Command) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let name = t(Text::Command(command));
    let keys = store.select(move |state| state.shared.profile.controls(state.edited_player()).1.keys(command).to_vec());
    let is_waiting = store.select_from(move |form: &SettingsForm| form.rebinding == Some(command));
    view! {
        <tr class="binding">
            <th scope="row">{name}</th>
            <td class="row">
                <For each=move || keys.get() key=String::clone let(key)>
                    <BoundKey command key />
                </For>
                <ToggleButton
                    name=language.phrase(Phrase::AddKey { command: name })
                    action=SettingsAction::ToggleRebinding(command)
                    pressed=is_waiting
                    class:waiting-for-key=is_waiting
                >
                    {move || if is_waiting.get() { t(Text::PressKey) } else { "+" }}
                </ToggleButton>
            </td>
            <Show when=move || is_waiting.get()>
                <td class="row note waiting-for-key">
                    <span role="status" class="muted small">{t(Text::CancelKey)}</span>
                    <button type="button" class="bind-escape" on:click=dispatch(StoreAction::ChooseKey("Escape".into()))>
                        {t(Text::BindEscape)}
                    </button>
                </td>
            </Show>
            <Conflicts command />
        </tr>
    }
}

/// A key, which a click removes.
#[component]
fn BoundKey(command: Command, key: String) -> impl IntoView {
    let language = use_language();
    let cap = format::key_cap(language, &key);
    let name = language.phrase(Phrase::RemoveKey { key: &cap, command: t(Text::Command(command)) });
    view! {
        <button type="button" class="key" aria-label=name on:click=dispatch(SettingsAction::Unbind(command, key))>
            {cap}
        </button>
    }
}

#[component]
fn Conflicts(command: Command) -> impl IntoView {
    let language = use_language();
    let conflicts = use_store().select(move |state| {
        let sentence =
            |key, command: &str| language.phrase(Phrase::Conflict { key: &format::key_cap(language, key), command });
        let profile = &state.shared.profile;
        let player = state.edited_player();
        let own = profile.controls(player).1.conflicts(command);
        let own = own.map(|(key, other)| sentence(key, language.text(Text::Command(other))));
        let shared = player.into_iter().flat_map(|player| {
            let keys = profile.pair[player].keys_shared_with(&profile.pair[1 - player], command);
            keys.map(move |key| sentence(key, &Player::numbered_name(1 - player)))
        });
        own.chain(shared).collect::<Vec<_>>().join(" ")
    });
    view! {
        <Show when=move || !conflicts.read().is_empty()>
            <td class="note error small">
                <p role="alert">{conflicts}</p>
            </td>
        </Show>
    }
}
