//! What components read of the state, whichever screen is on show.

use coach::practice::lessons;
use engine::matches::LaneId;
use engine::{Control, Facing, Mode, Outcome, Phase, Piece, Placement, Timing, TopOut};

use super::board::BoardState;
use super::board_cells::{Cell, Role, board_cells};
use super::{Picture, PracticeBoard, Screen, State, Status};
use crate::profile::settings::{Settings, Skin, Theme};
use crate::route::GameRequest;

/// What is written across the board while no piece is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    GetReady,
    RoundWon,
    RoundLost,
    WonBy(LaneId),
    Drawn,
    StillPlaying,
    Paused,
    ToppedOut(TopOut),
}

impl State {
    pub(crate) fn board(&self) -> Option<&dyn BoardState> {
        self.on_show()?.board()
    }

    pub fn practice_board(&self) -> Option<&PracticeBoard> {
        self.on_show()?.practice_board()
    }

    pub fn is_replay(&self) -> bool {
        self.board().is_some_and(BoardState::is_replay)
    }

    pub fn is_task(&self) -> bool {
        self.on_show().is_some_and(Screen::is_task)
    }

    /// How the task on show stands. `None` on other screens, and until the task has come.
    pub fn task_status(&self) -> Option<lessons::Status> {
        self.on_show()?.task_status()
    }

    pub fn scrolls(&self) -> bool {
        self.on_show().is_some_and(Screen::scrolls)
    }

    /// Whether the screen is for a game that counts, as against practice or a replay.
    pub fn is_at_play(&self) -> bool {
        self.board().is_some_and(|board| board.playing().is_some())
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.profile.settings
    }

    /// The game that a mode's link asks for: with the rules last used.
    pub fn mode_request(&self, mode: Mode) -> GameRequest {
        let rules = if mode == Mode::Custom { self.shared.profile.custom } else { self.settings().rules_of(mode) };
        GameRequest { rules, ..GameRequest::new(mode) }
    }

    /// The theme to draw. Never [`Theme::System`].
    pub fn theme(&self) -> Theme {
        if self.settings().theme == Theme::System { self.shared.device.theme } else { self.settings().theme }
    }

    /// The skin to draw. Forced colours reach elements but not a canvas, and the flat skin is made of elements.
    pub fn skin(&self) -> Skin {
        match self.settings() {
            _ if self.shared.device.forces_colours => Skin::Flat,
            Settings { classic_skin: true, .. } if self.has_classic_timing() => Skin::Classic,
            settings => settings.skin,
        }
    }

    /// Which of its ten sets of colours the classic skin has.
    pub fn level_colours(&self) -> Option<u32> {
        (self.skin() == Skin::Classic).then(|| self.game().map_or(0, |game| game.level() % 10))
    }

    pub fn has_classic_timing(&self) -> bool {
        self.game().is_some_and(|game| game.rules().timing == Timing::Classic)
    }

    /// Whether the rules give a control something to do.
    pub fn has_control(&self, control: Control) -> bool {
        self.game().is_some_and(|game| game.rules().has(control))
    }

    /// Whether the controls would move a piece.
    pub fn can_steer(&self) -> bool {
        let is_done = self.is_task() && self.task_status() != Some(lessons::Status::Going);
        self.status().is_live() && !self.is_replay() && !is_done
    }

    /// Whether there are moves to step through. A task of one move is simply started again.
    pub fn offers_undo(&self) -> bool {
        self.on_show().is_some_and(Screen::offers_undo)
    }

    /// Which way pieces point as they enter.
    pub fn spawn_facing(&self) -> Facing {
        self.game().map_or(Facing::North, |game| game.kicks().spawn(Piece::T, 10, 20).facing)
    }

    pub fn shows_effects(&self) -> bool {
        self.settings().effects && !self.shared.device.reduces_motion
    }

    pub fn status(&self) -> Status {
        self.board().map_or(Status::Ready, BoardState::status)
    }

    /// Whether the heartbeat is needed.
    pub fn is_running(&self) -> bool {
        self.board().is_some_and(BoardState::is_running)
    }

    /// The page's time at which something next happens by itself.
    pub fn next_deadline(&self) -> Option<u64> {
        self.board()?.next_deadline().into_iter().chain(self.next_beat()).min()
    }

    pub fn previews_shown(&self) -> usize {
        self.game().map_or(0, |game| self.settings().shown_previews(game.rules().previews))
    }

    /// A coming piece, once the game has been dealt.
    pub fn preview(&self, lane: LaneId, index: usize) -> Option<Piece> {
        if self.status() == Status::Ready {
            return None;
        }
        self.game_in(lane)?.previews().nth(index)
    }

    /// Whether the board is hidden: so that a pause gives no time to think, or until its task has come.
    pub fn hides_board(&self) -> bool {
        self.on_show().is_some_and(Screen::hides_board)
    }

    pub fn is_timed(&self) -> bool {
        self.board().is_some_and(BoardState::is_timed)
    }

    pub fn awaits_key(&self) -> bool {
        self.on_show().is_some_and(Screen::awaits_key)
    }

    pub fn banner(&self) -> Option<Banner> {
        let game = self.game()?;
        let status = self.status();
        if self.is_at_play() {
            if status.is_live() { self.round_banner() } else { None }
        } else if status.is_live() && game.phase() == Phase::Countdown {
            Some(Banner::GetReady)
        } else if self.practice_board().is_none() {
            // A replay has its buttons for the rest.
            None
        } else if let Some(Outcome::ToppedOut(cause)) = game.outcome() {
            Some(Banner::ToppedOut(cause))
        } else {
            (status == Status::Paused).then_some(Banner::Paused)
        }
    }

    /// Where a lesson, a drill, a perfect clear or a fumen would put the next piece.
    pub fn guide(&self) -> Option<Placement> {
        self.on_show()?.guide()
    }

    pub fn board_picture(&self, lane: LaneId) -> Picture {
        Picture { width: self.game_in(lane).map_or(0, |game| game.rules().width.into()), cells: self.board_cells(lane) }
    }

    pub fn board_cells(&self, lane: LaneId) -> Vec<Cell> {
        let Some(game) = self.game_in(lane) else { return Vec::new() };
        let active = (game.active(), Role::Active);
        if self.status() == Status::Ready {
            board_cells(game.matrix(), &[])
        } else if lane != self.lane() && !self.is_pair() {
            board_cells(game.matrix(), &[active])
        } else if let Some(cells) = self.on_show().and_then(|screen| screen.cells(&self.shared)) {
            cells
        } else {
            let hint = self.shared.hint.as_ref().map(|advice| advice.placement).or_else(|| self.guide());
            let ghost = if game.rules().ghost && self.settings().ghost { game.ghost() } else { None };
            board_cells(game.matrix(), &[(ghost, Role::Ghost), (hint, Role::Hint), active])
        }
    }
}
