use wallkick::engine::*;

use crate::*;

fn after(moves: &str, board: &str) -> Game {
    let mut game = game_with("T", board);
    keys(&mut game, moves);
    game
}

#[test]
fn a_piece_locks_half_a_second_after_landing() {
    assert_locks_in(&mut after("v", ""), 500);
}

#[test]
fn a_move_or_a_turn_restarts_the_delay_but_a_failed_move_does_not() {
    for (piece, key, left_ms) in [("T", ">", 500), ("O", "x", 500), ("T", "<", 100)] {
        let mut game = game_with(piece, "");
        keys(&mut game, "<<<<v");
        game.wait(400);
        keys(&mut game, key);
        assert_locks_in(&mut game, left_ms);
    }
}

#[test]
fn fifteen_moves_restart_the_delay_and_the_sixteenth_does_not() {
    let mut game = after("v", "");
    for key in ["<", ">"].repeat(8) {
        game.wait(200);
        keys(&mut game, key);
    }
    assert_locks_in(&mut game, 300);
    assert_eq!(game.time(), 3500);
}

#[test]
fn moves_in_the_air_use_up_nothing() {
    let mut game = after(&format!("{}v", "<>".repeat(20)), "");
    game.wait(400);
    keys(&mut game, "<");
    assert_locks_in(&mut game, 500);
}

#[test]
fn a_slide_at_arr_0_counts_once() {
    let mut game = game_where("T", "", |setup| setup.handling.arr_ms = 0);
    game.sink();
    game.send(Input::Press(Control::Right));
    game.wait(200);
    game.send(Input::ReleaseAll);
    keys(&mut game, &"<>".repeat(6));
    game.wait(100);
    keys(&mut game, "<");
    game.wait(100);
    keys(&mut game, "<");
    assert_locks_in(&mut game, 400);
}

#[test]
fn a_new_lowest_row_refills_the_restarts() {
    let mut game = after(&format!("v{}>>v", "<>".repeat(8)), "XXXX");
    assert_eq!(row(&game), 1);
    game.wait(400);
    keys(&mut game, ">");
    assert_locks_in(&mut game, 500);
}

#[test]
fn with_no_restarts_left_it_locks_on_touching_down() {
    let mut game = after(&format!("xv{}z", "<>".repeat(8)), "");
    game.wait(2000);
    assert_eq!((row(&game), game.stats().pieces), (2, 0));
    game.tap(Control::SoftDrop);
    assert_eq!(game.stats().pieces, 1);
}

#[test]
fn no_piece_locks_by_itself_in_its_first_16_ms() {
    let mut game = game_where("T", "", |setup| setup.rules.lock_ms = 0);
    game.sink();
    assert_locks_in(&mut game, 16);
}

#[test]
fn manual_locking_waits_for_a_hard_drop() {
    let mut game = game_where("T", "", |setup| setup.rules.locking = Locking::Manual);
    game.sink();
    assert_eq!((game.next_deadline(), game.drop_piece().dropped), (None, Some(0)));
}
