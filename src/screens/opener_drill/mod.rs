//! Building one opener from random bags.

#[cfg(feature = "web")]
mod view;

use coach::Target;
use coach::openers::{Build, Deal, Guidance, Placed};
use coach::practice::lessons::Status;
use coach::practice::{Pattern, Start};
use engine::Placement;

use crate::route::OpenerLink;
use crate::screens::task::Task;
use crate::store::{BoardAction, BoardChange, Cue, Notice, PendingJob, PracticeBoard, Shared, SideEffect};
use crate::worker::{Answer, Job};

pub struct OpenerDrill {
    pub link: OpenerLink,
    /// `None` until the worker has found one.
    deal: Option<Deal>,
    pub guidance: Guidance,
    /// Only the first try at a deal changes the guidance, and not one with a hint.
    is_counted: bool,
    pub board: PracticeBoard,
}

impl OpenerDrill {
    pub(crate) fn new(link: OpenerLink, shared: &mut Shared) -> OpenerDrill {
        let board = PracticeBoard::new(Start::default(), shared);
        OpenerDrill { link, deal: None, guidance: Guidance::default(), is_counted: false, board }
    }

    fn progress(&self) -> Option<(&'static Build, Placed, Option<&Target>)> {
        let locks: Vec<Placement> = self.board.sandbox.locks().map(|lock| lock.placement).collect();
        self.deal.as_ref()?.follow(self.link.id, &locks)
    }

    fn next_target(&self) -> Option<&Target> {
        let (_, _, target) = self.progress()?;
        target
    }

    /// The drawings of what is being built. After a failure they show whatever the guidance.
    pub fn shapes(&self) -> &'static [String] {
        match self.progress() {
            Some((_, _, Some(_))) if self.guidance == Guidance::FromMemory => &[],
            Some((build, ..)) => &build.drawings,
            None => self
                .deal
                .as_ref()
                .and_then(|deal| deal.follow(self.link.id, &[]))
                .map_or(&[], |(build, ..)| &build.drawings),
        }
    }

    /// Ends the deal's first try, with a result or with a hint. A link's deal may have had one on an earlier visit.
    fn count(&mut self, is_solved: Option<bool>, shared: &mut Shared) {
        if std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        let (link, date) = (self.link, shared.now.date);
        shared.edit_profile(|profile| {
            if (link.bag.is_none() || profile.training.is_first_try(&link.to_string(), date))
                && let Some(is_solved) = is_solved
            {
                profile.training.note_build(link.id, link.bags, is_solved);
            }
        });
    }

    fn take_deal(&mut self, deal: Option<Deal>, shared: &mut Shared) {
        let Some(deal) = deal else {
            self.link.bag = None;
            return shared.notify(Notice::BagDoesNotFit);
        };
        self.board = PracticeBoard::new(Start { queue: Pattern::fixed(&deal.queue), ..Start::default() }, shared);
        self.guidance = Guidance::at(shared.profile.training.skill(self.link.id, self.link.bags).level);
        self.deal = Some(deal);
        self.is_counted = false;
    }
}

impl Task for OpenerDrill {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn status(&self) -> Option<Status> {
        self.deal.as_ref().map(|_| match self.progress() {
            Some((_, _, Some(_))) => Status::Going,
            Some((_, _, None)) => Status::Solved,
            None => Status::Failed,
        })
    }

    fn go_to_next(&mut self, shared: &mut Shared) {
        if self.link.bag.take().is_some() {
            shared.effects.push(SideEffect::ReplaceAddress(self.link.to_string()));
        }
        self.deal = None;
        shared.clear_board_state();
    }

    fn play(&mut self, action: BoardAction, shared: &mut Shared) {
        let has_locked = self.board.reduce(action, shared).iter().any(BoardChange::is_lock);
        if !has_locked || !matches!(self.status(), Some(Status::Solved | Status::Failed)) {
            return;
        }
        let is_solved = self.status() == Some(Status::Solved);
        if is_solved {
            shared.effects.push(SideEffect::Cue(Cue::Win, 0));
        }
        self.count(Some(is_solved), shared);
    }

    fn ask_worker(&mut self, shared: &mut Shared) {
        if self.deal.is_none() && shared.is_worker_free() {
            let OpenerLink { id, bags, bag } = self.link;
            let seed = shared.fresh_seed();
            shared.ask(PendingJob::Content, Job::DealOpener { id, bags, first: bag, seed });
        }
    }

    fn take_answer(&mut self, _job: PendingJob, answer: Answer, shared: &mut Shared) {
        if let Answer::Deal(deal) = answer {
            self.take_deal(deal, shared);
        }
    }

    fn guide(&self) -> Option<Placement> {
        if self.guidance != Guidance::EveryPiece {
            return None;
        }
        Some(self.next_target()?.placement)
    }

    fn give_away(&mut self, shared: &mut Shared) -> Option<Target> {
        // With every piece shown already, a hint adds only the keys.
        if self.guidance != Guidance::EveryPiece {
            self.count(None, shared);
        }
        self.next_target().cloned()
    }
}
