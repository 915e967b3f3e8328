//! Two players on one device, each with the same things around their board.

use leptos::prelude::*;

use super::banner::BoardBanner;
use super::duel_figures::DuelFigures;
use super::hooks::{t, use_language};
use super::opponents::NameTag;
use super::stage::{Layout, OwnBoard};
use crate::engine::Game;
use crate::store::use_store;
use crate::text::Text;
use crate::versus::Seat;

#[component]
pub fn PairOfFields(layout: Layout) -> impl IntoView {
    view! {
        <div class="pair">
            <PlayerField seat=Seat::Player layout />
            <PlayerField seat=Seat::Opponent layout />
        </div>
    }
}

#[component]
fn PlayerField(seat: Seat, layout: Layout) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let wins = store.select(move |state| state.wins(seat));
    let progress = store.select(move |state| state.progress(seat));
    let seconds_left = store.select(move |state| Some(state.game(seat).and_then(Game::time_to_go)?.div_ceil(1000)));
    view! {
        <div class="field" style=layout.style()>
            <OwnBoard seat layout />
            {(seat == Seat::Player).then(|| view! { <BoardBanner /> })}
            <div class="figures">
                <NameTag seat />
                <span class="wins">{move || language.number(wins.get()).to_string()}</span>
            </div>
            <div class="figures extra">
                <span class="value">{move || seconds_left.get().map(|left| language.time(1000 * left, 0))}</span>
                {layout.has_classic_scoring.then(|| view! { <LevelAndLines seat /> })}
                {layout.has_classic_scoring.then(|| view! { <span class="label">{t(Text::Score)}</span> })}
                <span class="value">{move || progress.get().map(|it| language.number(it).to_string())}</span>
            </div>
            {layout.is_versus.then(|| view! { <DuelFigures seat /> })}
        </div>
    }
}

/// These set the speed in Classic, so its players count them.
#[component]
fn LevelAndLines(seat: Seat) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let level = store.select(move |state| state.game(seat).map_or(0, Game::level));
    let lines = store.select(move |state| state.game(seat).map_or(0, |game| game.stats().lines));
    view! {
        <span class="label">{t(Text::Level)}</span>
        <span class="value">{move || language.number(level.get()).to_string()}</span>
        <span class="label">{t(Text::Lines)}</span>
        <span class="value">{move || language.number(lines.get()).to_string()}</span>
    }
}
