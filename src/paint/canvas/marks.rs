//! Each piece's mark for colour-blind players. style/game/blocks.css has the same for the flat skin.

use std::f64::consts::TAU;

use engine::Piece;

use super::Pen;

/// Draws in a square of this `side` at the pen's origin.
pub(super) fn draw_mark(pen: &Pen, piece: Piece, ink: &str, side: f64) {
    let line = |from: (f64, f64), to: (f64, f64)| {
        pen.move_to(from.0 * side, from.1 * side);
        pen.line_to(to.0 * side, to.1 * side);
    };
    let across = || line((0.2, 0.48), (0.8, 0.48));
    let upright = || line((0.5, 0.18), (0.5, 0.78));
    pen.set_stroke_style_str(ink);
    pen.set_line_width(side * if piece == Piece::J { 0.4 } else { 0.16 });
    pen.begin_path();
    match piece {
        Piece::I => across(),
        Piece::L => upright(),
        Piece::T => {
            across();
            upright();
        }
        Piece::O => drop(pen.arc(side * 0.5, side * 0.48, side * 0.23, 0.0, TAU)),
        Piece::J => line((0.3, 0.48), (0.7, 0.48)),
        Piece::S => line((0.24, 0.74), (0.76, 0.22)),
        Piece::Z => line((0.24, 0.22), (0.76, 0.74)),
    }
    pen.stroke();
}
