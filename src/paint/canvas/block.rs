//! How each skin draws one cell. A new skin is a function here, and a name in `Skin`.

use engine::{Block, Piece};

use super::marks::draw_mark;
use super::outline::Outline;
use super::palette::Colour;
use super::{Painter, Pen, set_gradient};
use crate::paint::joins::Joins;
use crate::profile::settings::Skin;
use crate::store::board_cells::{Cell, Role};

/// Whether a skin draws this cell as one shape with the rest of its piece.
pub(super) fn is_joined(skin: Skin, cell: Cell) -> bool {
    matches!(skin, Skin::Connected | Skin::Neon) || matches!(cell, Cell::Piece(_, Role::Ghost | Role::Hint))
}

/// Draws a cell of `size` pixels at the pen's origin.
pub(super) fn draw_cell(pen: &Pen, painter: &Painter, cell: Cell, joins: Joins, size: f64) {
    let Painter { palette, skin, marks, .. } = painter;
    let (block, role) = match cell {
        Cell::Empty => return,
        Cell::Locked(block) => (block, None),
        Cell::Piece(piece, role) => (Block::Piece(piece), Some(role)),
    };
    let colour = palette.block(block);
    let radius = if matches!(skin, Skin::Retro | Skin::Flat) { 0.0 } else { 0.18 };
    let outline = &Outline { pen, size, joins, radius };
    match (role, skin) {
        (Some(Role::Ghost), _) => {
            // Towards the text's colour, so that yellow shows on a light well and no ghost looks like Neon's stack.
            let edge = colour.mix(palette.text, if *skin == Skin::Neon { 0.6 } else { 0.25 });
            return hollow(outline, &edge.translucent(0.8), &colour.translucent(0.16));
        }
        (Some(Role::Hint), _) => return hollow(outline, &palette.text.css(), &colour.translucent(0.55)),
        (_, Skin::Glaze) => glaze(outline, colour),
        (_, Skin::Connected) => connected(outline, colour),
        (_, Skin::Neon) => neon(outline, colour, palette.well, role.is_some()),
        (_, Skin::Retro) => retro(outline, colour),
        (_, Skin::Classic) => classic(outline, colour, is_symmetric(block)),
        (_, Skin::Flat) => outline.fill_with(&colour.css(), [0.0; 3]),
    }
    if let (true, Block::Piece(piece)) = (marks, block) {
        let ink = if *skin == Skin::Neon { palette.text } else { colour.mix(Colour(0), 0.85) };
        draw_mark(pen, piece, &ink.css(), outline.body());
    }
}

fn hollow(outline: &Outline, edge: &str, inside: &str) {
    outline.fill_with(edge, [0.0; 3]);
    let _ = outline.pen.set_global_composite_operation("destination-out");
    outline.fill_with("#000", [0.07; 3]);
    let _ = outline.pen.set_global_composite_operation("source-over");
    outline.fill_with(inside, [0.07; 3]);
}

/// A glazed tile on a darker lip.
fn glaze(outline: &Outline, colour: Colour) {
    let shine =
        |top: Colour, bottom: Colour| set_gradient(outline.pen, (0.0, &top.css()), (outline.size, &bottom.css()));
    outline.fill_with(&colour.mix(Colour::SHADE, 0.36).css(), [0.0; 3]);
    shine(colour.mix(Colour::WHITE, 0.45), colour.mix(Colour::SHADE, 0.06));
    outline.fill([0.0, 0.0, 0.1]);
    shine(colour.mix(Colour::WHITE, 0.12), colour.mix(Colour::SHADE, 0.1));
    outline.fill([0.07, 0.07, 0.15]);
}

fn connected(outline: &Outline, colour: Colour) {
    outline.fill_with(&colour.mix(Colour::SHADE, 0.36).css(), [0.0; 3]);
    outline.fill_with(&colour.mix(Colour::WHITE, 0.4).css(), [0.0, 0.0, 0.13]);
    outline.fill_with(&colour.css(), [0.08, 0.04, 0.13]);
}

/// A bright tube that glows inwards. The piece in play is lit more, so that it is not taken for its ghost.
fn neon(outline: &Outline, colour: Colour, well: Colour, is_active: bool) {
    outline.fill_with(&colour.css(), [0.0; 3]);
    for (inset, dimming) in [(0.1, 0.35), (0.15, 0.5), (0.21, 0.6)] {
        outline.fill_with(&colour.mix(well, if is_active { dimming * 0.7 } else { dimming }).css(), [inset; 3]);
    }
}

/// A hard bevel and a square glint.
fn retro(outline: &Outline, colour: Colour) {
    let pen = outline.pen;
    let side = outline.body();
    let bevel = outline.pixels(0.13);
    outline.fill_with(&colour.mix(Colour::SHADE, 0.45).css(), [0.0; 3]);
    pen.set_fill_style_str(&colour.mix(Colour::WHITE, 0.45).css());
    pen.fill_rect(0.0, 0.0, side - bevel, side - bevel);
    outline.fill_with(&colour.css(), [0.13; 3]);
    pen.set_fill_style_str(&colour.mix(Colour::WHITE, 0.85).css());
    pen.fill_rect(0.0, 0.0, bevel, bevel);
}

fn is_symmetric(block: Block) -> bool {
    matches!(block, Block::Piece(Piece::I | Piece::O | Piece::T))
}

/// An enamel tile. A level has only three colours, so the pieces that are their own mirror image have a pale inlay too.
fn classic(outline: &Outline, colour: Colour, has_inlay: bool) {
    outline.fill_with(&colour.mix(Colour::SHADE, 0.3).css(), [0.0; 3]);
    outline.fill_with(&colour.css(), [0.0, 0.0, 0.1]);
    outline.fill_with(&colour.mix(Colour::WHITE, if has_inlay { 0.7 } else { 0.16 }).css(), [0.24, 0.24, 0.32]);
}
