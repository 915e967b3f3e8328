//! The practice room.

use leptos::prelude::*;

use super::{coaching, editor, game_layout};
use crate::components::fields::text_field;
use crate::components::sharing::sharing;
use crate::components::widgets::{
    Button, announced, button, fixed, group, key_of, line, live_span, nothing, row, section, shown_if, stack, title,
};
use crate::store::practice::{Edit, Practice, PracticeAction};
use crate::store::{Action, ExternalEvent, State, Store};
use crate::text::{Text, fill};

pub fn screen(text: &'static Text) -> AnyView {
    let store = Store::get();
    let toggle = |label, action, is_on: fn(&Practice) -> bool| {
        Button::new(label, Action::Practice(action)).pressed_if(move |state| state.practice().is_some_and(is_on))
    };
    let tools = row(vec![
        toggle(text.edit, PracticeAction::Edit(Edit::Toggle), |practice| practice.brush.is_some()).view(),
        toggle(text.gravity, PracticeAction::ToggleGravity, |practice| practice.room.gravity()).view(),
        button(text.share, Action::Share),
        button(text.export, Action::ExportFumen),
    ]);
    let open = text_field(text.open_fumen, fixed(""), |store, fumen| store.dispatch(ExternalEvent::Fumen(fumen)));
    let panel = vec![
        title(text.practice),
        tools,
        sharing(),
        store.region(
            |state| key_of(&[page_count(state)]),
            move |state| if page_count(state) > 0 { pages(text) } else { nothing() },
        ),
        editor::brushes(text),
        coaching::hint(),
        editor::pieces(text),
        coaching::perfect_clears(text),
        section(text.fumen, vec![open, line("muted small", text.paste_help)]),
    ];
    // On a phone the panel and the thumb pad take turns.
    let drawer = toggle(text.tools, PracticeAction::ToggleTools, |practice| practice.tools_open).class("drawer").view();
    game_layout("game room", panel, vec![drawer])
}

fn page_count(state: &State) -> usize {
    state.practice().map_or(0, |practice| practice.pages.len())
}

fn pages(text: &'static Text) -> AnyView {
    let store = Store::get();
    let page = |state: &State| state.practice().map_or(0, |practice| practice.page);
    let turn = |sign, name, by| Button::new(sign, Action::Practice(PracticeAction::TurnPage(by))).named(name).view();
    let place = store.text(move |state| fill(text.page, &[&(page(state) + 1), &page_count(state)]));
    let comment = store.text(move |state| {
        state
            .practice()
            .and_then(|practice| practice.pages.get(practice.page))
            .map(|page| page.comment.clone())
            .unwrap_or_default()
    });
    let steps = row(vec![turn("‹", text.previous_page, -1), turn("›", text.next_page, 1), live_span("", place)]);
    stack(vec![
        shown_if(|state| page_count(state) > 1, steps),
        announced("status", "", vec![group("comment", vec![live_span("", comment)])]),
    ])
}
