//! A room between games: the last result, who is in, and what is played next.

use leptos::prelude::*;

use super::{TroubleAlert, membership, r};
use crate::components::card::ReplayButtons;
use crate::components::figure_table::FigureTable;
use crate::components::forms::{Field, Form, FriendsOptions, Select};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::components::share_box::ShareBox;
use crate::components::tap_shield::TapShield;
use crate::matches::MAX_LANES;
use crate::online::seal::Key;
use crate::profile::settings::Setting;
use crate::store::screens::room::{Membership, RoomAction};
use crate::store::{Connection, Sharing, use_store};
use crate::text::{RoomText, Text};
use crate::wording;

#[component]
pub fn LobbySheet() -> impl IntoView {
    let store = use_store();
    let is_host = store.select_from(membership, |it| it.peer.is_host());
    let is_closed = store.select_from(membership, Membership::is_closed);
    let is_inside = store.select_from(membership, |it| it.peer.is_admitted() && !it.is_closed());
    let is_connecting = store.select_from(membership, |it| !it.peer.is_admitted() && it.peer.trouble().is_none());
    let has_result = store.select_from(membership, |it| it.peer.finished().is_some());
    let shows_game = store.select_from(membership, |it| it.has_game() && it.peer.is_admitted());
    let way_out = move || match (is_closed.get(), is_host.get()) {
        (true, _) => r(RoomText::OpenAnother),
        (false, true) => r(RoomText::CloseRoom),
        (false, false) => r(RoomText::Leave),
    };
    view! {
        <Sheet title=t(Text::Room)>
            <TroubleAlert />
            <p role="status">{move || is_connecting.get().then(|| r(RoomText::Connecting))}</p>
            <div class="ways">
                <Show when=move || has_result.get()>
                    <LastResult />
                </Show>
                <Show when=move || shows_game.get()>
                    <GameUnderWay />
                </Show>
                <Show when=move || is_inside.get()>
                    <Members />
                </Show>
                <Show when=move || is_inside.get() && !shows_game.get()>
                    <NextGame is_host=is_host.get_untracked() />
                </Show>
            </div>
            <div class="row">
                <button type="button" class:primary=is_closed on:click=dispatch(RoomAction::Leave)>{way_out}</button>
            </div>
        </Sheet>
    }
}

#[component]
fn LastResult() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let (results, own) = (store.state().results()?, store.state().own_lane());
    let (verdict, rows) = (wording::verdict(language, &results, own), wording::standings(language, &results, own));
    let shares_replay = store.select(|state| state.shared.sharing.as_ref().is_some_and(Sharing::is_replay));
    Some(view! {
        <Section title=wording::setup(language, &results.setup) class:result=true>
            <TapShield />
            <p class="verdict">{verdict}</p>
            <FigureTable rows class:standings=true />
            <div class="row">
                <ReplayButtons />
            </div>
            <Show when=move || shares_replay.get()>
                <ShareBox />
            </Show>
        </Section>
    })
}

#[component]
fn GameUnderWay() -> impl IntoView {
    view! {
        <div class="stack section">
            <p>{r(RoomText::UnderWay)}</p>
            <button type="button" class="primary" on:click=dispatch(RoomAction::ShowLobby(false))>
                {t(Text::BackToGame)}
            </button>
        </div>
    }
}

#[component]
fn Members() -> impl IntoView {
    let store = use_store();
    let shares_invite = store.select(|state| state.shared.sharing.as_ref().is_some_and(|it| !it.is_replay()));
    let keys = store.select_from(membership, |it| {
        it.peer.lobby().iter().flat_map(|lobby| &lobby.members).map(|member| member.key).collect::<Vec<_>>()
    });
    view! {
        <Section title=r(RoomText::Members)>
            <ul class="members" aria-live="polite" aria-relevant="additions">
                <For each=move || keys.get() key=|key| *key let(key)>
                    <MemberRow key />
                </For>
            </ul>
            <button type="button" on:click=dispatch(RoomAction::Invite)>{r(RoomText::Invite)}</button>
            <p class="muted small">{r(RoomText::InviteHelp)}</p>
            <Show when=move || shares_invite.get()>
                <ShareBox />
            </Show>
        </Section>
    }
}

#[component]
fn MemberRow(key: Key) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let name = store.select_from(membership, move |it| {
        Some(it.peer.lobby()?.members.iter().find(|member| member.key == key)?.name.clone())
    });
    let roles = store.select_from(membership, move |it| {
        let lobby = it.peer.lobby()?;
        let roles = [
            (key == it.peer.key(), language.text(Text::You)),
            (key == lobby.members[0].key, language.room_text(RoomText::Host)),
            (lobby.seated().all(|member| member.key != key), language.room_text(RoomText::Watching)),
        ];
        Some(language.list(roles.into_iter().filter_map(|(applies, role)| applies.then_some(role))))
    });
    let connection = store.select_from(membership, move |it| Some(it.connection(&key)));
    view! {
        <li data-member="" class:away=move || connection.get() == Some(Connection::Away)>
            <bdi class="name">{name}</bdi>
            <span class="muted small">{roles}</span>
            <span class="lag" aria-live="off">{move || connection.get().map(|it| wording::connection(language, it))}</span>
        </li>
    }
}

#[component]
fn NextGame(is_host: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let terms = store.select_from(membership, move |it| Some(wording::setup(language, &it.peer.lobby()?.setup)));
    let bots = store.select_from(membership, |it| it.peer.lobby().map_or(0, |lobby| lobby.seated_bots()));
    let wants_seat = store.select_from(membership, |it| it.peer.identity().wants_seat);
    let lacks_seat = store.select_from(membership, Membership::lacks_seat);
    view! {
        <Section title=r(RoomText::NextGame)>
            <Show
                when=move || is_host
                fallback=move || view! {
                    <p class="terms">{terms}</p>
                    <p hidden=move || bots.get() == 0>{r(RoomText::Bots)} ": " {bots}</p>
                    <p class="muted">{r(RoomText::WaitingForHost)}</p>
                }
            >
                <HostControls />
            </Show>
            <label class="setting">
                <span>{r(RoomText::OnlyWatch)}</span>
                <input
                    type="checkbox"
                    prop:checked=move || !wants_seat.get()
                    on:change:target=move |event| store.dispatch(RoomAction::SetWantsSeat(!event.target().checked()))
                />
            </label>
            <p class="warn" hidden=move || !lacks_seat.get()>{r(RoomText::SeatsTaken)}</p>
        </Section>
    }
}

#[component]
fn HostControls() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let can_start = store.select_from(membership, |it| it.peer.can_start());
    let is_alone = store.select_from(membership, |it| it.peer.next_seats().len() < 2);
    let has_played = store.select_from(membership, |it| it.peer.game().is_some());
    let bots = store.select_from(membership, |it| it.peer.lobby().map_or(0, |lobby| lobby.bots));
    let options = (0..MAX_LANES).map(|count| (count, language.number(count).to_string())).collect();
    view! {
        <button type="button" class="primary" disabled=move || !can_start.get() on:click=dispatch(RoomAction::Start)>
            {move || if has_played.get() { r(RoomText::Rematch) } else { t(Text::Start) }}
        </button>
        <p class="muted small" hidden=move || !is_alone.get()>{r(RoomText::NeedsTwo)}</p>
        <Form class="stack">
            <FriendsOptions />
            <label class="setting">
                <span>{r(RoomText::Bots)}</span>
                <Select name="bots" options value=bots action=|count| RoomAction::SetBots(count).into() />
            </label>
            <Show when=move || bots.get() != 0>
                <Field field=Setting::FriendsBotLevel />
                <Field field=Setting::FriendsBotSpeed />
            </Show>
        </Form>
    }
}
