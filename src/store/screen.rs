//! What the store asks of a screen. Each is a folder of `screens/`, and Play is the only one that the store names.

use std::any::Any;
use std::fmt::Debug;

use coach::practice::lessons::Status as TaskStatus;
use coach::{Advice, Aim};
use engine::matches::{LaneId, Results};
use engine::{Placement, Rule, Rules, Ruleset};

use super::board_cells::Cell;
use super::{BoardAction, BoardState, HintSource, PendingJob, PracticeBoard, Shared, Sharing, State};
use crate::worker::Answer;

/// A screen's state. A page with no board and nothing to ask of the worker needs none of the methods.
pub trait Screen: ScreenView + Any + Send + Sync {
    /// The board of a screen that is played in a sandbox.
    fn practice_board(&self) -> Option<&PracticeBoard> {
        None
    }

    fn board(&self) -> Option<&dyn BoardState> {
        Some(self.practice_board()?)
    }

    /// Takes what the keys and the clock ask of any screen.
    fn reduce_board(&mut self, _action: BoardAction, _shared: &mut Shared) {}

    /// Takes the answer to the job that it has asked for.
    fn take_answer(&mut self, _job: PendingJob, _answer: Answer, _shared: &mut Shared) {}

    /// Back or Forward has led to one of its addresses. It is as it was left.
    fn come_back(&mut self, _address: &str, _shared: &mut Shared) {}

    /// Whether its address would by now lead to something else.
    fn is_outdated(&self, _shared: &Shared) -> bool {
        false
    }

    /// More records have been read from storage.
    fn take_records(&mut self, _shared: &mut Shared) {}

    // How its board looks and plays.

    /// Where the next piece should go.
    fn guide(&self) -> Option<Placement> {
        None
    }

    /// What the player's board shows, where that is not simply its game.
    fn cells(&self, _shared: &Shared) -> Option<Vec<Cell>> {
        None
    }

    fn hides_board(&self) -> bool {
        false
    }

    /// Whether the page scrolls, and its board takes keys only while it has the focus.
    fn scrolls(&self) -> bool {
        false
    }

    fn offers_undo(&self) -> bool {
        self.practice_board().is_some()
    }

    fn offers_hints(&self) -> bool {
        false
    }

    /// The player has asked for a hint.
    fn hint_source(&mut self, _shared: &mut Shared) -> HintSource {
        HintSource::Coach
    }

    /// What the coach plays for, where the board is from a game. Elsewhere a setting says.
    fn aim(&self) -> Option<Aim> {
        None
    }

    /// Takes back the latest step of a task. Returns whether there was one.
    fn step_back(&mut self, _shared: &mut Shared) -> bool {
        false
    }

    // A lesson, a puzzle or a drill.

    fn is_task(&self) -> bool {
        false
    }

    /// `None` until the task has come.
    fn task_status(&self) -> Option<TaskStatus> {
        None
    }

    fn go_to_next(&mut self, _shared: &mut Shared) {}

    // The match that it plays or shows.

    /// How that stands or, in a replay, how it ended.
    fn results(&self) -> Option<Results> {
        None
    }

    /// Two people on one device have none between them.
    fn own_lane(&self, _shared: &Shared) -> Option<LaneId> {
        None
    }

    /// An import and a fumen have none.
    fn replay_bytes(&self) -> Option<Vec<u8>> {
        None
    }

    /// What Share gives for a match that has no replay.
    fn other_sharing(&self) -> Option<Sharing> {
        None
    }

    // Its forms.

    /// The rules that they set.
    fn rules(&self) -> Option<Rules> {
        None
    }

    fn set_rule(&mut self, _rule: Rule, _value: u32, _shared: &mut Shared) {}

    fn set_ruleset(&mut self, _ruleset: Ruleset, _shared: &mut Shared) {}

    /// Which of two players on this device they set the keys and handling of.
    fn edited_player(&self) -> Option<usize> {
        None
    }

    /// Whether the next key or pad button is to be bound, and not played.
    fn awaits_key(&self) -> bool {
        false
    }

    /// Ends that wait, with a key or without.
    fn take_key(&mut self, _key: Option<String>, _shared: &mut Shared) {}
}

/// A screen, or a part of one that has actions and views of its own.
pub trait ScreenPart: 'static {
    fn of(screen: &dyn Any) -> Option<&Self>;

    fn of_mut(screen: &mut dyn Any) -> Option<&mut Self>;
}

impl<S: Screen> ScreenPart for S {
    fn of(screen: &dyn Any) -> Option<&S> {
        screen.downcast_ref()
    }

    fn of_mut(screen: &mut dyn Any) -> Option<&mut S> {
        screen.downcast_mut()
    }
}

/// A screen's part of the page. Its `view.rs` implements this.
#[cfg(feature = "web")]
pub trait ScreenView {
    /// It is mounted afresh at each visit.
    fn view(&self) -> leptos::prelude::AnyView;

    /// The part of the site that the header marks.
    fn tab(&self) -> Option<crate::route::Tab> {
        None
    }

    /// For the page's frame, whose layout follows them.
    fn classes(&self) -> &'static str {
        ""
    }
}

/// Without Leptos, screens have no views.
#[cfg(not(feature = "web"))]
pub trait ScreenView {}

#[cfg(not(feature = "web"))]
impl<S> ScreenView for S {}

/// A screen that goes on behind the others, as an online room does.
pub trait BackgroundScreen: Screen {
    /// Follows a link to it.
    fn open(&mut self, invite: &str, shared: &mut Shared);

    /// Where to go back to it, while the player is in it.
    fn address(&self) -> Option<String>;

    /// Before every message.
    fn keep_up(&mut self, shared: &mut Shared);

    /// After every message. Returns whether it needs the player back.
    fn settle(&mut self, is_on_show: bool, shared: &mut Shared) -> bool;

    fn take_bot_move(&mut self, seed: u64, advice: Option<&Advice>);
}

/// An action that the root reducer does not know, and so need not link. It does nothing once its screen has gone.
pub trait ScreenAction: Debug + Send + Sync + 'static {
    fn apply(&self, state: &mut State);
}

pub(crate) enum OnShow {
    /// Its state is [`State::play`].
    Play,
    /// Its state is [`State::background`].
    Background,
    Other(Box<dyn Screen>),
    /// The screen of this address is in a chunk that has yet to come.
    Loading(super::Chunk, String),
}

impl<S: Screen> From<S> for OnShow {
    fn from(screen: S) -> OnShow {
        OnShow::Other(Box::new(screen))
    }
}

impl State {
    /// `None` while it is loading.
    pub fn on_show(&self) -> Option<&dyn Screen> {
        match &self.on_show {
            OnShow::Play if self.loading_screen().is_some() => None,
            OnShow::Play => Some(&self.play),
            OnShow::Background => Some(self.background.as_deref()?),
            OnShow::Other(screen) => Some(&**screen),
            OnShow::Loading(..) => None,
        }
    }

    /// Runs a reducer of whichever screen is on show.
    pub(crate) fn with_screen(&mut self, reduce: impl FnOnce(&mut dyn Screen, &mut Shared)) {
        if let Some((screen, shared)) = self.on_show_mut() {
            reduce(screen, shared);
        }
    }

    pub(crate) fn on_show_mut(&mut self) -> Option<(&mut dyn Screen, &mut Shared)> {
        if self.loading_screen().is_some() {
            return None;
        }
        let screen: &mut dyn Screen = match &mut self.on_show {
            OnShow::Play => &mut self.play,
            OnShow::Background => self.background.as_deref_mut()?,
            OnShow::Other(screen) => &mut **screen,
            OnShow::Loading(..) => return None,
        };
        Some((screen, &mut self.shared))
    }

    /// One screen's state, while that screen is on show.
    pub fn screen<S: ScreenPart>(&self) -> Option<&S> {
        S::of(self.on_show()?)
    }

    pub(crate) fn screen_mut<S: ScreenPart>(&mut self) -> Option<(&mut S, &mut Shared)> {
        let (screen, shared) = self.on_show_mut()?;
        Some((S::of_mut(screen)?, shared))
    }

    pub fn is_play_screen(&self) -> bool {
        matches!(self.on_show, OnShow::Play)
    }

    pub fn is_background_on_show(&self) -> bool {
        matches!(self.on_show, OnShow::Background)
    }

    /// The address of the room that the player is in.
    pub fn background_address(&self) -> Option<String> {
        self.background.as_ref()?.address()
    }
}
