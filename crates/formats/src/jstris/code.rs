//! A replay's code: its JSON in lz-string's form for links.

use super::{JstrisError, MAX_BYTES};

/// How lz-string writes `{"`, and `{"c":`.
const START: &str = "N4Ig";
const LONG_START: &str = "N4IgxiB";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

/// The text from where a code starts, if it is one or has one as a word.
pub fn find(text: &str) -> Option<&str> {
    if text.starts_with(START) {
        return Some(text);
    } else if text.starts_with('{') {
        return None;
    }
    let (before, code) = text.split_at(text.find(LONG_START)?);
    if before.ends_with(|letter: char| letter.is_ascii_alphanumeric()) { None } else { Some(code) }
}

/// Whatever is not a digit is passed over, and so is whatever follows the code's own end.
pub fn unpack(code: &str) -> Result<String, JstrisError> {
    let value = |letter: u8| DIGITS.iter().position(|&digit| digit == letter).map(|value| value as u16);
    let digits: Vec<u16> = code.bytes().filter_map(value).collect();
    if unpacked_length(&digits).ok_or(JstrisError::Damaged)? > MAX_BYTES {
        return Err(JstrisError::TooLarge);
    }
    // The crate reads a digit ahead.
    let letters = lz_str::decompress_internal(digits.into_iter().chain([0]), 6).ok_or(JstrisError::Damaged)?;
    Ok(String::from_utf16_lossy(&letters))
}

/// The output can be the square of the input, and the crate has no limit. So this first follows only the lengths of
/// the dictionary's words, until their sum is too large. `None` if the code is damaged.
fn unpacked_length(digits: &[u16]) -> Option<usize> {
    let mut bits = digits.iter().flat_map(|digit| (0..6).rev().map(move |place| usize::from(digit >> place & 1)));
    let mut number = |width: u32| (0..width).try_fold(0, |sum, place| Some(sum | bits.next()? << place));
    // The first three entries are commands: a letter of 8 bits, one of 16, and the end.
    let mut lengths = vec![0; 3];
    let mut previous = None;
    let mut total = 0;
    while total <= MAX_BYTES {
        let length = match number(lengths.len().ilog2() + 1)? {
            command @ (0 | 1) => {
                number(8 << command)?;
                lengths.push(1);
                1
            }
            2 => break,
            entry if entry == lengths.len() => previous? + 1,
            entry => *lengths.get(entry)?,
        };
        if let Some(previous) = previous {
            lengths.push(previous + 1);
        }
        previous = Some(length);
        total += length;
    }
    Some(total)
}
