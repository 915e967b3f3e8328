//! Takes the taps that were meant for the last piece, so that what has just appeared does not.

use leptos::prelude::*;

/// It covers its positioned ancestor for a moment, and for as long as the tapping goes on.
#[component]
pub fn TapShield() -> impl IntoView {
    let (taps, set_taps) = signal(0_u32);
    // Each change of name starts the styles' timer again.
    let timer = move || match taps.get() {
        0 => "first",
        taps if taps % 2 == 0 => "even",
        _ => "odd",
    };
    view! { <div class="shield" data-timer=timer on:pointerdown=move |_| *set_taps.write() += 1 /> }
}
