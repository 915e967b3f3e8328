//! Holds each reason, and the figures of its two lines, to what the engine makes of those lines.

use coach::{Board, Move, Prospect, Reason, Verdict, moves};
use engine::Carryover;
use wallkick::engine::*;

use crate::reviewed::{REAL, Reviewed, SEEDED};

/// A game after some moves.
struct Played {
    game: Game,
    locks: Vec<Locked>,
    /// The rows of garbage that rose meanwhile. The player could not know their holes.
    risen: i8,
}

impl Played {
    fn after(start: &Game, line: &[Move]) -> Played {
        let mut played = Played { game: start.clone(), locks: Vec::new(), risen: 0 };
        for next in line {
            let waiting = played.game.incoming();
            let Some(locked) = played.game.play_at(next.placement.shifted(0, played.risen), next.spin) else {
                assert!(played.game.outcome().is_some(), "{next:?} cannot be played");
                break;
            };
            if locked.clear.lines == 0 {
                played.risen += (waiting - played.game.incoming()) as i8;
            }
            played.locks.push(locked);
        }
        played
    }

    fn total(&self, count: impl Fn(&Locked) -> u32) -> u32 {
        self.locks.iter().map(count).sum()
    }

    fn attack(&self) -> u32 {
        self.total(|locked| locked.clear.attack().into())
    }

    fn lines(&self) -> u32 {
        self.total(|locked| locked.clear.lines.into())
    }

    fn spun(&self) -> u32 {
        self.total(|locked| if locked.clear.spin == Some(Spin::Full) { locked.clear.lines.into() } else { 0 })
    }

    fn height(&self) -> u8 {
        self.game.matrix().stack_height()
    }

    fn column_height(&self, x: i8) -> i8 {
        (self.game.matrix().column_height(x) as i8).max(self.risen)
    }

    fn is_hole(&self, x: i8, y: i8) -> bool {
        (self.risen..self.column_height(x)).contains(&y) && !self.game.matrix().is_solid(x, y)
    }

    fn holes(&self) -> u32 {
        (0..10).map(|x| (0..40).filter(|&y| self.is_hole(x, y)).count() as u32).sum()
    }

    fn bumps(&self) -> u32 {
        (1..10).map(|x| u32::from(self.column_height(x).abs_diff(self.column_height(x - 1)))).sum()
    }

    fn has_run(&self) -> bool {
        self.game.streak().back_to_back > 0
    }

    /// Whether the game is over, or the next piece that is as wide as a T would end it.
    fn tops_out(&self) -> bool {
        let entrance = 20 + i8::from(self.game.rules().high_entry);
        let is_lifted = self.game.rules().high_entry && self.game.streak().combo > 0;
        let is_blocked = (3..6).any(|x| self.column_height(x) > entrance) && !is_lifted;
        is_blocked || matches!(self.game.outcome(), Some(Outcome::ToppedOut(_)))
    }

    /// Whether a T could spin for two lines or more.
    fn has_slot(&self) -> bool {
        let matrix = self.game.matrix();
        moves(&Board::of(matrix), Piece::T, self.game.kicks()).into_iter().any(|open| {
            let mut matrix = matrix.clone();
            matrix.place(open.placement);
            open.spin == Some(Spin::Full) && matrix.clear_full_rows().count_ones() >= 2
        })
    }

    /// Whether two rows wait for nothing but this open column.
    fn has_well_at(&self, well: i8) -> bool {
        let floor = self.column_height(well);
        (floor..floor + 2).all(|y| (0..10).all(|x| x == well || self.game.matrix().is_solid(x, y)))
    }

    /// The column of each garbage row's hole, from the top.
    fn garbage_holes(&self) -> Vec<i8> {
        let garbage = self.game.matrix().rows().take_while(|row| row.contains(&Some(Block::Garbage)));
        let holes: Vec<i8> = garbage.map(|row| row.iter().position(Option::is_none).unwrap() as i8).collect();
        holes.into_iter().rev().collect()
    }
}

fn is_true(reason: Reason, start: &Game, own: &[Move], best: &[Move]) -> bool {
    let [before, played, better, own, best] =
        [&[], &own[..1], &best[..1], own, best].map(|line| Played::after(start, line));
    let (lock, better_lock) = (played.locks[0], better.locks[0]);
    let cells = lock.placement.cells();
    let is_over = |column: &i8| cells.iter().any(|(x, _)| x == column);
    let stats = |line: &Played| *line.game.stats();
    match reason {
        Reason::MakesHole => played.holes() > before.holes().max(better.holes()),
        Reason::CoversHole => {
            cells.iter().any(|&(x, y)| (0..y).any(|below| before.is_hole(x, below))) && own.holes() > best.holes()
        }
        Reason::MissedTSpin(lines) => better.spun() == u32::from(lines) && played.spun() < u32::from(lines),
        Reason::MissedQuad => better.lines() == 4 && played.lines() < 4,
        Reason::MissedPerfectClear => better_lock.clear.perfect && !lock.clear.perfect,
        Reason::BlocksWell => cells.iter().any(|&(x, _)| before.has_well_at(x) && !played.has_well_at(x)),
        Reason::BreaksBackToBack => before.has_run() && better.has_run() && !played.has_run(),
        Reason::WastesT => lock.placement.piece == Piece::T && played.spun() == 0 && best.spun() > own.spun(),
        Reason::SpoilsTSlot => before.has_slot() && !played.has_slot() && best.spun() > own.spun(),
        Reason::BuriesGarbage => before.garbage_holes().first().is_some_and(is_over),
        Reason::OverLaterGarbage => before.garbage_holes().iter().skip(1).any(is_over),
        Reason::TooHigh if own.tops_out() => !best.tops_out(),
        Reason::TooHigh => own.height().max(played.height()) >= 15 && own.height() > best.height(),
        Reason::Uneven => own.bumps() > best.bumps() || played.bumps() >= before.bumps().max(better.bumps()) + 4,
        Reason::DelaysFinish => {
            let has_won = |line: &Played| line.game.outcome() == Some(Outcome::Won);
            has_won(&best) && (!has_won(&own) || own.locks.len() > best.locks.len())
        }
        Reason::NotSpun => {
            lock.placement.covers_same_cells(better_lock.placement) && lock.clear.spin != better_lock.clear.spin
        }
        Reason::SendsLess => own.attack() < best.attack(),
        Reason::ScoresLess => stats(&own).score < stats(&best).score,
        Reason::DigsLess => stats(&own).garbage_cleared < stats(&best).garbage_cleared,
        Reason::EndsHigher => own.height() > best.height(),
        Reason::LeavesHoles => own.holes() > best.holes(),
        Reason::BuildsNoSpin => best.has_slot() && !own.has_slot(),
        Reason::LosesBackToBack => before.has_run() && best.has_run() && !own.has_run(),
        Reason::AwkwardQueue | Reason::NeedlessBurn | Reason::CutsOffWall => panic!("{reason:?} is Classic's"),
    }
}

/// A line that tops out is said to do just that.
fn has_true_figures(start: &Game, line: &Prospect) -> bool {
    let played = Played::after(start, &line.moves);
    let figures = [played.attack(), played.lines(), played.spun(), played.height().into(), played.holes()];
    played.tops_out() == line.tops_out
        && (line.tops_out || figures == [line.attack, line.lines, line.spun, line.height.into(), line.holes])
}

/// Returns how many reasons there were.
pub fn check(games: &[Reviewed]) -> usize {
    let mut untrue = Vec::new();
    for Reviewed { name, track, errors, .. } in games {
        for (turn, Verdict { reason, own_line, best_line, .. }) in errors {
            // Only the garbage that already waited could be seen.
            let mut start = track.branch_at(*turn);
            let known = start.carryover();
            let attacks = known.attacks.iter().copied().filter(|attack| attack.comes_with <= known.pieces).collect();
            start.carry_over(&Carryover { attacks, ..known });

            let (piece, played) = (track.turns()[*turn], own_line.moves[0].placement);
            assert_eq!(played.shifted(0, piece.lifted as i8), piece.locked.placement);
            assert_eq!(start.matrix().landing(played), played, "{name}, turn {turn}");
            if !is_true(reason.unwrap(), &start, &own_line.moves, &best_line.moves) {
                untrue.push(format!("{name}, turn {turn}: {reason:?}"));
            }
            if !has_true_figures(&start, own_line) || !has_true_figures(&start, best_line) {
                untrue.push(format!("{name}, turn {turn}: the figures"));
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    games.iter().map(|game| game.errors.len()).sum()
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn every_reason_in_the_real_games_is_true() {
    let reasons = check(&REAL);
    println!("{reasons} reasons in {} games", REAL.len());
    assert!(reasons > 1000);
}

#[test]
fn every_reason_in_the_seeded_games_is_true() {
    assert!(check(&SEEDED) > 20);
}
