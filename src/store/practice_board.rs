//! A sandbox with its clock: the board of Practice, Settings, and every lesson, puzzle and drill.

use coach::Move;
use coach::practice::{Sandbox, Start};
use engine::matches::{Figures, LaneEvent, LaneId};
use engine::{Event, Game, Input, Locked, Mode, Rules};

use super::board::BoardState;
use super::clock::Clock;
use super::{BoardAction, Shared, Status};

#[derive(Clone)]
pub struct PracticeBoard {
    pub sandbox: Sandbox,
    clock: Clock,
}

/// What an action did to the board, for its screen to react to.
pub(crate) enum BoardChange {
    Locked(Locked),
    Ended,
    /// An undo, a redo or a restart has replaced the position.
    Jumped,
}

impl BoardChange {
    pub fn is_lock(&self) -> bool {
        matches!(self, BoardChange::Locked(_))
    }
}

impl PracticeBoard {
    pub(crate) fn new(start: Start, shared: &mut Shared) -> PracticeBoard {
        PracticeBoard::under(Mode::Zen.rules(), start, shared)
    }

    pub(crate) fn under(rules: Rules, start: Start, shared: &mut Shared) -> PracticeBoard {
        let sandbox = Sandbox::under(rules, start, shared.profile.handling, shared.fresh_seed());
        let sandbox = sandbox.expect("a start has a game's size, and the rest is only set through its fields");
        PracticeBoard { sandbox, clock: Clock::started_at(shared.now.ms) }
    }

    pub(crate) fn take_over(game: &Game, shared: &Shared) -> PracticeBoard {
        let sandbox =
            Sandbox::take_over(game, shared.profile.handling).expect("handling is only set through its fields");
        PracticeBoard { sandbox, clock: Clock::started_at(shared.now.ms) }
    }

    pub(crate) fn locks(&self) -> Vec<Locked> {
        self.sandbox.locks().copied().collect()
    }

    pub(crate) fn toggle_gravity(&mut self, shared: &Shared) {
        self.sandbox.set_gravity(!self.sandbox.gravity());
        self.clock.start(shared.now.ms);
    }

    /// Resumes play, and drops the hint and whatever else was about the old position.
    pub(crate) fn position_changed(&mut self, shared: &mut Shared) {
        self.clock.start(shared.now.ms);
        // Its time runs from now, and not from the next key.
        self.sandbox.advance(self.clock.time());
        shared.clear_board_state();
    }

    /// Returns whether there was anything to take back.
    pub(crate) fn step_back(&mut self, shared: &mut Shared) -> bool {
        let has_moved = self.sandbox.step_back();
        if has_moved {
            self.position_changed(shared);
        }
        has_moved
    }

    /// Makes a move for the player.
    pub(crate) fn play(&mut self, played: Move, holds: bool, shared: &mut Shared) -> Vec<BoardChange> {
        let events = self.sandbox.play(played, holds).unwrap_or_default();
        self.position_changed(shared);
        self.handle_events(events, shared)
    }

    pub(crate) fn reduce(&mut self, action: BoardAction, shared: &mut Shared) -> Vec<BoardChange> {
        match action {
            BoardAction::CatchUp => self.catch_up(shared),
            BoardAction::Press(control) => self.send(Input::Press(control), shared),
            BoardAction::Release(control) => self.send(Input::Release(control), shared),
            BoardAction::Gesture => self.send(Input::Gesture, shared),
            BoardAction::PauseOrResume if self.clock.is_running() => self.pause(shared),
            BoardAction::PauseOrResume => {
                self.clock.start(shared.now.ms);
                Vec::new()
            }
            BoardAction::NewGame => {
                self.sandbox.restart(shared.fresh_seed());
                self.jumped(shared)
            }
            BoardAction::Undo => {
                self.sandbox.undo();
                self.jumped(shared)
            }
            BoardAction::Redo => {
                self.sandbox.redo();
                self.jumped(shared)
            }
            BoardAction::TakeBackHold => {
                self.sandbox.take_back_hold();
                shared.forget_hint();
                Vec::new()
            }
            BoardAction::Interrupt => self.interrupt(shared),
            BoardAction::ProfileChanged => {
                self.sandbox.set_handling(shared.profile.handling);
                Vec::new()
            }
            // The board itself sends no jobs.
            BoardAction::CheckPendingJob => Vec::new(),
        }
    }

    fn jumped(&mut self, shared: &mut Shared) -> Vec<BoardChange> {
        self.position_changed(shared);
        vec![BoardChange::Jumped]
    }

    fn catch_up(&mut self, shared: &mut Shared) -> Vec<BoardChange> {
        let mut changes = Vec::new();
        if self.next_deadline().is_none() {
            // With nothing due there are no ticks, so a long gap is only the player thinking.
            self.clock.pass_idle_time(shared.now.ms);
        } else if !self.clock.catch_up(shared.now.ms) {
            shared.let_go_of_all();
            changes = self.interrupt(shared);
        }
        if self.clock.is_running() {
            let events = self.sandbox.advance(self.clock.time());
            changes.append(&mut self.handle_events(events, shared));
        }
        changes
    }

    /// Without gravity or timed garbage nothing happens while the player is away, so there is no need to pause.
    fn interrupt(&mut self, shared: &mut Shared) -> Vec<BoardChange> {
        if self.sandbox.runs_by_itself() { self.pause(shared) } else { self.send(Input::ReleaseAll, shared) }
    }

    fn pause(&mut self, shared: &mut Shared) -> Vec<BoardChange> {
        let changes = self.send(Input::ReleaseAll, shared);
        self.clock.stop();
        changes
    }

    fn send(&mut self, input: Input, shared: &mut Shared) -> Vec<BoardChange> {
        let events = if self.clock.is_running() { self.sandbox.apply(self.clock.time(), input) } else { Vec::new() };
        self.handle_events(events, shared)
    }

    fn handle_events(&self, events: Vec<Event>, shared: &mut Shared) -> Vec<BoardChange> {
        let mut changes = Vec::new();
        for event in events {
            shared.handle_event(0, LaneEvent::Game(event), self.sandbox.game(), true);
            if let Event::Locked(locked) = event {
                changes.push(BoardChange::Locked(locked));
            } else if let Event::Ended(_) = event {
                changes.push(BoardChange::Ended);
            }
        }
        changes
    }
}

impl BoardState for PracticeBoard {
    fn status(&self) -> Status {
        match self.sandbox.game().outcome() {
            Some(outcome) => outcome.into(),
            None if self.clock.is_running() => Status::Playing,
            None => Status::Paused,
        }
    }

    fn game(&self, lane: LaneId) -> Option<&Game> {
        (lane == 0).then(|| self.sandbox.game())
    }

    fn figures(&self, _lane: LaneId) -> Figures {
        Figures::of(self.sandbox.game(), self.sandbox.faults())
    }

    fn is_running(&self) -> bool {
        self.next_deadline().is_some()
    }

    fn next_deadline(&self) -> Option<u64> {
        self.clock.page_time(self.sandbox.next_deadline()?)
    }
}
