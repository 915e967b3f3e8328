//! Finds a fumen in what was pasted: a URL, percent-encoding, line breaks, and words around it.

use super::digits::{ALPHABET, Digit};
use super::{FumenError, MAX_LENGTH};

/// As in `v115@`.
const PREFIX_LENGTH: usize = 5;

#[derive(Clone, Copy, Debug)]
struct Letter {
    value: char,
    /// Its place in the pasted text.
    at: u32,
    /// Whether a line break, a tab or the like was dropped just before it.
    follows_a_break: bool,
}

/// A fumen's version, and all that follows its prefix.
#[derive(Debug)]
pub(super) struct Envelope {
    pub version: u16,
    /// Whether it is the `fumen` parameter of a link, where a space is a `+`.
    pub in_our_link: bool,
    body: Vec<Letter>,
}

/// What may be a fumen's digits. Words are made of the same letters, so only reading them tells.
#[derive(Debug, Default)]
pub(super) struct Digits {
    pub digits: Vec<Digit>,
    /// The numbers of digits after which a word begins, where the fumen may end. In rising order.
    pub word_starts: Vec<usize>,
    /// Set if the digits stop at a character in the middle of what looks like more of them.
    pub intruder: Option<FumenError>,
}

/// Whether a pasted text is meant as a fumen, sound or not.
pub fn looks_like_fumen(text: &str) -> bool {
    Envelope::open(text).is_some()
}

impl Envelope {
    pub fn open(text: &str) -> Option<Envelope> {
        let mut letters = unwrapped(text);
        let (start, version) = (0..letters.len()).find_map(|start| Some((start, version_at(&letters, start)?)))?;
        let in_our_link = letters[..start].iter().rev().map(|letter| letter.value).take(6).eq("fumen=".chars().rev());
        letters.drain(..start + PREFIX_LENGTH);
        Some(Envelope { version, in_our_link, body: letters })
    }

    /// The digits, up to the first character that no fumen has, or the start of another fumen.
    pub fn digits(&self, space_is_plus: bool) -> Digits {
        let mut found = Digits::default();
        let mut without_last_spaces = 0;
        for (index, &Letter { value, at, follows_a_break }) in self.body.iter().enumerate() {
            if version_at(&self.body, index).is_some() {
                break;
            }
            let follows_a_space = index > 0 && self.body[index - 1].value == ' ';
            if (follows_a_break || follows_a_space) && starts_with_word(&self.body[index..]) {
                found.word_starts.push(without_last_spaces);
            }
            let letter = match value {
                ' ' if space_is_plus => '+',
                ' ' | '?' => continue,
                _ => value,
            };
            let Some(digit) = digit_of(letter) else {
                let ends_the_text = "&#\"'`)]>」".contains(letter) || starts_with_word(&self.body[index + 1..]);
                let intruder = FumenError::BadCharacter { found: letter, at: at as usize };
                found.intruder = (!ends_the_text && !follows_a_space).then_some(intruder);
                break;
            };
            found.digits.push(Digit { value: digit, at });
            if value != ' ' {
                without_last_spaces = found.digits.len();
            }
        }
        // No fumen ends in `+`.
        found.digits.truncate(without_last_spaces);
        found
    }
}

fn digit_of(letter: char) -> Option<u8> {
    ALPHABET.iter().position(|&digit| char::from(digit) == letter).map(|digit| digit as u8)
}

/// Whether what comes first is a word, a number or a sign, rather than the mixed case of a fumen's digits.
fn starts_with_word(letters: &[Letter]) -> bool {
    const LONGEST_WORD: usize = 20;
    // As in `</fumen>`.
    let letters = if letters.first().is_some_and(|first| first.value == '/') { &letters[1..] } else { letters };
    let is_in_word = |&(index, letter): &(usize, &Letter)| {
        letter.value.is_ascii_alphanumeric() && (index == 0 || !letter.follows_a_break)
    };
    let word: Vec<char> = letters
        .iter()
        .enumerate()
        .take_while(is_in_word)
        .take(LONGEST_WORD + 1)
        .map(|(_, letter)| letter.value)
        .collect();
    let has_small_letters = word.iter().any(char::is_ascii_lowercase);
    let has_inner_capitals = word.iter().skip(1).any(char::is_ascii_uppercase);
    word.len() <= LONGEST_WORD && !(has_small_letters && has_inner_capitals)
}

fn version_at(letters: &[Letter], start: usize) -> Option<u16> {
    let prefix: &[Letter; PREFIX_LENGTH] = letters[start..].first_chunk()?;
    let ['v' | 'm' | 'd' | 'V' | 'M' | 'D', a, b, c, '@'] = prefix.map(|letter| letter.value) else { return None };
    let version = a.to_digit(10)? * 100 + b.to_digit(10)? * 10 + c.to_digit(10)?;
    // An e-mail address such as david123@ is no fumen of another version.
    let begins_a_word = letters[..start].last().is_none_or(|before| !before.value.is_ascii_alphanumeric());
    (matches!(version, 110 | 115) || begins_a_word).then_some(version as u16)
}

/// The text on one line, with percent-encoding undone.
fn unwrapped(text: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    let mut in_indent = true;
    let mut follows_a_break = false;
    for (value, at) in text.chars().take(MAX_LENGTH).zip(1..) {
        let mut letter = Letter { value, at, follows_a_break };
        if let [.., percent @ Letter { value: '%', .. }, high] = letters[..]
            && let (Some(high), Some(low)) = (high.value.to_digit(16), value.to_digit(16))
        {
            letters.truncate(letters.len() - 2);
            letter = Letter { value: char::from((high * 16 + low) as u8), ..percent };
        }
        follows_a_break = true;
        match letter.value {
            '\r' | '\n' => {
                while letters.pop_if(|letter| letter.value == ' ').is_some() {}
                in_indent = true;
            }
            '\t' | '\u{a0}' | '\u{200b}' | '\u{3000}' | '\u{feff}' => {}
            ' ' if in_indent => {}
            _ => {
                letters.push(letter);
                in_indent = false;
                follows_a_break = false;
            }
        }
    }
    letters
}
