//! The game-state store: one state, the messages that change it, and the signals over it.
//!
//! [`State::reduce`] is a pure function of the state, the time and a message. What it wants done in
//! the browser, it returns as effects. Each [`Screen`] has its own state and reducer, and [`Shared`] holds what they
//! have in common.

mod archive;
mod board;
pub mod board_cells;
mod bot;
mod chunks;
pub(crate) mod clock;
mod countdown;
mod danger;
mod device;
pub(crate) mod driver;
mod effect;
mod feedback;
mod form;
mod gesture;
mod hint;
mod jobs;
mod lanes;
mod message;
mod navigation;
mod notice;
mod number_input;
mod picture;
pub(crate) mod pool;
mod practice_board;
mod reducer;
mod relays;
mod screen;
mod selectors;
mod shared;
mod sharing;
#[cfg(feature = "web")]
mod signals;
mod undo;
mod unsaved;

pub use board::{BoardAction, BoardState, PauseCause, Status};
pub use chunks::{Chunk, ScreensEvent, ScreensReducer};
pub use device::Device;
pub use effect::{RelayEffect, SideEffect};
pub use feedback::{Callout, Cue, Feedback, Highlight, Topic, intensity};
pub use form::{FormField, RuleGroup};
pub use gesture::{FingerAt, Gesture, GestureTip};
pub use hint::HintSource;
pub use jobs::PendingJob;
pub use lanes::Connection;
pub use message::{ExternalEvent, Message, Moment, Source, StoreAction};
pub use notice::Notice;
pub use picture::Picture;
pub use pool::{ChosenFile, Errand, Pool, Reviews};
pub(crate) use practice_board::BoardChange;
pub use practice_board::PracticeBoard;
pub use relays::{Relays, RoomsOff, read_relays};
pub(crate) use screen::OnShow;
pub use screen::{BackgroundScreen, Screen, ScreenAction, ScreenPart, ScreenView};
pub use selectors::Banner;
pub use shared::Shared;
pub use sharing::{LinkKind, ShareAction, Sharing};
#[cfg(feature = "web")]
pub use signals::{Store, use_store};
pub(crate) use undo::Discarded;
pub use undo::Undoable;
pub use unsaved::Eviction;

use crate::profile::Profile;
use crate::screens::play::Play;

pub struct State {
    pub(crate) on_show: OnShow,
    /// Counts changes of screen. Opening the same screen again is a new visit.
    pub visit: u32,
    /// The play screen's state. It outlives its screen, so that following a link never loses a game.
    pub play: Play,
    /// So does a room, so that looking at a replay is not leaving it. `None` until its chunk has come.
    pub(crate) background: Option<Box<dyn BackgroundScreen>>,
    pub shared: Shared,
    history: navigation::History,
    chunks: chunks::Chunks,
}

impl State {
    pub fn new(profile: Profile, device: Device, entropy: u64) -> State {
        State {
            on_show: OnShow::Play,
            visit: 0,
            play: Play::default(),
            background: None,
            shared: Shared::new(profile, device, entropy),
            history: Default::default(),
            chunks: Default::default(),
        }
    }
}
