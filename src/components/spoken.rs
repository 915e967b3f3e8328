//! Words for narration that are there from the moment that their screen or panel is.

use leptos::prelude::*;

use crate::store::use_store;

/// A live region is read only when it changes, so it is mounted empty.
#[component]
pub fn Spoken(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let is_narrated = use_store().select(|state| state.settings().narration);
    let is_mounted = RwSignal::new(false);
    request_animation_frame(move || _ = is_mounted.try_set(true));
    view! {
        <div class="unseen spoken" aria-live="polite" aria-atomic="true">
            {move || (is_mounted.get() && is_narrated.get()).then(|| text.get())}
        </div>
    }
}
