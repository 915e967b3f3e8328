//! Other programs' formats: fumen diagrams, the boards of NES tools, other games' replays, and the archives that hold them.

mod envelope;
pub mod fumen;
pub mod jstris;
pub mod kept;
pub mod nes_board;
pub mod ngf;
pub mod tetrio;
pub mod unpack;
