//! The thin layer of signals that components read the state through.

use leptos::either::Either;
use leptos::prelude::*;

use super::{Effect, Message, Moment, State};
use crate::text::{LANGUAGES, Text};

type Runner = std::rc::Rc<dyn Fn(Effect)>;
type Selector<T> = Box<dyn Fn(&State) -> T + Send + Sync>;

/// A handle on the state, provided by context.
#[derive(Clone, Copy)]
pub struct Store {
    state: StoredValue<State>,
    /// Fires after every action.
    frame: Trigger,
    /// Fires only when more than the piece in play or the clock has changed.
    page: Trigger,
    /// Fires after every message but those of play.
    rest: Trigger,
    runner: StoredValue<Option<Runner>, LocalStorage>,
    /// An index into `LANGUAGES`.
    browser_language: usize,
}

impl Store {
    pub fn provide(state: State, browser_language: usize) -> Store {
        let (state, runner) = (StoredValue::new(state), StoredValue::new_local(None));
        let [frame, page, rest] = std::array::from_fn(|_| Trigger::new());
        let store = Store { state, frame, page, rest, runner, browser_language };
        provide_context(store);
        store
    }

    pub fn get() -> Store {
        use_context().unwrap_or_else(|| unreachable!("components are mounted under a store"))
    }

    /// Sets what carries out the reducer's effects.
    pub fn run_effects_with(self, runner: Runner) {
        self.runner.set_value(Some(runner));
    }

    pub fn dispatch(self, message: impl Into<Message>) {
        self.reduce(window().performance().map_or(0.0, |clock| clock.now()), message.into());
    }

    /// Reduces a message at an event's own time stamp.
    pub fn dispatch_at(self, event: &web_sys::Event, message: impl Into<Message>) {
        self.reduce(event.time_stamp(), message.into());
    }

    fn reduce(self, time_stamp: f64, message: Message) {
        let Some(mut state) = self.state.try_write_value() else { return };
        let is_play = matches!(message, Message::Action(action) if action.is_play());
        let revision = state.shared.revision;
        let effects = state.reduce(Moment { ms: time_stamp as u64, date: js_sys::Date::now() as u64 }, message);
        let revised = state.shared.revision != revision;
        drop(state);
        // First, so that a screen that is going is not brought up to date.
        if !is_play {
            self.rest.notify();
        }
        self.frame.notify();
        if revised {
            self.page.notify();
        }
        if let Some(run) = self.runner.get_value() {
            effects.into_iter().for_each(&*run);
        }
    }

    /// Whether the component that made the store is still mounted.
    pub fn is_alive(self) -> bool {
        !self.state.is_disposed()
    }

    /// The tag and strings of the language in use.
    pub fn language(self) -> (&'static str, &'static Text) {
        let chosen = usize::from(self.state().shared.profile.settings.language).checked_sub(1);
        LANGUAGES[chosen.unwrap_or(self.browser_language)]
    }

    pub fn words(self) -> &'static Text {
        self.language().1
    }

    /// Reads the state without following it.
    pub fn state(self) -> impl std::ops::Deref<Target = State> {
        self.state.read_value()
    }

    fn select<T: Send + Sync + 'static>(self, trigger: Trigger, selector: Selector<T>) -> Signal<T> {
        Signal::derive(move || {
            trigger.track();
            selector(&self.state())
        })
    }

    /// A handle to read the settings and the screen through: what follows it costs a lock nothing.
    pub fn ignoring_play(self) -> Store {
        Store { page: self.rest, ..self }
    }

    /// Text that follows the state.
    pub fn text(self, selector: impl Fn(&State) -> String + Send + Sync + 'static) -> Signal<String> {
        self.select(self.page, Box::new(selector))
    }

    /// Text that also follows the piece in play and the clock.
    pub fn live_text(self, selector: impl Fn(&State) -> String + Send + Sync + 'static) -> Signal<String> {
        self.select(self.frame, Box::new(selector))
    }

    pub fn flag(self, selector: impl Fn(&State) -> bool + Send + Sync + 'static) -> Signal<bool> {
        self.select(self.page, Box::new(selector))
    }

    /// Runs now and after every message, for as long as the calling component lives.
    pub fn on_change(self, run: Box<dyn FnMut()>) {
        follow(self.frame, run);
    }

    /// The same, but not when only the piece in play or the clock has changed.
    pub fn on_revision(self, run: Box<dyn FnMut()>) {
        follow(self.page, run);
    }

    /// A part of the page that is made afresh whenever its key changes.
    pub fn region(
        self,
        key: impl Fn(&State) -> u64 + Send + Sync + 'static,
        view: impl Fn(&State) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        self.boxed_region(Box::new(key), Box::new(view))
    }

    fn boxed_region(self, key: Selector<u64>, view: Selector<AnyView>) -> AnyView {
        let key = Memo::new(move |_| {
            self.page.track();
            key(&self.state())
        });
        // Alternating sides makes Leptos replace the elements rather than reuse them, which is what
        // restarts their animations.
        let mut left = false;
        let render = move || {
            key.get();
            left = !left;
            let view = untrack(|| view(&self.state()));
            if left { Either::Left(view) } else { Either::Right(view) }
        };
        render.into_any()
    }
}

fn follow(trigger: Trigger, mut run: Box<dyn FnMut()>) {
    StoredValue::new_local(RenderEffect::new(move |_| {
        trigger.track();
        untrack(&mut run);
    }));
}
