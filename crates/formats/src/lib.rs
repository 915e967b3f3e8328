//! Other programs' formats: fumen diagrams, the boards of NES tools, and TETR.IO's replays.

pub mod fumen;
pub mod nes_board;
pub mod tetrio;
