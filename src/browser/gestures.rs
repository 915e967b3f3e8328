//! Gives a finger's path to the store's [`Gesture`], and plays what that makes of it.

use engine::Control;
use web_sys::PointerEvent;

use super::closest;
use super::pointer::Stroke;
use crate::profile::settings::Touch;
use crate::store::{FingerAt, Gesture, Store, StoreAction};

/// A touch on one of these presses, scrolls or paints it.
const NOT_FOR_GESTURES: &str = "button, a, summary, .pad, .panel, .hint, .notice, .painter";

struct Steering {
    gesture: Gesture,
    /// A gesture steers one piece, and not the one that comes after it locks.
    piece: u32,
}

fn finger_at(event: &PointerEvent) -> FingerAt {
    FingerAt { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
}

impl Steering {
    fn tap(&self, store: Store, event: &PointerEvent, control: Control) {
        if store.state().figures().stats.pieces == self.piece {
            store.dispatch_at(event, StoreAction::Gesture(control));
        }
    }
}

impl Stroke for Steering {
    fn moved(&mut self, store: Store, event: &PointerEvent) {
        for control in self.gesture.moved(finger_at(event)) {
            self.tap(store, event, control);
        }
    }

    fn ended(&mut self, store: Store, event: &PointerEvent, cancelled: bool) {
        if !cancelled && let Some(control) = self.gesture.lifted(finger_at(event)) {
            self.tap(store, event, control);
        }
    }
}

pub(super) fn begin(store: Store, event: &PointerEvent) -> Option<Box<dyn Stroke>> {
    let state = store.state();
    let is_wanted = match state.settings().touch {
        // A click on the board is only meant to give it the keys.
        Touch::Both => event.pointer_type() != "mouse",
        Touch::Gestures => true,
        Touch::Buttons => false,
    };
    if !is_wanted || !state.can_steer() || closest(event, NOT_FOR_GESTURES).is_some() {
        return None;
    }
    let area = closest(event, ".fixed, .sandbox")?;
    let board = area.query_selector(".board").ok()??.get_bounding_client_rect();
    let cell_pixels = board.width() / f64::from(state.game()?.rules().width);
    let gesture = Gesture::new(finger_at(event), cell_pixels, board.left(), state.has_classic_timing());
    Some(Box::new(Steering { gesture, piece: state.figures().stats.pieces }))
}
