//! Whose the imported games are, going by the names in them.

use std::collections::BTreeMap;

use engine::matches::{LaneId, Role};
use engine::order::sort_by_number;

use super::{Category, Record, Records};
use crate::profile::Profile;

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

impl Record {
    /// The only lane with one of the names, or else the only person's if the game does not name them.
    pub fn lane_named(&self, names: &[String]) -> Option<LaneId> {
        let people = Vec::from_iter((0..self.players.len()).filter(|&lane| self.players[lane].role == Role::Person));
        let is_named = |lane: &&LaneId| names.iter().any(|name| is_same_name(name, &self.players[**lane].name));
        match (&people[..], &Vec::from_iter(people.iter().filter(is_named))[..]) {
            (_, &[&only]) => Some(only),
            (&[only], _) if self.players[only].name.is_empty() => Some(only),
            _ => None,
        }
    }
}

impl Records {
    /// Each name in the imported games, and how many it is in, the commonest first.
    pub fn names(&self) -> Vec<(String, usize)> {
        let imported = self.games.iter().filter(|record| record.category == Category::IMPORTED);
        let mut places = BTreeMap::new();
        let mut names: Vec<(String, usize)> = Vec::new();
        for player in imported.flat_map(|record| &record.players).filter(|player| !player.name.is_empty()) {
            let place = *places.entry(player.name.to_lowercase()).or_insert(names.len());
            if place == names.len() {
                names.push((player.name.clone(), 0));
            }
            names[place].1 += 1;
        }
        sort_by_number(&mut names, |&(_, games)| -(games as i64));
        names
    }

    /// Those that the player has chosen. Until then, the commonest if no other is as common, and the one that
    /// friends see.
    pub fn own_names(&self, profile: &Profile) -> Vec<String> {
        if let Some(chosen) = &profile.aliases {
            return chosen.clone();
        }
        let names = self.names();
        let next_most = names.get(1).map_or(0, |&(_, games)| games);
        let is_own = |(name, games): &(String, usize)| *games > next_most || is_same_name(name, &profile.name);
        names.into_iter().filter(is_own).map(|(name, _)| name).collect()
    }

    /// Gives each imported game the lane of these names, unless the player has said which was theirs.
    pub fn recognise(&mut self, names: &[String]) {
        for record in self.games.iter_mut().filter(|record| record.category == Category::IMPORTED && record.picks == 0)
        {
            let lane = record.lane_named(names);
            if lane != record.own_lane {
                record.set_own_lane(lane);
            }
        }
    }
}
