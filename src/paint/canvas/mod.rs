//! The part of painting that needs a browser.

mod block;
mod effects;
mod marks;
mod outline;
mod painter;
mod palette;
mod shared_picture;
mod surface;

pub use effects::Effects;
pub use painter::Painter;
pub use palette::Palette;
pub use shared_picture::shared_picture;
pub use surface::{Grid, Surface};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Pen, HtmlCanvasElement};

/// A canvas that is not in the page.
fn new_canvas(width: u32, height: u32) -> Option<(HtmlCanvasElement, Pen)> {
    let canvas: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.unchecked_into();
    resize(&canvas, width, height);
    pen(&canvas).map(|pen| (canvas, pen))
}

fn pen(canvas: &HtmlCanvasElement) -> Option<Pen> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Setting even the same size would throw the bitmap away.
fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

/// Fills with one colour at `top`, turning into another at `bottom`.
fn set_gradient(pen: &Pen, (top, top_colour): (f64, &str), (bottom, bottom_colour): (f64, &str)) {
    let gradient = pen.create_linear_gradient(0.0, top, 0.0, bottom);
    let _ = gradient.add_color_stop(0.0, top_colour);
    let _ = gradient.add_color_stop(1.0, bottom_colour);
    pen.set_fill_style_canvas_gradient(&gradient);
}
