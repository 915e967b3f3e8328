//! A line drawing on a button.

use leptos::prelude::*;

/// Its `path` is drawn in a square of 24 units.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
