//! Talks to a web worker, which it starts with the first job, and again after a failure.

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

/// Dropping it ends the worker.
pub struct WorkerClient {
    running: RefCell<Option<Running>>,
    /// Hears each answer, and with `None` of a failure.
    hear: Box<dyn Fn(Option<Reply>)>,
}

type Reply = (Option<Ticket>, Answer);

/// The worker that gives hints and plays the bot. It starts where the coach may be wanted. Returns how to ask it.
pub fn connect_coach(store: Store) -> impl Fn(Option<Ticket>, &Job) {
    // Only a player who has asked for something should hear of a failure.
    let is_needed = Rc::new(Cell::new(false));
    let was_needed = Rc::clone(&is_needed);
    let client = WorkerClient::new(move |reply| match reply {
        Some((ticket, answer)) => store.dispatch(ScreensEvent::Answer(ticket, answer)),
        None if was_needed.get() => store.dispatch(ExternalEvent::Notice(Notice::WorkerFailed)),
        None => {}
    });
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
    move |ticket, job| {
        is_needed.set(is_needed.get() || !matches!(job, Job::WarmUp));
        client.post(ticket, job);
    }
}

impl WorkerClient {
    pub fn new(hear: impl Fn(Option<Reply>) + 'static) -> Rc<WorkerClient> {
        Rc::new(WorkerClient { running: RefCell::new(None), hear: Box::new(hear) })
    }

    pub fn post(self: &Rc<WorkerClient>, ticket: Option<Ticket>, job: &Job) {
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
        (self.hear)(Some(postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()?));
        Some(())
    }

    fn fail(&self) {
        self.running.take();
        (self.hear)(None);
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
