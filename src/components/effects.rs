//! What plays over a board, or over the stage. It runs in animation frames, so input never waits for it.

use engine::matches::LaneId;
use gloo_timers::callback::Timeout;
use leptos::html::Canvas;
use leptos::prelude::*;

use super::canvas::{CurrentPainter, use_painter, use_size};
use crate::paint::figure::Figure;
use crate::paint::{Effects, choreography};
use crate::store::use_store;

/// How far sparks may fly beyond each wall, in cells. style/game/effects.css makes room for it.
const BEYOND_WALLS: f64 = 1.5;
const CONFETTI_COLUMNS: f64 = 24.0;

#[component]
pub fn BoardEffects(lane: LaneId, width: u8, height: u8) -> impl IntoView {
    let store = use_store();
    let player = use_player(width.into(), BEYOND_WALLS);
    let counts = store.select(move |state| {
        let feedback = &state.shared.feedback;
        (feedback.resets, feedback.lane(lane).highlights.count)
    });
    Effect::watch(
        move || counts.get(),
        move |&(resets, _), before, _| {
            let Some(&(resets_before, seen)) = before else { return };
            if resets != resets_before {
                player.stop();
            }
            for highlight in store.state().shared.feedback.lane(lane).highlights.since(seen) {
                player.play(choreography::figures(highlight, width, height));
            }
        },
        false,
    );
    view! { <canvas class="effects" aria-hidden="true" width="0" node_ref=player.canvas /> }
}

#[component]
pub fn Confetti() -> impl IntoView {
    let player = use_player(CONFETTI_COLUMNS, 0.0);
    // It is thrown once, as soon as the canvas has a size.
    Effect::new(move |was_thrown: Option<bool>| {
        let (width, height) = player.size.get();
        if width > 0.0 && was_thrown != Some(true) {
            player.play(choreography::confetti(CONFETTI_COLUMNS, CONFETTI_COLUMNS * height / width));
        }
        width > 0.0
    });
    view! { <canvas class="confetti" aria-hidden="true" node_ref=player.canvas /> }
}

/// Asks for frames only while something moves.
#[derive(Clone, Copy)]
struct Player {
    canvas: NodeRef<Canvas>,
    size: ReadSignal<(f64, f64)>,
    painter: CurrentPainter,
    effects: StoredValue<Option<Effects>, LocalStorage>,
    awaits_frame: StoredValue<bool>,
    rest: StoredValue<Option<Timeout>, LocalStorage>,
    columns: f64,
    margin: f64,
}

fn use_player(columns: f64, margin: f64) -> Player {
    let canvas = NodeRef::<Canvas>::new();
    let effects = StoredValue::new_local(None);
    canvas.on_load(move |canvas| effects.set_value(Effects::new(canvas)));
    let awaits_frame = StoredValue::new(false);
    let rest = StoredValue::new_local(None);
    Player { canvas, size: use_size(canvas), painter: use_painter(), effects, awaits_frame, rest, columns, margin }
}

impl Player {
    fn play(self, figures: Vec<Figure>) {
        if let Some(effects) = &mut *self.effects.write_value() {
            effects.add(figures);
        }
        self.ask_for_frame();
    }

    fn stop(self) {
        if let Some(effects) = &mut *self.effects.write_value() {
            effects.clear();
        }
        self.ask_for_frame();
    }

    fn ask_for_frame(self) {
        if !std::mem::replace(&mut *self.awaits_frame.write_value(), true) {
            request_animation_frame(move || {
                self.awaits_frame.try_set_value(false);
                self.draw();
            });
        }
    }

    /// Draws, and arranges to draw again at the next change. `None` once the canvas has gone, or all is played.
    fn draw(self) -> Option<()> {
        let now = window().performance()?.now();
        let painter = self.painter.try_get_untracked()??;
        let size = self.size.try_get_untracked()?;
        let wait_ms =
            self.effects.try_write_value()?.as_mut()?.draw(now, &painter.palette, size, self.columns, self.margin)?;
        if wait_ms > 0.0 {
            self.rest.set_value(Some(Timeout::new(wait_ms.ceil() as u32, move || _ = self.draw())));
        } else {
            self.ask_for_frame();
        }
        Some(())
    }
}
