//! The boards beside the player's: one at nearly full size, or a crowd of small ones.

use leptos::prelude::*;

use super::board::Board;
use super::duel_figures::DuelFigures;
use super::hooks::use_language;
use super::info_panel::fitting;
use super::stage::Layout;
use crate::store::{Connection, use_store};
use crate::versus::Seat;
use crate::wording;

#[component]
pub fn Opponents(layout: Layout) -> impl IntoView {
    let store = use_store();
    let Layout { width, height, seats, is_versus, .. } = layout;
    let is_crowd = seats > 2;
    let opponent = move |&seat: &Seat| {
        let is_out = store.select(move |state| is_crowd && state.is_out(seat));
        let is_away = store.select(move |state| state.connection(seat) == Some(Connection::Away));
        view! {
            <li class="opponent" class:out=is_out class:away=is_away>
                <div class="caption">
                    <Standing seat />
                    <NameTag seat />
                    {(is_versus && !is_crowd).then(|| view! { <DuelFigures seat /> })}
                </div>
                <Board seat width height small=is_crowd />
            </li>
        }
    };
    view! {
        <div class="rivals">
            <ul class="fitted" class:crowd=is_crowd>{Seat::ALL[1..seats].iter().map(opponent).collect_view()}</ul>
        </div>
    }
}

#[component]
fn Standing(seat: Seat) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    // Worded only when it changes, since a selector runs at every key.
    let facts = store.select(move |state| (state.progress(seat), state.wins(Seat::Player), state.wins(seat)));
    let text = Memo::new(move |_| {
        facts.track();
        wording::standing(language, &store.state(), seat)
    });
    view! { <span class="wins" style=move || fitting(&text.read())>{text}</span> }
}

/// A player's name and, in a room, their lag.
#[component]
pub fn NameTag(seat: Seat) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let name = store.select(move |state| wording::seat_name(language, state, seat));
    let connection = store.select(move |state| state.connection(seat));
    view! {
        <bdi class="label player-name">{name}</bdi>
        <span class="lag" class:bad=move || connection.get() == Some(Connection::Away)>
            {move || connection.get().map(|connection| wording::connection(language, connection))}
        </span>
    }
}
