//! What flashes over a board when a piece locks. The styles do the moving, so input never waits.

use leptos::prelude::*;

use super::widgets::{group, nothing, styled};
use crate::engine::Locked;
use crate::store::Store;
use crate::versus::Seat;

pub fn effects(seat: Seat) -> AnyView {
    let latest = Store::get().region(
        move |state| state.shared.feedback.locks[seat as usize].into(),
        move |state| {
            let locked = state.shared.feedback.last_lock[seat as usize];
            locked.filter(|_| state.shared.profile.settings.effects).map_or_else(nothing, flashes)
        },
    );
    // The box stays, so that replacing what is in it lays out nothing else.
    group("effects", vec![latest])
}

fn flash(class: &'static str, x: i8, y: i8, width: i8, height: i8) -> AnyView {
    styled(class, format!("--x:{x};--y:{y};--w:{width};--h:{height}"), Vec::new())
}

fn flashes(locked: Locked) -> AnyView {
    let (left, right) = locked.placement.columns();
    let mut parts = Vec::new();
    if let Some(rows) = locked.dropped.filter(|&rows| rows > 1) {
        parts.push(flash("trail", left, locked.placement.y + 1, right - left + 1, rows as i8));
    }
    if locked.rows == 0 {
        parts.extend(locked.placement.cells().map(|(x, y)| flash("locked", x, y, 1, 1)));
    }
    let mut layers = vec![group("fading", parts)];
    layers.extend((0..64).filter(|y| locked.rows >> y & 1 == 1).map(|y| flash("cleared", 0, y, 0, 1)));
    layers.extend(locked.clear.spin.map(|_| flash("spun", locked.placement.x - 1, locked.placement.y - 1, 3, 3)));
    layers.extend(locked.clear.perfect.then(|| group("perfect", Vec::new())));
    layers.into_any()
}
