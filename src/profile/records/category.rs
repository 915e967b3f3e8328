//! Which games are alike enough to be ranked together.

use engine::matches::replay::rule_values;
use engine::matches::{Contest, GameKind, MatchSetup, Results, Role};
use engine::{Goal, Mode, Rule, Rules, Ruleset};
use serde::{Deserialize, Serialize};

/// Added to the bot's level in the goal of a match under League rules.
const LEAGUE: u32 = 256;

/// The games that are ranked together. They sort in the order of the modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Category {
    pub(super) mode: u8,
    pub(super) is_daily: bool,
    /// The goal's size, or 0 for none. For Versus the bot's level and its rules, and for Custom a hash of the rules.
    pub goal: u32,
    /// The starting level, where that is an option of the mode.
    pub level: u8,
    /// For Versus, the bot's speed in tenths and the wins needed.
    pub speed_and_length: Option<(u8, u8)>,
}

impl Category {
    /// Every imported match. It sorts after the modes.
    pub const IMPORTED: Category =
        Category { mode: u8::MAX, is_daily: false, goal: 0, level: 1, speed_and_length: None };

    /// Every other match that does not rank: with friends, or against the bot outside Versus.
    pub const FRIENDS: Category = Category { mode: u8::MAX - 1, ..Category::IMPORTED };

    pub fn is_ranked(self) -> bool {
        self != Category::IMPORTED && self != Category::FRIENDS
    }

    pub fn is_custom(self) -> bool {
        self.is_ranked() && self.mode() == Mode::Custom
    }

    pub fn of(results: &Results) -> Category {
        if !results.origin.is_played_here() {
            return Category::IMPORTED;
        }
        Category::of_setup(&results.setup, !results.lanes[results.setup.first_person()].has_goal)
    }

    /// A game that was played on has no goal, whatever its setup says.
    pub fn of_setup(setup: &MatchSetup, has_no_goal: bool) -> Category {
        let is_duel = setup.players.len() == 2 && setup.bot.is_some() && setup.contest() == Contest::Versus;
        if setup.is_solo() || setup.has(Role::Replay) || is_duel {
            Category::of_game(setup, has_no_goal)
        } else {
            Category::FRIENDS
        }
    }

    /// The same for what is played, whoever plays it.
    pub fn of_game(setup: &MatchSetup, has_no_goal: bool) -> Category {
        let mode = setup.true_mode();
        let rules = setup.rules;
        let bot = if mode == Mode::Versus { setup.bot } else { None };
        let goal = match bot {
            Some(bot) if Ruleset::of(&rules) == Some(Ruleset::League) => LEAGUE + u32::from(bot.level),
            Some(bot) => bot.level.into(),
            None if mode == Mode::Custom => hash(&rules),
            None if has_no_goal || rules.goal == Goal::None => 0,
            None => rules.target.into(),
        };
        Category {
            mode: mode as u8,
            is_daily: setup.day().is_some(),
            goal,
            level: if mode == Mode::Custom { 1 } else { rules.level },
            speed_and_length: bot.map(|bot| (bot.speed, setup.first_to)),
        }
    }

    /// For Versus.
    pub fn rules_and_bot_level(self) -> (Ruleset, u32) {
        (if self.goal >= LEAGUE { Ruleset::League } else { Ruleset::Standard }, self.goal % LEAGUE)
    }

    pub fn kind(self) -> GameKind {
        if self.is_daily { GameKind::Daily } else { GameKind::Mode(self.mode()) }
    }

    pub fn mode(self) -> Mode {
        Mode::ALL.get(usize::from(self.mode)).copied().unwrap_or(Mode::Custom)
    }

    /// Whether the longer game is the better one.
    pub fn is_endurance(self) -> bool {
        self.mode() == Mode::Survival
    }

    /// Whether the faster win is the better game.
    pub fn is_timed(self) -> bool {
        self.mode().is_race() || self.mode() == Mode::Versus
    }
}

fn hash(rules: &Rules) -> u32 {
    let values = Rule::ALL.iter().zip(rule_values(rules)).filter(|&(&rule, _)| rule != Rule::Countdown);
    values.fold(0, |hash, (_, value)| hash.wrapping_mul(65_599).wrapping_add(value))
}
