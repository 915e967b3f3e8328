//! Everything that can happen to the store.

use super::screens::play::PlayAction;
use super::screens::practice::PracticeAction;
use super::screens::records::RecordsAction;
use super::screens::room::{RoomAction, RoomEvent};
use super::screens::settings::SettingsAction;
use super::screens::viewer::ViewerAction;
use super::{Device, Notice, PauseCause, Relays, Source, Transition};
use crate::engine::{Control, HandlingField};
use crate::openers::OpenerId;
use crate::profile::Profile;
use crate::profile::bindings::Command;
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::settings::Setting;
use crate::profile::suspended::Change;
use crate::route::GameRequest;
use crate::worker::{Answer, Ticket};

/// When a message is reduced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since the page opened.
    pub ms: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// Something that the player did, or a tick of the clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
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

    // For one screen. An action that arrives after its screen has gone does nothing.
    Play(PlayAction),
    Room(RoomAction),
    Practice(PracticeAction),
    /// Goes on to the next lesson, puzzle, mistake, deal or bag.
    NextTask,
    /// Answers which opener fits, or that none does.
    ChooseOpener(Option<OpenerId>),
    Viewer(ViewerAction),
    Records(RecordsAction),
    Settings(SettingsAction),

    // For what the screens share.
    Go(Transition),
    /// Opens a file, a link, a fumen or whatever else the text turns out to be.
    Open(Source, String),
    SetHandling(HandlingField, u32),
    SetSetting(Setting, u32),
    Export,
    SaveReplay,
    /// Shares the match on show.
    Share,
    /// Says that the lane on show was the player's, or takes that back.
    ClaimLane,
    /// Keeps the imported match on show.
    KeepMatch,
    /// Takes up a settings file's handling and keys, or declines them.
    AnswerControls(bool),
    CloseSharing,
    Dismiss(Notice),
    /// Takes back the step that a notice offers to undo.
    UndoLastStep,
    /// Removes the stored items with these keys, which a notice has reported.
    RemoveDamaged(Vec<String>),
    /// Reloads into the build that a notice has offered.
    Update,
}

/// Something that came from the browser, storage or the worker, with its data.
#[derive(Debug)]
pub enum ExternalEvent {
    Address(String),
    /// Back or Forward, to the address of an earlier [visit](super::State::visit).
    Return(u32, String),
    /// The game to offer, where there is no address.
    GameRequest(GameRequest),
    Device(Device),
    Relays(Relays),
    Room(RoomEvent),
    /// Whether any gamepad is connected.
    Gamepad(bool),
    /// The bytes of a stored game.
    Replay(Vec<u8>),
    /// The unfinished games in storage, as far as they are not what this tab has.
    Suspended(Vec<Change>),
    /// The profile in storage, which another tab may have changed.
    Profile(Box<Profile>),
    /// Games that are in storage.
    Records(Vec<Record>),
    /// Games whose records are of an older version, and incomplete.
    OldGames(Vec<ArchivedGame>),
    /// Games that storage has refused.
    NotArchived(Vec<ArchivedGame>),
    /// A game that has been deleted from storage.
    Deleted(ArchivedGame),
    DeletedInAnotherTab(RecordId),
    /// Every stored game, to export.
    AllGames(Vec<ArchivedGame>),
    Answer(Option<Ticket>, Answer),
    /// The clipboard has taken what was shared.
    Copied,
    Notice(Notice),
}

#[derive(Debug)]
pub enum Message {
    Action(Action),
    External(ExternalEvent),
}

impl<A: Into<Action>> From<A> for Message {
    fn from(action: A) -> Message {
        Message::Action(action.into())
    }
}

impl From<ExternalEvent> for Message {
    fn from(event: ExternalEvent) -> Message {
        Message::External(event)
    }
}

/// Lets a screen's own action be dispatched as it is.
macro_rules! into_action {
    ($($variant:ident($action:ty)),+) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Action {
                Action::$variant(action)
            }
        })+
    };
}

into_action!(
    Run(Command),
    Go(Transition),
    Play(PlayAction),
    Room(RoomAction),
    Practice(PracticeAction),
    Viewer(ViewerAction),
    Records(RecordsAction),
    Settings(SettingsAction)
);
