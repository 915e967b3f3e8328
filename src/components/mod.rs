//! The page. Components select signals from the store and dispatch actions to it; they hold no rules.
//!
//! [`Board`](board::Board), [`NextPiecePreview`](next_piece_preview::NextPiecePreview),
//! [`InfoPanel`](info_panel::InfoPanel) and [`ControlButtons`](control_buttons::ControlButtons) are the
//! ones to read first.

mod app;
mod banner;
mod board;
mod callout;
mod canvas;
mod card;
mod classic_figures;
mod control_buttons;
mod diagram;
mod duel_figures;
mod editor_overlay;
mod effects;
mod embed;
mod figure_table;
mod forms;
mod frame;
mod game_name;
mod header;
mod hint;
mod hooks;
mod icon;
mod info_panel;
mod key_list;
mod layout;
mod learn_links;
mod legend;
mod menu;
mod next_piece_preview;
mod notices;
mod opponents;
mod pair;
mod plot;
mod screens;
mod share_box;
mod stage;
mod tap_shield;
mod task;
mod tile;
mod your_data;

pub use app::mount;
pub use embed::{Wallkick, WallkickProps};
