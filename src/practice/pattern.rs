//! Queues as people type them, and solution-finder's patterns: `TIO`, `*p7`, `I,[^TI]p2`.

use std::fmt;

use crate::engine::{Dice, Piece};

/// The most pieces that a pattern may deal.
pub const MAX_PIECES: usize = 1000;
/// The most characters that a pattern may have.
pub const MAX_LENGTH: usize = 20_000;

/// Why a text is not a pattern. `at` counts characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternError {
    Unexpected { found: char, at: usize },
    Unclosed { at: usize },
    EmptySet { at: usize },
    Repeated { at: usize },
    BadCount { most: usize, at: usize },
    TooLong,
}

/// `take` different pieces out of `choices`, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    choices: Vec<Piece>,
    take: usize,
}

/// A set of queues of one length. The default has only the empty queue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    terms: Vec<Term>,
    clean: String,
}

impl Pattern {
    pub fn parse(text: &str) -> Result<Pattern, PatternError> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(PatternError::TooLong);
        }
        let mut reader = Reader { rest: text.chars(), at: 0, typed: ' ', next: None, spelling: String::new() };
        reader.step();
        let mut pattern = Pattern::default();
        let mut pieces = 0;
        while reader.next.is_some() {
            reader.spelling.clear();
            if !reader.accept(',') {
                let term = reader.term()?;
                pieces += term.take;
                if pieces > MAX_PIECES {
                    return Err(PatternError::TooLong);
                }
                pattern.push(term, &reader.spelling);
            }
        }
        Ok(pattern)
    }

    /// Exactly these pieces, up to [`MAX_PIECES`] of them.
    pub fn fixed(pieces: &[Piece]) -> Pattern {
        let mut pattern = Pattern::default();
        for &piece in pieces.iter().take(MAX_PIECES) {
            pattern.push(Term { choices: vec![piece], take: 1 }, piece.letter().encode_utf8(&mut [0; 4]));
        }
        pattern
    }

    fn push(&mut self, term: Term, spelling: &str) {
        let is_letter = |letter: char| Piece::from_letter(letter).is_some();
        if !(self.clean.is_empty() || self.clean.ends_with(is_letter) && spelling.starts_with(is_letter)) {
            self.clean.push(',');
        }
        self.clean.push_str(spelling);
        self.terms.push(term);
    }

    /// One of its queues, each as likely as any other.
    pub fn draw(&self, dice: &mut Dice) -> Vec<Piece> {
        self.queue(&mut |choices| dice.roll(choices))
    }

    /// How many queues it has, or `u64::MAX` if there are more.
    pub fn count(&self) -> u64 {
        let mut count = 1_u64;
        self.queue(&mut |choices| {
            count = count.saturating_mul(choices as u64);
            0
        });
        count
    }

    /// Each of its queues, once.
    pub fn queues(&self) -> impl Iterator<Item = Vec<Piece>> {
        (0..self.count()).map(|mut number| {
            self.queue(&mut |choices| {
                let digit = number % choices as u64;
                number /= choices as u64;
                digit as usize
            })
        })
    }

    /// The same pattern with L and J swapped, and S and Z.
    #[must_use]
    pub fn mirrored(&self) -> Pattern {
        let swap = |letter| Piece::from_letter(letter).map_or(letter, |piece| mirror_piece(piece).letter());
        Pattern::parse(&self.clean.chars().map(swap).collect::<String>()).unwrap_or_default()
    }

    /// The queue in which `pick`, told how many pieces could come next, says which does.
    fn queue(&self, pick: &mut dyn FnMut(usize) -> usize) -> Vec<Piece> {
        let mut queue = Vec::new();
        for term in &self.terms {
            let mut left = term.choices.clone();
            for _ in 0..term.take {
                queue.push(left.remove(pick(left.len())));
            }
        }
        queue
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.clean)
    }
}

/// The piece as a mirror shows it.
pub(super) fn mirror_piece(piece: Piece) -> Piece {
    match piece {
        Piece::L => Piece::J,
        Piece::J => Piece::L,
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::I | Piece::O | Piece::T => piece,
    }
}

/// What a typed character stands for; `None` for a space.
fn plain(typed: char) -> Option<char> {
    let ascii = match typed {
        ' ' | '\t' | '\r' | '\n' | '\u{a0}' | '\u{200b}' | '\u{3000}' | '\u{feff}' => return None,
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        '、' | '､' => ',',
        '「' => '[',
        '」' => ']',
        _ => typed,
    };
    Some(if ascii.eq_ignore_ascii_case(&'p') { 'p' } else { ascii.to_ascii_uppercase() })
}

struct Reader<'a> {
    rest: std::str::Chars<'a>,
    /// The next character: its place, how it was typed and what it stands for.
    at: usize,
    typed: char,
    next: Option<char>,
    /// The clean form of the term read so far.
    spelling: String,
}

impl Reader<'_> {
    fn step(&mut self) {
        if let Some(read) = self.next.take() {
            self.spelling.push(read);
        }
        while self.next.is_none()
            && let Some(typed) = self.rest.next()
        {
            (self.at, self.typed, self.next) = (self.at + 1, typed, plain(typed));
        }
    }

    fn accept(&mut self, wanted: char) -> bool {
        let found = self.next == Some(wanted);
        if found {
            self.step();
        }
        found
    }

    fn piece(&mut self) -> Result<Piece, PatternError> {
        let unexpected = PatternError::Unexpected { found: self.typed, at: self.at };
        let piece = self.next.and_then(Piece::from_letter).ok_or(unexpected)?;
        self.step();
        Ok(piece)
    }

    fn term(&mut self) -> Result<Term, PatternError> {
        let at = self.at;
        let choices = if self.accept('*') {
            Piece::ALL.to_vec()
        } else if self.accept('[') {
            self.set(at)?
        } else {
            return Ok(Term { choices: vec![self.piece()?], take: 1 });
        };
        Ok(Term { take: self.take(choices.len())?, choices })
    }

    fn set(&mut self, opened_at: usize) -> Result<Vec<Piece>, PatternError> {
        let negated = self.accept('^');
        let mut named = [false; 7];
        while !self.accept(']') {
            let at = self.at;
            if self.next.is_none() {
                return Err(PatternError::Unclosed { at: opened_at });
            } else if self.accept(',') {
                self.spelling.pop();
            } else if std::mem::replace(&mut named[self.piece()? as usize], true) {
                return Err(PatternError::Repeated { at });
            }
        }
        let mut choices = Piece::ALL.to_vec();
        choices.retain(|&piece| named[piece as usize] != negated);
        if choices.is_empty() { Err(PatternError::EmptySet { at: opened_at }) } else { Ok(choices) }
    }

    /// Reads `!` or `p3`, if one follows.
    fn take(&mut self, most: usize) -> Result<usize, PatternError> {
        let at = self.at;
        if self.accept('!') {
            return Ok(most);
        }
        if !self.accept('p') {
            return Ok(1);
        }
        let mut count = 0;
        while let Some(digit) = self.next.and_then(|next| next.to_digit(10)) {
            count = count * 10 + digit as usize;
            if count == 0 || count > most {
                break;
            }
            self.step();
        }
        if (1..=most).contains(&count) { Ok(count) } else { Err(PatternError::BadCount { most, at }) }
    }
}
