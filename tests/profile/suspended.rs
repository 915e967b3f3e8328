use engine::matches::{GameKind, Match};
use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::profile::key_value::{KeyValueStore, Unavailable};
use wallkick::profile::suspended::{self, SaveSlots};

use crate::games::*;
use crate::memory::Memory;
use crate::support::cases;

/// Adds exactly so many inputs, and lets a little more time pass.
fn extend(game: &mut Match, inputs: usize, control: Control) {
    for index in 0..inputs {
        send(game, 0, Input::Press(if index % 8 == 7 { Control::HardDrop } else { control }));
        wait(game, 100);
    }
}

fn zen(inputs: usize) -> Match {
    let mut game = new_game(Mode::Zen, 1);
    extend(&mut game, inputs, Control::RotateRight);
    game
}

fn saved(game: &Match) -> (Memory, SaveSlots) {
    let (memory, mut save_slots) = (Memory::default(), SaveSlots::default());
    // As in play, where it is saved every few seconds.
    let moves = game.lane(0).moves();
    for count in (512..moves.len()).step_by(512).filter(|_| game.setup().is_solo()) {
        let so_far = Match::from_bytes(&written(game.setup(), &moves[..count], moves[count - 1].0)).unwrap();
        save_slots.save(&memory, &so_far, DATE).unwrap();
    }
    save_slots.save(&memory, game, DATE).unwrap();
    (memory, save_slots)
}

/// The games in storage that holds nothing unreadable.
fn games(memory: &Memory) -> Vec<Match> {
    let (games, unreadable) = suspended::load(memory).unwrap();
    assert_eq!(unreadable, [""; 0]);
    games.into_iter().map(|game| game.game).collect()
}

/// A newly opened tab, and its one game.
fn open_tab(memory: &Memory) -> (SaveSlots, Match) {
    let (game, mut save_slots) = (suspended::load(memory).unwrap().0.pop().unwrap(), SaveSlots::default());
    save_slots.adopt(game.slot);
    (save_slots, game.game)
}

#[test]
fn a_game_of_any_length_comes_back_and_goes_on_in_a_new_part() {
    for inputs in [0_usize, 1, 511, 512, 513, 1023, 1024, 1025] {
        for more in [0, 1, 512, 1100] {
            let (memory, _) = saved(&zen(inputs));
            let (mut save_slots, mut game) = open_tab(&memory);
            assert_eq!(game, zen(inputs));
            extend(&mut game, more, Control::RotateLeft);
            save_slots.save(&memory, &game, DATE + 1).unwrap();
            assert_eq!(games(&memory), [game]);
        }
    }
}

#[test]
fn a_save_writes_no_more_in_a_game_ten_times_as_long() {
    let written = |parts: usize| {
        let mut game = zen(512 * parts + 100);
        let (memory, mut save_slots) = saved(&game);
        extend(&mut game, 20, Control::RotateLeft);
        memory.bytes_written.set(0);
        save_slots.save(&memory, &game, DATE + 2000).unwrap();
        memory.bytes_written.get()
    };
    // Only the two times that count from the start of the game can be longer.
    assert!(written(20) <= written(2) + 3);
}

#[test]
fn each_mode_keeps_its_own_game_and_they_load_oldest_first() {
    let (memory, mut save_slots) = saved(&zen(600));
    let sprint = new_game(Mode::Sprint, 1);
    save_slots.save(&memory, &sprint, DATE).unwrap();
    save_slots.save(&memory, &zen(700), DATE + 5).unwrap();
    assert_eq!(games(&memory), [sprint.clone(), zen(700)]);
    save_slots.release(GameKind::Mode(Mode::Zen)).unwrap().discard(&memory);
    assert_eq!(games(&memory), [sprint]);
}

#[test]
fn another_game_of_the_mode_is_never_joined_to_the_parts_of_the_last() {
    let mut other_seed = new_game(Mode::Zen, 2);
    extend(&mut other_seed, 700, Control::RotateLeft);
    for other in [zen(3), other_seed] {
        let (memory, mut save_slots) = saved(&zen(600));
        save_slots.save(&memory, &other, DATE + 1).unwrap();
        assert_eq!(games(&memory), [zen(600), other]);
    }
}

#[test]
fn full_storage_keeps_what_it_has_and_catches_up_when_there_is_room() {
    for saved_inputs in [500, 512, 600] {
        let (memory, mut save_slots) = saved(&zen(saved_inputs));
        memory.writes_left.set(Some(0));
        assert_eq!(save_slots.save(&memory, &zen(1100), DATE + 1), Err(Unavailable));
        assert_eq!(games(&memory), [zen(saved_inputs)]);
        memory.writes_left.set(None);
        save_slots.save(&memory, &zen(1200), DATE + 2).unwrap();
        assert_eq!(games(&memory), [zen(1200)]);
    }
}

#[test]
fn blocked_storage_says_so() {
    let blocked = Memory { blocked: true, ..Memory::default() };
    assert_eq!(suspended::load(&blocked).err(), Some(Unavailable));
    assert_eq!(SaveSlots::default().save(&blocked, &zen(1), DATE), Err(Unavailable));
}

#[test]
fn two_tabs_that_play_on_from_one_game_both_keep_theirs() {
    for (inputs, more) in [(10, 5), (510, 5), (512, 600)] {
        let (memory, _) = saved(&zen(inputs));
        let mut tabs = [open_tab(&memory), open_tab(&memory)];
        for date in [DATE + 10, DATE + 20] {
            for (index, (save_slots, game)) in tabs.iter_mut().enumerate() {
                extend(game, more, [Control::RotateLeft, Control::Rotate180][index]);
                save_slots.save(&memory, game, date + index as u64).unwrap();
            }
        }
        assert_eq!(games(&memory), tabs.map(|(_, game)| game));
    }
}

#[test]
fn a_new_game_in_one_tab_loses_nothing_that_the_other_plays() {
    for discards_first in [true, false] {
        let (memory, mut idle_tab) = saved(&zen(600));
        let (mut playing_tab, _) = open_tab(&memory);
        let slot = idle_tab.release(GameKind::Mode(Mode::Zen)).unwrap();
        if discards_first {
            slot.discard(&memory);
        }
        playing_tab.save(&memory, &zen(610), DATE + 1).unwrap();
        if !discards_first {
            slot.discard(&memory);
        }
        assert_eq!(games(&memory), [zen(610)]);
    }
}

#[test]
fn a_game_with_a_part_cut_short_is_kept_and_reported_and_the_others_load() {
    let (memory, mut save_slots) = saved(&zen(520));
    let mut parts = memory.keys().unwrap();
    let sprint = new_game(Mode::Sprint, 1);
    save_slots.save(&memory, &sprint, DATE).unwrap();
    parts.sort();
    for key in &parts {
        let whole = memory.get(key).unwrap();
        for length in (0..whole.len()).rev().step_by(5) {
            memory.set(key, &whole[..length]).unwrap();
            let (games, mut unreadable) = suspended::load(&memory).unwrap();
            unreadable.sort();
            assert_eq!((games.len(), &games[0].game, &unreadable), (1, &sprint, &parts));

            let mut new_tab = SaveSlots::default();
            new_tab.save(&memory, &zen(1), DATE).unwrap();
            new_tab.release(GameKind::Mode(Mode::Zen)).unwrap().discard(&memory);
            assert_eq!(memory.get(key).unwrap(), whole[..length]);
        }
        memory.set(key, &whole).unwrap();
    }
}

#[test]
fn parts_with_a_gap_between_them_are_not_joined() {
    let (memory, _) = saved(&zen(600));
    memory.items.borrow_mut().append(&mut saved(&zen(100)).0.items.take());
    let (games, unreadable) = suspended::load(&memory).unwrap();
    assert_eq!((games.len(), unreadable.len()), (0, 2));
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_game_comes_back_after_every_save(seed: u64) {
        let (dice, mut game) = (&mut Dice::new(!seed), random_game(seed));
        let (memory, mut save_slots) = saved(&game);
        for date in DATE..DATE + 4 {
            play_at_random(&mut game, dice.roll(500), dice);
            save_slots.save(&memory, &game, date).unwrap();
            let [read] = &games(&memory)[..] else { panic!("not one game") };
            prop_assert_eq!((read.to_bytes(), read.results()), (game.to_bytes(), game.results()));
        }
    }

    #[test]
    fn a_damaged_part_is_reported_or_harmless(seed: u64) {
        let (dice, game) = (&mut Dice::new(seed), zen(520));
        let (memory, _) = saved(&game);
        let key = &memory.keys().unwrap()[dice.roll(2)];
        memory.set(key, &damage_text(&memory.get(key).unwrap(), dice)).unwrap();
        match suspended::load(&memory).unwrap() {
            (games, unreadable) if games.is_empty() => prop_assert_eq!(unreadable.len(), 2),
            (games, _) => prop_assert_eq!(&games[0].game, &game),
        }
    }
}

/// What a tab finds changed when it looks at storage again.
fn news(save_slots: &mut SaveSlots, memory: &Memory, running: Option<GameKind>) -> Vec<suspended::Change> {
    save_slots.catch_up(memory, suspended::load(memory).unwrap().0, running)
}

#[test]
fn a_tab_follows_a_game_that_another_begins_plays_on_and_discards() {
    let (kind, (memory, mut playing)) = (GameKind::Mode(Mode::Zen), saved(&zen(10)));
    let watching = &mut SaveSlots::default();
    assert_eq!(news(watching, &memory, None), [(kind, Some(zen(10)))]);
    assert_eq!(news(watching, &memory, None), []);
    playing.save(&memory, &zen(20), DATE + 1).unwrap();
    assert_eq!(news(watching, &memory, Some(kind)), []);
    assert_eq!(news(watching, &memory, None), [(kind, Some(zen(20)))]);
    playing.release(kind).unwrap().discard(&memory);
    assert_eq!(news(watching, &memory, None), [(kind, None)]);
}

#[test]
fn a_game_that_could_not_be_saved_is_not_replaced_by_what_storage_holds() {
    let (memory, _) = saved(&zen(10));
    let mut save_slots = SaveSlots::default();
    memory.writes_left.set(Some(0));
    assert_eq!(save_slots.save(&memory, &zen(20), DATE), Err(Unavailable));
    assert_eq!(news(&mut save_slots, &memory, None), []);
}

#[test]
fn a_game_that_an_earlier_release_saved_goes_on_in_new_parts() {
    let memory = crate::version_1::storage_of(include_str!("../fixtures/v1/suspended.tsv"));
    let (mut save_slots, mut game) = open_tab(&memory);
    extend(&mut game, 9, Control::RotateLeft);
    save_slots.save(&memory, &game, DATE + 1).unwrap();
    assert_eq!((games(&memory), memory.keys().unwrap().len()), (vec![game], 3));
}
