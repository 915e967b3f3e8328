//! Where a game was lost: the last piece from which the coach survives the garbage that really came.

use engine::matches::timeline::Track;
use engine::{Game, Outcome};

use crate::{Move, Situation};

/// To survive is to place this many pieces more than the player did, and have no garbage left waiting.
const PIECES_BEYOND: u32 = 10;
/// How far before the end a last save is looked for.
const PIECES_BACK: usize = 40;

/// How many more a game that branched from a lost one must place.
pub fn pieces_to_survive(game: &Game, track: &Track) -> u32 {
    (track.turns().len() as u32 + PIECES_BEYOND).saturating_sub(game.stats().pieces)
}

/// Whether a game that branched from a lost one has got clear of what lost it.
pub fn has_survived(game: &Game, track: &Track) -> bool {
    match game.outcome() {
        Some(outcome) => outcome == Outcome::Won,
        None => pieces_to_survive(game, track) == 0 && game.incoming() == 0,
    }
}

/// The coach's try at a lost game, from one piece. Each attack comes at the piece at which the player took it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rescue {
    pub turn: usize,
    game: Game,
    pub moves: Vec<Move>,
}

impl Rescue {
    /// `None` if the game was not lost, or the piece is too far from its end or before a gap.
    pub fn starting_at(track: &Track, turn: usize) -> Option<Rescue> {
        let is_lost = matches!(track.last().game.outcome(), Some(Outcome::ToppedOut(_)));
        if !is_lost || turn + PIECES_BACK < track.turns().len() || track.gaps().iter().any(|gap| gap.turn > turn) {
            return None;
        }
        let mut game = track.branch_at(turn);
        let mut rules = *game.rules();
        if rules.garbage_ms > 0 {
            // Garbage that came by the clock is among the attacks.
            rules.garbage_ms = 0;
            game = game.continued(rules, *game.handling()).ok()?;
        }
        Some(Rescue { turn, game, moves: Vec::new() })
    }

    pub fn has_survived(&self, track: &Track) -> bool {
        has_survived(&self.game, track)
    }

    /// `None` once it has topped out.
    pub fn situation(&self, track: &Track, tap_rate: u8) -> Option<Situation> {
        super::situation(&self.game, track, tap_rate)
    }

    /// Returns whether the move could be made.
    pub fn play(&mut self, played: Move) -> bool {
        self.moves.push(played);
        self.game.play_at(played.placement, played.spin).is_some()
    }
}

/// What happened from the last save on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Downfall {
    pub turn: usize,
    pub height: u8,
    /// How many of those rows were garbage.
    pub garbage_rows: u8,
    /// The pieces that were placed from then on.
    pub pieces: usize,
    /// The lines that waited or were to come, and how many of them were cancelled.
    pub garbage: u32,
    pub cancelled: u32,
    pub has_opponent: bool,
}

impl Downfall {
    pub(super) fn of(track: &Track, turn: usize) -> Downfall {
        let turns = &track.turns()[turn..];
        let garbage = track.branch_at(turn).carryover().attacks.iter().map(|attack| u32::from(attack.lines)).sum();
        let cancelled = turns.iter().map(|turn| u32::from(turn.locked.clear.attack().saturating_sub(turn.locked.sent)));
        Downfall {
            turn,
            height: turns[0].height,
            garbage_rows: turns[0].garbage_rows,
            pieces: turns.len(),
            garbage,
            cancelled: cancelled.sum::<u32>().min(garbage),
            has_opponent: track.rules().garbage_ms == 0 && !track.attacks().is_empty(),
        }
    }
}
