//! The picker for a piece's colour.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::components::frame::colour_property;
use crate::engine::Piece;
use crate::engine::field::Kind;
use crate::profile::settings::Setting;
use crate::store::{FormField, State, use_store};

#[component]
pub fn ColourField(field: FormField, label: &'static str, value: ReadSignal<u32>) -> impl IntoView {
    let store = use_store();
    let theme = store.select(State::theme);
    let piece = Piece::ALL.into_iter().find(|&piece| field == Setting::colour_of(piece).into());
    // Only the styles know a theme's colours, so the picker shows the colour that the piece is drawn in.
    let picker = NodeRef::<Input>::new();
    Effect::new(move || {
        theme.track();
        value.track();
        if let (Some(picker), Some(piece)) = (picker.get(), piece) {
            // After the frame has taken on the new theme or colour.
            queue_microtask(move || show_drawn_colour(&picker, piece));
        }
    });
    view! {
        <label class="setting">
            <span>{label}</span>
            <input
                type="color"
                name=field.name()
                node_ref=picker
                on:input:target=move |event| {
                    if let Some(colour) = Kind::Colour.read(&event.target().value()) {
                        store.dispatch(field.set(colour));
                    }
                }
            />
        </label>
    }
}

fn show_drawn_colour(picker: &HtmlInputElement, piece: Piece) {
    if let Ok(Some(style)) = window().get_computed_style(picker)
        && let Some(colour) = css_colour(&style.get_property_value(&colour_property(piece)).unwrap_or_default())
    {
        picker.set_value(&Kind::Colour.write(colour));
    }
}

/// Reads `#rrggbb`, or the `#rgb` that minified styles shorten it to.
fn css_colour(text: &str) -> Option<u32> {
    match text.trim().as_bytes() {
        &[b'#', r, g, b] => Kind::Colour.read(str::from_utf8(&[b'#', r, r, g, g, b, b]).ok()?),
        _ => Kind::Colour.read(text),
    }
}
