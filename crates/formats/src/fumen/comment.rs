//! Comments: JavaScript's `escape`, then four printable characters to five digits.

use super::FumenError;
use super::digits::{self, Reader};

/// The most characters that a comment may have once escaped.
const MAX_ESCAPED: usize = 4095;
const BASE: usize = 96;

pub(super) fn read(reader: &mut Reader) -> Result<String, FumenError> {
    let length = reader.read(2)?;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let mut number = reader.read(5)?;
        let overflows = number >= BASE.pow(4);
        for _ in 0..(length - escaped.len()).min(4) {
            escaped.push(b' ' + (number % BASE) as u8);
            number /= BASE;
        }
        if overflows || escaped.iter().rev().take(4).any(|&letter| letter > b'~') {
            return Err(FumenError::BadComment { page: reader.page, at: reader.at });
        }
    }
    Ok(unescape(&escaped))
}

/// `None` if the comment is too long.
pub(super) fn write(digits: &mut Vec<u8>, comment: &str) -> Option<()> {
    let escaped = Some(escape(comment)).filter(|escaped| escaped.len() <= MAX_ESCAPED)?;
    digits::write(digits, escaped.len(), 2);
    for four in escaped.chunks(4) {
        digits::write(digits, four.iter().rev().fold(0, |high, letter| high * BASE + usize::from(letter - b' ')), 5);
    }
    Some(())
}

fn escape(text: &str) -> Vec<u8> {
    let mut escaped = Vec::new();
    for unit in text.encode_utf16() {
        let (mark, places): (&[u8], _) = match u8::try_from(unit) {
            Ok(plain) if plain.is_ascii_alphanumeric() || b"@*_+-./".contains(&plain) => (&[plain], 0),
            Ok(_) => (b"%", 2),
            Err(_) => (b"%u", 4),
        };
        escaped.extend_from_slice(mark);
        escaped.extend((0..places).rev().map(|place| b"0123456789ABCDEF"[usize::from(unit >> (4 * place) & 15)]));
    }
    escaped
}

fn unescape(mut escaped: &[u8]) -> String {
    let hex =
        |digits: &[u8]| digits.iter().try_fold(0, |high, &digit| Some(high * 16 + char::from(digit).to_digit(16)?));
    let mut units = Vec::new();
    while let Some(&first) = escaped.first() {
        let (code, length) = match escaped {
            [b'%', b'u', ..] => (escaped.get(2..6), 6),
            [b'%', ..] => (escaped.get(1..3), 3),
            _ => (None, 1),
        };
        let (unit, length) = code.and_then(hex).map_or((first.into(), 1), |unit| (unit as u16, length));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}
