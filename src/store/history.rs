//! Back and Forward return to a screen as it was left: a result, a review, a ranking or a position.

use super::board::BoardAction;
use super::screens::play::Finished;
use super::{Effect, Screen, State};

/// A replay with its review can take some megabytes.
const MOST_KEPT: usize = 12;

enum Left {
    Screen(Screen),
    Result(Box<Finished>),
}

/// The screens of the latest visits, oldest first.
#[derive(Default)]
pub(super) struct History(Vec<(u32, Left)>);

impl State {
    /// Ends the visit to the screen on show. The caller then sets the next screen.
    pub(super) fn leave(&mut self) {
        self.interrupt();
        self.shared.clear_board_state();
        let left = match std::mem::replace(&mut self.screen, Screen::Play) {
            Screen::Play => self.play.result().map(|result| Left::Result(Box::new(result))),
            screen => Some(Left::Screen(screen)),
        };
        let History(kept) = &mut self.history;
        kept.extend(left.map(|left| (self.visit, left)));
        kept.drain(..kept.len().saturating_sub(MOST_KEPT));
        self.visit += 1;
    }

    pub(super) fn return_to(&mut self, visit: u32, address: &str) {
        let Some((_, left)) = self.history.0.extract_if(.., |(kept, _)| *kept == visit).next() else {
            return self.open_address(address);
        };
        self.leave();
        match left {
            Left::Result(result) => self.play.show_result(*result, &self.shared),
            Left::Screen(screen) => self.screen = screen,
        }
        if self.record_list().is_some() {
            self.shared.effects.push(Effect::LoadRecords);
        }
        self.reduce_board(BoardAction::ProfileChanged);
    }
}
