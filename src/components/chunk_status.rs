//! Says that part of the page is on its way, or that it did not come.

use leptos::either::Either;
use leptos::prelude::*;

use super::hooks::{dispatch, t};
use crate::i18n::Text;
use crate::store::{Chunk, StoreAction, use_store};

#[component]
pub fn ChunkStatus(chunk: Chunk) -> impl IntoView {
    let has_failed = use_store().select(move |state| state.has_failed(chunk));
    move || {
        if has_failed.get() {
            Either::Left(view! {
                <div role="alert" class="notice failure">
                    <span>{t(Text::NotLoaded)}</span>
                    <button type="button" on:click=dispatch(StoreAction::RetryChunks)>{t(Text::TryAgain)}</button>
                </div>
            })
        } else {
            Either::Right(view! { <p role="status" class="muted loading">{t(Text::Loading)}</p> })
        }
    }
}
