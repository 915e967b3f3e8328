//! The game-state store: one state, the messages that change it, and the signals over it.
//!
//! [`State::reduce`] is a pure function of the state, the time and a message. What it wants done in
//! the browser, it returns as effects. Each screen has its own state and reducer, in [`screens`], and
//! [`Shared`] holds what they have in common.

mod archive;
mod board;
pub mod board_cells;
mod bot;
mod clock;
mod device;
mod driver;
mod effect;
mod feedback;
mod form;
mod friends;
mod gesture;
mod hint;
mod history;
mod imports;
mod jobs;
mod lanes;
mod message;
mod navigation;
mod notice;
mod number_input;
mod opening;
mod picture;
mod practice_board;
mod reducer;
mod relays;
pub mod screens;
mod selectors;
mod shared;
mod sharing;
#[cfg(feature = "web")]
mod signals;
mod task;
mod tension;
mod undo;

pub use board::{PauseCause, Status};
pub use device::Device;
pub use effect::Effect;
pub use feedback::{Callout, Cue, Feedback, Highlight, Topic, worth};
pub use form::{FormField, RuleGroup};
pub use gesture::{FingerAt, Gesture, GestureTip};
pub use jobs::PendingJob;
pub use lanes::Connection;
pub use message::{Action, ExternalEvent, Message, Moment};
pub use navigation::Transition;
pub use notice::Notice;
pub use opening::Source;
pub use picture::Picture;
pub use practice_board::PracticeBoard;
pub use relays::{Relays, RoomsOff, read_relays};
use screens::play::Play;
use screens::room::Room;
pub use screens::{Screen, ScreenKind};
pub use selectors::Banner;
pub use shared::Shared;
pub use sharing::Sharing;
#[cfg(feature = "web")]
pub use signals::{Store, use_store};
pub use undo::Undoable;

use crate::profile::Profile;

pub struct State {
    pub screen: Screen,
    /// Counts changes of screen. Opening the same screen again is a new visit.
    pub visit: u32,
    /// The play screen's state. It outlives its screen, so that following a link never loses a game.
    pub play: Play,
    /// So does a room, so that looking at a replay is not leaving it.
    pub room: Room,
    pub shared: Shared,
    history: history::History,
}

impl State {
    pub fn new(profile: Profile, device: Device, entropy: u64) -> State {
        let shared = Shared::new(profile, device, entropy);
        State {
            screen: Screen::Play,
            visit: 0,
            play: Play::default(),
            room: Room::default(),
            shared,
            history: Default::default(),
        }
    }
}
