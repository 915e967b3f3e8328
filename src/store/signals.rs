//! The store as components see it: they select signals from it, and change it by dispatching.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::{Message, Moment, State};

/// Brings one selected signal up to date. Returns `false` once its component has gone.
type Selection = Box<dyn Fn(&State) -> bool>;
type EffectRunner = Rc<dyn Fn(super::Effect)>;

#[derive(Clone, Copy)]
pub struct Store {
    state: RwSignal<State>,
    selections: StoredValue<Vec<Selection>, LocalStorage>,
    run_effect: StoredValue<Option<EffectRunner>, LocalStorage>,
}

/// The store that an ancestor has provided.
pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(state: State) -> Store {
        Store {
            state: RwSignal::new(state),
            selections: StoredValue::new_local(Vec::new()),
            run_effect: StoredValue::new_local(None),
        }
    }

    /// Sets what carries out the reducer's effects.
    pub fn run_effects_with(self, run_effect: impl Fn(super::Effect) + 'static) {
        self.run_effect.set_value(Some(Rc::new(run_effect)));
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
        let Some(effects) = self.state.try_update(|state| state.reduce(now, message)) else { return };
        self.state.with_untracked(|state| self.selections.write_value().retain(|update| update(state)));
        if let Some(run_effect) = self.run_effect.get_value() {
            effects.into_iter().for_each(&*run_effect);
        }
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
        // The reference-counted kind is quicker to read, and this reads every one at every key.
        let (value, set_value) = arc_signal(selector(&self.state()));
        let component = Arc::new(());
        let (selected, life) = (value.clone().into(), Arc::downgrade(&component));
        on_cleanup(move || drop(component));
        self.selections.write_value().push(Box::new(move |state| {
            if life.strong_count() == 0 {
                return false;
            }
            let next = selector(state);
            if *value.read_untracked() != next {
                set_value.set(next);
            }
            true
        }));
        selected
    }

    /// The same from one screen's state, such as [`State::practice`]. Between that screen's end and the
    /// removal of its view, the value is the default.
    pub fn select_from<S: 'static, T>(
        self,
        screen: fn(&State) -> Option<&S>,
        selector: impl Fn(&S) -> T + 'static,
    ) -> ReadSignal<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.select(move |state| screen(state).map(&selector).unwrap_or_default())
    }

    /// Wakes the calling effect after the next message, whatever that changes.
    pub fn track(self) {
        self.state.track();
    }

    /// Reads the state without following it: for event handlers, and for what is fixed during a visit.
    pub fn state(self) -> impl std::ops::Deref<Target = State> {
        self.state.read_untracked()
    }

    /// Whether the component that made the store is still mounted.
    pub fn is_alive(self) -> bool {
        !self.state.is_disposed()
    }
}
