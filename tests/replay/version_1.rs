//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use wallkick::engine::*;
use wallkick::replay::Timeline;
use wallkick::versus::BotSettings;

use crate::games::open;

/// Writing it again must give the same code, as a record's id holds the checksum.
fn fixture(text: &str) -> Timeline {
    let timeline = open(text).unwrap();
    assert_eq!(timeline.replay().to_code(), text.trim_end());
    timeline
}

#[test]
fn a_solo_game_with_a_change_of_handling() {
    let timeline = fixture(include_str!("../fixtures/v1/replay-solo.txt"));
    let (setup, state, stats) = (timeline.replay().setup, timeline.last(), timeline.last().stats());
    assert_eq!((setup.mode, setup.seed, setup.chosen_seed), (Mode::Sprint, 0x0123_4567_89ab_cdef, true));
    assert_eq!((setup.rules.goal, setup.rules.target, setup.bot), (Goal::Lines, 20, None));
    assert_eq!((setup.handling.das_ms, state.player().handling().das_ms), (120, 83));
    assert_eq!((timeline.replay().entries.len(), state.outcome(), state.time()), (204, Some(Outcome::Won), 21_660));
    assert_eq!((stats.score, stats.pieces, stats.keys, stats.clears), (4734, 52, 146, [12, 2, 0, 1]));
    assert_eq!((state.tally().faults, state.tally().was_paused), (1, true));
}

#[test]
fn a_match_of_three_rounds() {
    let timeline = fixture(include_str!("../fixtures/v1/replay-match.txt"));
    let (setup, state, stats) = (timeline.replay().setup, timeline.last(), timeline.last().stats());
    assert_eq!((setup.mode, setup.bot), (Mode::Versus, Some(BotSettings { level: 3, speed: 10, first_to: 2 })));
    assert_eq!((timeline.replay().entries.len(), state.outcome(), state.wins()), (1281, Some(Outcome::Won), [2, 1]));
    assert_eq!((state.time(), stats.score, stats.lines, stats.pieces, stats.attack), (142_020, 13_922, 62, 186, 10));
}
