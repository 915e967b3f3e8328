//! What stands in for a room in the page's first module, which leaves them out to be small.

use crate::coach::Advice;
use crate::matches::{LaneId, Match};
use crate::store::board::{BoardAction, BoardState};
use crate::store::{Connection, Effect, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomAction {}

#[derive(Debug)]
pub enum RoomEvent {}

#[derive(Debug, PartialEq)]
pub enum RoomEffect {
    /// Loads the page again, at an address for which `site/boot.js` chooses the second module.
    LoadModule(String),
}

#[derive(Default)]
pub struct Room {}

impl Room {
    pub(in crate::store) fn open(&mut self, invite: &str, shared: &mut Shared) {
        shared.effects.push(Effect::Room(RoomEffect::LoadModule(format!("#/room/{invite}"))));
    }

    pub fn hash(&self) -> Option<String> {
        None
    }

    pub(in crate::store) fn board(&self) -> Option<&dyn BoardState> {
        None
    }

    pub(in crate::store) fn connection(&self, _lane: LaneId) -> Option<Connection> {
        None
    }

    pub(in crate::store) fn finished(&self) -> Option<&Match> {
        None
    }

    pub(in crate::store) fn own_lane(&self) -> Option<LaneId> {
        None
    }

    pub(in crate::store) fn reduce(&mut self, action: RoomAction, _shared: &mut Shared) {
        match action {}
    }

    pub(in crate::store) fn reduce_event(&mut self, event: RoomEvent, _shared: &mut Shared) {
        match event {}
    }

    pub(in crate::store) fn reduce_board(&mut self, _action: BoardAction, _shared: &mut Shared) {}

    pub(in crate::store) fn take_bot_move(&mut self, _seed: u64, _advice: Option<&Advice>) {}

    pub(in crate::store) fn keep_up(&mut self, _shared: &mut Shared) {}

    pub(in crate::store) fn settle(&mut self, _is_on_show: bool, _shared: &mut Shared) -> bool {
        false
    }
}
