//! A still picture of a ten-column board.

use leptos::prelude::*;

use crate::store::board_cells::{Cell, Role};

const WIDTH: usize = 10;
const ROWS: usize = 8;

/// Shows the rows around the piece in play.
#[component]
pub fn Diagram(cells: Vec<Cell>) -> impl IntoView {
    let piece_row = cells.iter().position(|cell| matches!(cell, Cell::Piece(_, Role::Active))).unwrap_or(0) / WIDTH;
    let first_row = piece_row.saturating_sub(2).min(cells.len() / WIDTH - ROWS);
    let shown = &cells[first_row * WIDTH..][..ROWS * WIDTH];
    view! {
        <div class="diagram">{shown.iter().map(|cell| view! { <i data-block=cell.to_string() /> }).collect_view()}</div>
    }
}
