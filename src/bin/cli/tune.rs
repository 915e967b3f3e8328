//! `tune`: runs the self-play tuner.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use wallkick::coach::Aim;
use wallkick::coach::tuning::{Trial, Tuner};

use crate::Outcome;

const AIMS: [(&str, Aim); 5] =
    [("attack", Aim::Attack), ("score", Aim::Score), ("dig", Aim::Dig), ("clean", Aim::Clean), ("league", Aim::League)];

#[derive(clap::Args)]
pub struct Options {
    /// Whose weights to tune
    #[arg(long, default_value = "attack", ignore_case = true, value_parser = aim_parser())]
    aim: Aim,
    /// Start from these weights, as an earlier run printed them, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Save the weights here after each generation
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Generations of 24 games
    #[arg(long, default_value_t = 100)]
    generations: u32,
    /// Pieces in a game
    #[arg(long, default_value_t = 250, value_parser = value_parser!(u32).range(1..))]
    pieces: u32,
    /// Positions that the search keeps at each ply
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    width: u16,
    /// In half the games, or for League in all, the percentage of moves that an attack follows
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(..=100))]
    pressure: u8,
    /// The first generation's step, as a percentage of the nudge; the last one's is a fifth of it
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u8).range(..=100))]
    rate: u8,
    /// Games with which to measure the final weights, all at the full pressure
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same run
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn aim_parser() -> impl TypedValueParser<Value = Aim> {
    PossibleValuesParser::new(AIMS.map(|(name, _)| name)).try_map(|given| {
        AIMS.iter().find(|(name, _)| given.eq_ignore_ascii_case(name)).map(|aim| aim.1).ok_or("no such aim")
    })
}

pub fn run(options: &Options) -> Outcome {
    let &Options { aim, generations, pieces, width, pressure, .. } = options;
    let mut tuner = Tuner::new(Trial { aim, width: width.into(), pieces, pressure: pressure.into() }, options.seed);
    let in_file = |path: &PathBuf, error: &dyn std::error::Error| format!("{}: {error}", path.display());
    if let Some(path) = &options.from {
        let text = fs::read_to_string(path).map_err(|error| in_file(path, &error))?;
        tuner.read(&text).map_err(|error| in_file(path, &error))?;
    }
    for generation in 0..generations {
        let cooling = 1.0 - 0.8 * f64::from(generation) / f64::from(generations);
        let result = tuner.improve(f64::from(options.rate) / 100.0 * cooling);
        crate::report(format_args!("generation {}: {result:.3} per piece", generation + 1));
        if let Some(path) = &options.checkpoint {
            fs::write(path, tuner.write()).map_err(|error| in_file(path, &error))?;
        }
    }
    crate::report(format_args!("final: {:.3} per piece", tuner.measure(options.games)));
    Ok(write!(io::stdout(), "{}", tuner.write())?)
}
