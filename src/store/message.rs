//! All that can happen to the store, and all that it can ask for.

use super::navigation::Step;
use super::play::PlayAction;
use super::practice::PracticeAction;
use super::preferences::Preference;
use super::viewer::ViewerAction;
use super::{Cue, Extras, LibraryAction, Notice};
use crate::engine::{Control, Mode};
use crate::profile::bindings::Command;
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::{Item, Profile};
use crate::replay::{Recording, Replay, ReplayError};
use crate::route::GameRequest;
use crate::worker::{Answer, Job};

/// When a message is reduced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since the page opened.
    pub ms: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// Something the player did, or a beat of the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tick,
    /// The device changed: its theme, its pixel ratio or its pads.
    Refresh,
    /// The page was hidden or lost the focus, or a pad was unplugged.
    Interrupt,
    Press(Control),
    Release(Control),
    /// The next presses come from gestures.
    Gesture,
    /// A command that is not a control.
    Run(Command),
    /// Enter: starts or resumes a game.
    Confirm,
    Play(PlayAction),
    Practice(PracticeAction),
    Viewer(ViewerAction),
    Preference(Preference),
    Library(LibraryAction),
    Go(Step),
    Share,
    ExportFumen,
    SaveReplay,
    CloseSharing,
    Dismiss(usize),
    /// Does what a notice offers.
    Remedy(usize),
}

impl Action {
    /// Whether it comes many times a second, and can change nothing but the board on show.
    pub fn is_play(self) -> bool {
        matches!(self, Action::Tick | Action::Press(_) | Action::Release(_) | Action::Gesture)
    }
}

/// Something that came in from outside, with its data.
#[derive(Debug)]
pub enum ExternalEvent {
    Address(String),
    /// The game to offer, where there is no address.
    GameRequest(GameRequest),
    /// Text pasted outside any field, which may or may not be meant for the game.
    Pasted(String),
    Fumen(String),
    Queue(String),
    Replay(Result<Replay, ReplayError>),
    /// The key or pad button pressed while rebinding.
    Key(String),
    Suspended(Box<Recording>),
    /// The profile as another tab has left it.
    Profile(Box<Profile>),
    Records(Vec<Record>),
    /// Every stored game, to export.
    Games(Vec<ArchivedGame>),
    /// The text of an export, to import.
    Export(String),
    Answer(u32, Answer),
    Notice(Notice),
    Extras(&'static Extras),
}

#[derive(Debug)]
pub enum Message {
    Action(Action),
    ExternalEvent(ExternalEvent),
}

impl From<Action> for Message {
    fn from(action: Action) -> Message {
        Message::Action(action)
    }
}

impl From<ExternalEvent> for Message {
    fn from(arrival: ExternalEvent) -> Message {
        Message::ExternalEvent(arrival)
    }
}

/// Work for the browser.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// A sound, and how far to the right it comes from: -100 to 100.
    Cue(Cue, i8),
    SaveSetting(Item),
    /// Saves a mode's unfinished game.
    Suspend(Mode),
    /// Removes a mode's saved game.
    Abandon(Mode),
    /// Files a game, keeping its saved copy until that has succeeded.
    Finish(Box<(Replay, ArchivedGame)>),
    File(Vec<ArchivedGame>),
    Delete(RecordId),
    LoadRecords,
    LoadReplay(RecordId),
    RemoveDamaged(Vec<String>),
    /// Reads every game, for an export.
    GatherGames,
    /// Sends the worker a job, with the ticket that its answer will carry.
    Ask(u32, Job),
    /// Makes a hash the address, as a new entry of the history.
    PushAddress(String),
    ReplaceAddress(String),
    CopyLink(String),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    Update,
}
