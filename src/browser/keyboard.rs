//! Keys to actions. Keys are known by their place (`code`), so bindings hold on every layout.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent};

use super::{closest, focus, listen};
use crate::engine::Control;
use crate::profile::bindings::Command;
use crate::store::screens::practice::{Edit, PracticeAction};
use crate::store::screens::settings::SettingsAction;
use crate::store::{Action, State, Store};

/// What Space and Enter press.
const CONTROLS: &str = "button, a, summary";

/// The keys that were taken from the browser and are still down, and what their release does.
type Taken = Rc<RefCell<Vec<(String, Option<Action>)>>>;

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
            if store.state().rebinding().is_some() && closest(event, ".waiting-for-key").is_none() {
                store.dispatch(SettingsAction::CancelRebinding);
            }
        });
    }
}

/// Returns whether any taken key matched.
fn release(store: Store, event: &KeyboardEvent, taken: &Taken, matches: &dyn Fn(&str) -> bool) -> bool {
    let released: Vec<_> = taken.borrow_mut().extract_if(.., |(code, _)| matches(code)).collect();
    released.iter().filter_map(|(_, action)| action.clone()).for_each(|action| store.dispatch_at(event, action));
    !released.is_empty()
}

fn key_down(store: Store, event: &KeyboardEvent, taken: &Taken) {
    let code = event.code();
    let is_down = taken.borrow().iter().any(|(down, _)| *down == code);
    // Not `event.repeat()`: before version 137, Chrome clears that once another key has been let go.
    if is_down {
        event.prevent_default();
        let repeating = meaning(&store.state(), event, &code).filter(repeats_with_key);
        return repeating.into_iter().for_each(|action| store.dispatch_at(event, action));
    }
    if code == "Tab" && event.shift_key() && taken.borrow().last().is_some_and(is_hold_by_shift) {
        store.dispatch_at(event, Action::TakeBackHold);
    }

    let mut on_release = None;
    if store.state().rebinding().is_some() {
        // The button that binds Escape is reached and pressed like any other.
        if code == "Tab" || (code != "Escape" && closest(event, ".bind-escape").is_some()) {
            return;
        }
        store.dispatch(if code == "Escape" {
            SettingsAction::CancelRebinding
        } else {
            SettingsAction::Bind(code.clone())
        });
    } else {
        let Some(action) = meaning(&store.state(), event, &code) else { return };
        if let Action::Press(control) = action {
            on_release = Some(Action::Release(control));
        } else if let Action::SecondPress(control) = action {
            on_release = Some(Action::SecondRelease(control));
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

fn is_hold_by_shift((code, on_release): &(String, Option<Action>)) -> bool {
    code.starts_with("Shift") && *on_release == Some(Action::Release(Control::Hold))
}

/// The game has its own auto-repeat. Only the tools around it use the system's.
fn repeats_with_key(action: &Action) -> bool {
    matches!(
        action,
        Action::Run(Command::Undo | Command::Redo) | Action::Practice(PracticeAction::Edit(Edit::MoveCursor(..)))
    )
}

/// Not the event's target, since `focus` may just have handed the keys back to the game.
fn focus_is_in(selector: &str) -> bool {
    document().active_element().is_some_and(|focus| focus.closest(selector).is_ok_and(|found| found.is_some()))
}

/// What a key does; `None` leaves it to the browser.
fn meaning(state: &State, event: &KeyboardEvent, code: &str) -> Option<Action> {
    if state.game().is_none() || event.is_composing() || focus_is_in("input, select, textarea") {
        return None;
    }
    // Settings is a page to scroll, and its board takes keys only while it has the focus.
    if state.settings_form().is_some() && closest(event, ".stage").is_none() {
        return None;
    }
    let is_bound =
        |modifier: &str| ["Left", "Right"].iter().any(|side| bound_action(state, &[modifier, side].concat()).is_some());
    let shortcut = (event.ctrl_key() && !is_bound("Control")) || (event.meta_key() && !is_bound("Meta"));
    if shortcut || (event.alt_key() && !is_bound("Alt")) {
        return history_shortcut(event, code)
            .filter(|_| shortcut && !event.alt_key() && state.practice_board().is_some());
    }
    if let Some(edit) = painter_key(code).filter(|_| closest(event, ".painter").is_some()) {
        return Some(Action::Practice(PracticeAction::Edit(edit)));
    }
    let on_control = focus_is_in(CONTROLS);
    match (code, bound_action(state, code)) {
        ("Space" | "Enter" | "NumpadEnter", _) if on_control => None,
        // A running game cannot take back a hold, so here Shift is the start of Shift+Tab.
        ("ShiftLeft" | "ShiftRight", _) if on_control && state.practice_board().is_none() => None,
        (_, Some(action)) => Some(action),
        ("Enter" | "NumpadEnter", None) => Some(Action::Confirm),
        _ => None,
    }
}

fn bound_action(state: &State, code: &str) -> Option<Action> {
    let profile = &state.shared.profile;
    let command = profile.bindings.commands(code).next();
    if !state.is_pair() {
        return command.map(|command| command.control().map_or(Action::Run(command), Action::Press));
    }
    let own = profile.pair.iter().enumerate().find_map(|(player, own)| Some((player, own.control(code)?)));
    // With four hands on the keys, one of them would hit New Game.
    let is_safe =
        |command: &Command| command.control().is_none() && (*command != Command::NewGame || !state.is_running());
    let press = |(player, control)| if player == 0 { Action::Press(control) } else { Action::SecondPress(control) };
    own.map(press).or(command.filter(is_safe).map(Action::Run))
}

/// Undo and redo go by the letter, as everywhere else, and by the place on layouts with no Z.
fn history_shortcut(event: &KeyboardEvent, code: &str) -> Option<Action> {
    let key = event.key();
    let letter = if key.is_ascii() { &key } else { code.strip_prefix("Key")? };
    match letter {
        "z" | "Z" if !event.shift_key() => Some(Action::Run(Command::Undo)),
        "z" | "Z" | "y" | "Y" => Some(Action::Run(Command::Redo)),
        _ => None,
    }
}

fn painter_key(code: &str) -> Option<Edit> {
    match code {
        "ArrowLeft" => Some(Edit::MoveCursor(-1, 0)),
        "ArrowRight" => Some(Edit::MoveCursor(1, 0)),
        "ArrowDown" => Some(Edit::MoveCursor(0, -1)),
        "ArrowUp" => Some(Edit::MoveCursor(0, 1)),
        "Space" | "Enter" => Some(Edit::TouchCursor),
        _ => None,
    }
}
