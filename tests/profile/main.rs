//! What belongs to the player: stored items, suspended games, records and the export file.

#[path = "../replay/games.rs"]
mod games;
#[path = "../support/mod.rs"]
mod support;

mod memory;

mod export;
mod items;
mod journal;
mod records;
mod suspended;
mod version_1;
mod version_2;
mod version_3;
mod version_4;
mod version_5;
mod version_6;
mod version_7;

use wallkick::engine::{Dice, Handling, Rules};
use wallkick::profile::settings::Settings;
use wallkick::profile::{Item, Profile};

fn with_items(mut profile: Profile, items: &[Item]) -> Profile {
    for (name, text) in items {
        profile.read_item(name, text).unwrap();
    }
    profile
}

/// DAS 83, ARR 0, and Left on J.
fn tuned_profile() -> Profile {
    let items = [("handling.das", "83"), ("handling.arr", "0"), ("keys.left", "KeyJ")];
    with_items(Profile::default(), &items.map(|(name, text)| (name.to_owned(), text.to_owned())))
}

fn random_profile(dice: &mut Dice) -> Profile {
    let mut profile = tuned_profile();
    profile.handling = games::scramble(Handling::FIELDS, profile.handling, dice);
    profile.settings = games::scramble(Settings::FIELDS, profile.settings, dice);
    profile.custom = games::scramble(Rules::FIELDS, profile.custom, dice);
    profile.read_item("progress.finesse", &format!("1,{}:{}", dice.roll(280), dice.roll(9999))).unwrap();
    profile.read_item("keys.hint", "").unwrap();
    profile.solve("t-spin-double");
    profile
}
