//! Share and Export: what is on show, as a link, a file or a fumen.

use super::{Effect, Notice, Screen, Shared, State, Status};
use crate::fumen::FumenError;
use crate::matches::replay::{MAX_LINK_CHARS, code_of};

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

    fn of_replay(replay: &[u8]) -> Sharing {
        replay_hash(replay).map_or(Sharing::FileOnly, Sharing::Link)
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
    /// The replay of the match that is being played or watched, or has just been. An import and a fumen have none.
    pub fn replay_bytes(&self) -> Option<Vec<u8>> {
        match &self.screen {
            Screen::Play if self.status() != Status::Ready => Some(self.play.game().to_bytes()),
            Screen::Room => Some(self.room.finished()?.to_bytes()),
            Screen::Viewer(viewer) if viewer.timeline.origin.is_played_here() => Some(viewer.timeline.source.clone()),
            _ => None,
        }
    }

    pub(super) fn share_match(&mut self) {
        if let Some(replay) = self.replay_bytes() {
            self.shared.share(Ok(Sharing::of_replay(&replay)));
        } else if let Some(viewer) = self.viewer().filter(|viewer| !viewer.timeline.origin.is_import()) {
            self.shared.share(Ok(viewer.address.clone().map_or(Sharing::FileOnly, Sharing::Link)));
        }
    }

    pub(super) fn save_replay(&mut self) {
        if let Some((bytes, results)) = self.replay_bytes().zip(self.results()) {
            let name = format!("wallkick-{}.txt", results.setup.mode.name());
            self.shared.effects.push(Effect::Download { name, text: code_of(&bytes) + "\n" });
        }
    }
}
