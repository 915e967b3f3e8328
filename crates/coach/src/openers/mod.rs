//! The book of openers, which `book.txt` holds: what each looks like, and which bags can build it.

mod build;
mod deal;
mod follow;
mod guidance;

use std::sync::LazyLock;

pub use build::{Build, Placed};
pub use deal::{Deal, FIRST_BAGS, deal, fitting, random_bag};
pub use follow::recognise;
pub use guidance::Guidance;
use serde::{Deserialize, Serialize};

/// An opener's place in the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OpenerId(usize);

pub struct Opener {
    /// Its name in links.
    pub slug: String,
    pub name: &'static str,
    pub japanese: &'static str,
    /// Each form of the first bag, alone and with each second bag, and then the mirrors of all those.
    pub builds: Vec<Build>,
}

static BOOK: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let lines = include_str!("book.txt").lines().filter(|line| !line.starts_with(';'));
    lines.map(|line| Opener::parse(line).unwrap_or_else(|| panic!("book.txt cannot be read at: {line}"))).collect()
});

impl Opener {
    /// `None` if a drawing is not made of whole pieces, or a second bag follows no first.
    fn parse(line: &'static str) -> Option<Opener> {
        let [name, japanese, firsts, seconds] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            return None;
        };
        let firsts: Vec<Build> = firsts.split_whitespace().map(Build::first_bag).collect::<Option<_>>()?;
        let mut builds = firsts.clone();
        for second in seconds.split_whitespace() {
            let longer: Vec<Build> = firsts.iter().filter_map(|first| first.followed_by(second)).collect();
            if longer.is_empty() {
                return None;
            }
            builds.extend(longer);
        }
        builds.extend(builds.iter().map(Build::mirrored).collect::<Vec<_>>());
        let words = name.to_ascii_lowercase().replace(['.', '\''], "");
        Some(Opener { slug: words.replace(' ', "-"), name, japanese, builds })
    }
}

impl OpenerId {
    pub fn all() -> impl Iterator<Item = OpenerId> {
        (0..BOOK.len()).map(OpenerId)
    }

    pub fn from_slug(slug: &str) -> Option<OpenerId> {
        OpenerId::all().find(|id| id.opener().slug.eq_ignore_ascii_case(slug))
    }

    pub fn opener(self) -> &'static Opener {
        &BOOK[self.0]
    }
}
