use proptest::prelude::*;
use wallkick::profile::journal::{self, Entry, Start};
use wallkick::profile::key_value::KeyValueStore;

use crate::games::DATE;
use crate::memory::Memory;
use crate::support::cases;

/// Writes to the store and to its journal, as the page does.
fn write(memory: &Memory, entries: &mut Vec<Entry>, key: &str, value: Option<&str>, date: u64) {
    value.map_or_else(|| memory.remove(key), |value| memory.set(key, value).unwrap());
    entries.retain(|entry| entry.key != key);
    entries.extend(Entry::from_bytes(&Entry::new(memory, key, value, date).to_bytes()));
}

#[test]
fn what_another_tab_writes_as_this_one_opens_is_not_written_again() {
    let (memory, mut entries) = (Memory::default(), Vec::new());
    let start = Start::of(&memory, DATE);
    write(&memory, &mut entries, "a", Some("old"), DATE + 5);
    write(&memory, &mut Vec::new(), "a", Some("new"), DATE + 6);
    assert!(!journal::recover(&memory, start, DATE + 9, &entries));
    assert_eq!(memory.get("a").unwrap(), "new");
}

#[test]
fn an_entry_is_kept_until_the_store_has_had_it_for_an_hour() {
    let (memory, mut entries) = (Memory::default(), Vec::new());
    let lost = Start::of(&memory, 2 * DATE);
    write(&memory, &mut entries, "a", None, DATE);
    let starts = [lost, Start::of(&memory, DATE + 60_000), Start::of(&memory, DATE + 3_600_001)];
    assert_eq!(starts.map(|start| entries[0].is_spent(start)), [false, false, true]);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_store_that_lost_any_number_of_its_last_writes_gets_them_back(
        writes in prop::collection::vec(("[abc]", prop::option::of("[xyz]")), 0..12),
        kept in 0_usize..12,
    ) {
        let (memory, killed, mut entries) = (Memory::default(), Memory::default(), Vec::new());
        for (index, (key, value)) in writes.iter().enumerate() {
            write(&memory, &mut entries, key, value.as_deref(), DATE);
            if index < kept {
                killed.items.replace(memory.items.borrow().clone());
            }
        }
        let recover = || journal::recover(&killed, Start::of(&killed, DATE + 1), DATE + 2, &entries);
        prop_assert_eq!((recover(), recover()), (kept < writes.len(), false));
        prop_assert_eq!(killed.items, memory.items);
    }
}
