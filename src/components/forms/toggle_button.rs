//! A button that shows whether it is on.

use leptos::prelude::*;

use crate::components::hooks::dispatch;
use crate::store::StoreAction;

#[component]
pub fn ToggleButton(
    #[prop(into)] action: StoreAction,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(optional)] class: &'static str,
    /// Its accessible name, where its content does not say enough.
    #[prop(optional)]
    name: Option<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-pressed=move || pressed.get().to_string()
            on:click=dispatch(action)
        >
            {children()}
        </button>
    }
}
