//! The card before a game starts.

use engine::Mode;
use engine::matches::{GameKind, Player};
use leptos::prelude::*;

use crate::browser::dates::utc_date;
use crate::components::canvas::PictureCanvas;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::late::{Late, Part};
use crate::i18n::{Phrase, Text, format};
use crate::profile::bindings::Command;
use crate::profile::records::Record;
use crate::route::Page;
use crate::screens::ScreenChange;
use crate::store::{Picture, State, use_store};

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
    let store = use_store();
    let language = use_language();
    let day = store.select(|state| state.play.next_setup(&state.shared).day());
    let summary = store.select(move |state| match state.play.request() {
        Some(request) => format::mode_summary(language, request),
        None => format::setup(language, state.play.game().setup()),
    });
    let best = store.select(move |state| {
        state.play.request()?;
        Some(format::personal_best(language, state.play.best(&state.shared)?))
    });
    let is_pair = store.select(State::is_pair);
    let help = store.select(move |state| format::how_to_play(language, state));
    let is_race = store.select(|state| state.play.kind() == GameKind::Race);
    // Not a selector, since it plays the rival through.
    let to_beat = move || {
        is_race.get().then(|| {
            view! {
                <p class="muted">{t(Text::RaceReady)}</p>
                <p class="good">{format::to_beat(language, store.state().play.game())}</p>
            }
        })
    };
    view! {
        <p>{move || day.get().map(|day| utc_date(language, day))}</p>
        <p class="muted">{summary}</p>
        {to_beat}
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::Start)}</button>
        <p class="good">{best}</p>
        <Late part=Part::RaceBest />
        <Show when=move || is_pair.get() fallback=move || view! { <p class="muted small">{help}</p> }>
            <OwnKeys player=0 />
            <OwnKeys player=1 />
            <p class="muted small">{t(Text::PadsHelp)}</p>
        </Show>
    }
}

#[component]
pub fn RaceBest() -> impl IntoView {
    let rival = use_store().select(|state| {
        state.play.request().filter(|request| request.mode != Mode::Versus)?;
        state.play.best(&state.shared).map(Record::id)
    });
    move || {
        let id = rival.get()?;
        Some(
            view! { <button type="button" on:click=dispatch(ScreenChange::RaceRecord(id))>{t(Text::RaceBest)}</button> },
        )
    }
}

#[component]
fn OwnKeys(player: usize) -> impl IntoView {
    let language = use_language();
    let keys = use_store().select(move |state| format::how_to_play_as(language, state, player));
    let label = language.phrase(Phrase::OwnControls { name: &Player::numbered_name(player) });
    view! {
        <div class="small">
            <a href=Page::PLAYERS[player].to_string()>{label}</a>
            <p class="muted">{keys}</p>
        </div>
    }
}
