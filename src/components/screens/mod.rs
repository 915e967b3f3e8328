//! One file for each screen, and the panels that stand beside a board.

mod bindings;
mod coaching;
mod editor;
mod lessons;
mod play;
mod practice;
mod records;
mod review;
mod settings;
mod viewer;

pub use coaching::hint;
use leptos::prelude::*;

use super::control_buttons::ControlButtons;
use super::later::{self, Part};
use super::stage::stage;
use super::widgets::{announced, group, link_button, nothing, row, span, title};
use crate::store::practice::Purpose;
use crate::store::{Notice, Screen, State, Store};
use crate::text::Text;
use crate::wording;

/// The parts of the site that the header leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    Practice,
    Learn,
    Records,
    Settings,
}

impl Tab {
    pub fn of(state: &State) -> Option<Tab> {
        match &state.screen {
            Screen::Play => Some(Tab::Play),
            Screen::Lessons => Some(Tab::Learn),
            Screen::Records => Some(Tab::Records),
            Screen::Practice(practice) => match practice.purpose {
                Purpose::Free => Some(Tab::Practice),
                Purpose::Settings => Some(Tab::Settings),
                Purpose::Lesson(_) | Purpose::Finesse(..) => Some(Tab::Learn),
                Purpose::Puzzles(_) => None,
            },
            Screen::Viewer(_) | Screen::OpenReplay | Screen::Loading | Screen::Lost(_) => None,
        }
    }
}

/// What the screen on show is called in the page's title.
pub fn name(text: &Text, state: &State) -> &'static str {
    match Tab::of(state) {
        Some(Tab::Play) => text.mode_names[state.play.request.mode as usize],
        Some(Tab::Practice) => text.practice,
        Some(Tab::Learn) => text.lessons,
        Some(Tab::Records) => text.records,
        Some(Tab::Settings) => text.settings,
        None if matches!(state.screen, Screen::Lost(_)) => text.lost,
        None if matches!(state.screen, Screen::Loading) => text.loading,
        None => text.replay,
    }
}

pub fn screen(state: &State) -> AnyView {
    let text = Store::get().words();
    match &state.screen {
        Screen::Play => play::screen(text, state),
        Screen::Loading => announced("status", "sheet muted loading", vec![span("", text.loading)]),
        _ => later::draw(Part::Screen, state),
    }
}

/// The screens that come with the extras.
pub fn other(state: &State) -> AnyView {
    let text = Store::get().words();
    match &state.screen {
        Screen::Play | Screen::Loading => nothing(),
        Screen::Practice(practice) => match practice.purpose {
            Purpose::Free => practice::screen(text),
            Purpose::Settings => settings::screen(text),
            Purpose::Lesson(index) => lessons::lesson(text, index),
            Purpose::Finesse(..) => lessons::trainer(text),
            Purpose::Puzzles(_) => review::puzzles(text),
        },
        Screen::Viewer(viewer) => viewer::screen(text, viewer),
        Screen::OpenReplay => viewer::opener(text),
        Screen::Lessons => lessons::list(text, state),
        Screen::Records => records::screen(text),
        Screen::Lost(cause) => lost(text, cause),
    }
}

/// A board with its buttons, and a panel beside it. The class says how they share a small screen.
fn game_layout(class: &'static str, panel: Vec<AnyView>, over: Vec<AnyView>) -> AnyView {
    group(class, vec![stage(over), view! { <ControlButtons /> }.into_any(), side_panel(panel)])
}

fn side_panel(parts: Vec<AnyView>) -> AnyView {
    group("panel", parts)
}

/// A screen that scrolls, with no game on it.
fn sheet(name: &str, mut parts: Vec<AnyView>) -> AnyView {
    parts.insert(0, title(name));
    group("sheet", parts)
}

fn lost(text: &Text, cause: &Notice) -> AnyView {
    let message = announced("alert", "error", vec![span("", &wording::notice(text, cause))]);
    sheet(text.lost, vec![message, row(vec![link_button("button primary", "#/", text.back)])])
}
