//! The 180 and SRS+ kicks. The conformance tests cover SRS itself.

use wallkick::engine::Facing::{East, North, South, West};
use wallkick::engine::*;

use crate::*;

/// Checks the displacements that a turn tries after (0,0), and that each is taken when it alone fits.
fn assert_kicks(kicks: Kicks, piece: Piece, from: Facing, turn: Turn, expected: &[(i8, i8)]) {
    let start = Placement { piece, facing: from, x: 4, y: 8 };
    let in_box = rotate(&Matrix::new(10, 20), start, turn, kicks).unwrap().placement;
    let (tests, count) = kick_tests(kicks, piece, from, turn);
    let tried = Vec::from_iter(tests[1..count].iter().map(|(dx, dy)| (dx - tests[0].0, dy - tests[0].1)));
    assert_eq!(tried, expected, "{piece:?} from {from:?}");
    for &(dx, dy) in expected {
        let mut matrix = Matrix::from_diagram(&tower("XXXXXXXXXX", 20));
        in_box.shifted(dx, dy).cells().into_iter().for_each(|(x, y)| matrix.set(x, y, None));
        assert_eq!(rotate(&matrix, start, turn, kicks).unwrap().placement, in_box.shifted(dx, dy));
    }
}

#[test]
fn a_180_tries_its_kicks_in_order_and_the_i_only_the_first() {
    for (from, kicks) in [
        (North, [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]),
        (South, [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)]),
        (East, [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]),
        (West, [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]),
    ] {
        pieces("TLJSZ").into_iter().for_each(|piece| assert_kicks(Kicks::Srs, piece, from, Turn::Half, &kicks));
        assert_kicks(Kicks::Srs, Piece::I, from, Turn::Half, &kicks[..1]);
    }
}

#[test]
fn srs_plus_changes_five_turns_of_the_i_and_nothing_else() {
    let changed = [
        (North, Turn::Right, [(1, 0), (-2, 0), (-2, -1), (1, 2)]),
        (East, Turn::Left, [(-1, 0), (2, 0), (-1, -2), (2, 1)]),
        (South, Turn::Left, [(-2, 0), (1, 0), (-2, 1), (1, -2)]),
        (North, Turn::Left, [(-1, 0), (2, 0), (2, -1), (-1, 2)]),
        (West, Turn::Left, [(1, 0), (-2, 0), (1, 2), (-2, -1)]),
    ];
    for (piece, from) in Piece::ALL.into_iter().flat_map(|piece| Facing::ALL.map(|from| (piece, from))) {
        for turn in [Turn::Right, Turn::Left, Turn::Half] {
            match changed.iter().find(|change| (Piece::I, change.0, change.1) == (piece, from, turn)) {
                Some((.., kicks)) => assert_kicks(Kicks::SrsPlus, piece, from, turn, kicks),
                None => {
                    assert_eq!(kick_tests(Kicks::SrsPlus, piece, from, turn), kick_tests(Kicks::Srs, piece, from, turn))
                }
            }
        }
    }
}

#[test]
fn the_srs_plus_setting_reaches_the_game() {
    for (srs_plus, column) in [(false, 4), (true, 7)] {
        let mut game = game_where("I", &tower(".....X", 19), |setup| setup.handling.srs_plus = srs_plus);
        keys(&mut game, "x");
        assert_eq!(game.columns(), (column, column));
    }
}

#[test]
fn a_180_on_the_floor_kicks_up_unless_kicks_are_off() {
    for (kicks, facing) in [(true, South), (false, North)] {
        let mut game = game_where("T", "", |setup| setup.rules.kicks = kicks);
        keys(&mut game, "va");
        assert_eq!((game.active().unwrap().facing, row(&game)), (facing, 1));
    }
}
