//! A WebSocket to a relay, opened afresh whenever it closes or falls silent.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use leptos::prelude::window;
use percent_encoding::percent_decode_str;
use rooms::mqtt::{Login, Session};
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
/// The wait between tries grows to a quarter of the outage, within these bounds.
const RETRY_MS: (f64, f64) = (1000.0, 15_000.0);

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
    login: Option<Login>,
    room: String,
    socket: RefCell<Option<Socket>>,
    /// When the socket was opened or last brought a packet, and the ticks since.
    heard: Cell<(f64, u32)>,
    /// When any socket last brought one.
    worked_at: Cell<f64>,
    _ticks: Interval,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// An address such as `:9001` is that port on the page's own host. `wss://USER:PASSWORD@HOST` has a login.
fn url_and_login(address: &str) -> (String, Option<Login>) {
    let page = window().location();
    if address.starts_with(':') {
        let scheme = if page.protocol().is_ok_and(|protocol| protocol == "https:") { "wss" } else { "ws" };
        return (format!("{scheme}://{}{address}", page.hostname().unwrap_or_default()), None);
    }
    let Some((start, host)) = address.split_once('@') else { return (address.to_owned(), None) };
    let (scheme, login) = start.split_once("://").unwrap_or_default();
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let [user, password] = [user, password].map(|text| percent_decode_str(text).decode_utf8_lossy().into_owned());
    (format!("{scheme}://{host}"), Some(Login { user, password }))
}

impl Relay {
    pub fn start(store: Store, address: &str, room: String) -> Rc<Relay> {
        let (url, login) = url_and_login(address);
        let relay = Rc::new_cyclic(|relay: &Weak<Relay>| {
            let relay = Weak::clone(relay);
            let ticks = Interval::new(TICK_MS, move || {
                if let Some(relay) = relay.upgrade() {
                    relay.tick();
                }
            });
            Relay {
                store,
                url,
                login,
                room,
                socket: RefCell::default(),
                heard: Cell::default(),
                worked_at: Cell::new(now()),
                _ticks: ticks,
            }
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
        let session =
            Session::connect(&self.room, &format!("{:016x}", getrandom::u64().ok()?), self.login.as_ref()).ok()?;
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
        if self.socket.borrow().as_ref().is_some_and(|socket| socket.session.is_refused) {
            return self.store.dispatch(RoomEvent::Refused);
        }
        for packet in packets.unwrap_or_default() {
            self.heard.set((now(), 0));
            self.worked_at.set(now());
            self.store.dispatch(RoomEvent::Packet(packet));
        }
    }

    fn tick(self: &Rc<Relay>) {
        let (heard_at, ticks) = self.heard.get();
        self.heard.set((heard_at, ticks + 1));
        let is_closed = self.socket.borrow().as_ref().is_none_or(|it| it.socket.ready_state() > WebSocket::OPEN);
        let wait = ((heard_at - self.worked_at.get()) / 4.0).clamp(RETRY_MS.0, RETRY_MS.1);
        let is_dead = is_closed || (now() - heard_at > SILENCE_MS && ticks > SILENT_TICKS);
        if is_dead && now() - heard_at > wait {
            self.reopen();
        }
        self.store.dispatch(StoreAction::Tick);
    }
}
