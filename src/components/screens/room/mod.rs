//! An online room: its door, its lobby, or its game.

mod door;
mod lobby;

use door::DoorSheet;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use lobby::LobbySheet;

use crate::components::control_buttons::ControlButtons;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::stage::Stage;
use crate::online::Trouble;
use crate::store::screens::room::{Membership, RoomAction};
use crate::store::{State, use_store};
use crate::text::{RoomText, Text};
use crate::wording;

const STYLES: &str = include_str!("../../../../style/room.css");

fn membership(state: &State) -> Option<&Membership> {
    state.room.inside()
}

/// One of a room's strings, in the language in use.
fn r(key: RoomText) -> &'static str {
    use_language().room_text(key)
}

#[component]
pub fn RoomScreen() -> impl IntoView {
    let part = use_store().select(|state| (state.room.door, state.is_at_play()));
    view! {
        <style>{STYLES}</style>
        {move || match part.get() {
            (Some(door), _) => EitherOf3::A(view! { <DoorSheet door /> }),
            (None, false) => EitherOf3::B(view! { <LobbySheet /> }),
            (None, true) => EitherOf3::C(view! { <RoomGame /> }),
        }}
    }
}

#[component]
fn RoomGame() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let is_playing = store.select_from(membership, Membership::is_playing);
    let followed = store.select(move |state| {
        let is_own = state.own_lane() == Some(state.lane());
        (!is_own).then(|| wording::lane_name(language, state, state.lane()))
    });
    let commands = move || {
        view! {
            <button type="button" on:click=dispatch(RoomAction::ShowLobby(true))>{t(Text::Room)}</button>
            <button type="button" disabled=is_playing on:click=dispatch(RoomAction::FollowNext)>
                {r(RoomText::NextPlayer)}
            </button>
        }
    };
    view! {
        <div class="game">
            <h1 class="unseen" tabindex="-1">{t(Text::Room)}</h1>
            <Stage />
            <ControlButtons commands=ViewFn::from(commands) is_watching=Signal::derive(move || !is_playing.get()) />
            <div class="room-news">
                <TroubleAlert />
                <p role="status">{move || followed.get().map(|name| format!("{name} · {}", language.room_text(RoomText::Watching)))}</p>
            </div>
        </div>
    }
}

#[component]
fn TroubleAlert() -> impl IntoView {
    let language = use_language();
    let trouble = use_store().select_from(membership, |it| it.peer.trouble());
    move || {
        let cause = match trouble.get()? {
            Trouble::RelayDown => RoomText::RelayDown,
            Trouble::NoHost => RoomText::NoHost,
            Trouble::Full => RoomText::Full,
            Trouble::OtherBuild => RoomText::OtherBuild,
            Trouble::OtherTab => RoomText::OtherTab,
            Trouble::HostLeft => RoomText::HostLeft,
        };
        Some(view! { <p role="alert" class="trouble">{language.room_text(cause)}</p> })
    }
}
