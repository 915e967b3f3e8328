//! What a player can do while the browser may evict their games.

use leptos::prelude::*;

use crate::browser::dates::local_date;
use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Phrase, Text};
use crate::store::{StoreAction, use_store};

#[component]
pub fn BackupOffer() -> impl IntoView {
    let language = use_language();
    let eviction = use_store().select(|state| {
        let shared = &state.shared;
        (shared.eviction.is_possible && !shared.records.all().is_empty()).then_some(shared.eviction)
    });
    let last_backup = move || match eviction.get().and_then(|eviction| eviction.last_backup) {
        Some(date) => language.phrase(Phrase::LastBackup { date: &local_date(language, date) }),
        None => t(Text::NoBackup).to_owned(),
    };
    let can_install = move || eviction.get().is_some_and(|eviction| eviction.can_install);
    view! {
        <Show when=move || eviction.read().is_some()>
            <div class="row section">
                <p class="muted">{t(Text::MayEvict)} <br /> {last_backup}</p>
                <button type="button" on:click=dispatch(StoreAction::Export)>{t(Text::SaveBackup)}</button>
                <button type="button" hidden=move || !can_install() on:click=dispatch(StoreAction::Install)>
                    {t(Text::Install)}
                </button>
            </div>
        </Show>
    }
}
