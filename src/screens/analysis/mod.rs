//! The analysis board: a game to watch and review, a position to play on, or both, with the coach's best moves.

pub mod practice;
mod ranked;
mod variations;
#[cfg(feature = "web")]
mod view;
pub mod viewer;

pub use ranked::{Ranked, ShownLine};
pub use variations::{Branch, Variations};

use std::any::Any;

use coach::{Aim, Move, Situation, review};
use engine::matches::{LaneId, Results};
use engine::{Control, Matrix, Placement, Rule, Rules, Ruleset};
use practice::Practice;
use viewer::Viewer;

use crate::store::board_cells::Cell;
use crate::store::{
    BoardAction, BoardState, HintSource, PendingJob, PracticeBoard, Screen, ScreenAction, ScreenPart, Shared, Sharing,
    State,
};
use crate::worker::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    /// Plays on from the piece on show.
    TakeOver,
    OpenVariation(Branch),
    BackToGame,
    /// Shows the line of a ranked move, counting from 0, or hides it again.
    ToggleLine(usize),
    StepInLine(isize),
    /// Makes that line's first move.
    PlayLine,
}

/// It has a game, a position or both.
pub struct Analysis {
    viewer: Option<Viewer>,
    /// It has the board, and the game waits behind it at the piece from which it branched.
    practice: Option<Practice>,
    pub variations: Variations,
    pub ranked: Ranked,
}

impl From<Viewer> for Analysis {
    fn from(viewer: Viewer) -> Analysis {
        Analysis::of_game(viewer, Variations::default())
    }
}

impl From<Practice> for Analysis {
    fn from(practice: Practice) -> Analysis {
        Analysis {
            viewer: None,
            practice: Some(practice),
            variations: Variations::default(),
            ranked: Ranked::default(),
        }
    }
}

impl Analysis {
    pub(crate) fn of_game(viewer: Viewer, variations: Variations) -> Analysis {
        Analysis { viewer: Some(viewer), practice: None, variations, ranked: Ranked::default() }
    }

    /// The game, while it has the board.
    fn watched(&self) -> Option<&Viewer> {
        self.viewer.as_ref().filter(|_| self.practice.is_none())
    }

    /// What there is to rank: the position as the piece on show came in.
    fn position(&self, shared: &Shared) -> Option<(Situation, Matrix)> {
        let settings = &shared.profile.settings;
        if !settings.ranks_moves {
            return None;
        }
        if let Some(practice) = &self.practice {
            let sandbox = &practice.board.sandbox;
            let game = sandbox.game_at(sandbox.moment_id())?;
            return Some((practice.situation(&game, settings)?, game.matrix().clone()));
        }
        let viewer = self.viewer.as_ref()?;
        let game = viewer.track().branch_at(viewer.stopped_on()?.0);
        Some((review::situation(&game, viewer.track(), settings.tap_rate)?, game.matrix().clone()))
    }

    fn reduce(&mut self, action: AnalysisAction, shared: &mut Shared) {
        self.ranked.is_stopped = false;
        match action {
            AnalysisAction::TakeOver => self.take_over(shared),
            AnalysisAction::OpenVariation(branch) => self.open_variation(branch, shared),
            AnalysisAction::BackToGame => self.back_to_game(shared),
            AnalysisAction::ToggleLine(rank) => self.ranked.toggle_line(rank),
            AnalysisAction::StepInLine(steps) => self.ranked.step_by(steps),
            AnalysisAction::PlayLine => self.play_line(shared),
        }
    }

    fn play_line(&mut self, shared: &mut Shared) {
        let Some(ShownLine { candidate, .. }) = self.ranked.line.take() else { return };
        self.take_over(shared);
        if let Some(practice) = &mut self.practice {
            let advice = candidate.advice;
            practice.play(Move { placement: advice.placement, spin: advice.spin }, advice.hold, shared);
        }
    }
}

impl Screen for Analysis {
    fn practice_board(&self) -> Option<&PracticeBoard> {
        Some(&self.practice.as_ref()?.board)
    }

    fn board(&self) -> Option<&dyn BoardState> {
        match &self.practice {
            Some(practice) => Some(&practice.board),
            None => Some(self.viewer.as_ref()?),
        }
    }

    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        // Hold may turn out to be the start of Shift+Tab.
        if let BoardAction::Press(control) = action
            && control != Control::Hold
        {
            self.ranked.line = None;
            self.ranked.is_stopped = false;
            // The other keys step through the game.
            let is_a_move = !matches!(control, Control::Left | Control::Right | Control::HardDrop);
            if is_a_move && self.watched().is_some_and(|viewer| viewer.stopped_on().is_some()) {
                self.take_over(shared);
            }
        }
        if let Some(practice) = &mut self.practice {
            practice.reduce_board(action, shared);
        } else if let Some(viewer) = &mut self.viewer {
            viewer.reduce_playback(action, shared);
        }
        if action == BoardAction::Interrupt {
            self.ranked.is_stopped = true;
        } else if action == BoardAction::CheckPendingJob {
            if let Some(practice) = &mut self.practice {
                practice.grade_moves(&self.ranked, shared);
            }
            self.ranked.follow(self.position(shared), shared);
        }
    }

    fn take_answer(&mut self, job: PendingJob, answer: Answer, shared: &mut Shared) {
        if let Some(practice) = &mut self.practice {
            practice.take_answer(job, answer, shared);
        } else if let Some(viewer) = &mut self.viewer {
            viewer.take_answer(job, answer, shared);
        }
    }

    fn come_back(&mut self, address: &str, shared: &mut Shared) {
        self.ranked = Ranked::default();
        self.follow_address(address, shared);
    }

    /// A replay can open before its record has been read.
    fn take_records(&mut self, shared: &mut Shared) {
        if let Some(viewer) = &mut self.viewer {
            viewer.restore_review(shared);
        }
    }

    fn guide(&self) -> Option<Placement> {
        self.practice.as_ref()?.guide()
    }

    fn cells(&self, shared: &Shared) -> Option<Vec<Cell>> {
        match (&self.ranked.line, &self.practice) {
            (Some(line), _) => Some(line.cells()),
            (None, Some(practice)) => practice.cells(shared),
            (None, None) => self.viewer.as_ref()?.cells(),
        }
    }

    fn offers_hints(&self) -> bool {
        self.practice.is_some()
    }

    fn hint_source(&mut self, shared: &mut Shared) -> HintSource {
        self.ranked.line = None;
        self.practice.as_mut().map_or(HintSource::Nowhere, |practice| practice.hint_source(shared))
    }

    fn aim(&self) -> Option<Aim> {
        self.practice.as_ref()?.aim
    }

    fn results(&self) -> Option<Results> {
        Some(self.watched()?.timeline.results().clone())
    }

    fn own_lane(&self, shared: &Shared) -> Option<LaneId> {
        self.watched()?.own_lane(shared)
    }

    fn replay_bytes(&self) -> Option<Vec<u8>> {
        self.watched()?.replay_bytes()
    }

    fn other_sharing(&self) -> Option<Sharing> {
        self.watched()?.other_sharing()
    }

    fn rules(&self) -> Option<Rules> {
        Some(*self.practice_board()?.sandbox.rules())
    }

    fn set_rule(&mut self, rule: Rule, value: u32, shared: &mut Shared) {
        if let Some(practice) = &mut self.practice {
            practice.set_rule(rule, value, shared);
        }
    }

    fn set_ruleset(&mut self, ruleset: Ruleset, shared: &mut Shared) {
        if let Some(practice) = &mut self.practice {
            practice.set_ruleset(ruleset, shared);
        }
    }
}

impl ScreenPart for Viewer {
    fn of(screen: &dyn Any) -> Option<&Viewer> {
        Analysis::of(screen)?.viewer.as_ref()
    }

    fn of_mut(screen: &mut dyn Any) -> Option<&mut Viewer> {
        Analysis::of_mut(screen)?.viewer.as_mut()
    }
}

impl ScreenPart for Practice {
    fn of(screen: &dyn Any) -> Option<&Practice> {
        Analysis::of(screen)?.practice.as_ref()
    }

    fn of_mut(screen: &mut dyn Any) -> Option<&mut Practice> {
        Analysis::of_mut(screen)?.practice.as_mut()
    }
}

impl ScreenAction for AnalysisAction {
    fn apply(&self, state: &mut State) {
        if let Some((screen, shared)) = state.screen_mut::<Analysis>() {
            screen.reduce(*self, shared);
        }
    }
}
