use wallkick::engine::*;

use crate::garbage::holes;
use crate::*;

fn league(queue: &str, board: &str) -> Game {
    game_where(queue, board, |setup| setup.rules = Ruleset::League.applied_to(setup.rules))
}

fn table(growth: u32) -> AttackTable {
    AttackTable { rules: Ruleset::League.applied_to(Rules::default()).attack, growth }
}

/// What a clear sends after so many clears in a row, and so many difficult ones.
fn packets(table: AttackTable, (combo, back_to_back): (u8, u8), lines: u8, spin: Option<Spin>) -> Packets {
    table.lock(&mut Streak { combo, back_to_back }, lines, spin, false, false).1
}

#[test]
fn a_piece_that_turns_into_a_place_where_it_cannot_move_is_a_mini() {
    let board = "......X.../XXXX..XXXX/XXX..XXXXX";
    let spin = |mut game: Game| place(&mut game, "z>vz").clear;
    let (standard, league) = (spin(game_with("S", board)), spin(league("S", board)));
    assert_eq!((standard.lines, standard.spin, standard.is_difficult()), (2, None, false));
    assert_eq!((league.lines, league.spin, league.is_difficult()), (2, Some(Spin::Mini), true));
}

#[test]
fn a_piece_that_could_still_rise_is_no_spin() {
    assert_eq!(place(&mut league("O", "XXXX..XXXX/XXXX..XXX."), "vx").clear.spin, None);
}

#[test]
fn combos_multiply_and_singles_grow_slowly() {
    let attacks = |lines, spin| [0, 1, 2, 4, 6, 16].map(|combo| packets(table(0), (combo, 0), lines, spin)[3]);
    assert_eq!(attacks(1, None), [0, 0, 1, 1, 2, 3]);
    assert_eq!(attacks(2, None), [1, 1, 1, 2, 2, 5]);
    assert_eq!(attacks(2, Some(Spin::Full)), [4, 5, 6, 8, 10, 20]);
}

#[test]
fn a_run_of_five_surges_in_three_parts_as_it_ends() {
    let ended = |run| packets(table(0), (0, run), 2, None);
    assert_eq!([4, 5, 6, 9].map(ended), [[0, 0, 0, 1, 0], [1, 1, 2, 1, 0], [2, 2, 1, 1, 0], [3, 3, 2, 1, 0]]);
    assert_eq!(packets(table(0), (0, 9), 4, None), [0, 0, 0, 5, 0]);
}

#[test]
fn a_chain_adds_more_as_it_grows() {
    let mut chained = table(0);
    chained.rules.back_to_back = BackToBack::Chain;
    assert_eq!([0, 1, 2, 3, 8, 24].map(|run| packets(chained, (0, run), 4, None)[3]), [4, 5, 5, 6, 7, 8]);
}

#[test]
fn a_perfect_clear_adds_five_and_keeps_the_run_and_a_difficult_dig_adds_one() {
    let mut streak = Streak { combo: 0, back_to_back: 6 };
    assert_eq!((table(0).lock(&mut streak, 2, None, true, true).1, streak.back_to_back), ([0, 0, 0, 2, 5], 7));
    let dug = |lines| table(0).lock(&mut Streak::default(), lines, None, false, true).0.attack();
    assert_eq!([3, 4].map(dug), [2, 5]);
}

#[test]
fn garbage_travels_and_rises_eight_rows_at_a_time_keeping_its_hole() {
    let mut game = league("OOO", "");
    game.send(Input::Garbage(11));
    game.wait(332);
    assert!(!game.tap(Control::HardDrop).contains(&Event::GarbageRose));
    game.wait(1);
    game.drop_piece();
    assert_eq!((holes(&game).len(), game.incoming()), (8, 3));
    game.drop_piece();
    assert_eq!(holes(&game), [holes(&game)[0]; 11]);
}

#[test]
fn in_the_opening_an_attack_cancels_double_but_sends_no_more() {
    for (opening_pieces, waiting, sent, left) in [(14, 10, 0, 0), (14, 12, 0, 2), (14, 2, 3, 0), (0, 10, 0, 5)] {
        let mut game = game_where("I", &tower("XXXXX.XXXX", 5), |setup| {
            setup.rules = Ruleset::League.applied_to(setup.rules);
            setup.rules.opening_pieces = opening_pieces;
        });
        game.send(Input::Garbage(waiting));
        assert_eq!((place(&mut game, "x").sent, game.incoming()), (sent, left));
        assert_eq!((game.stats().attack, game.stats().garbage_cleared), (5, 4));
    }
}

#[test]
fn late_in_a_round_gravity_and_attack_grow() {
    let at = |seconds: u32| {
        let mut game = game_where("", "", |setup| {
            setup.rules = Ruleset::League.applied_to(Mode::Zen.rules());
            setup.rules.locking = Locking::Manual;
        });
        game.apply(1000 * seconds, Input::Press(Control::HardDrop));
        (game.fall_period().unwrap(), packets(game.attack_table(), (0, 0), 4, None)[3])
    };
    // 1 row a second, and then 22 and 43. A quad is worth 132% and then 212%.
    assert_eq!([120, 220, 320].map(at), [(1_000_000, 4), (45_454, 5), (23_255, 8)]);
}

#[test]
fn a_piece_that_locks_above_the_board_ends_only_a_standard_game() {
    let board = tower("XXXXXXXXX.", 20);
    for (mut game, is_over) in [(league("OOO", &board), false), (game_with("OOO", &board), true)] {
        place(&mut game, "<<<<");
        game.wait(10);
        assert_eq!(game.outcome().is_some(), is_over);
    }
}

#[test]
fn just_after_a_clear_a_piece_enters_as_high_as_it_must() {
    let board = format!("{}/{}", tower("...XXXX...", 5), tower("XXXXXXXXX.", 20));
    let setup = |matrix| {
        let mut setup = setup_with("I", "");
        setup.rules = Ruleset::League.applied_to(setup.rules);
        setup.position.as_mut().unwrap().matrix = matrix;
        setup
    };
    let matrix = Matrix::from_diagram(&board);
    assert!(Game::new(&setup(matrix.clone())).unwrap().outcome().is_some());
    assert_eq!(matrix.high_spawn(Piece::T, true).bottom(), 25);
}
