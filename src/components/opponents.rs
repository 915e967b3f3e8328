//! The boards beside the player's: one at nearly full size, or a crowd of small ones.

use engine::matches::LaneId;
use leptos::prelude::*;

use super::board::Board;
use super::duel_figures::DuelFigures;
use super::hooks::use_language;
use super::info_panel::fitting;
use super::stage::Layout;
use crate::i18n::format;
use crate::store::{Connection, State, use_store};

#[component]
pub fn Opponents(layout: Layout) -> impl IntoView {
    let store = use_store();
    let Layout { width, height, rivals, is_versus, .. } = layout;
    let is_crowd = rivals > 1;
    let lanes: Vec<LaneId> = store.state().other_lanes().collect();
    let opponent = move |lane: LaneId| {
        let is_out = store.select(move |state| is_crowd && state.is_out(lane));
        let is_away = store.select(move |state| state.connection(lane) == Some(Connection::Away));
        view! {
            <li class="opponent" class:out=is_out class:away=is_away>
                <div class="caption">
                    <Standing lane />
                    <NameTag lane />
                    {(is_versus && !is_crowd).then(|| view! { <DuelFigures lane /> })}
                </div>
                <Board lane width height small=is_crowd />
            </li>
        }
    };
    view! {
        <div class="rivals">
            <ul class="fitted" class:crowd=is_crowd>{lanes.into_iter().map(opponent).collect_view()}</ul>
        </div>
    }
}

#[component]
fn Standing(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    // Worded only when it changes, since a selector runs at every key.
    let facts = move |state: &State| (state.progress(lane), state.wins(state.lane()), state.wins(lane));
    let text = store.select_by(facts, move |state| format::standing(language, state, lane));
    view! { <span class="wins" style=move || fitting(&text.read())>{text}</span> }
}

/// A player's name and, in a room, their lag.
#[component]
pub fn NameTag(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let name = format::lane_name(language, &store.state(), lane);
    let connection = store.select(move |state| state.connection(lane));
    view! {
        <bdi class="label player-name">{name}</bdi>
        <span class="lag" class:bad=move || connection.get() == Some(Connection::Away)>
            {move || connection.get().map(|connection| format::connection(language, connection))}
        </span>
    }
}
