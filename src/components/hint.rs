//! The coach's hint: its keys beside the board, and its plan where there is room.

use coach::Advice;
use leptos::prelude::*;

use super::diagram::Diagram;
use super::hooks::{t, use_language};
use super::key_list::KeyList;
use super::layout::Section;
use super::next_piece_preview::PiecePicture;
use crate::i18n::{Phrase, Text};
use crate::store::{PendingJob, Picture, State, use_store};

#[component]
pub fn HintKeys() -> impl IntoView {
    let store = use_store();
    let keys = store.select(|state| Some(state.shared.hint.as_ref()?.keys.clone()));
    let is_thinking = store.select(|state| state.shared.hint.is_none() && state.shared.awaits(PendingJob::Hint));
    let should_hold = store.select(State::should_hold);
    view! {
        <div role="status" class="hint">
            <Show when=move || should_hold.get() && keys.read().is_none()>
                <p class="hold-first">{t(Text::HoldFirst)}</p>
            </Show>
            {move || keys.get().map(|keys| view! { <KeyList keys /> })}
            <Show when=move || is_thinking.get()>
                <p class="label">{t(Text::Thinking)}</p>
            </Show>
        </div>
    }
}

#[component]
pub fn HintPlan() -> impl IntoView {
    let advice = use_store().select(|state| state.shared.hint.clone());
    view! {
        <div role="status" class="hint-plan">{move || advice.get().map(|advice| view! { <HintAdvice advice /> })}</div>
    }
}

#[component]
fn HintAdvice(advice: Advice) -> impl IntoView {
    let piece = advice.placement.piece;
    let task =
        if advice.hold { Phrase::HoldFirst { piece: piece.letter() } } else { Phrase::Place { piece: piece.letter() } };
    // The board cannot change under a hint: a lock or an edit takes the hint away.
    let plan = use_store().state().hint_plan();
    view! {
        <Section title=t(Text::Hint)>
            <div class="row">
                <PiecePicture piece=Some(piece) />
                <span>{use_language().phrase(task)}</span>
            </div>
            <Continuation plan />
        </Section>
    }
}

/// The pieces that are meant to follow a move.
#[component]
pub fn Continuation(plan: Vec<Picture>) -> impl IntoView {
    let is_empty = plan.is_empty();
    view! {
        <div class="stack plan" hidden=is_empty>
            <span class="label">{t(Text::Plan)}</span>
            <div class="diagrams">{plan.into_iter().map(|picture| view! { <Diagram picture /> }).collect_view()}</div>
        </div>
    }
}
