use wallkick::engine::Control::{HardDrop, Left, Right, SoftDrop, StepDown};
use wallkick::engine::Input::{Press, Release};
use wallkick::engine::*;

use crate::*;

fn handled(change: impl FnOnce(&mut Handling)) -> Game {
    game_where("TT", "", |setup| change(&mut setup.handling))
}

/// The times at which the piece shifts, until `end`.
fn shifts(game: &mut Game, end: u32) -> Vec<u32> {
    (game.now() + 1..=end).filter(|&time| game.advance(time).contains(&Event::Shifted)).collect()
}

#[test]
fn a_press_moves_at_once_then_after_das_then_every_arr() {
    for (das, arr, times) in [(167, 33, [167, 200, 233]), (80, 10, [80, 90, 100]), (0, 20, [20, 40, 60])] {
        let mut game = handled(|handling| (handling.das_ms, handling.arr_ms) = (das, arr));
        assert_eq!(game.send(Press(Right)), [Event::Shifted]);
        assert_eq!(shifts(&mut game, 500), times);
    }
}

#[test]
fn arr_0_goes_straight_to_the_wall() {
    let mut game = handled(|handling| handling.arr_ms = 0);
    game.send(Press(Right));
    assert_eq!((shifts(&mut game, 500), game.columns()), (vec![167], (8, 10)));
}

#[test]
fn the_later_direction_wins_and_the_earlier_takes_over() {
    for (recharge, back_at) in [(false, 583), (true, 717)] {
        let mut game = handled(|handling| handling.recharge_das = recharge);
        game.send(Press(Right));
        game.apply(500, Press(Left));
        game.apply(550, Release(Left));
        assert_eq!(game.columns(), (7, 9));
        assert_eq!((shifts(&mut game, 1000), game.columns()), (vec![back_at], (8, 10)));
    }
}

#[test]
fn releasing_the_earlier_direction_leaves_the_later_alone() {
    let mut game = handled(|_| {});
    game.send(Press(Left));
    game.apply(10, Press(Right));
    game.apply(20, Release(Left));
    assert_eq!(shifts(&mut game, 200), [177]);
    game.send(Release(Right));
    assert_eq!(game.next_deadline(), None);
}

#[test]
fn a_charged_direction_carries_to_the_next_piece() {
    let mut game = handled(|handling| handling.arr_ms = 0);
    game.send(Press(Left));
    game.apply(200, Press(HardDrop));
    assert_eq!(game.columns(), (1, 3));
}

#[test]
fn a_direction_charges_during_a_countdown() {
    let mut game = game_where("T", "", |setup| (setup.rules.countdown_ms, setup.handling.arr_ms) = (1000, 0));
    game.apply(500, Press(Left));
    game.advance(1000);
    assert_eq!(game.columns(), (1, 3));
}

#[test]
fn das_cut_pauses_repeating_after_a_turn_or_a_spawn() {
    for control in [Control::RotateRight, HardDrop, Control::Hold] {
        let mut game = handled(|handling| handling.das_cut_ms = 100);
        game.send(Press(Right));
        game.apply(170, Press(control));
        assert_eq!(shifts(&mut game, 310), [270, 303]);
    }
}

#[test]
fn das_cut_also_pauses_a_direction_that_takes_over() {
    let mut game = handled(|handling| handling.das_cut_ms = 100);
    game.send(Press(Right));
    game.apply(500, Press(Left));
    game.send(Press(Control::RotateRight));
    game.send(Release(Left));
    assert_eq!(shifts(&mut game, 700), [600]);
}

#[test]
fn soft_drop_moves_at_once_then_at_a_multiple_of_gravity() {
    let (curve, off) = (Gravity::Curve, Gravity::Off);
    for (gravity, level, factor, rows) in [(curve, 1, 20, 5), (curve, 5, 20, 14), (off, 1, 40, 10), (curve, 1, 1, 0)] {
        let mut game = game_where("T", "", |setup| {
            (setup.rules.gravity, setup.rules.level, setup.handling.soft_drop) = (gravity, level, factor);
        });
        game.send(Press(SoftDrop));
        assert_eq!(row(&game), 19);
        game.wait(250);
        assert_eq!(row(&game), 19 - rows);
    }
}

#[test]
fn instant_soft_drop_goes_all_the_way_as_one_event_and_does_not_lock() {
    let mut game = handled(|handling| handling.soft_drop = Handling::INSTANT);
    assert_eq!(game.send(Press(SoftDrop)), [Event::SoftDropped]);
    assert_eq!(row(&game), 1);
    assert_locks_in(&mut game, 500);
}

#[test]
fn a_click_of_step_down_is_one_row_and_holding_it_soft_drops() {
    let mut game = handled(|handling| handling.soft_drop = Handling::INSTANT);
    game.send(Press(StepDown));
    game.apply(249, Release(StepDown));
    game.apply(1000, Press(StepDown));
    assert_eq!(row(&game), 18);
    game.wait(250);
    assert_eq!(row(&game), 1);
}

#[test]
fn a_hard_drop_just_after_a_piece_locks_by_itself_is_ignored() {
    for (guard, late, pieces) in [(50, 49, 1), (50, 50, 2), (0, 0, 2), (200, 199, 1)] {
        let mut game = handled(|handling| handling.drop_guard_ms = guard);
        game.sink();
        game.apply(500 + late, Press(HardDrop));
        assert_eq!(game.stats().pieces, pieces);
    }
}

#[test]
fn turns_hold_and_hard_drop_never_repeat() {
    for control in [Control::RotateRight, Control::RotateLeft, Control::Rotate180, Control::Hold, HardDrop] {
        let mut game = handled(|_| {});
        assert_ne!(game.send(Press(control)), []);
        assert_eq!(game.wait(5000), []);
    }
}

#[test]
fn inputs_in_one_millisecond_apply_in_order_even_with_no_das() {
    let mut game = handled(|handling| (handling.das_ms, handling.arr_ms) = (0, 0));
    assert_eq!(place(&mut game, "<<").placement.columns(), (1, 3));
    keys(&mut game, ">");
    assert_eq!((game.columns(), game.now()), ((5, 7), 0));
}

#[test]
fn release_all_leaves_nothing_held() {
    let mut game = handled(|_| {});
    for input in [Press(Left), Press(Right), Press(SoftDrop), Input::ReleaseAll] {
        game.send(input);
    }
    assert_eq!(game.wait(5000), []);
}

#[test]
fn handling_changes_in_play_unless_it_is_out_of_range() {
    let mut game = handled(|_| {});
    for das in [60, 1001] {
        let mut handling = Handling::default();
        handling.das_ms = das;
        game.send(Input::Handling(handling));
    }
    game.send(Press(Left));
    assert_eq!(shifts(&mut game, 70), [60]);
}

#[test]
fn with_its_floor_soft_drop_is_three_times_as_fast_at_the_lowest_levels() {
    let rows_in_half_a_second = |soft_drop_floor| {
        let mut game = game_where("T", "", |setup| {
            (setup.handling.soft_drop, setup.handling.soft_drop_floor) = (6, soft_drop_floor)
        });
        game.send(Input::Press(Control::SoftDrop));
        let from = row(&game);
        game.wait(505);
        from - row(&game)
    };
    assert_eq!([false, true].map(rows_in_half_a_second), [3, 9]);
}

#[test]
fn a_cut_at_the_wall_pauses_only_a_piece_that_was_pushed_against_something() {
    let mut handling = Handling::default();
    (handling.das_ms, handling.arr_ms, handling.das_cut_ms) = (100, 50, 200);
    for (cut_at_wall, moves_on) in [(false, false), (true, true)] {
        handling.cut_at_wall = cut_at_wall;
        let mut game = game_where("TT", "", |setup| setup.handling = handling);
        game.send(Input::Press(Control::Right));
        game.wait(110);
        game.tap(Control::Rotate180);
        let turned = game.columns();
        game.wait(60);
        assert_eq!(game.columns() != turned, moves_on);

        game.wait(500);
        game.drop_piece();
        game.wait(150);
        assert_eq!(game.columns(), game_with("T", "").columns());
    }
}
