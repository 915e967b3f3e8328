//! Other programs' formats: fumen diagrams, and TETR.IO's replays.

pub mod fumen;
pub mod tetrio;
