//! Every position that the room has been in, as a tree, and the line through it that Undo and Redo follow.

use std::sync::Arc;

use engine::{Game, Locked, Matrix};

use super::Origin;
use crate::{Move, Verdict};

/// Names a moment for as long as its room lasts.
pub type MomentId = usize;

/// One step of the history: the game as a piece is about to be played.
#[derive(Clone, Debug)]
pub(super) struct Moment {
    pub game: Game,
    pub origin: Arc<Origin>,
    /// The lock that led here; `None` where a run begins.
    pub lock: Option<Locked>,
    pub has_held: bool,
    /// The stack that it locked on, which has any cheese that came after the moment before.
    pub locked_on: Option<Matrix>,
    pub faults: u32,
    /// Once the coach has been asked. It may have had nothing to say.
    pub verdict: Option<Option<Arc<Verdict>>>,
}

impl Moment {
    pub fn beginning(game: Game, origin: Arc<Origin>) -> Moment {
        Moment { game, origin, lock: None, has_held: false, locked_on: None, faults: 0, verdict: None }
    }

    pub fn played(&self) -> Option<Move> {
        self.lock.map(|lock| Move { placement: lock.placement, spin: lock.clear.spin })
    }

    fn repeats(&self, other: &Moment) -> bool {
        let facts =
            |it: &Moment| (it.has_held, it.lock.map(|lock| lock.clear), it.game.incoming(), it.game.position(0));
        self.played().zip(other.played()).is_some_and(|(own, theirs)| own.is_same(theirs))
            && facts(self) == facts(other)
    }
}

#[derive(Clone, Debug)]
struct Node {
    moment: Moment,
    parent: Option<MomentId>,
    children: Vec<MomentId>,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    nodes: Vec<Node>,
    /// From the first moment, through the one on show, to the end of its branch.
    line: Vec<MomentId>,
    place: usize,
}

impl History {
    pub fn new(moment: Moment) -> History {
        History { nodes: vec![Node { moment, parent: None, children: Vec::new() }], line: vec![0], place: 0 }
    }

    pub fn current(&self) -> MomentId {
        self.line[self.place]
    }

    pub fn get(&self, id: MomentId) -> Option<&Moment> {
        Some(&self.nodes.get(id)?.moment)
    }

    pub fn get_mut(&mut self, id: MomentId) -> Option<&mut Moment> {
        Some(&mut self.nodes.get_mut(id)?.moment)
    }

    pub fn moment(&self) -> &Moment {
        &self.nodes[self.current()].moment
    }

    pub fn parent(&self, id: MomentId) -> Option<MomentId> {
        self.nodes.get(id)?.parent
    }

    pub fn children(&self, id: MomentId) -> &[MomentId] {
        &self.nodes[id].children
    }

    pub fn line(&self) -> &[MomentId] {
        &self.line
    }

    pub fn following(&self) -> &[MomentId] {
        &self.line[self.place + 1..]
    }

    /// From where the position was set to the moment on show.
    pub fn run(&self) -> &[MomentId] {
        let past = &self.line[..=self.place];
        &past[past.iter().rposition(|&id| self.nodes[id].moment.lock.is_none()).unwrap_or(0)..]
    }

    /// Goes on to a moment. A move that has been made here before leads back into its branch.
    pub fn push(&mut self, moment: Moment) {
        let parent = self.current();
        let known = self.children(parent).iter().copied().find(|&child| self.nodes[child].moment.repeats(&moment));
        if let Some(id) = known {
            let known = &mut self.nodes[id].moment;
            *known = Moment { verdict: known.verdict.take(), ..moment };
            return self.go_to(id);
        }
        let id = self.nodes.len();
        self.nodes.push(Node { moment, parent: Some(parent), children: Vec::new() });
        self.nodes[parent].children.push(id);
        self.place += 1;
        self.line.truncate(self.place);
        self.line.push(id);
    }

    /// Puts the moment that has just been pushed in place of the one before it.
    pub fn join_last(&mut self) {
        let Some(Node { moment, parent: Some(parent), .. }) = self.nodes.pop() else { return };
        self.nodes[parent].moment = moment;
        self.nodes[parent].children.pop();
        self.line.pop();
        self.place -= 1;
    }

    /// In another branch, the line goes on by the newest moves.
    pub fn go_to(&mut self, id: MomentId) {
        if let Some(place) = self.line.iter().position(|&on_line| on_line == id) {
            self.place = place;
        } else if id < self.nodes.len() {
            self.line = std::iter::successors(Some(id), |&id| self.nodes[id].parent).collect();
            self.line.reverse();
            self.place = self.line.len() - 1;
            let newest = |&id: &MomentId| self.nodes[id].children.last().copied();
            self.line.extend(std::iter::successors(newest(&id), newest));
        }
    }
}
