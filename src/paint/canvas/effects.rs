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
}

impl Effects {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Effects> {
        Some(Effects { pen: pen(&canvas)?, canvas, playing: Vec::new() })
    }

    pub fn add(&mut self, figures: Vec<Figure>) {
        self.playing.extend(figures.into_iter().map(|figure| (None, figure)));
    }

    pub fn clear(&mut self) {
        self.playing.clear();
    }

    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Draws the frame for a time. The canvas is `size` CSS pixels, and has a `margin` of cells on each
    /// side of a board of `columns`.
    pub fn draw(&mut self, now_ms: f64, palette: &Palette, (width, height): (f64, f64), columns: f64, margin: f64) {
        resize(&self.canvas, width.ceil() as u32, height.ceil() as u32);
        self.pen.clear_rect(0.0, 0.0, width.ceil(), height.ceil());
        self.playing.retain_mut(|(start, figure)| now_ms - *start.get_or_insert(now_ms) < figure.end_ms());
        let cell = width / (columns + 2.0 * margin);
        for (start, figure) in &self.playing {
            let Some((area, opacity)) = figure.at(now_ms - start.unwrap_or(now_ms)) else { continue };
            let (x, y) = ((area.x + margin) * cell, height - area.y * cell);
            self.pen.set_global_alpha(opacity);
            draw_shape(&self.pen, palette, figure, Area { x, y, width: area.width * cell, height: area.height * cell });
        }
    }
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
    let (left, top) = (x - width / 2.0, y - height / 2.0);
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
