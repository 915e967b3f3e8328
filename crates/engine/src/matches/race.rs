//! A race: a person, and an earlier game in the lane beside theirs.

use super::replay::solo_bytes;
use super::timeline::{Timeline, Viewpoint};
use super::{Contest, LaneId, Match, MatchSetup, Move, Player, Results, Role, Timed};
use crate::Input;

/// The earlier game's lane. The person has the next.
const REPLAYED: usize = 0;

impl Timeline {
    /// Whether its lanes can be played alone: they have inputs, and took no attacks.
    pub fn can_be_raced(&self) -> bool {
        self.origin.is_played_here() && (self.setup.is_solo() || self.setup.contest() != Contest::Versus)
    }
}

impl Match {
    /// A race against one lane of a timeline, with the same rules and pieces.
    pub fn race(timeline: &Timeline, against: Viewpoint, challenger: Player) -> Option<Match> {
        if !timeline.can_be_raced() {
            return None;
        }
        let track = timeline.track(against)?;
        let game = timeline.setup.of_game(against.round, against.lane);
        let inputs = track.inputs().iter().take_while(|&&(_, input)| input != Input::PlayOn);
        let mut moves: Vec<Timed> = inputs.map(|&(time, input)| (time, input.into())).collect();
        let mut setup = MatchSetup {
            rules: game.rules,
            chosen_seed: true,
            players: vec![Player::new(Role::Replay, game.handling), challenger],
            ..MatchSetup::new(timeline.setup.true_mode(), game.seed)
        };
        // A game that cannot end is raced for as long as it was played.
        if game.rules.can_end() {
            moves.push((track.end(), Move::Leave));
        } else {
            setup.limit = track.end();
        }
        let mut race = Match::new(setup).ok()?;
        race.round_mut().extend(REPLAYED, &moves, track.end());
        Some(race)
    }

    /// A race from its start again, with that challenger.
    pub fn raced_again(&self, challenger: Player) -> Match {
        let mut race = self.clone();
        race.setup.players[REPLAYED + 1] = challenger;
        race.rounds = vec![race.fresh_round(0)];
        let replayed = self.lane(REPLAYED);
        race.round_mut().extend(REPLAYED, replayed.moves(), replayed.mark());
        race
    }

    /// Whether two races are against the same game.
    pub fn has_same_rival(&self, other: &Match) -> bool {
        self.setup.seed == other.setup.seed && self.lane(REPLAYED).moves() == other.lane(REPLAYED).moves()
    }

    /// A race's earlier game, as a replay of its own.
    pub fn rival_bytes(&self) -> Vec<u8> {
        let replayed = self.lane(REPLAYED);
        solo_bytes(&self.setup, replayed.moves(), replayed.mark())
    }

    /// How a race's earlier game ends, and its lane.
    pub fn to_beat(&self) -> (Results, LaneId) {
        let mut race = self.clone();
        race.round_mut().play(u32::MAX);
        (race.results(), REPLAYED)
    }
}
