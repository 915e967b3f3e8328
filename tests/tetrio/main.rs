//! TETR.IO's files. Those in `tests/data/` are made up, with results worked out apart from the simulator.

#[path = "../replay/games.rs"]
mod games;
#[path = "../support/mod.rs"]
mod support;

mod branching;
mod controls;
mod corpus;
mod opening;
mod real_files;
mod watching;

const MATCH: &str = include_str!("../data/match.ttrm");
const SPRINT: &str = include_str!("../data/sprint.ttr");
