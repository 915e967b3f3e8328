//! The part of the state that every screen uses.

use std::collections::{BTreeMap, VecDeque};

use coach::Advice;
use engine::matches::{Day, LaneEvent, LaneId};
use engine::{Control, Dice, Event, Game, Key};

use super::jobs::Jobs;
use super::undo::Discarded;
use super::{
    Cue, Device, Eviction, Feedback, GestureTip, Moment, Notice, PauseCause, PendingJob, Pool, Relays, RoomsOff,
    Sharing, SideEffect,
};
use crate::profile::Profile;
use crate::profile::export::Contents;
use crate::profile::records::{ArchivedGame, RecordId, Records};

pub struct Shared {
    pub profile: Profile,
    pub records: Records,
    /// The games of `records` that storage has refused.
    pub(crate) unarchived: BTreeMap<RecordId, ArchivedGame>,
    /// Whether it has refused anything that it has yet to take.
    pub(crate) has_unsaved: bool,
    pub eviction: Eviction,
    /// They wait for the stored games.
    pub(crate) waiting_imports: VecDeque<Contents>,
    pub pool: Pool,
    pub notices: Vec<Notice>,
    /// What the notice that offers Undo would bring back.
    pub(crate) discarded: Option<Discarded>,
    pub device: Device,
    pub has_gamepad: bool,
    /// The gestures that need no more teaching.
    pub(crate) gestures_made: Vec<GestureTip>,
    pub relays: Relays,
    /// How many first bags build each opener, in the book's order, as far as the worker has counted.
    pub bag_counts: Vec<usize>,

    // These belong to the board on show, and go with it.
    pub feedback: Feedback,
    pub pause_cause: Option<PauseCause>,
    pub hint: Option<Advice>,
    /// Whether one was asked for while no piece was in play.
    pub(crate) wants_hint: bool,
    pub sharing: Option<Sharing>,
    /// Whether `sharing` has reached the clipboard.
    pub is_copied: bool,
    pub(crate) jobs: Jobs,

    /// The time of the message that is being reduced, and the effects that it has had so far.
    pub(crate) now: Moment,
    pub(crate) effects: Vec<SideEffect>,
    /// A link that a screen wants followed once that message is done.
    pub(crate) next_address: Option<String>,
    /// One entry for each key, finger or button on a control, in the order pressed, with whose it is.
    held: Vec<(usize, Control)>,
    seeds: Dice,
}

fn is_drop(control: Control) -> bool {
    matches!(control, Control::SoftDrop | Control::StepDown | Control::HardDrop)
}

impl Shared {
    pub(crate) fn new(profile: Profile, device: Device, entropy: u64) -> Shared {
        Shared {
            profile,
            records: Records::default(),
            unarchived: BTreeMap::new(),
            has_unsaved: false,
            eviction: Eviction::default(),
            waiting_imports: VecDeque::new(),
            pool: Pool::default(),
            notices: Vec::new(),
            discarded: None,
            device,
            has_gamepad: false,
            gestures_made: Vec::new(),
            relays: Err(RoomsOff::NoRelay),
            bag_counts: Vec::new(),
            feedback: Feedback::default(),
            pause_cause: None,
            hint: None,
            wants_hint: false,
            sharing: None,
            is_copied: false,
            jobs: Jobs::default(),
            now: Moment::default(),
            effects: Vec::new(),
            next_address: None,
            held: Vec::new(),
            seeds: Dice::new(entropy),
        }
    }

    pub fn today(&self) -> Day {
        Day::of(self.now.date)
    }

    /// Today in the device's time zone.
    pub fn local_day(&self) -> Day {
        Day::of(self.now.date.saturating_add_signed(self.device.utc_offset_ms.into()))
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.seeds.roll(u32::MAX as usize) as u64
    }

    pub(crate) fn hold_down(&mut self, person: usize, control: Control) {
        self.feedback.follow_piece();
        self.held.push((person, control));
    }

    /// Returns whether nothing holds that person's control any longer.
    pub(crate) fn let_go(&mut self, person: usize, control: Control) -> bool {
        let Some(index) = self.held.iter().position(|&held| held == (person, control)) else { return false };
        self.held.remove(index);
        !self.held.contains(&(person, control))
    }

    pub(crate) fn let_go_of_all(&mut self) {
        self.held.clear();
    }

    /// A direction that is held as a countdown begins charges during it, and a turn or hold waits for the piece.
    pub(crate) fn held_into_countdown(&self, person: usize) -> Vec<Control> {
        self.held.iter().filter(|&&(whose, held)| whose == person && !is_drop(held)).map(|&(_, held)| held).collect()
    }

    /// Notes an event for what is shown, drops a hint that it has outdated, and returns its sound.
    pub(crate) fn note_event(
        &mut self,
        lane: LaneId,
        event: LaneEvent,
        game: &Game,
        is_shown: bool,
    ) -> Option<(Cue, i8)> {
        if let (true, LaneEvent::Game(event @ (Event::Held | Event::Locked(_) | Event::Wiped))) = (is_shown, event) {
            match &mut self.hint {
                Some(advice) if event == Event::Held && advice.hold => {
                    advice.hold = false;
                    advice.keys.retain(|&key| key != Key::Hold);
                }
                Some(_) | None => self.forget_hint(),
            }
        }
        self.feedback.note(lane, event, game, is_shown)
    }

    /// The same, and sounds it if it is the shown lane's.
    pub(crate) fn handle_event(&mut self, lane: LaneId, event: LaneEvent, game: &Game, is_shown: bool) {
        if let Some((cue, pan)) = self.note_event(lane, event, game, is_shown)
            && is_shown
        {
            self.effects.push(SideEffect::Cue(cue, pan));
        }
    }

    pub(crate) fn forget_hint(&mut self) {
        self.hint = None;
        self.cancel(PendingJob::Hint);
    }

    /// Drops what belonged to the board that was on show.
    pub(crate) fn clear_board_state(&mut self) {
        self.pause_cause = None;
        self.hint = None;
        self.wants_hint = false;
        self.sharing = None;
        self.jobs.cancel_any();
        self.feedback.reset();
        self.notices.retain(Notice::is_lasting);
    }

    /// Changes the profile, and saves the items that changed.
    pub(crate) fn edit_profile(&mut self, edit: impl FnOnce(&mut Profile)) {
        let before = self.profile.items();
        edit(&mut self.profile);
        let changed = self.profile.items().into_iter().filter(|item| !before.contains(item));
        self.effects.extend(changed.map(SideEffect::SaveSetting));
    }

    /// Shows a notice, in place of any that it outdates.
    pub(crate) fn notify(&mut self, notice: Notice) {
        self.has_unsaved |= notice == Notice::NotSaving;
        if notice == Notice::WorkerFailed {
            self.jobs.cancel_any();
        }
        self.notices.retain(|shown| *shown == notice || !notice.replaces(shown));
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn dismiss(&mut self, notice: &Notice) {
        self.notices.retain(|shown| shown != notice);
    }
}
