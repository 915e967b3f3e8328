//! The boxes that screens are laid out in.

use leptos::prelude::*;
use leptos_meta::Title;

/// A screen that scrolls, with no game on it.
#[component]
pub fn Sheet(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <Title text=title.clone() />
        <div class="sheet">
            <h1 tabindex="-1">{title}</h1>
            {children()}
        </div>
    }
}

/// A heading and what belongs under it.
#[component]
pub fn Section(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class="stack section">
            <h2>{title}</h2>
            {children()}
        </section>
    }
}
