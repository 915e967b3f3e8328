//! Asking the coach for the best placement.

use coach::{Situation, Target};
use engine::Control;
use engine::matches::Move;

use super::{Notice, PendingJob, Picture, Screen, ScreensEvent, State, Status};
use crate::profile::bindings::Command;
use crate::profile::settings::Touch;
use crate::worker::Job;

/// Where a hint's move comes from.
pub enum HintSource {
    /// There is none to give.
    Nowhere,
    Coach,
    /// The screen has a move of its own, and the coach only finds its keys.
    Target(Target),
}

impl State {
    pub fn offers_hints(&self) -> bool {
        self.on_show().is_some_and(Screen::offers_hints)
    }

    /// The controls that the player has a key, a button or a gesture for, on the device in hand.
    fn controls_to_hand(&self) -> Vec<Control> {
        let shared = &self.shared;
        let is_by_touch = shared.device.is_touch_screen && !shared.has_gamepad;
        let is_by_gesture = self.settings().touch == Touch::Gestures || !shared.gestures_made.is_empty();
        let is_to_hand = |command: &&Command| {
            if is_by_touch {
                **command != Command::Rotate180 || !is_by_gesture
            } else {
                shared.profile.bindings.key_for(**command, shared.has_gamepad).is_some()
            }
        };
        let mut controls =
            Vec::from_iter(Command::ALL.iter().filter(is_to_hand).filter_map(|command| command.control()));
        if controls.contains(&Control::SoftDrop) {
            controls.push(Control::StepDown);
        }
        controls
    }

    /// After every message: a hint that was asked for between two pieces is for the next.
    pub(crate) fn ask_for_waiting_hint(&mut self) {
        if self.shared.wants_hint && self.game().is_some_and(|game| game.active().is_some()) {
            self.pass_to_screens(ScreensEvent::Hint);
        }
    }

    /// No keys lead to the screen's move from where the piece is, so it goes back to where they do.
    pub(crate) fn miss_hint(&mut self) {
        if self.on_show_mut().is_some_and(|(screen, shared)| screen.step_back(shared)) {
            self.ask_for_hint();
        } else {
            self.shared.notify(Notice::OutOfReach);
        }
    }

    pub(crate) fn ask_for_hint(&mut self) {
        self.shared.wants_hint = false;
        let has_topped_out = self.status() == Status::Over && self.practice_board().is_some();
        if !self.offers_hints() || !(self.status().is_live() || has_topped_out) || self.hides_board() {
            return;
        }
        if let Some(Err(cause)) = self.game().map(|game| coach::covers(game.rules())) {
            return self.shared.notify(Notice::Unsupported(cause));
        }
        let Some((screen, shared)) = self.on_show_mut() else { return };
        // First, since it may put the board back to where its move can be made.
        let source = screen.hint_source(shared);
        let aim = screen.aim().unwrap_or(shared.profile.settings.hint_aim.into());
        let Some(game) = self.game() else { return };
        let Some(situation) = Situation::for_player(game, self.previews_shown(), aim) else {
            self.shared.wants_hint = game.outcome().is_none();
            return;
        };
        let situation = situation.tapping(self.settings().tap_rate).for_hands(game, self.controls_to_hand());
        match source {
            HintSource::Nowhere => return,
            HintSource::Coach => self.shared.ask(PendingJob::Hint, Job::Hint(situation)),
            HintSource::Target(target) => self.shared.ask(PendingJob::Hint, Job::Keys { situation, target }),
        }
        if self.is_play_screen() {
            self.play.steer(0, Move::Hint, &mut self.shared);
        }
    }

    /// Whether the piece that the board asks for is not the one in play, and hold would bring it.
    pub fn should_hold(&self) -> bool {
        let wanted = self.shared.hint.as_ref().map(|advice| advice.placement).or_else(|| self.guide());
        let Some((wanted, game)) = wanted.zip(self.game().filter(|game| game.can_hold())) else {
            return false;
        };
        game.active().is_some_and(|active| active.piece != wanted.piece)
            && game.held().or(game.previews().next()) == Some(wanted.piece)
    }

    /// A board for each of the first pieces that the hint means to follow with.
    pub fn hint_plan(&self) -> Vec<Picture> {
        let hint = self.shared.hint.as_ref().zip(self.game());
        hint.map_or_else(Vec::new, |(advice, game)| Picture::of_continuation(game.matrix(), advice))
    }
}
