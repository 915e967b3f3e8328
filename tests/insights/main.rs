//! Insights, held to real files' own totals and to bots whose weaknesses are known.

#[path = "../tetrio/corpus.rs"]
#[allow(dead_code, reason = "each test crate uses its own part")]
mod corpus;

mod bots;
mod figures;
mod sentences;
