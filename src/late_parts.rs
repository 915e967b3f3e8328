//! The view of each [`Part`]. Nothing that the game waits for names them.

use leptos::prelude::*;

use crate::components::callout::{Breakdown, Callout, GestureTipText};
use crate::components::classic_figures::ClassicFigures;
use crate::components::duel_figures::DuelFigures;
use crate::components::effects::{BoardEffects, Confetti};
use crate::components::hint::{HintKeys, HintPlan};
use crate::components::late::Part;
use crate::components::notices::Notices;
use crate::components::opponents::Opponents;
use crate::components::pair::PairOfFields;
use crate::components::share_box::ShareBox;
use crate::screens::analysis::viewer::view::ReplayButtons;
use crate::screens::play::view::{GameResult, Options, RaceBest, SpareGames};

pub fn of_site(part: Part) -> AnyView {
    match part {
        Part::Pair(layout) => view! { <PairOfFields layout /> }.into_any(),
        Part::Opponents(layout) => view! { <Opponents layout /> }.into_any(),
        Part::DuelFigures(lane) => view! { <DuelFigures lane /> }.into_any(),
        Part::ClassicFigures(lane) => view! { <ClassicFigures lane /> }.into_any(),
        Part::Breakdown => view! { <Breakdown /> }.into_any(),
        Part::HintKeys => view! { <HintKeys /> }.into_any(),
        Part::HintPlan => view! { <HintPlan /> }.into_any(),
        Part::Options { folded } => view! { <Options folded /> }.into_any(),
        Part::SpareGames => view! { <SpareGames /> }.into_any(),
        Part::RaceBest => view! { <RaceBest /> }.into_any(),
        Part::Result => view! { <GameResult embedded=false /> }.into_any(),
        Part::ReplayButtons => view! { <ReplayButtons /> }.into_any(),
        Part::ShareBox => view! { <ShareBox /> }.into_any(),
        Part::Notices => view! { <Notices /> }.into_any(),
        Part::Callout | Part::GestureTip | Part::Effects { .. } | Part::Confetti => of_embedded(part),
    }
}

/// An embedded game is one Marathon, with no other screen to lead to and no address to share.
pub fn of_embedded(part: Part) -> AnyView {
    match part {
        Part::Effects { lane, width, height } => view! { <BoardEffects lane width height /> }.into_any(),
        Part::Callout => view! { <Callout /> }.into_any(),
        Part::GestureTip => view! { <GestureTipText /> }.into_any(),
        Part::Confetti => view! { <Confetti /> }.into_any(),
        Part::Result => view! { <GameResult embedded=true /> }.into_any(),
        _ => ().into_any(),
    }
}
