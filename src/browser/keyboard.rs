//! Keys to actions. Keys are known by their place (`code`), so bindings hold on every layout.

use std::cell::RefCell;
use std::rc::Rc;

use engine::Control;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent};

use super::{closest, focus, listen};
use crate::profile::bindings::Command;
use crate::store::{State, Store, StoreAction};

/// What Space and Enter press.
const CONTROLS: &str = "button, a, summary";

/// The keys that were taken from the browser and are still down, and what their release does.
type Taken = Rc<RefCell<Vec<(String, Option<StoreAction>)>>>;

pub fn start(store: Store, target: &EventTarget) {
    let taken = Taken::default();
    let taken_down = Rc::clone(&taken);
    // Autofill sends events of these names that are not keyboard events.
    listen(target, "keydown", move |event: &Event| {
        let Some(event) = event.dyn_ref() else { return };
        key_down(store, event, &taken_down);
    });
    // A key that comes up while another window has the focus is never heard of.
    let taken_before = Rc::clone(&taken);
    listen(&window(), "blur", move |_: &Event| taken_before.borrow_mut().clear());
    // The focus may have left an embedded game since the key went down.
    listen(&window(), "keyup", move |event: &Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let code = event.code();
        // macOS sends no key-up for keys that were let go while Cmd was down.
        if release(store, event, &taken, &|down| down == code || code.starts_with("Meta")) {
            // Or a Space that ended the game would click whatever has the focus now.
            event.prevent_default();
        }
    });
    for name in ["pointerdown", "focusin"] {
        listen(target, name, move |event: &Event| {
            if store.state().awaits_key() && closest(event, ".waiting-for-key").is_none() {
                store.dispatch(StoreAction::CancelKey);
            }
        });
    }
}

/// Returns whether any taken key matched.
fn release(store: Store, event: &KeyboardEvent, taken: &Taken, matches: &dyn Fn(&str) -> bool) -> bool {
    let released: Vec<_> = taken.borrow_mut().extract_if(.., |(code, _)| matches(code)).collect();
    for action in released.iter().filter_map(|(_, action)| action.clone()) {
        store.dispatch_at(event, action);
    }
    !released.is_empty()
}

fn key_down(store: Store, event: &KeyboardEvent, taken: &Taken) {
    let code = event.code();
    let is_down = taken.borrow().iter().any(|(down, _)| *down == code);
    // Not `event.repeat()`: before version 137, Chrome clears that once another key has been let go.
    if is_down {
        event.prevent_default();
        let action = meaning(&store.state(), event, &code);
        if let Some(action) = action.filter(repeats_with_key) {
            store.dispatch_at(event, action);
        }
        return;
    }
    if code == "Tab" && event.shift_key() && taken.borrow().last().is_some_and(is_hold_by_shift) {
        store.dispatch_at(event, StoreAction::TakeBackHold);
    }

    let mut on_release = None;
    if store.state().awaits_key() {
        // The button that binds Escape is reached and pressed like any other.
        if code == "Tab" || (code != "Escape" && closest(event, ".bind-escape").is_some()) {
            return;
        }
        store.dispatch(if code == "Escape" { StoreAction::CancelKey } else { StoreAction::ChooseKey(code.clone()) });
    } else {
        let Some(action) = meaning(&store.state(), event, &code) else { return };
        if let StoreAction::Press(control) = action {
            on_release = Some(StoreAction::Release(control));
        } else if let StoreAction::SecondPress(control) = action {
            on_release = Some(StoreAction::SecondRelease(control));
        }
        // Whoever steers has gone back to the board, and their next Space is a drop.
        if on_release.is_some()
            && focus_is_in(CONTROLS)
            && let Some(game) = closest(event, ".wallkick")
        {
            focus::focus_the_game(&game);
        }
        if !event.repeat() {
            store.dispatch_at(event, action);
        }
    }
    event.prevent_default();
    taken.borrow_mut().push((code, on_release));
}

fn is_hold_by_shift((code, on_release): &(String, Option<StoreAction>)) -> bool {
    code.starts_with("Shift") && matches!(on_release, Some(StoreAction::Release(Control::Hold)))
}

/// The game has its own auto-repeat. Only the tools around it use the system's.
fn repeats_with_key(action: &StoreAction) -> bool {
    matches!(action, StoreAction::Run(Command::Undo | Command::Redo))
}

/// Not the event's target, since `focus` may just have handed the keys back to the game.
fn focus_is_in(selector: &str) -> bool {
    document().active_element().is_some_and(|focus| focus.closest(selector).is_ok_and(|found| found.is_some()))
}

/// What a key does; `None` leaves it to the browser.
fn meaning(state: &State, event: &KeyboardEvent, code: &str) -> Option<StoreAction> {
    if state.game().is_none() || event.is_composing() || focus_is_in("input, select, textarea") {
        return None;
    }
    // Settings is a page to scroll, and its board takes keys only while it has the focus.
    if state.scrolls() && closest(event, ".stage").is_none() {
        return None;
    }
    let is_bound =
        |modifier: &str| ["Left", "Right"].iter().any(|side| bound_action(state, &[modifier, side].concat()).is_some());
    if event.ctrl_key()
        && !event.alt_key()
        && state.practice_board().is_some()
        && state.shared.profile.bindings.allows_ctrl_with(code)
        && let Some(action) = history_shortcut(event, code)
    {
        return Some(action);
    }
    let shortcut = (event.ctrl_key() && !is_bound("Control")) || (event.meta_key() && !is_bound("Meta"));
    if shortcut || (event.alt_key() && !is_bound("Alt")) {
        let has_history = shortcut && !event.alt_key() && state.practice_board().is_some();
        return if has_history { history_shortcut(event, code) } else { None };
    }
    let on_control = focus_is_in(CONTROLS);
    match (code, bound_action(state, code)) {
        ("Space" | "Enter" | "NumpadEnter", _) if on_control => None,
        // A running game cannot take back a hold, and a panel would lose the focus, so here Shift is the start of Shift+Tab.
        ("ShiftLeft" | "ShiftRight", _)
            if on_control && (state.practice_board().is_none() || focus_is_in(".best-moves, .move-tree")) =>
        {
            None
        }
        (_, Some(action)) => Some(action),
        ("Enter" | "NumpadEnter", None) => Some(StoreAction::Confirm),
        _ => None,
    }
}

fn bound_action(state: &State, code: &str) -> Option<StoreAction> {
    let profile = &state.shared.profile;
    let command = profile.bindings.commands(code).next();
    if !state.is_pair() {
        return command.map(|command| command.control().map_or(StoreAction::Run(command), StoreAction::Press));
    }
    let own = profile.pair.iter().enumerate().find_map(|(player, own)| Some((player, own.control(code)?)));
    // With four hands on the keys, one of them would hit New Game.
    let is_safe =
        |command: &Command| command.control().is_none() && (*command != Command::NewGame || !state.is_running());
    let press =
        |(player, control)| if player == 0 { StoreAction::Press(control) } else { StoreAction::SecondPress(control) };
    own.map(press).or(command.filter(is_safe).map(StoreAction::Run))
}

/// Undo and redo go by the letter, as everywhere else, and by the place on layouts with no Z.
fn history_shortcut(event: &KeyboardEvent, code: &str) -> Option<StoreAction> {
    let key = event.key();
    let letter = if key.is_ascii() { &key } else { code.strip_prefix("Key")? };
    match letter {
        "z" | "Z" if !event.shift_key() => Some(StoreAction::Run(Command::Undo)),
        "z" | "Z" | "y" | "Y" => Some(StoreAction::Run(Command::Redo)),
        _ => None,
    }
}
