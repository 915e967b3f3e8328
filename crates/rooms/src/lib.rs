//! Rooms: who is in one, and how its members come to hold the same lanes. docs/programmers/rooms.md has the design.
//!
//! A [`Peer`] is given packets and the time, and says what to send and save. It knows no socket or clock.

mod invite;
mod log;
pub mod messages;
pub mod mqtt;
mod peer;
pub mod seal;

pub use invite::{Invite, InviteError};
pub use peer::{Attendance, Identity, Output, Peer, Trouble};

pub const MAX_MEMBERS: usize = 16;
/// With MQTT's own header, it fits a relay's limit of 65,536 bytes.
pub const MAX_PACKET_BYTES: usize = 60_000;
