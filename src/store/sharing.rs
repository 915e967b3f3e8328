//! Share and Export: what is on show, as a link, a file or a fumen.

use super::{Effect, Notice, Screen, Shared, State, Status};
use crate::fumen::FumenError;
use crate::replay::{MAX_LINK_CHARS, Replay, code_of};
use crate::route;

const REPLAY_ROUTE: &str = "#/replay/";

/// What Share or Export has produced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// A hash, which the page's own address makes a link.
    Link(String),
    /// A game too long for a link.
    FileOnly,
    Fumen(String),
}

/// A replay's hash, if it is short enough for a link.
pub(super) fn replay_hash(replay: &[u8]) -> Option<String> {
    Some(code_of(replay)).filter(|code| code.len() <= MAX_LINK_CHARS).map(|code| [REPLAY_ROUTE, &code].concat())
}

impl Sharing {
    pub fn is_replay(&self) -> bool {
        matches!(self, Sharing::Link(hash) if hash.starts_with(REPLAY_ROUTE)) || *self == Sharing::FileOnly
    }

    pub(super) fn of_replay(replay: &[u8]) -> Sharing {
        replay_hash(replay).map_or(Sharing::FileOnly, Sharing::Link)
    }

    /// A link that opens a replay stopped at a time.
    pub(super) fn of_moment(replay: &[u8], time: u32) -> Sharing {
        replay_hash(replay).map_or(Sharing::FileOnly, |hash| Sharing::Link(route::with_moment(&hash, time)))
    }

    /// Whether it is of what the board shows, rather than of a game to come.
    pub fn has_picture(&self) -> bool {
        !matches!(self, Sharing::Link(hash) if hash.starts_with("#/play/") || hash.starts_with("#/room/"))
    }
}

impl Shared {
    /// Shows it and copies it, or says why it could not be made.
    pub(super) fn share(&mut self, sharing: Result<Sharing, FumenError>) {
        match &sharing {
            Ok(Sharing::Link(hash)) => self.effects.push(Effect::ShareLink(hash.clone())),
            Ok(Sharing::Fumen(text)) => self.effects.push(Effect::Copy(text.clone())),
            Ok(Sharing::FileOnly) => {}
            Err(error) => self.notify(Notice::Fumen(*error)),
        }
        (self.sharing, self.is_copied) = (sharing.ok(), false);
    }
}

impl State {
    /// The game that is being played or watched.
    pub fn replay(&self) -> Option<&Replay> {
        if let Screen::Play = self.screen {
            (self.status() != Status::Ready).then(|| self.play.recording().replay())
        } else {
            self.viewer()?.footage.replay()
        }
    }

    /// The same as it is stored. A match of lanes has this form too.
    pub fn replay_bytes(&self) -> Option<Vec<u8>> {
        let of_lanes = || Some(self.local_match()?.film.as_ref()?.source.clone());
        self.viewer()
            .map_or_else(|| self.replay().map(Replay::to_bytes).or_else(of_lanes), |it| it.footage.replay_bytes())
    }

    pub(super) fn save_replay(&mut self) {
        if let Some((bytes, mode)) = self.replay_bytes().zip(self.mode_on_show()) {
            let name = format!("wallkick-{}.txt", mode.name());
            self.shared.effects.push(Effect::Download { name, text: code_of(&bytes) + "\n" });
        }
    }
}
