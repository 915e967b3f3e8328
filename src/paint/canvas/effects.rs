//! Plays figures on a canvas. They are soft and brief, so it has a pixel for each CSS pixel and no more.

use std::f64::consts::TAU;

use web_sys::HtmlCanvasElement;

use super::palette::Colour;
use super::{Palette, Pen, pen, resize, set_gradient};
use crate::paint::figure::{Area, Figure, Shape, Tint};

pub struct Effects {
    canvas: HtmlCanvasElement,
    pen: Pen,
    /// Each with the time of the first frame after it was added.
    playing: Vec<(Option<f64>, Figure)>,
    /// The left, top, right and bottom of what the last frame drew. Wiping only that spares the compositor.
    painted: Option<[f64; 4]>,
}

impl Effects {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Effects> {
        Some(Effects { pen: pen(&canvas)?, canvas, playing: Vec::new(), painted: None })
    }

    pub fn add(&mut self, figures: Vec<Figure>) {
        self.playing.extend(figures.into_iter().map(|figure| (None, figure)));
    }

    pub fn clear(&mut self) {
        self.playing.clear();
    }

    /// Draws the frame for a time, and returns how long it can stand; `None` if nothing is left. The
    /// canvas is `size` CSS pixels, and has a `margin` of cells on each side of a board of `columns`.
    pub fn draw(&mut self, now_ms: f64, palette: &Palette, size: (f64, f64), columns: f64, margin: f64) -> Option<f64> {
        let (width, height) = size;
        resize(&self.canvas, width.ceil() as u32, height.ceil() as u32);
        if let Some([left, top, right, bottom]) = self.painted.take() {
            self.pen.clear_rect(left, top, right - left, bottom - top);
        }
        self.playing.retain_mut(|(start, figure)| now_ms - *start.get_or_insert(now_ms) < figure.end_ms());
        let cell = width / (columns + 2.0 * margin);
        let aged = || self.playing.iter().map(|(start, figure)| (figure, now_ms - start.unwrap_or(now_ms)));
        for (figure, age_ms) in aged() {
            let Some((area, opacity)) = figure.at(age_ms) else { continue };
            let (x, y) = ((area.x + margin) * cell, height - area.y * cell);
            let area = Area { x, y, width: area.width * cell, height: area.height * cell };
            self.pen.set_global_alpha(opacity);
            draw_shape(&self.pen, palette, figure, area);
            self.painted = Some(enclose(self.painted, area));
        }
        aged().map(|(figure, age_ms)| figure.next_change_ms(age_ms)).reduce(f64::min)
    }
}

/// The edges of a box around an earlier one and an area, with room for a ring's line and for smoothing.
fn enclose(edges: Option<[f64; 4]>, Area { x, y, width, height }: Area) -> [f64; 4] {
    let across = width * 0.55 + 2.0;
    let down = height * 0.55 + 2.0;
    let [left, top, right, bottom] = edges.unwrap_or([x, y, x, y]);
    [left.min(x - across), top.min(y - down), right.max(x + across), bottom.max(y + down)]
}

/// The area is in the canvas's pixels.
fn draw_shape(pen: &Pen, palette: &Palette, figure: &Figure, Area { x, y, width, height }: Area) {
    let colour = match figure.tint {
        Tint::Piece(piece) => palette.piece(piece),
        Tint::White => Colour::WHITE,
        Tint::Flash => palette.flash,
        Tint::Gold => palette.gold,
        Tint::Danger => palette.danger,
    };
    let left = x - width / 2.0;
    let top = y - height / 2.0;
    match figure.shape {
        Shape::Solid => pen.set_fill_style_str(&colour.css()),
        Shape::Glow => set_gradient(pen, (top, &colour.translucent(0.0)), (top + height, &colour.css())),
        Shape::Ring => {
            pen.set_stroke_style_str(&colour.css());
            pen.set_line_width(width / 24.0);
            pen.begin_path();
            let _ = pen.arc(x, y, width / 2.0, 0.0, TAU);
            return pen.stroke();
        }
    }
    pen.fill_rect(left, top, width, height);
}
