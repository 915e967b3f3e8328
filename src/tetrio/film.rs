//! A tape played through and checked: what happened on each board, and when.

use serde::{Deserialize, Serialize};

use super::options::{Growth, Options};
use super::tape::{Recorded, Totals};
use super::{Figure, Kind, Refusal, Round, Rounds, Side, Tape, TetrioError, simulator};
use crate::engine::{
    Act, AttackRules, BackToBack, Combos, Game, Goal, Gravity, Handling, Levelling, Mode, PerfectClears, Piece, Rules,
    Setup, Spins,
};
use crate::versus::{Match, MatchSetup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub played: Rounds<Take>,
    /// What to keep.
    pub tape: Vec<u8>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Take {
    pub(super) options: Options,
    /// Whole bags, to the last piece that came into sight.
    pub(super) pieces: Vec<Piece>,
    /// Each with its time in milliseconds.
    pub acts: Vec<(u32, Act)>,
    pub totals: Totals,
}

impl Take {
    /// How long it lasts, in milliseconds.
    pub fn time(&self) -> u32 {
        self.acts.last().map_or(0, |&(time, _)| time)
    }
}

impl Film {
    /// Fails if no round comes out as it was recorded.
    pub fn of(mut tape: Tape) -> Result<Film, TetrioError> {
        let mut rounds = Vec::new();
        for Round { players, winner, games } in &mut tape.rounds {
            let takes: Result<Vec<Take>, Refusal> =
                games.as_ref().map_err(Refusal::clone).and_then(|games| games.iter().map(play).collect());
            if let Err(refusal) = &takes {
                *games = Err(refusal.clone());
            }
            rounds.push(Round { players: players.clone(), winner: *winner, games: takes });
        }
        let played = Rounds { kind: tape.kind, names: tape.names.clone(), rounds };
        if played.sides().next().is_none() {
            return Err(played
                .refusals()
                .next()
                .map_or(TetrioError::NoGame, |(_, it)| TetrioError::Refused(it.clone())));
        }
        Ok(Film { played, tape: tape.to_bytes() })
    }

    /// The games of a round, that side's first, each with its player. Empty if the round did not open.
    pub fn takes(&self, side: Side) -> Vec<(usize, &Take)> {
        let round = self.played.rounds.get(side.round).into_iter();
        let mut takes: Vec<(usize, &Take)> =
            round.flat_map(|round| round.players.iter().copied().zip(round.games.iter().flatten())).collect();
        takes.sort_by_key(|&(player, _)| player != side.player);
        takes
    }

    /// A round at its start, with that side as the player.
    pub fn start(&self, side: Side) -> Option<Match> {
        let (takes, mut wins) = (self.takes(side), [0; 2]);
        for (wins, &(player, _)) in wins.iter_mut().zip(&takes) {
            *wins = self.played.wins(player, side.round);
        }
        let mode = match self.played.kind {
            Kind::League | Kind::Room => Mode::Versus,
            Kind::Sprint => Mode::Sprint,
            Kind::Blitz => Mode::Ultra,
            Kind::Solo => Mode::Custom,
        };
        let Setup { rules, handling, .. } = takes.first()?.1.options.nearest_setup();
        let games = takes.iter().map(|(_, take)| Game::to_act(&take.options.nearest_setup(), &take.pieces).ok());
        Some(Match::of_games(
            MatchSetup { rules, handling, ..MatchSetup::new(mode, 0) },
            games.collect::<Option<_>>()?,
            wins,
        ))
    }
}

fn play(game: &Recorded) -> Result<Take, Refusal> {
    let (take, ending, matrix) = simulator::play(game);
    let (ours, theirs) = (take.totals, game.totals);
    let checks = [
        (Figure::Pieces, ours.pieces == theirs.pieces),
        (Figure::Lines, ours.lines == theirs.lines),
        (Figure::Attack, ours.attack == theirs.attack),
        (Figure::Sent, ours.sent == theirs.sent),
        (Figure::GarbageCleared, ours.garbage_cleared == theirs.garbage_cleared),
        (Figure::Score, ours.score == theirs.score),
        (Figure::Ending, ending == game.ending),
        (Figure::Board, game.board.as_ref().is_none_or(|board| *board == matrix.to_diagram())),
    ];
    match checks.into_iter().find(|&(_, agrees)| !agrees) {
        Some((figure, _)) => Err(Refusal::Differs(figure, game.options.unknown.clone())),
        None => Ok(take),
    }
}

impl Options {
    /// The engine's nearest rules, which the coach grades by and Take over goes on under.
    fn nearest_setup(&self) -> Setup {
        let late =
            |growth: Growth| if growth.increase > 0.0 { ((growth.margin / 60.0) as u16).clamp(1, 3600) } else { 0 };
        let (goal, target) = match (self.line_goal, self.seconds_goal) {
            (Some(lines), _) => (Goal::Lines, lines),
            (None, Some(seconds)) => (Goal::Seconds, seconds),
            (None, None) => (Goal::None, 40),
        };
        let spins = if self.stuck_others_spin { Spins::All } else { Spins::T };
        let mut rules = Rules {
            previews: self.previews.min(6),
            gravity: if self.gravity.start == 0.0 { Gravity::Off } else { Gravity::Curve },
            late_gravity_s: late(self.gravity),
            levelling: Levelling::Never,
            goal,
            target: target.clamp(1, 10_000),
            attack: AttackRules { spins, ..AttackRules::default() },
            ..Rules::default()
        };
        if let Some(garbage) = self.garbage {
            let plain = if garbage.is_chaining { BackToBack::Chain } else { BackToBack::Bonus };
            rules.attack = AttackRules {
                spins,
                back_to_back: garbage.charging.map_or(plain, |_| BackToBack::Surge),
                combos: Combos::Multiplier,
                perfect_clears: if self.perfect_clear_chain > 0 {
                    PerfectClears::PlusFive
                } else {
                    PerfectClears::PlusTen
                },
                garbage_bonus: garbage.has_bonus,
            };
            (rules.opening_pieces, rules.garbage_cap) = (garbage.opening_pieces, garbage.cap.min(40));
            rules.garbage_travel_ms = (u32::from(garbage.travel) * 1000 / 60) as u16;
            rules.late_attack_s = late(garbage.multiplier);
        }
        let soft_drop = (self.handling.soft_drop as u8).clamp(1, Handling::INSTANT);
        Setup { handling: Handling { soft_drop, srs_plus: true, ..Handling::default() }, ..Setup::new(rules, 0) }
    }
}
