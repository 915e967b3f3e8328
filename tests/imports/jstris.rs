//! Jstris's replays.

use coach::review::Review;
use engine::matches::Origin;
use engine::{Goal, Outcome};
use formats::jstris::{JstrisError, MAX_BYTES, looks_like_replay, open};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::cases;
use crate::writers::jstris::{CHEESE_10, DATE, DROP, Replay, SPRINT_20, SURVIVAL, ULTRA};
use crate::{first_track, placements, samples};

fn refusal(replay: &Replay) -> Option<JstrisError> {
    open(&replay.code()).err()
}

#[test]
fn a_game_comes_out_as_it_was_played() {
    for seed in 0..10 {
        for (replay, origin, goal) in [
            (Replay::sprint(seed), Origin::JstrisSprint, (Goal::Lines, 20)),
            (Replay::cheese(seed), Origin::JstrisCheese, (Goal::Garbage, 10)),
        ] {
            let timeline = open(&replay.code()).unwrap();
            let track = first_track(&timeline);
            let game = &track.last().game;
            assert_eq!((timeline.origin, timeline.date), (origin, Some(DATE)));
            assert_eq!((game.rules().goal, game.rules().target), goal);
            assert_eq!(placements(track), replay.placements);
            assert_eq!(game.matrix(), &replay.matrix);
            assert_eq!((game.stats().lines, game.stats().dug), (replay.lines, replay.dug));
            assert_eq!(timeline.results().result(0), Some(replay.now.into()));
        }
    }
}

#[test]
fn a_cheese_race_is_graded_on_the_garbage_that_the_player_saw() {
    // During a combo, Jstris keeps fewer rows on the board than Dig does.
    let mut replay = Replay::new(CHEESE_10, 1);
    while replay.dug < 10 {
        while replay.matrix.garbage_rows() < (10 - replay.dug).min(3) {
            replay.raise();
        }
        replay.play_piece();
    }
    let timeline = open(&replay.code()).unwrap();
    let track = first_track(&timeline);
    assert_eq!(track.turns()[0].garbage_rows, 3);
    for (turn, board) in track.boards_at_turns().enumerate() {
        assert_eq!((track.branch_at(turn).matrix(), track.turns()[turn].lifted), (&board, 0));
    }
    assert!(Review::of(track, 0).marks().iter().all(Option::is_some));
}

#[test]
fn a_replay_is_the_same_however_it_was_saved() {
    let replay = samples::sprint();
    let code = replay.code();
    assert!(code.contains('+'));
    let json = replay.json().to_string();
    let wrapped = |text: &str, between: &str| {
        Vec::from_iter(text.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap())).join(between)
    };
    for text in [
        format!("\u{feff}  {code}\r\n"),
        wrapped(&code, "\r\n"),
        wrapped(&code, " "),
        wrapped(&code, "\n> "),
        code.replace('+', " "),
        format!("My best so far: \"{code}\". What went wrong?"),
        format!("\u{feff}{json}"),
        format!("```json\n{json}\n```\n"),
        wrapped(&json, "\n"),
        json.replace('/', "\\/").replace("\"m\":2", "\"m\":\"2\"").replace("\"r\":0", "\"r\":0.0"),
        serde_json::to_string_pretty(&replay.json()).unwrap().replace('\n', "\r\n"),
    ] {
        assert!(looks_like_replay(&text), "{text}");
        assert_eq!(open(&text), open(&code), "{text}");
    }
}

#[test]
fn other_texts_are_not_taken_for_one() {
    for text in [
        include_str!("../data/match.ttrm"),
        include_str!("../data/sprint.ttr"),
        include_str!("../data/settings.ttc"),
        include_str!("../fixtures/v5/export.json"),
        include_str!("../fixtures/v1/replay-solo.txt"),
        "v115@vhAN4IgxiBAgH",
        "https://jstris.jezevec10.com/replay/1",
        "",
    ] {
        assert!(!looks_like_replay(text), "{text}");
    }
}

#[test]
fn what_is_not_read_is_named() {
    let file = samples::sprint().json();
    let with = |member: &str, value: Value| {
        let mut file = file.clone();
        file["c"][member] = value;
        open(&file.to_string()).unwrap_err()
    };
    assert_eq!(with("v", json!(2)), JstrisError::Version("2".into()));
    assert_eq!(with("v", json!(3.4)), JstrisError::Version("3.4".into()));
    assert_eq!(with("m", json!(6 << 16)), JstrisError::Mode("Map".into()));
    assert_eq!(with("m", json!(5)), JstrisError::Mode("m = 5".into()));
    assert_eq!(with("r", json!(2)), JstrisError::Rules("Pentomino".into()));
    assert_eq!(with("rnd", json!(1)), JstrisError::Rules("rnd = 1".into()));
    assert_eq!(with("softDropId", json!(5)), JstrisError::Rules("softDropId = 5".into()));
    assert_eq!(with("seed", Value::Null), JstrisError::Damaged);
    assert_eq!(with("seed", json!("another")), JstrisError::Ending);
    assert_eq!(with("gameStart", json!(DATE - 1000)), JstrisError::Length);
    // 40 lines, Ultra, T-spin doubles and perfect clears.
    assert_eq!(with("m", json!(1)), JstrisError::Ending);
    for mode in [5, 7, 8] {
        assert_eq!(with("m", json!(mode << 16)), JstrisError::Ending);
    }

    for (action, more, name) in [(11, (9, 16), "11"), (12, (0, 0), "12"), (15, (13, 2 << 9), "15.2")] {
        let mut replay = Replay::new(SPRINT_20, 1);
        replay.record(action, more);
        assert_eq!(refusal(&replay), Some(JstrisError::Event(name.into())));
    }
}

#[test]
fn the_goal_must_be_met_at_the_last_drop() {
    for mut replay in [samples::sprint(), samples::cheese()] {
        replay.record(DROP, (0, 0));
        assert_eq!(refusal(&replay), Some(JstrisError::Ending));
        replay.events.truncate(replay.events.len() - 2);
        assert_eq!(refusal(&replay), Some(JstrisError::Ending));
    }
}

#[test]
fn an_ultra_lasts_two_minutes_with_its_idle_time() {
    let mut replay = Replay::new(ULTRA, 1);
    for _ in 0..10 {
        replay.play_piece();
    }
    assert_eq!(refusal(&replay), Some(JstrisError::Ending));
    replay.idle(60_000);
    replay.idle(119_000 - replay.now);
    replay.play_piece();
    let timeline = open(&replay.code()).unwrap();
    let game = &first_track(&timeline).last().game;
    assert_eq!((timeline.origin, game.outcome(), game.time()), (Origin::JstrisSolo, Some(Outcome::Won), 120_000));
}

#[test]
fn a_survival_ends_at_its_top_out() {
    let mut replay = Replay::new(SURVIVAL, 1);
    replay.play_piece();
    while replay.matrix.stack_height() <= 20 {
        assert_eq!(refusal(&replay), Some(JstrisError::Ending));
        replay.now += 1000;
        replay.raise();
    }
    let timeline = open(&replay.code()).unwrap();
    assert!(matches!(first_track(&timeline).last().game.outcome(), Some(Outcome::ToppedOut(_))));
}

#[test]
fn a_code_that_is_cut_or_unpacks_too_far_is_refused() {
    let code = samples::cheese().code();
    for length in (4..code.len() - 4).step_by(7) {
        assert_eq!(open(&code[..length]).err(), Some(JstrisError::Damaged));
    }
    let json = samples::cheese().json().to_string();
    let padded = |length: usize| json.clone() + &" ".repeat(length - json.len());
    assert_eq!(open(&lz_str::compress_to_encoded_uri_component(&padded(100_000))), open(&code));
    assert_eq!(open(&padded(MAX_BYTES)), open(&code));
    assert_eq!(open(&padded(MAX_BYTES + 1)).err(), Some(JstrisError::TooLarge));
    let bomb = lz_str::compress_to_encoded_uri_component(&padded(MAX_BYTES + 1));
    assert!(bomb.len() < 10_000);
    assert_eq!(open(&bomb).err(), Some(JstrisError::TooLarge));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_changed_event_is_refused_or_still_meets_the_goal(index in 0..150_usize, action in 0..11_u8) {
        let mut replay = samples::sprint();
        replay.events[index].action = action;
        replay.events[index].more = (0, 0);
        if let Ok(timeline) = open(&replay.json().to_string()) {
            let track = first_track(&timeline);
            let lines = track.last().game.stats().lines;
            prop_assert!(lines >= 20 && lines - u32::from(track.turns().last().unwrap().locked.clear.lines) < 20);
        }
    }
}
