//! `replay`: checks a link or a file, and prints its result.

use std::io::{self, Write};

use engine::matches::{Figures, LaneResult};
use wallkick::engine::{Mode, Outcome, Stats};
use wallkick::i18n::Language::English;
use wallkick::i18n::Text;
use wallkick::profile::records::Category;

use crate::source::{self, Options};

pub fn run(options: &Options) -> crate::Outcome {
    let timeline = options.read()?;
    let mut output = io::stdout();
    let setup = &timeline.setup;
    if options.json {
        for (viewpoint, track) in source::tracks(&timeline) {
            writeln!(output, "{}", source::figures(&timeline, viewpoint, track))?;
        }
        return Ok(());
    }
    if timeline.origin.is_import() || !(setup.is_solo() || Category::of(timeline.results()).mode() == Mode::Versus) {
        for (viewpoint, track) in source::tracks(&timeline) {
            let game = &track.last().game;
            let heading = source::heading(&timeline, viewpoint);
            let (Stats { pieces, lines, attack, score, .. }, time) = (game.stats(), English.time(game.time(), 3));
            writeln!(output, "{heading}. {pieces} pieces, {lines} lines, {attack} attack, score {score}, {time}")?;
        }
        return Ok(());
    }
    let results = timeline.results();
    let LaneResult { totals: Figures { stats, time, .. }, outcome, .. } = results.lanes[0];
    let result = match outcome {
        _ if results.champion() == Some(0) => "won".to_owned(),
        Some(Outcome::ToppedOut(cause)) if results.is_decided => {
            format!("game over. {}", English.text(Text::TopOut(cause)))
        }
        _ => "unfinished".to_owned(),
    };
    writeln!(output, "mode: {}", setup.true_mode().name())?;
    writeln!(output, "result: {result}")?;
    if let [ours, theirs] = &results.lanes[..] {
        writeln!(output, "rounds: {} - {}", ours.wins, theirs.wins)?;
    }
    writeln!(output, "score: {}", stats.score)?;
    writeln!(output, "lines: {}", stats.lines)?;
    writeln!(output, "pieces: {}", stats.pieces)?;
    writeln!(output, "time: {} ({time} ms)", English.time(time, 3))?;
    Ok(())
}
