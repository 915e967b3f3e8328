use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::replay::{Recording, Replay, Timeline};
use wallkick::versus::{MatchSetup, Seat};

use crate::games::*;
use crate::support::cases;

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn any_game_comes_back_the_same_from_its_bytes_and_its_code(seed: u64) {
        let game = random_game(seed);
        prop_assert_eq!(&Replay::from_bytes(&game.replay().to_bytes())?, game.replay());
        prop_assert_eq!(Recording::from(open(&game.replay().to_code())?), game);
    }

    #[test]
    fn every_turn_starts_with_a_piece_in_play_and_all_earlier_ones_locked(seed: u64) {
        let timeline = Timeline::new(random_game(seed).replay().clone())?;
        let turns = timeline.turns();
        prop_assert_eq!(turns.len(), timeline.last().stats().pieces as usize);
        prop_assert_eq!(turns.iter().filter(|turn| turn.is_fault).count(), timeline.last().tally().faults as usize);
        for (index, turn) in turns.iter().enumerate().step_by(1 + turns.len() / 20) {
            let cursor = timeline.at_turn(index);
            prop_assert!(cursor.state().player().active().is_some());
            prop_assert_eq!((cursor.state().stats().pieces as usize, cursor.state().now()), (index, turn.time));
        }
    }
}

#[test]
fn the_random_games_include_rounds_handling_changes_and_playing_on() {
    let games: Vec<Recording> = (0..200).map(random_game).collect();
    let count = |test: fn(&Recording) -> bool| games.iter().filter(|game| test(game)).count();
    assert!(count(|game| game.state().wins().iter().sum::<u8>() > 1) > 5);
    assert!(count(|game| *game.state().player().handling() != game.replay().setup.handling) > 5);
    assert!(count(|game| game.replay().entries.iter().any(|entry| entry.input == Input::PlayOn)) > 5);
}

#[test]
fn a_recording_leaves_out_what_has_no_effect() {
    let mut game = new_game(Mode::Zen, 1);
    let mut out_of_range = Handling::default();
    out_of_range.das_ms = 1001;
    for input in [Input::Release(Control::Hold), Input::Garbage(4), Input::PlayOn, Input::Handling(out_of_range)] {
        send(&mut game, Seat::Player, input);
    }
    send(&mut game, Seat::Opponent, Input::Press(Control::Left));
    assert_eq!(game, new_game(Mode::Zen, 1));
}

#[test]
fn a_replay_stops_where_its_game_ends() {
    let game = won_sprint(1);
    let timeline = Timeline::new(Replay { end: 3_600_000, ..game.replay().clone() }).unwrap();
    assert_eq!(Recording::from(timeline), game);
}

/// Five minutes of play with the recorder's own handling, changed half way.
fn five_minutes() -> Recording {
    let mut setup = MatchSetup::new(Mode::Zen, 5);
    (setup.handling.das_ms, setup.handling.arr_ms) = (83, 0);
    let mut game = play_until(Recording::new(setup).unwrap(), 150_000);
    send(&mut game, Seat::Player, Input::Handling(Handling::default()));
    play_until(game, 300_000)
}

#[test]
fn five_minutes_end_the_same_at_any_speed_and_after_seeks() {
    let game = five_minutes();
    let timeline = open(&game.replay().to_code()).unwrap();
    let (replay, end) = (timeline.replay(), game.replay().end);
    assert!(game.state().stats().lines > 150);
    for (from, frame_ms) in [(0, 16), (0, 16), (0, 8 * 16), (end, 16), (0, 4), (end / 2, 16)] {
        let mut cursor = timeline.at_time(from);
        for until in (from..end + frame_ms).step_by(frame_ms as usize) {
            while cursor.step(replay, until).is_some() {}
        }
        assert_eq!(cursor.state(), game.state());
    }
}

#[test]
fn seeks_by_time_and_by_turn_equal_straight_playback() {
    for game in (0..40).map(random_game).chain([five_minutes()]) {
        let timeline = Timeline::new(game.replay().clone()).unwrap();
        let replay = timeline.replay();
        let mut straight = timeline.at_time(0);
        let times = replay.entries.iter().step_by(7).flat_map(|entry| [entry.time.saturating_sub(1), entry.time]);
        for time in times.chain([replay.end, u32::MAX]) {
            if time >= straight.state().now() {
                while straight.step(replay, time).is_some() {}
                assert_eq!(timeline.at_time(time), straight);
            }
        }
        let mut straight = timeline.at_turn(0);
        for (index, turn) in timeline.turns().iter().enumerate() {
            while straight.steps() < turn.step {
                straight.step(replay, u32::MAX);
            }
            assert_eq!(timeline.at_turn(index), straight);
        }
        assert_eq!(timeline.at_turn(timeline.turns().len()).state(), game.state());
    }
}
