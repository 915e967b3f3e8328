//! The files in a gzip or a zip, one at a time and within limits.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::{DeflateDecoder, MultiGzDecoder};
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use serde::{Deserialize, Serialize};

/// A file as it is given, packed or not.
pub const MAX_FILE_BYTES: usize = 200_000_000;
/// One file that comes out of a gzip or a zip.
pub const MAX_UNPACKED_BYTES: usize = 50_000_000;
/// All that comes out of one zip.
pub const MAX_TOTAL_BYTES: usize = 2_000_000_000;
/// Beyond the size of two of the largest files, a zip may unpack to this many times its own size. Replays pack to
/// about a twentieth.
pub const MAX_RATIO: usize = 100;
/// The files in one zip, without those that are skipped.
pub const MAX_ENTRIES: usize = 10_000;

const MAX_NAME_CHARS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum UnpackError {
    #[error("it is over the limit on {0:?}")]
    TooLarge(Limit),
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("it has a password, or is packed by another method than Deflate")]
    Unsupported,
    #[error("it is an archive inside an archive")]
    Nested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    File,
    Unpacked,
    /// [`MAX_TOTAL_BYTES`] or [`MAX_RATIO`].
    Total,
    Entries,
}

type Each<'a> = dyn FnMut(&str, Result<&[u8], UnpackError>) + 'a;

fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// The second is an empty one.
fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Calls `each` with the name and the bytes of a plain file or a gzip, or of every file in a zip. The bytes tell which
/// it is, and the name does not.
pub fn unpack(name: &str, bytes: &[u8], each: &mut Each) {
    let mut budget = Budget(bytes.len().saturating_mul(MAX_RATIO).clamp(2 * MAX_UNPACKED_BYTES, MAX_TOTAL_BYTES));
    if bytes.len() > MAX_FILE_BYTES {
        each(name, Err(UnpackError::TooLarge(Limit::File)));
    } else if !is_zip(bytes) {
        hand_over(name, budget.gunzip(bytes.into()), each);
    } else if let Err(error) = unzip(name, bytes, &mut budget, each) {
        each(name, Err(error));
    }
}

fn hand_over(name: &str, file: Result<Cow<[u8]>, UnpackError>, each: &mut Each) {
    match file {
        Ok(bytes) if is_zip(&bytes) || is_gzip(&bytes) => each(name, Err(UnpackError::Nested)),
        Ok(bytes) => each(name, Ok(&bytes)),
        Err(error) => each(name, Err(error)),
    }
}

/// Fails only for what is wrong with the zip as a whole.
fn unzip(name: &str, bytes: &[u8], budget: &mut Budget, each: &mut Each) -> Result<(), UnpackError> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| UnpackError::Damaged)?;
    let mut files = 0;
    for entry in archive.entries() {
        let entry = entry.map_err(|_| UnpackError::Damaged)?;
        let path = String::from_utf8_lossy(entry.file_path().as_ref()).replace('\\', "/");
        if path.ends_with('/') || path.split('/').any(is_hidden) {
            continue;
        }
        files += 1;
        if files > MAX_ENTRIES {
            return Err(UnpackError::TooLarge(Limit::Entries));
        }
        // A name is shown on a terminal, which its control characters could steer.
        let path: String = path.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect();
        let file = budget.extract(&archive, &entry).and_then(|bytes| budget.gunzip(bytes.into()));
        hand_over(&format!("{name}/{path}"), file, each);
    }
    Ok(())
}

fn is_hidden(part: &str) -> bool {
    part == "__MACOSX" || (part.starts_with('.') && part != "." && part != "..")
}

/// How many more bytes may be unpacked.
struct Budget(usize);

impl Budget {
    fn allow(&self, bytes: u64) -> Result<(), UnpackError> {
        if bytes > MAX_UNPACKED_BYTES as u64 {
            Err(UnpackError::TooLarge(Limit::Unpacked))
        } else if bytes > self.0 as u64 {
            Err(UnpackError::TooLarge(Limit::Total))
        } else {
            Ok(())
        }
    }

    /// Stops just past the limit, whatever size a header claims. A failure is paid for too.
    fn read(&mut self, reader: impl Read) -> Result<Vec<u8>, UnpackError> {
        let mut bytes = Vec::new();
        let read = reader.take(self.0.min(MAX_UNPACKED_BYTES) as u64 + 1).read_to_end(&mut bytes);
        let allowed = self.allow(bytes.len() as u64);
        self.0 = self.0.saturating_sub(bytes.len());
        allowed?;
        read.map_err(|_| UnpackError::Damaged)?;
        Ok(bytes)
    }

    /// Anything but a gzip comes back as it is.
    fn gunzip<'a>(&mut self, bytes: Cow<'a, [u8]>) -> Result<Cow<'a, [u8]>, UnpackError> {
        if is_gzip(&bytes) { Ok(self.read(MultiGzDecoder::new(&*bytes))?.into()) } else { Ok(bytes) }
    }

    fn extract(
        &mut self,
        archive: &ZipSliceArchive<&[u8]>,
        header: &ZipFileHeaderRecord,
    ) -> Result<Vec<u8>, UnpackError> {
        self.allow(header.uncompressed_size_hint())?;
        let entry = archive.get_entry(header.wayfinder()).map_err(|_| UnpackError::Damaged)?;
        match header.compression_method() {
            _ if header.flags().is_encrypted() => Err(UnpackError::Unsupported),
            CompressionMethod::STORE => self.read(entry.verifying_reader(entry.data())),
            CompressionMethod::DEFLATE => self.read(entry.verifying_reader(DeflateDecoder::new(entry.data()))),
            _ => Err(UnpackError::Unsupported),
        }
    }
}
