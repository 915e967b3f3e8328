//! The command line: the bot, the tools that measure and tune it, and replays and their reviews.

mod bot;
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
    /// Check a replay's link or file, Wallkick's or TETR.IO's, and print its result
    Replay(source::Options),
    /// Grade every placement of a replay or a fumen, and say what to work on
    Review(source::Options),
    /// Let the bot play a mode as its hints would, and print the replay's code
    Play(play::Options),
    /// Tune the evaluation's weights by self-play, and print them
    Tune(tune::Options),
}

type Outcome = Result<(), Box<dyn Error>>;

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
        Command::Play(options) => play::run(&options),
        Command::Tune(options) => tune::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as after `| head`.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}
