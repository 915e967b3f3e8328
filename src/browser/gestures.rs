//! Playing by gestures: drag to move, tap to rotate, flick down to drop and up to hold.

use web_sys::PointerEvent;

use super::closest;
use super::pointer::Stroke;
use crate::engine::Control;
use crate::profile::settings::Touch;
use crate::store::{Action, Store};
use crate::versus::Seat;

/// A touch that strays less than this many cells is a tap.
const TAP_CELLS: f64 = 0.5;
const TAP_MS: f64 = 400.0;
/// A flick covers this many cells up or down within its last [`FLICK_MS`].
const FLICK_CELLS: f64 = 2.0;
const FLICK_MS: f64 = 150.0;
/// A flick down must also go this many cells a millisecond, or a brisk soft drop would end in a hard one.
const DROP_SPEED: f64 = 0.025;
/// Under classic timing, taps closer together than two frames would count as one.
const CLASSIC_TAP_MS: f64 = 34.0;

/// Places are in cells, with y down.
#[derive(Clone, Copy)]
struct Sample {
    x: f64,
    y: f64,
    time: f64,
}

struct Gesture {
    cell_size: f64,
    /// Taps to the left of this turn the other way.
    board_left: f64,
    start: Sample,
    /// Where the finger was when the piece last followed it.
    anchor: Sample,
    recent: Vec<Sample>,
    has_strayed: bool,
    /// A gesture steers one piece, and not the one that comes after it locks.
    piece: u32,
}

fn sample(event: &PointerEvent, cell_size: f64) -> Sample {
    Sample {
        x: f64::from(event.client_x()) / cell_size,
        y: f64::from(event.client_y()) / cell_size,
        time: event.time_stamp(),
    }
}

impl Gesture {
    fn tap(&self, store: Store, event: &PointerEvent, control: Control) {
        if store.state().figures().stats.pieces == self.piece {
            [Action::Gesture, Action::Press(control), Action::Release(control)]
                .into_iter()
                .for_each(|action| store.dispatch_at(event, action));
        }
    }

    /// Notes where the finger is, and returns that and how far it has just come.
    fn follow(&mut self, event: &PointerEvent) -> (Sample, f64, f64) {
        let now = sample(event, self.cell_size);
        self.has_strayed |= (now.x - self.start.x).abs().max((now.y - self.start.y).abs()) > TAP_CELLS;
        self.recent.retain(|earlier| now.time - earlier.time <= FLICK_MS);
        self.recent.push(now);
        (now, now.x - self.recent[0].x, now.y - self.recent[0].y)
    }
}

impl Stroke for Gesture {
    fn moved(&mut self, store: Store, event: &PointerEvent) {
        let (now, dx, dy) = self.follow(event);
        // A flick is never quite straight, and must not move the piece sideways.
        if dy.abs() > 2.0 * dx.abs() && dy.abs() > TAP_CELLS {
            self.anchor.x = now.x;
        }
        let least_gap = if store.state().has_classic_timing() { CLASSIC_TAP_MS } else { 0.0 };
        while (now.x - self.anchor.x).abs() >= 1.0 && now.time - self.anchor.time >= least_gap {
            let right = now.x > self.anchor.x;
            self.anchor = Sample { x: self.anchor.x + if right { 1.0 } else { -1.0 }, ..now };
            self.tap(store, event, if right { Control::Right } else { Control::Left });
        }
        self.anchor.y = self.anchor.y.min(now.y);
        while now.y - self.anchor.y >= 1.0 {
            self.anchor.y += 1.0;
            self.tap(store, event, Control::StepDown);
        }
    }

    fn ended(&mut self, store: Store, event: &PointerEvent, cancelled: bool) {
        let (now, dx, dy) = self.follow(event);
        let control = if dy.abs() >= FLICK_CELLS && dy.abs() > dx.abs() {
            match dy {
                ..0.0 => Control::Hold,
                _ if dy >= DROP_SPEED * (now.time - self.recent[0].time) => Control::HardDrop,
                _ => return,
            }
        } else if !self.has_strayed && now.time - self.start.time <= TAP_MS {
            if now.x < self.board_left { Control::RotateLeft } else { Control::RotateRight }
        } else {
            return;
        };
        if !cancelled {
            self.tap(store, event, control);
        }
    }
}

pub(super) fn begin(store: Store, event: &PointerEvent) -> Option<Box<dyn Stroke>> {
    let state = store.state();
    (state.shared.profile.settings.touch == Touch::Gestures && state.status().is_live() && state.viewer().is_none())
        .then_some(())?;
    closest(event, "button, a, .room .panel, .task .panel").is_none().then_some(())?;
    let board = closest(event, ".game, .sandbox")?.query_selector(".board").ok()??.get_bounding_client_rect();
    let cell_size = (board.width() / f64::from(state.game(Seat::Player)?.rules().width)).max(1.0);
    let start = sample(event, cell_size);
    Some(Box::new(Gesture {
        cell_size,
        board_left: board.left() / cell_size,
        start,
        anchor: start,
        recent: vec![start],
        has_strayed: false,
        piece: state.figures().stats.pieces,
    }))
}
