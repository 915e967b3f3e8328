//! The page. Components read signals and dispatch actions; they hold no rules.

mod app;
mod board;
mod card;
mod control_buttons;
mod effects;
mod embed;
mod extras;
mod fields;
mod frame;
mod info_panel;
mod later;
mod next_piece_preview;
mod notices;
mod painter;
mod screens;
mod sharing;
mod stage;
mod widgets;

pub use app::App;
pub use embed::{Wallkick, WallkickProps};
pub use extras::Extras;
