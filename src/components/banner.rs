//! A few words across the board while no piece is in play, and the countdown's numbers.

use leptos::prelude::*;

use super::hooks::{t, use_language};
use crate::store::{Banner, State, use_store};
use crate::text::Text;

#[component]
pub fn BoardBanner() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let banner = store.select(State::banner);
    let cause = store.select(move |state| Some(language.text(Text::PauseCause(state.shared.pause_cause?))));
    let beat = store.select(State::beat);
    move || {
        let banner = banner.get()?;
        let text = match banner {
            Banner::GetReady => Text::GetReady,
            Banner::RoundWon => Text::RoundWon,
            Banner::RoundLost => Text::RoundLost,
            Banner::Paused => Text::Paused,
            Banner::ToppedOut(cause) => Text::TopOut(cause),
        };
        Some(view! {
            <div role="status" class="banner" class:counting=banner == Banner::GetReady>
                <span>{t(text)}</span>
                // Each beat has a key of its own, which restarts the animation.
                <For each=move || beat.get() key=|beat| *beat let(beat)>
                    <b class="beat" aria-hidden="true">{language.number(beat).to_string()}</b>
                </For>
                <p class="muted small">{cause}</p>
            </div>
        })
    }
}
