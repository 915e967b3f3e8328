//! Shorthands that most components use.

use engine::matches::{Figures, LaneId};
use leptos::prelude::ReadSignal;
use web_sys::MouseEvent;

use crate::i18n::{Language, Text};
use crate::profile::settings::Skin;
use crate::store::{StoreAction, use_store};

/// The language in use. `Frame` mounts its children afresh when that changes, so it is not a signal.
pub fn use_language() -> Language {
    use_store().state().language()
}

/// A string in the language in use.
pub fn t(key: Text) -> &'static str {
    use_language().text(key)
}

/// Whether boards and previews are painted on canvases, rather than made of elements.
pub fn use_is_painted() -> ReadSignal<bool> {
    use_store().select(|state| state.skin() != Skin::Flat)
}

/// A click handler that dispatches an action: `on:click=dispatch(Command::NewGame)`.
pub fn dispatch(action: impl Into<StoreAction>) -> Box<dyn Fn(MouseEvent)> {
    let store = use_store();
    let action = action.into();
    Box::new(move |_| store.dispatch(action.clone()))
}

/// A lane's figures as they stood at its last lock or jump, because a rate that creeps between pieces is a distraction.
pub fn use_steady_figures(lane: LaneId) -> ReadSignal<Figures> {
    use_store().select_by(
        move |state| (state.game_in(lane).map(|game| game.stats().pieces), state.status()),
        move |state| state.figures_of(lane),
    )
}
