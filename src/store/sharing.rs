//! Share and Export: what is on show, as a link, a file or a fumen.

use super::{Effect, Notice, Screen, Shared, State, Status};
use crate::fumen::FumenError;
use crate::replay::{MAX_LINK_CHARS, Replay};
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
pub(super) fn replay_hash(replay: &Replay) -> Option<String> {
    Some(replay.to_code()).filter(|code| code.len() <= MAX_LINK_CHARS).map(|code| [REPLAY_ROUTE, &code].concat())
}

impl Sharing {
    pub fn is_replay(&self) -> bool {
        matches!(self, Sharing::Link(hash) if hash.starts_with(REPLAY_ROUTE)) || *self == Sharing::FileOnly
    }

    pub(super) fn of_replay(replay: &Replay) -> Sharing {
        replay_hash(replay).map_or(Sharing::FileOnly, Sharing::Link)
    }

    /// A link that opens a replay stopped at a time.
    pub(super) fn of_moment(replay: &Replay, time: u32) -> Sharing {
        replay_hash(replay).map_or(Sharing::FileOnly, |hash| Sharing::Link(route::with_moment(&hash, time)))
    }

    /// Whether it is of what the board shows, rather than of the rules for a game to come.
    pub fn has_picture(&self) -> bool {
        !matches!(self, Sharing::Link(hash) if hash.starts_with("#/play/"))
    }
}

impl Shared {
    /// Shows it and copies it, or says why it could not be made.
    pub(super) fn share(&mut self, sharing: Result<Sharing, FumenError>) {
        match &sharing {
            Ok(Sharing::Link(hash)) => self.effects.push(Effect::CopyLink(hash.clone())),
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

    pub(super) fn save_replay(&mut self) {
        if let Some(replay) = self.replay() {
            let name = format!("wallkick-{}.txt", replay.setup.mode.name());
            self.shared.effects.push(Effect::Download { name, text: replay.to_code() + "\n" });
        }
    }
}
