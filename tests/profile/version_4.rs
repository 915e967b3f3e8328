//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use wallkick::engine::Ruleset;
use wallkick::film::{Kind, Side};
use wallkick::profile::export::{self, ImportError};
use wallkick::profile::records::StoredRecord;
use wallkick::replay::{Recording, Replay};
use wallkick::tetrio::{self, TetrioError};
use wallkick::versus::Seat;

const EXPORT: &str = include_str!("../fixtures/v4/export.json");
const TAPE: &[u8] = include_bytes!("../fixtures/v4/tape.bin");

#[test]
fn a_kept_match_with_one_side_reviewed() {
    let (record, tape) = export::read(EXPORT).unwrap().games.remove(0);
    let imported = record.filmed.clone().unwrap();
    assert_eq!((imported.kind, imported.players), (Kind::League, vec![("<b>ann</b>".into(), 1), ("bo".into(), 1)]));
    assert_eq!(record.review_of(Some(Side { round: 1, player: 0 })).map(|review| review.marks.len()), Some(24));
    assert_eq!((&tape[..], tetrio::open_kept(TAPE).unwrap().played.sides().count()), (TAPE, 4));
    assert_eq!(
        StoredRecord::from_bytes(include_bytes!("../fixtures/v4/record.bin")),
        Some(StoredRecord::Current(record))
    );
}

#[test]
fn a_match_under_league_rules() {
    let (record, replay) = export::read(EXPORT).unwrap().games.remove(1);
    assert_eq!(record.id().key(), "001728043248350-1504089781");
    assert_eq!((record.category.rules_and_bot_level(), record.time), ((Ruleset::League, 5), 47_350));
    let played = Recording::resume(Replay::from_bytes(&replay).unwrap()).unwrap();
    let totals = Seat::BOTH.map(|seat| played.state().game(seat).unwrap().stats());
    assert_eq!(
        totals.map(|it| (it.pieces, it.attack, it.sent, it.garbage_cleared, it.minis)),
        [(42, 28, 9, 22, 0), (82, 64, 61, 5, 13)]
    );
}

#[test]
fn a_damaged_match_is_named() {
    assert_eq!(export::read(&EXPORT.replace("\"VHQB", "\"VHQBAAAA")), Err(ImportError::Match(1, TetrioError::Damaged)));
}
