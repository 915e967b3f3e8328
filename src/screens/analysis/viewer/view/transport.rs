//! A replay's slider, and its buttons to pause, step and change speed.

use coach::Grade;
use leptos::prelude::*;

use crate::components::forms::Select;
use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Language, Text};
use crate::profile::bindings::Command;
use crate::screens::analysis::viewer::{Speed, Viewer, ViewerAction};
use crate::store::{State, use_store};

/// The slider moves in whole steps, so that it is not redrawn in every frame and its keys move it usefully.
const SLIDER_STEP_MS: u32 = 100;

#[component]
pub fn SeekBar() -> impl IntoView {
    let store = use_store();
    let end = store.select_from(|viewer: &Viewer| viewer.round().end().max(1).div_ceil(SLIDER_STEP_MS));
    let position = store.select_from(|viewer: &Viewer| viewer.now().div_ceil(SLIDER_STEP_MS));
    let faults = store.select_by(
        |state| state.screen::<Viewer>().map(Viewer::viewpoint),
        |state| state.screen::<Viewer>().map(|viewer| marks(viewer, |turn| viewer.track().turns()[turn].is_fault)),
    );
    let errors = store.select_by(
        |state| state.screen::<Viewer>().map(|viewer| (viewer.viewpoint(), viewer.review.is_complete())),
        |state| {
            let viewer = state.screen::<Viewer>()?;
            Some(marks(viewer, |turn| viewer.review.mark(turn).is_some_and(|mark| mark.grade >= Grade::Mistake)))
        },
    );
    // A friend who opens a link has come to watch, and these only matter to someone who stops to study.
    let is_running = store.select(State::is_running);
    view! {
        <div class="seek">
            <svg class="faults" class:unused=is_running viewBox="0 0 240 1" preserveAspectRatio="none" aria-hidden="true">
                <path class="finesse" d=faults />
                <path d=errors />
            </svg>
            <input
                type="range"
                aria-label=t(Text::Position)
                max=end
                prop:value=position
                on:input:target=move |event| {
                    store.dispatch(ViewerAction::Seek(event.target().value_as_number() as u32 * SLIDER_STEP_MS));
                }
            />
        </div>
    }
}

/// A path with an upright line at each of some pieces.
fn marks(viewer: &Viewer, is_marked: impl Fn(usize) -> bool) -> String {
    let end = u64::from(viewer.round().end().max(1));
    let pieces = viewer.track().turns().iter().enumerate().filter(|&(turn, _)| is_marked(turn));
    let mut places: Vec<u64> = pieces.map(|(_, piece)| 240 * u64::from(piece.time) / end).collect();
    places.dedup();
    places.iter().map(|x| format!("M{x} 0v1")).collect()
}

#[component]
pub fn Transport() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_running = store.select(State::is_running);
    let speed = store.select_from(|viewer: &Viewer| viewer.speed);
    let options = Speed::ALL.map(|speed| (speed, speed_label(language, speed))).into();
    view! {
        <div class="transport">
            <button type="button" aria-label=t(Text::PreviousPiece) on:click=dispatch(ViewerAction::PreviousPiece)>
                "‹"
            </button>
            <button type="button" on:click=dispatch(Command::Pause)>
                {move || t(if is_running.get() { Text::Pause } else { Text::Resume })}
            </button>
            <button type="button" aria-label=t(Text::NextPiece) on:click=dispatch(ViewerAction::NextPiece)>
                "›"
            </button>
            <label class="bare">
                <span>{t(Text::Speed)}</span>
                <Select name="speed" options value=speed action=|speed| ViewerAction::SetSpeed(speed).into() />
            </label>
        </div>
    }
}

fn speed_label(language: Language, speed: Speed) -> String {
    let places = match speed {
        Speed::Quarter => 2,
        Speed::Half => 1,
        Speed::Normal | Speed::Double | Speed::Quadruple | Speed::Octuple => 0,
    };
    format!("{}×", language.decimal(f64::from(speed as u8) / f64::from(Speed::Normal as u8), places))
}
