//! The analysis board. The stage stays, and the panel beside it is the game's or the position's.

mod best_moves;
mod moves;

pub(super) use best_moves::BestMoves;
pub(super) use moves::{LastMove, MoveTree, VariationList};

use leptos::prelude::*;

use super::Analysis;
use super::practice::Practice;
use super::practice::view::{EditorOverlay, PracticePanel};
use super::viewer::view::GamePanel;
use crate::components::stage::Stage;
use crate::route::Tab;
use crate::store::{ScreenView, State, use_store};

impl ScreenView for Analysis {
    fn view(&self) -> AnyView {
        view! { <AnalysisScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        self.viewer.is_none().then_some(Tab::Practice)
    }

    fn classes(&self) -> &'static str {
        match (&self.practice, &self.viewer) {
            (Some(practice), _) if practice.tools_open => "practice tools-open",
            (Some(_), _) => "practice",
            (None, Some(viewer)) if !viewer.review.marks().is_empty() => "watching reviewed",
            (None, _) => "watching",
        }
    }
}

#[component]
fn AnalysisScreen() -> impl IntoView {
    let store = use_store();
    let is_watching = store.select(State::is_replay);
    let is_editing = store.select_from(|practice: &Practice| practice.brush.is_some());
    let overlay = move || is_editing.get().then(|| view! { <EditorOverlay /> });
    view! {
        <div class="game">
            <Stage overlay=move || overlay />
            <Show when=move || is_watching.get() fallback=PracticePanel>
                <GamePanel />
            </Show>
        </div>
    }
}
