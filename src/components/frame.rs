//! The element that every style is scoped under. Its classes and properties follow the settings.

use engine::Piece;
use engine::field::{Kind, NO_COLOUR};
use leptos::context::Provider;
use leptos::html::Div;
use leptos::prelude::*;

use super::canvas::use_painter_for;
use super::keyed::Keyed;
use crate::paint::Palette;
use crate::profile::settings::{Settings, Touch};
use crate::store::{Device, State, Status, use_store};

#[component]
pub fn Frame(class: &'static str, #[prop(optional)] node_ref: NodeRef<Div>, children: ChildrenFn) -> impl IntoView {
    let store = use_store();
    let classes = store.select(classes);
    let look = store.select(|state| (*state.settings(), state.shared.device.pixel_ratio));
    let theme = store.select(|state| state.theme().name());
    let skin = store.select(|state| state.skin().name());
    let level_colours = store.select(State::level_colours);
    let painter = use_painter_for(node_ref);
    let language = store.select(State::language);
    view! {
        <div
            class=move || format!("{class} {}", classes.read().join(" "))
            style=move || look.with(|(settings, pixel_ratio)| properties(settings, *pixel_ratio))
            data-theme=theme
            data-skin=skin
            data-level-colours=level_colours
            lang=move || language.get().name()
            node_ref=node_ref
        >
            <Provider value=painter>
                // Afresh, with every string in the new language.
                <Keyed key=language children=move |_| children() />
            </Provider>
        </div>
    }
}

/// The styles could find some of this out with `:has()`, but would check again at every lock.
fn classes(state: &State) -> Vec<&'static str> {
    let settings = state.settings();
    let playing = state.is_at_play().then(|| state.status());
    let classes = [
        ("fixed", state.game().is_some() && !state.scrolls()),
        ("at-play", playing.is_some()),
        ("ready", playing == Some(Status::Ready)),
        ("stopped", playing.is_some_and(|status| !status.is_live())),
        ("live", playing.is_some_and(Status::is_live)),
        ("duel", state.other_lanes().next().is_some()),
        ("broad", state.game().is_some_and(|game| game.rules().width > 14)),
        ("two-players", state.is_pair() && state.status().is_live()),
        ("task", state.is_task()),
        ("awaits-language", state.awaits_language()),
        ("no-grid", !settings.grid),
        ("marks", settings.marks),
        ("still", !state.shows_effects()),
        ("no-pad", settings.touch == Touch::Gestures),
        ("left-handed", settings.left_handed),
    ];
    let own = state.on_show().map(|screen| screen.classes());
    classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).chain(own).collect()
}

fn properties(settings: &Settings, pixel_ratio: u32) -> String {
    let mut style = format!("--ratio:calc({pixel_ratio} / {});--pad:{}px", Device::CSS_PIXELS, settings.pad_size);
    for (piece, colour) in Piece::ALL.into_iter().zip(settings.colours).filter(|&(_, colour)| colour != NO_COLOUR) {
        style += &format!(";{}:{}", Palette::property(piece), Kind::Colour.write(colour));
    }
    style
}
