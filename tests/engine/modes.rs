use wallkick::engine::*;

use crate::stacker::{play_out, play_piece};
use crate::*;

fn start(mode: Mode) -> Game {
    Game::new(&Setup::new(mode.rules(), 7)).unwrap()
}

fn with_target(mode: Mode, target: u16) -> Game {
    let mut setup = Setup::new(mode.rules(), 7);
    setup.rules.target = target;
    Game::new(&setup).unwrap()
}

/// Drops pieces where they spawn until the game ends or the board is wiped, and says which.
fn pile_up(game: &mut Game) -> Event {
    game.wait(200);
    let mut events = (0..100).flat_map(|_| game.tap(Control::HardDrop));
    events.find(|event| matches!(event, Event::Wiped | Event::Ended(_))).unwrap()
}

fn assert_tops_out(game: &mut Game) {
    assert!(matches!(pile_up(game), Event::Ended(Outcome::ToppedOut(_))));
}

fn assert_wipes_and_goes_on(game: &mut Game) {
    let before = *game.stats();
    assert_eq!(pile_up(game), Event::Wiped);
    assert!(game.matrix().is_empty() && game.active().is_some());
    assert!(game.stats().lines >= before.lines && game.stats().score > before.score);
}

fn assert_classic(game: &Game) {
    let rules = game.rules();
    assert_eq!(
        (rules.randomizer, game.kicks(), game.can_hold(), rules.ghost),
        (Randomizer::Uniform, Kicks::None, false, false)
    );
}

#[test]
fn marathon_rises_a_level_every_ten_lines_and_is_won_at_150() {
    let mut game = start(Mode::Marathon);
    let outcome = play_out(&mut game, 1, |game| {
        assert_eq!(game.level(), 1 + game.stats().lines / 10);
        assert_eq!(game.outcome().is_some(), game.stats().lines >= 150);
    });
    assert_eq!((outcome, game.can_play_on()), (Outcome::Won, true));
    game.send(Input::PlayOn);
    assert_tops_out(&mut game);
}

#[test]
fn sprint_is_won_at_its_target_at_level_1() {
    assert_eq!(Mode::Sprint.rules().target, 40);
    for target in [20, 40, 100] {
        let mut game = with_target(Mode::Sprint, target);
        let outcome = play_out(&mut game, 250, |game| {
            assert_eq!((game.level(), game.outcome().is_some()), (1, game.stats().lines >= target.into()));
        });
        assert_eq!((outcome, game.time()), (Outcome::Won, 250 * (game.stats().pieces - 1)));
    }
}

#[test]
fn ultra_ends_at_exactly_two_minutes() {
    let mut game = start(Mode::Ultra);
    assert_eq!(play_out(&mut game, 777, |game| assert_eq!(game.level(), 1)), Outcome::Won);
    assert_eq!((game.time(), game.can_play_on()), (120_000, false));
    assert!(game.stats().lines > 40);
}

#[test]
fn dig_keeps_up_to_nine_rows_with_no_hole_above_another_until_all_are_dug() {
    assert_eq!(Mode::Dig.rules().target, 18);
    for target in [10, 18, 100] {
        let mut game = with_target(Mode::Dig, target);
        let outcome = play_out(&mut game, 100, |game| {
            let holes = garbage::holes(game);
            assert_eq!((holes.len() as u32, game.level()), (game.lines_to_go().unwrap().min(9), 1));
            assert!(holes.windows(2).all(|pair| pair[0] != pair[1]), "{holes:?}");
        });
        assert_eq!((outcome, game.stats().dug), (Outcome::Won, target.into()));
    }
}

#[test]
fn races_and_versus_count_down_for_a_second() {
    for &mode in Mode::ALL {
        let counts_down = matches!(mode, Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Versus | Mode::Survival);
        let game = start(mode);
        assert_eq!(game.phase() == Phase::Countdown && game.next_deadline() == Some(1000), counts_down);
    }
}

#[test]
fn zen_stays_at_level_1_and_wipes_the_board() {
    let mut game = start(Mode::Zen);
    (0..60).for_each(|_| assert!(play_piece(&mut game, 100).is_some()));
    assert!(game.stats().lines > 10 && game.level() == 1);
    assert_wipes_and_goes_on(&mut game);
}

#[test]
fn custom_plays_on_the_smallest_and_largest_boards() {
    for (width, height) in [(4, 4), (32, 40)] {
        let mut setup = Setup::new(Mode::Custom.rules(), 7);
        (setup.rules.width, setup.rules.height) = (width, height);
        let mut game = Game::new(&setup).unwrap();
        while game.stats().lines == 0 {
            play_piece(&mut game, 100).unwrap();
        }
        assert_tops_out(&mut game);
    }
}

#[test]
fn wide_scores_the_level_for_each_piece_and_rises_every_ten() {
    let mut game = start(Mode::Wide);
    assert_classic(&game);
    assert_eq!((game.matrix().width(), game.matrix().height()), (14, 20));
    let mut score = 0;
    for piece in 0..620 {
        let level = 1 + piece / 10;
        assert_eq!(game.fall_period(), Some(1000 * (1000 - (10 * level).min(600))));
        play_piece(&mut game, 10).unwrap();
        score += level;
        assert_eq!(game.stats().score, score);
    }
    assert_tops_out(&mut game);
}

#[test]
fn ramp_speeds_up_by_a_tenth_of_a_second_and_locks_after_a_second() {
    let mut game = start(Mode::Ramp);
    assert_eq!((game.previews().count(), game.can_hold(), game.kicks()), (2, true, Kicks::Srs));
    game.sink();
    assert_locks_in(&mut game, 1000);
    while game.level() < 13 {
        let period = (1000 - 100 * (i64::from(game.level()) - 1)).max(50);
        assert_eq!(game.fall_period(), Some(1000 * period as u64));
        play_piece(&mut game, 50).unwrap();
    }
    assert!(game.stats().best_combo > 0);
    assert_tops_out(&mut game);
}

#[test]
fn arcade_keeps_its_speed_and_locks_on_the_first_fall_that_fails() {
    let mut game = start(Mode::Arcade);
    assert_classic(&game);
    game.wait(19 * 250 + 100);
    keys(&mut game, "<");
    assert_locks_in(&mut game, 150);
    (0..60).for_each(|_| assert!(play_piece(&mut game, 100).is_some()));
    assert!(game.level() > 1);
    assert_eq!((game.fall_period(), game.rules().top_out), (Some(250_000), AfterTopOut::Restart));
    assert_tops_out(&mut game);
}

#[test]
fn endless_locks_on_landing_and_wipes_the_board() {
    let mut game = start(Mode::Endless);
    assert_classic(&game);
    assert_locks_in(&mut game, 19_000);
    (0..60).for_each(|_| assert!(play_piece(&mut game, 100).is_some()));
    assert_eq!(game.fall_period(), Some(1_000_000));
    assert_wipes_and_goes_on(&mut game);
}

#[test]
fn a_marathon_begun_at_level_5_rises_at_line_50() {
    let mut rules = Mode::Marathon.rules();
    (rules.level, rules.gravity) = (5, Gravity::Off);
    let mut game = Game::new(&Setup::new(rules, 1)).unwrap();
    while game.stats().lines < 70 {
        stacker::play_piece(&mut game, 0).unwrap();
        let expected = [5, 5, 5, 5, 5, 6, 7, 8][game.stats().lines as usize / 10];
        assert_eq!(game.level(), expected);
    }
}
