//! The parts of the play screen that a solo game can do without, and that come with the chunk of screens.

use engine::matches::LaneId;
use leptos::prelude::*;

use super::stage::Layout;

#[derive(Clone, Copy)]
pub enum Part {
    Pair(Layout),
    Opponents(Layout),
    DuelFigures(LaneId),
    ClassicFigures(LaneId),
    Breakdown,
    Callout,
    GestureTip,
    HintKeys,
    HintPlan,
    Effects { lane: LaneId, width: u8, height: u8 },
    Confetti,
    Options { folded: bool },
    RaceBest,
    SpareGames,
    Result,
    ReplayButtons,
    ShareBox,
    Notices,
}

/// What makes their views, once it has loaded. An ancestor provides it.
pub type PartViews = RwSignal<Option<fn(Part) -> AnyView>>;

#[component]
pub fn Late(part: Part, #[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let views = expect_context::<PartViews>();
    move || match views.get() {
        Some(view) => view(part),
        None => fallback.run(),
    }
}
