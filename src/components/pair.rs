//! Two players on one device, and any bot with them, each with the same things around their board.

use engine::matches::LaneId;
use leptos::prelude::*;

use super::banner::{BoardBanner, LaneBanner};
use super::board::Board;
use super::classic_figures::ClassicFigures;
use super::duel_figures::DuelFigures;
use super::info_panel::{ExtraFigures, InfoPanel};
use super::stage::{Field, HoldBox, Layout, NextBox};

#[component]
pub fn PairOfFields(layout: Layout) -> impl IntoView {
    view! {
        <div class="pair" class:three={layout.rivals > 1}>
            {(0..=layout.rivals).map(|lane| view! { <PlayerField lane layout /> }).collect_view()}
            <BoardBanner />
        </div>
    }
}

#[component]
fn PlayerField(lane: LaneId, layout: Layout) -> impl IntoView {
    view! {
        <Field layout>
            <div class="wing left">
                <HoldBox lane layout />
                {layout.is_versus.then(|| view! { <DuelFigures lane /> })}
                <InfoPanel lane />
            </div>
            <Board lane width=layout.width height=layout.height>
                <LaneBanner lane />
            </Board>
            <div class="wing right">
                <NextBox lane layout />
                {layout.has_classic_scoring.then(|| view! { <ClassicFigures lane /> })}
                {(lane == 0).then(|| view! { <ExtraFigures lane /> })}
            </div>
        </Field>
    }
}
