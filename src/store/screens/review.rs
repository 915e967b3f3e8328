//! The coach's review of a replay, graded one piece at a time so that it can show progress and stop.

use crate::coach::{self, Aim, Grade, Situation, Verdict};
use crate::engine::Game;
use crate::replay::Timeline;
use crate::store::{Notice, PendingJob, Shared};
use crate::worker::Job;

/// How many positions "Practise my mistakes" serves.
const PUZZLES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// One for each piece graded so far; `None` where the coach had nothing to say.
    verdicts: Vec<Option<Verdict>>,
}

pub fn is_acceptable(grade: Grade) -> bool {
    matches!(grade, Grade::Best | Grade::Good)
}

/// The player's game as a piece spawned, and what the coach may know of it.
pub(super) fn position(timeline: &Timeline, turn: usize) -> (Game, Option<Situation>) {
    let game = timeline.at_turn(turn).state().player().clone();
    let situation = Situation::for_player(&game, game.rules().previews.into(), Aim::of(timeline.replay().setup.mode));
    (game, situation)
}

impl Review {
    pub fn verdicts(&self) -> &[Option<Verdict>] {
        &self.verdicts
    }

    fn graded(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        self.verdicts.iter().enumerate().filter_map(|(turn, verdict)| Some((turn, verdict.as_ref()?)))
    }

    /// The mean accuracy, from 0 to 1, rounded down to a tenth of a percent.
    pub fn accuracy(&self) -> f64 {
        let total: usize = self.graded().map(|(_, verdict)| usize::from(verdict.accuracy)).sum();
        (10 * total / self.graded().count().max(1)) as f64 / 1000.0
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.graded().filter(|(_, verdict)| verdict.grade == grade).count()
    }

    fn mistakes(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        self.graded().filter(|(_, verdict)| !is_acceptable(verdict.grade))
    }

    pub fn has_mistakes(&self) -> bool {
        self.mistakes().next().is_some()
    }

    /// The first piece from `turn` on that was less than good, going round to the start.
    pub fn next_mistake(&self, turn: usize) -> Option<usize> {
        self.mistakes().find(|&(mistake, _)| mistake >= turn).or(self.mistakes().next()).map(|(turn, _)| turn)
    }

    /// The worst pieces, worst first.
    pub(super) fn worst(&self) -> Vec<usize> {
        let mut worst: Vec<(u8, usize)> = Vec::new();
        for (turn, verdict) in self.mistakes() {
            worst
                .insert(worst.partition_point(|&(accuracy, _)| accuracy <= verdict.accuracy), (verdict.accuracy, turn));
            worst.truncate(PUZZLES);
        }
        worst.into_iter().map(|(_, turn)| turn).collect()
    }

    pub(super) fn add(&mut self, verdict: Option<Verdict>) {
        self.verdicts.push(verdict);
    }

    pub(super) fn ask_next(&mut self, timeline: &Timeline, shared: &mut Shared) {
        if let Err(cause) = coach::covers(&timeline.replay().setup.rules) {
            return shared.notify(Notice::Unsupported(cause));
        }
        while let Some(turn) = timeline.turns().get(self.verdicts.len()) {
            let Some(situation) = position(timeline, self.verdicts.len()).1 else {
                self.add(None);
                continue;
            };
            let (played, spin) = (turn.locked.placement, turn.locked.clear.spin);
            return shared.ask(PendingJob::Review, Job::Grade { situation, played, spin });
        }
    }
}
