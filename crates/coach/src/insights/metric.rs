//! Sums over rounds, and the rates that are worked out from them.

use std::iter::Sum;

use engine::choice;

use super::{Count, Phase, RoundFacts};
use crate::Reason;
use crate::practice::lessons::LessonId;
use crate::puzzles::PuzzleKind;
use crate::review::{Drill, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub rounds: u64,
    counts: [u64; Count::ALL.len()],
    /// For each phase, the pieces that were graded and their points of accuracy.
    graded: [u64; Phase::ALL.len()],
    points: [u64; Phase::ALL.len()],
}

impl Totals {
    pub fn of(round: &RoundFacts) -> Totals {
        let mut totals = Totals { rounds: 1, counts: round.counts, ..Totals::default() };
        for (_, phase, mark) in round.graded() {
            totals.graded[phase as usize] += 1;
            totals.points[phase as usize] += u64::from(mark.accuracy);
        }
        totals
    }

    pub fn count(&self, count: Count) -> u64 {
        self.counts[count as usize]
    }

    pub fn add(&mut self, other: &Totals) {
        let add = |ours: &mut [u64], theirs: &[u64]| {
            for (own, &more) in ours.iter_mut().zip(theirs) {
                *own = own.saturating_add(more);
            }
        };
        self.rounds += other.rounds;
        add(&mut self.counts, &other.counts);
        add(&mut self.graded, &other.graded);
        add(&mut self.points, &other.points);
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Totals>>(parts: I) -> Totals {
        let mut whole = Totals::default();
        for part in parts {
            whole.add(&part);
        }
        whole
    }
}

choice! {
    /// The command line and the CSV use the name.
    Metric {
        Speed = "pieces_per_second",
        KeysPerPiece = "keys_per_piece",
        Finesse = "finesse_percent",
        AttackPerMinute = "attack_per_minute",
        AttackPerPiece = "attack_per_piece",
        OpeningAttack = "opening_attack_per_piece",
        Singles = "singles_per_100",
        Doubles = "doubles_per_100",
        Triples = "triples_per_100",
        Quads = "quads_per_100",
        Spins = "t_spins_per_100",
        Minis = "mini_spins_per_100",
        PerfectClears = "perfect_clears_per_100",
        Cancelled = "garbage_cancelled_percent",
        Taken = "garbage_taken_per_minute",
        Dug = "garbage_cleared_per_minute",
        Covering = "covering_percent",
        Accuracy = "accuracy",
        OpeningAccuracy = "accuracy_opening",
        UpstackingAccuracy = "accuracy_upstacking",
        DownstackingAccuracy = "accuracy_downstacking",
        DangerAccuracy = "accuracy_danger",
    }
}

impl Metric {
    /// An amount, and what it is to be divided by.
    pub(super) fn parts(self, totals: &Totals) -> (f64, f64) {
        let count = |count: Count| totals.count(count) as f64;
        let minutes = (count(Count::Time) - count(Count::UnseenTime)) / 60_000.0;
        let hundreds = count(Count::Pieces) / 100.0;
        let accuracy = |phase: Phase| (totals.points[phase as usize] as f64, totals.graded[phase as usize] as f64);
        match self {
            Metric::Speed => (count(Count::Pieces), 60.0 * minutes),
            Metric::KeysPerPiece => (count(Count::Keys), count(Count::KeyedPieces)),
            Metric::Finesse => {
                (count(Count::FinessePieces) - count(Count::Faults), count(Count::FinessePieces) / 100.0)
            }
            Metric::AttackPerMinute => (count(Count::Attack), minutes),
            Metric::AttackPerPiece => (count(Count::Attack), count(Count::Pieces)),
            Metric::OpeningAttack => (count(Count::OpeningAttack), count(Count::OpeningPieces)),
            Metric::Singles => (count(Count::Singles), hundreds),
            Metric::Doubles => (count(Count::Doubles), hundreds),
            Metric::Triples => (count(Count::Triples), hundreds),
            Metric::Quads => (count(Count::Quads), hundreds),
            Metric::Spins => {
                (count(Count::SpinSingles) + count(Count::SpinDoubles) + count(Count::SpinTriples), hundreds)
            }
            Metric::Minis => (count(Count::Minis), hundreds),
            Metric::PerfectClears => (count(Count::PerfectClears), hundreds),
            Metric::Cancelled => (count(Count::Cancelled), (count(Count::Cancelled) + count(Count::Taken)) / 100.0),
            Metric::Taken => (count(Count::Taken), minutes),
            Metric::Dug => (count(Count::GarbageCleared), minutes),
            Metric::Covering => (count(Count::Covers), count(Count::OnGarbage) / 100.0),
            Metric::Accuracy => (totals.points.iter().sum::<u64>() as f64, totals.graded.iter().sum::<u64>() as f64),
            Metric::OpeningAccuracy => accuracy(Phase::Opening),
            Metric::UpstackingAccuracy => accuracy(Phase::Upstacking),
            Metric::DownstackingAccuracy => accuracy(Phase::Downstacking),
            Metric::DangerAccuracy => accuracy(Phase::Danger),
        }
    }

    /// `None` where there is nothing to divide by.
    pub fn of(self, totals: &Totals) -> Option<f64> {
        let (amount, per) = self.parts(totals);
        if per > 0.0 { Some(amount / per) } else { None }
    }

    pub fn is_percentage(self) -> bool {
        matches!(self, Metric::Finesse | Metric::Cancelled | Metric::Covering | Metric::Accuracy)
            || self.phase().is_some()
    }

    pub(super) fn phase(self) -> Option<Phase> {
        match self {
            Metric::OpeningAccuracy => Some(Phase::Opening),
            Metric::UpstackingAccuracy => Some(Phase::Upstacking),
            Metric::DownstackingAccuracy => Some(Phase::Downstacking),
            Metric::DangerAccuracy => Some(Phase::Danger),
            _ => None,
        }
    }

    /// Where to get better at it.
    pub fn drill(self) -> Drill {
        match self {
            Metric::Speed => Drill::ShortSprint,
            Metric::KeysPerPiece | Metric::Finesse => Drill::FinesseTrainer,
            Metric::OpeningAttack | Metric::OpeningAccuracy => Drill::Openers,
            Metric::Quads => Drill::Lesson(LessonId::Well),
            Metric::Covering | Metric::Dug | Metric::DownstackingAccuracy => Drill::Puzzles(PuzzleKind::Dig),
            Metric::DangerAccuracy => Drill::Puzzles(PuzzleKind::Rescue),
            _ => Drill::Puzzles(PuzzleKind::BuildSpin),
        }
    }

    fn is_shown_by(self, phase: Phase, reason: Reason) -> bool {
        use Reason::*;
        match self {
            Metric::Spins => matches!(reason, MissedTSpin(_) | NotSpun | WastesT | SpoilsTSlot | BuildsNoSpin),
            Metric::Quads => matches!(reason, MissedQuad | BlocksWell | NeedlessBurn),
            Metric::Covering => matches!(reason, BuriesGarbage | OverLaterGarbage),
            Metric::OpeningAttack => phase == Phase::Opening,
            Metric::AttackPerPiece => matches!(reason, SendsLess | BreaksBackToBack | MissedQuad | MissedTSpin(_)),
            _ => self.phase() == Some(phase),
        }
    }

    /// The piece of a round that shows best what is lacking: the review's worst of that kind, if it has one.
    pub fn example(self, round: &RoundFacts) -> Option<usize> {
        let shows_it =
            |&(_, phase, mark): &(usize, Phase, Mark)| mark.reason.is_some_and(|it| self.is_shown_by(phase, it));
        let worst = round.graded().filter(shows_it).min_by_key(|(_, _, mark)| mark.accuracy);
        let unreviewed = match self {
            Metric::Speed => round.examples.slowest,
            Metric::KeysPerPiece => round.examples.fault,
            Metric::Spins | Metric::AttackPerPiece => round.examples.unspun_t,
            Metric::Quads => round.examples.spent_i,
            Metric::Covering => round.examples.cover,
            Metric::OpeningAttack => Some(0),
            _ => None,
        };
        worst.map(|(turn, ..)| turn).or(unreviewed)
    }
}
