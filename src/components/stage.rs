//! The boards, with hold, previews and figures around them.

use engine::Scoring;
use engine::matches::{Contest, LaneId};
use leptos::either::Either;
use leptos::prelude::*;

use super::banner::BoardBanner;
use super::board::Board;
use super::hooks::{t, use_language};
use super::info_panel::{ExtraFigures, InfoPanel};
use super::keyed::Keyed;
use super::late::{Late, Part};
use super::next_piece_preview::{HeldPiece, NextPiecePreview};
use crate::i18n::{Text, format};
use crate::store::{State, use_store};

#[component]
pub fn Stage(
    /// What lies over the player's board.
    #[prop(optional, into)]
    overlay: ViewFn,
) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let layout = store.select(Layout::of);
    let is_veiled = store.select(State::hides_board);
    let narration = store.select(move |state| state.settings().narration.then(|| format::narration(language, state)));
    let fields = move |layout: Option<Layout>| {
        let layout = layout?;
        Some(if layout.is_pair {
            Either::Left(view! { <Late part=Part::Pair(layout) /> })
        } else {
            Either::Right(view! { <Playfield layout overlay=overlay.clone() /> })
        })
    };
    view! {
        <div class="stage" class:veiled=is_veiled>
            <Keyed key=layout children=fields />
            <div class="unseen" aria-live="polite" aria-atomic="true">{narration}</div>
        </div>
    }
}

/// What decides which elements the playfield has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    pub width: u8,
    pub height: u8,
    has_hold: bool,
    pub has_classic_scoring: bool,
    previews: usize,
    /// The lane in the middle, and how many others have a board.
    lane: LaneId,
    pub rivals: usize,
    first_rival: Option<LaneId>,
    pub is_versus: bool,
    is_pair: bool,
}

impl Layout {
    fn of(state: &State) -> Option<Layout> {
        let rules = state.game()?.rules();
        Some(Layout {
            width: rules.width,
            height: rules.height,
            has_hold: rules.hold,
            has_classic_scoring: rules.scoring == Scoring::Classic,
            previews: state.previews_shown(),
            lane: state.lane(),
            rivals: state.other_lanes().count(),
            first_rival: state.other_lanes().next(),
            is_versus: state.contest() == Some(Contest::Versus),
            is_pair: state.is_pair(),
        })
    }
}

#[component]
fn Playfield(layout: Layout, overlay: ViewFn) -> impl IntoView {
    let Layout { width, height, lane, rivals, .. } = layout;
    view! {
        <Field layout rivals>
            <div class="wing left">
                <HoldBox lane layout />
                <Late part=Part::HintKeys />
                <Late part=Part::Breakdown />
                {layout.is_versus.then(|| view! { <Late part=Part::DuelFigures(lane) /> })}
                <InfoPanel lane />
            </div>
            <Board lane width height overlay>
                <Late part=Part::Callout />
                <Late part=Part::GestureTip />
                <BoardBanner />
            </Board>
            <div class="wing right">
                <NextBox lane layout />
                {(rivals > 0).then(|| view! { <Late part=Part::Opponents(layout) /> })}
                {layout.has_classic_scoring.then(|| view! { <Late part=Part::ClassicFigures(lane) /> })}
                <ExtraFigures lane />
            </div>
        </Field>
    }
}

/// A board between its two wings. style/game/fit.css sizes it to the room that it is given.
#[component]
pub fn Field(layout: Layout, #[prop(optional)] rivals: usize, children: Children) -> impl IntoView {
    // The others' boards stand in one row, or in two.
    let rival_rows = if rivals > 2 { 2 } else { 1 };
    let style = format!(
        "--columns:{};--rows:{};--rival-columns:{};--rival-rows:{rival_rows};--rival-count:{rivals}",
        layout.width,
        layout.height,
        rivals.div_ceil(rival_rows),
    );
    view! {
        <div class="slot">
            <div class="field fitted" class:crowded={rivals > 2} data-rivals=rivals style=style>{children()}</div>
        </div>
    }
}

#[component]
pub fn HoldBox(lane: LaneId, layout: Layout) -> impl IntoView {
    view! {
        <div class="box hold" hidden=!layout.has_hold>
            <span class="label">{t(Text::Hold)}</span>
            <HeldPiece lane />
        </div>
    }
}

#[component]
pub fn NextBox(lane: LaneId, layout: Layout) -> impl IntoView {
    view! {
        <div class="box next gives-way" hidden=layout.previews == 0>
            <span class="label">{t(Text::Next)}</span>
            {(0..layout.previews).map(|index| view! { <NextPiecePreview index lane /> }).collect_view()}
        </div>
    }
}
