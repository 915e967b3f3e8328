//! A file that imports changes nothing the second time, and survives being exported again.
#![no_main]

use wallkick::profile::{Item, Profile, export};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(imported) = export::read(&String::from_utf8_lossy(data)) else { return };
    let profile = after(Profile::default(), &imported.items);
    assert_eq!(after(profile.clone(), &imported.items), profile);

    let again = export::read(&export::write(profile.items(), &imported.games)).unwrap();
    assert_eq!(again.games, imported.games);
    let sorted = |mut items: Vec<Item>| {
        items.sort();
        items
    };
    assert_eq!(sorted(after(Profile::default(), &again.items).items()), sorted(profile.items()));
});

fn after(mut profile: Profile, items: &[Item]) -> Profile {
    for (name, text) in items {
        profile.read_item(name, text).unwrap();
    }
    profile
}
