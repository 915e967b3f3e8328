//! Errors and news, shown over whichever screen is open.

use leptos::prelude::*;

use super::hooks::{dispatch, t, use_language};
use crate::i18n::{Text, format};
use crate::store::{Notice, StoreAction, use_store};

#[component]
pub fn Notices() -> impl IntoView {
    let language = use_language();

    let notices = use_store().select(|state| state.shared.notices.clone());
    view! {
        // A screen reader reads an alert as it is mounted, so a new sentence gets a new element.
        <For each=move || notices.get() key=move |notice| format::notice(language, notice) let(notice)>
            <NoticeBox notice />
        </For>
    }
}

#[component]
fn NoticeBox(notice: Notice) -> impl IntoView {
    let offer = if let Notice::Damaged(keys) = &notice {
        Some((Text::RemoveDamaged, StoreAction::RemoveDamaged(keys.clone())))
    } else if let Notice::Undoable(_) = notice {
        Some((Text::Undo, StoreAction::UndoLastStep))
    } else {
        (notice == Notice::UpdateReady).then_some((Text::Update, StoreAction::Update))
    };
    let is_error = notice.is_error();
    let sentence = format::notice(use_language(), &notice);
    view! {
        <div role=if is_error { "alert" } else { "status" } class="notice" class:failure=is_error>
            <span>{sentence}</span>
            {offer.map(|(label, action)| view! { <button type="button" on:click=dispatch(action)>{t(label)}</button> })}
            <button type="button" aria-label=t(Text::Close) on:click=dispatch(StoreAction::Dismiss(notice))>"×"</button>
        </div>
    }
}
