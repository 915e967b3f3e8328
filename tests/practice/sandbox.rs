use coach::practice::{Pattern, Sandbox, Start};
use proptest::prelude::*;
use wallkick::engine::Control::*;
use wallkick::engine::*;

use crate::support::{Player, cases, pieces};

pub fn room_with(queue: &str, board: &str) -> Sandbox {
    let start = Start { matrix: Matrix::from_diagram(board), queue: Pattern::parse(queue).unwrap(), hold: None };
    Sandbox::new(start, Handling::default(), 1).unwrap()
}

pub fn tap(sandbox: &mut Sandbox, controls: &[Control]) -> Vec<Event> {
    let inputs = controls.iter().flat_map(|&control| [Input::Press(control), Input::Release(control)]);
    inputs.flat_map(|input| sandbox.apply(0, input)).collect()
}

/// All that an undo must restore.
pub fn state(sandbox: &Sandbox) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = sandbox.game();
    (
        (game.position(21), game.active(), game.can_hold(), game.bag_after(5), game.outcome()),
        (
            *game.stats(),
            game.streak(),
            sandbox.faults(),
            sandbox.matrix().clone(),
            sandbox.start().clone(),
            sandbox.run(),
        ),
    )
}

#[test]
fn only_a_hard_drop_locks_until_gravity_is_on() {
    let mut sandbox = room_with("TI", "");
    sandbox.apply(1000, Input::Press(SoftDrop));
    sandbox.advance(600_000);
    assert_eq!((sandbox.game().stats().pieces, sandbox.next_deadline()), (0, None));
    sandbox.set_gravity(true);
    sandbox.advance(700_000);
    assert_eq!(sandbox.next_deadline(), Some(701_000));
    sandbox.advance(745_000);
    assert_eq!(sandbox.run().placements.len(), 2);
    sandbox.undo();
    assert_eq!(sandbox.game().active().unwrap().piece, Piece::I);
}

#[test]
fn an_idle_wait_before_an_undo_is_not_played_as_gravity() {
    let mut sandbox = room_with("TI", "");
    sandbox.set_gravity(true);
    let spawn = sandbox.game().active().unwrap();
    sandbox.apply(5000, Input::Press(HardDrop));
    sandbox.undo();
    assert_eq!(sandbox.next_deadline(), Some(5000));
    sandbox.advance(90_000);
    sandbox.advance(92_500);
    assert_eq!(sandbox.game().active(), Some(spawn.shifted(0, -2)));
}

#[test]
fn handling_outlasts_an_undo() {
    let mut sandbox = room_with("TI", "");
    tap(&mut sandbox, &[HardDrop]);
    let mut handling = Handling::default();
    (handling.das_ms, handling.arr_ms) = (50, 0);
    sandbox.set_handling(handling);
    handling.das_ms = 5000;
    sandbox.set_handling(handling);
    sandbox.undo();
    sandbox.apply(100, Input::Press(Left));
    sandbox.advance(150);
    assert_eq!(sandbox.game().columns(), (1, 3));
}

#[test]
fn a_soft_drop_held_through_a_lock_adds_nothing_to_the_saved_score() {
    let mut sandbox = room_with("TI", "");
    let mut handling = Handling::default();
    handling.soft_drop = Handling::INSTANT;
    sandbox.apply(0, Input::Handling(handling));
    sandbox.apply(0, Input::Press(SoftDrop));
    let score = sandbox.game().stats().score;
    sandbox.apply(10, Input::Press(HardDrop));
    assert!(sandbox.game().stats().score > score);
    sandbox.undo();
    sandbox.redo();
    assert_eq!(sandbox.game().stats().score, score);
}

#[test]
fn faults_are_counted_and_undone() {
    let mut sandbox = room_with("TT", "");
    sandbox.apply(0, Input::Press(Left));
    sandbox.apply(600, Input::Release(Left));
    tap(&mut sandbox, &[HardDrop]);
    assert_eq!(sandbox.faults(), 0);
    tap(&mut sandbox, &[Left, Left, Left, SoftDrop, HardDrop]);
    assert_eq!(sandbox.faults(), 1);
    sandbox.undo();
    assert_eq!(sandbox.faults(), 0);
}

#[test]
fn nothing_is_added_after_a_lock_out_and_undo_gives_the_position_before() {
    let mut sandbox = room_with("OT", &["...XXXX..."; 20].join("/"));
    let before = state(&sandbox);
    tap(&mut sandbox, &[HardDrop]);
    assert_eq!(sandbox.game().outcome(), Some(Outcome::ToppedOut(TopOut::LockOut)));
    let ended = state(&sandbox);
    assert_eq!(tap(&mut sandbox, &[Left, Hold, HardDrop, HardDrop]), []);
    assert_eq!(state(&sandbox), ended);
    sandbox.undo();
    assert_eq!(state(&sandbox), before);
    sandbox.redo();
    assert_eq!(state(&sandbox), ended);
}

#[test]
fn a_hold_that_tops_out_is_undone_by_itself() {
    let mut sandbox = room_with("OOI", &["...X......"; 22].join("/"));
    tap(&mut sandbox, &[HardDrop]);
    let before = state(&sandbox);
    tap(&mut sandbox, &[Hold]);
    assert_eq!(sandbox.game().outcome(), Some(Outcome::ToppedOut(TopOut::BlockOut)));
    sandbox.undo();
    assert_eq!(state(&sandbox), before);
}

#[test]
fn a_restart_draws_afresh_and_can_be_undone() {
    let mut sandbox = room_with("I,*p4", "XXX....XXX");
    tap(&mut sandbox, &[HardDrop]);
    let played = state(&sandbox);
    sandbox.restart(2);
    assert_eq!((sandbox.matrix(), sandbox.game().stats().score), (&Matrix::from_diagram("XXX....XXX"), 0));
    let queue = sandbox.position().queue;
    sandbox.undo();
    assert_eq!(state(&sandbox), played);
    sandbox.restart(3);
    assert!(sandbox.position().queue[0] == Piece::I && sandbox.position().queue[..5] != queue[..5]);
    sandbox.restart(2);
    assert_eq!(sandbox.position().queue, queue);
}

#[test]
fn a_run_lists_each_piece_on_the_stack_that_it_met() {
    let mut sandbox = room_with("IO", "XXX....XXX");
    tap(&mut sandbox, &[HardDrop, HardDrop]);
    let run = sandbox.run();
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
        let mut sandbox = Sandbox::take_over(&game, Handling::default()).unwrap();
        assert_eq!((facts(sandbox.game()), sandbox.next_deadline()), (facts(&game), None), "{mode:?}");
        tap(&mut sandbox, &[HardDrop]);
        assert_eq!(sandbox.game().stats().pieces, 3);
        sandbox.restart(5);
        assert_eq!(facts(sandbox.game()), facts(&game));
        sandbox.paint(0, 15, Some(Block::Garbage));
        assert!(sandbox.game().matrix().is_solid(0, 15) && sandbox.game().previews().eq(game.previews()));
    }
}

#[test]
fn in_a_classic_game_that_is_taken_over_the_piece_waits_and_soft_drop_locks_it() {
    let mut game = Game::new(&Setup::new(Mode::Classic.rules(), 9)).unwrap();
    game.wait(20_000);
    let facts = |game: &Game| (game.position(50), *game.stats());
    let mut sandbox = Sandbox::take_over(&game, Handling::default()).unwrap();
    assert_eq!((facts(sandbox.game()), sandbox.next_deadline()), (facts(&game), None));
    sandbox.apply(0, Input::Press(SoftDrop));
    sandbox.advance(5000);
    assert_eq!((sandbox.game().stats().pieces, sandbox.game().active().map(|at| at.y)), (2, Some(19)));
    sandbox.undo();
    assert_eq!(facts(sandbox.game()), facts(&game));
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
        let mut sandbox = Sandbox::new(start, Handling::default(), seed).unwrap();
        let mut states = vec![state(&sandbox)];
        for controls in &turns {
            tap(&mut sandbox, controls);
            tap(&mut sandbox, &[HardDrop]);
            if sandbox.locks().count() < states.len() {
                // The game is over. Take back a hold that ended it.
                if state(&sandbox) != states[states.len() - 1] {
                    sandbox.undo();
                }
                break;
            }
            states.push(state(&sandbox));
        }
        for expected in states.iter().rev().skip(1) {
            sandbox.undo();
            prop_assert_eq!(&state(&sandbox), expected);
        }
        prop_assert!(!sandbox.can_undo());
        let mut replayed = sandbox.clone();
        for (expected, controls) in states[1..].iter().zip(&turns) {
            sandbox.redo();
            prop_assert_eq!(&state(&sandbox), expected);
            tap(&mut replayed, controls);
            tap(&mut replayed, &[HardDrop]);
            prop_assert_eq!(&state(&replayed), expected);
            prop_assert_eq!((replayed.moment_id(), replayed.can_redo()), (sandbox.moment_id(), sandbox.can_redo()));
        }
        prop_assert!(!sandbox.can_redo());
    }
}
