//! The element that every style is scoped under, dressed by the player's settings.

use std::fmt::Write;

use leptos::prelude::*;

use crate::browser::display;
use crate::engine::Piece;
use crate::engine::field::{Kind, NO_COLOUR};
use crate::profile::settings::{Settings, Touch};
use crate::store::practice::Purpose;
use crate::store::{State, Store};
use crate::versus::Seat;
use crate::wording::number::decimal;

/// The styles could find some of this out with `:has()`, but would check again at every lock.
fn classes(place: &str, state: &State) -> String {
    let settings = &state.shared.profile.settings;
    let figures = [settings.show_pps, settings.show_pieces, settings.show_kpp, settings.show_apm, settings.show_faults];
    let is_settings = state.practice().is_some_and(|practice| matches!(practice.purpose, Purpose::Settings));
    let switches = [
        (true, "wallkick"),
        (true, place),
        (state.game(Seat::Player).is_some() && !is_settings, "fixed"),
        (state.practice().is_some_and(|practice| practice.tools_open), "tools-open"),
        (figures.iter().filter(|&&shown| shown).count() > 2, "many-figures"),
        (!settings.grid, "no-grid"),
        (settings.marks, "marks"),
        (!settings.effects, "still"),
        (settings.touch == Touch::Gestures, "gestures"),
        (settings.left_handed, "left-handed"),
    ];
    switches.iter().filter(|(on, _)| *on).map(|(_, class)| *class).collect::<Vec<_>>().join(" ")
}

fn properties(settings: &Settings) -> String {
    let mut style = format!("--ratio:{};--pad:{}px", decimal(display::pixel_ratio(), 5), settings.pad_size);
    for (piece, &colour) in Piece::ALL.iter().zip(&settings.colours).filter(|(_, colour)| **colour != NO_COLOUR) {
        let _ = write!(style, ";--{}:{}", piece.letter().to_ascii_lowercase(), Kind::Colour.write(colour));
    }
    style
}

/// `place` is `page` or `embedded`. Its content is made afresh when the language changes.
pub fn frame(place: &'static str, content: fn() -> AnyView) -> impl IntoView {
    let store = Store::get().ignoring_play();
    view! {
        <div
            class=store.text(move |state| classes(place, state))
            style=store.text(|state| properties(&state.shared.profile.settings))
            data-theme=store.text(|state| display::theme(state.shared.profile.settings.theme).name().to_owned())
            lang=store.text(move |_| store.language().0.to_owned())
        >
            {store.region(|state| state.shared.profile.settings.language.into(), move |_| content())}
        </div>
    }
}
