//! The line to the web worker, which starts where the coach may be wanted, and again after a failure.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::listener;
use crate::coach::{Aim, Situation};
use crate::engine::{Game, Mode, Setup};
use crate::store::{ExternalEvent, Notice, Store};
use crate::versus::Seat;
use crate::worker::{Answer, GREETING, Job};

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
        let line = Rc::new(WorkerClient { store, running: RefCell::new(None), is_needed: Cell::new(false) });
        let mut to_warm = Some(Rc::clone(&line));
        store.ignoring_play().on_revision(Box::new(move || {
            if let Some(line) =
                to_warm.take_if(|_| store.state().offers_hints() || store.state().game(Seat::Opponent).is_some())
            {
                line.warm_up();
            }
        }));
        line
    }

    /// A browser compiles the search as it first runs, so it runs once before anyone is waiting.
    fn warm_up(self: &Rc<WorkerClient>) {
        let game = Game::new(&Setup::new(Mode::Zen.rules(), 0));
        if let Some(situation) = game.ok().and_then(|game| Situation::of(&game, 5, Aim::Score)) {
            self.post(0, &Job::Hint(situation));
        }
    }

    pub fn ask(self: &Rc<WorkerClient>, ticket: u32, job: &Job) {
        self.is_needed.set(true);
        self.post(ticket, job);
    }

    fn post(self: &Rc<WorkerClient>, ticket: u32, job: &Job) {
        let message = Uint8Array::from(&postcard::to_allocvec(&(ticket, job)).unwrap_or_default()[..]);
        if self.send(message).is_err() {
            self.fail();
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
            (data.as_string()? == GREETING).then_some(())?;
            return waiting.into_iter().try_for_each(|message| self.send(message)).ok();
        }
        let (ticket, answer): (u32, Answer) = postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()?;
        self.store.dispatch(ExternalEvent::Answer(ticket, answer));
        Some(())
    }

    fn fail(&self) {
        self.running.take();
        if self.is_needed.get() {
            self.store.dispatch(ExternalEvent::Notice(Notice::WorkerFailed));
        }
    }
}

fn start(line: &Weak<WorkerClient>) -> Result<Running, JsValue> {
    let worker = Worker::new(SCRIPT)?;
    // An `error` event has no data, and so fails like any message that cannot be read.
    let listeners = ["message", "error"].map(|name| {
        let line = Weak::clone(line);
        let handle = move |event: &Event| {
            event.prevent_default();
            if let Some(line) = line.upgrade() {
                line.receive(&event.unchecked_ref::<MessageEvent>().data()).unwrap_or_else(|| line.fail());
            }
        };
        listener(&worker, name, Box::new(handle))
    });
    Ok(Running { worker, waiting: Some(Vec::new()), _listeners: listeners })
}
