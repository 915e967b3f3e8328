//! An online room: its entrance, its lobby, or its game.

mod confirm;
mod entrance;
mod lobby;

use entrance::EntranceSheet;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos_meta::Title;
use lobby::LobbySheet;
use rooms::Trouble;

use super::Room;
use crate::components::control_buttons::ControlButtons;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::stage::Stage;
use crate::i18n::{Text, format};
use crate::route::Tab;
use crate::screens::room::{Membership, RoomAction};
use crate::store::{ScreenView, use_store};

const STYLES: &str = include_str!("../../../../style/site/room.css");

/// Selects from the player's membership of the room on show.
fn use_membership<T>(selector: impl Fn(&Membership) -> T + 'static) -> ReadSignal<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    use_store().select_from(move |room: &Room| room.inside().map(&selector).unwrap_or_default())
}

impl ScreenView for Room {
    fn view(&self) -> AnyView {
        view! { <RoomScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Play)
    }
}

#[component]
fn RoomScreen() -> impl IntoView {
    let part = use_store().select(|state| (state.screen::<Room>().and_then(|room| room.entrance), state.is_at_play()));
    view! {
        <style>{STYLES}</style>
        {move || match part.get() {
            (Some(entrance), _) => EitherOf3::A(view! { <EntranceSheet entrance /> }),
            (None, false) => EitherOf3::B(view! { <LobbySheet /> }),
            (None, true) => EitherOf3::C(view! { <RoomGame /> }),
        }}
    }
}

#[component]
fn RoomGame() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_playing = use_membership(Membership::is_playing);
    let followed = store.select(move |state| {
        let is_own = state.own_lane() == Some(state.lane());
        (!is_own).then(|| format::lane_name(language, state, state.lane()))
    });
    let commands = move || {
        view! {
            <button type="button" on:click=dispatch(RoomAction::ShowLobby(true))>{t(Text::Room)}</button>
            <button type="button" disabled=is_playing on:click=dispatch(RoomAction::FollowNext)>
                {t(Text::NextPlayer)}
            </button>
        }
    };
    view! {
        <Title text=t(Text::Room) />
        <div class="game">
            <h1 class="unseen" tabindex="-1">{t(Text::Room)}</h1>
            <Stage />
            <ControlButtons commands=ViewFn::from(commands) is_watching=Signal::derive(move || !is_playing.get()) />
            <div class="room-news">
                <TroubleAlert />
                <p role="status">{move || followed.get().map(|name| format!("{name} · {}", language.text(Text::Watching)))}</p>
            </div>
        </div>
    }
}

#[component]
fn TroubleAlert() -> impl IntoView {
    let language = use_language();
    let trouble = use_membership(|it| it.peer.trouble());
    move || {
        let cause = match trouble.get()? {
            Trouble::RelayDown => Text::RelayDown,
            Trouble::NoHost => Text::NoHost,
            Trouble::HostAway => Text::HostAway,
            Trouble::RelayRefused => Text::RelayRefused,
            Trouble::Full => Text::RoomFull,
            Trouble::OtherBuild => Text::OtherBuild,
            Trouble::OtherTab => Text::OtherTab,
            Trouble::HostLeft => Text::HostLeft,
        };
        Some(view! { <p role="alert" class="trouble">{language.text(cause)}</p> })
    }
}
