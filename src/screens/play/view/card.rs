//! The card over the board when no game is under way: ready, paused, or the result.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::paused::Paused;
use super::ready::{Cover, Ready};
use crate::components::chunk_status::ChunkStatus;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::late::{Late, Part};
use crate::components::tap_shield::TapShield;
use crate::i18n::{Language, Text, format};
use crate::profile::bindings::Command;
use crate::store::{Chunk, State, Status, use_store};

/// An `embedded` game's card does not name the game.
#[component]
pub fn Card(#[prop(optional)] embedded: bool) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let status = store.select(State::status);
    let title = store.select(move |state| title(language, state));
    let is_best = store.select(|state| state.play.is_new_best());
    let shows_effects = store.select(State::shows_effects);
    move || {
        let status = status.get();
        let content = match status {
            Status::Countdown | Status::Playing => return None,
            Status::Ready => EitherOf3::A(view! { <Ready /> }),
            Status::Paused => EitherOf3::B(view! { <Paused embedded /> }),
            Status::Over | Status::Won => EitherOf3::C(view! { <Late part=Part::Result fallback=BareResult /> }),
        };
        let has_ended = matches!(status, Status::Over | Status::Won);
        Some(view! {
            <section class="card" class:ended=has_ended class:best=is_best tabindex="-1" aria-label=title>
                {(status == Status::Ready).then(|| view! { <Cover /> })}
                <h1 tabindex="-1">{title}</h1>
                {content}
                <Late part=Part::SpareGames />
                <Late part=Part::Options { folded: status != Status::Ready } />
            </section>
            {has_ended.then(|| view! { <TapShield /> })}
            <Show when=move || is_best.get() && shows_effects.get()>
                <Late part=Part::Confetti />
            </Show>
        })
    }
}

/// Until the rest has loaded. The game is saved.
#[component]
fn BareResult() -> impl IntoView {
    let store = use_store();
    let figures = format::so_far(use_language(), &store.state().play.game().results(), store.state().lane());
    view! {
        <p class="so-far">{figures}</p>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::PlayAgain)}</button>
        <ChunkStatus chunk=Chunk::Screens />
    }
}

fn title(language: Language, state: &State) -> String {
    let text = match state.status() {
        Status::Ready | Status::Countdown | Status::Playing => format::kind_name(state.play.kind()),
        Status::Paused => Text::Paused,
        Status::Over | Status::Won => {
            return format::verdict(language, &state.play.game().results(), state.own_lane());
        }
    };
    language.text(text).to_owned()
}
