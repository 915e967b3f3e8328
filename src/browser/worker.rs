//! Talks to the web worker. It starts the worker where the coach may be wanted, and again after a failure.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use engine::matches::Role;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use leptos::prelude::queue_microtask;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::listener;
use crate::store::{ExternalEvent, Notice, ScreensEvent, State, Store};
use crate::worker::{Answer, Job, Ticket, VERSION};

const SCRIPT: &str = "wallkick-worker_loader.js";

struct Running {
    worker: Worker,
    /// Jobs that wait for its greeting; `None` once it has come.
    waiting: Option<Vec<Uint8Array>>,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub struct WorkerClient {
    store: Store,
    running: RefCell<Option<Running>>,
    /// Whether the player has asked for anything, and so should hear of a failure.
    is_needed: Cell<bool>,
}

impl WorkerClient {
    pub fn new(store: Store) -> Rc<WorkerClient> {
        let client = Rc::new(WorkerClient { store, running: RefCell::new(None), is_needed: Cell::new(false) });
        let mut cold = Some(Rc::clone(&client));
        let mut warm_up = move |state: &State| {
            if cold.is_some()
                && (state.offers_hints() || state.setup().is_some_and(|setup| setup.has(Role::Bot)))
                && let Some(client) = cold.take()
            {
                client.post(None, &Job::WarmUp);
            }
        };
        warm_up(&store.state());
        store.subscribe(Box::new(warm_up));
        client
    }

    pub fn ask(self: &Rc<WorkerClient>, ticket: Option<Ticket>, job: &Job) {
        if !matches!(job, Job::WarmUp) {
            self.is_needed.set(true);
        }
        self.post(ticket, job);
    }

    fn post(self: &Rc<WorkerClient>, ticket: Option<Ticket>, job: &Job) {
        let message = Uint8Array::from(&postcard::to_allocvec(&(ticket, job)).unwrap_or_default()[..]);
        if self.send(message).is_err() {
            // Later, since the store may be in the middle of a message.
            let client = Rc::clone(self);
            queue_microtask(move || client.fail());
        }
    }

    fn send(self: &Rc<WorkerClient>, message: Uint8Array) -> Result<(), JsValue> {
        let mut running = self.running.borrow_mut();
        let running = match &mut *running {
            Some(running) => running,
            empty => empty.insert(start(&Rc::downgrade(self))?),
        };
        match &mut running.waiting {
            Some(waiting) => waiting.push(message),
            None => running.worker.post_message(&message)?,
        }
        Ok(())
    }

    fn receive(self: &Rc<WorkerClient>, data: &JsValue) -> Option<()> {
        let waiting = self.running.borrow_mut().as_mut()?.waiting.take();
        if let Some(waiting) = waiting {
            if data.as_string()? != VERSION {
                return None;
            }
            return waiting.into_iter().try_for_each(|message| self.send(message)).ok();
        }
        let (ticket, answer): (Option<Ticket>, Answer) =
            postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()?;
        self.store.dispatch(ScreensEvent::Answer(ticket, answer));
        Some(())
    }

    fn fail(&self) {
        self.running.take();
        if self.is_needed.get() {
            self.store.dispatch(ExternalEvent::Notice(Notice::WorkerFailed));
        }
    }
}

fn start(client: &Weak<WorkerClient>) -> Result<Running, JsValue> {
    let worker = Worker::new(SCRIPT)?;
    // An `error` event has no data, and so fails like any message that cannot be read.
    let listeners = ["message", "error"].map(|name| {
        let client = Weak::clone(client);
        let handle = move |event: &Event| {
            event.prevent_default();
            if let Some(client) = client.upgrade() {
                client.receive(&event.unchecked_ref::<MessageEvent>().data()).unwrap_or_else(|| client.fail());
            }
        };
        listener(&worker, name, handle)
    });
    Ok(Running { worker, waiting: Some(Vec::new()), _listeners: listeners })
}
