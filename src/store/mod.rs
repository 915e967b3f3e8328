//! The game-state store: one state, the messages that change it, and the signals over it.
//!
//! [`State::reduce`] is a pure function of the state, the time and a message. What it wants done in
//! the world, it returns as effects. Each screen has its own state and actions, and all of them
//! reach what they have in common through [`Shared`]. All but playing a game is left to the [`Extras`].

mod activity;
pub mod board_cells;
mod clock;
mod extras;
mod feedback;
mod hint;
mod library;
mod message;
mod navigation;
mod notice;
pub mod play;
pub mod practice;
pub mod preferences;
pub mod review;
mod selectors;
mod shared;
mod sharing;
#[cfg(feature = "web")]
mod signals;
pub mod viewer;

use activity::Activity;
pub use extras::{EXTRAS, Extras};
pub use feedback::{Cue, Feedback, Topic};
pub use library::{Library, LibraryAction};
pub use message::{Action, Effect, ExternalEvent, Message, Moment};
pub use navigation::Step;
pub use notice::Notice;
use play::Play;
use practice::Practice;
pub use selectors::{Figures, Status};
pub use shared::{PendingJob, Shared};
pub use sharing::Sharing;
#[cfg(feature = "web")]
pub use signals::Store;
use viewer::Viewer;

use crate::engine::Input;
use crate::profile::Profile;
use crate::profile::bindings::Command;

/// What the page shows.
pub enum Screen {
    Play,
    /// The practice room, and all that uses it: lessons, the trainer, puzzles and the settings' board.
    Practice(Box<Practice>),
    Viewer(Box<Viewer>),
    OpenReplay,
    Lessons,
    Records,
    /// A screen that waits for the [`Extras`].
    Loading,
    /// A link that leads nowhere, and why.
    Lost(Notice),
}

pub struct State {
    pub screen: Screen,
    /// Outlives its screen, so that following a link never loses a game.
    pub play: Play,
    pub library: Library,
    pub shared: Shared,
    extras: Option<&'static Extras>,
    /// The latest message for the extras, until they arrive.
    waiting: Option<Message>,
}

impl State {
    pub fn new(profile: Profile, entropy: u64) -> State {
        State {
            screen: Screen::Play,
            play: Play::default(),
            library: Library::default(),
            shared: Shared::new(profile, entropy),
            extras: None,
            waiting: None,
        }
    }

    pub fn has_extras(&self) -> bool {
        self.extras.is_some()
    }

    pub fn reduce(&mut self, now: Moment, message: impl Into<Message>) -> Vec<Effect> {
        // An event's own time stamp can be older than the last beat.
        self.shared.now = Moment { ms: now.ms.max(self.shared.now.ms), ..now };
        let was_live = self.status().is_live();
        self.with_activity(&|activity, shared| activity.catch_up(shared));
        match message.into() {
            // These were meant for a running game, and must not undo a stop that the player has yet to see.
            Message::Action(Action::Run(Command::Pause) | Action::Confirm) if was_live && !self.status().is_live() => {}
            Message::Action(action) => self.act(action),
            Message::ExternalEvent(arrival) => self.receive(arrival),
        }
        self.with_activity(&|activity, shared| activity.settle(shared));
        std::mem::take(&mut self.shared.effects)
    }

    fn act(&mut self, action: Action) {
        let shared = &mut self.shared;
        if !action.is_play() {
            shared.revise();
        }
        match action {
            Action::Press(control) => {
                shared.hold_down(control);
                self.with_activity(&|activity, shared| activity.press(control, shared));
            }
            Action::Release(control) if shared.let_go(control) => self.send(Input::Release(control)),
            Action::Gesture => self.send(Input::Gesture),
            Action::Interrupt => self.interrupt(),
            Action::Run(command) => self.run(command),
            Action::Confirm => match self.status() {
                Status::Paused => self.run(Command::Pause),
                Status::Ready | Status::Over | Status::Won => self.run(Command::NewGame),
                Status::Countdown | Status::Playing => {}
            },
            Action::Play(action) if matches!(self.screen, Screen::Play) => self.play.reduce(action, shared),
            Action::Preference(preference) => self.set_preference(preference),
            Action::Dismiss(index) => drop(shared.take_notice(index)),
            Action::Remedy(index) => shared.remedy(index),
            Action::Tick | Action::Refresh | Action::Release(_) | Action::Play(_) => {}
            _ => self.hand_on(action.into()),
        }
    }

    fn receive(&mut self, arrival: ExternalEvent) {
        self.shared.revise();
        match arrival {
            ExternalEvent::Address(address) => self.open(address),
            ExternalEvent::GameRequest(request) => self.play.choose(request, &self.shared),
            ExternalEvent::Suspended(recording) => self.play.adopt(*recording),
            ExternalEvent::Profile(profile) => self.replace_profile(*profile),
            ExternalEvent::Notice(notice) => self.shared.notify(notice),
            ExternalEvent::Extras(extras) => {
                self.extras = Some(extras);
                self.shared.keep_notices(|notice| *notice != Notice::Incomplete);
                self.waiting.take().into_iter().for_each(|message| self.hand_on(message));
            }
            _ => self.hand_on(arrival.into()),
        }
    }

    fn hand_on(&mut self, message: Message) {
        match (self.extras, &self.screen) {
            (Some(extras), _) => (extras.reduce)(self, message),
            // The address that is being opened keeps its place.
            (None, Screen::Loading) if self.waiting.is_some() => {}
            (None, _) => self.waiting = Some(message),
        }
    }

    fn with_activity(&mut self, act: &dyn Fn(&mut dyn Activity, &mut Shared)) {
        let activity = match &mut self.screen {
            Screen::Play => Some(&mut self.play as &mut dyn Activity),
            screen => self.extras.and_then(|extras| (extras.activity)(screen)),
        };
        if let Some(activity) = activity {
            act(activity, &mut self.shared);
        }
    }

    fn send(&mut self, input: Input) {
        self.with_activity(&|activity, shared| activity.send(input, shared));
    }

    fn interrupt(&mut self) {
        self.shared.let_go_of_all();
        self.with_activity(&|activity, shared| activity.interrupt(shared));
    }

    fn run(&mut self, command: Command) {
        match (Topic::asked_by(command), command) {
            (Some(topic), _) => self.shared.feedback.ask_about(topic),
            (None, Command::Hint) => self.hand_on(Action::Run(command).into()),
            (None, _) => self.with_activity(&|activity, shared| activity.run(command, shared)),
        }
    }
}
