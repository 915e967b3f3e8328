//! Makes files in other programs' formats, apart from the readers. The benchmark of limits shares this.
#![allow(dead_code, reason = "the benchmark uses only a part")]

pub mod archive;
pub mod capture;
pub mod jstris;
mod player;
