//! What the screens with a board have in common: a game, a practice room or a replay.

use engine::matches::{Figures, LaneId, Match, MatchSetup};
use engine::{Control, Game, Outcome};

use super::Connection;

/// What the keys and the clock can ask of a screen with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// Sent before every message, to move on to that message's time.
    CatchUp,
    /// Sent after every message, which may have replaced the job that the screen was waiting for.
    CheckPendingJob,
    Press(Control),
    Release(Control),
    Gesture,
    PauseOrResume,
    NewGame,
    Undo,
    Redo,
    TakeBackHold,
    /// The player has looked away, and no key-up may ever come.
    Interrupt,
    ProfileChanged,
}

/// What can be read of any board.
pub trait BoardState {
    fn status(&self) -> Status;

    /// The lane in the middle of the stage.
    fn lane(&self) -> LaneId {
        0
    }

    fn game(&self, lane: LaneId) -> Option<&Game>;

    /// For the round on show.
    fn figures(&self, lane: LaneId) -> Figures;

    /// Whether it needs the heartbeat's ticks.
    fn is_running(&self) -> bool;

    /// The page's time at which something next happens by itself.
    fn next_deadline(&self) -> Option<u64>;

    /// The match that is being played, and the number of its round on show.
    fn playing(&self) -> Option<(&Match, usize)> {
        None
    }

    /// Of the match that is being played or watched.
    fn setup(&self) -> Option<&MatchSetup> {
        Some(self.playing()?.0.setup())
    }

    /// The rounds that a lane has won so far.
    fn wins(&self, lane: LaneId) -> u8 {
        self.playing().map_or(0, |(game, _)| game.wins(lane))
    }

    fn connection(&self, _lane: LaneId) -> Option<Connection> {
        None
    }

    /// Whether its clock means anything. A sandbox and a fumen are not played against one.
    fn is_timed(&self) -> bool {
        self.playing().is_some()
    }

    /// Whether it is only watched.
    fn is_replay(&self) -> bool {
        false
    }
}

/// Why a board paused without being asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseCause {
    /// The page was hidden, or lost the focus.
    LookedAway,
    PadUnplugged,
    Stalled,
    BotSilent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Ready,
    Countdown,
    Playing,
    Paused,
    Over,
    Won,
}

impl Status {
    /// The board's `data-state`.
    pub fn name(self) -> &'static str {
        match self {
            Status::Ready => "ready",
            Status::Countdown => "countdown",
            Status::Playing => "playing",
            Status::Paused => "paused",
            Status::Over => "over",
            Status::Won => "won",
        }
    }

    pub fn is_live(self) -> bool {
        matches!(self, Status::Countdown | Status::Playing)
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Status {
        if outcome == Outcome::Won { Status::Won } else { Status::Over }
    }
}
