//! Share and Export: what is on show, as a link, a file or a fumen.

use engine::matches::replay::{code_of, without_others_names};
use formats::fumen::FumenError;

use super::{Notice, ScreenAction, Shared, SideEffect, State};
use crate::route::Route;

/// What Share or Export has produced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// A hash, which the page's own address makes a link.
    Link(LinkKind, String),
    /// A game too long for a link.
    FileOnly,
    Fumen(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Replay,
    /// A fumen, to be reviewed.
    Review,
    Position,
    /// A game to come.
    Rules,
    Invite,
}

impl Sharing {
    pub fn is_replay(&self) -> bool {
        matches!(self, Sharing::Link(LinkKind::Replay, _) | Sharing::FileOnly)
    }

    /// Whether it is of what the board shows.
    pub fn has_picture(&self) -> bool {
        !matches!(self, Sharing::Link(LinkKind::Rules | LinkKind::Invite, _))
    }
}

impl Shared {
    /// Shows it and copies it, or says why it could not be made.
    pub(crate) fn share(&mut self, sharing: Result<Sharing, FumenError>) {
        match &sharing {
            Ok(Sharing::Link(kind, hash)) => self.effects.push(SideEffect::ShareLink(*kind, hash.clone())),
            Ok(Sharing::Fumen(text)) => self.effects.push(SideEffect::Copy(text.clone())),
            Ok(Sharing::FileOnly) => {}
            Err(error) => self.notify(Notice::Fumen(*error)),
        }
        self.sharing = sharing.ok();
        self.is_copied = false;
    }

    /// The same for a run, given how many of its pages were too high.
    pub(crate) fn share_fumen(&mut self, run: Result<(String, usize), FumenError>) {
        if let Ok((_, left_out @ 1..)) = run {
            self.notify(Notice::PagesLeftOut(left_out));
        }
        self.share(run.map(|(fumen, _)| Sharing::Fumen(fumen)));
    }
}

/// For the match that is being played or watched, or has just been.
#[derive(Clone, Copy, Debug)]
pub enum ShareAction {
    Share,
    SaveReplay,
}

impl ScreenAction for ShareAction {
    fn apply(&self, state: &mut State) {
        match self {
            ShareAction::Share => state.share_match(),
            ShareAction::SaveReplay => state.save_replay(),
        }
    }
}

impl State {
    pub fn replay_bytes(&self) -> Option<Vec<u8>> {
        self.on_show()?.replay_bytes()
    }

    fn replay_to_share(&self) -> Option<Vec<u8>> {
        Some(without_others_names(&self.replay_bytes()?, self.own_lane()))
    }

    fn share_match(&mut self) {
        let sharing = match self.replay_to_share().map(|replay| Route::of_replay(&replay)) {
            Some(Some(route)) => Some(Sharing::Link(LinkKind::Replay, route.to_string())),
            Some(None) => Some(Sharing::FileOnly),
            None => self.on_show().and_then(|screen| screen.other_sharing()),
        };
        if let Some(sharing) = sharing {
            self.shared.share(Ok(sharing));
        }
    }

    fn save_replay(&mut self) {
        if let Some((bytes, results)) = self.replay_to_share().zip(self.results()) {
            let name = format!("wallkick-{}.txt", results.setup.mode.name());
            self.shared.effects.push(SideEffect::Download { name, text: code_of(&bytes) + "\n" });
        }
    }
}
