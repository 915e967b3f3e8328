//! `replay`: checks a link or a file, and prints its result.

use std::fs::File;
use std::io::{self, Read, Write};

use wallkick::engine::Outcome;
use wallkick::replay::{MAX_TEXT_BYTES, Replay, ReplayError, Timeline};
use wallkick::text::Language::English;
use wallkick::text::Text;

#[derive(clap::Args)]
pub struct Options {
    /// A replay's link, its bare code, or the path of a saved replay
    replay: String,
}

fn read(source: &str) -> Result<Replay, Box<dyn std::error::Error>> {
    match (File::open(source), Replay::from_text(source)) {
        (Ok(file), _) => {
            let mut bytes = Vec::new();
            file.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Ok(Replay::from_text(&String::from_utf8_lossy(&bytes))?)
        }
        (Err(error), Err(ReplayError::NotAReplay)) => Err(format!("not a replay link, nor a file: {error}").into()),
        (Err(_), link) => Ok(link?),
    }
}

pub fn run(options: &Options) -> crate::Outcome {
    let timeline = Timeline::new(read(&options.replay)?)?;
    let (game, stats) = (timeline.last(), timeline.last().stats());
    let result = match game.outcome() {
        None => "unfinished".to_owned(),
        Some(Outcome::Won) => "won".to_owned(),
        Some(Outcome::ToppedOut(cause)) => format!("game over. {}", English.text(Text::TopOut(cause))),
    };
    let mut output = io::stdout();
    writeln!(output, "mode: {}", game.setup().true_mode().name())?;
    writeln!(output, "result: {result}")?;
    if game.setup().bot.is_some() {
        writeln!(output, "rounds: {} - {}", game.wins()[0], game.wins()[1])?;
    }
    writeln!(output, "score: {}", stats.score)?;
    writeln!(output, "lines: {}", stats.lines)?;
    writeln!(output, "pieces: {}", stats.pieces)?;
    writeln!(output, "time: {} ({} ms)", English.time(game.time(), 3), game.time())?;
    Ok(())
}
