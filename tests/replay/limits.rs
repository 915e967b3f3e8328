use wallkick::engine::*;
use wallkick::replay::ReplayError::TooLarge;
use wallkick::replay::*;
use wallkick::versus::{MatchSetup, Seat};

use crate::games::*;

const DAY_MS: u32 = MAX_HOURS * 3_600_000;

fn idle(setup: MatchSetup, end: u32) -> Replay {
    Replay { setup, entries: Default::default(), end }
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
    let padded = |length: usize| zen(0).to_code() + &" ".repeat(length - zen(0).to_code().len());
    assert_eq!(Replay::from_text(&padded(MAX_TEXT_BYTES)), Ok(zen(0)));
    assert_eq!(Replay::from_text(&padded(MAX_TEXT_BYTES + 1)), Err(TooLarge(Limit::Text)));

    assert_eq!(Replay::from_text(&zen(DAY_MS).to_code()), Ok(zen(DAY_MS)));
    assert_eq!(Replay::from_text(&zen(DAY_MS + 1).to_code()), Err(TooLarge(Limit::Hours)));

    let entry = Entry { time: 0, seat: Seat::Player, input: Input::Gesture };
    let inputs = |count| {
        Replay::from_bytes(&Replay { entries: std::iter::repeat_n(entry, count).collect(), ..zen(0) }.to_bytes())
    };
    assert_eq!(inputs(MAX_INPUTS).map(|replay| replay.entries.len()), Ok(MAX_INPUTS));
    assert_eq!(inputs(MAX_INPUTS + 1), Err(TooLarge(Limit::Inputs)));
}

#[test]
fn a_short_link_cannot_ask_for_a_day_of_frantic_play() {
    let mut endless_draws = MatchSetup { bot: Some(bot(1)), ..frantic() };
    endless_draws.rules.top_out = AfterTopOut::End;
    for setup in [frantic(), endless_draws] {
        let code = idle(setup, DAY_MS).to_code();
        assert!(code.len() < 100);
        assert_eq!(open(&code).err(), Some(TooLarge(Limit::Work)));
    }
}

#[test]
fn a_lock_counts_for_more_on_a_larger_board() {
    let work = |width, height| {
        let mut setup = MatchSetup::new(Mode::Custom, 1);
        (setup.rules.width, setup.rules.height) = (width, height);
        let mut game = Recording::new(setup).unwrap();
        press(&mut game, Seat::Player, Control::HardDrop, 0);
        game.state().work()
    };
    assert_eq!((work(10, 20), work(32, 40)), (17, 47));
}

#[test]
fn no_mode_fills_up_in_a_day_of_idling_or_slow_play() {
    for (mode, pause_ms) in [(Mode::Zen, DAY_MS), (Mode::Endless, DAY_MS), (Mode::Zen, 15_000)] {
        let mut game = new_game(mode, 1);
        for time in (0..DAY_MS - 20_000).step_by(pause_ms as usize) {
            game.apply(time, Seat::Player, Input::Press(Control::HardDrop));
        }
        game.advance(DAY_MS - 10_000);
        assert!(!game.is_full(), "{mode:?}");
        game.advance(DAY_MS);
        assert!(game.is_full());
        assert_eq!(open(&game.replay().to_code()).unwrap().last(), game.state());
    }
}

#[test]
fn a_recording_is_full_before_its_replay_would_be_refused() {
    let mut game = Recording::new(frantic()).unwrap();
    send(&mut game, Seat::Player, Input::Press(Control::SoftDrop));
    while !game.is_full() {
        wait(&mut game, 10_000);
    }
    assert!(game.state().now() < DAY_MS / 2);
    assert_eq!(open(&game.replay().to_code()).unwrap().last(), game.state());
}
