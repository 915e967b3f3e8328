//! The record of a match that was imported and kept, or played with friends. It is never ranked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Category, Record, Records, fingerprint};
use crate::film::{Film, Kind, Side};
use crate::review::KeptReview;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filmed {
    pub kind: Kind,
    /// Each name, and the rounds that it won.
    pub players: Vec<(String, u8)>,
    pub reviews: BTreeMap<Side, KeptReview>,
}

impl Filmed {
    pub fn of(film: &Film) -> Filmed {
        let names = film.played.names.iter().enumerate();
        let players = names.map(|(player, name)| (name.clone(), film.played.wins(player, usize::MAX))).collect();
        Filmed { kind: film.played.kind, players, reviews: BTreeMap::new() }
    }
}

impl Record {
    /// Its totals are those of the first player to be named.
    pub fn of_film(film: &Film, date: u64, reviews: BTreeMap<Side, KeptReview>) -> Record {
        let sides = film.played.sides().filter(|side| side.player == 0);
        let takes: Vec<_> = sides.filter_map(|side| Some(film.takes(side).first()?.1)).collect();
        Record {
            date,
            fingerprint: fingerprint(&film.source),
            category: if film.played.kind.is_import() { Category::IMPORTED } else { Category::FRIENDS },
            won: film.played.rounds.last().is_some_and(|round| round.winner == Some(0)),
            score: takes.iter().map(|take| take.totals.score).sum(),
            time: takes.iter().map(|take| take.time()).sum(),
            lines: takes.iter().map(|take| take.totals.lines).sum(),
            pieces: takes.iter().map(|take| take.totals.pieces).sum(),
            was_paused: false,
            chosen_seed: false,
            no_gravity: false,
            splits: Vec::new(),
            day: None,
            keys: None,
            faults: None,
            review: None,
            filmed: Some(Filmed { reviews, ..Filmed::of(film) }),
        }
    }

    /// The review of one side of such a match, or with `None` that of the player's own game.
    pub fn review_of(&self, side: Option<Side>) -> Option<&KeptReview> {
        side.map_or(self.review.as_ref(), |side| self.filmed.as_ref()?.reviews.get(&side))
    }

    pub fn with_review(mut self, side: Option<Side>, review: KeptReview) -> Record {
        match side.zip(self.filmed.as_mut()) {
            Some((side, imported)) => _ = imported.reviews.insert(side, review),
            None => self.review = Some(review),
        }
        self
    }

    /// Each review that it holds, with its side.
    pub fn reviews(&self) -> impl Iterator<Item = (Option<Side>, &KeptReview)> {
        let sides = self.filmed.iter().flat_map(|it| &it.reviews).map(|(&side, review)| (Some(side), review));
        self.review.iter().map(|review| (None, review)).chain(sides)
    }
}

impl Records {
    pub fn of_source(&self, source: &[u8]) -> Option<&Record> {
        self.games.iter().rfind(|record| record.filmed.is_some() && record.fingerprint == fingerprint(source))
    }
}
