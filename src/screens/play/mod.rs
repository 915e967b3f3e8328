//! The play screen: every match that is played on this device, and the unfinished one of each kind.

mod choosing;
mod running;
mod spares;
#[cfg(feature = "web")]
pub(crate) mod view;

pub(crate) use choosing::Finished;
pub use spares::SpareAction;

use engine::matches::{Day, Figures, GameKind, LaneId, Match, MatchSetup, Player, Results, Role};
use engine::{Game, Gravity, Input, Locking, Mode, Phase, Rule, Rules, Ruleset};

use crate::profile::records::{Category, Record};
use crate::profile::suspended::Suspended;
use crate::route::{GameRequest, Seed};
use crate::store::clock::Clock;
use crate::store::driver::Driver;
use crate::store::{
    BoardAction, BoardState, LinkKind, Screen, ScreenAction, Shared, Sharing, SideEffect, State, Status,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    PlayOn,
    /// Shares a link to the next game.
    ShareRules,
}

/// What New Game starts.
#[derive(Clone, Debug)]
pub enum Offer {
    Mode(GameRequest),
    TwoPlayers,
    /// Any race against the game that is to be raced.
    Race(Box<Match>),
}

impl Offer {
    fn kind(&self) -> GameKind {
        match self {
            Offer::Mode(request) => request.kind(),
            Offer::TwoPlayers => GameKind::TwoPlayers,
            Offer::Race(_) => GameKind::Race,
        }
    }
}

#[derive(Debug)]
pub struct Play {
    offer: Offer,
    /// The offered kind's game; before New Game, an unplayed one that gives the boards their size.
    game: Match,
    started: bool,
    /// Other kinds' unfinished games.
    suspended: Vec<Match>,
    /// Further ones, which another tab has paused or a file has brought.
    pub spares: Vec<Suspended>,
    /// The latest result that can be played on from, until it is or its kind has a new game.
    win: Option<Box<Finished>>,
    /// Whether the player has set the offer's options, as against following a link to them.
    has_own_options: bool,
    /// The kinds, in the order in which they were last played.
    order: Vec<GameKind>,
    driver: Driver,
    /// The time in the latest round, which runs on through the break after it.
    clock: Clock,
    saved_at: u32,
    /// The last game finished, and the personal best that it was up against.
    last_record: Option<Record>,
    best_before: Option<Record>,
}

fn unplayed(setup: MatchSetup) -> Match {
    Match::new(setup).expect("rules and handling are only set through their fields")
}

impl Default for Play {
    fn default() -> Play {
        Play {
            offer: Offer::Mode(GameRequest::new(Mode::Marathon)),
            game: unplayed(MatchSetup::new(Mode::Marathon, 0)),
            started: false,
            suspended: Vec::new(),
            spares: Vec::new(),
            win: None,
            has_own_options: false,
            order: Vec::new(),
            driver: Driver::default(),
            clock: Clock::default(),
            saved_at: 0,
            last_record: None,
            best_before: None,
        }
    }
}

/// The player, as a race names them.
pub(crate) fn challenger(shared: &Shared) -> Player {
    Player { name: shared.profile.name.clone(), role: Role::Person, handling: shared.profile.handling }
}

impl Play {
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The mode that is on offer, with its options. A race and two players have none.
    pub fn request(&self) -> Option<&GameRequest> {
        if let Offer::Mode(request) = &self.offer { Some(request) } else { None }
    }

    pub fn rules_on_offer(&self) -> Rules {
        self.request().map_or(self.game.setup().rules, |request| request.rules)
    }

    fn is_unfinished(&self) -> bool {
        self.started && !self.game.is_decided()
    }

    /// The kind of the game on show.
    pub fn kind(&self) -> GameKind {
        self.game.setup().kind()
    }

    pub fn is_pair(&self) -> bool {
        self.driver.is_pair()
    }

    pub fn running_kind(&self) -> Option<GameKind> {
        self.clock.is_running().then(|| self.kind())
    }

    /// Every unfinished game, the latest to be played last.
    pub fn all_unfinished(&self) -> impl Iterator<Item = &Match> {
        self.order.iter().filter_map(|&kind| self.unfinished(kind))
    }

    pub fn unfinished(&self, kind: GameKind) -> Option<&Match> {
        let on_show = self.is_unfinished().then_some(&self.game);
        self.suspended.iter().chain(on_show).find(|game| game.setup().kind() == kind)
    }

    fn note_played(&mut self, kind: GameKind) {
        self.order.retain(|&other| other != kind);
        self.order.push(kind);
    }

    /// The record of the game that has just ended.
    pub fn last_record(&self) -> Option<&Record> {
        self.last_record.as_ref()
    }

    /// The personal best to compare the game on show with.
    pub fn best<'a>(&'a self, shared: &'a Shared) -> Option<&'a Record> {
        if self.game.is_decided() {
            return self.best_before.as_ref();
        }
        let was_played_on = self.game.lane(self.lane()).game().rules().goal != self.game.setup().rules.goal;
        shared.records.best(Category::of_setup(self.game.setup(), was_played_on))
    }

    /// Whether the game that has just ended beat an earlier best.
    pub fn is_new_best(&self) -> bool {
        let records = self.last_record.as_ref().zip(self.best_before.as_ref());
        self.game.is_decided() && records.is_some_and(|(record, best)| record.is_ranked() && record.beats(best))
    }

    /// A race's time at every tenth line so far, each with the personal best's.
    pub fn splits(&self, shared: &Shared) -> Vec<(u32, Option<u32>)> {
        let ours = &self.game.lane(self.lane()).tally().splits;
        if !self.game.setup().mode.is_race() || ours.is_empty() {
            return Vec::new();
        }
        let best = self.best(shared).map_or(&[][..], |best| &best.splits);
        ours.iter().enumerate().map(|(index, &split)| (split, best.get(index).copied())).collect()
    }

    /// Puts a game on show, stopped where it has got to.
    fn show(&mut self, game: Match, started: bool, shared: &Shared) {
        let bot = game.setup().bot.unwrap_or(shared.profile.settings.bot);
        self.driver = Driver::new(game.setup(), bot, |_| true);
        self.clock = Clock::stopped_at(game.now());
        self.saved_at = game.now();
        self.started = started;
        self.game = game;
    }

    /// Rebuilds the boards that wait for New Game, after a change of rules or settings.
    fn refresh_unplayed(&mut self, shared: &Shared) {
        if !self.started {
            self.show(self.next_game(0, shared), false, shared);
        }
    }

    fn next_game(&self, fresh_seed: u64, shared: &Shared) -> Match {
        match &self.offer {
            Offer::Race(race) => race.raced_again(challenger(shared)),
            Offer::Mode(_) | Offer::TwoPlayers => unplayed(self.setup(fresh_seed, shared)),
        }
    }

    /// What New Game would start, but for a random seed.
    pub fn next_setup(&self, shared: &Shared) -> MatchSetup {
        self.setup(0, shared)
    }

    fn setup(&self, fresh_seed: u64, shared: &Shared) -> MatchSetup {
        match &self.offer {
            Offer::Mode(request) => setup_of_mode(request, fresh_seed, shared),
            Offer::Race(race) => race.setup().clone(),
            Offer::TwoPlayers => {
                let friends = shared.profile.settings.friends;
                let players = shared.profile.pair.iter().map(|own| Player::new(Role::Person, own.handling)).collect();
                let setup = MatchSetup { players, ..friends.setup(fresh_seed) };
                if friends.pair_has_bot { setup.with_bot(friends.bot, friends.first_to) } else { setup }
            }
        }
    }

    fn change_request(&mut self, request: Option<GameRequest>, shared: &mut Shared) {
        let Some(request) = request else { return };
        self.offer = Offer::Mode(request);
        if request.kind() != self.kind() {
            self.choose(Offer::Mode(request), shared);
        }
        self.has_own_options = true;
        self.refresh_unplayed(shared);
        if request.mode == Mode::Custom {
            shared.edit_profile(|profile| profile.custom = request.rules);
        } else if request.mode == Mode::Classic {
            shared.edit_profile(|profile| profile.settings.classic_level = request.rules.level);
        }
        shared.sharing = None;
        shared.effects.push(SideEffect::ReplaceAddress(request.to_string()));
    }

    pub(crate) fn offer_own_rules(&mut self, shared: &mut Shared) {
        let custom = self.request().filter(|request| request.mode == Mode::Custom);
        self.change_request(custom.map(|&request| GameRequest { rules: shared.profile.custom, ..request }), shared);
    }

    fn reduce(&mut self, action: PlayAction, shared: &mut Shared) {
        match action {
            PlayAction::PlayOn => {
                if self.game.can_play_on() {
                    self.forget_win();
                    self.clock = Clock::stopped_at(self.game.now());
                    self.clock.start(shared.now.ms);
                    shared.sharing = None;
                    self.steer(0, Input::PlayOn, shared);
                }
            }
            PlayAction::ShareRules => {
                if let Some(request) = self.request() {
                    shared.share(Ok(Sharing::Link(LinkKind::Rules, request.to_string())));
                }
            }
        }
    }
}

fn setup_of_mode(&GameRequest { mode, mut rules, seed }: &GameRequest, fresh_seed: u64, shared: &Shared) -> MatchSetup {
    let settings = &shared.profile.settings;
    if !settings.countdown {
        rules.countdown_ms = 0;
    }
    if settings.no_gravity {
        rules.gravity = Gravity::Off;
        rules.locking = Locking::Manual;
    }
    let number = match seed {
        Seed::Random => fresh_seed,
        Seed::Fixed(seed) => seed,
        Seed::Daily => Day::of(shared.now.date).seed(),
    };
    let players = vec![Player::new(Role::Person, shared.profile.handling)];
    let setup = MatchSetup { rules, chosen_seed: seed != Seed::Random, players, ..MatchSetup::new(mode, number) };
    match mode {
        Mode::Versus => setup.with_bot(settings.bot, settings.first_to),
        Mode::Classic if settings.classic_bot => setup.with_bot(settings.bot, 1),
        _ => setup,
    }
}

impl Screen for Play {
    fn board(&self) -> Option<&dyn BoardState> {
        Some(self)
    }

    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        self.reduce_game(action, shared);
    }

    /// A game can end before the earlier ones have been read.
    fn take_records(&mut self, shared: &mut Shared) {
        if let Some(record) = &self.last_record {
            self.best_before = shared.records.best_other_than(record).cloned();
        }
    }

    /// So that a pause gives no time to think.
    fn hides_board(&self) -> bool {
        self.status() == Status::Paused
    }

    fn offers_hints(&self) -> bool {
        matches!(self.game.setup().mode, Mode::Zen | Mode::Classic | Mode::Arcade | Mode::Endless) && !self.is_pair()
    }

    fn results(&self) -> Option<Results> {
        Some(self.game.results())
    }

    fn own_lane(&self, _shared: &Shared) -> Option<LaneId> {
        if self.is_pair() { None } else { Some(self.lane()) }
    }

    fn replay_bytes(&self) -> Option<Vec<u8>> {
        self.started.then(|| self.game.to_bytes())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.rules_on_offer())
    }

    fn set_rule(&mut self, rule: Rule, value: u32, shared: &mut Shared) {
        self.change_request(self.request().and_then(|request| request.with_rule(rule, value)), shared);
    }

    fn set_ruleset(&mut self, ruleset: Ruleset, shared: &mut Shared) {
        let Some(&request) = self.request() else { return };
        if request.mode == Mode::Versus {
            shared.edit_profile(|profile| profile.settings.versus_rules = ruleset);
        }
        self.change_request(request.with_ruleset(ruleset), shared);
    }
}

impl BoardState for Play {
    fn status(&self) -> Status {
        if !self.started {
            Status::Ready
        } else if self.game.is_decided() {
            let setup = self.game.setup();
            let most_wins = (0..setup.players.len()).map(|lane| self.game.wins(lane)).max().unwrap_or(0);
            let has_won = most_wins > 0 && setup.people().any(|lane| self.game.wins(lane) == most_wins);
            if has_won { Status::Won } else { Status::Over }
        } else if !self.clock.is_running() {
            Status::Paused
        } else if self.game.lane(self.lane()).game().phase() == Phase::Countdown {
            Status::Countdown
        } else {
            Status::Playing
        }
    }

    fn lane(&self) -> LaneId {
        self.game.setup().first_person()
    }

    fn game(&self, lane: LaneId) -> Option<&Game> {
        Some(self.game.round().lanes().get(lane)?.game())
    }

    fn figures(&self, lane: LaneId) -> Figures {
        self.game.round().lanes().get(lane).map(|lane| lane.figures()).unwrap_or_default()
    }

    fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    fn next_deadline(&self) -> Option<u64> {
        self.clock.page_time(self.next_time()?)
    }

    fn playing(&self) -> Option<(&Match, usize)> {
        Some((&self.game, self.game.rounds.len() - 1))
    }
}

impl ScreenAction for PlayAction {
    fn apply(&self, state: &mut State) {
        if let Some((screen, shared)) = state.screen_mut::<Play>() {
            screen.reduce(*self, shared);
        }
    }
}
