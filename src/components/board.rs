//! A board: its cells, and what is drawn over them.

use leptos::html::Div;
use leptos::prelude::*;

use super::effects::effects;
use super::later::{self, Part};
use super::widgets::{group, live_styled, nothing};
use crate::store::{State, Store};
use crate::versus::Seat;

/// The board of one seat. Its size is fixed for as long as it is mounted.
#[component]
pub fn Board(seat: Seat) -> impl IntoView {
    let store = Store::get();
    let width = store.state().game(seat).map_or(0, |game| game.rules().width);
    let (name, label) = match seat {
        Seat::Player => ("player", store.words().board),
        Seat::Opponent => ("opponent", store.words().opponent),
    };
    let incoming = store.text(move |state| format!("--lines:{}", state.game(seat).map_or(0, |game| game.incoming())));
    let (holder, cells) = cells(store, seat);
    view! {
        <div class=store.text(move |state| if state.is_in_danger(seat) { "well danger" } else { "well" }.to_owned())>
            <div
                class="board"
                role="application"
                aria-label=label
                tabindex=if seat == Seat::Player { "0" } else { "-1" }
                data-board=name
                data-width=width.to_string()
                data-state=store.text(|state| state.status().name().to_owned())
                node_ref=holder
                inner_html=cells
            />
            {vec![live_styled("meter", incoming), effects(seat), store.ignoring_play().region(is_painting, painter)]}
        </div>
    }
}

/// The cells are made once, and a move touches only those that changed. One effect does it for all
/// of them: an effect for each costs more than the rest of a move, and delays the first paint.
fn cells(store: Store, seat: Seat) -> (NodeRef<Div>, String) {
    let holder = NodeRef::<Div>::new();
    let mut shown = store.state().board_cells(seat);
    let html: String = shown.iter().flat_map(|&cell| [r#"<i data-cell=""#, cell, r#""></i>"#]).collect();
    store.on_change(Box::new(move || {
        let Some(elements) = holder.get_untracked().map(|holder| holder.children()) else { return };
        for ((index, shown), next) in (0..).zip(&mut shown).zip(store.state().board_cells(seat)) {
            // Nearly always the very same string, which saves comparing its letters.
            if !std::ptr::eq(*shown, next) {
                *shown = next;
                let _ = elements.item(index).map(|cell| cell.set_attribute("data-cell", next));
            }
        }
    }));
    (holder, html)
}

fn is_painting(state: &State) -> u64 {
    state.practice().is_some_and(|practice| practice.brush.is_some()).into()
}

fn painter(state: &State) -> AnyView {
    if is_painting(state) == 0 { nothing() } else { later::draw(Part::Painter, state) }
}

/// A still picture of a ten-column board, round the piece that is in play on it.
pub fn diagram(cells: &[&'static str]) -> AnyView {
    const WIDTH: usize = 10;
    const ROWS: usize = 8;
    let piece_row = cells.iter().position(|cell| cell.ends_with("active")).unwrap_or(0) / WIDTH;
    let first_row = piece_row.saturating_sub(2).min(cells.len() / WIDTH - ROWS);
    group(
        "diagram",
        cells[first_row * WIDTH..][..ROWS * WIDTH]
            .iter()
            .map(|&cell| view! { <i data-block=cell /> }.into_any())
            .collect(),
    )
}
