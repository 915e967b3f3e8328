//! The lanes on show, whether they are being played or watched: who has each, and how they stand.

use engine::matches::{Contest, Figures, LaneId, MatchSetup, Results, Round};
use engine::{Game, Mode, Phase};

use super::{Banner, State};
use crate::profile::bindings::{Bindings, Command};

/// How a player in a room is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// Their round trip to the relay, in milliseconds.
    Lag(u16),
    Away,
}

impl State {
    /// The lane in the middle of the stage.
    pub fn lane(&self) -> LaneId {
        self.board().map_or(0, |board| board.lane())
    }

    /// That lane's.
    pub fn game(&self) -> Option<&Game> {
        self.game_in(self.lane())
    }

    pub fn game_in(&self, lane: LaneId) -> Option<&Game> {
        self.board()?.game(lane)
    }

    pub fn figures(&self) -> Figures {
        self.figures_of(self.lane())
    }

    pub fn figures_of(&self, lane: LaneId) -> Figures {
        self.board().map(|board| board.figures(lane)).unwrap_or_default()
    }

    /// The lanes that have a board beside that one.
    pub fn other_lanes(&self) -> impl Iterator<Item = LaneId> {
        let count = self.setup().map_or(0, |setup| setup.players.len());
        let shown = self.lane();
        (0..count).filter(move |&lane| lane != shown && self.game_in(lane).is_some())
    }

    /// Of the match that is being played or watched.
    pub fn setup(&self) -> Option<&MatchSetup> {
        self.board()?.setup()
    }

    /// How that match stands or, in a replay, how it ended.
    pub fn results(&self) -> Option<Results> {
        self.on_show()?.results()
    }

    /// The player's own lane in that match.
    pub fn own_lane(&self) -> Option<LaneId> {
        self.on_show()?.own_lane(&self.shared)
    }

    fn round(&self) -> Option<&Round> {
        let (game, number) = self.board()?.playing()?;
        game.rounds.get(number)
    }

    pub fn is_pair(&self) -> bool {
        self.is_play_screen() && self.play.is_pair()
    }

    /// The keys that a button stands for. Of two players, the buttons steer the first one's piece.
    pub fn bindings_of(&self, command: Command) -> &Bindings {
        self.shared.profile.controls((self.is_pair() && command.control().is_some()).then_some(0)).1
    }

    pub fn mode_on_show(&self) -> Option<Mode> {
        Some(self.setup()?.mode)
    }

    /// What the boards are playing for, if there are several.
    pub fn contest(&self) -> Option<Contest> {
        self.setup().filter(|setup| !setup.is_solo()).map(MatchSetup::contest)
    }

    pub fn wins(&self, lane: LaneId) -> u8 {
        self.board().map_or(0, |board| board.wins(lane))
    }

    /// A lane's lines, rows or points in a race.
    pub fn progress(&self, lane: LaneId) -> Option<u64> {
        Some(self.contest().filter(|&contest| contest != Contest::Versus)?.progress(self.game_in(lane)?))
    }

    /// How far the lane on show is ahead of the best of the others, by that measure. Once it is out, the result says.
    pub fn lead(&self) -> Option<i64> {
        if self.is_out(self.lane()) {
            return None;
        }
        let own = self.progress(self.lane())?;
        Some(own as i64 - self.other_lanes().filter_map(|lane| self.progress(lane)).max()? as i64)
    }

    /// Whether a lane's round is over, while others may go on.
    pub fn is_out(&self, lane: LaneId) -> bool {
        match self.round() {
            Some(round) => round.lanes().get(lane).is_some_and(|lane| lane.is_out()),
            None => self.game_in(lane).is_some_and(|game| game.outcome().is_some()),
        }
    }

    pub fn connection(&self, lane: LaneId) -> Option<Connection> {
        self.board()?.connection(lane)
    }

    /// What is written across a match that is under way.
    pub(crate) fn round_banner(&self) -> Option<Banner> {
        let round = self.round()?;
        let shown = round.lanes().get(self.lane())?;
        match round.winner() {
            Some(winner) if Some(winner) == self.own_lane() => Some(Banner::RoundWon),
            Some(_) if self.own_lane().is_some() && round.lanes().len() == 2 => Some(Banner::RoundLost),
            Some(winner) => Some(Banner::WonBy(winner)),
            None if round.is_closed() => Some(Banner::Drawn),
            None if shown.is_out() => (!round.is_over() && !self.is_pair()).then_some(Banner::StillPlaying),
            None => (shown.game().phase() == Phase::Countdown).then_some(Banner::GetReady),
        }
    }
}
