use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::profile::key_value::{KeyValueStore, Unavailable};
use wallkick::profile::suspended::{self, SaveSlots};
use wallkick::replay::Recording;
use wallkick::versus::{GameKind, Seat};

use crate::games::*;
use crate::memory::Memory;
use crate::support::cases;

/// Adds exactly so many inputs, and lets a little more time pass.
fn extend(game: &mut Recording, inputs: usize, control: Control) {
    for index in 0..inputs {
        send(game, Seat::Player, Input::Press(if index % 8 == 7 { Control::HardDrop } else { control }));
        wait(game, 100);
    }
}

fn zen(inputs: usize) -> Recording {
    let mut game = new_game(Mode::Zen, 1);
    extend(&mut game, inputs, Control::RotateRight);
    game
}

fn saved(game: &Recording) -> (Memory, SaveSlots) {
    let (memory, mut save_slots) = (Memory::default(), SaveSlots::default());
    save_slots.save(&memory, game.replay(), DATE).unwrap();
    (memory, save_slots)
}

/// The games in storage that holds nothing unreadable.
fn games(memory: &Memory) -> Vec<Recording> {
    let (games, unreadable) = suspended::load(memory).unwrap();
    assert_eq!(unreadable, [""; 0]);
    games.into_iter().map(|game| game.recording).collect()
}

/// A newly opened tab, and its one game.
fn open_tab(memory: &Memory) -> (SaveSlots, Recording) {
    let (game, mut save_slots) = (suspended::load(memory).unwrap().0.pop().unwrap(), SaveSlots::default());
    save_slots.adopt(game.slot);
    (save_slots, game.recording)
}

#[test]
fn a_game_comes_back_from_either_side_of_a_part_boundary_and_goes_on() {
    for inputs in [0_usize, 1, 511, 512, 513, 1023, 1024, 1025] {
        for more in [0, 1, 512, 1100] {
            let (memory, _) = saved(&zen(inputs));
            let (mut save_slots, mut game) = open_tab(&memory);
            assert_eq!(game, zen(inputs));
            extend(&mut game, more, Control::RotateLeft);
            save_slots.save(&memory, game.replay(), DATE + 1).unwrap();
            assert_eq!((games(&memory), memory.keys().unwrap().len()), (vec![game], (inputs + more) / 512 + 1));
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
        save_slots.save(&memory, game.replay(), DATE + 2000).unwrap();
        memory.bytes_written.get()
    };
    // Only the two times that count from the start of the game can be longer.
    assert!(written(20) <= written(2) + 3);
}

#[test]
fn each_mode_keeps_its_own_game_and_they_load_oldest_first() {
    let (memory, mut save_slots) = saved(&zen(600));
    let sprint = new_game(Mode::Sprint, 1);
    save_slots.save(&memory, sprint.replay(), DATE).unwrap();
    save_slots.save(&memory, zen(700).replay(), DATE + 5).unwrap();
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
        save_slots.save(&memory, other.replay(), DATE + 1).unwrap();
        assert_eq!(games(&memory), [zen(600), other]);
    }
}

#[test]
fn full_storage_keeps_what_it_has_and_catches_up_when_there_is_room() {
    for (writes, inputs_kept) in [(0, 500), (1, 512), (2, 1024)] {
        let (memory, mut save_slots) = saved(&zen(500));
        memory.writes_left.set(Some(writes));
        assert_eq!(save_slots.save(&memory, zen(1100).replay(), DATE + 1), Err(Unavailable));
        assert_eq!(games(&memory)[0].replay().entries, zen(inputs_kept).replay().entries);
        memory.writes_left.set(None);
        save_slots.save(&memory, zen(1200).replay(), DATE + 2).unwrap();
        assert_eq!(games(&memory), [zen(1200)]);
    }
}

#[test]
fn blocked_storage_says_so() {
    let blocked = Memory { blocked: true, ..Memory::default() };
    assert_eq!(suspended::load(&blocked).err(), Some(Unavailable));
    assert_eq!(SaveSlots::default().save(&blocked, zen(1).replay(), DATE), Err(Unavailable));
}

#[test]
fn two_tabs_that_play_on_from_one_game_both_keep_theirs() {
    for (inputs, more) in [(10, 5), (510, 5), (512, 600)] {
        let (memory, _) = saved(&zen(inputs));
        let mut tabs = [open_tab(&memory), open_tab(&memory)];
        for date in [DATE + 10, DATE + 20] {
            for (index, (save_slots, game)) in tabs.iter_mut().enumerate() {
                extend(game, more, [Control::RotateLeft, Control::Rotate180][index]);
                save_slots.save(&memory, game.replay(), date + index as u64).unwrap();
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
        playing_tab.save(&memory, zen(610).replay(), DATE + 1).unwrap();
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
    save_slots.save(&memory, sprint.replay(), DATE).unwrap();
    parts.sort();
    for key in &parts {
        let whole = memory.get(key).unwrap();
        for length in (0..whole.len()).rev().step_by(5) {
            memory.set(key, &whole[..length]).unwrap();
            let (games, mut unreadable) = suspended::load(&memory).unwrap();
            unreadable.sort();
            assert_eq!((games.len(), &games[0].recording, &unreadable), (1, &sprint, &parts));

            let mut new_tab = SaveSlots::default();
            new_tab.save(&memory, zen(1).replay(), DATE).unwrap();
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
            save_slots.save(&memory, game.replay(), date).unwrap();
            prop_assert_eq!(games(&memory), [game.clone()]);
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
            (games, _) => prop_assert_eq!(&games[0].recording, &game),
        }
    }
}

#[test]
fn an_endless_game_is_finished_once_another_tab_has_begun_the_next() {
    let mut marathon = new_game(Mode::Marathon, 1);
    extend(&mut marathon, 16, Control::Left);
    for (first, second, is_finished) in [
        (zen(16), zen(8), true),
        (zen(0), zen(8), false),
        (zen(16), marathon.clone(), false),
        (marathon.clone(), marathon, false),
    ] {
        let (memory, _) = saved(&first);
        SaveSlots::default().save(&memory, second.replay(), DATE + 1000).unwrap();
        let (games, _) = suspended::load(&memory).unwrap();
        assert_eq!((games[0].is_finished(&games[1..]), games[1].is_finished(&[])), (is_finished, false));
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
    playing.save(&memory, zen(20).replay(), DATE + 1).unwrap();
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
    assert_eq!(save_slots.save(&memory, zen(20).replay(), DATE), Err(Unavailable));
    assert_eq!(news(&mut save_slots, &memory, None), []);
}
