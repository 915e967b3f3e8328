//! The boards, with hold, previews and figures around them.

use leptos::prelude::*;

use super::banner::BoardBanner;
use super::board::Board;
use super::callout::Callout;
use super::duel_figures::DuelFigures;
use super::hooks::{t, use_language};
use super::info_panel::InfoPanel;
use super::next_piece_preview::{HeldPiece, NextPiecePreview};
use crate::store::{State, use_store};
use crate::text::Text;
use crate::versus::{Match, Seat};
use crate::wording;

/// Its children are drawn on top, such as a card.
#[component]
pub fn Stage(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let layout = store.select(Layout::of);
    let is_veiled = store.select(State::hides_board);
    let narration = store.select(move |state| state.settings().narration.then(|| wording::narration(language, state)));
    view! {
        <div class="stage" class:veiled=is_veiled>
            <For each=move || layout.get() key=|layout| *layout let(layout)>
                <Playfield layout />
            </For>
            {children.map(|children| children())}
            <div class="unseen" aria-live="polite" aria-atomic="true">{narration}</div>
        </div>
    }
}

/// What decides which elements the playfield has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Layout {
    width: u8,
    height: u8,
    has_hold: bool,
    previews: usize,
    has_opponent: bool,
}

impl Layout {
    fn of(state: &State) -> Option<Layout> {
        let rules = state.game(Seat::Player)?.rules();
        Some(Layout {
            width: rules.width,
            height: rules.height,
            has_hold: rules.hold,
            previews: state.previews_shown(),
            has_opponent: state.game(Seat::Opponent).is_some(),
        })
    }
}

#[component]
fn Playfield(layout: Layout) -> impl IntoView {
    let Layout { width, height, has_hold, previews, has_opponent } = layout;
    view! {
        <div class="field" class:versus=has_opponent style=format!("--columns:{width};--rows:{height}")>
            <div class="box hold" class:unused=!has_hold>
                <span class="label">{t(Text::Hold)}</span>
                <HeldPiece />
            </div>
            <Board seat=Seat::Player width height />
            <BoardBanner />
            <div class="box next" class:unused=previews == 0>
                <span class="label">{t(Text::Next)}</span>
                {(0..previews).map(|index| view! { <NextPiecePreview index /> }).collect_view()}
            </div>
            <Callout />
            <InfoPanel />
            {has_opponent.then(|| view! {
                <DuelFigures seat=Seat::Player />
                <Opponent width height />
            })}
        </div>
    }
}

#[component]
fn Opponent(width: u8, height: u8) -> impl IntoView {
    let language = use_language();
    let store = use_store();
    let wins = store.select_from(State::match_on_show, Match::wins);
    let name = store.state().player_name(Seat::Opponent).unwrap_or(t(Text::Opponent)).to_owned();
    view! {
        <div class="opponent">
            <span class="wins">{move || wording::wins(language, wins.get())}</span>
            <Board seat=Seat::Opponent width height />
            <span class="label">{name}</span>
            <DuelFigures seat=Seat::Opponent />
        </div>
    }
}
