//! The two drills of openers: building one, and choosing one for a bag.

use crate::coach::Target;
use crate::engine::{Dice, Piece, Placement};
use crate::openers::{self, Build, Deal, OpenerId, Placed};
use crate::practice::lessons::Status;
use crate::practice::{Pattern, Start};
use crate::route::OpenerLink;
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{Cue, Effect, Notice, PendingJob, PracticeBoard, Shared};
use crate::worker::Job;

/// A player who has built fewer openers than this is asked about the first of the book as well.
const LEAST_CHOICES: usize = 4;

/// How much a drill shows. It fades as the player succeeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guidance {
    #[default]
    EveryPiece,
    ShapeOnly,
    FromMemory,
}

impl Guidance {
    pub fn at(level: u8) -> Guidance {
        match level {
            0..=1 => Guidance::EveryPiece,
            2..=3 => Guidance::ShapeOnly,
            _ => Guidance::FromMemory,
        }
    }
}

/// Has the worker count the bags of the next opener that lacks a count.
pub(in crate::store) fn count_bags(shared: &mut Shared) {
    if let Some(id) = OpenerId::all().nth(shared.bag_counts.len()).filter(|_| shared.is_worker_free()) {
        shared.ask(PendingJob::Content, Job::CountBags(id));
    }
}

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
    pub(in crate::store) fn new(link: OpenerLink, shared: &mut Shared) -> OpenerDrill {
        let board = PracticeBoard::new(Start::default(), shared);
        OpenerDrill { link, deal: None, guidance: Guidance::default(), is_counted: false, board }
    }

    fn progress(&self) -> Option<(&'static Build, Placed, Option<&Target>)> {
        let locks: Vec<Placement> = self.board.room.locks().map(|lock| lock.placement).collect();
        self.deal.as_ref()?.follow(self.link.id, &locks)
    }

    pub fn status(&self) -> Option<Status> {
        self.deal.as_ref().map(|_| match self.progress() {
            Some((_, _, Some(_))) => Status::Going,
            Some((_, _, None)) => Status::Solved,
            None => Status::Failed,
        })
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

    pub(in crate::store) fn guide(&self) -> Option<Placement> {
        Some(self.progress()?.2.filter(|_| self.guidance == Guidance::EveryPiece)?.placement)
    }

    /// The next move, for a hint.
    pub(in crate::store) fn give_away(&mut self) -> Option<Target> {
        // With every piece shown already, a hint adds only the keys.
        self.is_counted |= self.guidance != Guidance::EveryPiece;
        self.progress()?.2.cloned()
    }

    pub(in crate::store) fn take_deal(&mut self, deal: Option<Deal>, shared: &mut Shared) {
        let Some(deal) = deal else {
            self.link.bag = None;
            return shared.notify(Notice::BagDoesNotFit);
        };
        self.board = PracticeBoard::new(Start { queue: Pattern::fixed(&deal.queue), ..Start::default() }, shared);
        self.guidance = Guidance::at(shared.profile.training.skill(self.link.id, self.link.bags).level);
        (self.deal, self.is_counted) = (Some(deal), false);
    }

    pub(in crate::store) fn go_to_next(&mut self, shared: &mut Shared) {
        if self.link.bag.take().is_some() {
            shared.effects.push(Effect::ReplaceAddress(self.link.hash()));
        }
        self.deal = None;
        shared.clear_board_state();
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        let OpenerLink { id, bags, bag } = self.link;
        match action {
            BoardAction::CheckPendingJob if self.deal.is_none() && shared.is_worker_free() => {
                let seed = shared.fresh_seed();
                shared.ask(PendingJob::Content, Job::DealOpener { id, bags, first: bag, seed });
            }
            BoardAction::Press(_) if self.status() != Some(Status::Going) => {}
            _ => {
                let has_locked =
                    self.board.reduce(action, shared).iter().any(|change| matches!(change, BoardChange::Locked(_)));
                let Some(status) = self.status().filter(|&status| has_locked && status != Status::Going) else {
                    return;
                };
                shared.effects.extend((status == Status::Solved).then_some(Effect::Cue(Cue::Win, 0)));
                if !std::mem::replace(&mut self.is_counted, true) {
                    shared.edit_profile(|profile| profile.training.note_build(id, bags, status == Status::Solved));
                }
            }
        }
    }
}

/// "Which of your openers fits this bag?"
pub struct WhichOpener {
    pub bag: [Piece; 7],
    /// The player's openers: those that they have built.
    pub choices: Vec<OpenerId>,
    /// Every opener that the bag builds, once the worker has said.
    pub fitting: Option<Vec<OpenerId>>,
    /// An opener, or that none fits.
    pub answer: Option<Option<OpenerId>>,
    /// Right answers in a row, before this one.
    run: usize,
}

impl WhichOpener {
    pub(in crate::store) fn new(shared: &mut Shared) -> WhichOpener {
        let is_known = |&id: &OpenerId| (1..=2).any(|bags| shared.profile.training.skill(id, bags).level > 0);
        let mut choices: Vec<OpenerId> = OpenerId::all().filter(is_known).collect();
        choices.extend(OpenerId::all().filter(|id| !is_known(id)).take(LEAST_CHOICES.saturating_sub(choices.len())));
        let bag = openers::random_bag(&mut Dice::new(shared.fresh_seed()));
        WhichOpener { bag, choices, fitting: None, answer: None, run: 0 }
    }

    /// Whether one of the choices fits. That is told only after an answer.
    pub fn fits(&self, id: OpenerId) -> Option<bool> {
        self.answer.and(self.fitting.as_ref()).map(|fitting| fitting.contains(&id))
    }

    pub fn is_right(&self) -> Option<bool> {
        match self.answer? {
            Some(id) => self.fits(id),
            None => self.choices.iter().try_fold(true, |none_fits, &id| Some(none_fits && !self.fits(id)?)),
        }
    }

    pub fn run(&self) -> usize {
        self.is_right().map_or(self.run, |is_right| if is_right { self.run + 1 } else { 0 })
    }

    pub(in crate::store) fn go_to_next(&mut self, shared: &mut Shared) {
        *self = WhichOpener { run: self.run(), ..WhichOpener::new(shared) };
        shared.cancel(PendingJob::Content);
    }

    pub(in crate::store) fn ask_what_fits(&self, shared: &mut Shared) {
        if self.fitting.is_none() && shared.is_worker_free() {
            shared.ask(PendingJob::Content, Job::FittingOpeners(self.bag));
        }
    }
}
