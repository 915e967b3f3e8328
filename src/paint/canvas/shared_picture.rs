//! A board and a few words as one picture, in the shape that chat apps show whole.

use engine::Facing;
use web_sys::HtmlCanvasElement;

use super::palette::Colour;
use super::{Painter, Pen, new_canvas, set_gradient};
use crate::i18n::format::Caption;
use crate::store::Picture;
use crate::store::board_cells::SKY_ROWS;

const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 630.0;
const MARGIN: f64 = 36.0;
const WALL: f64 = 4.0;
/// The board is centred in the part left of this, and the words start here.
const WORDS_LEFT: f64 = 560.0;
const WORDS_WIDTH: f64 = WIDTH - WORDS_LEFT - 2.0 * MARGIN;
const PREVIEW_CELL: u32 = 22;

pub fn shared_picture(painter: &Painter, board: &Picture, caption: &Caption) -> Option<HtmlCanvasElement> {
    let (canvas, pen) = new_canvas(WIDTH as u32, HEIGHT as u32)?;
    set_gradient(&pen, (0.0, &painter.palette.page.css()), (HEIGHT, &painter.palette.panel.css()));
    pen.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    draw_board(&pen, painter, board);
    draw_caption(&pen, painter, caption);
    Some(canvas)
}

fn draw_picture(pen: &Pen, painter: &Painter, picture: &Picture, size: u32, (left, top): (f64, f64)) {
    for (index, tile) in painter.tiles(picture).into_iter().enumerate() {
        let offset = |cells: usize| cells as f64 * f64::from(size);
        painter.stamp(pen, tile, size, (left + offset(index % picture.width), top + offset(index / picture.width)));
    }
}

fn draw_board(pen: &Pen, painter: &Painter, board: &Picture) {
    let (columns, rows) = (board.width as f64, board.height() as f64);
    let side = ((WORDS_LEFT - 2.0 * MARGIN) / columns).min((HEIGHT - MARGIN) / rows).floor();
    let (width, height) = (columns * side, rows * side);
    let left = ((WORDS_LEFT - width) / 2.0).floor();
    let top = ((HEIGHT - MARGIN - height) / 2.0).floor();
    let sky = f64::from(SKY_ROWS) * side;
    let fill = |colour: Colour, x, y, width, height| {
        pen.set_fill_style_str(&colour.css());
        pen.fill_rect(x, y, width, height);
    };
    fill(painter.palette.accent, left - WALL, top + sky, width + 2.0 * WALL, height - sky + WALL);
    fill(painter.palette.grid, left, top + sky, width, height - sky);
    for index in usize::from(SKY_ROWS) * board.width..board.cells.len() {
        let (x, y) = (left + (index % board.width) as f64 * side, top + (index / board.width) as f64 * side);
        fill(painter.palette.well, x, y, side - 1.0, side - 1.0);
    }
    draw_picture(pen, painter, board, side as u32, (left, top));
}

fn draw_caption(pen: &Pen, painter: &Painter, caption: &Caption) {
    let palette = &painter.palette;
    let write = |text: &str, font: &str, colour: Colour, (x, y): (f64, f64), room: f64| {
        pen.set_font(&format!("{font} {}", palette.font));
        pen.set_fill_style_str(&colour.css());
        let _ = pen.fill_text_with_max_width(text, WORDS_LEFT + x, y, room);
    };
    write("Wallkick", "800 34px", palette.accent, (0.0, 110.0), WORDS_WIDTH);
    write(&caption.title, "600 30px", palette.muted, (0.0, 190.0), WORDS_WIDTH);
    write(&caption.headline, "800 84px", palette.text, (0.0, 280.0), WORDS_WIDTH);
    write(&caption.boast, "700 28px", palette.accent, (0.0, 330.0), WORDS_WIDTH);
    let column = WORDS_WIDTH / 3.0;
    for (index, (name, value)) in caption.figures.iter().take(6).enumerate() {
        let (x, y) = ((index % 3) as f64 * column, 400.0 + (index / 3) as f64 * 100.0);
        write(name, "600 20px", palette.muted, (x, y), column - 16.0);
        write(value, "700 36px", palette.text, (x, y + 42.0), column - 16.0);
    }
    for (row, (name, pieces)) in caption.pieces.iter().enumerate() {
        let y = 370.0 + row as f64 * 110.0;
        write(name, "600 20px", palette.muted, (0.0, y), WORDS_WIDTH);
        for (index, &piece) in pieces.iter().take(5).enumerate() {
            let x = WORDS_LEFT + index as f64 * f64::from(5 * PREVIEW_CELL);
            draw_picture(pen, painter, &Picture::of_piece(piece, Facing::North), PREVIEW_CELL, (x, y + 16.0));
        }
    }
}
