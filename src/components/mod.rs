//! The parts that screens share. Components select signals from the store and dispatch actions to it; they hold no rules.
//!
//! [`Board`](board::Board), [`NextPiecePreview`](next_piece_preview::NextPiecePreview),
//! [`InfoPanel`](info_panel::InfoPanel) and [`ControlButtons`](control_buttons::ControlButtons) are the
//! ones to read first.

pub mod banner;
pub mod board;
pub mod callout;
pub mod canvas;
pub mod chunk_status;
pub mod classic_figures;
pub mod control_buttons;
pub mod diagram;
pub mod duel_figures;
pub mod effects;
pub mod figure_table;
pub mod forms;
pub mod frame;
pub mod game_name;
pub mod header;
pub mod hint;
pub mod hooks;
pub mod icon;
pub mod info_panel;
pub mod key_list;
pub mod keyed;
pub mod late;
pub mod layout;
pub mod learn_links;
pub mod legend;
pub mod menu;
pub mod next_piece_preview;
pub mod notices;
pub mod opponents;
pub mod pair;
pub mod plot;
pub mod share_box;
pub mod spoken;
pub mod stage;
pub mod tap_shield;
pub mod tile;
pub mod your_data;
