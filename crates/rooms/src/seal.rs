//! Encryption, which keeps out whoever lacks the link, and signatures, which tell members apart.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::messages::Message;
use super::{Invite, MAX_PACKET_BYTES};

/// A member's public key.
pub type Key = [u8; 32];

const NONCE_BYTES: usize = 24;

/// The start of a SHA-256, kept apart from those for any other `purpose`.
pub fn digest<const N: usize>(purpose: &str, bytes: &[u8]) -> [u8; N] {
    let hash = Sha256::new().chain_update(purpose).chain_update([0]).chain_update(bytes).finalize();
    std::array::from_fn(|index| hash[index])
}

/// In halves, since serde has no arrays of 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature([u8; 32], [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signed<T> {
    pub body: T,
    pub key: Key,
    pub signature: Signature,
}

/// Something that is signed. No signature of one kind passes for another.
pub trait Statement: Serialize {
    const KIND: &str;
}

/// What every build puts first in a packet, whatever else changes.
#[derive(Serialize, Deserialize)]
struct Heading<'a> {
    build: &'a str,
    is_from_host: bool,
}

pub enum Opened {
    Message(Box<Message>),
    OtherBuild { is_from_host: bool },
}

pub struct Sealer {
    cipher: XChaCha20Poly1305,
    signer: SigningKey,
    room: String,
    is_host: bool,
    /// The program's version. Members must run the same rules to the letter.
    pub build: &'static str,
    /// Random for each load of the page, and then counted on, so that no nonce comes twice.
    nonce: ([u8; 16], u64),
}

pub fn public_key(secret: &[u8; 32]) -> Key {
    SigningKey::from_bytes(secret).verifying_key().to_bytes()
}

impl Sealer {
    pub fn new(invite: &Invite, secret: &[u8; 32], entropy: &[u8; 32], build: &'static str) -> Sealer {
        Sealer {
            cipher: XChaCha20Poly1305::new(&invite.key().into()),
            signer: SigningKey::from_bytes(secret),
            room: invite.room_id(),
            is_host: invite.is_host(&public_key(secret)),
            build,
            nonce: (digest("nonce", entropy), 0),
        }
    }

    pub fn key(&self) -> Key {
        self.signer.verifying_key().to_bytes()
    }

    fn signed_bytes<T: Statement>(&self, statement: &T) -> Vec<u8> {
        postcard::to_allocvec(&(&self.room, T::KIND, statement)).unwrap_or_default()
    }

    pub fn sign<T: Statement>(&self, body: T) -> Signed<T> {
        let signature = self.signer.sign(&self.signed_bytes(&body));
        Signed { body, key: self.key(), signature: Signature(*signature.r_bytes(), *signature.s_bytes()) }
    }

    pub fn verify<T: Statement>(&self, Signed { body, key, signature }: &Signed<T>) -> bool {
        let signature = ed25519_dalek::Signature::from_components(signature.0, signature.1);
        VerifyingKey::from_bytes(key).is_ok_and(|key| key.verify_strict(&self.signed_bytes(body), &signature).is_ok())
    }

    pub fn seal(&mut self, message: &Message) -> Vec<u8> {
        let heading = Heading { build: self.build, is_from_host: self.is_host };
        self.seal_bytes(&postcard::to_allocvec(&(heading, message)).unwrap_or_default())
    }

    pub fn seal_bytes(&mut self, plain: &[u8]) -> Vec<u8> {
        self.nonce.1 += 1;
        let mut nonce = [0; NONCE_BYTES];
        nonce.copy_from_slice(&[&self.nonce.0[..], &self.nonce.1.to_le_bytes()].concat());
        [nonce.to_vec(), self.cipher.encrypt(&nonce.into(), plain).unwrap_or_default()].concat()
    }

    pub fn open_bytes(&self, packet: &[u8]) -> Option<Vec<u8>> {
        if packet.len() > MAX_PACKET_BYTES {
            return None;
        }
        let (nonce, sealed) = packet.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher.decrypt(&(*nonce).into(), sealed).ok()
    }

    /// `None` for whatever was not sealed with this room's key, or makes no sense.
    pub fn open(&self, packet: &[u8]) -> Option<Opened> {
        let plain = self.open_bytes(packet)?;
        let (Heading { build, is_from_host }, rest) = postcard::take_from_bytes(&plain).ok()?;
        if build != self.build {
            return Some(Opened::OtherBuild { is_from_host });
        }
        postcard::from_bytes(rest).ok().map(Opened::Message)
    }
}
