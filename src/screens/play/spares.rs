//! Further unfinished games of the kind on show: any can be resumed or discarded.

use super::Play;
use crate::profile::suspended::Suspended;
use crate::store::{Discarded, ScreenAction, SideEffect, State, Undoable};

/// Each names its game by its place among [`Play::spares_on_offer`].
#[derive(Clone, Copy, Debug)]
pub enum SpareAction {
    Resume(usize),
    Discard(usize),
}

impl Play {
    pub fn spares_on_offer(&self) -> impl Iterator<Item = &Suspended> {
        self.spares.iter().filter(|spare| spare.game.setup().kind() == self.kind())
    }
}

impl ScreenAction for SpareAction {
    fn apply(&self, state: &mut State) {
        let (SpareAction::Resume(index) | SpareAction::Discard(index)) = *self;
        let Some(spare) = state.play.spares_on_offer().nth(index).cloned() else { return };
        let shared = &mut state.shared;
        if let SpareAction::Resume(_) = self {
            // A result on show would otherwise stay.
            state.play.started &= state.play.is_unfinished();
            state.play.refresh_unplayed(shared);
            shared.effects.push(SideEffect::SwitchGame(Box::new(spare)));
        } else {
            shared.effects.push(SideEffect::ChangeSpareGames {
                added: Vec::new(),
                removed: vec![spare.slot],
                replaced: Vec::new(),
            });
            shared.offer_undo(Undoable::DiscardedGame, Discarded::SpareGame(Box::new(spare.game)));
        }
    }
}
