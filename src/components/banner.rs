//! A few words across the board while no piece is in play, and the countdown's numbers.

use engine::Outcome;
use engine::matches::LaneId;
use leptos::prelude::*;

use super::hooks::use_language;
use super::keyed::Keyed;
use crate::i18n::{Text, format};
use crate::store::{Banner, State, use_store};

#[component]
pub fn BoardBanner() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let banner =
        store.select(move |state| state.banner().map(|banner| (banner, format::banner_words(language, state, banner))));
    let cause = store.select(move |state| Some(language.text(Text::PauseCause(state.shared.pause_cause?))));
    let beat = store.select(State::beat);
    let number = move |beat: Option<u8>| {
        Some(view! { <b class="beat" aria-hidden="true">{language.number(beat?).to_string()}</b> })
    };
    move || {
        let (banner, words) = banner.get()?;
        Some(view! {
            <div role="status" class="banner" class:counting=banner == Banner::GetReady>
                <span>{words}</span>
                <Keyed key=beat children=number />
                <p class="muted small">{cause}</p>
            </div>
        })
    }
}

/// Tells the other of two players on one device that this lane has finished.
#[component]
pub fn LaneBanner(lane: LaneId) -> impl IntoView {
    let language = use_language();
    let outcome = use_store().select(move |state| {
        if state.status().is_live() && state.banner().is_none() { state.game_in(lane)?.outcome() } else { None }
    });
    move || {
        let text = if outcome.get()? == Outcome::Won { Text::Finished } else { Text::GameOver };
        Some(view! { <div role="status" class="banner"><span>{language.text(text)}</span></div> })
    }
}
