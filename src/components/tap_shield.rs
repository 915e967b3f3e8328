//! Takes the taps that were meant for the last piece, so that what has just appeared does not.

use leptos::prelude::*;

/// It covers its positioned ancestor for a moment, and for as long as the tapping goes on.
#[component]
pub fn TapShield() -> impl IntoView {
    // Each change of class starts the styles' timer again.
    let (again, set_again) = signal(false);
    view! { <div class="shield" class:again=again on:pointerdown=move |_| set_again.update(|again| *again = !*again) /> }
}
