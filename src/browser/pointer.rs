//! Mouse, pen and touch: follows each pointer from where it went down until it lifts.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{document, queue_microtask, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HtmlElement, MouseEvent, PointerEvent};

use super::{closest, gestures, listen, thumb_pad};
use crate::store::Store;

/// What one pointer is doing.
pub(super) trait Stroke {
    fn moved(&mut self, store: Store, event: &PointerEvent);
    fn ended(&mut self, store: Store, event: &PointerEvent, cancelled: bool);
}

/// A browser sends no click for a tap while another finger is down, so this one makes its own.
struct SecondFinger(HtmlElement);

impl SecondFinger {
    fn begin(event: &PointerEvent) -> Option<Box<dyn Stroke>> {
        if event.pointer_type() != "touch" || event.is_primary() {
            return None;
        }
        let button = closest(event, ".commands button")?;
        Some(Box::new(SecondFinger(button.unchecked_into())))
    }
}

impl Stroke for SecondFinger {
    fn moved(&mut self, _store: Store, _event: &PointerEvent) {}

    fn ended(&mut self, _store: Store, event: &PointerEvent, cancelled: bool) {
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        if !cancelled && self.0.contains(under.as_deref()) {
            // Later, because the click comes back to these pointers.
            let button = self.0.clone();
            queue_microtask(move || button.click());
        }
    }
}

/// A click later than this after a pointer came from a keyboard or a screen reader instead.
const CLICK_FOLLOWS_MS: f64 = 700.0;

#[derive(Default)]
struct Pointers {
    strokes: Vec<(i32, Box<dyn Stroke>)>,
    last_lifted: Option<f64>,
}

impl Pointers {
    fn end(&mut self, store: Store, event: &PointerEvent, cancelled: bool) {
        if let Some(index) = self.strokes.iter().position(|(id, _)| *id == event.pointer_id()) {
            self.strokes.swap_remove(index).1.ended(store, event, cancelled);
            self.last_lifted = Some(event.time_stamp());
        }
    }

    fn begin(&mut self, store: Store, event: &PointerEvent) {
        self.end(store, event, true);
        if event.button() == 0 {
            let stroke = thumb_pad::begin(store, event)
                .or_else(|| SecondFinger::begin(event))
                .or_else(|| gestures::begin(store, event));
            if let Some(stroke) = stroke {
                self.strokes.push((event.pointer_id(), stroke));
            }
        }
    }

    fn moved(&mut self, store: Store, event: &PointerEvent) {
        // While another mouse button is down, letting go of the main one is only a move.
        if event.button() == 0 && event.buttons() & 1 == 0 {
            self.end(store, event, false);
        } else if let Some((_, stroke)) = self.strokes.iter_mut().find(|(id, _)| *id == event.pointer_id()) {
            stroke.moved(store, event);
        }
    }

    fn clicked(&mut self, store: Store, event: &PointerEvent) {
        if event.detail() == 0 || self.last_lifted.is_none_or(|lifted| event.time_stamp() - lifted > CLICK_FOLLOWS_MS) {
            thumb_pad::tap(store, event);
        }
    }
}

pub fn start(store: Store, root: &EventTarget) {
    let pointers = Rc::new(RefCell::new(Pointers::default()));
    let follow = |target: &EventTarget, name, handle: fn(&mut Pointers, Store, &PointerEvent)| {
        let pointers = Rc::clone(&pointers);
        listen(target, name, move |event| handle(&mut pointers.borrow_mut(), store, event));
    };
    follow(root, "pointerdown", Pointers::begin);
    follow(root, "click", Pointers::clicked);
    // A mouse may leave the game before it is let go.
    follow(&window(), "pointermove", Pointers::moved);
    follow(&window(), "pointerup", |pointers, store, event| pointers.end(store, event, false));
    follow(&window(), "pointercancel", |pointers, store, event| pointers.end(store, event, true));

    // These must not take the focus from the board, or open a menu when held.
    let leave_alone = |event: &Event| {
        if closest(event, "[data-control], .painter").is_some() {
            event.prevent_default();
        }
    };
    listen(root, "mousedown", move |event: &MouseEvent| leave_alone(event));
    listen(root, "contextmenu", leave_alone);
}
