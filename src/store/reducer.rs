//! The root reducer, which passes each message to the screen or the shared part that it is for.

use super::board::BoardAction;
use super::screens::openers;
use super::screens::play::Offer;
use super::{
    Action, Effect, ExternalEvent, GestureTip, Message, Moment, Notice, PauseCause, PendingJob, Screen, State, Status,
    Topic,
};
use crate::engine::Input;
use crate::practice::lessons;
use crate::profile::bindings::Command;
use crate::worker::Job;

impl State {
    pub fn reduce(&mut self, now: Moment, message: impl Into<Message>) -> Vec<Effect> {
        // An event's own time stamp can be older than the last tick.
        self.shared.now = Moment { ms: now.ms.max(self.shared.now.ms), ..now };
        self.room.keep_up(&mut self.shared);
        let was_live = self.status().is_live();
        self.reduce_board(BoardAction::CatchUp);
        let has_just_stopped = was_live && !self.status().is_live();
        if has_just_stopped {
            self.shared.pause_cause.get_or_insert(PauseCause::Stalled);
        }
        match message.into() {
            // These were meant for a running game, and must not undo a stop that the player has yet to see.
            Message::Action(Action::Run(Command::Pause) | Action::Confirm) if has_just_stopped => {}
            Message::Action(action) => self.reduce_action(action),
            Message::External(event) => self.reduce_event(event),
        }
        self.follow_room();
        self.reduce_board(BoardAction::CheckPendingJob);
        self.follow_tension();
        if self.status() != Status::Paused {
            self.shared.pause_cause = None;
        }
        std::mem::take(&mut self.shared.effects)
    }

    pub(super) fn reduce_action(&mut self, action: Action) {
        let shared = &mut self.shared;
        match action {
            // Every message has already brought the board up to its time.
            Action::Tick => {}
            Action::Interrupt(cause) => {
                if self.status().is_live() {
                    self.shared.pause_cause = Some(cause);
                }
                self.interrupt();
            }
            Action::Press(control) => {
                shared.hold_down(0, control);
                self.reduce_board(BoardAction::Press(control));
            }
            Action::Release(control) => {
                if shared.let_go(0, control) {
                    self.reduce_board(BoardAction::Release(control));
                }
            }
            Action::SecondPress(control) => {
                shared.hold_down(1, control);
                self.play.steer(1, Input::Press(control), shared);
            }
            Action::SecondRelease(control) => {
                if shared.let_go(1, control) {
                    self.play.steer(1, Input::Release(control), shared);
                }
            }
            Action::Gesture(control) => {
                if let Some(tip) = GestureTip::of(control).filter(|tip| !shared.gestures_made.contains(tip)) {
                    shared.gestures_made.push(tip);
                }
                self.reduce_board(BoardAction::Gesture);
                self.reduce_action(Action::Press(control));
                self.reduce_action(Action::Release(control));
            }
            Action::Run(command) => self.run(command),
            Action::TakeBackHold => self.reduce_board(BoardAction::TakeBackHold),
            Action::Confirm => match self.status() {
                Status::Paused => self.run(Command::Pause),
                Status::Ready | Status::Over | Status::Won => self.run(Command::NewGame),
                Status::Playing if self.task_status() == Some(lessons::Status::Solved) => self.go_to_next_task(),
                Status::Countdown | Status::Playing => {}
            },

            Action::Play(action) => {
                if let Screen::Play = self.screen {
                    self.play.reduce(action, shared);
                }
            }
            Action::Room(action) => self.room.reduce(action, shared),
            Action::Practice(action) => {
                if let Screen::Practice(practice) = &mut self.screen {
                    practice.reduce(action, shared);
                }
            }
            Action::NextTask => self.go_to_next_task(),
            Action::ChooseOpener(answer) => {
                if let Screen::WhichOpener(quiz) = &mut self.screen {
                    quiz.answer.get_or_insert(answer);
                }
            }
            Action::Viewer(action) => {
                if let Screen::Viewer(viewer) = &mut self.screen {
                    viewer.reduce(action, shared);
                }
            }
            Action::Records(action) => {
                if let Screen::Records(records) = &mut self.screen {
                    records.reduce(action, shared);
                }
            }
            Action::Settings(action) => {
                if let Screen::Settings(settings) = &mut self.screen {
                    settings.reduce(action, shared);
                }
            }

            Action::Go(transition) => self.go(transition),
            Action::Open(source, text) => self.open_text(text, source),
            Action::SetHandling(key, value) => {
                let player = self.edited_player();
                self.change_profile(|profile| key.field().set_if_allowed(profile.controls_mut(player).0, value));
            }
            Action::SetSetting(key, value) => {
                self.change_profile(|profile| key.field().set_if_allowed(&mut profile.settings, value));
            }
            Action::Export => shared.effects.push(Effect::LoadAllGames),
            Action::SaveReplay => self.save_replay(),
            Action::Share => self.share_match(),
            Action::ClaimLane => self.claim_lane(),
            Action::KeepMatch => self.keep_match(),
            Action::AnswerControls(is_wanted) => self.answer_controls(is_wanted),
            Action::CloseSharing => shared.sharing = None,
            Action::Dismiss(notice) => shared.dismiss(&notice),
            Action::UndoLastStep => self.undo_last_step(),
            Action::RemoveDamaged(keys) => {
                shared.dismiss(&Notice::Damaged(keys.clone()));
                shared.effects.push(Effect::RemoveDamaged(keys));
            }
            Action::Update => {
                shared.dismiss(&Notice::UpdateReady);
                // First, so that the game is saved as it stands.
                self.interrupt();
                self.shared.effects.push(Effect::Update);
            }
        }
    }

    fn reduce_event(&mut self, event: ExternalEvent) {
        let shared = &mut self.shared;
        match event {
            ExternalEvent::Address(address) => self.open_address(&address),
            ExternalEvent::Return(visit, address) => self.return_to(visit, &address),
            ExternalEvent::GameRequest(request) => self.play.choose(Offer::Mode(request), shared),
            ExternalEvent::Device(device) => shared.device = device,
            ExternalEvent::Relays(relays) => shared.relays = relays,
            ExternalEvent::Room(event) => self.room.reduce_event(event, shared),
            ExternalEvent::Gamepad(is_connected) => shared.has_gamepad = is_connected,
            ExternalEvent::Replay(replay) => {
                if shared.awaits(PendingJob::StoredReplay) {
                    shared.cancel(PendingJob::StoredReplay);
                    self.open_stored(replay);
                } else if shared.awaits(PendingJob::StoredRival) {
                    shared.cancel(PendingJob::StoredRival);
                    self.race_stored(replay);
                }
            }
            ExternalEvent::Suspended(changes) => changes.into_iter().for_each(|change| self.play.adopt(change, shared)),
            ExternalEvent::Profile(profile) => self.replace_profile(*profile),
            ExternalEvent::Records(records) => {
                shared.add_records(records);
                // A replay can open before the records have been read.
                if let Screen::Viewer(viewer) = &mut self.screen {
                    viewer.restore_review(shared);
                }
            }
            ExternalEvent::OldGames(games) => {
                shared.send_job(Job::Upgrade { games, name: shared.profile.name.clone() })
            }
            ExternalEvent::NotArchived(games) => shared.keep_in_memory(games),
            ExternalEvent::Deleted(game) => shared.offer_to_restore(game),
            ExternalEvent::DeletedInAnotherTab(id) => shared.forget_game(id),
            ExternalEvent::AllGames(games) => self.export(games),
            ExternalEvent::Answer(ticket, answer) => self.take_answer(ticket, answer),
            ExternalEvent::Copied => shared.is_copied = true,
            ExternalEvent::Notice(notice) => shared.notify(notice),
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Pause => self.reduce_board(BoardAction::PauseOrResume),
            Command::NewGame => self.reduce_board(BoardAction::NewGame),
            Command::Undo => self.reduce_board(BoardAction::Undo),
            Command::Redo => self.reduce_board(BoardAction::Redo),
            Command::Hint => self.ask_for_hint(),
            Command::SayPiece => self.shared.feedback.ask_about(Topic::Piece),
            Command::SayHeights => self.shared.feedback.ask_about(Topic::Heights),
            Command::SayHold => self.shared.feedback.ask_about(Topic::Hold),
            Command::SayQueue => self.shared.feedback.ask_about(Topic::Queue),
            // These can be held, so they come as `Action::Press` and `Action::Release` instead.
            Command::Left
            | Command::Right
            | Command::SoftDrop
            | Command::HardDrop
            | Command::RotateRight
            | Command::RotateLeft
            | Command::Rotate180
            | Command::Hold => {}
        }
    }

    pub(super) fn reduce_board(&mut self, action: BoardAction) {
        let shared = &mut self.shared;
        match &mut self.screen {
            Screen::Play => self.play.reduce_board(action, shared),
            Screen::Room => self.room.reduce_board(action, shared),
            Screen::Practice(practice) => practice.reduce_board(action, shared),
            Screen::Lesson(lesson) => lesson.reduce_board(action, shared),
            Screen::Finesse(finesse) => finesse.reduce_board(action, shared),
            Screen::Mistakes(mistakes) => mistakes.reduce_board(action, shared),
            Screen::Viewer(viewer) => viewer.reduce_board(action, shared),
            Screen::Settings(settings) => settings.reduce_board(action, shared),
            Screen::Puzzles(puzzles) => puzzles.reduce_board(action, shared),
            Screen::OpenerDrill(drill) => drill.reduce_board(action, shared),
            // These have no board, but wait for the worker.
            Screen::Openers if action == BoardAction::CheckPendingJob => openers::count_bags(shared),
            Screen::WhichOpener(quiz) if action == BoardAction::CheckPendingJob => quiz.ask_what_fits(shared),
            Screen::Openers
            | Screen::Modes
            | Screen::RelayHelp
            | Screen::Friends
            | Screen::WhichOpener(_)
            | Screen::DueMistakes
            | Screen::Progress
            | Screen::Lessons
            | Screen::OpenReplay
            | Screen::Opening(..)
            | Screen::Records(_)
            | Screen::NewControls(_)
            | Screen::BadLink(_) => {}
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.shared.let_go_of_all();
        self.reduce_board(BoardAction::Interrupt);
    }
}
