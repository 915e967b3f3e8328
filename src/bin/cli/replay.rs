//! `replay`: checks games, and prints their results.

use std::fmt::{self, Write as _};
use std::io::{self, Write as _};

use engine::matches::timeline::Timeline;
use engine::matches::{Figures, LaneResult};
use wallkick::engine::{Mode, Outcome, Stats};
use wallkick::i18n::Language::English;
use wallkick::i18n::Text;
use wallkick::profile::records::Category;

use crate::figures::{figures, heading, tracks};
use crate::input::Game;
use crate::source::Sources;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    sources: Sources,
    /// Print a JSON object for each player in each round
    #[arg(long)]
    pub json: bool,
}

impl Options {
    /// Prints what `describe` says of each game. In words, each of several comes under the name of its source.
    pub fn print(&self, describe: impl Fn(&Game) -> Result<String, String> + Sync) -> crate::Outcome {
        let with_name = |game: Game| {
            let name = if self.json || game.is_alone { String::new() } else { format!("# {}\n", game.source) };
            Ok(name + &describe(&game)?)
        };
        self.sources.run(with_name, |text| io::stdout().write_all(text.as_bytes()))?.outcome()
    }
}

pub fn run(options: &Options) -> crate::Outcome {
    options.print(|Game { source, timeline, .. }| {
        if options.json {
            return Ok(tracks(timeline)
                .map(|(at, track)| figures(source, timeline, at, track).to_string() + "\n")
                .collect());
        }
        let mut text = String::new();
        write_result(&mut text, timeline).map_err(|error| error.to_string())?;
        Ok(text)
    })
}

fn write_result(output: &mut String, timeline: &Timeline) -> fmt::Result {
    let setup = &timeline.setup;
    if timeline.origin.is_import() || !(setup.is_solo() || Category::of(timeline.results()).mode() == Mode::Versus) {
        for (viewpoint, track) in tracks(timeline) {
            let game = &track.last().game;
            let heading = heading(timeline, viewpoint);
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
