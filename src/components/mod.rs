//! The page. Components read signals and dispatch actions; they hold no rules.

mod app;
mod board;
mod control_buttons;
mod info_panel;
mod next_piece_preview;
mod overlay;

pub use app::App;
