//! One cell's share of a piece's outline.

use web_sys::CanvasWindingRule;

use super::Pen;
use crate::paint::joins::Joins;

pub(super) struct Outline<'a> {
    pub pen: &'a Pen,
    /// The cell's side, in device pixels.
    pub size: f64,
    pub joins: Joins,
    /// Of the outer corners, as a share of the side.
    pub radius: f64,
}

impl Outline<'_> {
    /// A share of the side, in whole pixels so that edges are sharp. Only nothing comes to none.
    pub fn pixels(&self, share: f64) -> f64 {
        if share > 0.0 { (self.size * share).round().max(1.0) } else { 0.0 }
    }

    /// The side without the gap that each piece leaves to its right and below it.
    pub fn body(&self) -> f64 {
        self.size - self.pixels(0.03)
    }

    /// Fills it, set in from the top, the sides and the bottom by these shares of the side.
    pub fn fill(&self, insets: [f64; 3]) {
        let [top, side, bottom] = insets.map(|share| self.pixels(share));
        let across = [side, self.body() - side];
        let down = [top, self.body() - bottom];
        // A joined edge lies outside the cell, and so do its corners.
        let beyond = [-self.size, 2.0 * self.size];
        let step = |end: usize| 2 * end as i32 - 1;
        let xs = [0, 1].map(|end| if self.joins.has(step(end), 0) { beyond[end] } else { across[end] });
        let ys = [0, 1].map(|end| if self.joins.has(0, step(end)) { beyond[end] } else { down[end] });
        self.pen.begin_path();
        rounded_box(self.pen, xs, ys, (self.size * self.radius - side * 0.6).max(0.0));
        for (x, y) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let right = step(x);
            let below = step(y);
            // The inside of a bend.
            if self.joins.has(right, 0) && self.joins.has(0, below) && !self.joins.has(right, below) {
                rounded_box(self.pen, [beyond[x], across[x]], [beyond[y], down[y]], 0.0);
            }
        }
        self.pen.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    pub fn fill_with(&self, colour: &str, insets: [f64; 3]) {
        self.pen.set_fill_style_str(colour);
        self.fill(insets);
    }
}

/// Adds a box to the path, by its two `xs` and its two `ys`.
pub(super) fn rounded_box(pen: &Pen, xs: [f64; 2], ys: [f64; 2], radius: f64) {
    let corners = [(xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1]), (xs[0], ys[0]), (xs[1], ys[0])];
    pen.move_to((xs[0] + xs[1]) / 2.0, ys[0]);
    for pair in corners.windows(2) {
        let _ = pen.arc_to(pair[0].0, pair[0].1, pair[1].0, pair[1].1, radius);
    }
    pen.close_path();
}
