//! A turn or hold that is kept down until the piece enters.

use wallkick::engine::Control::*;
use wallkick::engine::*;

use crate::*;

fn waiting_game(change: impl FnOnce(&mut Setup)) -> Game {
    game_where("TIOL", "", |setup| {
        (setup.rules.countdown_ms, setup.rules.entry_ms) = (1000, 200);
        change(setup);
    })
}

fn in_play(game: &Game) -> (Piece, Facing) {
    game.active().map(|at| (at.piece, at.facing)).unwrap()
}

#[test]
fn they_apply_after_a_countdown_and_after_an_entry_delay_but_only_once() {
    let mut game = waiting_game(|_| {});
    game.send(Input::Press(RotateRight));
    game.send(Input::Press(Hold));
    game.wait(1000);
    assert_eq!((in_play(&game), game.held(), game.can_hold()), ((Piece::I, Facing::East), Some(Piece::T), false));
    game.drop_piece();
    game.wait(200);
    assert_eq!(in_play(&game), (Piece::O, Facing::North));
    game.drop_piece();
    game.send(Input::Press(Rotate180));
    game.wait(200);
    assert_eq!(in_play(&game), (Piece::L, Facing::South));
}

#[test]
fn they_do_nothing_if_let_go_in_time_or_turned_off() {
    for (is_on, release) in [(true, Input::Release(RotateLeft)), (true, Input::ReleaseAll), (false, Input::Gesture)] {
        let mut game = waiting_game(|setup| setup.handling.initial_actions = is_on);
        game.send(Input::Press(RotateLeft));
        game.send(release);
        game.wait(1000);
        assert_eq!(in_play(&game), (Piece::T, Facing::North));
    }
}

#[test]
fn an_initial_hold_needs_hold_in_the_rules() {
    let mut game = waiting_game(|setup| setup.rules.hold = false);
    game.send(Input::Press(Hold));
    game.wait(1000);
    assert_eq!((in_play(&game).0, game.held()), (Piece::T, None));
}
