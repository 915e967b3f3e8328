//! The three ways to play a friend.

#[cfg(feature = "web")]
mod view;

use engine::Mode;

use crate::profile::records::{Record, Records};
use crate::store::Screen;

pub struct Friends;

impl Screen for Friends {}

/// The personal best of each category that can be raced.
pub fn bests_to_race(records: &Records) -> Vec<Record> {
    let solo = records.categories().into_iter().filter(|it| it.is_ranked() && it.mode() != Mode::Versus);
    solo.filter_map(|category| records.best(category).cloned()).collect()
}
