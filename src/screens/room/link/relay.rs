//! A WebSocket to a relay, opened afresh whenever it closes or falls silent.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use leptos::prelude::window;
use rooms::mqtt::Session;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use crate::browser::listener;
use crate::screens::room::RoomEvent;
use crate::store::{Store, StoreAction};

const TICK_MS: u32 = 100;
/// Our own heartbeats come back twice a second, so a longer silence is a connection that has died unannounced.
const SILENCE_MS: f64 = 4000.0;
/// A hidden tab's timer may not have sent any. It must have ticked this often as well.
const SILENT_TICKS: u32 = 3;
const RETRY_MS: f64 = 1000.0;

struct Socket {
    socket: WebSocket,
    session: Session,
    _listeners: [EventListener; 2],
}

impl Socket {
    fn flush(&mut self) {
        if self.socket.ready_state() == WebSocket::OPEN {
            for bytes in self.session.outgoing.drain(..) {
                let _ = self.socket.send_with_u8_array(&bytes);
            }
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

pub struct Relay {
    store: Store,
    url: String,
    room: String,
    socket: RefCell<Option<Socket>>,
    /// When the socket was opened or last brought a packet, and the ticks since.
    heard: Cell<(f64, u32)>,
    _ticks: Interval,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

impl Relay {
    /// An address such as `:9001` is that port on the page's own host.
    pub fn start(store: Store, address: &str, room: String) -> Rc<Relay> {
        let own_host = || format!("ws://{}{address}", window().location().hostname().unwrap_or_default());
        let url = if address.starts_with(':') { own_host() } else { address.to_owned() };
        let relay = Rc::new_cyclic(|relay: &Weak<Relay>| {
            let relay = Weak::clone(relay);
            let ticks = Interval::new(TICK_MS, move || {
                if let Some(relay) = relay.upgrade() {
                    relay.tick();
                }
            });
            Relay { store, url, room, socket: RefCell::default(), heard: Cell::default(), _ticks: ticks }
        });
        relay.reopen();
        relay
    }

    pub fn send(&self, packet: &[u8]) {
        if let Some(socket) = &mut *self.socket.borrow_mut() {
            // What is lost here is asked for again, like anything lost on the way.
            let _ = socket.session.publish(packet);
            socket.flush();
        }
    }

    fn reopen(self: &Rc<Relay>) {
        self.heard.set((now(), 0));
        self.socket.replace(self.open());
    }

    fn open(self: &Rc<Relay>) -> Option<Socket> {
        let session = Session::connect(&self.room, &format!("{:016x}", getrandom::u64().ok()?)).ok()?;
        let socket = WebSocket::new_with_str(&self.url, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listeners = ["open", "message"].map(|name| {
            let relay = Rc::downgrade(self);
            listener(&socket, name, move |event| {
                let bytes = event.dyn_ref::<MessageEvent>().map(|event| Uint8Array::new(&event.data()).to_vec());
                if let Some(relay) = relay.upgrade() {
                    relay.read(bytes.as_deref().unwrap_or_default());
                }
            })
        });
        Some(Socket { socket, session, _listeners: listeners })
    }

    fn read(&self, bytes: &[u8]) {
        let packets = self.socket.borrow_mut().as_mut().map(|socket| {
            if socket.session.read(bytes).is_err() {
                let _ = socket.socket.close();
            }
            socket.flush();
            std::mem::take(&mut socket.session.incoming)
        });
        for packet in packets.unwrap_or_default() {
            self.heard.set((now(), 0));
            self.store.dispatch(RoomEvent::Packet(packet));
        }
    }

    fn tick(self: &Rc<Relay>) {
        let (heard_at, ticks) = self.heard.get();
        self.heard.set((heard_at, ticks + 1));
        let is_closed = self.socket.borrow().as_ref().is_none_or(|it| it.socket.ready_state() > WebSocket::OPEN);
        if now() - heard_at > if is_closed { RETRY_MS } else { SILENCE_MS } && (is_closed || ticks > SILENT_TICKS) {
            self.reopen();
        }
        self.store.dispatch(StoreAction::Tick);
    }
}
