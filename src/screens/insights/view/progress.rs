//! How far the work in the background has got.

use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::i18n::{Phrase, Text, format};
use crate::route::Page;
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

/// Leads to Analyse while files are being read, or if any were refused.
#[component]
pub fn IntakeLink() -> impl IntoView {
    let language = use_language();
    let summary = use_store().select(move |state| {
        let pool = &state.shared.pool;
        let has_news = pool.intake.is_batch() && (pool.is_importing() || !pool.intake.refused.is_empty());
        has_news.then(|| format::intake_summary(language, pool))
    });
    view! {
        <p class="small" hidden=move || summary.read().is_none()>
            <a href=Page::Analyse.to_string()>{t(Text::YourFiles)}</a> " · " {summary}
        </p>
    }
}
