//! Progress in puzzles and openers. All of it merges, so that two devices or tabs lose nothing.

use std::collections::{BTreeMap, BTreeSet};

use coach::openers::OpenerId;
use engine::matches::Day;

use super::Item;

const VERSION: &str = "1";
pub const FIRST_RATING: u16 = 800;
const RATINGS: std::ops::RangeInclusive<u16> = 400..=2600;
/// A rating moves twice as fast over the first puzzles.
const SETTLING_PUZZLES: u32 = 10;
/// The most that one puzzle moves a settled rating.
const MOST_CHANGE: f64 = 40.0;

/// How many of the latest counted tasks are remembered.
const MOST_COUNTED: usize = 100;

/// How well an opener is known. Of two, the greater has seen more tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill {
    pub tries: u32,
    /// It rises with each success and falls with each failure.
    pub level: u8,
}

impl Skill {
    pub const TOP_LEVEL: u8 = 6;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Training {
    /// At the end of each day of puzzles: how many had ever been rated, and the rating.
    ratings: BTreeMap<Day, (u32, u16)>,
    /// The days whose puzzle was solved.
    dailies: BTreeSet<Day>,
    /// By `SLUG.BAGS`. Names are not looked up, so that progress in a later version's openers is kept.
    skills: BTreeMap<String, Skill>,
    /// The tasks that a link can bring again and that have had their first try: when, in seconds, and a hash of the link. In order.
    counted: Vec<(u32, u32)>,
}

fn hash(link: &str) -> u32 {
    link.bytes().fold(0, |hash, byte| hash.wrapping_mul(65_599).wrapping_add(byte.into()))
}

fn skill_name(id: OpenerId, bags: u8) -> String {
    format!("{}.{bags}", id.opener().slug)
}

/// The entries after the version, each as its numbers.
fn entries(text: &str) -> Option<Vec<Vec<u32>>> {
    let mut entries = text.split(',').map(str::trim_ascii);
    entries.next().filter(|&version| version == VERSION)?;
    entries.map(|entry| entry.split(':').map(|number| number.parse().ok()).collect()).collect()
}

fn item(name: &str, entries: impl Iterator<Item = String>) -> Option<Item> {
    let text: String = entries.map(|entry| format!(",{entry}")).collect();
    (!text.is_empty()).then(|| (name.to_owned(), [VERSION, &text].concat()))
}

impl Training {
    /// The entry that has seen the most puzzles. A date says nothing: it may be a new device's, or a wrong clock's.
    fn current(&self) -> Option<(Day, u32, u16)> {
        let entries = self.ratings.iter().map(|(&day, &(count, rating))| (day, count, rating));
        entries.max_by_key(|&(day, count, _)| (count, day))
    }

    pub fn rating(&self) -> u16 {
        self.current().map_or(FIRST_RATING, |(_, _, rating)| rating)
    }

    /// Up to the day of the rating that holds.
    pub fn rating_by_day(&self) -> impl Iterator<Item = (Day, u16)> {
        let last = self.current().map(|(day, ..)| day);
        self.ratings.iter().map(|(&day, &(_, rating))| (day, rating)).take_while(move |&(day, _)| Some(day) <= last)
    }

    /// Moves the rating by Elo's formula.
    pub fn rate(&mut self, puzzle_rating: u16, is_solved: bool, day: Day) {
        let count = self.current().map_or(0, |(_, count, _)| count);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle_rating) - f64::from(self.rating())) / 400.0));
        let most = if count < SETTLING_PUZZLES { 2.0 * MOST_CHANGE } else { MOST_CHANGE };
        let rating = (f64::from(self.rating()) + most * (f64::from(is_solved) - expected)).round() as u16;
        self.ratings.insert(day, (count.saturating_add(1), rating.clamp(*RATINGS.start(), *RATINGS.end())));
    }

    /// Whether this is the first try at the task of a link. Only that counts.
    pub fn is_first_try(&mut self, link: &str, date: u64) -> bool {
        let is_first = self.counted.iter().all(|&(_, counted)| counted != hash(link));
        if is_first {
            let latest = self.counted.last().map_or(0, |&(time, _)| time.saturating_add(1));
            self.note_counted([(latest.max((date / 1000) as u32), hash(link))].into_iter());
        }
        is_first
    }

    fn note_counted(&mut self, tasks: impl Iterator<Item = (u32, u32)>) {
        for task in tasks {
            if let Err(index) = self.counted.binary_search(&task) {
                self.counted.insert(index, task);
            }
            if self.counted.len() > MOST_COUNTED {
                self.counted.remove(0);
            }
        }
    }

    pub fn solve_daily(&mut self, day: Day) {
        self.dailies.insert(day);
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.dailies.contains(&day)
    }

    /// The days in a row whose puzzle was solved. Today's may still be to do.
    pub fn streak(&self, today: Day) -> usize {
        today.streak(|day| self.has_solved_daily(day))
    }

    pub fn skill(&self, id: OpenerId, bags: u8) -> Skill {
        self.skills.get(&skill_name(id, bags)).copied().unwrap_or_default()
    }

    pub fn note_build(&mut self, id: OpenerId, bags: u8, is_built: bool) {
        let Skill { tries, level } = self.skill(id, bags);
        let level = if is_built { Skill::TOP_LEVEL.min(level + 1) } else { level.saturating_sub(1) };
        self.skills.insert(skill_name(id, bags), Skill { tries: tries.saturating_add(1), level });
    }

    pub fn merge(&mut self, other: &Training) {
        for (&day, &theirs) in &other.ratings {
            self.ratings.entry(day).and_modify(|ours| *ours = theirs.max(*ours)).or_insert(theirs);
        }
        self.dailies.extend(&other.dailies);
        self.note_counted(other.counted.iter().copied());
        for (name, &theirs) in &other.skills {
            self.skills.entry(name.clone()).and_modify(|ours| *ours = theirs.max(*ours)).or_insert(theirs);
        }
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let ratings = self.ratings.iter().map(|(day, (count, rating))| format!("{}:{count}:{rating}", day.number()));
        let dailies = self.dailies.iter().map(|day| day.number().to_string());
        let skills = self.skills.iter().map(|(name, Skill { tries, level })| {
            item(&format!("opener.{name}"), [format!("{tries}:{level}")].into_iter())
        });
        let counted = self.counted.iter().map(|(time, hash)| format!("{time}:{hash}"));
        [item("progress.rating", ratings), item("progress.daily", dailies), item("progress.counted", counted)]
            .into_iter()
            .chain(skills)
            .flatten()
            .collect()
    }

    /// What one item holds; `None` if it is not one of these, or cannot be read.
    pub(super) fn from_item(name: &str, text: &str) -> Option<Training> {
        let mut read = Training::default();
        for entry in entries(text)? {
            match (name, name.strip_prefix("opener."), &entry[..]) {
                ("progress.rating", _, &[day, count, rating]) => {
                    let rating = u16::try_from(rating).ok().filter(|rating| RATINGS.contains(rating))?;
                    read.ratings.insert(Day::from_number(day)?, (count, rating));
                }
                ("progress.counted", _, &[time, hash]) => read.note_counted([(time, hash)].into_iter()),
                ("progress.daily", _, &[day]) => read.solve_daily(Day::from_number(day)?),
                (_, Some(name), &[tries, level]) if super::is_id(name) && level <= Skill::TOP_LEVEL.into() => {
                    read.skills.insert(name.to_owned(), Skill { tries, level: level as u8 });
                }
                _ => return None,
            }
        }
        Some(read).filter(|read| *read != Training::default())
    }
}
