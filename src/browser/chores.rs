//! Work for the extras, which waits until they have arrived.

use std::cell::{OnceCell, RefCell};

use crate::profile::records::ArchivedGame;
use crate::profile::suspended::Slot;
use crate::store::Effect;

pub enum Chore {
    Effect(Effect),
    /// A finished game, and the saved copy that stands in for it until it is filed.
    File(ArchivedGame, Option<Slot>),
}

pub type Doer = Box<dyn Fn(Chore)>;

#[derive(Default)]
pub struct Chores {
    doer: OnceCell<Doer>,
    waiting: RefCell<Vec<Chore>>,
}

impl Chores {
    pub fn add(&self, chore: Chore) {
        match self.doer.get() {
            Some(doer) => doer(chore),
            None => self.waiting.borrow_mut().push(chore),
        }
    }

    pub fn hand_to(&self, doer: Doer) {
        let doer = self.doer.get_or_init(|| doer);
        self.waiting.take().into_iter().for_each(doer);
    }
}
