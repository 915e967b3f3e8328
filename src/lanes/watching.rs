//! Between lanes and what the viewer and the records know: films, and solo replays.

use super::{Contest, Lane, Move, Player, Series, Terms};
use crate::engine::{Act, Game, Input, Setup};
use crate::film::{self, Film, Kind, Rounds, Take, Totals};
use crate::replay::{Recording, Replay};
use crate::versus::{MatchSetup, Seat};

/// The lane that the rival of a race plays in. The challenger has the other.
pub const RIVAL: usize = 0;
pub const CHALLENGER: usize = 1;

impl Lane {
    /// What its game was given, with each attack as its lines.
    fn inputs(&self) -> impl Iterator<Item = (u32, Input)> {
        let mut received = self.received.iter();
        self.moves[..self.played].iter().filter_map(move |&(time, played)| match played {
            Move::Input(input) => Some((time, input)),
            Move::Receive(_) => Some((time, Input::Garbage(*received.next()?))),
            Move::SeeOut(_) | Move::Leave => None,
        })
    }

    /// With an act for each input, and for each instant at which timers fire.
    fn take(&self, setup: &Setup, has_won: bool) -> Option<Take> {
        let (mut game, mut acts) = (Game::new(setup).ok()?, Vec::new());
        for (time, input) in self.inputs().map(|(time, input)| (time, Some(input))).chain([(self.now, None)]) {
            while let Some(due) = game.next_deadline().filter(|&due| due <= time) {
                game.advance(due);
                acts.push((due, Act::Play(None)));
            }
            game.act(time, Act::Play(input));
            acts.push((time, Act::Play(input)));
        }
        acts.extend(has_won.then_some((self.now, Act::Win)));
        let stats = game.stats();
        let (pieces, lines, attack, sent) = (stats.pieces, stats.lines, stats.attack, stats.sent);
        let totals = Totals { pieces, lines, attack, sent, garbage_cleared: stats.garbage_cleared, score: stats.score };
        Some(Take::new(setup, None, acts, totals))
    }
}

impl Series {
    /// A race against a solo game, which is already written in the [`RIVAL`]'s lane. `None` for a match.
    pub fn race(rival: &Replay, challenger: Player) -> Option<Series> {
        let MatchSetup { rules, handling, seed, bot: None, .. } = rival.setup else { return None };
        let mut terms = Terms::new(rival.setup.true_mode(), rules, seed, 1);
        let inputs = rival.entries.iter().take_while(|entry| entry.input != Input::PlayOn);
        let mut moves: Vec<_> = inputs.map(|entry| (entry.time, Move::Input(entry.input))).collect();
        // A game that cannot end is raced for as long as it was played.
        if rules.can_end() {
            moves.push((rival.end, Move::Leave));
        } else {
            terms.limit = rival.end;
        }
        let mut series = Series::new(terms, vec![Player::numbered(RIVAL, handling), challenger]);
        series.rounds[0].extend(RIVAL, &moves, rival.end);
        Some(series)
    }

    /// One lane of a race as a game of its own. `None` in Versus, where a lane cannot be played alone.
    pub fn solo(&self, round: usize, lane: usize) -> Option<Recording> {
        let played = self.rounds.get(round)?.lanes().get(lane).filter(|_| self.terms.contest() != Contest::Versus)?;
        let Setup { rules, handling, seed, .. } = self.setup(round, lane);
        let setup = MatchSetup { rules, handling, chosen_seed: true, ..MatchSetup::new(self.terms.mode, seed) };
        let mut recording = Recording::new(setup).ok()?;
        for (time, input) in played.inputs() {
            recording.apply(time, Seat::Player, input);
        }
        recording.advance(played.now);
        Some(recording)
    }

    fn setup(&self, round: usize, lane: usize) -> Setup {
        Setup { handling: self.players[lane].handling, ..Setup::new(self.terms.rules, self.terms.seed_of(round)) }
    }

    /// Its rounds that are closed.
    pub fn film(&self) -> Film {
        let closed = self.rounds.iter().take_while(|round| round.is_closed()).enumerate();
        let rounds = closed.map(|(number, round)| {
            let winner = round.winner();
            let take = |(index, lane): (usize, &Lane)| lane.take(&self.setup(number, index), winner == Some(index));
            let games = Ok(round.lanes().iter().enumerate().filter_map(take).collect());
            film::Round { players: (0..self.players.len()).collect(), winner, games }
        });
        let names = self.players.iter().map(|player| player.name.clone()).collect();
        let played = Rounds { kind: Kind::Lanes(self.terms.mode as u8), names, rounds: rounds.collect() };
        Film { played, source: self.to_bytes() }
    }
}
