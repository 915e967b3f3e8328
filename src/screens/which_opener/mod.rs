//! "Which of your openers fits this bag?"

#[cfg(feature = "web")]
mod view;

use coach::openers::{self, OpenerId};
use engine::{Dice, Piece};

use crate::store::{BoardAction, PendingJob, Screen, ScreenAction, Shared, State};
use crate::worker::{Answer, Job};

/// A player who has built fewer openers than this is asked about the first of the book as well.
const LEAST_CHOICES: usize = 4;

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
    pub(crate) fn new(shared: &mut Shared) -> WhichOpener {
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
}

impl Screen for WhichOpener {
    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if action == BoardAction::CheckPendingJob && self.fitting.is_none() && shared.is_worker_free() {
            shared.ask(PendingJob::Content, Job::FittingOpeners(self.bag));
        }
    }

    fn take_answer(&mut self, _job: PendingJob, answer: Answer, _shared: &mut Shared) {
        if let Answer::FittingOpeners(fitting) = answer {
            self.fitting = Some(fitting);
        }
    }

    fn go_to_next(&mut self, shared: &mut Shared) {
        *self = WhichOpener { run: self.run(), ..WhichOpener::new(shared) };
        shared.cancel(PendingJob::Content);
    }
}

/// Answers which opener fits, or that none does.
#[derive(Clone, Copy, Debug)]
pub struct ChooseOpener(pub Option<OpenerId>);

impl ScreenAction for ChooseOpener {
    fn apply(&self, state: &mut State) {
        if let Some((quiz, _)) = state.screen_mut::<WhichOpener>() {
            quiz.answer.get_or_insert(self.0);
        }
    }
}
