//! The card over the board when no game is under way: ready, paused, or the result.

mod options;
mod paused;
mod ready;
mod result;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use options::Options;
use paused::Paused;
use ready::{Cover, Ready};
use result::GameResult;

use super::effects::Confetti;
use super::hooks::{dispatch, t, use_language};
use super::tap_shield::TapShield;
use crate::store::{Action, State, Status, Transition, use_store};
use crate::text::{Language, Text};
use crate::wording;

/// An `embedded` game's card leaves out the options, sharing and the coach.
#[component]
pub fn Card(#[prop(optional)] embedded: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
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
            Status::Over | Status::Won => EitherOf3::C(view! { <GameResult embedded /> }),
        };
        let has_ended = matches!(status, Status::Over | Status::Won);
        Some(view! {
            <section class="card" class:ended=has_ended class:best=is_best tabindex="-1" aria-label=title>
                {(status == Status::Ready).then(|| view! { <Cover /> })}
                <h1 tabindex="-1">{title}</h1>
                {content}
                {(!embedded).then(|| view! { <Options folded=status != Status::Ready /> })}
            </section>
            {has_ended.then(|| view! { <TapShield /> })}
            <Show when=move || is_best.get() && shows_effects.get()>
                <Confetti />
            </Show>
        })
    }
}

fn title(language: Language, state: &State) -> String {
    let text = match state.status() {
        Status::Ready | Status::Countdown | Status::Playing => wording::kind_name(state.play.kind()),
        Status::Paused => Text::Paused,
        Status::Over | Status::Won => {
            return wording::verdict(language, &state.play.game().results(), state.own_lane());
        }
    };
    language.text(text).to_owned()
}

#[component]
pub fn ReplayButtons() -> impl IntoView {
    view! {
        <button type="button" on:click=dispatch(Transition::Review)>{t(Text::Review)}</button>
        <button type="button" on:click=dispatch(Transition::Watch)>{t(Text::Watch)}</button>
        <button type="button" on:click=dispatch(Action::Share)>{t(Text::Share)}</button>
    }
}
