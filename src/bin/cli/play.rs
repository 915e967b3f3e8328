//! `play`: the bot plays a mode as its hints would.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use coach::{Aim, Situation};
use engine::matches::{LaneId, Match, MatchSetup};
use wallkick::engine::{Game, Mode, Rule, Ruleset, Timing};
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::settings::Settings;
use wallkick::route::{GameRequest, RouteError};
use wallkick::store::Notice;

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
    #[command(flatten)]
    hands: crate::Hands,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::NAMES).try_map(|name| Mode::from_name(&name).ok_or("no such mode"))
}

fn setup(options: &Options) -> Result<MatchSetup, Notice> {
    let mode = options.mode;
    let mut request = GameRequest::new(options.mode);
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
    let settings = Settings::default();
    let mut setup = MatchSetup::new(mode, options.seed);
    if mode == Mode::Versus {
        setup = setup.with_bot(settings.bot, settings.first_to);
    }
    for player in &mut setup.players {
        player.handling = coach::bot_handling();
    }
    Ok(MatchSetup { rules: request.rules, chosen_seed: true, ..setup })
}

pub fn run(options: &Options) -> crate::Outcome {
    let setup = setup(options).map_err(|notice| format::notice(English, &notice))?;
    let mut game = Match::new(setup.clone())?;
    let mut opponent_due = 0;
    while !game.is_decided() && game.results().lanes[0].totals.stats.pieces < options.pieces {
        if game.round().is_closed() {
            game.add_round();
            opponent_due = 0;
        }
        let now = game.now();
        if now >= opponent_due
            && let Some(bot) = setup.bot
        {
            opponent_due = now + 10_000 / u32::from(bot.speed);
            make_move(&mut game, 1, |seen| coach::bot_move(seen, bot.level, now.into()));
        }
        let pieces = game.lane(0).game().stats().pieces;
        make_move(&mut game, 0, |seen| coach::advise(&seen.clone().tapping(options.hands.tap_rate)));
        if setup.rules.timing == Timing::Free {
            game.play_to(now + PIECE_MS);
            continue;
        }
        let is_waiting = |own: &Game| own.stats().pieces == pieces || own.active().is_none();
        while is_waiting(game.lane(0).game())
            && let Some(due) = game.round().next_deadline(0)
        {
            game.play_to(due);
        }
    }
    Ok(writeln!(io::stdout(), "{}", game.to_code())?)
}

fn make_move(game: &mut Match, lane: LaneId, choose: impl Fn(&Situation) -> Option<coach::Advice>) {
    let own = game.lane(lane).game();
    let aim = Aim::of(game.setup().mode);
    let advice = Situation::of(own, own.rules().previews.into(), aim).and_then(|seen| choose(&seen));
    for (time, input) in advice.map_or_else(Vec::new, |advice| coach::inputs_for(own, &advice)) {
        game.write(lane, time, input);
    }
}
