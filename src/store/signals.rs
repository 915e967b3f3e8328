//! The store as components see it: they select signals from it, and change it by dispatching.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Message, Moment, ScreenPart, SideEffect, State};

/// Hears of the state after a message. Returns `false` once its component has gone.
type Subscriber = Box<dyn FnMut(&State) -> bool>;
/// Carries out an effect, or gives it back for the next runner.
type EffectRunner = Box<dyn Fn(SideEffect) -> Option<SideEffect>>;

#[derive(Clone, Copy)]
pub struct Store {
    state: StoredValue<State>,
    subscribers: StoredValue<Vec<Subscriber>, LocalStorage>,
    runners: StoredValue<Vec<EffectRunner>, LocalStorage>,
    /// The effects that no runner has taken, because theirs is in a chunk that has yet to come.
    waiting: StoredValue<Vec<SideEffect>>,
}

/// The store that an ancestor has provided.
pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(state: State) -> Store {
        Store {
            state: StoredValue::new(state),
            subscribers: StoredValue::new_local(Vec::new()),
            runners: StoredValue::new_local(Vec::new()),
            waiting: StoredValue::new(Vec::new()),
        }
    }

    /// Adds something that carries out some of the reducer's effects, and gives back the others.
    pub fn run_effects_with(self, run: impl Fn(SideEffect) -> Option<SideEffect> + 'static) {
        self.runners.write_value().push(Box::new(run));
        let waiting = std::mem::take(&mut *self.waiting.write_value());
        for effect in waiting {
            self.carry_out(effect);
        }
    }

    pub fn carry_out(self, effect: SideEffect) {
        let left = self.runners.read_value().iter().try_fold(effect, |effect, run| run(effect));
        if let Some(effect) = left {
            self.waiting.write_value().push(effect);
        }
    }

    pub fn dispatch(self, message: impl Into<Message>) {
        self.reduce(window().performance().map_or(0.0, |clock| clock.now()), message.into());
    }

    /// Reduces a message at an event's own time stamp.
    pub fn dispatch_at(self, event: &web_sys::Event, message: impl Into<Message>) {
        self.reduce(event.time_stamp(), message.into());
    }

    fn reduce(self, time_stamp: f64, message: Message) {
        let now = Moment { ms: time_stamp as u64, date: js_sys::Date::now() as u64 };
        // A timer or a request can outlive an embedded game.
        let Some(effects) = self.state.try_update_value(|state| state.reduce(now, message)) else { return };
        self.state.with_value(|state| self.subscribers.write_value().retain_mut(|hear| hear(state)));
        for effect in effects {
            self.carry_out(effect);
        }
    }

    /// Calls `hear` after every message, for as long as the calling component lives. It must not dispatch.
    pub fn subscribe(self, mut hear: Box<dyn FnMut(&State)>) {
        let component = Arc::new(());
        let life = Arc::downgrade(&component);
        on_cleanup(move || drop(component));
        self.subscribers.write_value().push(Box::new(move |state| {
            let is_alive = life.strong_count() > 0;
            if is_alive {
                hear(state);
            }
            is_alive
        }));
    }

    /// A memoised value of the state, like Redux's `useSelector`: the selector runs after every message,
    /// and the signal changes only when the value does.
    ///
    /// A [`Memo`] over the state would give the same values, but would wake every view at every key to ask
    /// whether its value had changed. That costs a fifth more CPU in play.
    pub fn select<T>(self, selector: impl Fn(&State) -> T + 'static) -> ReadSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.select_boxed(Box::new(selector))
    }

    /// Its code is in the download once for each type of value, and not for each selector.
    #[inline(never)]
    fn select_boxed<T>(self, selector: Box<dyn Fn(&State) -> T>) -> ReadSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        // The reference-counted kind is quicker to read, and this reads every one at every key.
        let (value, set_value) = arc_signal(selector(&self.state()));
        let selected = value.clone().into();
        self.subscribe(Box::new(move |state| {
            let next = selector(state);
            if *value.read_untracked() != next {
                set_value.set(next);
            }
        }));
        selected
    }

    /// The same from one screen's state. Between that screen's end and the removal of its view, the value is the default.
    pub fn select_from<S: ScreenPart, T>(self, selector: impl Fn(&S) -> T + 'static) -> ReadSignal<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.select(move |state| state.screen().map(&selector).unwrap_or_default())
    }

    /// A value that is worked out again only when `key` changes: one that is costly, or that should not creep.
    pub fn select_by<K, T>(
        self,
        key: impl Fn(&State) -> K + 'static,
        selector: impl Fn(&State) -> T + 'static,
    ) -> ReadSignal<T>
    where
        K: PartialEq + 'static,
        T: Send + Sync + 'static,
    {
        let mut last_key = key(&self.state());
        let (value, set_value) = signal(selector(&self.state()));
        self.subscribe(Box::new(move |state| {
            let next_key = key(state);
            if next_key != last_key {
                last_key = next_key;
                set_value.set(selector(state));
            }
        }));
        value
    }

    /// Reads the state without following it: for event handlers, and for what is fixed during a visit.
    pub fn state(self) -> impl std::ops::Deref<Target = State> {
        self.state.read_value()
    }

    /// Whether the component that made the store is still mounted.
    pub fn is_alive(self) -> bool {
        !self.state.is_disposed()
    }
}
