//! The best few moves of a position, found by ever wider searches for as long as the player looks.

use serde::{Deserialize, Serialize};

use crate::advice::Choices;
use crate::eval::{Feature, Weights};
use crate::search::{Line, Search};
use crate::{Advice, Gain, Move, Prospect, Situation, Verdict, classic};

pub const CANDIDATES: usize = 5;
/// Positions kept at each ply, in each round.
const WIDTHS: [usize; 5] = [24, 96, 384, 1536, 6144];
/// The search for quads sees so few pieces that a wider one would find no more.
const CLASSIC_WIDTHS: [usize; 2] = [16, 64];
/// Enough for the whole first round, and so few that another job hardly waits.
const STEPS_AT_A_TIME: usize = 250;
/// What a top-out costs, where another move avoids one.
const GREATEST_COST: i32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub advice: Advice,
    pub line: Prospect,
    /// Against the best, on the scale on which a line of attack is worth 200.
    pub cost: u32,
}

impl Candidate {
    /// Whether the search expects it to lose the game, even if its line does not get that far.
    pub fn is_fatal(&self) -> bool {
        self.line.tops_out || self.cost == GREATEST_COST as u32
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The best first.
    pub candidates: Vec<Candidate>,
    pub gain: Gain,
    /// How much of that gain one unit of cost is worth, where the search counts in it.
    pub gain_per_cost: Option<f64>,
    /// Which round it is from, counting from 1, and how many there are.
    pub depth: usize,
    pub greatest_depth: usize,
}

impl Ranking {
    /// `None` unless the move is ranked first. A grade's own search is narrower, and must not contradict this one.
    pub fn verdict_on_best(&self, situation: &Situation, played: Move) -> Option<Verdict> {
        let best = self.candidates.first().filter(|best| best.line.moves[0].is_same(played))?;
        Some(Verdict::flawless(situation, best.advice.clone(), &best.line.moves, best.line.tops_out))
    }
}

/// Each round searches once for each candidate, leaving out the moves that it has already ranked.
pub struct Ranker {
    situation: Situation,
    choices: Choices,
    round: usize,
    found: Vec<Line>,
    search: Option<Search>,
}

impl Ranker {
    pub fn new(situation: Situation) -> Ranker {
        Ranker { choices: Choices::of(&situation), situation, round: 0, found: Vec::new(), search: None }
    }

    /// Whether it is at work on this position, and has yet to give the ranking that follows that depth.
    pub fn can_deepen(&self, situation: &Situation, depth: usize) -> bool {
        self.situation == *situation && self.round <= depth
    }

    fn widths(&self) -> &'static [usize] {
        if self.situation.pace.is_some() { &CLASSIC_WIDTHS } else { &WIDTHS }
    }

    /// Thinks for some hundredths of a second at most. Returns a ranking whenever that completes a round.
    pub fn think(&mut self) -> Option<Ranking> {
        let width = *self.widths().get(self.round)?;
        let mut lines = match &self.situation.pace {
            Some(pace) => classic::Choices::of(&self.situation, pace).rank(CANDIDATES, width),
            None => self.search_on(width)?,
        };
        self.round += 1;
        lines.sort_by_key(|(_, line)| (!line.wins(), if line.wins() { line.moves.len() } else { 0 }, -line.value));
        let candidate = |(advice, line): &(Advice, Line)| Candidate {
            advice: advice.clone(),
            line: Prospect::of(&self.situation, &line.moves),
            cost: line.loss_against(&lines[0].1).min(GREATEST_COST) as u32,
        };
        let mut candidates: Vec<Candidate> = lines.iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| candidate.cost);
        Some(Ranking {
            candidates,
            gain: Gain::of(&self.situation),
            gain_per_cost: if lines.first().is_some_and(|(_, line)| line.wins()) { None } else { self.gain_per_cost() },
            depth: self.round,
            greatest_depth: self.widths().len(),
        })
    }

    /// `None` until the round is complete.
    fn search_on(&mut self, width: usize) -> Option<Vec<(Advice, Line)>> {
        for _ in 0..STEPS_AT_A_TIME {
            let search = self.search.get_or_insert_with(|| {
                let is_unranked = |opening: &Move| self.found.iter().all(|line| line.moves[0] != *opening);
                let openings: Vec<Move> = self.choices.openings.iter().copied().filter(is_unranked).collect();
                Search::new(&self.choices.problem, &Weights::of(self.situation.aim), &openings, width)
            });
            if search.step() {
                continue;
            }
            let line = search.line();
            self.search = None;
            let is_last = line.is_none() || self.found.len() + 1 == CANDIDATES;
            self.found.extend(line);
            if is_last {
                return Some(
                    self.found.drain(..).filter_map(|line| Some((self.choices.advice(&line)?, line))).collect(),
                );
            }
        }
        None
    }

    fn gain_per_cost(&self) -> Option<f64> {
        let weight = |feature: Feature| f64::from(Weights::of(self.situation.aim).0[feature as usize]);
        match Gain::of(&self.situation) {
            Gain::Attack => Some(1.0 / weight(Feature::Attack)),
            Gain::Points => Some(50.0 * f64::from(self.situation.level) / weight(Feature::Points)),
            Gain::GarbageRows => Some(1.0 / weight(Feature::Dug)),
            Gain::Lines => None,
        }
    }
}
