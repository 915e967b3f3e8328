use engine::matches::replay::ReplayError::TooLarge;
use engine::matches::replay::{Limit, MAX_HOURS, MAX_INPUTS, MAX_TEXT_BYTES, code_of};
use engine::matches::{Match, MatchSetup};
use wallkick::engine::*;

use crate::games::*;

const DAY_MS: u32 = MAX_HOURS * 3_600_000;

fn idle(setup: MatchSetup, end: u32) -> String {
    code_of(&written(&setup, &[], end))
}

/// Rules under which a game runs for ever by itself, as fast as it can.
fn frantic() -> MatchSetup {
    let mut setup = MatchSetup::new(Mode::Custom, 1);
    (setup.rules.level, setup.rules.lock_ms, setup.rules.top_out) = (30, 0, AfterTopOut::Wipe);
    setup
}

#[test]
fn text_inputs_and_length_are_read_up_to_their_limits() {
    let zen = |end| idle(MatchSetup::new(Mode::Zen, 1), end);
    let length = |text: String| Match::from_text(&text).map(|game| game.now());
    let padded = |length: usize| zen(0) + &" ".repeat(length - zen(0).len());
    assert_eq!(length(padded(MAX_TEXT_BYTES)), Ok(0));
    assert_eq!(length(padded(MAX_TEXT_BYTES + 1)), Err(TooLarge(Limit::Text)));
    assert_eq!(length(zen(DAY_MS)), Ok(DAY_MS));
    assert_eq!(length(zen(DAY_MS + 1)), Err(TooLarge(Limit::Hours)));
    let inputs = |count| {
        Match::from_bytes(&written(&MatchSetup::new(Mode::Zen, 1), &vec![(0, Input::Gesture.into()); count], 0))
    };
    assert_eq!(inputs(MAX_INPUTS).map(|game| game.lane(0).moves().len()), Ok(MAX_INPUTS));
    assert_eq!(inputs(MAX_INPUTS + 1).err(), Some(TooLarge(Limit::Inputs)));
}

#[test]
fn a_short_link_cannot_ask_for_a_day_of_frantic_play() {
    let mut endless_draws = frantic().with_bot(BOT, 1);
    endless_draws.rules.top_out = AfterTopOut::End;
    let [solo, draws] = [frantic(), endless_draws].map(|setup| idle(setup, DAY_MS));
    assert!(solo.len() < 100 && draws.len() < 100);
    assert_eq!(open(&solo).err(), Some(TooLarge(Limit::Work)));
    assert_eq!(open(&draws).unwrap().rounds.len(), engine::matches::MAX_ROUNDS);
}

#[test]
fn a_lock_counts_for_more_on_a_larger_board() {
    let work = |width, height| {
        let mut setup = MatchSetup::new(Mode::Custom, 1);
        (setup.rules.width, setup.rules.height) = (width, height);
        let mut game = Match::new(setup).unwrap();
        press(&mut game, 0, Control::HardDrop, 0);
        game.work()
    };
    assert_eq!((work(10, 20), work(32, 40)), (17, 47));
}

#[test]
fn no_mode_fills_up_in_a_day_of_idling_or_slow_play() {
    for (mode, pause_ms) in [(Mode::Zen, DAY_MS), (Mode::Endless, DAY_MS), (Mode::Zen, 15_000)] {
        let mut game = new_game(mode, 1);
        for time in (0..DAY_MS - 20_000).step_by(pause_ms as usize) {
            game.write(0, time, Input::Press(Control::HardDrop));
        }
        game.play_to(DAY_MS - 10_000);
        assert!(!game.is_full(), "{mode:?}");
        game.play_to(DAY_MS);
        assert!(game.is_full());
        assert_eq!(open(&game.to_code()).unwrap().results(), &game.results());
    }
}

#[test]
fn a_recording_is_full_before_its_replay_would_be_refused() {
    let mut game = Match::new(frantic()).unwrap();
    send(&mut game, 0, Input::Press(Control::SoftDrop));
    while !game.is_full() {
        wait(&mut game, 10_000);
    }
    assert!(game.now() < DAY_MS / 2);
    assert_eq!(open(&game.to_code()).unwrap().results(), &game.results());
}
