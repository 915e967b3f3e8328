//! Plays a stored match through, and checks each game against its record.

use engine::matches::timeline::{Figure, Refusal, Timeline, TimelineRound, Track};
use engine::{BackToBack, Combos, Goal, Gravity, Handling, Levelling, Mode, PerfectClears, Rules, Setup, Spins};

use super::options::{Growth, Options};
use super::simulator::{self, Simulated};
use super::stored::{Recorded, Round};
use super::{StoredMatch, TetrioError};

impl StoredMatch {
    /// Fails if no round comes out as it was recorded.
    pub fn play(mut self) -> Result<Timeline, TetrioError> {
        let mode = self.origin.mode();
        let mut rounds = Vec::new();
        for Round { players, winner, games } in &mut self.rounds {
            let tracks: Result<Vec<Track>, Refusal> = match games {
                Ok(games) => games.iter().map(|game| play(game, mode)).collect(),
                Err(refusal) => Err(refusal.clone()),
            };
            if let Err(refusal) = &tracks {
                *games = Err(refusal.clone());
            }
            rounds.push(TimelineRound { lanes: players.clone(), winner: *winner, tracks });
        }
        let first_refusal = rounds.iter().find_map(|round| round.tracks.as_ref().err().cloned());
        let timeline = Timeline::observed(self.origin, self.names.clone(), rounds, self.to_bytes());
        timeline.ok_or(first_refusal.map_or(TetrioError::NoGame, TetrioError::Refused))
    }
}

fn play(game: &Recorded, mode: Mode) -> Result<Track, Refusal> {
    let Simulated { bags, acts, totals: ours, ending, matrix } = simulator::play(game);
    let theirs = game.totals;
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
        None => Track::of_acts(mode, &game.options.nearest_setup(), bags, acts).map_err(|_| Refusal::Incomplete),
    }
}

impl Options {
    /// The engine's nearest rules, which the coach grades by and Take over goes on under.
    pub(super) fn nearest_setup(&self) -> Setup {
        let late =
            |growth: Growth| if growth.increase > 0.0 { ((growth.margin / 60.0) as u16).clamp(1, 3600) } else { 0 };
        let (goal, target) = match (self.line_goal, self.seconds_goal) {
            (Some(lines), _) => (Goal::Lines, lines),
            (None, Some(seconds)) => (Goal::Seconds, seconds),
            (None, None) => (Goal::None, 40),
        };
        let mut rules = Rules::default();
        rules.previews = self.previews.min(6);
        rules.gravity = if self.gravity.start == 0.0 { Gravity::Off } else { Gravity::Curve };
        rules.late_gravity_s = late(self.gravity);
        rules.levelling = Levelling::Never;
        rules.goal = goal;
        rules.target = target.clamp(1, 10_000);
        rules.attack.spins = if self.stuck_others_spin { Spins::All } else { Spins::T };
        rules.high_entry = self.has_clutch && !self.has_lock_out;
        if let Some(garbage) = self.garbage {
            let plain = if garbage.is_chaining { BackToBack::Chain } else { BackToBack::Bonus };
            rules.attack.back_to_back = if garbage.charging.is_some() { BackToBack::Surge } else { plain };
            rules.attack.combos = Combos::Multiplier;
            rules.attack.perfect_clears =
                if self.perfect_clear_chain > 0 { PerfectClears::PlusFive } else { PerfectClears::PlusTen };
            rules.attack.garbage_bonus = garbage.has_bonus;
            rules.opening_pieces = garbage.opening_pieces;
            rules.garbage_cap = garbage.cap.min(40);
            rules.garbage_travel_ms = (u32::from(garbage.travel) * 1000 / 60) as u16;
            rules.late_attack_s = late(garbage.multiplier);
        }
        let mut setup = Setup::new(rules, 0);
        setup.handling.soft_drop = (self.handling.soft_drop as u8).clamp(1, Handling::INSTANT);
        setup.handling.srs_plus = true;
        setup.handling.soft_drop_floor = true;
        setup
    }
}
