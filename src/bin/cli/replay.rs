//! `replay`: checks a link or a file, and prints its result.

use std::io::{self, Write};

use wallkick::engine::{Outcome, Stats};
use wallkick::text::Language::English;
use wallkick::text::Text;

use crate::source::{self, Options};

pub fn run(options: &Options) -> crate::Outcome {
    let (players, mut output) = (options.read()?, io::stdout());
    if options.json {
        for (round, player) in source::rounds_and_players(&players) {
            writeln!(output, "{}", source::figures(&players[player], round))?;
        }
        return Ok(());
    }
    if players[0].film().is_some() {
        for footage in &players {
            let (game, heading) = (footage.last().player(), source::heading(footage).unwrap_or_default());
            let (Stats { pieces, lines, attack, score, .. }, time) = (game.stats(), English.time(game.time(), 3));
            writeln!(output, "{heading}. {pieces} pieces, {lines} lines, {attack} attack, score {score}, {time}")?;
        }
        return Ok(());
    }
    let (game, stats) = (players[0].last(), players[0].last().stats());
    let result = match game.outcome() {
        None => "unfinished".to_owned(),
        Some(Outcome::Won) => "won".to_owned(),
        Some(Outcome::ToppedOut(cause)) => format!("game over. {}", English.text(Text::TopOut(cause))),
    };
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
