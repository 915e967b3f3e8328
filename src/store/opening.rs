//! Opens whatever was pasted, dropped, typed in a field or chosen as a file.

use super::screens::practice::Practice;
use super::{Effect, Notice, State};
use crate::content::Content;
use crate::fumen;
use crate::matches::replay::bytes_of_text;
use crate::route::{PracticeLink, Route};
use crate::worker::Job;

/// Where a text came in. That matters for a fumen, and for a text that Wallkick does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Pasted outside any field, and so perhaps not meant for the game.
    Paste,
    Drop,
    Import,
    OpenReplay,
    OpenFumen,
}

impl State {
    pub(super) fn open_text(&mut self, text: String, source: Source) {
        // An unknown text goes to the reader that the player asked for, which says what is wrong with it.
        let content = match (Content::of(&text), source) {
            (Some(content), _) => content,
            (None, Source::Paste) => return,
            (None, Source::Drop) => return self.shared.notify(Notice::UnknownFile),
            (None, Source::Import) => Content::Export,
            (None, Source::OpenReplay) => Content::Replay,
            (None, Source::OpenFumen) => Content::Fumen,
        };
        let opened = match content {
            Content::Export => return self.shared.start_import(text),
            Content::TetrioReplay => return self.shared.start_opening(Job::OpenTetrio(text)),
            Content::TetrioControls => return self.shared.start_opening(Job::ReadControls(text)),
            Content::Replay => return self.open_replay(bytes_of_text(&text), Some(&text)),
            // The coach's own field reviews a fumen, if that places any piece.
            Content::Fumen if source == Source::OpenReplay => {
                self.review_fumen(&text).or_else(|_| self.open_fumen(&text))
            }
            Content::Fumen => self.open_fumen(&text),
            Content::Link(hash) => self.open_link(hash),
            Content::Board(matrix) => fumen::encode(&[fumen::Page::new(matrix)])
                .map_err(Notice::Fumen)
                .and_then(|text| self.open_fumen(&text)),
        };
        if let Err(notice) = opened {
            self.shared.notify(notice);
        }
    }

    fn open_fumen(&mut self, text: &str) -> Result<(), Notice> {
        let practice = Practice::from_fumen(text, &mut self.shared)?;
        // Every page goes in the address, so that a reload keeps them.
        let fumen = fumen::encode(&practice.pages).unwrap_or_default();
        self.show_practice(practice, &PracticeLink { fumen, ..PracticeLink::default() });
        Ok(())
    }

    /// Unlike an address, a bad link leaves the screen as it is.
    fn open_link(&mut self, hash: String) -> Result<(), Notice> {
        if let Route::Practice(link) = Route::parse(&hash).map_err(Notice::Route)? {
            let practice = Practice::from_link(&link, &mut self.shared)?;
            self.show_practice(practice, &link);
        } else {
            self.open_address(&hash);
            self.shared.effects.push(Effect::PushAddress(hash));
        }
        Ok(())
    }
}
