//! The record of a match that was imported and kept. It is never ranked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Category, Record, Records, fingerprint};
use crate::review::KeptReview;
use crate::tetrio::{Film, Kind, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub kind: Kind,
    /// Each name, and the rounds that it won.
    pub players: Vec<(String, u8)>,
    pub reviews: BTreeMap<Side, KeptReview>,
}

impl Imported {
    pub fn of(film: &Film) -> Imported {
        let names = film.played.names.iter().enumerate();
        let players = names.map(|(player, name)| (name.clone(), film.played.wins(player, usize::MAX))).collect();
        Imported { kind: film.played.kind, players, reviews: BTreeMap::new() }
    }
}

impl Record {
    /// Its totals are those of the first player to be named.
    pub fn of_import(film: &Film, date: u64, reviews: BTreeMap<Side, KeptReview>) -> Record {
        let sides = film.played.sides().filter(|side| side.player == 0);
        let takes: Vec<_> = sides.filter_map(|side| Some(film.takes(side).first()?.1)).collect();
        Record {
            date,
            fingerprint: fingerprint(&film.tape),
            category: Category::IMPORTED,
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
            imported: Some(Imported { reviews, ..Imported::of(film) }),
        }
    }

    /// The review of one side of an imported match, or with `None` that of the player's own game.
    pub fn review_of(&self, side: Option<Side>) -> Option<&KeptReview> {
        side.map_or(self.review.as_ref(), |side| self.imported.as_ref()?.reviews.get(&side))
    }

    pub fn with_review(mut self, side: Option<Side>, review: KeptReview) -> Record {
        match side.zip(self.imported.as_mut()) {
            Some((side, imported)) => _ = imported.reviews.insert(side, review),
            None => self.review = Some(review),
        }
        self
    }

    /// Each review that it holds, with its side.
    pub fn reviews(&self) -> impl Iterator<Item = (Option<Side>, &KeptReview)> {
        let sides = self.imported.iter().flat_map(|it| &it.reviews).map(|(&side, review)| (Some(side), review));
        self.review.iter().map(|review| (None, review)).chain(sides)
    }
}

impl Records {
    pub fn of_tape(&self, tape: &[u8]) -> Option<&Record> {
        self.0.iter().rfind(|record| record.imported.is_some() && record.fingerprint == fingerprint(tape))
    }
}
