//! Shorthands that most components use.

use leptos::prelude::ReadSignal;
use web_sys::MouseEvent;

use crate::profile::settings::Skin;
use crate::store::{Action, use_store};
use crate::text::{Language, Text};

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
pub fn dispatch(action: impl Into<Action>) -> Box<dyn Fn(MouseEvent)> {
    let (store, action) = (use_store(), action.into());
    Box::new(move |_| store.dispatch(action.clone()))
}
