//! URL to screen, and back. Routes are hashes, so that the site works under any path.

mod drills;
mod place;

pub use drills::{OpenerLink, PuzzleChoice, review_hash};
use percent_encoding::percent_decode_str;
pub use place::{ReplayPlace, game_hash};

use crate::engine::field::Kind;
use crate::engine::{Mode, Placement, Rule, Rules, Ruleset};
use crate::fumen::MAX_PAGES;
use crate::matches::{GameKind, MatchSetup};
use crate::openers::OpenerId;
use crate::practice::lessons::LessonId;
use crate::profile::records::RecordId;

/// The longest address that is read; a replay's has a limit of its own.
pub const MAX_BYTES: usize = 1_000_000;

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

/// A practice position as a link spells it. Each part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeLink {
    pub fumen: String,
    pub queue: String,
    pub hold: String,
    /// Which of the fumen's pages, counting from 0.
    pub page: usize,
    pub ruleset: Ruleset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(GameRequest),
    Modes,
    Practice(PracticeLink),
    Lessons,
    Lesson(LessonId),
    Finesse,
    /// The trainer, starting with one placement.
    FinesseOf(Placement),
    Openers,
    Opener(OpenerLink),
    WhichOpener,
    Puzzles(PuzzleChoice),
    DueMistakes,
    Progress,
    /// A fumen, to be reviewed as a game.
    Review(String),
    /// A replay's code; with none, the page that opens one.
    Replay(String),
    /// A game that is kept in Records.
    Game(RecordId, ReplayPlace),
    /// The code of the replay to race.
    Race(String),
    Friends,
    RelayHelp,
    TwoPlayers,
    /// An invite; with none, a new room.
    Room(String),
    Records,
    Settings,
    /// The keys and handling of one of the two players, counting from 0.
    PlayerSettings(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    TooLong,
    UnknownPage(String),
    UnknownParameter(String),
    /// A parameter that is given twice, with different values.
    Repeated(String),
    /// A parameter's name, its value, and what it may be.
    BadValue(String, String, Allowed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowed {
    Range(u64, u64),
    Names(&'static [&'static str]),
    Numbers(&'static [u16]),
    /// Each of the seven pieces, once.
    Bag,
}

impl RouteError {
    pub fn unknown_page(path: &str) -> RouteError {
        RouteError::UnknownPage(excerpt(path))
    }

    pub fn bad_value(name: &str, value: &str, allowed: Allowed) -> RouteError {
        RouteError::BadValue(name.to_owned(), excerpt(value), allowed)
    }
}

impl Allowed {
    fn contains(self, value: u32) -> bool {
        match self {
            Allowed::Range(min, max) => (min..=max).contains(&value.into()),
            Allowed::Names(names) => (value as usize) < names.len(),
            Allowed::Bag => false,
            Allowed::Numbers(numbers) => numbers.iter().any(|&number| u32::from(number) == value),
        }
    }
}

impl From<Kind> for Allowed {
    fn from(kind: Kind) -> Allowed {
        match kind.names() {
            [] => Allowed::Range(kind.range().0.into(), kind.range().1.into()),
            names => Allowed::Names(names),
        }
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().trim().to_owned()
}

/// Enough of the player's text to recognise it in a message.
fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

fn parameters(query: &str) -> Result<Vec<(String, String)>, RouteError> {
    // No page has this many, so one of them will be refused by name.
    const MOST: usize = 64;
    let mut parameters: Vec<(String, String)> = Vec::new();
    for pair in query.split('&').filter(|pair| !decode(pair).is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let (name, value) = (decode(name).to_ascii_lowercase(), decode(value));
        match parameters.iter().find(|(earlier, _)| *earlier == name) {
            Some((_, earlier)) if *earlier != value => return Err(RouteError::Repeated(excerpt(&name))),
            None if parameters.len() < MOST => parameters.push((name, value)),
            _ => {}
        }
    }
    Ok(parameters)
}

fn ruleset(name: &str) -> Result<Ruleset, RouteError> {
    Ruleset::from_name(name).ok_or_else(|| RouteError::bad_value("rules", name, Allowed::Names(Ruleset::NAMES)))
}

impl Route {
    /// Reads a hash, or a whole URL.
    pub fn parse(address: &str) -> Result<Route, RouteError> {
        let hash = match address.split_once('#') {
            Some((_, hash)) => hash,
            None if address.contains("://") => "",
            None => address,
        };
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = decode(path);
        let path = path.trim_matches('/');
        let (page, rest) = path.split_once('/').unwrap_or((path, ""));
        let unknown = || RouteError::unknown_page(path);
        let route = match (page.to_ascii_lowercase().as_str(), rest) {
            ("replay", code) => return Ok(Route::Replay(code.to_owned())),
            _ if hash.len() > MAX_BYTES => return Err(RouteError::TooLong),
            ("game", key) => {
                return Ok(Route::Game(RecordId::from_key(key).ok_or_else(unknown)?, ReplayPlace::in_text(address)?));
            }
            ("race" | "friends", "") => Route::Friends,
            ("race", code) => return Ok(Route::Race(code.to_owned())),
            // Chat programs add parameters of their own to a link.
            ("room", invite) => return Ok(Route::Room(invite.to_owned())),
            ("modes", "") => Route::Modes,
            ("relay", "") => Route::RelayHelp,
            ("two-players", "") => Route::TwoPlayers,
            ("play", mode) => {
                return GameRequest::parse(Mode::from_name(mode).ok_or_else(unknown)?, query).map(Route::Play);
            }
            ("practice", "") => return PracticeLink::parse(query).map(Route::Practice),
            ("", "") => Route::Home,
            ("daily", "") => Route::Play(GameRequest::daily()),
            ("lessons", "") => Route::Lessons,
            ("lessons", id) => Route::Lesson(LessonId::from_name(id).ok_or_else(unknown)?),
            ("finesse", "") => Route::Finesse,
            ("finesse", name) => Route::FinesseOf(drills::finesse_target(name).ok_or_else(unknown)?),
            ("openers", "") => Route::Openers,
            ("openers", name) if name.eq_ignore_ascii_case("which") => Route::WhichOpener,
            ("openers", name) => {
                return OpenerLink::parse(OpenerId::from_slug(name).ok_or_else(unknown)?, query).map(Route::Opener);
            }
            ("puzzles", name) if name.eq_ignore_ascii_case("mistakes") => Route::DueMistakes,
            ("puzzles", name) => Route::Puzzles(PuzzleChoice::from_name(name).ok_or_else(unknown)?),
            ("progress", "") => Route::Progress,
            ("review", "") => return drills::reviewed_fumen(query).map(Route::Review),
            ("records", "") => Route::Records,
            ("settings", "") => Route::Settings,
            ("settings", name) if name.eq_ignore_ascii_case("player-1") => Route::PlayerSettings(0),
            ("settings", name) if name.eq_ignore_ascii_case("player-2") => Route::PlayerSettings(1),
            _ => return Err(unknown()),
        };
        parameters(query)?.first().map_or(Ok(route), |(name, _)| Err(RouteError::UnknownParameter(excerpt(name))))
    }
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
        GameRequest::allowed(self.mode, rule).filter(|_| self.seed != Seed::Daily)
    }

    /// The same request with one rule changed, if the mode allows that.
    pub fn with_rule(mut self, rule: Rule, value: u32) -> Option<GameRequest> {
        self.options(rule)?.contains(value).then(|| (rule.field().set)(&mut self.rules, value))?;
        Some(self)
    }

    /// The same request under a set of rules, if the mode offers that choice.
    pub fn with_ruleset(self, ruleset: Ruleset) -> Option<GameRequest> {
        matches!(self.mode, Mode::Versus | Mode::Custom)
            .then(|| GameRequest { rules: ruleset.applied_to(self.rules), ..self })
    }

    fn parse(mode: Mode, query: &str) -> Result<GameRequest, RouteError> {
        let (mut request, mut parameters) = (GameRequest::new(mode), parameters(query)?);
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

    pub fn hash(&self) -> String {
        if self.seed == Seed::Daily {
            return "#/daily".to_owned();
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
        hash
    }
}

impl PracticeLink {
    fn parse(query: &str) -> Result<PracticeLink, RouteError> {
        let mut link = PracticeLink::default();
        for (name, value) in parameters(query)? {
            match name.as_str() {
                "fumen" => link.fumen = value,
                "queue" => link.queue = value,
                "hold" => link.hold = value,
                "rules" => link.ruleset = ruleset(&value)?,
                "page" => {
                    let page = value.parse().ok().filter(|page| (1..=MAX_PAGES).contains(page));
                    let bad = || RouteError::bad_value(&name, &value, Allowed::Range(1, MAX_PAGES as u64));
                    link.page = page.ok_or_else(bad)? - 1;
                }
                _ => return Err(RouteError::UnknownParameter(excerpt(&name))),
            }
        }
        Ok(link)
    }

    pub fn hash(&self) -> String {
        let mut hash = "#/practice".to_owned();
        for (name, value) in [("fumen", &self.fumen), ("queue", &self.queue), ("hold", &self.hold)] {
            push_parameter(&mut hash, name, value);
        }
        if self.page > 0 {
            push_parameter(&mut hash, "page", &(self.page + 1).to_string());
        }
        if self.ruleset != Ruleset::Standard {
            push_parameter(&mut hash, "rules", self.ruleset.name());
        }
        hash
    }
}

fn push_parameter(hash: &mut String, name: &str, value: &str) {
    // What chat programs would take for markup, or for the end of the link.
    const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::NON_ALPHANUMERIC.remove(b'@').remove(b'-');
    if !value.is_empty() {
        hash.push(if hash.contains('?') { '&' } else { '?' });
        hash.push_str(name);
        hash.push('=');
        hash.extend(percent_encoding::utf8_percent_encode(value, ESCAPED));
    }
}
