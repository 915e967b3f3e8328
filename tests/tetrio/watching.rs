use std::sync::Arc;

use wallkick::coach::Aim;
use wallkick::engine::{Outcome, TopOut};
use wallkick::film::Side;
use wallkick::footage::Footage;
use wallkick::review::Review;
use wallkick::tetrio::open;
use wallkick::versus::Seat;

use crate::{MATCH, SPRINT};

fn footage(text: &str, round: usize, player: usize) -> Footage {
    Footage::of_film(Arc::new(open(text).unwrap()), Side { round, player }).unwrap()
}

#[test]
fn the_chosen_side_takes_the_players_seat() {
    let (winner, loser) = (footage(MATCH, 1, 1), footage(MATCH, 1, 0));
    assert_eq!((winner.last().stats().lines, winner.last().stats().sent, loser.last().stats().lines), (8, 3, 4));
    assert_eq!((winner.at_time(0).state().wins(), winner.last().wins()), ([0, 1], [1, 1]));
    assert_eq!(winner.last().outcome(), Some(Outcome::Won));
    assert_eq!(loser.last().outcome(), Some(Outcome::ToppedOut(TopOut::BlockOut)));
    assert_eq!(winner.last().game(Seat::Opponent), Some(loser.last().player()));
}

#[test]
fn seeking_shows_what_playing_does() {
    let footage = footage(MATCH, 0, 1);
    let mut cursor = footage.at_time(0);
    for time in (0..25_000).step_by(370) {
        while footage.step(&mut cursor, time).is_some() {}
        assert_eq!(cursor, footage.at_time(time));
    }
    assert!(footage.is_at_end(&cursor));
}

#[test]
fn every_placement_is_graded_by_the_rules_that_it_was_played_under() {
    for (footage, aim) in [(footage(MATCH, 0, 1), Aim::League), (footage(SPRINT, 0, 0), Aim::Clean)] {
        assert_eq!(footage.situation(3).map(|seen| (seen.aim, seen.bag.is_some())), Some((aim, true)));
        assert_eq!(Review::of(&footage).marks().iter().flatten().count(), footage.last().stats().pieces as usize);
    }
}
