//! Stamps cells in one look. Each kind of cell is drawn once, and copied after that.

use std::cell::RefCell;
use std::collections::HashMap;

use web_sys::HtmlCanvasElement;

use super::block::{draw_cell, is_joined};
use super::{Palette, Pen, new_canvas};
use crate::paint::joins::{Joins, joins};
use crate::profile::settings::Skin;
use crate::store::Picture;
use crate::store::board_cells::Cell;

/// Dragging a window's edge would otherwise keep a set for every size on the way.
const MOST_SPRITES: usize = 1000;

/// All that decides how a cell looks.
pub(super) type Tile = (Cell, Joins);

pub struct Painter {
    pub palette: Palette,
    pub(super) skin: Skin,
    pub(super) marks: bool,
    /// Device pixels to a CSS pixel.
    pub(super) pixel_ratio: f64,
    sprites: RefCell<HashMap<(Tile, u32), Option<HtmlCanvasElement>>>,
}

impl Painter {
    pub fn new(palette: Palette, skin: Skin, marks: bool, pixel_ratio: f64) -> Painter {
        Painter { palette, skin, marks, pixel_ratio, sprites: RefCell::default() }
    }

    /// The same look with nothing remembered, for when the browser has lost its canvases.
    pub fn afresh(&self) -> Painter {
        Painter::new(self.palette.clone(), self.skin, self.marks, self.pixel_ratio)
    }

    pub(super) fn tiles(&self, picture: &Picture) -> Vec<Tile> {
        picture.cells.iter().copied().zip(joins(picture, |cell| is_joined(self.skin, cell))).collect()
    }

    /// Draws a cell of `size` pixels with its top left corner at a place.
    pub(super) fn stamp(&self, pen: &Pen, tile @ (cell, joins): Tile, size: u32, (x, y): (f64, f64)) {
        if cell == Cell::Empty {
            return;
        }
        let mut sprites = self.sprites.borrow_mut();
        if sprites.len() > MOST_SPRITES {
            sprites.clear();
        }
        let sprite = sprites.entry((tile, size)).or_insert_with(|| {
            let (sprite, pen) = new_canvas(size, size)?;
            draw_cell(&pen, self, cell, joins, size.into());
            Some(sprite)
        });
        if let Some(sprite) = sprite {
            let _ = pen.draw_image_with_html_canvas_element(sprite, x, y);
        }
    }
}
