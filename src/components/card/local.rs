//! The card of a race, or of two players on one device: ready, paused, or the result.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::components::figure_table::FigureTable;
use crate::components::forms::{Form, FriendsOptions};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::components::tap_shield::TapShield;
use crate::lanes::{CHALLENGER, Player};
use crate::profile::bindings::Command;
use crate::store::screens::local::LocalAction;
use crate::store::{State, Status, Transition, use_store};
use crate::text::{Language, Phrase, Text};
use crate::wording;

#[component]
pub fn LocalCard(is_pair: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let status = store.select(State::status);
    move || {
        let (status, title) = (status.get(), title(language, &store.state()));
        let content = match status {
            Status::Countdown | Status::Playing => return None,
            Status::Ready => EitherOf3::A(view! { <Ready is_pair /> }),
            Status::Paused => EitherOf3::B(view! { <Paused /> }),
            Status::Over | Status::Won => EitherOf3::C(view! { <MatchResult is_pair /> }),
        };
        let has_ended = matches!(status, Status::Over | Status::Won);
        Some(view! {
            <section class="card" class:ended=has_ended class:best=status == Status::Won tabindex="-1" aria-label=title.clone()>
                <h1 tabindex="-1">{title.clone()}</h1>
                <Terms />
                {content}
            </section>
            {has_ended.then(|| view! { <TapShield /> })}
        })
    }
}

fn title(language: Language, state: &State) -> String {
    match (state.status(), state.local_match()) {
        (Status::Over | Status::Won, Some(local)) => {
            wording::verdict(language, local.series(), (!local.is_pair()).then_some(CHALLENGER))
        }
        (Status::Paused, _) => language.text(Text::Paused).to_owned(),
        _ => language.text(if state.is_pair() { Text::TwoPlayers } else { Text::Race }).to_owned(),
    }
}

#[component]
fn Terms() -> impl IntoView {
    let language = use_language();
    let terms =
        use_store().select_from(State::local_match, move |local| wording::terms(language, &local.series().terms));
    view! { <p>{terms}</p> }
}

#[component]
fn Ready(is_pair: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let race = store.state().local_match().filter(|_| !is_pair).map(|local| wording::to_beat(language, local.series()));
    view! {
        {race.map(|to_beat| view! {
            <p class="muted">{t(Text::RaceReady)}</p>
            <p class="good">{to_beat}</p>
        })}
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::Start)}</button>
        {is_pair.then(|| view! {
            <OwnKeys player=0 />
            <OwnKeys player=1 />
            <p class="muted small">{t(Text::PadsHelp)}</p>
            <Form class="options">
                <FriendsOptions />
            </Form>
        })}
    }
}

#[component]
fn OwnKeys(player: usize) -> impl IntoView {
    let language = use_language();
    let keys = use_store().select(move |state| wording::how_to_play_as(language, state, player));
    let label = language.phrase(Phrase::OwnControls { name: &Player::name_of(player) });
    view! {
        <div class="small">
            <a href=format!("#/settings/player-{}", player + 1)>{label}</a>
            <p class="muted">{keys}</p>
        </div>
    }
}

#[component]
fn Paused() -> impl IntoView {
    let language = use_language();
    let cause = use_store().select(move |state| Some(language.text(Text::PauseCause(state.shared.pause_cause?))));
    view! {
        <p class="muted">{cause}</p>
        <button type="button" class="primary" on:click=dispatch(Command::Pause)>{t(Text::Continue)}</button>
    }
}

#[component]
fn MatchResult(is_pair: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let rows =
        store.select_from(State::local_match, move |local| wording::standings(language, local.series(), !is_pair));
    let gap = store
        .select_from(State::local_match, move |local| wording::race_gap(language, local.series()).filter(|_| !is_pair));
    view! {
        <p class="headline">{gap}</p>
        <FigureTable rows class:standings=true />
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::PlayAgain)}</button>
        <div class="row">
            <button type="button" on:click=dispatch(Transition::Review)>{t(Text::Review)}</button>
            <button type="button" on:click=dispatch(Transition::Watch)>{t(Text::Watch)}</button>
            <button type="button" on:click=dispatch(LocalAction::Share)>{t(Text::Share)}</button>
        </div>
        <ShareBox />
        {is_pair.then(|| view! {
            <details>
                <summary>{t(Text::Options)}</summary>
                <Form class="options">
                    <FriendsOptions />
                </Form>
            </details>
        })}
    }
}
