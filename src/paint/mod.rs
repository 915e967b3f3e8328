//! Draws boards, previews, diagrams, effects and shared pictures on canvases. It knows nothing of Leptos.

pub mod choreography;
pub mod figure;
pub mod joins;

#[cfg(feature = "web")]
mod canvas;

#[cfg(feature = "web")]
pub use canvas::{Effects, Grid, Painter, Palette, Surface, shared_picture};
