use proptest::prelude::*;
use wallkick::engine::Dice;
use wallkick::profile::Profile;
use wallkick::profile::key_value::{self, KeyValueStore, Unavailable};

use crate::games::damage_text;
use crate::memory::Memory;
use crate::support::cases;
use crate::{random_profile, tuned_profile};

const DAS: &str = "wallkick.profile.handling.das";

fn stored(profile: &Profile) -> Memory {
    let memory = Memory::default();
    profile.items().iter().for_each(|(name, text)| key_value::save(&memory, name, text).unwrap());
    memory
}

/// The profile, and the keys that could not be read.
pub fn load(memory: &Memory) -> (Profile, Vec<String>) {
    let mut profile = Profile::default();
    let unreadable = key_value::load(memory, &mut profile).unwrap();
    (profile, unreadable)
}

#[test]
fn two_tabs_keep_each_others_changes_and_other_sites_keys_are_left_alone() {
    let memory = Memory::default();
    memory.set("theme", "dark").unwrap();
    key_value::save(&memory, "handling.das", "83").unwrap();
    key_value::save(&memory, "keys.left", "KeyJ").unwrap();
    key_value::save(&memory, "handling.arr", "0").unwrap();
    assert_eq!(load(&memory), (tuned_profile(), vec![]));
    assert_eq!(memory.get("theme").unwrap(), "dark");
}

#[test]
fn any_item_cut_anywhere_is_kept_and_reported_and_the_rest_loads() {
    let profile = random_profile(&mut Dice::new(1));
    let memory = stored(&profile);
    for key in memory.keys().unwrap() {
        let whole = memory.get(&key).unwrap();
        memory.remove(&key);
        let (the_rest, _) = load(&memory);
        for length in 0..whole.len() {
            memory.set(&key, &whole[..length]).unwrap();
            assert_eq!(load(&memory), (the_rest.clone(), vec![key.clone()]));
            assert_eq!(memory.get(&key).unwrap(), whole[..length]);
        }
        memory.set(&key, &whole).unwrap();
    }
}

#[test]
fn every_unreadable_item_is_set_aside_before_its_key_is_written() {
    let memory = Memory::default();
    for unreadable in ["1[8", "2[83]", "2[83]"] {
        memory.set(DAS, unreadable).unwrap();
        key_value::save(&memory, "handling.das", "100").unwrap();
    }
    assert_eq!(Vec::from_iter(memory.items.borrow().values()), ["1[100]", "1[8", "2[83]"]);
    assert_eq!((load(&memory).0.handling.das_ms, load(&memory).1), (100, vec![]));
}

#[test]
fn blocked_or_full_storage_says_so_and_loses_nothing() {
    let blocked = Memory { blocked: true, ..Memory::default() };
    assert_eq!(key_value::load(&blocked, &mut Profile::default()), Err(Unavailable));
    assert_eq!(key_value::save(&blocked, "handling.das", "83"), Err(Unavailable));

    let full = Memory::default();
    full.set(DAS, "1[8").unwrap();
    full.writes_left.set(Some(0));
    assert_eq!(key_value::save(&full, "handling.das", "83"), Err(Unavailable));
    assert_eq!(full.get(DAS).unwrap(), "1[8");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_profile_comes_back_from_storage(seed: u64) {
        let profile = random_profile(&mut Dice::new(seed));
        prop_assert_eq!(load(&stored(&profile)), (profile, vec![]));
    }

    #[test]
    fn damaged_items_leave_a_profile_that_can_be_stored(seed: u64) {
        let dice = &mut Dice::new(seed);
        let memory = Memory::default();
        for (key, text) in stored(&random_profile(dice)).items.take() {
            memory.set(&damage_text(&key, dice), &text).unwrap();
            memory.set(&key, &damage_text(&text, dice)).unwrap();
        }
        let (profile, unreadable) = load(&memory);
        prop_assert!(!unreadable.is_empty());
        let (again, unreadable) = load(&stored(&profile));
        prop_assert_eq!((stored(&again).items, unreadable), (stored(&profile).items, vec![]));
    }
}
