//! What many games say of a player: figures for each round, their sums, and the gaps that are too wide to be luck.

mod facts;
mod findings;
mod metric;
mod round_end;

pub use facts::{Count, Phase, RoundFacts};
pub use findings::{Contrast, Finding, LEAST_ROUNDS, LEAST_RUNS, against_opponents, between_runs};
pub use metric::{Metric, Totals};
pub use round_end::RoundEnd;
