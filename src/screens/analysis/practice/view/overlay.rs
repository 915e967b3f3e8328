//! Lies over the board while the editor is open, and takes the strokes and the cursor keys.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::components::hooks::{t, use_language};
use crate::i18n::{Phrase, Text};
use crate::screens::analysis::practice::{Edit, Practice, PracticeAction};
use crate::store::board_cells::SKY_ROWS;
use crate::store::{Store, use_store};

#[component]
pub fn EditorOverlay() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let cursor = store.select_from(|practice: &Practice| practice.cursor);
    let block = store
        .select_from(|practice: &Practice| practice.board.sandbox.matrix().get(practice.cursor.0, practice.cursor.1));
    let spoken = move || {
        let (x, y) = cursor.get();
        let content = block.get().map_or(language.text(Text::Empty).to_owned(), |block| block.letter().into());
        language.phrase(Phrase::Cell { column: language.number(x + 1), row: language.number(y + 1), content: &content })
    };
    let edit = move |edit| store.dispatch(PracticeAction::Edit(edit));
    // The pointer that is painting, and the cell that it was last over.
    let stroke = StoredValue::new(None);
    let begin = move |event: PointerEvent| {
        if event.button() == 0
            && let Some((x, y)) = cell_under(store, &event)
        {
            // A mouse may leave the board before it is let go.
            let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            stroke.set_value(Some((event.pointer_id(), (x, y))));
            edit(Edit::Touch(x, y));
        }
    };
    let end = move |event: PointerEvent| {
        if stroke.get_value().is_some_and(|(pointer, _)| pointer == event.pointer_id()) {
            stroke.set_value(None);
            edit(Edit::Lift);
        }
    };
    let drag = move |event: PointerEvent| {
        let Some((pointer, (mut x, mut y))) = stroke.get_value() else { return };
        // While another mouse button is down, letting go of the main one is only a move.
        if event.button() == 0 && event.buttons() & 1 == 0 {
            return end(event);
        }
        if pointer == event.pointer_id()
            && let Some(to) = cell_under(store, &event)
        {
            // A quick stroke skips cells between one event and the next.
            while (x, y) != to {
                x += (to.0 - x).signum();
                y += (to.1 - y).signum();
                edit(Edit::Drag(x, y));
            }
            stroke.set_value(Some((pointer, to)));
        }
    };
    let press = move |event: KeyboardEvent| {
        let Some(meaning) = meaning(&event) else { return };
        // Or the game would take it too.
        event.stop_propagation();
        event.prevent_default();
        if !(event.repeat() && meaning == Edit::TouchCursor) {
            edit(meaning);
        }
    };
    view! {
        <div
            class="painter"
            role="application"
            aria-label=t(Text::Painter)
            tabindex="0"
            on:pointerdown=begin
            on:pointermove=drag
            on:pointerup=end
            on:pointercancel=end
            on:keydown=press
        >
            <div class="cursor" style=move || cursor.with(|(x, y)| format!("--x:{x};--y:{y}")) />
            <div role="status" class="unseen">{spoken}</div>
        </div>
    }
}

fn cell_under(store: Store, event: &PointerEvent) -> Option<(i8, i8)> {
    let area = event.current_target()?.unchecked_into::<Element>().get_bounding_client_rect();
    let rules = *store.state().game()?.rules();
    let x = (f64::from(event.client_x()) - area.left()) / area.width() * f64::from(rules.width);
    let y = (area.bottom() - f64::from(event.client_y())) / area.height() * f64::from(rules.height + SKY_ROWS);
    Some((x.floor().clamp(-1.0, 64.0) as i8, y.floor().clamp(-1.0, 64.0) as i8))
}

fn meaning(event: &KeyboardEvent) -> Option<Edit> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match event.code().as_str() {
        "ArrowLeft" => Some(Edit::MoveCursor(-1, 0)),
        "ArrowRight" => Some(Edit::MoveCursor(1, 0)),
        "ArrowDown" => Some(Edit::MoveCursor(0, -1)),
        "ArrowUp" => Some(Edit::MoveCursor(0, 1)),
        "Space" | "Enter" => Some(Edit::TouchCursor),
        _ => None,
    }
}
