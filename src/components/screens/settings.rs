//! Every setting, beside a board to try them on.

use leptos::prelude::*;

use super::{bindings, records, sheet};
use crate::components::fields::setting;
use crate::components::stage::stage;
use crate::components::widgets::{button, group, line, row, section};
use crate::store::Action;
use crate::store::preferences::Preference;
use crate::text::Text;

/// The fields of each section, in the order of `Text::sections`.
const SECTIONS: [&[&str]; 8] = [
    &["das", "arr", "soft-drop", "das-cut", "drop-guard", "recharge-das", "srs-plus"],
    &[],
    &["ghost", "grid", "count-down", "previews"],
    &["show-pps", "show-pieces", "show-kpp", "show-apm", "show-faults", "show-clears"],
    &[
        "theme", "effects", "danger", "marks", "colour-i", "colour-o", "colour-t", "colour-l", "colour-j", "colour-s",
        "colour-z",
    ],
    &["volume", "music", "mute"],
    &["touch", "pad-size", "left-handed", "vibration"],
    &["narration", "no-gravity"],
];
const KEYS: usize = 1;
const LOOK: usize = 4;
const WITHOUT_SIGHT: usize = 7;

pub fn screen(text: &'static Text) -> AnyView {
    let mut sections = vec![group("stack section", vec![setting("language")])];
    for (index, (name, fields)) in text.sections.iter().zip(SECTIONS).enumerate() {
        let mut parts: Vec<AnyView> = fields.iter().map(|field| setting(field)).collect();
        match index {
            KEYS => parts.push(bindings::table(text)),
            LOOK => parts.push(row(vec![button(text.reset_colours, Action::Preference(Preference::ResetColours))])),
            WITHOUT_SIGHT => parts.push(line("muted small", text.narration_help)),
            _ => {}
        }
        sections.push(section(name, parts));
    }
    sections
        .extend([records::data_section(text), row(vec![button(text.reset, Action::Preference(Preference::Reset))])]);
    let board = group("sandbox", vec![stage(Vec::new()), line("muted small", text.try_it)]);
    sheet(text.settings, vec![group("settings", vec![group("stack", sections), board])])
}
