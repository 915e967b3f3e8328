//! The choice of which names in imported games are the player's.

use leptos::prelude::*;

use crate::components::forms::{TextForm, ToggleButton};
use crate::components::hooks::t;
use crate::i18n::Text;
use crate::profile::records::is_same_name;
use crate::screens::insights::NamesAction;
use crate::store::{State, use_store};

/// Of the names that are not the player's, so many of the commonest are offered.
const MOST_OFFERED: usize = 5;

/// The names on offer, and those that are the player's.
fn names(state: &State) -> (Vec<String>, Vec<String>) {
    let records = &state.shared.records;
    let own = records.own_names(&state.shared.profile);
    let mut offered = Vec::from_iter(records.names().into_iter().take(MOST_OFFERED).map(|(name, _)| name));
    for name in &own {
        if !offered.iter().any(|other| is_same_name(name, other)) {
            offered.push(name.clone());
        }
    }
    (offered, own)
}

#[component]
pub fn Names() -> impl IntoView {
    let store = use_store();
    let names =
        store.select_by(|state| (state.shared.records.all().len(), state.shared.profile.aliases.clone()), names);
    let separator = t(Text::ListSeparator);
    let own = move || names.read().1.join(separator);
    let is_undecided = Memo::new(move |_| names.read().1.is_empty());
    let is_importing = store.select(|state| state.shared.pool.is_importing());
    let must_ask = move || is_undecided.get() && !names.read().0.is_empty() && !is_importing.get();
    // It opens by itself to ask, and stays open while the player answers.
    let is_open = Memo::new(move |was_open: Option<&bool>| was_open == Some(&true) || must_ask());
    let question = t(Text::WhichIsYou);
    view! {
        <details class="own-names" open=is_open hidden=move || names.read().0.is_empty()>
            <summary>
                {t(Text::YourNames)} ": " <b>{move || if is_undecided.get() { question.to_owned() } else { own() }}</b>
            </summary>
            <div class="stack">
                <div class="row" role="group" aria-label=t(Text::YourNames)>
                    <For each=move || names.get().0 key=String::clone let(name)>
                        <NameButton name names />
                    </For>
                </div>
                <TextForm label=t(Text::AddName) action=|name| NamesAction::Add(name).into() />
                <p class="muted small">{t(Text::NamesHelp)}</p>
            </div>
        </details>
    }
}

#[component]
fn NameButton(name: String, names: ReadSignal<(Vec<String>, Vec<String>)>) -> impl IntoView {
    let action = NamesAction::Toggle(name.clone());
    let label = name.clone();
    view! {
        <ToggleButton action pressed=move || names.read().1.iter().any(|own| is_same_name(own, &name))>{label}</ToggleButton>
    }
}
