//! The moves that have been tried from the set position, and what the coach needs to grade them.

use std::sync::Arc;

use engine::{Carryover, Control, Event, Game, Input, Position};

use super::{MomentId, Sandbox, position_in_sight};
use crate::{Grade, Move, Verdict};

/// A move of the tree, named by the moment that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriedMove {
    pub id: MomentId,
    /// Which piece of the game it is, counting from 1.
    pub number: u32,
    pub played: Move,
    pub has_held: bool,
    pub grade: Option<Grade>,
}

/// A move of the line on show, and the others that were tried in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    pub taken: TriedMove,
    pub others: Vec<TriedMove>,
}

impl Sandbox {
    pub fn moment_id(&self) -> MomentId {
        self.history.current()
    }

    fn tried(&self, id: MomentId) -> Option<TriedMove> {
        let moment = self.history.get(id)?;
        let grade = self.verdict(id).map(|verdict| verdict.grade);
        let number = moment.game.stats().pieces;
        Some(TriedMove { id, number, played: moment.played()?, has_held: moment.has_held, grade })
    }

    /// Those that led from the set position to the one on show.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = TriedMove> {
        self.history.run().iter().filter_map(|&id| self.tried(id))
    }

    /// The start of the line on show, from where the room opened to its first edit.
    pub fn first_moves(&self, most: usize) -> Vec<TriedMove> {
        self.history.line()[1..].iter().map_while(|&id| self.tried(id)).take(most).collect()
    }

    /// Goes back to where the room opened.
    pub fn go_to_first(&mut self) {
        self.go_to(self.history.line()[0]);
    }

    /// The line on show, as far as `reach` moves before and after the present one.
    pub fn forks(&self, reach: usize) -> Vec<Fork> {
        let past = &self.history.run()[1..];
        let ids = past[past.len().saturating_sub(reach)..].iter().chain(self.history.following().iter().take(reach));
        let fork = |&id: &MomentId| {
            let siblings = self.history.children(self.history.parent(id)?).iter();
            let others = siblings.filter(|&&other| other != id).filter_map(|&other| self.tried(other)).collect();
            Some(Fork { taken: self.tried(id)?, others })
        };
        ids.map_while(fork).collect()
    }

    pub fn verdict(&self, id: MomentId) -> Option<&Verdict> {
        self.history.get(id)?.verdict.as_ref()?.as_deref()
    }

    pub fn note_verdict(&mut self, id: MomentId, verdict: Option<Box<Verdict>>) {
        if let Some(moment) = self.history.get_mut(id) {
            moment.verdict = Some(verdict.map(Arc::from));
        }
    }

    /// The latest move of the run that the coach has not seen, and the game just before it.
    pub fn ungraded(&self) -> Option<(TriedMove, Game)> {
        let is_unseen = |id: &&MomentId| self.history.get(**id).is_some_and(|moment| moment.verdict.is_none());
        let tried = self.tried(*self.history.run().iter().rfind(is_unseen)?)?;
        Some((tried, self.game_at(self.history.parent(tried.id)?)?))
    }

    /// The game as a moment's piece came in.
    pub fn game_at(&self, id: MomentId) -> Option<Game> {
        self.history.get(id)?.game.continued(self.setup().rules, self.handling).ok()
    }

    /// The set position, with enough of its queue for the moves since and for what is now in sight.
    pub fn start_of_run(&self) -> Option<(Game, Position)> {
        let game = self.game_at(self.history.run()[0])?;
        let has_filled_hold = game.held().is_none() && self.game.held().is_some();
        let used = self.history.run().len() - 1 + usize::from(has_filled_hold);
        let position = game.position((used + position_in_sight(&self.game).queue.len()).saturating_sub(1));
        Some((game, position))
    }

    /// Gives the position on show what a link says of the game that led to it.
    pub fn carry_over(&mut self, carryover: &Carryover) {
        let id = self.moment_id();
        if let Some(moment) = self.history.get_mut(id) {
            Arc::make_mut(&mut moment.origin).carryover = carryover.clone();
            moment.game.carry_over(carryover);
        }
        self.go_to(id);
    }

    /// Puts the piece back at its spawn, and makes a move with no keys. `None` if it cannot be made.
    pub fn play(&mut self, played: Move, holds: bool) -> Option<Vec<Event>> {
        self.go_to(self.moment_id());
        let mut game = self.game.clone();
        let mut caused = if holds { game.apply(0, Input::Press(Control::Hold)) } else { Vec::new() };
        game.apply(0, Input::ReleaseAll);
        if game.active()?.piece != played.placement.piece || game.matrix().fits(played.placement.shifted(0, -1)) {
            return None;
        }
        caused.push(Event::Locked(game.lock_at(played.placement, played.spin)?));
        caused.extend(game.outcome().map(Event::Ended));
        self.game = game;
        let mut events = Vec::new();
        self.record(caused, &mut events);
        Some(events)
    }
}
