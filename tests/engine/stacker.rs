//! A greedy player that presses real controls.

use wallkick::engine::*;

use crate::support::Player;

/// Lower is better: height, the stack's outline, rows with covered cells, and what covers them.
fn badness(matrix: &Matrix, at: Placement) -> i32 {
    let mut matrix = matrix.clone();
    matrix.place(at);
    let mut total = 6 * i32::from(at.y) - 3 * matrix.clear_full_rows().count_ones() as i32;
    let top = matrix.stack_height() as i8;
    let mut spoilt_rows = 0_u64;
    for x in 0..=matrix.width() as i8 {
        let mut cover = 0;
        for y in (0..top).rev() {
            let solid = matrix.is_solid(x, y);
            total += 4 * i32::from(solid != matrix.is_solid(x - 1, y));
            total += 10 * i32::from(solid && !matrix.is_solid(x, y - 1));
            cover += i32::from(solid);
            if !solid && cover > 0 {
                total += 4 + cover / 2;
                spoilt_rows |= 1 << y;
            }
        }
    }
    total + 12 * spoilt_rows.count_ones() as i32
}

/// Waits `pause_ms`, then turns, moves and drops the piece, if there is one by then.
pub fn play_piece(game: &mut Game, pause_ms: u32) -> Option<Locked> {
    game.wait(pause_ms);
    game.active()?;
    let mut choices = Vec::new();
    for turns in 0..4 {
        for direction in [Control::Left, Control::Right] {
            let mut steered = game.clone();
            (0..turns).for_each(|_| drop(steered.tap(Control::RotateRight)));
            choices.push(steered.clone());
            while steered.tap(direction).contains(&Event::Shifted) {
                choices.push(steered.clone());
            }
        }
    }
    *game =
        choices.into_iter().min_by_key(|choice| choice.ghost().map_or(i32::MAX, |at| badness(game.matrix(), at)))?;
    Some(game.drop_piece())
}

/// Plays until the game ends, calling `check` after each piece.
pub fn play_out(game: &mut Game, pause_ms: u32, mut check: impl FnMut(&Game)) -> Outcome {
    for _ in 0..3000 {
        if play_piece(game, pause_ms).is_some() {
            check(game);
        }
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
    }
    panic!("the game never ended");
}
