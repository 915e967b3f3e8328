//! `play`: the bot plays a mode as its hints would.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wallkick::coach::{self, Aim, Situation};
use wallkick::engine::{Mode, Rule, Ruleset, Timing};
use wallkick::profile::settings::Settings;
use wallkick::replay::Recording;
use wallkick::route::{GameRequest, RouteError};
use wallkick::store::Notice;
use wallkick::text::Language::English;
use wallkick::versus::{Match, MatchSetup, Seat};
use wallkick::wording;

/// The time from one piece to the next.
const PIECE_MS: u32 = 400;

#[derive(clap::Args)]
pub struct Options {
    #[arg(ignore_case = true, value_parser = mode_parser())]
    mode: Mode,
    /// The same seed gives the same game
    #[arg(long)]
    seed: u64,
    /// The size of the goal, where the mode offers several
    #[arg(long)]
    target: Option<u32>,
    /// The starting level, where the mode offers several
    #[arg(long)]
    level: Option<u32>,
    /// The rules of attack, for Versus and Custom
    #[arg(long, ignore_case = true, value_parser = Ruleset::NAMES.to_vec())]
    rules: Option<String>,
    /// Stop after this many pieces, if the game has not ended
    #[arg(long, default_value_t = 1000)]
    pieces: u32,
    /// In Classic, tap so many times a second in place of DAS
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=30))]
    tap_rate: u8,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::NAMES).try_map(|name| Mode::from_name(&name).ok_or("no such mode"))
}

fn setup(options: &Options) -> Result<MatchSetup, Notice> {
    let (mode, mut request) = (options.mode, GameRequest::new(options.mode));
    for (rule, value) in [(Rule::Target, options.target), (Rule::Level, options.level)] {
        let (Some(value), name) = (value, rule.field().name) else { continue };
        let refusal = match request.options(rule) {
            Some(allowed) => RouteError::bad_value(name, &value.to_string(), allowed),
            None => RouteError::UnknownParameter(name.to_owned()),
        };
        request = request.with_rule(rule, value).ok_or(Notice::Route(refusal))?;
    }
    if let Some(ruleset) = options.rules.as_deref().and_then(Ruleset::from_name) {
        request =
            request.with_ruleset(ruleset).ok_or(Notice::Route(RouteError::UnknownParameter("rules".to_owned())))?;
    }
    coach::covers(&request.rules).map_err(Notice::Unsupported)?;
    let bot = (mode == Mode::Versus).then_some(Settings::default().bot);
    Ok(MatchSetup {
        rules: request.rules,
        handling: coach::bot_handling(),
        chosen_seed: true,
        bot,
        ..MatchSetup::new(mode, options.seed)
    })
}

pub fn run(options: &Options) -> crate::Outcome {
    let setup = setup(options).map_err(|notice| wording::notice(English, &notice))?;
    let mut recording = Recording::new(setup)?;
    let mut opponent_due = 0;
    while recording.state().outcome().is_none() && recording.state().stats().pieces < options.pieces {
        let now = recording.state().now();
        if let Some(bot) = setup.bot.filter(|_| now >= opponent_due) {
            opponent_due = now + 10_000 / u32::from(bot.speed);
            make_move(&mut recording, Seat::Opponent, |seen| coach::bot_move(seen, bot.level, now.into()));
        }
        let pieces = recording.state().stats().pieces;
        make_move(&mut recording, Seat::Player, |seen| coach::advise(&seen.clone().tapping(options.tap_rate)));
        if setup.rules.timing == Timing::Free {
            recording.advance(now + PIECE_MS);
            continue;
        }
        let is_waiting = |game: &Match| game.stats().pieces == pieces || game.player().active().is_none();
        while let Some(due) = recording.state().next_deadline().filter(|_| is_waiting(recording.state())) {
            recording.advance(due);
        }
    }
    Ok(writeln!(io::stdout(), "{}", recording.replay().to_code())?)
}

fn make_move(recording: &mut Recording, seat: Seat, choose: impl Fn(&Situation) -> Option<coach::Advice>) {
    let (state, aim) = (recording.state(), Aim::of(recording.state().setup().mode));
    let game = state.game(seat).filter(|_| !state.is_between_rounds());
    let Some(game) = game else { return };
    let advice = Situation::of(game, game.rules().previews.into(), aim).and_then(|seen| choose(&seen));
    // The game's clock is its round's.
    let round_began = state.now() - game.now();
    for (time, input) in advice.map_or_else(Vec::new, |advice| coach::inputs_for(game, &advice)) {
        recording.apply(round_began + time, seat, input);
    }
}
