//! The card before a game starts.

use leptos::prelude::*;

use crate::browser::dates::utc_date;
use crate::components::canvas::PictureCanvas;
use crate::components::hooks::{dispatch, t, use_language};
use crate::engine::Mode;
use crate::profile::bindings::Command;
use crate::profile::records::Record;
use crate::store::{Picture, Transition, use_store};
use crate::text::Text;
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
    let summary = store.select(move |state| wording::mode_summary(language, &state.play.request));
    let best = store.select(move |state| Some(wording::personal_best(language, state.play.best(&state.shared)?)));
    let rival = store.select(|state| {
        state.play.best(&state.shared).filter(|_| state.play.request.mode != Mode::Versus).map(Record::id)
    });
    let help = store.select(move |state| wording::how_to_play(language, state));
    view! {
        <p>{move || day.get().map(|day| utc_date(language, day))}</p>
        <p class="muted">{summary}</p>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::Start)}</button>
        <p class="good">{best}</p>
        {move || rival.get().map(|id| view! {
            <button type="button" on:click=dispatch(Transition::RaceRecord(id))>{t(Text::RaceBest)}</button>
        })}
        <p class="muted small">{help}</p>
    }
}
