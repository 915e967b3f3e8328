//! The boards, with hold, previews and figures around them.

use leptos::prelude::*;

use super::banner::BoardBanner;
use super::board::Board;
use super::callout::Callout;
use super::classic_figures::ClassicFigures;
use super::duel_figures::DuelFigures;
use super::hooks::{t, use_language};
use super::info_panel::InfoPanel;
use super::next_piece_preview::{HeldPiece, NextPiecePreview};
use super::opponents::{Crowd, Opponent};
use super::pair::PairOfFields;
use crate::engine::Scoring;
use crate::lanes::Contest;
use crate::store::{State, use_store};
use crate::text::Text;
use crate::versus::Seat;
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
                <Show when=move || layout.is_pair fallback=move || view! { <Playfield layout /> }>
                    <PairOfFields layout />
                </Show>
            </For>
            {children.map(|children| children())}
            <div class="unseen" aria-live="polite" aria-atomic="true">{narration}</div>
        </div>
    }
}

/// What decides which elements the playfield has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    width: u8,
    height: u8,
    has_hold: bool,
    pub has_classic_scoring: bool,
    previews: usize,
    seats: usize,
    pub is_versus: bool,
    is_pair: bool,
}

impl Layout {
    fn of(state: &State) -> Option<Layout> {
        let rules = state.game(Seat::Player)?.rules();
        Some(Layout {
            width: rules.width,
            height: rules.height,
            has_hold: rules.hold,
            has_classic_scoring: rules.scoring == Scoring::Classic,
            previews: state.previews_shown(),
            seats: state.seats(),
            is_versus: state.contest() == Some(Contest::Versus),
            is_pair: state.is_pair(),
        })
    }

    pub fn style(self) -> String {
        format!("--columns:{};--rows:{}", self.width, self.height)
    }
}

#[component]
fn Playfield(layout: Layout) -> impl IntoView {
    let Layout { width, height, seats, is_versus, .. } = layout;
    view! {
        <div class="field" class:versus={seats > 1} class:attacking=is_versus data-seats=seats style=layout.style()>
            <OwnBoard seat=Seat::Player layout />
            <BoardBanner />
            <Callout />
            <InfoPanel />
            {is_versus.then(|| view! { <DuelFigures seat=Seat::Player /> })}
            {(seats == 2).then(|| view! { <Opponent width height is_versus /> })}
            {(seats > 2).then(|| view! { <Crowd seats width height /> })}
        </div>
    }
}

/// A board that is played here, between its hold and its previews.
#[component]
pub fn OwnBoard(seat: Seat, layout: Layout) -> impl IntoView {
    let Layout { width, height, has_hold, has_classic_scoring, previews, .. } = layout;
    view! {
        <div class="box hold" class:unused=!has_hold>
            <span class="label">{t(Text::Hold)}</span>
            <HeldPiece seat />
        </div>
        <Board seat width height />
        <div class="box next" class:unused=previews == 0>
            <span class="label">{t(Text::Next)}</span>
            {(0..previews).map(|index| view! { <NextPiecePreview index seat /> }).collect_view()}
        </div>
        {has_classic_scoring.then(|| view! { <ClassicFigures seat /> })}
    }
}
