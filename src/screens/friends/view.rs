//! The screen's components.

use engine::matches::GameKind;
use leptos::prelude::*;

use super::Friends;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::i18n::{Text, format};
use crate::profile::records::Record;
use crate::route::{Page, PlayRoute, Route, Tab};
use crate::screens::ScreenChange;
use crate::store::{ScreenView, use_store};

impl ScreenView for Friends {
    fn view(&self) -> AnyView {
        view! { <FriendsScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Play)
    }
}

#[component]
fn FriendsScreen() -> impl IntoView {
    let store = use_store();
    let bests = store.select(|state| super::bests_to_race(&state.shared.records));
    let race = store.state().play.unfinished(GameKind::Race).map(|race| PlayRoute::of_race(race).to_string());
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
                    <a class="button primary" href=PlayRoute::TwoPlayers.to_string()>{t(Text::TwoPlayers)}</a>
                </Section>
                <Section title=t(Text::RaceTitle)>
                    <p>{t(Text::RaceHelp)}</p>
                    <a class="button primary" hidden=race.is_none() href=race.clone()>{t(Text::Continue)}</a>
                    <a class="button" href=Page::Analyse.to_string()>{t(Text::Analyse)}</a>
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
        <a class="small" href=Page::RelayHelp.to_string()>{t(Text::ForOwner)}</a>
    }
}

#[component]
fn RoomLink() -> impl IntoView {
    let language = use_language();
    let is_inside = use_store().select(|state| state.background_address().is_some());
    let label = move || language.text(if is_inside.get() { Text::BackToRoom } else { Text::OpenRoom });
    view! { <a class="button primary" href=Route::Room(String::new()).to_string()>{label}</a> }
}

#[component]
fn Best(best: Record) -> impl IntoView {
    let language = use_language();
    view! {
        <li>
            <span>
                {format::record_name(language, &best)}
                <span class="muted small">{format::personal_best(language, &best)}</span>
            </span>
            <button type="button" on:click=dispatch(ScreenChange::RaceRecord(best.id()))>{t(Text::Race)}</button>
        </li>
    }
}
