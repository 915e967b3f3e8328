//! The game-state store: one state, the actions that change it, and the signals over it.

mod clock;
pub mod picture;
#[cfg(feature = "web")]
mod signals;

use clock::Clock;
#[cfg(feature = "web")]
pub use signals::Store;

use crate::engine::{Control, Dice, Event, Game, Input, Locked, Mode, Outcome, Phase, Setup};
use crate::route::{self, Choice, RouteError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(String),
    Tick,
    Press(Control),
    Release(Control),
    NewGame,
    TogglePause,
    Pause,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Playing,
    Paused,
    Over,
    Won,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["ready", "playing", "paused", "over", "won"][self as usize]
    }
}

pub struct State {
    pub route: Result<Choice, RouteError>,
    pub game: Game,
    pub last_lock: Option<Locked>,
    /// Rises whenever more than the piece in play or the clock has changed.
    pub revision: u32,
    started: bool,
    clock: Clock,
    seeds: Dice,
}

fn game(seed: u64, level: Option<u8>) -> Game {
    let mut rules = Mode::Marathon.rules();
    rules.level = level.unwrap_or(1);
    Game::new(&Setup::new(rules, seed)).expect("the route's level was checked")
}

impl State {
    pub fn new(entropy: u64) -> State {
        State {
            route: Ok(Choice::default()),
            game: game(0, None),
            last_lock: None,
            revision: 0,
            started: false,
            clock: Clock::default(),
            seeds: Dice::new(entropy),
        }
    }

    pub fn status(&self) -> Status {
        match self.game.phase() {
            _ if !self.started => Status::Ready,
            Phase::Ended(Outcome::Won) => Status::Won,
            Phase::Ended(_) => Status::Over,
            _ if self.clock.is_running() => Status::Playing,
            _ => Status::Paused,
        }
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn next_deadline(&self) -> Option<u64> {
        self.clock.page_time(self.game.next_deadline()?)
    }

    pub fn reduce(&mut self, now: u64, action: Action) {
        if !self.clock.catch_up(now) {
            self.pause();
        }
        let events = self.game.advance(self.clock.time());
        self.note(events);
        if !matches!(action, Action::Tick | Action::Press(_) | Action::Release(_)) {
            self.revision += 1;
        }
        match action {
            Action::Open(hash) => {
                self.pause();
                self.route = route::parse(&hash);
            }
            Action::Tick => {}
            Action::Press(control) => self.send(Input::Press(control)),
            Action::Release(control) => self.send(Input::Release(control)),
            Action::NewGame => {
                let choice = self.route.clone().unwrap_or_default();
                self.game = game(choice.seed.unwrap_or_else(|| self.seeds.roll(1 << 31) as u64), choice.level);
                (self.started, self.last_lock, self.clock) = (true, None, Clock::default());
                self.clock.start(now);
            }
            Action::TogglePause if self.status() == Status::Paused => self.clock.start(now),
            Action::TogglePause | Action::Pause => self.pause(),
            Action::PlayOn if self.game.can_play_on() => {
                self.clock = Clock::stopped_at(self.game.now());
                self.clock.start(now);
                self.send(Input::PlayOn);
            }
            Action::PlayOn => {}
        }
    }

    fn pause(&mut self) {
        self.send(Input::ReleaseAll);
        self.clock.stop();
        self.revision += 1;
    }

    fn send(&mut self, input: Input) {
        if self.clock.is_running() {
            let events = self.game.apply(self.clock.time(), input);
            self.note(events);
        }
    }

    fn note(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::Shifted | Event::Rotated | Event::SoftDropped => continue,
                Event::Locked(locked) => self.last_lock = Some(locked),
                Event::Ended(_) => self.clock.stop(),
                _ => {}
            }
            self.revision += 1;
        }
    }
}
