//! Insights: a player's figures over all their games, and what most separates their wins from their losses.

mod csv;
mod filter;
mod headline;

use coach::Reason;
use coach::insights::{RoundEnd, RoundFacts, Totals};
use coach::openers::OpenerId;
use coach::review::{self, Strength};
use engine::Mode;
use engine::matches::{Day, LaneId};
use engine::order::sort_by_number;

pub use csv::csv;
pub use filter::{Comparison, Filter, Site};
pub use headline::{Headline, Insight, Position};

use super::records::{Record, RecordId, Records};

/// How the rounds went that began with an opener, or with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenerResults {
    pub opener: Option<OpenerId>,
    /// The rounds in which the player built it, and those in which an opponent did.
    pub built: RoundCount,
    pub faced: RoundCount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundCount {
    pub rounds: usize,
    /// By the player.
    pub won: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Newest first.
    pub games: Vec<RecordId>,
    pub headline: Headline,
    /// The player's, over every round, and the rounds that they won or finished.
    pub all: Totals,
    pub rounds_won: usize,
    // These four are over the rounds with opponents.
    pub own: Totals,
    pub opponents: Totals,
    pub won: Totals,
    pub lost: Totals,
    /// The player's on each day that has games, oldest first.
    pub days: Vec<(Day, Totals)>,
    /// For each of [`RoundEnd::LOSSES`], how often the player lost so, and how often an opponent did.
    pub losses: [[usize; 2]; RoundEnd::LOSSES.len()],
    /// The commonest first.
    pub openers: Vec<OpenerResults>,
    pub mistakes: Vec<(Reason, usize)>,
    pub strength: Strength,
}

/// One of the player's rounds.
struct Round<'a> {
    record: &'a Record,
    facts: &'a RoundFacts,
    own: Totals,
    opponents: Vec<&'a RoundFacts>,
}

impl Record {
    fn own_rounds(&self) -> impl Iterator<Item = Round<'_>> {
        self.rounds.iter().filter(|facts| Some(facts.viewpoint.lane) == self.own_lane).map(|facts| {
            let is_against = |other: &&RoundFacts| {
                self.is_contest()
                    && other.viewpoint.round == facts.viewpoint.round
                    && other.viewpoint != facts.viewpoint
            };
            Round {
                record: self,
                facts,
                own: Totals::of(facts),
                opponents: self.rounds.iter().filter(is_against).collect(),
            }
        })
    }

    /// One lane's, over the whole match.
    pub fn totals(&self, lane: LaneId) -> Totals {
        self.rounds.iter().filter(|facts| facts.viewpoint.lane == lane).map(Totals::of).sum()
    }
}

impl Round<'_> {
    fn opposing(&self) -> Totals {
        self.opponents.iter().copied().map(Totals::of).sum()
    }
}

impl RoundCount {
    fn add(&mut self, end: RoundEnd) {
        self.rounds += 1;
        self.won += usize::from(end == RoundEnd::Won);
    }
}

impl Report {
    pub fn of(records: &Records, filter: &Filter, utc_offset_ms: i32) -> Report {
        let mut report = Report::default();
        let mut rounds = Vec::new();
        for record in records.all().iter().filter(|record| record.own_lane.is_some() && !record.rounds.is_empty()) {
            let day = Day::of(record.date.saturating_add_signed(utc_offset_ms.into()));
            if !filter.allows(record, day) {
                continue;
            }
            report.games.push(record.id());
            for round in record.own_rounds() {
                report.add(&round, day);
                rounds.push(round);
            }
        }
        report.games.reverse();
        report.headline = Headline::of(&rounds);
        report.strength = strength(&rounds);
        report.mistakes =
            review::commonest_reasons(rounds.iter().flat_map(|it| it.facts.marks.iter().flatten().flatten()));
        sort_by_number(&mut report.openers, |it| {
            if it.opener.is_some() { -((it.built.rounds + it.faced.rounds) as i64) } else { 0 }
        });
        report
    }

    fn add(&mut self, round: &Round, day: Day) {
        let end = round.facts.end;
        self.all.add(&round.own);
        self.rounds_won += usize::from(end == RoundEnd::Won);
        match self.days.last_mut() {
            Some((last, totals)) if *last == day => totals.add(&round.own),
            _ => self.days.push((day, round.own)),
        }
        self.note_end(end, 0);
        if round.opponents.is_empty() {
            return;
        }
        self.own.add(&round.own);
        self.opponents.add(&round.opposing());
        if end == RoundEnd::Won {
            self.won.add(&round.own);
        } else if end.is_loss() {
            self.lost.add(&round.own);
        }
        self.opener_results(round.facts.opener()).built.add(end);
        for opponent in &round.opponents {
            self.note_end(opponent.end, 1);
            self.opener_results(opponent.opener()).faced.add(end);
        }
    }

    fn note_end(&mut self, end: RoundEnd, side: usize) {
        if let Some(place) = RoundEnd::LOSSES.iter().position(|&loss| loss == end) {
            self.losses[place][side] += 1;
        }
    }

    fn opener_results(&mut self, opener: Option<OpenerId>) -> &mut OpenerResults {
        let place = self.openers.iter().position(|results| results.opener == opener).unwrap_or(self.openers.len());
        if place == self.openers.len() {
            self.openers.push(OpenerResults { opener, built: RoundCount::default(), faced: RoundCount::default() });
        }
        &mut self.openers[place]
    }
}

/// The best that the games show, and whether most of them are Classic's.
fn strength(rounds: &[Round]) -> Strength {
    let is_experienced = |Round { record, .. }: &Round| {
        Strength::of(record.origin.is_import(), record.pieces, record.time) == Strength::Experienced
    };
    if !rounds.iter().any(is_experienced) {
        Strength::Beginner
    } else if 2 * rounds.iter().filter(|round| round.record.origin.mode() == Mode::Classic).count() > rounds.len() {
        Strength::Classic
    } else {
        Strength::Experienced
    }
}
