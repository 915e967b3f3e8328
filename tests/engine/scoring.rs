use wallkick::engine::*;

use crate::*;

const T_SLOT: &str = "XXXX....../XXX...XXX./XXXX.XXXXX/XXXX.XXXX.";

fn worth(clear: Clear) -> (u32, u8) {
    (clear.points(), clear.attack())
}

fn lock(streak: &mut Streak, lines: u8, spin: Option<Spin>, perfect: bool) -> Clear {
    AttackTable::default().lock(streak, lines, spin, perfect, false).0
}

fn after_a_quad() -> Streak {
    Streak { combo: 0, back_to_back: 1 }
}

#[test]
fn a_t_turned_into_its_slot_is_a_t_spin_single() {
    let clear = place(&mut game_with("T", T_SLOT), "xvx").clear;
    assert_eq!((clear.spin, clear.lines, clear.points()), (Some(Spin::Full), 1, 800));
}

#[test]
fn a_t_kicked_against_the_wall_is_a_mini() {
    let clear = place(&mut game_with("T", ".XXXXXXXXX"), "<<<vx").clear;
    assert_eq!((clear.spin, clear.lines, clear.points()), (Some(Spin::Mini), 1, 200));
}

#[test]
fn a_t_dropped_into_the_same_place_is_no_spin() {
    let clear = place(&mut game_with("T", ".XXXXXXXXX"), "x<<<<").clear;
    assert_eq!((clear.spin, clear.points()), (None, 100));
}

#[test]
fn a_perfect_clear_scores_the_same_with_garbage_waiting() {
    for waiting in [0, 3] {
        let mut game = game_with("I", "XXX....XXX");
        game.send(Input::Garbage(waiting));
        let locked = game.drop_piece();
        assert_eq!((locked.clear.perfect, locked.clear.points(), locked.sent), (true, 900, 10 - waiting));
    }
}

#[test]
fn each_clear_has_its_points_and_attack() {
    let table: [(_, &[_]); 3] = [
        (None, &[(0, 0), (100, 0), (300, 1), (500, 2), (800, 4)]),
        (Some(Spin::Mini), &[(100, 0), (200, 0), (400, 1)]),
        (Some(Spin::Full), &[(400, 0), (800, 2), (1200, 4), (1600, 6)]),
    ];
    for (spin, figures) in table {
        for (lines, &(points, attack)) in (0..).zip(figures) {
            assert_eq!(worth(lock(&mut Streak::default(), lines, spin, false)), (points, attack));
            let difficult = lines == 4 || (lines > 0 && spin.is_some());
            let chained = if difficult { (points * 3 / 2, attack + 1) } else { (points, attack) };
            assert_eq!(worth(lock(&mut after_a_quad(), lines, spin, false)), chained);
        }
    }
}

#[test]
fn a_perfect_clear_adds_points_and_sends_exactly_ten() {
    for (lines, points) in [(1, 100 + 800), (2, 300 + 1200), (3, 500 + 1800), (4, 800 + 2000)] {
        assert_eq!(worth(lock(&mut Streak::default(), lines, None, true)), (points, 10));
    }
    assert_eq!(worth(lock(&mut after_a_quad(), 4, None, true)), (1200 + 3200, 10));
}

#[test]
fn only_a_plain_clear_breaks_back_to_back() {
    for (lines, spin, survives) in [(0, None, true), (0, Some(Spin::Full), true), (3, None, false)] {
        let mut streak = after_a_quad();
        lock(&mut streak, lines, spin, false);
        assert_eq!(lock(&mut streak, 4, None, false).back_to_back, survives);
    }
}

#[test]
fn a_combo_grows_until_a_piece_clears_nothing() {
    let mut game = game_with(&"I".repeat(15), &format!("{}/XXXXXXXXX.", tower("XXX....XXX", 14)));
    for (count, attack) in (0..).zip([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]) {
        assert_eq!(worth(game.drop_piece().clear), (100 + 50 * count, attack));
    }
    assert_eq!(worth(game.drop_piece().clear), (0, 0));
    assert_eq!((game.streak().combo, game.stats().best_combo, game.stats().attack), (0, 13, 39));
}

#[test]
fn clears_are_multiplied_by_the_level_before_them_and_drops_are_not() {
    let mut game =
        game_where("I", "XXX....XXX/XXXXXXXXX.", |setup| (setup.rules.level, setup.rules.level_every) = (3, 1));
    (0..5).for_each(|_| drop(game.tap(Control::SoftDrop)));
    assert!(game.tap(Control::HardDrop).contains(&Event::LevelledUp));
    assert_eq!((game.stats().score, game.level()), (5 + 2 * 13 + 3 * 100, 4));
}

#[test]
fn a_lock_reports_what_finesse_needs() {
    let locked = place(&mut game_with("T", T_SLOT), "<>xvx");
    assert_eq!((locked.presses, locked.tucked, locked.by_gesture), (4, true, false));
    let mut game = game_with("T", "");
    game.send(Input::Gesture);
    let locked = place(&mut game, "av");
    assert_eq!((locked.presses, locked.tucked, locked.by_gesture), (1, false, true));
    assert!(!game.drop_piece().by_gesture);
}
