//! The boards beside the player's: one at nearly full size, or a crowd of small ones.

use leptos::prelude::*;

use super::board::Board;
use super::duel_figures::DuelFigures;
use super::hooks::use_language;
use crate::store::{Connection, use_store};
use crate::versus::Seat;
use crate::wording;

#[component]
pub fn Opponent(width: u8, height: u8, is_versus: bool) -> impl IntoView {
    let seat = Seat::Opponent;
    view! {
        <div class="opponent">
            <Standing seat />
            <Board seat width height />
            <NameTag seat />
            {is_versus.then(|| view! { <DuelFigures seat /> })}
        </div>
    }
}

#[component]
pub fn Crowd(seats: usize, width: u8, height: u8) -> impl IntoView {
    let store = use_store();
    let member = move |&seat: &Seat| {
        view! {
            <li class="opponent" class:out=store.select(move |state| state.is_out(seat))>
                <Standing seat />
                <Board seat width height small=true />
                <NameTag seat />
            </li>
        }
    };
    view! { <ul class="crowd">{Seat::ALL[1..seats].iter().map(member).collect_view()}</ul> }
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
    view! { <span class="wins" style=move || format!("--digits:{}", text.read().chars().count())>{text}</span> }
}

/// A player's name and, in a room, their lag.
#[component]
pub fn NameTag(seat: Seat) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let name = store.select(move |state| wording::seat_name(language, state, seat));
    let connection = store.select(move |state| state.connection(seat));
    view! {
        <span class="label">{name}</span>
        <span class="lag" class:bad=move || connection.get() == Some(Connection::Away)>
            {move || connection.get().map(|connection| wording::connection(language, connection))}
        </span>
    }
}
