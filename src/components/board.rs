//! A board: its cells, and what is drawn over them.

use leptos::html::Div;
use leptos::prelude::*;

use super::effects::LockEffects;
use super::hooks::t;
use super::painter::Painter;
use crate::store::board_cells::Cell;
use crate::store::use_store;
use crate::text::Text;
use crate::versus::Seat;

/// The board of one seat. `Stage` mounts a new one when the size changes.
#[component]
pub fn Board(seat: Seat, width: u8) -> impl IntoView {
    let store = use_store();
    let cells = store.select(move |state| state.board_cells(seat));
    let status = store.select(|state| state.status().name());
    let in_danger = store.select(move |state| state.is_in_danger(seat));
    let incoming = store.select(move |state| state.game(seat).map_or(0, |game| game.incoming()));
    let is_painting = store.select(|state| state.practice().is_some_and(|practice| practice.brush.is_some()));
    let (name, label, tab_index) = match seat {
        Seat::Player => ("player", Text::Board, 0),
        Seat::Opponent => ("opponent", Text::Opponent, -1),
    };
    let grid = NodeRef::<Div>::new();
    update_changed_cells(grid, cells);

    view! {
        <div class="well" class:danger=in_danger>
            <div
                class="board"
                role="application"
                aria-label=t(label)
                tabindex=tab_index
                data-board=name
                data-width=width
                data-state=status
                node_ref=grid
            >
                {cells.get_untracked().iter().map(|cell| view! { <i data-cell=cell.to_string() /> }).collect_view()}
            </div>
            <div class="meter" style=move || format!("--lines:{}", incoming.get()) />
            <LockEffects seat />
            <Show when=move || is_painting.get()>
                <Painter />
            </Show>
        </div>
    }
}

/// One effect serves the whole grid, because waking one for each of 230 cells costs more than the rest of a move.
fn update_changed_cells(grid: NodeRef<Div>, cells: ReadSignal<Vec<Cell>>) {
    let mut shown = cells.get_untracked();
    Effect::new(move || {
        let Some(elements) = grid.get().map(|grid| grid.children()) else { return };
        for ((index, shown), &cell) in (0..).zip(&mut shown).zip(cells.read().iter()) {
            if *shown != cell
                && let Some(element) = elements.item(index)
            {
                *shown = cell;
                let _ = element.set_attribute("data-cell", &cell.to_string());
            }
        }
    });
}
