//! Stands in for the views that come with the extras, so that nothing here leads to their code.

use std::sync::OnceLock;

use leptos::prelude::*;

use super::widgets::nothing;
use crate::store::{State, Store};

#[derive(Clone, Copy)]
pub enum Part {
    /// Any screen but the game's.
    Screen,
    Hint,
    Sharing,
    Painter,
}

pub type Draw = fn(Part, &State) -> AnyView;

/// Code arrives once for the whole page, and so is not in a store.
static DRAW: OnceLock<Draw> = OnceLock::new();

pub fn draw_with(draw: Draw) {
    let _ = DRAW.set(draw);
}

/// A part that is empty until the extras have arrived.
pub fn later(part: Part) -> AnyView {
    Store::get().ignoring_play().region(|state| state.has_extras().into(), move |state| draw(part, state))
}

pub fn draw(part: Part, state: &State) -> AnyView {
    DRAW.get().map_or_else(nothing, |draw| draw(part, state))
}
