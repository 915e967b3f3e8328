//! Two players on one device, each with the same things around their board.

use leptos::prelude::*;

use super::banner::BoardBanner;
use super::board::Board;
use super::classic_figures::ClassicFigures;
use super::duel_figures::DuelFigures;
use super::hooks::{t, use_language};
use super::info_panel::fitting;
use super::stage::{Field, HoldBox, Layout, NextBox};
use crate::engine::Game;
use crate::lanes::Contest;
use crate::store::use_store;
use crate::text::Text;
use crate::versus::Seat;
use crate::wording;

#[component]
pub fn PairOfFields(layout: Layout) -> impl IntoView {
    view! {
        <div class="pair">
            <PlayerField seat=Seat::Player layout />
            <PlayerField seat=Seat::Opponent layout />
            <BoardBanner />
        </div>
    }
}

#[component]
fn PlayerField(seat: Seat, layout: Layout) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let name = wording::seat_name(language, &store.state(), seat);
    let raced_for = if store.state().contest() == Some(Contest::Score) { Text::Score } else { Text::Lines };
    let wins = store.select(move |state| Some(state.wins(seat).into()));
    let progress = store.select(move |state| state.progress(seat));
    // These set the speed in Classic, so its players count them.
    let classic = move |read: fn(&Game) -> u32| {
        store.select(move |state| state.game(seat).filter(|_| layout.has_classic_scoring).map(|game| read(game).into()))
    };
    let seconds_left = store.select(move |state| Some(state.game(seat).and_then(Game::time_to_go)?.div_ceil(1000)));
    let number =
        move |value: ReadSignal<Option<u64>>| Signal::derive(move || Some(language.number(value.get()?).to_string()));
    view! {
        <Field layout>
            <div class="wing left">
                <HoldBox seat layout />
                {layout.is_versus.then(|| view! { <DuelFigures seat /> })}
                <dl class="figures gives-way">
                    <Figure label=name value=number(wins) />
                    <Figure label=t(raced_for) value=number(progress) />
                    <Figure label=t(Text::Time) value=Signal::derive(move || Some(language.time(1000 * seconds_left.get()?, 0))) />
                    <Figure label=t(Text::Level) value=number(classic(Game::level)) />
                    <Figure label=t(Text::Lines) value=number(classic(|game| game.stats().lines)) />
                </dl>
            </div>
            <Board seat width=layout.width height=layout.height />
            <div class="wing right">
                <NextBox seat layout />
                {layout.has_classic_scoring.then(|| view! { <ClassicFigures seat /> })}
            </div>
        </Field>
    }
}

#[component]
fn Figure(#[prop(into)] label: String, value: Signal<Option<String>>) -> impl IntoView {
    view! {
        <div class="figure" hidden=move || value.read().is_none() style=move || value.get().map(|text| fitting(&text))>
            <dt class="label">{label}</dt>
            <dd class="value">{value}</dd>
        </div>
    }
}
