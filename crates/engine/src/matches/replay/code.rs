//! A replay as text: its code, and how to find that in what was pasted.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;

use super::{Limit, MAX_TEXT_BYTES, ReplayError, frame};

/// How a code begins, in each version.
const STARTS: [&[u8]; 4] = [b"WksB", b"WksC", b"WksD", b"WksE"];

/// What editors, mail and chat programs put into a long word.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{ad}' | '>' | '\\')
}

/// The text from the start of its code on, without padding.
fn unwrapped(text: &str) -> Vec<u8> {
    const ROUTE: &[u8] = b"replay/";
    let text = percent_decode_str(text).decode_utf8_lossy();
    let text: String = text.chars().filter(|&letter| !is_padding(letter)).collect();
    let mut text = text.into_bytes();
    let link = text.windows(ROUTE.len() + 2).position(|window| window.eq_ignore_ascii_case(b"replay/wk"));
    let first_word = text.iter().position(u8::is_ascii_alphanumeric);
    // The code of another version could have these letters in its middle.
    let is_bare = first_word.is_some_and(|word| text[word..].starts_with(b"Wks"));
    let after_words = || if is_bare { None } else { text.windows(4).position(|window| STARTS.contains(&window)) };
    let start = link.map(|link| link + ROUTE.len()).or_else(after_words).or(first_word);
    text.drain(..start.unwrap_or(0));
    text
}

/// Whether a text is meant as a replay's code, sound or not, and of any version.
pub fn looks_like_replay(text: &str) -> bool {
    unwrapped(text).starts_with(b"Wks")
}

/// Whether a code of a known version begins so. Three letters alone may begin any line of a wrapped code.
pub fn is_code_start(letters: &str) -> bool {
    STARTS.contains(&letters.as_bytes())
}

/// The text that goes in a link or a file.
pub fn code_of(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

/// Reads a code, bare or in a link, however it was wrapped and whatever follows it.
pub fn bytes_of_text(text: &str) -> Result<Vec<u8>, ReplayError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReplayError::TooLarge(Limit::Text));
    }
    let code = unwrapped(text);
    match code[..] {
        [b'W', b'k', _, _, ..] => {}
        [b'W', b'k', ..] => return Err(ReplayError::Cut),
        // Something has changed the case of its letters.
        [b'w', b'k', b's', ..] | [b'W', b'K', b'S', ..] => return Err(ReplayError::Altered),
        _ => return Err(ReplayError::NotAReplay),
    }
    let decode = |chars: &[u8], error| URL_SAFE_NO_PAD.decode(chars).map_err(|_| error);
    let header = code.get(..frame::HEADER_BYTES / 3 * 4).unwrap_or(&code[..4]);
    let length = frame::stated_length(&decode(header, ReplayError::Altered)?)?;
    Ok(match code.get(..(length * 4).div_ceil(3).max(header.len())) {
        Some(whole) => decode(whole, ReplayError::Altered)?,
        None => decode(&code, ReplayError::Cut)?,
    })
}
