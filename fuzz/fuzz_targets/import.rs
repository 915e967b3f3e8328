//! A file that imports changes nothing the second time, and survives being exported again.
#![no_main]

use wallkick::profile::{Item, Profile, export};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(imported) = export::read(&String::from_utf8_lossy(data)) else { return };
    let profile = after(Profile::default(), &imported.items);
    assert_eq!(after(profile.clone(), &imported.items), profile);

    let written = export::write(&export::Contents { items: profile.items(), ..imported.clone() });
    let mut again = export::Contents::default();
    for mut part in written.files.iter().map(|file| export::read(file).unwrap()) {
        again.items.append(&mut part.items);
        again.games.append(&mut part.games);
        again.unfinished.append(&mut part.unfinished);
    }
    assert_eq!((&again.games, &again.unfinished), (&imported.games, &imported.unfinished));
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
