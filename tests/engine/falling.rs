use wallkick::engine::*;

use crate::*;

fn at_level(level: u8) -> Game {
    game_where("T", "", |setup| (setup.rules.gravity, setup.rules.level) = (Gravity::Curve, level))
}

#[test]
fn five_and_a_half_seconds_are_five_rows_at_every_frame_rate() {
    for hertz in [30, 60, 120, 144] {
        let mut game = at_level(1);
        (1..=hertz * 11 / 2).for_each(|frame| drop(game.advance(frame * 1000 / hertz)));
        assert_eq!((game.time(), row(&game)), (5500, 15));
    }
}

#[test]
fn gravity_follows_the_curve_up_to_level_20() {
    for (level, ten_rows_ms) in [(1, 10_000), (2, 7930), (5, 3552), (10, 642), (15, 71), (20, 5), (30, 5)] {
        let mut game = at_level(level);
        game.advance(ten_rows_ms - 1);
        assert!(row(&game) > 10, "level {level}");
        game.advance(ten_rows_ms);
        assert_eq!(row(&game), 10, "level {level}");
    }
}

#[test]
fn moving_and_turning_never_delay_gravity() {
    let mut game = at_level(1);
    for _ in 0..30 {
        keys(&mut game, "<x>z");
        game.wait(100);
    }
    assert_eq!(row(&game), 17);
}

#[test]
fn the_ghost_is_where_a_hard_drop_locks() {
    let mut game = game_with("T", "....X/....X");
    let ghost = game.ghost().unwrap();
    let locked = game.drop_piece();
    assert_eq!((locked.placement, ghost.bottom(), locked.dropped), (ghost, 2, Some(17)));
}
