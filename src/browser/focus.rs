//! Keeps the focus and the scroll position somewhere useful as screens and cards come and go,
//! and gives the keys back to the game after a control beside it has been used.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, KeyboardEvent};

use super::{closest, listen};
use crate::profile::language::Language;
use crate::store::{State, Status, Store};

/// Where the focus goes, best first.
const TARGETS: [&str; 4] = [".card", ".game [data-board]", "[data-first-field]", "h1"];

/// The fields beside a board that are set without typing.
const PICKERS: &str = ".game :is(select, input:not([type=text]))";

/// What is on show, as far as the focus cares.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    visit: u32,
    is_loading: bool,
    language: Language,
    card: Option<Status>,
}

impl Scene {
    fn of(state: &State) -> Scene {
        let has_card = (state.is_at_play() || state.is_background_on_show()) && !state.status().is_live();
        let card = has_card.then(|| state.status());
        Scene { visit: state.visit, is_loading: state.loading_screen().is_some(), language: state.language(), card }
    }
}

/// An `embedded` game never scrolls its host, nor takes the focus from elsewhere in it.
pub fn start(store: Store, root: Element, embedded: bool) {
    hand_back_after_use(store, &root);
    let mut last: Option<Scene> = None;
    let mut was_sharing = false;
    let mut follow = move |state: &State| {
        let scene = Scene::of(state);
        let is_sharing = state.shared.sharing.is_some();
        let before = last.replace(scene);
        let just_shared = !std::mem::replace(&mut was_sharing, is_sharing) && is_sharing;
        let moved_on = before != Some(scene);
        // During play the board has the focus, and nothing that could have it is removed.
        let is_quiet = state.is_running() && !moved_on && !just_shared;
        if is_quiet || (embedded && !root.contains(document().active_element().as_deref())) {
            return;
        }
        if !embedded && before.is_some_and(|before| before.visit != scene.visit) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let root = root.clone();
        request_animation_frame(move || settle(&root, moved_on, just_shared));
    };
    follow(&store.state());
    store.subscribe(Box::new(follow));
}

/// A control that was reached by Tab keeps the focus and its usual keys, unless a game is under way.
/// One that was used by mouse or touch gives the focus back, so that Space or Enter cannot press it again.
fn hand_back_after_use(store: Store, root: &Element) {
    let by_pointer = Rc::new(Cell::new(false));
    let pointed = Rc::clone(&by_pointer);
    listen(root, "pointerdown", move |_: &Event| pointed.set(true));
    let was_pointer = Rc::clone(&by_pointer);
    let scope = root.clone();
    // This runs before `keyboard`, which then takes the key as the game's.
    listen(root, "keydown", move |event: &Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key) else { return };
        // A slider or a list that is clicked and left as it was sends no other event.
        let was_only_clicked = was_pointer.replace(false) && key != "Tab" && closest(event, PICKERS).is_some();
        if was_only_clicked || (key == "Enter" && closest(event, ".ready .card :is(select, input)").is_some()) {
            focus_the_game(&scope);
        } else if key == "Enter" && closest(event, ".game [role=spinbutton]").is_some() {
            let scope = scope.clone();
            request_animation_frame(move || focus_the_game(&scope));
        }
    });
    for (name, controls) in [("click", ".game :is(button, summary)"), ("change", PICKERS)] {
        let by_pointer = Rc::clone(&by_pointer);
        let scope = root.clone();
        listen(root, name, move |event: &Event| {
            let is_playing = store.state().is_at_play() && store.state().status().is_live();
            let is_pad = closest(event, "[data-control]").is_some();
            if closest(event, controls).is_some() && !is_pad && (by_pointer.get() || is_playing) {
                focus_the_game(&scope);
            }
        });
    }
}

pub(super) fn focus_the_game(root: &Element) {
    if let Some(target) = TARGETS.iter().find_map(|selector| root.query_selector(selector).ok()?) {
        take(target.unchecked_ref());
    }
}

fn settle(root: &Element, moved_on: bool, just_shared: bool) {
    let focus_is = |selector| document().active_element().is_some_and(|focus| focus.matches(selector) == Ok(true));
    if focus_is("body") || (moved_on && !focus_is("input, select")) {
        focus_the_game(root);
    }
    if just_shared && let Ok(Some(field)) = root.query_selector("input[readonly]") {
        field.scroll_into_view_with_bool(false);
    }
}

pub fn take(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
