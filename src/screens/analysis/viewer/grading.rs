//! The viewer's review: asking the worker about each piece, and keeping the result with the game.

use coach::review::{KeptReview, Question, Reply};
use coach::{Grade, Verdict};

use super::Viewer;
use crate::store::{Notice, PendingJob, Shared};
use crate::worker::{Answer, Job};

impl Viewer {
    /// The coach's whole answer about a piece, once it has come.
    pub fn verdict(&self, turn: usize) -> Option<&Verdict> {
        self.verdicts.get(&turn)?.as_ref()
    }

    pub(crate) fn restore_review(&mut self, shared: &Shared) {
        if self.kept_review(shared).is_some() || self.wants_marks_at == Some(self.viewpoint) {
            self.take_marks(shared);
        }
    }

    /// Takes up the marks that the record has, unless the review has begun.
    pub(super) fn take_marks(&mut self, shared: &Shared) {
        let in_background = || self.record(shared)?.round(self.viewpoint)?.marks_for(shared.profile.settings.tap_rate);
        if self.review.marks().is_empty()
            && let Some(marks) = self.kept_review(shared).map(|kept| &kept.marks[..]).or_else(in_background)
            && let Some(track) = self.timeline.track(self.viewpoint)
        {
            self.review.restore(track, marks);
        }
    }

    /// At the end, it keeps the review and goes to the last save, or else the first mistake.
    pub(super) fn grade_next(&mut self, shared: &mut Shared) {
        let Some(track) = self.timeline.track(self.viewpoint) else { return };
        if let Err(cause) = coach::covers(track.last().game.rules()) {
            shared.notify(Notice::Unsupported(cause));
        } else if let Some(query) = self.review.next_query(track, shared.profile.settings.tap_rate) {
            shared.ask(PendingJob::Review, Job::Review(query));
        } else {
            let fresh = KeptReview::new(&self.review, shared.today());
            self.edit_kept_review(shared, |kept| _ = kept.get_or_insert(fresh));
            if !self.clock.is_running() {
                self.show_turn(self.review.last_save().or(self.review.next_mistake(0)).unwrap_or(0), shared);
            }
        }
    }

    pub(crate) fn take_answer(&mut self, job: PendingJob, answer: Answer, shared: &mut Shared) {
        match (job, answer) {
            (PendingJob::Verdict(turn), Answer::Verdict(verdict)) => self.remember(turn, verdict),
            (_, Answer::Review(reply)) => self.take_reply(reply, shared),
            _ => {}
        }
    }

    fn take_reply(&mut self, reply: Reply, shared: &mut Shared) {
        let Some(track) = self.timeline.track(self.viewpoint) else { return };
        self.review.take(track, &reply);
        if let Reply::Grade(verdict) = reply {
            self.remember(self.review.marks().len() - 1, verdict);
        }
        self.grade_next(shared);
    }

    fn remember(&mut self, turn: usize, verdict: Option<Box<Verdict>>) {
        self.verdicts.insert(turn, verdict.map(|verdict| *verdict));
    }

    /// A kept review has grades but no moves, so each is worked out again when it is wanted.
    pub(crate) fn ask_for_verdict(&self, turn: usize, shared: &mut Shared) {
        let has_better = self.review.mark(turn).is_some_and(|mark| mark.grade > Grade::Best);
        if has_better
            && !self.verdicts.contains_key(&turn)
            && shared.is_worker_free()
            && let Some(question) = Question::about(self.track(), turn, shared.profile.settings.tap_rate)
        {
            shared.ask(PendingJob::Verdict(turn), Job::Grade(question));
        }
    }
}
