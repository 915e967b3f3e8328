//! Small, synchronous storage, and how a profile is kept in it: each item under its own key, so that
//! two tabs never overwrite each other.

use super::Profile;

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// `localStorage`, or a stand-in for it.
pub trait KeyValueStore {
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
}

const PREFIX: &str = "wallkick.profile.";
/// Where an unreadable item goes before its key is written again.
const SET_ASIDE_PREFIX: &str = "wallkick.unreadable.";

/// Reads one stored item into the profile. The brackets show a value that was cut short, and the
/// number before them is the format's version.
fn read(profile: &mut Profile, key: &str, stored: &str) -> Option<()> {
    profile.read_item(key.strip_prefix(PREFIX)?, stored.strip_prefix("1[")?.strip_suffix(']')?)
}

/// Reads every stored item into the profile, and returns the keys of those it could not read.
pub fn load(storage: &dyn KeyValueStore, profile: &mut Profile) -> Result<Vec<String>, Unavailable> {
    let mut keys = storage.keys()?;
    keys.retain(|key| {
        key.starts_with(PREFIX) && storage.get(key).is_some_and(|item| read(profile, key, &item).is_none())
    });
    Ok(keys)
}

pub fn is_profile_key(key: &str) -> bool {
    key.starts_with(PREFIX)
}

/// Removes an item that was found damaged, unless a good value has taken its place since.
pub fn remove_damaged(storage: &dyn KeyValueStore, key: &str) {
    if storage.get(key).is_some_and(|item| read(&mut Profile::default(), key, &item).is_none()) {
        storage.remove(key);
    }
}

pub fn save(storage: &dyn KeyValueStore, name: &str, text: &str) -> Result<(), Unavailable> {
    let key = [PREFIX, name].concat();
    if let Some(old) = storage.get(&key).filter(|old| read(&mut Profile::default(), &key, old).is_none()) {
        let mut aside = [SET_ASIDE_PREFIX, name].concat();
        while storage.get(&aside).is_some_and(|earlier| earlier != old) {
            aside.push('+');
        }
        storage.set(&aside, &old)?;
    }
    storage.set(&key, &["1[", text, "]"].concat())
}
