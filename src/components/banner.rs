//! A few words across the board while no piece is in play, and the countdown's numbers.

use leptos::prelude::*;

use super::hooks::use_language;
use crate::store::{Banner, State, use_store};
use crate::text::{Language, Phrase, Text};
use crate::versus::Seat;
use crate::wording;

#[component]
pub fn BoardBanner() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let banner = store.select(move |state| state.banner().map(|banner| (banner, words(language, state, banner))));
    let cause = store.select(move |state| Some(language.text(Text::PauseCause(state.shared.pause_cause?))));
    let beat = store.select(State::beat);
    move || {
        let (banner, words) = banner.get()?;
        Some(view! {
            <div role="status" class="banner" class:counting=banner == Banner::GetReady>
                <span>{words}</span>
                // Each beat has a key of its own, which restarts the animation.
                <For each=move || beat.get() key=|beat| *beat let(beat)>
                    <b class="beat" aria-hidden="true">{language.number(beat).to_string()}</b>
                </For>
                <p class="muted small">{cause}</p>
            </div>
        })
    }
}

fn words(language: Language, state: &State, banner: Banner) -> String {
    let text = match banner {
        Banner::GetReady => Text::GetReady,
        Banner::RoundWon => Text::RoundWon,
        Banner::RoundLost => Text::RoundLost,
        Banner::WonBy(seat) => return won_by(language, state, seat),
        Banner::Drawn => Text::Drawn,
        Banner::StillPlaying => Text::StillPlaying,
        Banner::Paused => Text::Paused,
        Banner::ToppedOut(cause) => Text::TopOut(cause),
    };
    language.text(text).to_owned()
}

fn won_by(language: Language, state: &State, seat: Seat) -> String {
    language.phrase(Phrase::WonBy { name: &wording::seat_name(language, state, seat) })
}
