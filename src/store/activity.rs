//! What the screens with a board have in common.

use super::Shared;
use crate::engine::{Control, Input};
use crate::profile::bindings::Command;

/// A game, the practice room or a replay: something that keeps time and takes keys.
pub(super) trait Activity {
    /// Moves on to the time of the message that is being reduced.
    fn catch_up(&mut self, shared: &mut Shared);

    fn run(&mut self, command: Command, shared: &mut Shared);

    /// The player has looked away, and no key-up may ever come.
    fn interrupt(&mut self, shared: &mut Shared);

    fn press(&mut self, control: Control, shared: &mut Shared) {
        self.send(Input::Press(control), shared);
    }

    fn send(&mut self, _input: Input, _shared: &mut Shared) {}

    fn follow_handling(&mut self, _shared: &mut Shared) {}

    /// Runs after every message.
    fn settle(&mut self, _shared: &mut Shared) {}
}
