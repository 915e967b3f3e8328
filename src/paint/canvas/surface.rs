//! A canvas in the page that shows a picture, and redraws only the cells that change.

use std::rc::Rc;

use web_sys::HtmlCanvasElement;

use super::painter::Tile;
use super::{Painter, Pen, pen, resize};
use crate::store::Picture;
use crate::store::board_cells::Cell;

/// How strongly a diagram shows the stack behind its pieces.
const DIMMED: f64 = 0.4;

/// A canvas's size in cells. A smaller picture is centred in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

pub struct Surface {
    canvas: HtmlCanvasElement,
    pen: Pen,
    painter: Rc<Painter>,
    grid: Grid,
    /// A cell's side, in device pixels.
    size: u32,
    dims_stack: bool,
    shown: Vec<Tile>,
    shown_width: usize,
}

impl Surface {
    /// Gives the canvas one pixel for each of the device's, at its `width` in CSS pixels. `None` if it has no room.
    pub fn new(
        canvas: HtmlCanvasElement,
        painter: Rc<Painter>,
        grid: Grid,
        width: f64,
        dims_stack: bool,
    ) -> Option<Surface> {
        let size = Some((width * painter.pixel_ratio / grid.columns as f64).round() as u32).filter(|&size| size > 0)?;
        resize(&canvas, size * grid.columns as u32, size * grid.rows as u32);
        Some(Surface {
            pen: pen(&canvas)?,
            canvas,
            painter,
            grid,
            size,
            dims_stack,
            shown: Vec::new(),
            shown_width: usize::MAX,
        })
    }

    pub fn show(&mut self, picture: &Picture) {
        let tiles = self.painter.tiles(picture);
        if (self.shown_width, self.shown.len()) != (picture.width, tiles.len()) {
            self.pen.clear_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
            self.shown_width = picture.width;
            self.shown = vec![(Cell::Empty, Default::default()); tiles.len()];
        }
        let side = f64::from(self.size);
        let margin = |slots: usize, cells: usize| ((slots as f64 - cells as f64) * side / 2.0).floor();
        let left = margin(self.grid.columns, picture.width);
        let top = margin(self.grid.rows, picture.height());
        for (index, (&tile, &old)) in tiles.iter().zip(&self.shown).enumerate().filter(|(_, (new, old))| new != old) {
            let (x, y) = (left + (index % picture.width) as f64 * side, top + (index / picture.width) as f64 * side);
            if old.0 != Cell::Empty {
                self.pen.clear_rect(x, y, side, side);
            }
            if self.dims_stack {
                self.pen.set_global_alpha(if matches!(tile.0, Cell::Locked(_)) { DIMMED } else { 1.0 });
            }
            self.painter.stamp(&self.pen, tile, self.size, (x, y));
        }
        self.shown = tiles;
    }
}
