//! A game in progress: its state, and what can be read of it.

mod acting;
mod coaching;
mod controls;
mod frames;
mod lock_and_spawn;
mod timers;

pub use acting::{Act, ActedLock};
pub use coaching::Carryover;

use super::dealer::Dealer;
use super::garbage::Garbage;
use super::initial_actions::InitialActions;
use super::lock_delay::LockDelay;
use super::repeat::AutoShift;
use super::{
    Event, Handling, Levelling, Matrix, Micros, Outcome, Piece, Placement, Rules, Setup, SetupError, Spin, Stats,
    Steering, Streak, classic, micros,
};

/// Where a game is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first piece.
    Countdown,
    /// Under way.
    Playing,
    /// Over.
    Ended(Outcome),
}

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Active {
    at: Placement,
    /// What it would score, while its last movement was a rotation.
    spin: Option<Spin>,
    spawned_at: Micros,
    fall_at: Micros,
    lock_delay: LockDelay,
    presses: u8,
    by_gesture: bool,
}

/// A game, always in a legal state.
///
/// Times are milliseconds since the game was made, countdown included. A time earlier than one
/// already given counts as that one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    handling: Handling,
    matrix: Matrix,
    dealer: Dealer,
    garbage: Garbage,
    active: Option<Active>,
    held: Option<Piece>,
    hold_used: bool,
    streak: Streak,
    stats: Stats,
    phase: Phase,
    now: Micros,
    /// When the next piece enters, while there is none in play.
    spawn_at: Micros,
    /// The clock as the latest piece entered. Gravity grows only from one piece to the next.
    entry_time: u32,
    /// Whether a held direction was pushing the piece against something, where that matters.
    was_pushing: bool,
    auto_shift: AutoShift,
    /// When soft drop next repeats, while it is held.
    soft_drop_at: Option<Micros>,
    initial_actions: InitialActions,
    hard_drop_from: Micros,
    /// Under classic timing, these take the place of the four above. `frame` is the latest that was played.
    steering: Steering,
    frame: u64,
    /// Whether it only acts out a game that was played elsewhere.
    is_acting: bool,
    /// Collects during a call, and is empty between calls.
    events: Vec<Event>,
}

impl Game {
    /// Starts a game at time 0.
    pub fn new(setup: &Setup) -> Result<Game, SetupError> {
        setup.check()?;
        let rules = setup.rules;
        let position = setup.position.as_ref();
        let mut game = Game {
            rules,
            handling: setup.handling,
            matrix: position.map_or_else(|| Matrix::new(rules.width, rules.height), |start| start.matrix.clone()),
            dealer: Dealer::new(setup.seed, rules.randomizer, position.map_or(&[], |start| &start.queue)),
            garbage: Garbage::new(setup.seed, micros(rules.countdown_ms)),
            active: None,
            held: position.and_then(|start| start.hold),
            hold_used: false,
            streak: Streak::default(),
            stats: Stats::default(),
            phase: Phase::Countdown,
            now: 0,
            spawn_at: micros(rules.countdown_ms),
            entry_time: 0,
            was_pushing: false,
            auto_shift: AutoShift::default(),
            soft_drop_at: None,
            initial_actions: InitialActions::default(),
            hard_drop_from: 0,
            steering: Steering::default(),
            frame: 0,
            is_acting: false,
            events: Vec::new(),
        };
        game.steering.hang(game.fall_period().is_some());
        game.matrix.clear_full_rows();
        game.refill_dig();
        game.advance(0);
        Ok(game)
    }

    /// The rules in force. After [`Input::PlayOn`](super::Input::PlayOn) they have no goal.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The handling in force.
    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    /// The stack.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// Where the game is in its life.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Ended(outcome) => Some(outcome),
            Phase::Countdown | Phase::Playing => None,
        }
    }

    /// The piece in play.
    pub fn active(&self) -> Option<Placement> {
        self.active.map(|active| active.at)
    }

    /// Where a hard drop would put it.
    pub fn ghost(&self) -> Option<Placement> {
        self.active().map(|at| self.matrix.landing(at))
    }

    /// The held piece.
    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// Whether hold would do anything now.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_used
    }

    /// The coming pieces that the rules let the player see.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.dealer.upcoming().take(self.rules.previews.into())
    }

    /// The totals so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The current level.
    pub fn level(&self) -> u32 {
        self.level_at(self.stats.lines)
    }

    fn level_at(&self, lines: u32) -> u32 {
        let start = u32::from(self.rules.level);
        let progress = match self.rules.levelling {
            Levelling::Lines => lines,
            Levelling::Pieces => self.stats.pieces,
            Levelling::Never => 0,
            Levelling::Classic => return classic::level(start, lines),
        };
        let rises = progress / u32::from(self.rules.level_every);
        if self.rules.level_waits { start.max(1 + rises) } else { start + rises }
    }

    /// The latest time given, or the time at which the game ended.
    pub fn now(&self) -> u32 {
        self.now.div_ceil(1000) as u32
    }

    /// The game's clock: milliseconds since the countdown ended.
    pub fn time(&self) -> u32 {
        self.now().saturating_sub(self.rules.countdown_ms.into())
    }

    /// Lines of garbage waiting to rise.
    pub fn incoming(&self) -> u32 {
        self.garbage.waiting()
    }
}
