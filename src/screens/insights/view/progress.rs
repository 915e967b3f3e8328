//! How far the reviews in the background have got.

use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::i18n::{Phrase, Text};
use crate::store::use_store;

#[component]
pub fn ReviewProgress() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let done = store.select(|state| state.shared.pool.reviews.done);
    let total = store.select(|state| state.shared.pool.reviews.total);
    let is_reviewing = store.select(|state| state.shared.pool.reviews.total > 0 && !state.shared.pool.is_importing());
    let failed = store.select(|state| state.shared.pool.reviews.failed.len());
    let place = move || {
        language
            .phrase(Phrase::ReviewProgress { done: language.number(done.get()), total: language.number(total.get()) })
    };
    view! {
        <Show when=move || is_reviewing.get()>
            <div class="stack text">
                <p class="muted small">{place}</p>
                <progress aria-label=t(Text::Review) max=total value=done />
            </div>
        </Show>
        <Show when=move || failed.get() != 0>
            <p class="bad small">{move || language.phrase(Phrase::NotReviewed { games: language.number(failed.get()) })}</p>
        </Show>
    }
}
