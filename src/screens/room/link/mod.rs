//! Carries out a room's effects: its connection, and what the tab keeps through a reload.

mod relay;
mod saves;

use std::cell::RefCell;
use std::rc::Rc;

use relay::Relay;
use rooms::Output;

use crate::screens::room::RoomEvent;
use crate::store::{RelayEffect, SideEffect, Store};

/// Also goes back into the room that this tab was in, if any.
pub fn connect(store: Store) {
    let relay: RefCell<Option<Rc<Relay>>> = RefCell::default();
    store.run_effects_with(move |effect| {
        let SideEffect::Relay(effect) = effect else { return Some(effect) };
        match effect {
            RelayEffect::Connect { relay: address, room } => {
                _ = relay.replace(Some(Relay::start(store, &address, room)))
            }
            RelayEffect::Disconnect => _ = relay.take(),
            RelayEffect::Peer(Output::Save(key, bytes)) => saves::save(&key, &bytes),
            RelayEffect::Peer(Output::Forget(prefix)) => saves::forget(prefix),
            RelayEffect::Peer(Output::Send(packet)) => {
                if let Some(relay) = &*relay.borrow() {
                    relay.send(&packet);
                }
            }
        }
        None
    });
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy).expect("every browser that runs the game has `getRandomValues`");
    store.dispatch(RoomEvent::Loaded { saved: saves::all(), entropy });
}
