//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use engine::matches::GameKind;
use engine::matches::replay::bytes_of_text;
use wallkick::profile::records::StoredRecord;
use wallkick::profile::{export, suspended};

use crate::version_1::storage_of;

const EXPORT: &str = include_str!("../fixtures/v5/export.json");

#[test]
fn a_guests_reviewed_game_in_a_room() {
    let (record, replay) = export::read(EXPORT).unwrap().games.remove(0);
    assert_eq!(bytes_of_text(include_str!("../fixtures/v4/replay-room.txt")), Ok(replay));
    assert_eq!(record.id().key(), "001728043221000-3575005450");
    assert_eq!((record.own_lane, record.pieces, record.lines, record.time), (Some(1), 39, 5, 9600));
    let players = Vec::from_iter(record.players.iter().map(|player| (player.name.as_str(), player.wins, player.place)));
    assert_eq!((players, record.accuracy()), (vec![("Ann", 2, 1), ("Bo", 0, 2)], Some(0.517)));
    assert_eq!(
        StoredRecord::from_bytes(include_bytes!("../fixtures/v5/record.bin")),
        Some(StoredRecord::Current(record))
    );
}

#[test]
fn two_players_paused_in_two_parts() {
    let (games, unreadable) = suspended::load(&storage_of(include_str!("../fixtures/v4/suspended-pair.tsv"))).unwrap();
    let game = &games[0].game;
    assert_eq!((unreadable.len(), game.setup().kind()), (0, GameKind::TwoPlayers));
    assert_eq!([0, 1].map(|lane| game.lane(lane).game().stats().pieces), [4, 1]);
    assert_eq!(export::read(EXPORT).unwrap().unfinished, [game.to_bytes()]);
}
