//! The jobs over whole games: reading the files that they come in, and working out their figures and reviews.

use coach::insights::RoundFacts;
use engine::matches::timeline::{Timeline, Viewpoint};
use formats::unpack::unpack;
use serde::{Deserialize, Serialize};

use crate::profile::export::Contents;
use crate::profile::records::{ArchivedGame, Record, timeline_of_stored};
use crate::reading::{self, ReadError, Reading};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileToRead {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// For a game that has no date of its own.
    pub date: u64,
    /// Whether nothing came with it, so that a game that is alone in it will be shown.
    pub is_alone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Game {
        game: Box<ArchivedGame>,
        refused_rounds: Vec<ReadError>,
        /// If it may be shown.
        timeline: Option<Box<Timeline>>,
    },
    Export(Contents),
    Other(String),
}

impl FileToRead {
    pub(super) fn read(mut self, each: &mut dyn FnMut(&str, Result<Found, ReadError>)) {
        let (name, bytes) = (std::mem::take(&mut self.name), std::mem::take(&mut self.bytes));
        unpack(&name, &bytes, &mut |name, unpacked| match unpacked {
            Ok(bytes) => reading::read(bytes, &mut |read| each(name, read.map(|reading| self.found(reading)))),
            Err(error) => each(name, Err(ReadError::Unpack(error))),
        });
    }

    fn found(&mut self, reading: Reading) -> Found {
        match reading {
            Reading::Game(timeline) => {
                let game = (Record::of_file(&timeline, self.date), timeline.source.clone());
                // A replay's tracks cannot be sent, and the page plays it again.
                let is_shown = std::mem::take(&mut self.is_alone) && timeline.origin.is_import();
                let refused_rounds =
                    timeline.refusals().map(|(round, cause)| ReadError::Round(round, cause.clone())).collect();
                Found::Game { game: Box::new(game), refused_rounds, timeline: is_shown.then_some(timeline) }
            }
            Reading::Export(contents) => Found::Export(contents),
            Reading::Other(text) => Found::Other(text),
        }
    }
}

/// Asks for the figures of all a stored game's rounds, and for the reviews of some.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    #[serde(with = "serde_bytes")]
    pub replay: Vec<u8>,
    pub to_review: Vec<Viewpoint>,
    pub tap_rate: u8,
}

impl Study {
    pub(super) fn answer(&self) -> Vec<RoundFacts> {
        let Some(timeline) = timeline_of_stored(&self.replay) else { return Vec::new() };
        let mut rounds = RoundFacts::all(&timeline);
        for round in rounds.iter_mut().filter(|round| self.to_review.contains(&round.viewpoint)) {
            if let Some(track) = timeline.track(round.viewpoint) {
                round.review(track, self.tap_rate);
            }
        }
        rounds
    }
}
