use coach::Aim;
use coach::review::{Question, Review};
use engine::matches::LaneId;
use engine::matches::timeline::{Cursor, Track, Viewpoint};
use formats::tetrio::open;
use wallkick::engine::{Outcome, TopOut};

use crate::{MATCH, SPRINT};

fn track(text: &str, round: usize, lane: LaneId) -> Track {
    open(text).unwrap().track(Viewpoint { round, lane }).unwrap().clone()
}

#[test]
fn each_side_has_its_own_track() {
    let [loser, winner] = [0, 1].map(|lane| track(MATCH, 1, lane).last().game.clone());
    assert_eq!((winner.stats().lines, winner.stats().sent, loser.stats().lines), (8, 3, 4));
    assert_eq!((winner.outcome(), loser.outcome()), (Some(Outcome::Won), Some(Outcome::ToppedOut(TopOut::BlockOut))));
}

#[test]
fn seeking_shows_what_playing_does() {
    let round = &open(MATCH).unwrap().rounds[0];
    let mut cursor = Cursor::at_time(round, 0);
    for time in (0..25_000).step_by(370) {
        cursor.play_to(round, time);
        assert_eq!(cursor, Cursor::at_time(round, time));
    }
    assert_eq!(cursor.next_time(round), None);
}

#[test]
fn every_placement_is_graded_by_the_rules_that_it_was_played_under() {
    for (track, aim) in [(track(MATCH, 0, 1), Aim::League), (track(SPRINT, 0, 0), Aim::Clean)] {
        assert_eq!(
            Question::about(&track, 3, 0).map(|it| (it.situation.aim, it.situation.bag.is_some())),
            Some((aim, true))
        );
        assert_eq!(Review::of(&track, 0).marks().iter().flatten().count(), track.last().game.stats().pieces as usize);
    }
}
