//! Everything that can happen to the store.

use std::sync::Arc;

use engine::{Control, HandlingField, Rule, Ruleset};

use super::{Chunk, Device, Notice, PauseCause, Relays, ScreenAction, ScreensEvent, ScreensReducer};
use crate::profile::Profile;
use crate::profile::bindings::Command;
use crate::profile::settings::Setting;
use crate::profile::suspended::{Change, Suspended};
use crate::route::GameRequest;

/// When a message is reduced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since the page opened.
    pub ms: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// Something that the player did, or a tick of the clock.
#[derive(Clone, Debug)]
pub enum StoreAction {
    // For the board on show.
    Tick,
    /// No key-up may ever come, so the game pauses.
    Interrupt(PauseCause),
    Press(Control),
    Release(Control),
    /// The same by the second of two people on this device.
    SecondPress(Control),
    SecondRelease(Control),
    /// A press and its release, made by a gesture.
    Gesture(Control),
    Run(Command),
    /// The Shift that held the piece has turned out to be the start of Shift+Tab.
    TakeBackHold,
    /// Enter: starts or resumes a game, or goes on from a task that is done.
    Confirm,

    /// Goes on to the next lesson, puzzle, mistake, deal or bag.
    NextTask,
    /// The key or pad button that a screen is waiting for.
    ChooseKey(String),
    CancelKey,
    /// Any screen's own action.
    Screen(Arc<dyn ScreenAction>),

    // For what the screens share.
    /// Opens a link, a fumen or whatever else the text turns out to be.
    Open(Source, String),
    /// Sets one of the rules that the screen's form is for.
    SetRule(Rule, u32),
    SetRuleset(Ruleset),
    SetHandling(HandlingField, u32),
    SetSetting(Setting, u32),
    Export,
    Install,
    CloseSharing,
    Dismiss(Notice),
    /// Takes back the step that a notice offers to undo.
    UndoLastStep,
    /// Removes the stored items with these keys, which a notice has reported.
    RemoveDamaged(Vec<String>),
    /// Reloads into the build that a notice has offered.
    Update,
    /// Fetches again the chunks that failed.
    RetryChunks,
}

/// Where a text came in. That matters for a fumen, and for a text that Wallkick does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Pasted outside any field, and so perhaps not meant for the game.
    Paste,
    Drop,
    Import,
    Analyse,
    OpenFumen,
}

/// Something that came from the browser, storage or the worker, with its data.
#[derive(Debug)]
pub enum ExternalEvent {
    Address(String),
    /// A link to the screen on show.
    SameAddress(String),
    /// Back or Forward, to the address of an earlier [visit](super::State::visit).
    Return(u32, String),
    /// The game to offer, where there is no address.
    GameRequest(GameRequest),
    Device(Device),
    Relays(Relays),
    ScreensLoaded(ScreensReducer),
    JapaneseLoaded,
    ChunkFailed(Chunk),
    Screens(ScreensEvent),
    /// Whether any gamepad is connected.
    Gamepad(bool),

    /// The unfinished games in storage, as far as they are not what this tab has.
    Suspended(Vec<Change>),
    /// Those that are not the current one of their kind.
    SpareGames(Vec<Suspended>),

    /// The profile in storage, which another tab may have changed.
    Profile(Box<Profile>),

    /// The clipboard has taken what was shared.
    Copied,
    Notice(Notice),
}

#[derive(Debug)]
pub enum Message {
    Action(StoreAction),
    External(ExternalEvent),
}

impl<A: Into<StoreAction>> From<A> for Message {
    fn from(action: A) -> Message {
        Message::Action(action.into())
    }
}

impl From<ExternalEvent> for Message {
    fn from(event: ExternalEvent) -> Message {
        Message::External(event)
    }
}

impl From<ScreensEvent> for Message {
    fn from(event: ScreensEvent) -> Message {
        ExternalEvent::Screens(event).into()
    }
}

impl From<Command> for StoreAction {
    fn from(command: Command) -> StoreAction {
        StoreAction::Run(command)
    }
}

/// Lets a screen's own action be dispatched as it is.
impl<A: ScreenAction> From<A> for StoreAction {
    fn from(action: A) -> StoreAction {
        StoreAction::Screen(Arc::new(action))
    }
}
