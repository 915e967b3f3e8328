//! Finds a fumen in what was pasted: a URL, percent-encoding, line breaks.

use super::digits::{ALPHABET, Digit};
use super::{FumenError, MAX_LENGTH};

/// A character, and its place in the pasted text.
type Letter = (char, u32);

/// As in `v115@`.
const PREFIX_LENGTH: usize = 5;

/// A fumen's version, and all that follows its prefix.
#[derive(Debug)]
pub(super) struct Envelope {
    pub version: u16,
    /// Whether it is the `fumen` parameter of a link, where a space is a `+`.
    pub in_our_link: bool,
    body: Vec<Letter>,
}

/// Whether a pasted text is meant as a fumen, sound or not.
pub fn looks_like_fumen(text: &str) -> bool {
    Envelope::open(text).is_some()
}

impl Envelope {
    pub fn open(text: &str) -> Option<Envelope> {
        let mut letters = unwrapped(text);
        let (start, version) = (0..letters.len()).find_map(|start| Some((start, version_at(&letters, start)?)))?;
        let in_our_link = letters[..start].iter().rev().map(|letter| letter.0).take(6).eq("fumen=".chars().rev());
        letters.drain(..start + PREFIX_LENGTH);
        Some(Envelope { version, in_our_link, body: letters })
    }

    /// The digits, up to the end of the URL's parameter or of the quotes or brackets around it.
    pub fn digits(&self, space_is_plus: bool) -> Result<Vec<Digit>, FumenError> {
        let mut digits = Vec::new();
        let mut without_last_spaces = 0;
        for &(letter, at) in &self.body {
            let found = match letter {
                '&' | '#' | '"' | '\'' | '`' | ')' | ']' | '>' | '」' => break,
                ' ' if space_is_plus => '+',
                ' ' | '?' => continue,
                _ => letter,
            };
            let value = ALPHABET.iter().position(|&digit| char::from(digit) == found);
            let value = value.ok_or(FumenError::BadCharacter { found, at: at as usize })? as u8;
            digits.push(Digit { value, at });
            if letter != ' ' {
                without_last_spaces = digits.len();
            }
        }
        // No fumen ends in `+`.
        digits.truncate(without_last_spaces);
        Ok(digits)
    }
}

fn version_at(letters: &[Letter], start: usize) -> Option<u16> {
    let [('v' | 'm' | 'd' | 'V' | 'M' | 'D', _), a, b, c, ('@', _), ..] = letters[start..] else { return None };
    let version = a.0.to_digit(10)? * 100 + b.0.to_digit(10)? * 10 + c.0.to_digit(10)?;
    // An e-mail address such as david123@ is no fumen of another version.
    let begins_a_word = letters[..start].last().is_none_or(|before| !before.0.is_ascii_alphanumeric());
    (matches!(version, 110 | 115) || begins_a_word).then_some(version as u16)
}

/// The text on one line, with percent-encoding undone.
fn unwrapped(text: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    let mut in_indent = true;
    for (letter, at) in text.chars().take(MAX_LENGTH).zip(1..) {
        letters.push((letter, at));
        if let [.., ('%', at), (high, _), (low, _)] = letters[..]
            && let (Some(high), Some(low)) = (high.to_digit(16), low.to_digit(16))
        {
            letters.truncate(letters.len() - 3);
            letters.push((char::from((high * 16 + low) as u8), at));
        }
        match letters[letters.len() - 1].0 {
            '\r' | '\n' => {
                letters.pop();
                while letters.pop_if(|letter| letter.0 == ' ').is_some() {}
                in_indent = true;
            }
            '\t' | '\u{a0}' | '\u{200b}' | '\u{3000}' | '\u{feff}' => _ = letters.pop(),
            ' ' if in_indent => _ = letters.pop(),
            _ => in_indent = false,
        }
    }
    letters
}
