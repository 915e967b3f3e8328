//! The card before a game starts.

use leptos::prelude::*;

use crate::browser::dates::utc_date;
use crate::components::canvas::PictureCanvas;
use crate::components::hooks::{dispatch, t, use_language};
use crate::engine::Mode;
use crate::matches::{GameKind, Player};
use crate::profile::bindings::Command;
use crate::profile::records::Record;
use crate::store::{Picture, State, Transition, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

/// A T on its way to a T-spin.
const COVER: &str = ".........T....../\
                     ........TT....../\
                     .........T....../\
                     .I............I./\
                     .IS..ZZ...OO.ZI./\
                     LISSOOZZ..OOZZIJ/\
                     LIJSOOTtttSSZLIJ/\
                     LLJJJTTTtSSLLLJJ";

#[component]
pub fn Cover() -> impl IntoView {
    view! { <PictureCanvas class="cover" picture=Picture::of_drawing(COVER) /> }
}

#[component]
pub fn Ready() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let day = store.select(|state| state.play.next_setup(&state.shared).day());
    let summary = store.select(move |state| match state.play.request() {
        Some(request) => wording::mode_summary(language, request),
        None => wording::setup(language, state.play.game().setup()),
    });
    let best = store.select(move |state| {
        Some(wording::personal_best(
            language,
            state.play.best(&state.shared).filter(|_| state.play.request().is_some())?,
        ))
    });
    let rival = store.select(|state| {
        state.play.request().filter(|request| request.mode != Mode::Versus)?;
        state.play.best(&state.shared).map(Record::id)
    });
    let is_pair = store.select(State::is_pair);
    let help = store.select(move |state| wording::how_to_play(language, state));
    let is_race = store.select(|state| state.play.kind() == GameKind::Race);
    // Not a selector, since it plays the rival through.
    let to_beat = move || {
        is_race.get().then(|| {
            view! {
                <p class="muted">{t(Text::RaceReady)}</p>
                <p class="good">{wording::to_beat(language, store.state().play.game())}</p>
            }
        })
    };
    view! {
        <p>{move || day.get().map(|day| utc_date(language, day))}</p>
        <p class="muted">{summary}</p>
        {to_beat}
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::Start)}</button>
        <p class="good">{best}</p>
        {move || rival.get().map(|id| view! {
            <button type="button" on:click=dispatch(Transition::RaceRecord(id))>{t(Text::RaceBest)}</button>
        })}
        <Show when=move || is_pair.get() fallback=move || view! { <p class="muted small">{help}</p> }>
            <OwnKeys player=0 />
            <OwnKeys player=1 />
            <p class="muted small">{t(Text::PadsHelp)}</p>
        </Show>
    }
}

#[component]
fn OwnKeys(player: usize) -> impl IntoView {
    let language = use_language();
    let keys = use_store().select(move |state| wording::how_to_play_as(language, state, player));
    let label = language.phrase(Phrase::OwnControls { name: &Player::numbered_name(player) });
    view! {
        <div class="small">
            <a href=format!("#/settings/player-{}", player + 1)>{label}</a>
            <p class="muted">{keys}</p>
        </div>
    }
}
