use engine::matches::timeline::Cursor;
use engine::matches::{Match, MatchSetup};
use proptest::prelude::*;
use wallkick::engine::*;

use crate::games::*;
use crate::support::cases;

fn games_in(game: &Match) -> Vec<&Game> {
    game.rounds.iter().flat_map(|round| round.lanes()).map(|lane| lane.game()).collect()
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn any_game_comes_back_the_same_from_its_bytes_and_its_code(seed: u64) {
        let game = random_game(seed);
        let (read, timeline) = (Match::from_bytes(&game.to_bytes())?, open(&game.to_code())?);
        prop_assert_eq!((games_in(&read), read.to_bytes()), (games_in(&game), game.to_bytes()));
        let watched = timeline.viewpoints().map(|viewpoint| &timeline.track(viewpoint).unwrap().last().game);
        prop_assert_eq!((Vec::from_iter(watched), timeline.results()), (games_in(&game), &game.results()));
    }

    #[test]
    fn every_turn_starts_with_a_piece_in_play_and_all_earlier_ones_locked(seed: u64) {
        let timeline = open(&random_game(seed).to_code())?;
        for track in timeline.viewpoints().map(|viewpoint| timeline.track(viewpoint).unwrap()) {
            let turns = track.turns();
            prop_assert_eq!(turns.len(), track.last().game.stats().pieces as usize);
            prop_assert_eq!(turns.iter().filter(|turn| turn.is_fault).count(), track.last().faults as usize);
            for (index, turn) in turns.iter().enumerate().step_by(1 + turns.len() / 20) {
                let place = track.at_turn(index);
                prop_assert!(place.game.active().is_some());
                prop_assert_eq!((place.game.stats().pieces as usize, place.now), (index, turn.time));
            }
        }
    }
}

#[test]
fn the_random_games_include_rounds_handling_changes_and_playing_on() {
    let games: Vec<Match> = (0..200).map(random_game).collect();
    let count = |test: fn(&Match) -> bool| games.iter().filter(|game| test(game)).count();
    assert!(count(|game| game.wins(0) + game.wins(1) > 1) > 5);
    assert!(count(|game| *game.lane(0).game().handling() != game.setup().players[0].handling) > 5);
    assert!(count(|game| game.lane(0).moves().iter().any(|&(_, played)| played == Input::PlayOn.into())) > 5);
}

#[test]
fn a_lane_leaves_out_what_has_no_effect() {
    let mut game = new_game(Mode::Zen, 1);
    let mut out_of_range = Handling::default();
    out_of_range.das_ms = 1001;
    for input in [Input::Release(Control::Hold), Input::Garbage(4), Input::PlayOn, Input::Handling(out_of_range)] {
        send(&mut game, 0, input);
    }
    assert_eq!(game, new_game(Mode::Zen, 1));
}

#[test]
fn a_replay_stops_where_its_game_ends() {
    let game = won_sprint(1);
    let read = Match::from_bytes(&written(game.setup(), game.lane(0).moves(), 3_600_000)).unwrap();
    assert_eq!(read.to_bytes(), game.to_bytes());
}

/// Five minutes of play with the player's own handling, changed half way.
fn five_minutes() -> Match {
    let mut setup = MatchSetup::new(Mode::Zen, 5);
    (setup.players[0].handling.das_ms, setup.players[0].handling.arr_ms) = (83, 0);
    let mut game = play_until(Match::new(setup).unwrap(), 150_000);
    send(&mut game, 0, Input::Handling(Handling::default()));
    play_until(game, 300_000)
}

#[test]
fn five_minutes_end_the_same_at_any_speed_and_after_seeks() {
    let game = five_minutes();
    let (round, end) = (&open(&game.to_code()).unwrap().rounds[0], game.now());
    assert!(game.stats().lines > 150);
    for (from, frame_ms) in [(0, 16), (0, 8 * 16), (end, 16), (0, 4), (end / 2, 16)] {
        let mut cursor = Cursor::at_time(round, from);
        for until in (from..end + frame_ms).step_by(frame_ms as usize) {
            cursor.play_to(round, until);
        }
        assert_eq!(&cursor.place(0).unwrap().game, game.lane(0).game());
    }
}

#[test]
fn seeks_by_time_and_by_turn_equal_straight_playback() {
    for game in (0..40).map(random_game).chain([five_minutes()]) {
        let timeline = open(&game.to_code()).unwrap();
        for (round, played) in timeline.rounds.iter().zip(&game.rounds) {
            let mut straight = Cursor::at_time(round, 0);
            let times =
                played.lanes()[0].moves().iter().step_by(7).flat_map(|&(time, _)| [time.saturating_sub(1), time]);
            for time in times.chain([round.end(), u32::MAX]) {
                if time >= straight.now() {
                    straight.play_to(round, time);
                    assert_eq!(Cursor::at_time(round, time), straight);
                }
            }
        }
        let track = first_track(&timeline);
        for (turn, board) in track.boards_at_turns().enumerate() {
            assert_eq!(track.at_turn(turn).game.matrix(), &board);
        }
        assert_eq!(&track.at_turn(track.turns().len()).game, game.rounds[0].lanes()[0].game());
    }
}
