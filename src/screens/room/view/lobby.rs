//! A room between games: the last result, who is in, and what is played next.

use engine::matches::MAX_LANES;
use leptos::prelude::*;
use rooms::seal::Key;

use super::confirm::ConfirmButton;
use super::{TroubleAlert, use_membership};
use crate::components::figure_table::FigureTable;
use crate::components::forms::{BotAttack, Field, Form, FriendsOptions, Select};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::components::share_box::ShareBox;
use crate::components::tap_shield::TapShield;
use crate::i18n::{Text, format};
use crate::profile::settings::Setting;
use crate::screens::analysis::viewer::view::ReplayButtons;
use crate::screens::room::{Membership, RoomAction};
use crate::store::{Connection, Sharing, use_store};

#[component]
pub fn LobbySheet() -> impl IntoView {
    let is_host = use_membership(|it| it.peer.is_host());
    let is_closed = use_membership(Membership::is_closed);
    let is_inside = use_membership(|it| it.peer.is_admitted() && !it.is_closed());
    let is_connecting = use_membership(|it| !it.peer.is_admitted() && it.peer.trouble().is_none());
    let has_result = use_membership(|it| it.peer.finished().is_some());
    let shows_game = use_membership(|it| it.has_game() && it.peer.is_admitted());
    let is_at_stake =
        use_membership(|it| it.has_game() && !it.is_closed() && (it.peer.is_host() || it.own_lane().is_some()));
    let label = move || match (is_closed.get(), is_host.get()) {
        (true, _) => t(Text::OpenAnother),
        (false, true) => t(Text::CloseRoom),
        (false, false) => t(Text::LeaveRoom),
    };
    let way_out = move || view! { <button type="button" class:primary=is_closed on:click=dispatch(RoomAction::Leave)>{label}</button> };
    view! {
        <Sheet title=t(Text::Room)>
            <TroubleAlert />
            <p role="status">{move || is_connecting.get().then(|| t(Text::Connecting))}</p>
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
                <Show when=move || is_at_stake.get() fallback=way_out>
                    <WaysOutOfMatch is_host=is_host.get_untracked() />
                </Show>
            </div>
        </Sheet>
    }
}

#[component]
fn WaysOutOfMatch(is_host: bool) -> impl IntoView {
    let (label, warning) =
        if is_host { (Text::CloseRoom, Text::EndsMatch) } else { (Text::LeaveRoom, Text::GivesUpMatch) };
    view! {
        {is_host.then(|| view! { <ConfirmButton label=Text::EndMatch warning action=RoomAction::EndMatch /> })}
        <ConfirmButton label warning action=RoomAction::Leave />
    }
}

#[component]
fn LastResult() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let results = store.state().results()?;
    let own = store.state().own_lane();
    let verdict = format::verdict(language, &results, own);
    let rows = format::standings(language, &results, own);
    let shares_replay = store.select(|state| state.shared.sharing.as_ref().is_some_and(Sharing::is_replay));
    Some(view! {
        <Section title=format::setup(language, &results.setup) class:result=true>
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
            <p>{t(Text::UnderWay)}</p>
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
    let keys = use_membership(|it| {
        it.peer.lobby().iter().flat_map(|lobby| &lobby.members).map(|member| member.key).collect::<Vec<_>>()
    });
    view! {
        <Section title=t(Text::Members)>
            <ul class="members" aria-live="polite" aria-relevant="additions">
                <For each=move || keys.get() key=|key| *key let(key)>
                    <MemberRow key />
                </For>
            </ul>
            <button type="button" on:click=dispatch(RoomAction::Invite)>{t(Text::Invite)}</button>
            <p class="muted small">{t(Text::InviteHelp)}</p>
            <Show when=move || shares_invite.get()>
                <ShareBox />
            </Show>
        </Section>
    }
}

#[component]
fn MemberRow(key: Key) -> impl IntoView {
    let language = use_language();
    let name =
        use_membership(move |it| Some(it.peer.lobby()?.members.iter().find(|member| member.key == key)?.name.clone()));
    let roles = use_membership(move |it| {
        let lobby = it.peer.lobby()?;
        let roles = [
            (key == it.peer.key(), language.text(Text::You)),
            (key == lobby.members[0].key, language.text(Text::Host)),
            (lobby.seated().all(|member| member.key != key), language.text(Text::Watching)),
        ];
        Some(language.list(roles.into_iter().filter_map(|(applies, role)| applies.then_some(role))))
    });
    let connection = use_membership(move |it| Some(it.connection_of(&key)));
    view! {
        <li data-member="" class:away=move || connection.get() == Some(Connection::Away)>
            <bdi class="name">{name}</bdi>
            <span class="muted small">{roles}</span>
            <span class="lag" aria-live="off">{move || connection.get().map(|it| format::connection(language, it))}</span>
        </li>
    }
}

#[component]
fn NextGame(is_host: bool) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let terms = use_membership(move |it| Some(format::setup(language, &it.peer.lobby()?.setup)));
    let bots = use_membership(|it| it.peer.lobby().map_or(0, |lobby| lobby.seated_bots()));
    let wants_seat = use_membership(|it| it.peer.identity().wants_seat);
    let lacks_seat = use_membership(Membership::lacks_seat);
    view! {
        <Section title=t(Text::NextGame)>
            <Show
                when=move || is_host
                fallback=move || view! {
                    <p class="terms">{terms}</p>
                    <p hidden=move || bots.get() == 0>{t(Text::Bots)} ": " {bots}</p>
                    <p class="muted">{t(Text::WaitingForHost)}</p>
                }
            >
                <HostControls />
            </Show>
            <label class="setting">
                <span>{t(Text::OnlyWatch)}</span>
                <input
                    type="checkbox"
                    prop:checked=move || !wants_seat.get()
                    on:change:target=move |event| store.dispatch(RoomAction::SetWantsSeat(!event.target().checked()))
                />
            </label>
            <p class="warn" hidden=move || !lacks_seat.get()>{t(Text::SeatsTaken)}</p>
        </Section>
    }
}

#[component]
fn HostControls() -> impl IntoView {
    let language = use_language();
    let can_start = use_membership(|it| it.peer.can_start());
    let is_alone = use_membership(|it| it.peer.next_seats().len() < 2);
    let has_played = use_membership(|it| it.peer.game().is_some());
    let bots = use_membership(|it| it.peer.lobby().map_or(0, |lobby| lobby.bots));
    let options = (0..MAX_LANES).map(|count| (count, language.number(count).to_string())).collect();
    view! {
        <button type="button" class="primary" disabled=move || !can_start.get() on:click=dispatch(RoomAction::Start)>
            {move || if has_played.get() { t(Text::Rematch) } else { t(Text::Start) }}
        </button>
        <p class="muted small" hidden=move || !is_alone.get()>{t(Text::NeedsTwo)}</p>
        <Form class="stack">
            <FriendsOptions />
            <label class="setting">
                <span>{t(Text::Bots)}</span>
                <Select name="bots" options value=bots action=|count| RoomAction::SetBots(count).into() />
            </label>
            <Show when=move || bots.get() != 0>
                <Field field=Setting::FriendsBotLevel />
                <Field field=Setting::FriendsBotSpeed />
                <BotAttack bot=|settings| settings.friends.attacking_bot() />
            </Show>
        </Form>
    }
}
