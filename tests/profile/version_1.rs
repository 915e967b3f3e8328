//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use engine::matches::{Day, GameKind};
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::records::{Category, Record, StoredRecord};
use wallkick::profile::{Profile, export, suspended};

use crate::games::*;
use crate::memory::Memory;
use crate::{items, with_items};

const RECORD: &[u8] = include_bytes!("../fixtures/v1/record.bin");

/// A key, a tab and a value on each line.
pub fn storage_of(table: &str) -> Memory {
    let items = table.lines().map(|line| line.split_once('\t').unwrap());
    let memory = Memory::default();
    memory.items.borrow_mut().extend(items.map(|(key, value)| (key.to_owned(), value.to_owned())));
    memory
}

fn assert_is_the_stored_profile(profile: &Profile) {
    assert_eq!((profile.handling.das_ms, profile.handling.arr_ms, profile.custom.width), (83, 0, 14));
    assert_eq!((profile.settings.theme.name(), profile.settings.colours[Piece::T as usize]), ("dark", 0xaa00ff));
    assert_eq!(profile.bindings.keys(Command::Left), ["KeyJ"]);
    assert_eq!(profile.lessons, ["flat"]);
    assert_eq!(profile.weaknesses.to_text(), "1,83:517");
}

/// A stored record, as the page upgrades it with its replay.
fn upgraded(record: &[u8], replay: &str) -> Record {
    let Some(StoredRecord::Old(old)) = StoredRecord::from_bytes(record) else { panic!("not a version 1 record") };
    old.upgraded(&open(replay).unwrap(), "")
}

fn solo_record() -> Record {
    upgraded(RECORD, include_str!("../fixtures/v1/replay-solo.txt"))
}

fn match_record() -> Record {
    upgraded(include_bytes!("../fixtures/v1/record-match.bin"), include_str!("../fixtures/v1/replay-match.txt"))
}

#[test]
fn a_match_gets_its_speed_and_length_from_its_replay() {
    let record = match_record();
    assert_eq!(
        (record.category.goal, record.category.speed_and_length, record.result()),
        (3, Some((10, 2)), Some(142_020))
    );
}

#[test]
fn a_paused_daily_is_a_daily() {
    let (games, unreadable) = suspended::load(&storage_of(include_str!("../fixtures/v1/suspended-daily.tsv"))).unwrap();
    let (setup, state) = (games[0].game.setup(), &games[0].game);
    assert_eq!((unreadable.len(), setup.kind(), setup.day()), (0, GameKind::Daily, Some(Day::of(DATE))));
    assert_eq!((state.stats().pieces, state.time()), (3, 1500));
}

#[test]
fn a_record() {
    let record = solo_record();
    assert_eq!(record.id().key(), "001800000000000-0290037645");
    assert_eq!((record.date, record.category.mode(), record.category.goal), (DATE, Mode::Sprint, 20));
    assert_eq!((record.won, record.score, record.time, record.lines, record.pieces), (true, 4734, 21_660, 20, 52));
    assert_eq!((record.was_paused, record.chosen_seed, record.no_gravity), (true, true, false));
    assert_eq!(record.splits, [10_930, 21_660]);
}

#[test]
fn the_category_of_custom_rules() {
    assert_eq!(Category::of(&new_game(Mode::Custom, 1).results()).goal, 290_771_663);
}

#[test]
fn the_numbers_of_the_modes() {
    assert!(Mode::NAMES.join(" ").starts_with("marathon sprint ultra dig zen versus custom wide ramp arcade endless"));
}

#[test]
fn the_items_of_a_profile() {
    let (profile, unreadable) = items::load(&storage_of(include_str!("../fixtures/v1/profile.tsv")));
    assert_eq!(unreadable, [""; 0]);
    assert_is_the_stored_profile(&profile);
}

#[test]
fn a_suspended_marathon_in_two_parts_played_on_after_its_win() {
    let (games, unreadable) = suspended::load(&storage_of(include_str!("../fixtures/v1/suspended.tsv"))).unwrap();
    assert_eq!((games.len(), unreadable.len(), games[0].date), (1, 0, DATE));
    let (setup, state) = (games[0].game.setup(), &games[0].game);
    assert_eq!((setup.mode, setup.rules.target, state.lane(0).moves().len()), (Mode::Marathon, 10, 929));
    assert_eq!((state.outcome(), state.time()), (None, 100_220));
    assert_eq!((state.stats().score, state.stats().lines, state.stats().pieces), (65_174, 92, 233));
}

#[test]
fn an_export() {
    let imported = export::read(include_str!("../fixtures/v1/export.json")).unwrap();
    assert_is_the_stored_profile(&with_items(Profile::default(), &imported.items));
    let [(solo, _), (versus, _)] = &imported.games[..] else { panic!("not two games") };
    assert_eq!((solo, versus), (&solo_record(), &match_record()));
    assert_eq!(versus.id().key(), "001800000600000-2190590503");
    assert_eq!((versus.category.mode(), versus.category.goal, versus.result()), (Mode::Versus, 3, Some(142_020)));
}
