//! Leaving a game to play on from one of its pieces, and coming back. Each change is an entry of the browser's history.

use std::collections::BTreeMap;

use coach::practice::TriedMove;
use coach::review;
use engine::matches::timeline::Viewpoint;

use super::Analysis;
use super::practice::Practice;
use crate::route::Route;
use crate::store::{BoardAction, Shared, SideEffect};

/// Where a variation leaves the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Branch {
    pub viewpoint: Viewpoint,
    pub turn: usize,
}

/// Those that have been put aside, each with all that was tried in it.
#[derive(Clone, Default)]
pub struct Variations(BTreeMap<Branch, Practice>);

impl Variations {
    /// Those in which something was done, each with the start of its latest line.
    pub fn listed(&self, viewpoint: Viewpoint, most_moves: usize) -> Vec<(Branch, Vec<TriedMove>)> {
        let own = self.0.iter().filter(|(branch, _)| branch.viewpoint == viewpoint);
        let used = own.filter(|(_, it)| it.board.sandbox.can_undo() || it.board.sandbox.can_redo());
        used.map(|(&branch, practice)| (branch, practice.board.sandbox.first_moves(most_moves))).collect()
    }
}

impl Analysis {
    fn branch_on_show(&self) -> Option<Branch> {
        let viewer = self.viewer.as_ref()?;
        Some(Branch { viewpoint: viewer.viewpoint(), turn: viewer.turn_to_take_over() })
    }

    /// What was tried there before stays in the tree.
    pub(super) fn take_over(&mut self, shared: &mut Shared) {
        if self.practice.is_none()
            && let Some(branch) = self.branch_on_show()
        {
            if let Some(practice) = self.variations.0.get_mut(&branch) {
                practice.board.sandbox.go_to_first();
            }
            self.open_variation(branch, shared);
        }
    }

    pub(super) fn open_variation(&mut self, branch: Branch, shared: &mut Shared) {
        self.enter(branch, shared);
        shared.effects.extend(self.practice.as_ref().map(|practice| SideEffect::PushAddress(practice.any_address())));
    }

    pub(super) fn back_to_game(&mut self, shared: &mut Shared) {
        if self.put_aside(shared) {
            shared.effects.extend(self.viewer.as_ref().map(|viewer| SideEffect::PushAddress(viewer.address())));
        }
    }

    fn enter(&mut self, branch: Branch, shared: &mut Shared) {
        self.put_aside(shared);
        let Some(viewer) = &mut self.viewer else { return };
        viewer.look_at(branch.viewpoint, shared);
        viewer.show_turn(branch.turn, shared);
        let track = viewer.track();
        let fresh = || Practice::take_over(&track.branch_at(branch.turn), review::aim(track), shared);
        let mut practice = self.variations.0.remove(&branch).unwrap_or_else(fresh);
        practice.board.reduce(BoardAction::ProfileChanged, shared);
        practice.position_changed(shared);
        self.practice = Some(practice);
    }

    /// Returns whether a variation had the board.
    fn put_aside(&mut self, shared: &mut Shared) -> bool {
        let Some(branch) = self.branch_on_show() else { return false };
        let Some(mut practice) = self.practice.take() else { return false };
        practice.board.reduce(BoardAction::Interrupt, shared);
        self.variations.0.insert(branch, practice);
        shared.clear_board_state();
        true
    }

    /// After Back or Forward.
    pub(super) fn follow_address(&mut self, address: &str, shared: &mut Shared) {
        if !matches!(Route::parse(address), Ok(Route::Practice(_))) {
            self.put_aside(shared);
        } else if self.practice.as_ref().is_none_or(|practice| practice.any_address() != address) {
            let mut variations = self.variations.0.iter();
            if let Some((&branch, _)) = variations.find(|(_, practice)| practice.any_address() == address) {
                self.enter(branch, shared);
            }
        }
        // The entry may be of a variation that has since moved on.
        let shown = self.practice.as_ref().map(Practice::any_address);
        let shown = shown.or_else(|| Some(self.viewer.as_ref()?.address()));
        shared.effects.extend(shown.filter(|_| self.viewer.is_some()).map(SideEffect::ReplaceAddress));
    }
}
