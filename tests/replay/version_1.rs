//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use engine::matches::Match;
use wallkick::engine::*;

use crate::games::*;

#[test]
fn a_solo_game_with_a_change_of_handling() {
    let text = include_str!("../fixtures/v1/replay-solo.txt");
    let game = Match::from_text(text).unwrap();
    // A record's id holds the checksum.
    assert_eq!(game.to_code(), text.trim_end());
    let (setup, lane, stats) = (game.setup(), game.lane(0), game.stats());
    assert_eq!((setup.mode, setup.seed, setup.chosen_seed), (Mode::Sprint, 0x0123_4567_89ab_cdef, true));
    assert_eq!((setup.rules.goal, setup.rules.target, setup.bot), (Goal::Lines, 20, None));
    assert_eq!((setup.players[0].handling.das_ms, lane.game().handling().das_ms), (120, 83));
    assert_eq!((lane.moves().len(), game.outcome(), game.time()), (204, Some(Outcome::Won), 21_660));
    assert_eq!((stats.score, stats.pieces, stats.keys, stats.clears), (4734, 52, 146, [12, 2, 0, 1]));
    assert_eq!((lane.tally().faults, lane.tally().was_paused), (1, true));
}

#[test]
fn a_match_of_three_rounds() {
    let game = Match::from_text(include_str!("../fixtures/v1/replay-match.txt")).unwrap();
    let (setup, stats) = (game.setup(), game.stats());
    assert_eq!((setup.mode, setup.bot, setup.first_to), (Mode::Versus, Some(BOT), 2));
    assert_eq!((game.results().champion(), game.wins(0), game.wins(1)), (Some(0), 2, 1));
    assert_eq!((game.time(), stats.score, stats.lines, stats.pieces, stats.attack), (142_020, 13_922, 62, 186, 10));
}
