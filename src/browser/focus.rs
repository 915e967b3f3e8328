//! Keeps the focus and the scroll position somewhere useful as screens and cards come and go.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use crate::profile::language::Language;
use crate::store::{Screen, State, Status, Store};

/// Where the focus goes, best first.
const TARGETS: [&str; 3] = [".card", ".game [data-board]", "h1"];

/// What is on show, as far as the focus cares.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    visit: u32,
    language: Language,
    card: Option<Status>,
}

impl Scene {
    fn of(state: &State) -> Scene {
        let card = Some(state.status()).filter(|status| matches!(state.screen, Screen::Play) && !status.is_live());
        Scene { visit: state.visit, language: state.language(), card }
    }
}

/// An `embedded` game never scrolls its host, nor takes the focus from elsewhere in it.
pub fn start(store: Store, root: Element, embedded: bool) {
    let mut last: Option<Scene> = None;
    let mut was_sharing = false;
    store.subscribe(move || {
        let state = store.state();
        let (scene, is_sharing) = (Scene::of(&state), state.shared.sharing.is_some());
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
    });
}

fn settle(root: &Element, moved_on: bool, just_shared: bool) {
    let find = |selector: &&str| root.query_selector(selector).ok()?;
    let focus_is = |selector| document().active_element().is_some_and(|focus| focus.matches(selector) == Ok(true));
    if (focus_is("body") || (moved_on && !focus_is("input, select")))
        && let Some(target) = TARGETS.iter().find_map(find)
    {
        take(target.unchecked_ref());
    }
    if just_shared && let Some(field) = find(&"input[readonly]") {
        field.scroll_into_view_with_bool(false);
    }
}

pub fn take(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
