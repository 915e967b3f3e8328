//! The game-state store: one state, the messages that change it, and the signals over it.
//!
//! [`State::reduce`] is a pure function of the state, the time and a message. What it wants done in
//! the world, it returns as effects. Each screen has its own state and actions, and all of them
//! reach what they have in common through [`Shared`].

mod clock;
mod feedback;
mod hint;
mod library;
mod message;
mod navigation;
mod notice;
pub mod picture;
pub mod play;
pub mod practice;
pub mod preferences;
mod reading;
pub mod review;
mod shared;
mod sharing;
#[cfg(feature = "web")]
mod signals;
pub mod viewer;

pub use feedback::{Cue, Feedback, Topic};
pub use library::{Library, LibraryAction};
pub use message::{Action, Arrival, Effect, Message, Moment};
pub use navigation::Step;
pub use notice::Notice;
use play::Play;
use practice::Practice;
pub use reading::{Figures, Status};
pub use shared::{Errand, Shared};
pub use sharing::Sharing;
#[cfg(feature = "web")]
pub use signals::Store;
use viewer::Viewer;

use crate::engine::{Control, Input};
use crate::profile::Profile;
use crate::profile::bindings::Command;
use crate::worker::{Answer, Job};

/// What the page shows.
pub enum Screen {
    Play,
    /// The practice room, and all that uses it: lessons, the trainer, puzzles and the settings' board.
    Practice(Box<Practice>),
    Viewer(Box<Viewer>),
    OpenReplay,
    Lessons,
    Records,
    /// A link that leads nowhere, and why.
    Lost(Notice),
}

pub struct State {
    pub screen: Screen,
    /// Outlives its screen, so that following a link never loses a game.
    pub play: Play,
    pub library: Library,
    pub shared: Shared,
}

impl State {
    pub fn new(profile: Profile, entropy: u64) -> State {
        let shared = Shared::new(profile, entropy);
        State { screen: Screen::Play, play: Play::default(), library: Library::default(), shared }
    }

    pub fn reduce(&mut self, now: Moment, message: impl Into<Message>) -> Vec<Effect> {
        // An event's own time stamp can be older than the last beat.
        self.shared.now = Moment { ms: now.ms.max(self.shared.now.ms), ..now };
        let was_live = self.status().is_live();
        match &mut self.screen {
            Screen::Play => self.play.catch_up(&mut self.shared),
            Screen::Practice(practice) => practice.catch_up(&mut self.shared),
            Screen::Viewer(viewer) => viewer.catch_up(&mut self.shared),
            _ => {}
        }
        match message.into() {
            // These were meant for a running game, and must not undo a stop that the player has yet to see.
            Message::Action(Action::Run(Command::Pause) | Action::Confirm) if was_live && !self.status().is_live() => {}
            Message::Action(action) => self.act(action),
            Message::Arrival(arrival) => self.receive(arrival),
        }
        if let Screen::Practice(practice) = &mut self.screen {
            practice.drop_unanswered(&mut self.shared);
        }
        std::mem::take(&mut self.shared.effects)
    }

    fn act(&mut self, action: Action) {
        let shared = &mut self.shared;
        if !matches!(action, Action::Tick | Action::Press(_) | Action::Release(_) | Action::Gesture) {
            shared.revise();
        }
        match (action, &mut self.screen) {
            (Action::Press(control), _) => self.press(control),
            (Action::Release(control), _) if shared.let_go(control) => self.send(Input::Release(control)),
            (Action::Gesture, _) => self.send(Input::Gesture),
            (Action::Interrupt, _) => self.interrupt(),
            (Action::Run(command), _) => self.run(command),
            (Action::Confirm, _) => match self.status() {
                Status::Paused => self.run(Command::Pause),
                Status::Ready | Status::Over | Status::Won => self.run(Command::NewGame),
                Status::Countdown | Status::Playing => {}
            },
            (Action::Play(action), Screen::Play) => self.play.reduce(action, shared),
            (Action::Practice(action), Screen::Practice(practice)) => practice.reduce(action, shared),
            (Action::Viewer(action), Screen::Viewer(viewer)) => viewer.reduce(action, shared),
            (Action::Preference(action), _) => self.set_preference(action),
            (Action::Library(action), _) => self.library.reduce(action, shared),
            (Action::Go(step), _) => self.go(step),
            (Action::Share, _) => self.share(),
            (Action::ExportFumen, _) => self.export_fumen(),
            (Action::SaveReplay, _) => self.save_replay(),
            (Action::CloseSharing, _) => shared.sharing = None,
            (Action::Dismiss(index), _) => drop(shared.take_notice(index)),
            (Action::Remedy(index), _) => shared.remedy(index),
            _ => {}
        }
    }

    fn receive(&mut self, arrival: Arrival) {
        self.shared.revise();
        match arrival {
            Arrival::Address(address) => self.open(&address),
            Arrival::Choice(choice) => self.play.choose(choice, &self.shared),
            Arrival::Pasted(text) => self.paste(&text),
            Arrival::Fumen(text) => self.open_fumen(&text),
            Arrival::Replay(replay) => self.open_replay(replay),
            Arrival::Queue(text) => {
                if let Screen::Practice(practice) = &mut self.screen {
                    practice.set_queue(&text, &mut self.shared);
                }
            }
            Arrival::Key(key) => self.bind(&key),
            Arrival::Suspended(recording) => self.play.adopt(*recording),
            Arrival::Profile(profile) => self.replace_profile(*profile),
            Arrival::Records(records) => records.into_iter().for_each(|record| _ = self.shared.records.add(record)),
            Arrival::Games(games) => self.shared.send(Job::Export { items: self.shared.profile.items(), games }),
            Arrival::Export(text) => self.shared.send(Job::Import(text)),
            Arrival::Answer(_, Answer::Exported(text)) => library::download_export(text, &mut self.shared),
            Arrival::Answer(_, Answer::Imported(imported)) => self.import(imported),
            Arrival::Answer(ticket, answer) => self.take_answer(ticket, answer),
            Arrival::Notice(notice) => self.shared.notify(notice),
        }
    }

    fn take_answer(&mut self, ticket: u32, answer: Answer) {
        let shared = &mut self.shared;
        match (shared.redeem(ticket), answer, &mut self.screen) {
            (Some(Errand::Hint), Answer::Advice(None), _) => shared.notify(Notice::NoMove),
            (Some(Errand::Hint), Answer::Advice(advice), _) => shared.hint = advice,
            (Some(Errand::BotMove), Answer::Advice(advice), Screen::Play) => self.play.take_bot_move(advice, shared),
            (Some(Errand::Review), Answer::Verdict(verdict), Screen::Viewer(viewer)) => {
                viewer.take_verdict(verdict, shared)
            }
            (Some(_), answer, Screen::Practice(practice)) => practice.take_answer(answer, shared),
            _ => {}
        }
    }

    fn press(&mut self, control: Control) {
        self.shared.hold_down(control);
        match &mut self.screen {
            Screen::Viewer(viewer) => viewer.press(control, &mut self.shared),
            _ => self.send(Input::Press(control)),
        }
    }

    fn send(&mut self, input: Input) {
        match &mut self.screen {
            Screen::Play => self.play.send(input, &mut self.shared),
            Screen::Practice(practice) => practice.send(input, &mut self.shared),
            _ => {}
        }
    }

    /// The player has looked away, and no key-up may ever come.
    fn interrupt(&mut self) {
        self.shared.let_go_of_all();
        match &mut self.screen {
            Screen::Play => self.play.pause(&mut self.shared),
            Screen::Practice(practice) => practice.interrupt(&mut self.shared),
            Screen::Viewer(viewer) => viewer.pause(),
            _ => {}
        }
    }

    fn run(&mut self, command: Command) {
        if let Some(topic) = Topic::asked_by(command) {
            return self.shared.feedback.ask_about(topic);
        }
        match (command, &mut self.screen) {
            (Command::Hint, _) => self.ask_for_hint(),
            (_, Screen::Play) => self.play.run(command, &mut self.shared),
            (_, Screen::Practice(practice)) => practice.run(command, &mut self.shared),
            (_, Screen::Viewer(viewer)) => viewer.run(command, &mut self.shared),
            _ => {}
        }
    }
}
