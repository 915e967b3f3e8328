//! The header and checksum around a replay, which tell one that is cut from one that is altered.

use super::ReplayError;

/// The first bytes, which make every code start with `Wk`.
const MAGIC: [u8; 2] = [0x5a, 0x4b];
pub(super) const NEWEST_VERSION: u8 = 4;
/// The magic, the version, and three bytes that give the length of the whole.
pub(super) const HEADER_BYTES: usize = 6;
const CHECKSUM_BYTES: usize = 4;

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    adler2::adler32_slice(body).to_le_bytes()
}

pub(super) fn seal(version: u8, body: &[u8]) -> Vec<u8> {
    let length = (HEADER_BYTES + body.len() + CHECKSUM_BYTES).to_le_bytes();
    [&MAGIC[..], &[version], &length[..3], body, &checksum(body)].concat()
}

pub(super) fn stated_length(bytes: &[u8]) -> Result<usize, ReplayError> {
    match *bytes.strip_prefix(&MAGIC).ok_or(ReplayError::NotAReplay)? {
        [1..=NEWEST_VERSION, low, middle, high, ..] => Ok(u32::from_le_bytes([low, middle, high, 0]) as usize),
        [] | [1..=NEWEST_VERSION, ..] => Err(ReplayError::Cut),
        [0, ..] => Err(ReplayError::Altered),
        [newer, ..] => Err(ReplayError::Newer(newer)),
    }
}

/// The version and the body. The checksum leaves out the length, so that a wrong length does not look like a cut.
pub(super) fn open(bytes: &[u8]) -> Result<(u8, &[u8]), ReplayError> {
    let length = stated_length(bytes)?;
    match bytes[HEADER_BYTES..].split_last_chunk().filter(|&(body, sum)| *sum == checksum(body)) {
        Some((body, _)) if bytes.len() == length => Ok((bytes[MAGIC.len()], body)),
        None if bytes.len() < length => Err(ReplayError::Cut),
        _ => Err(ReplayError::Altered),
    }
}
