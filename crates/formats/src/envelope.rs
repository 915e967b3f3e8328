//! What surrounds every stored import: two letters for its source, a version, a postcard body and the body's Adler-32.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub type Magic = [u8; 2];

pub const TETRIO: Magic = *b"Tt";
pub const JSTRIS: Magic = *b"Js";
pub const NGF: Magic = *b"Ng";

pub fn seal(magic: Magic, version: u8, value: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_allocvec(value).unwrap_or_default();
    [&magic[..], &[version], &body, &adler2::adler32_slice(&body).to_le_bytes()].concat()
}

/// The version and the body, unless the bytes are damaged or from another source.
pub fn unseal(magic: Magic, bytes: &[u8]) -> Option<(u8, &[u8])> {
    let (&version, rest) = bytes.strip_prefix(&magic)?.split_first()?;
    let (body, &sum) = rest.split_last_chunk()?;
    if u32::from_le_bytes(sum) == adler2::adler32_slice(body) { Some((version, body)) } else { None }
}

/// The same for a source that has one version, with its body read.
pub fn read<T: DeserializeOwned>(magic: Magic, version: u8, bytes: &[u8]) -> Option<T> {
    let (found, body) = unseal(magic, bytes)?;
    match postcard::take_from_bytes(body) {
        Ok((value, [])) if found == version => Some(value),
        _ => None,
    }
}
