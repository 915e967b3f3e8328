//! Which keys and pad buttons do what, and where two commands want the same one.

use leptos::prelude::*;

use crate::components::widgets::{Button, announced, group, key_of_text, line, live_span, row, span, stack};
use crate::profile::bindings::Command;
use crate::store::preferences::Preference;
use crate::store::{Action, State, Store};
use crate::text::{Text, fill};
use crate::wording;

pub fn table(text: &'static Text) -> AnyView {
    stack(Command::ALL.iter().map(|&command| binding(text, command)).collect())
}

fn binding(text: &'static Text, command: Command) -> AnyView {
    let (store, name) = (Store::get(), text.commands[command as usize]);
    let is_waiting = move |state: &State| state.shared.rebinding == Some(command);
    let sign = store.text(move |state| if is_waiting(state) { text.press_key } else { "+" }.to_owned());
    let add = Button::with(vec![live_span("", sign)], Action::Preference(Preference::Rebind(command)))
        .named(&fill(text.add_key, &[&name]))
        .pressed_if(is_waiting);
    let own_keys = move |state: &State| key_of_text(&state.shared.profile.bindings.keys(command).join(" "));
    let keys = store.region(own_keys, move |state| {
        let key = |(index, key): (usize, &String)| {
            let cap = wording::key_cap(text, key);
            let remove = Action::Preference(Preference::Unbind(command, index));
            Button::new(&cap, remove).class("key").named(&fill(text.remove_key, &[&cap, &name])).view()
        };
        state.shared.profile.bindings.keys(command).iter().enumerate().map(key).collect::<Vec<_>>().into_any()
    });
    let clashes = store.region(
        move |state| key_of_text(&conflicts(text, state, command)),
        move |state| {
            let sentence = conflicts(text, state, command);
            if sentence.is_empty() {
                line("", "")
            } else {
                announced("alert", "error small", vec![span("", &sentence)])
            }
        },
    );
    group("binding", vec![span("", name), row(vec![keys, add.view()]), clashes])
}

fn conflicts(text: &Text, state: &State, command: Command) -> String {
    let bindings = &state.shared.profile.bindings;
    let mut sentences = Vec::new();
    for key in bindings.keys(command) {
        for other in bindings.commands(key).filter(|&other| other != command) {
            sentences.push(fill(text.conflict, &[&wording::key_cap(text, key), &text.commands[other as usize]]));
        }
    }
    sentences.join(" ")
}
