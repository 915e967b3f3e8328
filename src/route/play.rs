//! The addresses of the play screen. They are apart from the rest so that a game starts without the code for those.

use std::fmt;

use engine::matches::replay::{MAX_LINK_CHARS, code_of};
use engine::matches::{GameKind, Match, MatchSetup};
use engine::{Mode, Rule, Rules, Ruleset};

use super::query::{Parts, excerpt, parameters, push_parameter, ruleset};
use super::{Allowed, RouteError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayRoute {
    /// The latest unfinished game, or else Marathon.
    Home,
    Mode(GameRequest),
    TwoPlayers,
    /// The code of the replay to race.
    Race(String),
}

impl PlayRoute {
    /// `None` for a bad address too. [`Route::parse`](super::Route::parse) says what is wrong with it.
    pub fn parse(address: &str) -> Option<PlayRoute> {
        PlayRoute::read(&Parts::of(address)).ok()?
    }

    /// A race against a game that is too long for a link has the address of whatever is unfinished.
    pub fn of_race(race: &Match) -> PlayRoute {
        let code = code_of(&race.rival_bytes());
        if code.len() <= MAX_LINK_CHARS { PlayRoute::Race(code) } else { PlayRoute::Home }
    }

    pub(super) fn read(parts: &Parts) -> Result<Option<PlayRoute>, RouteError> {
        if parts.is_too_long {
            return Err(RouteError::TooLong);
        }
        let (page, rest) = parts.page_and_rest();
        let route = match (page.as_str(), rest) {
            ("", "") => PlayRoute::Home,
            ("daily", "") => PlayRoute::Mode(GameRequest::daily()),
            ("two-players", "") => PlayRoute::TwoPlayers,
            ("race", code) if !code.is_empty() => return Ok(Some(PlayRoute::Race(code.to_owned()))),
            ("play", mode) => {
                let mode = Mode::from_name(mode).ok_or_else(|| RouteError::unknown_page(&parts.path))?;
                return Ok(Some(PlayRoute::Mode(GameRequest::parse(mode, parts.query)?)));
            }
            _ => return Ok(None),
        };
        parts.expect_no_parameters()?;
        Ok(Some(route))
    }
}

impl fmt::Display for PlayRoute {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PlayRoute::Home => formatter.write_str("#/"),
            PlayRoute::Mode(request) => request.fmt(formatter),
            PlayRoute::TwoPlayers => formatter.write_str("#/two-players"),
            PlayRoute::Race(code) => write!(formatter, "#/race/{code}"),
        }
    }
}

/// The game that a link asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRequest {
    pub mode: Mode,
    pub rules: Rules,
    pub seed: Seed,
}

/// Where each new game's pieces come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Random,
    Fixed(u64),
    /// The seed of the UTC date on which the game starts.
    Daily,
}

impl GameRequest {
    pub fn new(mode: Mode) -> GameRequest {
        let rules = if mode == Mode::Versus { Ruleset::League.applied_to(mode.rules()) } else { mode.rules() };
        GameRequest { mode, rules, seed: Seed::Random }
    }

    /// The Sprint that everyone gets on the same date.
    pub fn daily() -> GameRequest {
        GameRequest { seed: Seed::Daily, ..GameRequest::new(Mode::Sprint) }
    }

    pub fn kind(&self) -> GameKind {
        match self.seed {
            Seed::Random => GameKind::Mode(self.mode),
            Seed::Fixed(seed) => {
                MatchSetup { rules: self.rules, chosen_seed: true, ..MatchSetup::new(self.mode, seed) }.kind()
            }
            Seed::Daily => GameKind::Daily,
        }
    }

    /// What a mode lets the player set a rule to; `None` if the mode fixes it.
    pub fn allowed(mode: Mode, rule: Rule) -> Option<Allowed> {
        match rule {
            _ if mode == Mode::Custom => Some(rule.field().kind.into()),
            Rule::Level if mode == Mode::Classic => Some(Allowed::Numbers(mode.start_levels())),
            Rule::Level => Some(Allowed::Range(1, mode.start_levels().len() as u64)),
            Rule::Target if !mode.targets().is_empty() => Some(Allowed::Numbers(mode.targets())),
            _ => None,
        }
    }

    /// The same for this request. The Daily is the same for all, and so has no options.
    pub fn options(&self, rule: Rule) -> Option<Allowed> {
        if self.seed == Seed::Daily { None } else { GameRequest::allowed(self.mode, rule) }
    }

    /// The same request with one rule changed, if the mode allows that.
    pub fn with_rule(mut self, rule: Rule, value: u32) -> Option<GameRequest> {
        if !self.options(rule)?.contains(value) {
            return None;
        }
        (rule.field().set)(&mut self.rules, value);
        Some(self)
    }

    /// The same request under a set of rules, if the mode offers that choice.
    pub fn with_ruleset(self, ruleset: Ruleset) -> Option<GameRequest> {
        matches!(self.mode, Mode::Versus | Mode::Custom)
            .then(|| GameRequest { rules: ruleset.applied_to(self.rules), ..self })
    }

    fn parse(mode: Mode, query: &str) -> Result<GameRequest, RouteError> {
        let mut request = GameRequest::new(mode);
        let mut parameters = parameters(query)?;
        // First, so that single rules can differ from the set.
        for (name, value) in parameters.extract_if(.., |(name, _)| name == "rules") {
            request = request.with_ruleset(ruleset(&value)?).ok_or(RouteError::UnknownParameter(name))?;
        }
        for (name, value) in parameters {
            let bad = |allowed| RouteError::bad_value(&name, &value, allowed);
            if name == "seed" {
                request.seed = Seed::Fixed(value.parse().map_err(|_| bad(Allowed::Range(0, u64::MAX)))?);
                continue;
            }
            let rule = Rule::ALL.iter().find(|rule| rule.field().name == name);
            let rule = rule.and_then(|&rule| Some((rule.field(), GameRequest::allowed(mode, rule)?)));
            let (field, allowed) = rule.ok_or_else(|| RouteError::UnknownParameter(excerpt(&name)))?;
            let number = field.kind.read(&value).filter(|&number| allowed.contains(number));
            (field.set)(&mut request.rules, number.ok_or_else(|| bad(allowed))?);
        }
        Ok(request)
    }
}

impl fmt::Display for GameRequest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.seed == Seed::Daily {
            return formatter.write_str("#/daily");
        }
        let mut usual = GameRequest::new(self.mode).rules;
        let mut hash = ["#/play/", self.mode.name()].concat();
        if let Some(ruleset) = Ruleset::of(&self.rules).filter(|&ruleset| Some(ruleset) != Ruleset::of(&usual)) {
            push_parameter(&mut hash, "rules", ruleset.name());
            usual = ruleset.applied_to(usual);
        }
        for field in Rules::FIELDS.iter().filter(|field| (field.get)(&self.rules) != (field.get)(&usual)) {
            push_parameter(&mut hash, field.name, &field.text(&self.rules));
        }
        if let Seed::Fixed(seed) = self.seed {
            push_parameter(&mut hash, "seed", &seed.to_string());
        }
        formatter.write_str(&hash)
    }
}
