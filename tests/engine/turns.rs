//! From one piece to the next: spawns, hold, delays, top-outs and going on.

use wallkick::engine::*;

use crate::*;

#[test]
fn pieces_spawn_flat_and_centred_and_drop_one_row() {
    for piece in Piece::ALL {
        let game = game_with(&piece.letter().to_string(), "");
        let columns = match piece {
            Piece::I => (4, 7),
            Piece::O => (5, 6),
            _ => (4, 6),
        };
        assert_eq!((game.columns(), row(&game), game.active().unwrap().facing), (columns, 20, Facing::North));
    }
}

#[test]
fn a_piece_that_cannot_drop_stays_in_row_21() {
    assert_eq!(row(&game_with("T", &tower("....X", 20))), 21);
}

#[test]
fn other_boards_centre_it_rounding_left() {
    for (width, piece, columns) in [(4, "I", (1, 4)), (4, "T", (1, 3)), (7, "O", (3, 4)), (14, "T", (6, 8))] {
        let game = game_where(piece, "", |setup| {
            (setup.rules.width, setup.rules.height) = (width, 8);
            setup.position.as_mut().unwrap().matrix = Matrix::new(width, 8);
        });
        assert_eq!((game.columns(), row(&game)), (columns, 8));
    }
}

#[test]
fn hold_works_once_a_piece_and_returns_it_unturned() {
    let mut game = game_with("TIO", "");
    let at_spawn = game.active();
    keys(&mut game, "x<c");
    assert_eq!(game.tap(Control::Hold), []);
    assert_eq!(game.drop_piece().placement.piece, Piece::I);
    keys(&mut game, "c");
    assert_eq!((game.held(), game.active()), (Some(Piece::O), at_spawn));
}

#[test]
fn hold_does_nothing_where_the_rules_have_none() {
    assert_eq!(game_where("TI", "", |setup| setup.rules.hold = false).tap(Control::Hold), []);
}

#[test]
fn holding_into_filled_cells_ends_the_game_and_overwrites_nothing() {
    let board = tower("...X", 22);
    let mut game = game_where("O", &board, |setup| setup.position.as_mut().unwrap().hold = Some(Piece::I));
    keys(&mut game, "c");
    assert_eq!(game.outcome(), Some(Outcome::ToppedOut(TopOut::BlockOut)));
    assert_eq!(game.matrix(), &Matrix::from_diagram(&board));
}

#[test]
fn spawning_into_filled_cells_ends_the_game_and_nothing_follows() {
    let mut game = game_with("OT", &tower("...X", 22));
    game.drop_piece();
    assert_eq!(game.outcome(), Some(Outcome::ToppedOut(TopOut::BlockOut)));
    let ended = game.clone();
    assert_eq!([game.wait(5000), game.tap(Control::HardDrop), game.send(Input::PlayOn)].concat(), []);
    assert_eq!(game, ended);
}

#[test]
fn locking_wholly_above_row_20_ends_the_game() {
    for (rows, outcome) in [(19, None), (20, Some(Outcome::ToppedOut(TopOut::LockOut)))] {
        let mut game = game_with("O", &tower("XXXXX", rows));
        place(&mut game, "<<<<");
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn a_clear_above_row_20_is_no_top_out() {
    let mut game = game_with("I", &format!("XXX....XXX/{}", tower("XXXXXXXXX.", 20)));
    assert_eq!((game.drop_piece().clear.lines, game.outcome()), (1, None));
}

#[test]
fn the_next_piece_waits_for_the_entry_delay_and_after_a_clear_for_both() {
    for (board, wait) in [("", 100), ("XXX....XXX", 400)] {
        let mut game = game_where("IT", board, |setup| (setup.rules.entry_ms, setup.rules.clear_ms) = (100, 300));
        game.drop_piece();
        assert_eq!([game.wait(wait - 1), game.tap(Control::HardDrop), game.tap(Control::Hold)].concat(), []);
        assert_eq!(game.wait(1), [Event::Spawned]);
    }
}

#[test]
fn a_countdown_shows_the_queue_and_stops_the_clock() {
    let mut game = game_where("TIOLJ", "", |setup| setup.rules.countdown_ms = 1000);
    assert_eq!([game.wait(999), game.tap(Control::HardDrop)].concat(), []);
    assert_eq!((game.phase(), game.time(), game.stats().keys), (Phase::Countdown, 0, 0));
    assert_eq!(Vec::from_iter(game.previews()), pieces("TIOLJ"));
    assert_eq!(game.wait(251), [Event::Spawned]);
    assert_eq!((game.phase(), game.time()), (Phase::Playing, 250));
}

#[test]
fn a_won_game_can_play_on_from_where_it_stopped() {
    let mut game = game_where("IT", "XXX....XXX", |setup| (setup.rules.goal, setup.rules.target) = (Goal::Lines, 1));
    game.wait(700);
    game.drop_piece();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.apply(9000, Input::PlayOn), [Event::Spawned]);
    assert_eq!((game.time(), game.drop_piece().placement.piece, game.outcome()), (700, Piece::T, None));
}

#[test]
fn a_continued_game_keeps_its_position_and_totals_under_new_rules() {
    let mut game = game_with("ITOL", "");
    place(&mut game, "c");
    game.send(Input::Press(Control::Left));
    let mut continued = game.continued(Mode::Wide.rules(), Handling::default()).unwrap();
    assert_eq!((continued.position(20), continued.stats()), (game.position(20), game.stats()));
    continued.wait(990);
    assert_eq!((continued.columns(), row(&continued), continued.rules().width), ((5, 6), 19, 10));
}

#[test]
fn continuing_never_moves_the_clock() {
    for (from, to) in [(Mode::Sprint, Mode::Zen), (Mode::Zen, Mode::Sprint)] {
        let mut game = Game::new(&Setup::new(from.rules(), 1)).unwrap();
        game.wait(3000);
        assert_eq!(game.continued(to.rules(), Handling::default()).unwrap().time(), game.time());
    }
}

#[test]
fn a_bad_set_up_is_refused_with_the_reason() {
    let mut setup = setup_with("", "");
    setup.rules.width = 3;
    assert_eq!(Game::new(&setup), Err(SetupError::OutOfRange { name: "width", min: 4, max: 32 }));
    setup.rules.width = 12;
    assert_eq!(Game::new(&setup), Err(SetupError::WrongSize));
}

#[test]
fn a_matrix_with_no_columns_has_no_rows_to_clear() {
    assert_eq!(Matrix::new(0, 20).clear_full_rows(), 0);
}
