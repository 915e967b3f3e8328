//! What components read of the state, whichever screen is on show.

use super::board::BoardState;
use super::board_cells::{Cell, Role, board_cells};
use super::screens::practice::Clears;
use super::screens::viewer::Viewer;
use super::{Picture, Screen, State, Status};
use crate::engine::{Control, Facing, Matrix, Outcome, Phase, Piece, Placement, Timing, TopOut};
use crate::matches::{LaneId, Origin};
use crate::practice::lessons;
use crate::profile::bindings::Command;
use crate::profile::language::Language;
use crate::profile::settings::{Settings, Skin, Theme};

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
    pub(super) fn board(&self) -> Option<&dyn BoardState> {
        match &self.screen {
            Screen::Play => Some(&self.play),
            Screen::Room => self.room.board(),
            Screen::Viewer(viewer) => Some(&**viewer),
            _ => Some(self.practice_board()?),
        }
    }

    /// Whether the screen is for a game that counts, as against practice or a replay.
    pub fn is_at_play(&self) -> bool {
        matches!(self.screen, Screen::Play | Screen::Room) && self.board().is_some()
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.profile.settings
    }

    pub fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.shared.device.language)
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
        match self.screen {
            Screen::Viewer(_) => false,
            _ if self.is_task() && self.task_status() != Some(lessons::Status::Going) => false,
            _ => self.status().is_live(),
        }
    }

    /// Whether there are moves to step through. A task of one move is simply started again.
    pub fn offers_undo(&self) -> bool {
        self.practice_board().is_some() && !matches!(self.screen, Screen::Finesse(_) | Screen::Mistakes(_))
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
        self.game_in(lane).filter(|_| self.status() != Status::Ready)?.previews().nth(index)
    }

    /// Whether the board is hidden: so that a pause gives no time to think, or until its task has come.
    pub fn hides_board(&self) -> bool {
        match &self.screen {
            Screen::Play => self.status() == Status::Paused,
            Screen::Puzzles(puzzles) => puzzles.puzzle.is_none(),
            Screen::OpenerDrill(drill) => drill.status().is_none(),
            _ => false,
        }
    }

    /// Whether the board's clock means anything. A practice room and a fumen are not played against one.
    pub fn is_timed(&self) -> bool {
        self.is_at_play() || self.viewer().is_some_and(|viewer| viewer.timeline.origin != Origin::Fumen)
    }

    /// The command that the next key will be bound to.
    pub fn rebinding(&self) -> Option<Command> {
        self.settings_form()?.rebinding
    }

    pub fn banner(&self) -> Option<Banner> {
        let (game, status) = (self.game()?, self.status());
        if self.is_at_play() {
            self.round_banner().filter(|_| status.is_live())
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
        match &self.screen {
            Screen::Practice(practice) => practice.guide(),
            Screen::Lesson(lesson) => lesson.guide(),
            Screen::OpenerDrill(drill) => drill.guide(),
            Screen::Finesse(finesse) => Some(finesse.trainer.target()),
            Screen::Play
            | Screen::Modes
            | Screen::RelayHelp
            | Screen::Friends
            | Screen::Room
            | Screen::Mistakes(_)
            | Screen::Viewer(_)
            | Screen::Settings(_)
            | Screen::Lessons
            | Screen::DueMistakes
            | Screen::Openers
            | Screen::WhichOpener(_)
            | Screen::Progress
            | Screen::Puzzles(_)
            | Screen::OpenReplay
            | Screen::Opening(..)
            | Screen::Records(_)
            | Screen::NewControls(_)
            | Screen::BadLink(_) => None,
        }
    }

    /// A position that was pasted or painted with full rows, until it is played or the coach advises on it.
    fn diagram_with_full_rows(&self) -> Option<&Matrix> {
        let practice = self.practice().filter(|practice| !matches!(practice.clears, Clears::Found(_)))?;
        let room = &practice.board.room;
        Some(room.matrix()).filter(|&diagram| self.shared.hint.is_none() && diagram != room.game().matrix())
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
        } else if let Some((ahead, next)) = self.practice().and_then(|practice| practice.clears.look_ahead()) {
            board_cells(&ahead, &[(next, Role::Hint)])
        } else if let Some((played, best)) = self.viewer().and_then(reviewed_moves) {
            board_cells(game.matrix(), &[(Some(played), Role::Ghost), (best, Role::Hint), active])
        } else {
            let hint = self.shared.hint.as_ref().map(|advice| advice.placement).or_else(|| self.guide());
            if let Some(diagram) = self.diagram_with_full_rows() {
                // The game has cleared those rows, so the piece would not land where a ghost showed it.
                return board_cells(diagram, &[(hint, Role::Hint), active]);
            }
            let ghost = game.ghost().filter(|_| game.rules().ghost && self.settings().ghost);
            board_cells(game.matrix(), &[(ghost, Role::Ghost), (hint, Role::Hint), active])
        }
    }
}

/// The move that was played and the best one, where the viewer has stopped on a graded piece.
fn reviewed_moves(viewer: &Viewer) -> Option<(Placement, Option<Placement>)> {
    let (turn, played) = viewer.stopped_on().filter(|&(turn, _)| viewer.review.mark(turn).is_some())?;
    Some((played.locked.placement, viewer.verdict(turn).map(|verdict| verdict.best.placement)))
}
