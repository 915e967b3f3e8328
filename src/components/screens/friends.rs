//! The three ways to play a friend.

use leptos::prelude::*;

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::profile::records::Record;
use crate::store::{State, Transition, use_store};
use crate::text::Text;
use crate::wording;

#[component]
pub fn FriendsScreen() -> impl IntoView {
    let store = use_store();
    let bests = store.select(State::bests_to_race);
    let race = store.state().unfinished_race();
    let has_rooms = store.state().shared.relays.is_ok();
    view! {
        <Sheet title=t(Text::Friends)>
            <div class="ways">
                <Section title=t(Text::RoomTitle)>
                    <Show when=move || has_rooms fallback=NoRooms>
                        <p>{t(Text::RoomHelp)}</p>
                        <RoomLink />
                    </Show>
                </Section>
                <Section title=t(Text::TwoPlayers)>
                    <p>{t(Text::TwoPlayersHelp)}</p>
                    <a class="button primary" href="#/two-players">{t(Text::TwoPlayers)}</a>
                </Section>
                <Section title=t(Text::RaceTitle)>
                    <p>{t(Text::RaceHelp)}</p>
                    <a class="button primary" hidden=race.is_none() href=race.clone()>{t(Text::Continue)}</a>
                    <a class="button" href="#/replay">{t(Text::OpenReplay)}</a>
                    <ul class="stack bests" aria-label=t(Text::RaceBest) hidden=move || bests.read().is_empty()>
                        <For each=move || bests.get() key=Record::id let(best)>
                            <Best best />
                        </For>
                    </ul>
                </Section>
            </div>
        </Sheet>
    }
}

#[component]
fn NoRooms() -> impl IntoView {
    view! {
        <p>{t(Text::NoRooms)}</p>
        <a class="small" href="#/relay">{t(Text::ForOwner)}</a>
    }
}

#[component]
fn RoomLink() -> impl IntoView {
    let language = use_language();
    let is_inside = use_store().select(|state| state.room.hash().is_some());
    let label = move || language.text(if is_inside.get() { Text::BackToRoom } else { Text::OpenRoom });
    view! { <a class="button primary" href="#/room">{label}</a> }
}

#[component]
fn Best(best: Record) -> impl IntoView {
    let language = use_language();
    view! {
        <li>
            <span>
                {wording::record_name(language, &best)}
                <span class="muted small">{wording::personal_best(language, &best)}</span>
            </span>
            <button type="button" on:click=dispatch(Transition::RaceRecord(best.id()))>{t(Text::Race)}</button>
        </li>
    }
}
