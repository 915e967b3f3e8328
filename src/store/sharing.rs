//! Share and Export: what is on show, as a link, a file or a fumen.

use super::navigation::replay_hash;
use super::{Effect, Notice, Screen, State, Status};
use crate::fumen::{self, FumenError};
use crate::replay::{Replay, Timeline};

/// What Share or Export has produced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// A hash, which the page's own address makes a link.
    Link(String),
    /// A game too long for a link.
    FileOnly,
    Fumen(String),
}

fn replay_fumen(timeline: &Timeline) -> Result<String, FumenError> {
    if timeline.turns().len() >= fumen::MAX_PAGES {
        return Err(FumenError::TooManyPages);
    }
    let mut cursor = timeline.at_turn(0);
    let mut placements = Vec::new();
    for turn in timeline.turns() {
        while cursor.steps() < turn.step && cursor.step(timeline.replay(), u32::MAX).is_some() {}
        placements.push((cursor.state().player().matrix().clone(), turn.locked.placement));
    }
    fumen::encode_run(&placements)
}

impl State {
    /// The game that Share would share, if it is a game.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.screen {
            Screen::Play if self.status() != Status::Ready => Some(self.play.recording().replay()),
            Screen::Viewer(viewer) => Some(viewer.timeline.replay()),
            _ => None,
        }
    }

    pub(super) fn share(&mut self) {
        let sharing = match (self.replay(), &self.screen) {
            (Some(replay), _) => Ok(replay_hash(replay).map_or(Sharing::FileOnly, Sharing::Link)),
            (None, Screen::Practice(practice)) => practice.link().map(|link| Sharing::Link(link.hash())),
            (None, _) => Ok(Sharing::Link(self.play.request.hash())),
        };
        self.offer(sharing);
    }

    pub(super) fn export_fumen(&mut self) {
        let fumen = match &self.screen {
            Screen::Practice(practice) => practice.fumen(),
            Screen::Viewer(viewer) => replay_fumen(&viewer.timeline),
            _ => return,
        };
        self.offer(fumen.map(Sharing::Fumen));
    }

    fn offer(&mut self, sharing: Result<Sharing, FumenError>) {
        match &sharing {
            Ok(Sharing::Link(hash)) => self.shared.effects.push(Effect::CopyLink(hash.clone())),
            Ok(Sharing::Fumen(text)) => self.shared.effects.push(Effect::Copy(text.clone())),
            Ok(Sharing::FileOnly) => {}
            Err(error) => self.shared.notify(Notice::Fumen(*error)),
        }
        self.shared.sharing = sharing.ok();
    }

    pub(super) fn save_replay(&mut self) {
        if let Some(replay) = self.replay() {
            let name = ["wallkick-", replay.setup.mode.name(), ".txt"].concat();
            self.shared.effects.push(Effect::Download { name, text: replay.to_code() + "\n" });
        }
    }
}
