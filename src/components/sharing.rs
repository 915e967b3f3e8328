//! The link or fumen that Share or Export has produced.

use leptos::prelude::*;

use super::fields::{Input, input, labelled};
use super::widgets::{button, fixed, key_of_text, line, nothing, row, stack};
use crate::browser::files;
use crate::store::{Action, Sharing, State, Store};

fn key(state: &State) -> u64 {
    match &state.shared.sharing {
        None => 0,
        Some(Sharing::FileOnly) => 1,
        Some(Sharing::Link(text) | Sharing::Fumen(text)) => key_of_text(text),
    }
}

pub fn sharing() -> AnyView {
    Store::get().region(key, |state| {
        let text = Store::get().words();
        let field = |label, value: &str| {
            labelled(
                "stack text",
                label,
                input(Input { value: fixed(value), is_read_only: true, ..Input::named(label) }),
            )
        };
        let (shown, is_game) = match &state.shared.sharing {
            None => return nothing(),
            Some(Sharing::Link(hash)) => (field(text.link, &files::link(hash)), state.replay().is_some()),
            Some(Sharing::FileOnly) => (line("muted", text.too_long_for_link), true),
            Some(Sharing::Fumen(fumen)) => (field(text.fumen, fumen), false),
        };
        let save = is_game.then(|| button(text.save_file, Action::SaveReplay));
        stack(vec![shown, row(save.into_iter().chain([button(text.close, Action::CloseSharing)]).collect())])
    })
}
