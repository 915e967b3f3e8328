//! The picker for a piece's colour.

use engine::Piece;
use engine::field::Kind;
use leptos::prelude::*;

use crate::components::canvas::use_painter;
use crate::profile::settings::Setting;
use crate::store::{FormField, use_store};

#[component]
pub fn ColourField(field: FormField, label: &'static str) -> impl IntoView {
    let store = use_store();
    let painter = use_painter();
    let piece = Piece::ALL.into_iter().find(|&piece| field == Setting::colour_of(piece).into());
    // Only the styles know a theme's colours, so the picker shows the colour that the piece is drawn in.
    let drawn = move || Some(painter.get()?.palette.piece(piece?).css());
    view! {
        <label class="setting">
            <span>{label}</span>
            <input
                type="color"
                name=field.name()
                prop:value=move || drawn().unwrap_or_else(|| Kind::Colour.write(0))
                on:input:target=move |event| {
                    if let Some(colour) = Kind::Colour.read(&event.target().value()) {
                        store.dispatch(field.set(colour));
                    }
                }
            />
        </label>
    }
}
