use proptest::prelude::*;
use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::practice::{Pattern, Room, Start};

use crate::support::{Player, cases, pieces};

pub fn room_with(queue: &str, board: &str) -> Room {
    let start = Start { matrix: Matrix::from_diagram(board), queue: Pattern::parse(queue).unwrap(), hold: None };
    Room::new(start, Handling::default(), 1).unwrap()
}

pub fn tap(room: &mut Room, controls: &[Control]) -> Vec<Event> {
    let inputs = controls.iter().flat_map(|&control| [Input::Press(control), Input::Release(control)]);
    inputs.flat_map(|input| room.apply(0, input)).collect()
}

/// All that an undo must restore.
pub fn state(room: &Room) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = room.game();
    (
        (game.position(21), game.active(), game.can_hold(), game.bag_after(5), game.outcome()),
        (*game.stats(), game.streak(), room.faults(), room.matrix().clone(), room.start().clone(), room.run()),
    )
}

#[test]
fn only_a_hard_drop_locks_until_gravity_is_on() {
    let mut room = room_with("TI", "");
    room.apply(1000, Input::Press(SoftDrop));
    room.advance(600_000);
    assert_eq!((room.game().stats().pieces, room.next_deadline()), (0, None));
    room.set_gravity(true);
    room.advance(700_000);
    assert_eq!(room.next_deadline(), Some(701_000));
    room.advance(745_000);
    assert_eq!(room.run().placements.len(), 2);
    room.undo();
    assert_eq!(room.game().active().unwrap().piece, Piece::I);
}

#[test]
fn an_idle_wait_before_an_undo_is_not_played_as_gravity() {
    let mut room = room_with("TI", "");
    room.set_gravity(true);
    let spawn = room.game().active().unwrap();
    room.apply(5000, Input::Press(HardDrop));
    room.undo();
    assert_eq!(room.next_deadline(), Some(5000));
    room.advance(90_000);
    room.advance(92_500);
    assert_eq!(room.game().active(), Some(spawn.shifted(0, -2)));
}

#[test]
fn handling_outlasts_an_undo() {
    let mut room = room_with("TI", "");
    tap(&mut room, &[HardDrop]);
    let mut handling = Handling::default();
    (handling.das_ms, handling.arr_ms) = (50, 0);
    room.set_handling(handling);
    handling.das_ms = 5000;
    room.set_handling(handling);
    room.undo();
    room.apply(100, Input::Press(Left));
    room.advance(150);
    assert_eq!(room.game().columns(), (1, 3));
}

#[test]
fn a_soft_drop_held_through_a_lock_adds_nothing_to_the_saved_score() {
    let mut room = room_with("TI", "");
    let mut handling = Handling::default();
    handling.soft_drop = Handling::INSTANT;
    room.apply(0, Input::Handling(handling));
    room.apply(0, Input::Press(SoftDrop));
    let score = room.game().stats().score;
    room.apply(10, Input::Press(HardDrop));
    assert!(room.game().stats().score > score);
    room.undo();
    room.redo();
    assert_eq!(room.game().stats().score, score);
}

#[test]
fn faults_are_counted_and_undone() {
    let mut room = room_with("TT", "");
    room.apply(0, Input::Press(Left));
    room.apply(600, Input::Release(Left));
    tap(&mut room, &[HardDrop]);
    assert_eq!(room.faults(), 0);
    tap(&mut room, &[Left, Left, Left, SoftDrop, HardDrop]);
    assert_eq!(room.faults(), 1);
    room.undo();
    assert_eq!(room.faults(), 0);
}

#[test]
fn nothing_is_added_after_a_lock_out_and_undo_gives_the_position_before() {
    let mut room = room_with("OT", &["...XXXX..."; 20].join("/"));
    let before = state(&room);
    tap(&mut room, &[HardDrop]);
    assert_eq!(room.game().outcome(), Some(Outcome::ToppedOut(TopOut::LockOut)));
    let ended = state(&room);
    assert_eq!(tap(&mut room, &[Left, Hold, HardDrop, HardDrop]), []);
    assert_eq!(state(&room), ended);
    room.undo();
    assert_eq!(state(&room), before);
    room.redo();
    assert_eq!(state(&room), ended);
}

#[test]
fn a_hold_that_tops_out_is_undone_by_itself() {
    let mut room = room_with("OOI", &["...X......"; 22].join("/"));
    tap(&mut room, &[HardDrop]);
    let before = state(&room);
    tap(&mut room, &[Hold]);
    assert_eq!(room.game().outcome(), Some(Outcome::ToppedOut(TopOut::BlockOut)));
    room.undo();
    assert_eq!(state(&room), before);
}

#[test]
fn a_restart_draws_afresh_and_can_be_undone() {
    let mut room = room_with("I,*p4", "XXX....XXX");
    tap(&mut room, &[HardDrop]);
    let played = state(&room);
    room.restart(2);
    assert_eq!((room.matrix(), room.game().stats().score), (&Matrix::from_diagram("XXX....XXX"), 0));
    let queue = room.position().queue;
    room.undo();
    assert_eq!(state(&room), played);
    room.restart(3);
    assert!(room.position().queue[0] == Piece::I && room.position().queue[..5] != queue[..5]);
    room.restart(2);
    assert_eq!(room.position().queue, queue);
}

#[test]
fn a_run_lists_each_piece_on_the_stack_that_it_met() {
    let mut room = room_with("IO", "XXX....XXX");
    tap(&mut room, &[HardDrop, HardDrop]);
    let run = room.run();
    assert_eq!(run.positions[0].queue[..2], pieces("IO"));
    let met: Vec<_> = run.placements.into_iter().map(|(matrix, placement)| (matrix, placement.piece)).collect();
    assert_eq!(met, [(Matrix::from_diagram("XXX....XXX"), Piece::I), (Matrix::from_diagram(""), Piece::O)]);
}

#[test]
fn taking_over_any_mode_with_a_hard_drop_keeps_the_position_totals_and_queue() {
    for mode in Mode::ALL.iter().filter(|mode| mode.rules().has(HardDrop)) {
        let mut game = Game::new(&Setup::new(mode.rules(), 9)).unwrap();
        game.wait(1000);
        for control in [HardDrop, Left, Left, HardDrop, Hold] {
            game.tap(control);
        }
        let facts = |game: &Game| (game.position(50), *game.stats(), game.streak(), game.can_hold());
        let mut room = Room::take_over(&game, Handling::default()).unwrap();
        assert_eq!((facts(room.game()), room.next_deadline()), (facts(&game), None), "{mode:?}");
        tap(&mut room, &[HardDrop]);
        assert_eq!(room.game().stats().pieces, 3);
        room.restart(5);
        assert_eq!(facts(room.game()), facts(&game));
        room.paint(0, 15, Some(Block::Garbage));
        assert!(room.game().matrix().is_solid(0, 15) && room.game().previews().eq(game.previews()));
    }
}

#[test]
fn in_a_classic_game_that_is_taken_over_the_piece_waits_and_soft_drop_locks_it() {
    let mut game = Game::new(&Setup::new(Mode::Classic.rules(), 9)).unwrap();
    game.wait(20_000);
    let facts = |game: &Game| (game.position(50), *game.stats());
    let mut room = Room::take_over(&game, Handling::default()).unwrap();
    assert_eq!((facts(room.game()), room.next_deadline()), (facts(&game), None));
    room.apply(0, Input::Press(SoftDrop));
    room.advance(5000);
    assert_eq!((room.game().stats().pieces, room.game().active().map(|at| at.y)), (2, Some(19)));
    room.undo();
    assert_eq!(facts(room.game()), facts(&game));
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn undoing_and_redoing_any_run_gives_identical_states(
        seed: u64,
        width in prop::sample::select(&[4, 10][..]),
        turns in prop::collection::vec(prop::collection::vec(
            prop::sample::select(&[Left, Right, RotateLeft, RotateRight, Rotate180, SoftDrop, Hold][..]), 0..8), 1..40),
    ) {
        let start = Start { matrix: Matrix::new(width, 20), ..Start::default() };
        let mut room = Room::new(start, Handling::default(), seed).unwrap();
        let mut states = vec![state(&room)];
        for controls in &turns {
            tap(&mut room, controls);
            tap(&mut room, &[HardDrop]);
            if room.locks().count() < states.len() {
                // The game is over. Take back a hold that ended it.
                if state(&room) != states[states.len() - 1] {
                    room.undo();
                }
                break;
            }
            states.push(state(&room));
        }
        for expected in states.iter().rev().skip(1) {
            room.undo();
            prop_assert_eq!(&state(&room), expected);
        }
        prop_assert!(!room.can_undo());
        let mut replayed = room.clone();
        for (expected, controls) in states[1..].iter().zip(&turns) {
            room.redo();
            prop_assert_eq!(&state(&room), expected);
            tap(&mut replayed, controls);
            tap(&mut replayed, &[HardDrop]);
            prop_assert_eq!(&state(&replayed), expected);
            prop_assert!(!replayed.can_redo());
        }
        prop_assert!(!room.can_redo());
    }
}
