//! A match: one game, or two games and the garbage between them, over one or more rounds.

mod acting;
mod kind;
mod tally;

pub use kind::{Day, GameKind};
pub use tally::{SPLIT_EVERY, Tally};

use crate::engine::{Event, Game, Goal, Handling, Input, Matrix, Mode, Outcome, Rules, Setup, SetupError, Stats};

const BREAK_BETWEEN_ROUNDS_MS: u32 = 2000;
const MAX_SEATS: usize = Seat::ALL.len();

/// A board's place on the screen. A replay of versions 1 and 2 has the first two at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    Player,
    Opponent,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Player, Seat::Opponent];
    pub const ALL: [Seat; 8] = [
        Seat::Player,
        Seat::Opponent,
        Seat::Third,
        Seat::Fourth,
        Seat::Fifth,
        Seat::Sixth,
        Seat::Seventh,
        Seat::Eighth,
    ];

    /// Of the first two.
    pub fn other(self) -> Seat {
        if self == Seat::Player { Seat::Opponent } else { Seat::Player }
    }
}

/// The bot that a match is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotSettings {
    pub level: u8,
    /// Tenths of a piece a second.
    pub speed: u8,
    pub first_to: u8,
}

/// All that is fixed before a match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchSetup {
    pub mode: Mode,
    pub rules: Rules,
    pub handling: Handling,
    pub seed: u64,
    /// Whether the player could have known the pieces beforehand.
    pub chosen_seed: bool,
    pub bot: Option<BotSettings>,
}

impl MatchSetup {
    /// A solo game with the default handling.
    pub fn new(mode: Mode, seed: u64) -> MatchSetup {
        MatchSetup { mode, rules: mode.rules(), handling: Handling::default(), seed, chosen_seed: false, bot: None }
    }

    fn game(&self, round: u32, handling: Handling) -> Result<Game, SetupError> {
        let seed = self.seed.wrapping_add(u64::from(round) << 40);
        // Against the bot, a round is won only by lasting longer.
        let goal = if self.bot.is_some() { Goal::None } else { self.rules.goal };
        Game::new(&Setup { handling, ..Setup::new(Rules { goal, ..self.rules }, seed) })
    }
}

/// What happened, and on whose board.
pub type Events = Vec<(Seat, Event)>;

/// Like a [`Game`], it comes out the same however its time is cut into steps. Garbage is worked out
/// here rather than recorded, so a replay cannot claim attacks that were never made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: MatchSetup,
    games: Vec<Game>,
    wins: [u8; MAX_SEATS],
    round: u32,
    round_began: u32,
    next_round_at: Option<u32>,
    now: u32,
    work: usize,
    tally: Tally,
}

impl Match {
    pub fn new(setup: MatchSetup) -> Result<Match, SetupError> {
        let game = setup.game(0, setup.handling)?;
        let games = vec![game; 1 + usize::from(setup.bot.is_some())];
        Ok(Match::of_games(setup, games, [0; MAX_SEATS]))
    }

    /// At the start of a round. `wins` are those before it.
    pub(crate) fn of_games(setup: MatchSetup, games: Vec<Game>, wins: [u8; MAX_SEATS]) -> Match {
        let tally = Tally::default();
        Match { setup, games, wins, round: 0, round_began: 0, next_round_at: None, now: 0, work: 0, tally }
    }

    /// A solo game as it stands at some time, to be looked at and not played on.
    pub(crate) fn still(game: Game, now: u32) -> Match {
        let setup = MatchSetup { rules: *game.rules(), ..MatchSetup::new(Mode::Custom, 0) };
        Match { now, ..Match::of_games(setup, vec![game], [0; MAX_SEATS]) }
    }

    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    pub fn player(&self) -> &Game {
        &self.games[0]
    }

    pub fn game(&self, seat: Seat) -> Option<&Game> {
        self.games.get(seat as usize)
    }

    /// The player's and the opponent's.
    pub fn wins(&self) -> [u8; 2] {
        [self.wins[0], self.wins[1]]
    }

    pub fn wins_of(&self, seat: Seat) -> u8 {
        self.wins[seat as usize]
    }

    /// Counting from 0.
    pub fn round(&self) -> usize {
        self.round as usize
    }

    pub fn is_between_rounds(&self) -> bool {
        self.next_round_at.is_some()
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    /// A measure of the computing done so far: one for each input and each instant at which timers
    /// fire, and more for a lock, which goes over the whole board.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The player's totals over all rounds.
    pub fn stats(&self) -> Stats {
        self.tally.with_earlier_rounds(self.player().stats())
    }

    /// The player's clock over all rounds.
    pub fn time(&self) -> u32 {
        self.tally.earlier_time + self.player().time()
    }

    /// How it ended for the player, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.setup.bot {
            Some(bot) if self.wins[0] >= bot.first_to => Some(Outcome::Won),
            Some(bot) if self.wins[1] < bot.first_to => None,
            _ => self.player().outcome(),
        }
    }

    pub fn can_play_on(&self) -> bool {
        self.setup.mode == Mode::Marathon && self.player().can_play_on()
    }

    pub fn next_deadline(&self) -> Option<u32> {
        if self.outcome().is_some() || self.is_between_rounds() {
            return self.next_round_at;
        }
        self.games.iter().filter_map(Game::next_deadline).min().map(|at| at.saturating_add(self.round_began))
    }

    pub fn advance(&mut self, time: u32) -> Events {
        let mut events = Vec::new();
        while let Some(due) = self.next_deadline().filter(|&due| due <= time) {
            self.work += self.games.len();
            self.step(due, &mut events);
        }
        if self.outcome().is_none() && time > self.now {
            self.step(time, &mut events);
        }
        events
    }

    /// Whether the player took part. A game that restarts by itself gets a record only if so, or a
    /// page left open would fill the records.
    pub fn was_played(&self) -> bool {
        self.stats().pieces > 0 && self.stats().keys > 0
    }

    /// Whether an input could have any effect now.
    pub fn accepts(&self, seat: Seat, input: Input) -> bool {
        let is_open = self.outcome().is_none();
        self.game(seat).is_some()
            && match input {
                Input::PlayOn => self.can_play_on(),
                Input::Handling(to) => is_open && to.is_in_range(),
                Input::Release(control) => is_open && self.games[seat as usize].minds_release(control),
                _ => is_open,
            }
    }

    pub fn apply(&mut self, time: u32, seat: Seat, input: Input) -> Events {
        let mut events = self.advance(time);
        self.work += 1;
        if self.accepts(seat, input) {
            let first = events.len();
            self.tally.note_input(seat, input);
            if self.next_round_at.is_none() {
                let own = self.games[seat as usize].apply(0, input);
                events.extend(own.into_iter().map(|event| (seat, event)));
                self.settle(&events[first..]);
            }
        }
        events
    }

    fn step(&mut self, time: u32, events: &mut Events) {
        self.now = time;
        match self.next_round_at {
            Some(at) if at <= time => self.begin_round(events),
            Some(_) => {}
            None => {
                let first = events.len();
                for (seat, game) in Seat::BOTH.into_iter().zip(&mut self.games) {
                    events.extend(game.advance(time - self.round_began).into_iter().map(|event| (seat, event)));
                }
                self.settle(&events[first..]);
            }
        }
    }

    /// Sends attacks across, and ends the round if either game is over.
    fn settle(&mut self, events: &[(Seat, Event)]) {
        for &(seat, event) in events {
            let Event::Locked(locked) = event else { continue };
            self.work += work_of_a_lock(&self.setup.rules);
            if seat == Seat::Player {
                self.tally.note_lock(&self.games[0], &locked);
            }
            if let Some(other) = self.games.get_mut(seat.other() as usize) {
                for lines in locked.packets.into_iter().filter(|&lines| lines > 0) {
                    other.apply(0, Input::Garbage(lines));
                }
            }
        }
        let [player, opponent] = &self.games[..] else { return };
        match (player.outcome(), opponent.outcome()) {
            (None, None) => return,
            (None, Some(_)) => self.wins[0] += 1,
            (Some(_), None) => self.wins[1] += 1,
            (Some(_), Some(_)) => {}
        }
        self.next_round_at = self.outcome().is_none().then_some(self.now + BREAK_BETWEEN_ROUNDS_MS);
    }

    fn begin_round(&mut self, events: &mut Events) {
        (self.tally.earlier, self.tally.earlier_time) = (self.stats(), self.time());
        (self.round, self.round_began, self.next_round_at) = (self.round + 1, self.now, None);
        for (seat, game) in Seat::BOTH.into_iter().zip(&mut self.games) {
            let handling = self.tally.changed_handling[seat as usize].unwrap_or(self.setup.handling);
            if let Ok(next) = self.setup.game(self.round, handling) {
                *game = next;
            }
            // With no countdown, a game begins with its first piece already in play.
            events.extend(game.active().map(|_| (seat, Event::Spawned)));
        }
    }
}

pub(crate) fn work_of_a_lock(rules: &Rules) -> usize {
    8 + usize::from(rules.width) * usize::from(rules.height + Matrix::HIDDEN_ROWS) / 50
}
