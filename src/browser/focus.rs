//! Keeps the focus somewhere useful as screens and cards come and go.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::next_frame;
use crate::store::{Screen, Store};

/// Where the focus goes, best first.
const TARGETS: [&str; 3] = [".card", ".game [data-board]", "h1"];

/// With `only_within`, it never takes the focus from elsewhere on the page.
pub fn start(store: Store, root: Element, only_within: bool) {
    let mut seen = None;
    store.on_revision(Box::new(move || {
        let state = store.state();
        // Only on the play screen does a card come and go with the status.
        let card = matches!(state.screen, Screen::Play).then(|| (!state.status().is_live()).then(|| state.status()));
        let scene = (state.shared.scene, state.shared.profile.settings.language, card);
        let now = (scene, state.shared.revision);
        let Some((old_scene, old_revision)) = seen.replace(now).or((!only_within).then_some(((0, 0, None), 0))) else {
            return;
        };
        if old_scene.0 != scene.0 && !only_within {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let (moved_on, had_focus) = (old_scene != scene, root.contains(document().active_element().as_deref()));
        // During play the board has the focus and nothing is removed.
        if (moved_on || (old_revision != now.1 && !state.is_running())) && (had_focus || !only_within) {
            let root = root.clone();
            next_frame(Box::new(move || settle(&root, moved_on)));
        }
    }));
}

fn settle(root: &Element, moved_on: bool) {
    let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    if let Some(target) =
        TARGETS.iter().find_map(|target| root.query_selector(target).ok()?).filter(|_| moved_on || is_lost)
    {
        take(target.unchecked_ref());
    }
}

pub fn take(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
