//! `tune`: runs the self-play tuner.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::value_parser;
use coach::Aim;
use coach::tuning::{ClassicTrial, Duel, Subject, Trial, Tuner};

use crate::Outcome;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Column {
    Attack,
    Score,
    Dig,
    Clean,
    League,
    Classic,
    ClassicFast,
}

#[derive(clap::Args)]
pub struct Options {
    /// Whose weights to tune
    #[arg(long, default_value = "attack", ignore_case = true)]
    aim: Column,
    /// Start from these weights, as an earlier run printed them, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Save the weights here after each generation
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Generations of 24 games, or for League of 12 duels
    #[arg(long, default_value_t = 100)]
    generations: u32,
    /// Pieces in a game that is no duel
    #[arg(long, default_value_t = 250, value_parser = value_parser!(u32).range(1..))]
    pieces: u32,
    /// Positions that the search keeps at each ply
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    width: u16,
    /// For Classic, search only the pieces in sight, which is several times as fast
    #[arg(long)]
    no_guesses: bool,
    /// In half the games, the percentage of moves that an attack follows. League's games are duels instead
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

fn subject(options: &Options) -> Box<dyn Subject> {
    let width = options.width.into();
    let guesses = !options.no_guesses;
    let aim = match options.aim {
        Column::Attack => Aim::Attack,
        Column::Score => Aim::Score,
        Column::Dig => Aim::Dig,
        Column::Clean => Aim::Clean,
        Column::League => return Box::new(Duel { width }),
        Column::Classic => return Box::new(ClassicTrial { is_fast: false, width, guesses }),
        Column::ClassicFast => return Box::new(ClassicTrial { is_fast: true, width, guesses }),
    };
    Box::new(Trial { aim, width, pieces: options.pieces, pressure: options.pressure.into() })
}

pub fn run(options: &Options) -> Outcome {
    let mut tuner = Tuner::new(subject(options), options.seed);
    let generations = options.generations;
    let in_file = |path: &PathBuf, error: &dyn std::error::Error| format!("{}: {error}", path.display());
    if let Some(path) = &options.from {
        let text = fs::read_to_string(path).map_err(|error| in_file(path, &error))?;
        tuner.read(&text).map_err(|error| in_file(path, &error))?;
    }
    for generation in 0..generations {
        let cooling = 1.0 - 0.8 * f64::from(generation) / f64::from(generations);
        let result = tuner.improve(f64::from(options.rate) / 100.0 * cooling);
        crate::report(format_args!("generation {}: {result:.3}", generation + 1));
        if let Some(path) = &options.checkpoint {
            fs::write(path, tuner.write()).map_err(|error| in_file(path, &error))?;
        }
    }
    crate::report(format_args!("final: {:.3}", tuner.measure(options.games)));
    Ok(write!(io::stdout(), "{}", tuner.write())?)
}
