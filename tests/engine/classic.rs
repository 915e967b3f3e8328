//! Classic, a frame at a time.

use wallkick::engine::Control::*;
use wallkick::engine::*;

use crate::*;

fn classic(level: u8, queue: &str, board: &str) -> Game {
    game_where(queue, board, |setup| {
        setup.rules = Mode::Classic.rules();
        setup.rules.level = level;
    })
}

fn frames(game: &mut Game, count: u16) -> Vec<Event> {
    game.advance(game.time_before_frame(count) + 1)
}

/// The frames, counting from 1, after which something that is watched has changed.
fn changes<T: PartialEq>(game: &mut Game, count: u16, watch: impl Fn(&Game) -> T) -> Vec<u16> {
    let mut has_changed = |_: &u16| {
        let before = watch(game);
        frames(game, 1);
        watch(game) != before
    };
    (1..=count).filter(&mut has_changed).collect()
}

fn column(game: &Game) -> Option<i8> {
    game.active().map(|at| at.x)
}

fn height(game: &Game) -> Option<i8> {
    game.active().map(|at| at.y)
}

fn press(game: &mut Game, control: Control) {
    game.send(Input::Press(control));
}

/// Down for one frame, and up for the next.
fn tap(game: &mut Game, control: Control, times: usize) {
    for _ in 0..times {
        game.tap(control);
        frames(game, 2);
    }
}

/// Plays up to the frame in which the piece locks.
fn until_lock(game: &mut Game) {
    while game.active().is_some() {
        frames(game, 1);
    }
}

/// Returns how many frames that took.
fn until_entry(game: &mut Game) -> usize {
    (1..).find(|_| frames(game, 1).contains(&Event::Spawned)).unwrap()
}

/// An upright I falls down the last column.
fn fill_well(game: &mut Game) {
    tap(game, RotateRight, 1);
    tap(game, Right, 4);
    until_lock(game);
}

fn charge(game: &Game) -> u8 {
    game.steering().unwrap().charge()
}

#[test]
fn there_are_60_0988_frames_a_second() {
    let game = classic(0, "T", "");
    assert_eq!([1, 2, 60, 60_099].map(|frame| game.time_before_frame(frame)), [16, 33, 998, 1_000_003]);
}

#[test]
fn it_has_one_preview_and_no_hold_ghost_hard_drop_or_180() {
    let mut game = classic(0, "TI", "");
    let (rules, before) = (*game.rules(), game.active());
    assert_eq!((rules.width, rules.height, game.previews().count(), rules.ghost), (10, 20, 1, false));
    [Hold, HardDrop, Rotate180].into_iter().for_each(|control| tap(&mut game, control, 1));
    assert_eq!((game.active(), game.held()), (before, None));
}

#[test]
fn input_is_read_once_a_frame_whatever_the_handling() {
    let mut game = classic(0, "T", "");
    game.send(Input::Handling(coach::bot_handling()));
    game.tap(Left);
    game.tap(Left);
    game.advance(16);
    assert_eq!(column(&game), Some(5));
    game.advance(17);
    assert_eq!(column(&game), Some(4));
    assert!(changes(&mut game, 30, column).is_empty());
}

#[test]
fn gravity_at_each_level() {
    let table =
        [[48, 43, 38, 33, 28, 23, 18, 13, 8, 6], [5, 5, 5, 4, 4, 4, 3, 3, 3, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 1]];
    for (level, period) in (0..).zip(table.concat()).chain([(30, 1)]) {
        let mut game = classic(level, "T", "");
        assert_eq!(changes(&mut game, 97 + 2 * period, height), [97, 97 + period, 97 + 2 * period], "level {level}");
    }
}

#[test]
fn only_the_first_piece_hangs_and_down_ends_that() {
    let mut game = classic(18, "TT", "");
    frames(&mut game, 10);
    game.tap(SoftDrop);
    assert_eq!(changes(&mut game, 7, height), [1, 4, 7]);
    until_lock(&mut game);
    until_entry(&mut game);
    assert_eq!(changes(&mut game, 7, height), [3, 6]);
}

#[test]
fn a_long_wait_in_one_step_is_the_same_as_a_frame_at_a_time() {
    let mut dice = Dice::new(1);
    for fall_ms in [100, 1600, 10_000] {
        let mut whole = game_where("T", "", |setup| {
            setup.rules = Mode::Classic.rules();
            (setup.rules.gravity, setup.rules.fall_ms, setup.rules.fall_step_ms) = (Gravity::Linear, fall_ms, 0);
        });
        let mut stepped = whole.clone();
        for _ in 0..60 {
            let control = [Left, Right, SoftDrop, RotateRight][dice.roll(4)];
            let input = [Input::Press(control), Input::ReleaseAll][dice.roll(2)];
            let longest = [5, 100, 700][dice.roll(3)];
            let wait = 1 + dice.roll(longest) as u16;
            whole.send(input);
            frames(&mut whole, wait);
            stepped.send(input);
            (0..wait).for_each(|_| drop(frames(&mut stepped, 1)));
            assert_eq!((whole.steering(), whole.active()), (stepped.steering(), stepped.active()), "{fall_ms} ms");
        }
    }
}

#[test]
fn a_piece_locks_on_the_first_step_that_fails() {
    let mut game = classic(9, "T", "");
    frames(&mut game, 97 + 17 * 6);
    assert_eq!(row(&game), 1);
    press(&mut game, Left);
    assert_eq!(changes(&mut game, 10, |game| game.stats().pieces), [6]);
}

#[test]
fn a_frame_shifts_and_then_turns_and_then_drops() {
    let mut game = classic(29, "T", "");
    frames(&mut game, 96);
    [Left, RotateRight].into_iter().for_each(|control| press(&mut game, control));
    assert_eq!(frames(&mut game, 1), [Event::Shifted, Event::Rotated]);

    // In the frame in which it would lock on a ledge, it moves off it.
    let mut game = classic(29, "O", &tower("....X.....", 10));
    frames(&mut game, 96 + 8);
    assert_eq!(row(&game), 11);
    tap(&mut game, Right, 1);
    assert_eq!((row(&game), game.stats().pieces), (9, 0));
}

#[test]
fn the_game_ends_when_a_piece_locks_inside_the_stack_and_not_as_it_enters() {
    let blocked = || classic(18, "O", &tower("....X.....", 20));
    let mut game = blocked();
    assert_eq!(changes(&mut game, 100, Game::outcome), [97]);
    assert_eq!((game.outcome(), game.stats().pieces), (Some(Outcome::ToppedOut(TopOut::BlockOut)), 0));

    let mut game = blocked();
    tap(&mut game, Right, 1);
    until_lock(&mut game);
    assert_eq!((game.outcome(), game.stats().pieces), (None, 1));
}

#[test]
fn cells_that_lock_above_the_board_are_lost() {
    let mut game = classic(18, "I", &tower(".....X....", 18));
    tap(&mut game, RotateRight, 1);
    until_lock(&mut game);
    assert_eq!((game.matrix().stack_height(), game.outcome()), (20, None));
}

#[test]
fn soft_drop_steps_in_the_third_frame_and_then_every_second_unless_gravity_is_faster() {
    let mut game = classic(0, "T", "");
    press(&mut game, SoftDrop);
    assert_eq!(changes(&mut game, 8, height), [3, 5, 7]);
    let mut game = classic(29, "T", "");
    press(&mut game, SoftDrop);
    assert_eq!(changes(&mut game, 4, height), [1, 2, 3, 4]);
}

#[test]
fn soft_drop_needs_a_fresh_press_of_down_alone_for_each_piece() {
    let mut game = classic(0, "TT", "");
    press(&mut game, SoftDrop);
    until_lock(&mut game);
    until_entry(&mut game);
    assert!(changes(&mut game, 20, height).is_empty());

    for first in [Left, SoftDrop] {
        let mut game = classic(0, "T", "");
        press(&mut game, first);
        frames(&mut game, 1);
        [Left, SoftDrop].into_iter().for_each(|control| press(&mut game, control));
        // Nor does it move sideways while Down is held.
        assert!(changes(&mut game, 20, Game::active).is_empty());
        game.send(Input::Release(Left));
        assert!(changes(&mut game, 20, Game::active).is_empty());
    }
}

#[test]
fn the_shortest_click_of_the_down_button_is_one_row() {
    let mut game = classic(0, "T", "");
    game.tap(StepDown);
    assert_eq!(changes(&mut game, 20, height), [3]);
}

#[test]
fn das_moves_at_once_then_after_16_frames_then_every_6_and_right_wins() {
    let mut game = classic(0, "T", "");
    press(&mut game, Left);
    assert_eq!(changes(&mut game, 40, column), [1, 17, 23, 29]);
    assert_eq!((column(&game), charge(&game)), (Some(1), 16));
    press(&mut game, Right);
    assert_eq!(changes(&mut game, 17, column), [1, 17]);
    assert_eq!((column(&game), charge(&game)), (Some(3), 10));
}

#[test]
fn a_blocked_tap_charges_das_and_the_charge_waits_for_the_next_piece() {
    for (taps, charged, moves) in [(4, 0, vec![16]), (5, 16, vec![1, 7, 13])] {
        let mut game = classic(0, "TT", "");
        tap(&mut game, Left, taps);
        until_lock(&mut game);
        assert_eq!(charge(&game), charged);
        press(&mut game, Right);
        until_entry(&mut game);
        assert_eq!(charge(&game), charged);
        assert_eq!(changes(&mut game, 16, column), moves);
    }
}

#[test]
fn the_entry_delay_grows_with_the_row_of_the_pivot() {
    let delays = (0..19).map(|rows| {
        let mut game = classic(19, "IT", &tower(".....X....", rows));
        until_lock(&mut game);
        until_entry(&mut game)
    });
    assert_eq!(Vec::from_iter(delays), [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18]);
}

#[test]
fn a_clear_adds_17_to_20_frames_by_the_count_of_frames() {
    let delays = (0..4).map(|wait| {
        let mut game = classic(29, "IT", "XXX....XXX");
        frames(&mut game, wait + 1);
        game.tap(SoftDrop);
        until_lock(&mut game);
        until_entry(&mut game) - 10
    });
    assert_eq!(Vec::from_iter(delays), [19, 18, 17, 20]);
}

#[test]
fn clears_score_by_one_more_than_the_level() {
    for level in [0, 18, 29] {
        for (lines, points) in (1..).zip([40, 100, 300, 1200]) {
            let mut game = classic(level, "I", &tower("XXXXXXXXX.", lines));
            fill_well(&mut game);
            assert_eq!(game.stats().score, points * (u64::from(level) + 1));
        }
    }
}

#[test]
fn a_clear_that_raises_the_level_scores_at_the_new_one() {
    let mut game = classic(0, "III", &tower("XXXXXXXXX.", 12));
    for _ in 0..3 {
        assert_eq!(game.stats().transition_score, None);
        fill_well(&mut game);
        until_entry(&mut game);
    }
    let stats = game.stats();
    assert_eq!((game.level(), stats.score, stats.transition_score, stats.back_to_backs), (1, 4800, Some(4800), 0));
}

#[test]
fn soft_drop_scores_the_rows_of_the_press_that_locks_the_piece() {
    let mut game = classic(0, "T", "");
    press(&mut game, SoftDrop);
    frames(&mut game, 11);
    game.send(Input::Release(SoftDrop));
    frames(&mut game, 1);
    assert_eq!((row(&game), game.stats().score), (14, 0));
    press(&mut game, SoftDrop);
    until_lock(&mut game);
    assert_eq!(game.stats().score, 13);
}

/// Each I clears one line, with no waiting.
fn singles(level: u8, count: usize) -> impl Iterator<Item = Game> {
    let mut rules = Mode::Classic.rules();
    (rules.level, rules.width, rules.timing) = (level, 4, Timing::Free);
    let mut setup = Setup::new(rules, 0);
    setup.position = Some(Position { matrix: Matrix::new(4, 20), queue: vec![Piece::I; count], hold: None });
    let mut game = Game::new(&setup).unwrap();
    (0..count).map(move |_| {
        game.drop_piece();
        game.clone()
    })
}

#[test]
fn the_level_first_rises_by_the_starting_level_and_then_every_ten_lines() {
    let by_formula = (0..20).map(|start: i32| (start as u8, (10 * start + 10).min((10 * start - 50).max(100)) as u32));
    for (start, first) in by_formula.chain([(29, 200)]) {
        let games: Vec<Game> = singles(start, first as usize + 25).collect();
        let rises =
            games.windows(2).filter(|pair| pair[0].level() != pair[1].level()).map(|pair| pair[1].stats().lines);
        assert_eq!(Vec::from_iter(rises), [first, first + 10, first + 20], "from level {start}");
    }
}

#[test]
fn the_score_has_no_cap() {
    assert!(singles(29, 600).last().unwrap().stats().score > 999_999);
}

#[test]
fn a_piece_repeats_one_time_in_28_and_all_are_equally_common() {
    let dealt = Game::new(&Setup::new(Mode::Classic.rules(), 7)).unwrap().position(140_000).queue;
    let repeats = dealt.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((4800..5200).contains(&repeats), "{repeats}");
    for piece in Piece::ALL {
        assert!((19_600..20_400).contains(&dealt.iter().filter(|&&dealt| dealt == piece).count()), "{piece:?}");
    }
}

#[test]
fn each_piece_enters_and_turns_about_its_pivot() {
    // Clockwise from the spawn, in the three rows around the pivot's and the one above those.
    let shapes = [
        ("T", vec!["..../..../.###/..#.", "..../..#./.##./..#.", "..../..#./.###/....", "..../..#./..##/..#."]),
        ("J", vec!["..../..../.###/...#", "..../..#./..#./.##.", "..../.#../.###/....", "..../..##/..#./..#."]),
        ("L", vec!["..../..../.###/.#..", "..../.##./..#./..#.", "..../...#/.###/....", "..../..#./..#./..##"]),
        ("S", vec!["..../..../..##/.##.", "..../..#./..##/...#"]),
        ("Z", vec!["..../..../.##./..##", "..../...#/..##/..#."]),
        ("I", vec!["..../..../####/....", "..#./..#./..#./..#."]),
        ("O", vec!["..../..../.##./.##."]),
    ];
    let drawing = |game: &Game| {
        let cell = |x, y| if game.active().unwrap().cells().contains(&(x, y)) { '#' } else { '.' };
        [21, 20, 19, 18].map(|y| (3..7).map(|x| cell(x, y)).collect::<String>()).join("/")
    };
    for (piece, facings) in shapes {
        for (control, step) in [(RotateRight, 1), (RotateLeft, 3)] {
            let mut game = classic(0, piece, "");
            for turns in 0..5 {
                assert_eq!(drawing(&game), facings[turns * step % facings.len()], "{piece} after {turns} {control:?}");
                tap(&mut game, control, 1);
            }
        }
    }
}

#[test]
fn a_turn_that_does_not_fit_is_refused_and_clockwise_wins() {
    let mut game = classic(0, "T", "");
    [RotateLeft, RotateRight].into_iter().for_each(|control| _ = game.tap(control));
    frames(&mut game, 2);
    assert_eq!(game.active().unwrap().facing, Facing::West);
    tap(&mut game, Right, 4);
    let at_wall = game.active();
    tap(&mut game, RotateRight, 1);
    assert_eq!(game.active(), at_wall);
}

#[test]
fn droughts_and_burnt_lines_are_counted() {
    let mut game = classic(18, "IOOI", &tower("XXXXXXXXX.", 6));
    let mut counts = Vec::new();
    for _ in 0..4 {
        if game.active().unwrap().piece == Piece::I {
            fill_well(&mut game)
        } else {
            until_lock(&mut game)
        }
        counts.push((game.stats().drought, game.stats().burnt()));
        until_entry(&mut game);
    }
    assert_eq!((counts, game.stats().longest_drought), (vec![(0, 0), (1, 0), (2, 0), (0, 2)], 2));
}

#[test]
fn custom_can_borrow_the_rotation_or_the_scoring_alone() {
    let mut game = game_where("S", "", |setup| setup.rules.rotation = Rotation::Classic);
    let entered = game.active();
    keys(&mut game, "xx");
    assert_eq!((game.active(), game.drop_piece().dropped), (entered, Some(18)));

    let mut game = game_where("I", "XXX....XXX", |setup| setup.rules.scoring = Scoring::Classic);
    game.drop_piece();
    assert_eq!(game.stats().score, 80);
}
