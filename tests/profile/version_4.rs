//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use engine::matches::replay::ReplayError;
use engine::matches::timeline::Viewpoint;
use engine::matches::{Match, Origin};
use formats::tetrio;
use wallkick::engine::Ruleset;
use wallkick::profile::export::{self, ImportError};
use wallkick::profile::records::StoredRecord;

const EXPORT: &str = include_str!("../fixtures/v4/export.json");
const TAPE: &[u8] = include_bytes!("../fixtures/v4/tape.bin");

#[test]
fn a_kept_match_with_one_side_reviewed() {
    let (record, tape) = export::read(EXPORT).unwrap().games.remove(0);
    let players = Vec::from_iter(record.players.iter().map(|player| (player.name.as_str(), player.wins)));
    assert_eq!(
        (record.origin, players, record.own_lane),
        (Origin::TetrioLeague, vec![("<b>ann</b>", 1), ("bo", 1)], None)
    );
    assert_eq!(record.reviews[&Viewpoint { round: 1, lane: 0 }].marks.len(), 24);
    let timeline = tetrio::open_kept(TAPE).unwrap();
    assert_eq!((&tape[..], timeline.viewpoints().count()), (TAPE, 4));
    let Some(StoredRecord::Old(old)) = StoredRecord::from_bytes(include_bytes!("../fixtures/v4/record.bin")) else {
        panic!("not an old record")
    };
    assert_eq!((old.own_lane, old.pieces), (None, 0));
    assert_eq!(old.clone().upgraded(&timeline, "someone else"), record);
    let own = old.upgraded(&timeline, "bo");
    assert_eq!((own.own_lane, own.pieces), (Some(1), timeline.results().lanes[1].totals.stats.pieces));
}

#[test]
fn a_match_under_league_rules() {
    let (record, replay) = export::read(EXPORT).unwrap().games.remove(1);
    assert_eq!(record.id().key(), "001728043248350-1504089781");
    assert_eq!((record.category.rules_and_bot_level(), record.time), ((Ruleset::League, 5), 47_350));
    let played = Match::from_bytes(&replay).unwrap();
    let totals = [0, 1].map(|lane| played.lane(lane).game().stats());
    assert_eq!(
        totals.map(|it| (it.pieces, it.attack, it.sent, it.garbage_cleared, it.minis)),
        [(42, 28, 9, 22, 0), (82, 64, 61, 5, 13)]
    );
}

#[test]
fn a_damaged_match_is_named() {
    assert_eq!(export::read(&EXPORT.replace("\"VHQB", "\"VHQBAAAA")), Err(ImportError::Game(1, ReplayError::Altered)));
}
