//! The root reducer, which passes each message to the screen or the shared part that it is for.

use coach::practice::lessons;
use engine::Input;

use super::{
    BoardAction, ExternalEvent, GestureTip, Message, Moment, Notice, PauseCause, ScreensEvent, SideEffect, State,
    Status, StoreAction, Topic,
};
use crate::profile::bindings::Command;
use crate::screens::play::Offer;

impl State {
    pub fn reduce(&mut self, now: Moment, message: impl Into<Message>) -> Vec<SideEffect> {
        // An event's own time stamp can be older than the last tick.
        self.shared.now = Moment { ms: now.ms.max(self.shared.now.ms), ..now };
        if let Some(background) = &mut self.background {
            background.keep_up(&mut self.shared);
        }
        let was_live = self.status().is_live();
        let visit = self.visit;
        self.reduce_board(BoardAction::CatchUp);
        let has_just_stopped = was_live && !self.status().is_live();
        if has_just_stopped {
            self.shared.pause_cause.get_or_insert(PauseCause::Stalled);
        }
        match message.into() {
            // These were meant for a running game, and must not undo a stop that the player has yet to see.
            Message::Action(StoreAction::Run(Command::Pause) | StoreAction::Confirm) if has_just_stopped => {}
            Message::Action(action) => self.reduce_action(action),
            Message::External(event) => self.reduce_event(event),
        }
        if let Some(address) = self.shared.next_address.take() {
            self.follow_link(address);
        }
        self.settle_background();
        if self.visit != visit || (was_live && !self.status().is_live()) {
            self.shared.retry_saving();
        }
        self.reduce_board(BoardAction::CheckPendingJob);
        self.ask_for_waiting_hint();
        if self.status().is_live() {
            self.follow_countdown();
            self.follow_danger();
            if !was_live {
                self.forget_waiting_event();
            }
        }
        if self.status() != Status::Paused {
            self.shared.pause_cause = None;
        }
        if self.must_settle_pool() {
            self.pass_to_screens(ScreensEvent::PlayChanged);
        }
        std::mem::take(&mut self.shared.effects)
    }

    pub(crate) fn reduce_action(&mut self, action: StoreAction) {
        let shared = &mut self.shared;
        // Whoever asks for more of the worker wants it tried again.
        if matches!(action, StoreAction::NextTask | StoreAction::Run(Command::Hint | Command::NewGame)) {
            shared.dismiss(&Notice::WorkerFailed);
        }
        match action {
            // Every message has already brought the board up to its time.
            StoreAction::Tick => {}
            StoreAction::Interrupt(cause) => {
                if self.status().is_live() {
                    self.shared.pause_cause = Some(cause);
                } else {
                    self.shared.retry_saving();
                }
                self.interrupt();
            }
            StoreAction::Press(control) => {
                shared.hold_down(0, control);
                self.reduce_board(BoardAction::Press(control));
            }
            StoreAction::Release(control) => {
                if shared.let_go(0, control) {
                    self.reduce_board(BoardAction::Release(control));
                }
            }
            StoreAction::SecondPress(control) => {
                shared.hold_down(1, control);
                self.play.steer(1, Input::Press(control), shared);
            }
            StoreAction::SecondRelease(control) => {
                if shared.let_go(1, control) {
                    self.play.steer(1, Input::Release(control), shared);
                }
            }
            StoreAction::Gesture(control) => {
                if let Some(tip) = GestureTip::of(control).filter(|tip| !shared.gestures_made.contains(tip)) {
                    shared.gestures_made.push(tip);
                }
                self.reduce_board(BoardAction::Gesture);
                self.reduce_action(StoreAction::Press(control));
                self.reduce_action(StoreAction::Release(control));
            }
            StoreAction::Run(command) => self.run(command),
            StoreAction::TakeBackHold => self.reduce_board(BoardAction::TakeBackHold),
            StoreAction::Confirm => match self.status() {
                Status::Paused => self.run(Command::Pause),
                Status::Ready | Status::Over | Status::Won => self.run(Command::NewGame),
                Status::Playing if self.task_status() == Some(lessons::Status::Solved) => {
                    self.reduce_action(StoreAction::NextTask)
                }
                Status::Countdown | Status::Playing => {}
            },

            StoreAction::NextTask => self.with_screen(|screen, shared| screen.go_to_next(shared)),
            StoreAction::ChooseKey(key) => self.with_screen(|screen, shared| screen.take_key(Some(key), shared)),
            StoreAction::CancelKey => self.with_screen(|screen, shared| screen.take_key(None, shared)),
            StoreAction::Screen(action) => action.apply(self),
            StoreAction::Open(source, text) => self.pass_to_screens(ScreensEvent::Text(source, text)),
            StoreAction::SetRule(rule, value) => {
                self.with_screen(|screen, shared| screen.set_rule(rule, value, shared))
            }
            StoreAction::SetRuleset(ruleset) => self.with_screen(|screen, shared| screen.set_ruleset(ruleset, shared)),
            StoreAction::SetHandling(key, value) => {
                let player = self.edited_player();
                self.change_profile(|profile| key.field().set_if_allowed(profile.controls_mut(player).0, value));
            }
            StoreAction::SetSetting(key, value) => {
                self.change_profile(|profile| key.field().set_if_allowed(&mut profile.settings, value));
            }
            StoreAction::Export => shared.effects.push(SideEffect::LoadAllGames),

            StoreAction::Install => shared.effects.push(SideEffect::Install),
            StoreAction::CloseSharing => shared.sharing = None,
            StoreAction::Dismiss(notice) => shared.dismiss(&notice),
            StoreAction::UndoLastStep => self.pass_to_screens(ScreensEvent::UndoLastStep),
            StoreAction::RemoveDamaged(keys) => {
                shared.dismiss(&Notice::Damaged(keys.clone()));
                shared.effects.push(SideEffect::RemoveDamaged(keys));
            }
            StoreAction::RetryChunks => self.retry_chunks(),
            StoreAction::Update => {
                shared.dismiss(&Notice::UpdateReady);
                // First, so that the game is saved as it stands.
                self.interrupt();
                self.shared.effects.push(SideEffect::Update);
            }
        }
    }

    fn reduce_event(&mut self, event: ExternalEvent) {
        let shared = &mut self.shared;
        match event {
            ExternalEvent::Address(address) => self.open_address(address),
            ExternalEvent::SameAddress(address) => {
                if self.is_outdated() {
                    self.open_address(address);
                }
            }
            ExternalEvent::Return(visit, address) => self.return_to(visit, address),
            ExternalEvent::GameRequest(request) => self.play.choose(Offer::Mode(request), shared),
            ExternalEvent::Device(device) => shared.device = device,
            ExternalEvent::Relays(relays) => shared.relays = relays,
            ExternalEvent::ScreensLoaded(reducer) => self.take_screens(reducer),
            ExternalEvent::JapaneseLoaded => self.take_japanese(),
            ExternalEvent::ChunkFailed(chunk) => self.note_failure(chunk),
            ExternalEvent::Screens(event) => self.pass_to_screens(event),
            ExternalEvent::Gamepad(is_connected) => shared.has_gamepad = is_connected,
            ExternalEvent::Suspended(changes) => {
                for change in changes {
                    self.play.adopt(change, shared);
                }
            }
            ExternalEvent::SpareGames(games) => self.play.spares = games,

            ExternalEvent::Profile(profile) => self.replace_profile(*profile),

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
            Command::Hint if self.offers_hints() => self.pass_to_screens(ScreensEvent::Hint),
            Command::Hint => {}
            Command::SayPiece => self.shared.feedback.ask_about(Topic::Piece),
            Command::SayHeights => self.shared.feedback.ask_about(Topic::Heights),
            Command::SayRow => {
                let top = self.game().map_or(0, |game| game.matrix().stack_height());
                self.shared.feedback.ask_about_next_row(top);
            }
            Command::SayHold => self.shared.feedback.ask_about(Topic::Hold),
            Command::SayQueue => self.shared.feedback.ask_about(Topic::Queue),
            // These can be held, so they come as `StoreAction::Press` and `StoreAction::Release` instead.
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

    pub(crate) fn reduce_board(&mut self, action: BoardAction) {
        self.with_screen(|screen, shared| screen.reduce_board(action, shared));
    }

    pub(crate) fn interrupt(&mut self) {
        self.shared.let_go_of_all();
        self.reduce_board(BoardAction::Interrupt);
    }
}
