//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use engine::matches::Match;
use engine::matches::timeline::Timeline;
use wallkick::engine::*;
use wallkick::profile::export;
use wallkick::profile::journal::{self, Entry, Start};
use wallkick::profile::key_value::KeyValueStore;
use wallkick::profile::records::StoredRecord;

use crate::games::*;
use crate::memory::Memory;

#[test]
fn a_replay_with_initial_actions_and_a_level_that_waits() {
    let text = include_str!("../fixtures/v2/replay.txt");
    let timeline = open(text).unwrap();
    assert_eq!(Match::from_text(text).unwrap().to_code(), text.trim_end());
    let facings = first_track(&timeline).turns().iter().take(2).map(|turn| turn.locked.placement.facing);
    assert_eq!(Vec::from_iter(facings), [Facing::East, Facing::North]);
    let game = &first_track(&timeline).last().game;
    assert_eq!((game.stats().lines, game.level(), game.stats().score), (12, 2, 4172));
}

#[test]
fn a_replay_of_classic() {
    let text = include_str!("../fixtures/v2/replay-classic.txt");
    let timeline = open(text).unwrap();
    assert_eq!(Match::from_text(text).unwrap().to_code(), text.trim_end());
    let (game, stats) = (first_track(&timeline).last(), timeline.stats());
    assert_eq!((stats.pieces, stats.lines, stats.score, game.now), (45, 12, 68_400, 48_338));
}

#[test]
fn an_export_with_a_daily_and_an_unfinished_game_and_that_dailys_record() {
    let contents = export::read(include_str!("../fixtures/v2/export.json")).unwrap();
    let record = contents.games[0].0.clone();
    assert_eq!((record.day.unwrap().start(), record.won, record.lines), (DATE - DATE % 86_400_000, true, 41));
    let Some(StoredRecord::Old(old)) = StoredRecord::from_bytes(include_bytes!("../fixtures/v2/record.bin")) else {
        panic!()
    };
    assert_eq!((old.day, old.category), (record.day, record.category));
    assert_eq!(old.upgraded(&Timeline::from_bytes(contents.games[0].1.clone()).unwrap(), ""), record);
    assert_eq!(contents.unfinished, [Match::from_text(include_str!("../fixtures/v2/replay.txt")).unwrap().to_bytes()]);
    assert!(contents.items.contains(&("handling.initial-actions".to_owned(), "on".to_owned())));
}

#[test]
fn an_entry_of_the_journal() {
    let (memory, entry) = (Memory::default(), Entry::from_bytes(include_bytes!("../fixtures/v2/journal.bin")).unwrap());
    assert!(journal::recover(&memory, Start::of(&memory, DATE + 1), DATE + 1, &[entry]));
    assert_eq!(memory.get("wallkick.profile.handling.das").unwrap(), "1[83]");
}
