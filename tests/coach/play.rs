use coach::*;
use wallkick::engine::*;

use crate::playing::{duel, measure_attack_per_minute, new_game, press, situation};
use crate::support::{Player, game_with, setup_with};

/// Plays until the game ends or has had `pieces`, and returns the locks.
fn play(game: &mut Game, aim: Aim, level: u8, pieces: u64) -> Vec<Locked> {
    game.wait(game.rules().countdown_ms.into());
    let turn = |seed| {
        let advice = bot_move(&Situation::of(game, 6, aim)?, level, seed)?;
        Some(press(game, &advice.keys))
    };
    (0..pieces).map_while(turn).collect()
}

#[test]
fn says_which_rules_it_does_not_cover() {
    let mut tall = Rules::default();
    tall.height = 24;
    assert_eq!(covers(&Mode::Wide.rules()), Err(Unsupported::Width));
    assert_eq!(covers(&tall), Err(Unsupported::Height));
    assert_eq!(covers(&Mode::Arcade.rules()), Ok(()));
    assert_eq!(covers(&Mode::Ramp.rules()), Ok(()));
    assert_eq!(Situation::of(&Game::new(&Setup::new(tall, 1)).unwrap(), 5, Aim::Score), None);
}

#[test]
fn sees_no_piece_that_the_player_cannot() {
    let (one, other) = (game_with("TIOLJSZ", ""), game_with("TIOZSJL", ""));
    assert_eq!(Situation::of(&one, 2, Aim::Score), Situation::of(&other, 2, Aim::Score));
    assert_eq!(Situation::of(&one, 9, Aim::Score).unwrap().previews.len(), 5);
}

#[test]
fn what_crosses_to_the_worker_comes_back_the_same() {
    let seen = situation(&new_game(1), Aim::Dig);
    let advice = advise(&seen).unwrap();
    let message = (grade(&seen, advice.placement, None).unwrap(), seen);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&message).unwrap()), Ok(message));
}

#[test]
fn holds_for_a_t_spin_triple() {
    let board = "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX";
    let mut game = game_with("OTSZLJ", board);
    let advice = advise(&situation(&game, Aim::Attack)).unwrap();
    let clear = press(&mut game, &advice.keys).clear;
    assert_eq!((advice.hold, clear.spin, clear.lines), (true, Some(Spin::Full), 3));
}

#[test]
fn finds_a_perfect_clear_three_pieces_away() {
    let mut game = game_with("JOJSZT", "XXXX....../XXXX......");
    assert!(play(&mut game, Aim::Attack, LEVELS, 3)[2].clear.perfect);
}

#[test]
fn does_not_hold_twice() {
    let mut game = game_with("ISZOLJ", &["XXXXXXXXX."; 8].join("/"));
    game.tap(Control::Hold);
    assert_eq!(advise(&situation(&game, Aim::Score)).unwrap().placement.piece, Piece::S);
}

#[test]
fn the_plan_can_be_played() {
    let mut game = new_game(4);
    for _ in 0..6 {
        let advice = advise(&situation(&game, Aim::Attack)).unwrap();
        press(&mut game, &advice.keys);
        assert!(advice.plan.len() >= 4);
        for planned in advice.plan {
            let seen = situation(&game, Aim::Attack);
            let keys =
                [Some(Spin::Full), Some(Spin::Mini), None].into_iter().find_map(|spin| keys_to(&seen, planned, spin));
            press(&mut game, &keys.unwrap());
        }
    }
}

#[test]
fn survives_with_no_previews_no_hold_and_no_bags() {
    for (previews, hold) in [(0, false), (0, true), (1, false)] {
        let mut rules = Mode::Versus.rules();
        (rules.previews, rules.hold, rules.randomizer) = (previews, hold, Randomizer::Uniform);
        let mut game = Game::new(&Setup::new(rules, 1)).unwrap();
        assert_eq!(play(&mut game, Aim::Clean, LEVELS, 200).len(), 200);
    }
}

#[test]
fn wins_a_marathon_from_level_15() {
    let mut rules = Mode::Marathon.rules();
    rules.level = 15;
    let mut game = Game::new(&Setup::new(rules, 1)).unwrap();
    play(&mut game, Aim::Score, 6, 500);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn sprints_and_digs_with_few_pieces_to_spare() {
    for (mode, most_pieces) in [(Mode::Sprint, 106), (Mode::Dig, 55)] {
        let mut game = Game::new(&Setup::new(mode.rules(), 1)).unwrap();
        play(&mut game, Aim::of(mode), 7, most_pieces);
        assert_eq!(game.outcome(), Some(Outcome::Won), "{mode:?}");
    }
}

#[test]
fn clears_a_line_to_put_off_garbage_that_would_end_the_game() {
    let stack = ["XXXXXXXX.."].into_iter().chain([".XXXXXXXXX"; 8]).collect::<Vec<_>>().join("/");
    let mut game = Game::new(&setup_with("OSZLJT", &stack)).unwrap();
    game.send(Input::Garbage(13));
    assert_eq!(play(&mut game, Aim::Attack, 7, 1)[0].clear.lines, 1);
}

#[test]
fn the_first_level_lives_but_hardly_attacks() {
    let mut game = Game::new(&Setup::new(Mode::Versus.rules(), 1)).unwrap();
    let locks = play(&mut game, Aim::Attack, 1, 100);
    assert_eq!(locks.len(), 100);
    assert!(locks.iter().map(|lock| lock.sent).sum::<u8>() < 15);
}

/// The benchmark measures the higher levels, which are slow.
#[test]
fn each_level_sends_what_it_is_said_to_and_more_than_the_one_below() {
    for level in 1..=5 {
        assert_eq!(attack_per_minute(level), measure_attack_per_minute(level), "level {level}");
    }
    assert!((1..LEVELS).all(|level| attack_per_minute(level) < attack_per_minute(level + 1)));
}

fn attacked_under_league(queue: &str, board: &str, lines: u8) -> Game {
    let mut setup = setup_with(queue, board);
    setup.rules = Ruleset::League.applied_to(setup.rules);
    setup.rules.hold = false;
    let mut game = Game::new(&setup).unwrap();
    game.send(Input::Garbage(lines));
    game
}

#[test]
fn knows_that_garbage_in_flight_leaves_time_for_one_more_piece() {
    let mut game = attacked_under_league("OISZSZ", &["XXXXXXXXX."; 16].join("/"), 8);
    let line = |game: &Game| best_line(&situation(game, Aim::Attack), 40).unwrap();
    assert!(!line(&game).tops_out());
    game.wait(400);
    assert!(line(&game).tops_out());
}

#[test]
fn knows_that_the_opening_cancels_twice() {
    let mut game = attacked_under_league("IOSZJL", &["LLLLLLLLL."; 5].join("/"), 8);
    game.wait(400);
    let quad = Placement { piece: Piece::I, facing: Facing::East, x: 9, y: 2 };
    let line = grade(&situation(&game, Aim::Attack), quad, None).unwrap().own_line;
    for played in &line.moves {
        game.play_at(played.placement, played.spin).unwrap();
    }
    assert_eq!((game.matrix().garbage_rows(), game.matrix().stack_height()), (0, line.height));
}

#[test]
fn a_level_beats_the_one_two_below() {
    for level in 3..=6 {
        let bots = [(level, Aim::Attack), (level - 2, Aim::Attack)];
        let wins = (0..5).filter(|&seed| duel(Mode::Versus.rules(), bots, seed) == Some(0)).count();
        assert!(wins >= 4, "level {level} won {wins} of 5");
    }
}

#[test]
fn the_hint_digs_a_row_in_about_two_pieces() {
    assert!(crate::playing::pieces_to_dig(18, 1) + crate::playing::pieces_to_dig(18, 2) <= 80);
}
