//! Carries out a room's effects: its connection, and what the tab keeps through a reload.

mod relay;
mod saves;

use std::cell::RefCell;
use std::rc::Rc;

use relay::Relay;

use crate::online::Output;
use crate::store::screens::room::{RoomEffect, RoomEvent};
use crate::store::{ExternalEvent, Store};

#[derive(Clone)]
pub struct RoomLink {
    store: Store,
    relay: Rc<RefCell<Option<Rc<Relay>>>>,
}

impl RoomLink {
    pub fn new(store: Store) -> RoomLink {
        RoomLink { store, relay: Rc::default() }
    }

    /// Goes back into the room that this tab was in, if any.
    pub fn restore(&self) {
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).expect("every browser that runs the game has `getRandomValues`");
        self.store.dispatch(ExternalEvent::Room(RoomEvent::Loaded { saved: saves::all(), entropy }));
    }

    pub fn run(&self, effect: RoomEffect) {
        match effect {
            RoomEffect::Connect { relay, room } => _ = self.relay.replace(Some(Relay::start(self.store, &relay, room))),
            RoomEffect::Disconnect => _ = self.relay.take(),
            RoomEffect::Peer(Output::Save(key, bytes)) => saves::save(&key, &bytes),
            RoomEffect::Peer(Output::Forget(prefix)) => saves::forget(prefix),
            RoomEffect::Peer(Output::Send(packet)) => self.relay.borrow().iter().for_each(|relay| relay.send(&packet)),
        }
    }
}
