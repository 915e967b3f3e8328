//! The on-screen buttons: held, slid between, and pressed by several fingers at once.

use engine::Control;
use leptos::prelude::document;
use web_sys::{Element, Event, PointerEvent};

use super::closest;
use super::pointer::Stroke;
use crate::profile::bindings::Command;
use crate::store::{Store, StoreAction};

const BUTTON: &str = "[data-control]";

/// The command whose keys a button shows, and whose name is its `data-control`.
pub fn command(control: Control) -> Option<Command> {
    Command::ALL.iter().copied().find(|&command| pad_control(command) == Some(control))
}

/// The Down button differs from its key in that one click is exactly one row.
fn pad_control(command: Command) -> Option<Control> {
    if command == Command::SoftDrop { Some(Control::StepDown) } else { command.control() }
}

fn control(button: &Element) -> Option<Control> {
    pad_control(Command::from_name(&button.get_attribute("data-control")?)?)
}

/// A finger, and the button it is on.
struct Thumb(Option<Element>);

impl Thumb {
    fn move_to(&mut self, button: Option<Element>, store: Store, event: &Event) {
        let changes = [(self.0.take(), false), (button.clone(), true)];
        for (button, down) in changes {
            if let Some((control, button)) = button.and_then(|button| Some((control(&button)?, button))) {
                let _ = button.class_list().toggle_with_force("down", down);
                store
                    .dispatch_at(event, if down { StoreAction::Press(control) } else { StoreAction::Release(control) });
            }
        }
        self.0 = button;
    }
}

impl Stroke for Thumb {
    fn moved(&mut self, store: Store, event: &PointerEvent) {
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        let button = under.and_then(|element| element.closest(BUTTON).ok()?);
        if button != self.0 {
            // A slip onto Drop could not be taken back.
            self.move_to(button.filter(|button| control(button) != Some(Control::HardDrop)), store, event);
        }
    }

    fn ended(&mut self, store: Store, event: &PointerEvent, _cancelled: bool) {
        self.move_to(None, store, event);
    }
}

pub(super) fn begin(store: Store, event: &PointerEvent) -> Option<Box<dyn Stroke>> {
    let mut thumb = Thumb(None);
    thumb.move_to(Some(closest(event, BUTTON)?), store, event);
    Some(Box::new(thumb))
}

/// Presses and releases the button that an event is on.
pub(super) fn tap(store: Store, event: &Event) {
    let mut thumb = Thumb(None);
    thumb.move_to(closest(event, BUTTON), store, event);
    thumb.move_to(None, store, event);
}
