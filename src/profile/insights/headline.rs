//! The sentences that Insights opens with, before they are put into words.

use std::collections::BTreeMap;

use coach::insights::{self, Contrast, Count, Finding, Metric, RoundEnd};
use engine::Mode;
use engine::matches::timeline::Viewpoint;
use engine::matches::{Contest, Origin};
use engine::order::sort_by_number;

use super::{Round, Site};
use crate::profile::records::{Category, RecordId};

const MOST_INSIGHTS: usize = 3;
const MOST_POSITIONS: usize = 5;
/// A shorter run is a false start.
const LEAST_PIECES: u64 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Headline {
    #[default]
    TooFew,
    NothingStandsOut,
    Insights(Vec<Insight>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    pub metric: Metric,
    pub contrast: Contrast,
    /// The kind of game of its first round, which for runs is that of them all.
    pub kind: (Category, Origin),
    pub positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub game: RecordId,
    pub viewpoint: Viewpoint,
    /// Counting from 0.
    pub turn: usize,
}

impl Round<'_> {
    /// Equal for runs that can be compared. An import has no category of its own, so a race's length tells.
    fn kind_of_run(&self) -> (Category, u8, u8, u64) {
        let mode = self.record.origin.mode();
        let length = match mode {
            _ if self.record.category.is_ranked() => 0,
            Mode::Sprint => self.facts.count(Count::Lines) / 10,
            Mode::Dig => self.facts.count(Count::GarbageCleared),
            _ => 0,
        };
        (self.record.category, Site::of(self.record.origin) as u8, mode as u8, length)
    }

    /// The more the better. `None` for a run that has no result.
    fn merit(&self) -> Option<i64> {
        let time = self.facts.count(Count::Time) as i64;
        match Contest::of(self.record.origin.mode()) {
            _ if self.facts.count(Count::Pieces) < LEAST_PIECES => None,
            Contest::Time if self.facts.end == RoundEnd::Won => Some(-time),
            Contest::Time => None,
            Contest::Endurance | Contest::Versus => Some(time),
            Contest::Score => Some(self.facts.count(Count::Score) as i64),
        }
    }
}

/// The runs of the kind that the player has most of, best first.
fn commonest_runs<'a>(rounds: &'a [Round]) -> Vec<&'a Round<'a>> {
    let mut kinds: BTreeMap<_, Vec<&Round>> = BTreeMap::new();
    for run in rounds.iter().filter(|round| round.opponents.is_empty() && round.merit().is_some()) {
        kinds.entry(run.kind_of_run()).or_default().push(run);
    }
    let mut runs = kinds.into_values().max_by_key(Vec::len).unwrap_or_default();
    sort_by_number(&mut runs, |run| run.merit().unwrap_or(0).saturating_neg());
    runs
}

fn insight(Finding { metric, contrast, rounds: places }: Finding, rounds: &[&Round]) -> Option<Insight> {
    let position = |&place: &usize| {
        let Round { record, facts, .. } = rounds[place];
        Some(Position { game: record.id(), viewpoint: facts.viewpoint, turn: metric.example(facts)? })
    };
    let first = rounds[*places.first()?].record;
    let positions = places.iter().filter_map(position).take(MOST_POSITIONS).collect();
    Some(Insight { metric, contrast, kind: (first.category, first.origin), positions })
}

impl Headline {
    pub(super) fn of(rounds: &[Round]) -> Headline {
        let contests = Vec::from_iter(rounds.iter().filter(|round| !round.opponents.is_empty()));
        let sides = Vec::from_iter(contests.iter().map(|round| (round.facts.end, [round.own, round.opposing()])));
        let runs = commonest_runs(rounds);
        let in_contests = insights::against_opponents(&sides);
        let in_runs = insights::between_runs(&Vec::from_iter(runs.iter().map(|run| run.own)));
        if in_contests.is_none() && in_runs.is_none() {
            return Headline::TooFew;
        }
        let mut found = Vec::from_iter(in_contests.into_iter().flatten().filter_map(|it| insight(it, &contests)));
        found.extend(in_runs.into_iter().flatten().filter_map(|it| insight(it, &runs)));
        found.truncate(MOST_INSIGHTS);
        if found.is_empty() { Headline::NothingStandsOut } else { Headline::Insights(found) }
    }
}
