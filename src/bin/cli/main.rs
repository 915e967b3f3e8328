//! The command line: the bot, the tools that measure and tune it, and games, their reviews and Insights.

mod bot;
mod figures;
mod input;
mod insights;
mod perft;
mod play;
mod replay;
mod review;
mod source;
mod tune;

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// Wallkick's bot and tools.
#[derive(Parser)]
#[command(name = "wallkick-cli", version)]
enum Command {
    /// Speak the Tetris Bot Protocol on standard input and output
    Bot,
    /// Count and time the ways to place a queue
    Perft(perft::Options),
    /// Check games, and print their results
    Replay(replay::Options),
    /// Grade every placement of games or fumens, and say what to work on
    Review(review::Options),
    /// Sum up a player's games, and say what loses them
    Insights(insights::Options),
    /// Let the bot play a mode as its hints would, and print the replay's code
    Play(play::Options),
    /// Tune the evaluation's weights by self-play, and print them
    Tune(tune::Options),
}

#[derive(clap::Args)]
struct Hands {
    /// In Classic, count on so many taps a second in place of DAS
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=30))]
    tap_rate: u8,
}

type Outcome = Result<(), Box<dyn Error>>;

/// A failure whose causes have been printed.
#[derive(Debug)]
struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}

impl Error for Reported {}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed or full.
fn report(line: fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Bot => bot::run(),
        Command::Perft(options) => perft::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Insights(options) => insights::run(&options),
        Command::Play(options) => play::run(&options),
        Command::Tune(options) => tune::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as after `| head`.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<Reported>() => ExitCode::FAILURE,
        Err(error) => {
            report(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}
