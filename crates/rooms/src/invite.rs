//! The secret in a room's link, from which its id and its key follow.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::seal::{Key, digest};

const BYTES: usize = 16 + 16 + 2 + 2;
const CHARS: usize = BYTES / 3 * 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    secret: [u8; 16],
    /// Hashes of the host's key and of the relay's address.
    host: [u8; 16],
    relay: [u8; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InviteError {
    Cut,
    Altered,
    /// It names a relay that this site does not list.
    OtherRelay,
}

impl Invite {
    pub(super) fn new(secret: [u8; 16], host: &Key, relay: &str) -> Invite {
        Invite { secret, host: digest("host", host), relay: digest("relay", relay.as_bytes()) }
    }

    fn bytes(&self) -> Vec<u8> {
        [&self.secret[..], &self.host, &self.relay].concat()
    }

    pub fn code(&self) -> String {
        URL_SAFE_NO_PAD.encode([self.bytes(), digest::<2>("check", &self.bytes()).to_vec()].concat())
    }

    /// It may be wrapped, and anything may follow it.
    pub fn read(text: &str) -> Result<Invite, InviteError> {
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{200b}');
        let is_code = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
        let code: String = letters.take_while(is_code).take(CHARS).collect();
        if code.len() < CHARS {
            return Err(InviteError::Cut);
        }
        // Its members are arrays, which postcard lays end to end.
        let invite = URL_SAFE_NO_PAD.decode(&code).ok().and_then(|bytes| postcard::from_bytes::<Invite>(&bytes).ok());
        invite.filter(|invite| invite.code() == code).ok_or(InviteError::Altered)
    }

    /// All that the relay learns of the room. It cannot lead back to the key.
    pub fn room_id(&self) -> String {
        format!("{:032x}", u128::from_be_bytes(digest("id", &self.bytes())))
    }

    pub(super) fn key(&self) -> [u8; 32] {
        digest("key", &self.bytes())
    }

    pub(super) fn is_host(&self, key: &Key) -> bool {
        self.host == digest("host", key)
    }

    pub fn relay<'a>(&self, listed: &'a [String]) -> Result<&'a String, InviteError> {
        listed.iter().find(|relay| self.relay == digest("relay", relay.as_bytes())).ok_or(InviteError::OtherRelay)
    }
}
