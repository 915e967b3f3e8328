//! The part of the state that every screen uses.

use std::mem::discriminant;

use super::{Effect, Feedback, Moment, Notice, Sharing};
use crate::coach::Advice;
use crate::engine::{Control, Dice, Event, Game, Key};
use crate::profile::Profile;
use crate::profile::bindings::Command;
use crate::profile::records::Records;
use crate::versus::Seat;
use crate::worker::Job;

/// What the worker has been asked for. There is one errand at a time, and a new one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingJob {
    Hint,
    BotMove,
    Review,
    Puzzle,
    PerfectClear,
}

pub struct Shared {
    pub profile: Profile,
    pub records: Records,
    pub feedback: Feedback,
    pub hint: Option<Advice>,
    pub sharing: Option<Sharing>,
    pub notices: Vec<Notice>,
    /// The command that the next key will be bound to.
    pub rebinding: Option<Command>,
    /// Rises whenever more than the piece in play or the clock has changed.
    pub revision: u32,
    /// Rises with each change of screen.
    pub scene: u32,
    /// Rises with each change to the notices.
    pub notices_revision: u32,
    pub(super) now: Moment,
    pub(super) effects: Vec<Effect>,
    /// One entry for each key, finger or button on a repeating control, in the order pressed.
    held: Vec<Control>,
    errand: Option<PendingJob>,
    ticket: u32,
    seeds: Dice,
}

impl Shared {
    pub(super) fn new(profile: Profile, entropy: u64) -> Shared {
        Shared {
            profile,
            records: Records::default(),
            feedback: Feedback::default(),
            hint: None,
            sharing: None,
            notices: Vec::new(),
            rebinding: None,
            revision: 0,
            scene: 0,
            notices_revision: 0,
            now: Moment::default(),
            effects: Vec::new(),
            held: Vec::new(),
            errand: None,
            ticket: 0,
            seeds: Dice::new(entropy),
        }
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.roll(u32::MAX as usize) as u64
    }

    pub(super) fn hold_down(&mut self, control: Control) {
        self.feedback.follow_piece();
        if control.repeats() {
            self.held.push(control);
        }
    }

    /// Returns whether nothing holds the control any longer.
    pub(super) fn let_go(&mut self, control: Control) -> bool {
        let Some(index) = self.held.iter().position(|&held| held == control) else { return false };
        self.held.remove(index);
        !self.held.contains(&control)
    }

    pub(super) fn let_go_of_all(&mut self) {
        self.held.clear();
    }

    pub(super) fn held(&self) -> &[Control] {
        &self.held
    }

    /// Turns a game's event into sound and things to show.
    pub(super) fn witness(&mut self, seat: Seat, event: Event, game: &Game) {
        let cue = self.feedback.note(seat, event, game);
        self.effects.extend(cue.map(|(cue, pan)| Effect::Cue(cue, pan)));
        if !matches!(event, Event::Shifted | Event::Rotated | Event::SoftDropped) {
            self.revise();
        }
        match (seat, event, &mut self.hint) {
            (Seat::Player, Event::Held, Some(advice)) if advice.hold => {
                advice.hold = false;
                advice.keys.retain(|&key| key != Key::Hold);
            }
            (Seat::Player, Event::Held | Event::Locked(_) | Event::Wiped, _) => self.forget_hint(),
            _ => {}
        }
    }

    pub(super) fn forget_hint(&mut self) {
        self.hint = None;
        self.cancel(PendingJob::Hint);
    }

    /// Drops what belonged to the board that was on show.
    pub(super) fn clear_board_state(&mut self) {
        (self.hint, self.errand, self.sharing) = (None, None, None);
        self.feedback.reset();
        self.keep_notices(Notice::is_lasting);
        self.revise();
    }

    pub(super) fn ask(&mut self, errand: PendingJob, job: Job) {
        (self.errand, self.ticket) = (Some(errand), self.ticket.wrapping_add(1));
        self.effects.push(Effect::Ask(self.ticket, job));
    }

    /// Sends a job whose answer is wanted whatever the player does meanwhile.
    pub(super) fn send(&mut self, job: Job) {
        self.effects.push(Effect::Ask(0, job));
    }

    pub fn awaits(&self, errand: PendingJob) -> bool {
        self.errand == Some(errand)
    }

    pub(super) fn cancel(&mut self, errand: PendingJob) {
        self.errand.take_if(|awaited| *awaited == errand);
    }

    /// The errand that an answer completes; `None` if it is no longer wanted.
    pub(super) fn redeem(&mut self, ticket: u32) -> Option<PendingJob> {
        self.errand.take_if(|_| ticket == self.ticket)
    }

    /// Changes the profile, and has the items that changed kept.
    pub(super) fn edit_profile(&mut self, edit: &dyn Fn(&mut Profile)) {
        let before = self.profile.items();
        edit(&mut self.profile);
        let changed = self.profile.items().into_iter().filter(|item| !before.contains(item));
        self.effects.extend(changed.map(Effect::SaveSetting));
    }

    /// Shows a notice, in place of any other of its kind.
    pub(super) fn notify(&mut self, notice: Notice) {
        if notice == Notice::WorkerFailed {
            self.errand = None;
        }
        if !self.notices.contains(&notice) {
            self.notices.retain(|shown| discriminant(shown) != discriminant(&notice));
            self.notices.push(notice);
            self.notices_revision += 1;
        }
        self.revise();
    }

    pub(super) fn keep_notices(&mut self, keep: fn(&Notice) -> bool) {
        let count = self.notices.len();
        self.notices.retain(keep);
        self.notices_revision += u32::from(self.notices.len() != count);
    }

    pub(super) fn take_notice(&mut self, index: usize) -> Option<Notice> {
        self.notices_revision += 1;
        (index < self.notices.len()).then(|| self.notices.remove(index))
    }

    pub(super) fn remedy(&mut self, index: usize) {
        match self.take_notice(index) {
            Some(Notice::Damaged(keys)) => self.effects.push(Effect::RemoveDamaged(keys)),
            Some(Notice::UpdateReady) => self.effects.push(Effect::Update),
            _ => {}
        }
    }
}
