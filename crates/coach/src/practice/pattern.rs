//! Queues as people type them, and solution-finder's patterns: `TIO`, `*p7`, `I,[^TI]p2`, `TI;SZ`.

use std::fmt;

use engine::{Dice, Piece};

/// The most pieces in one of a pattern's queues.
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
    TooManyPieces,
    TooLong,
}

/// `take` different pieces out of `choices`, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    choices: Vec<Piece>,
    take: usize,
}

/// One line of a pattern: a set of queues of one length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Line {
    terms: Vec<Term>,
    clean: String,
}

/// The queues of all its lines. The default has only the empty queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// At least one. Only a line that stands alone can be empty.
    lines: Vec<Line>,
}

impl Default for Pattern {
    fn default() -> Pattern {
        Pattern::fixed(&[])
    }
}

impl Line {
    fn push(&mut self, term: Term, spelling: &str) {
        let is_letter = |letter: char| Piece::from_letter(letter).is_some();
        if !(self.clean.is_empty() || self.clean.ends_with(is_letter) && spelling.starts_with(is_letter)) {
            self.clean.push(',');
        }
        self.clean.push_str(spelling);
        self.terms.push(term);
    }

    fn count(&self) -> u64 {
        let choices = self.terms.iter().flat_map(|term| (0..term.take).map(|taken| term.choices.len() - taken));
        choices.fold(1, |count: u64, choices| count.saturating_mul(choices as u64))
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

    fn queues(&self) -> impl Iterator<Item = Vec<Piece>> {
        (0..self.count()).map(|mut number| {
            self.queue(&mut |choices| {
                let digit = number % choices as u64;
                number /= choices as u64;
                digit as usize
            })
        })
    }
}

impl Pattern {
    pub fn parse(text: &str) -> Result<Pattern, PatternError> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(PatternError::TooLong);
        }
        let mut reader = Reader { rest: text.chars(), at: 0, typed: ' ', next: None, spelling: String::new() };
        reader.step();
        let mut lines = Vec::new();
        while reader.next.is_some() {
            lines.extend(Some(reader.line()?).filter(|line| !line.terms.is_empty()));
        }
        Ok(if lines.is_empty() { Pattern::default() } else { Pattern { lines } })
    }

    /// Exactly these pieces, up to [`MAX_PIECES`] of them.
    pub fn fixed(pieces: &[Piece]) -> Pattern {
        let mut line = Line::default();
        for &piece in pieces.iter().take(MAX_PIECES) {
            line.push(Term { choices: vec![piece], take: 1 }, piece.letter().encode_utf8(&mut [0; 4]));
        }
        Pattern { lines: vec![line] }
    }

    /// The `set` pieces, and then the rest of a `bag` in any order.
    pub fn with_bag(set: &[Piece], bag: &[Piece]) -> Pattern {
        let mut pattern = Pattern::fixed(set);
        let line = &mut pattern.lines[0];
        let letters: String = bag.iter().map(|piece| piece.letter()).collect();
        match bag.len() {
            0 => {}
            1 => line.push(Term { choices: bag.to_vec(), take: 1 }, &letters),
            take => line.push(Term { choices: bag.to_vec(), take }, &format!("[{letters}]p{take}")),
        }
        pattern
    }

    /// Each line of fewer than `least` pieces goes on with new bags, to `length` pieces.
    #[must_use]
    pub fn followed_by_bags(&self, least: usize, length: usize) -> Pattern {
        let mut pattern = self.clone();
        let pieces = |line: &Line| line.terms.iter().map(|term| term.take).sum::<usize>();
        for line in pattern.lines.iter_mut().filter(|line| pieces(line) < least) {
            while pieces(line) < length {
                let take = (length - pieces(line)).min(Piece::ALL.len());
                line.push(Term { choices: Piece::ALL.to_vec(), take }, &format!("*p{take}"));
            }
        }
        pattern
    }

    /// One of its queues, each as likely as any other.
    pub fn draw(&self, dice: &mut Dice) -> Vec<Piece> {
        let line = match &self.lines[..] {
            [only] => only,
            lines => {
                // Lines too large for one roll of the dice count as equally large.
                let weight = |line: &Line| line.count().min(u64::from(u32::MAX) / lines.len() as u64) as usize;
                let mut roll = dice.roll(lines.iter().map(weight).sum());
                let is_rolled = |line: &&Line| roll.checked_sub(weight(line)).map(|left| roll = left).is_none();
                lines.iter().find(is_rolled).unwrap_or(&lines[0])
            }
        };
        line.queue(&mut |choices| dice.roll(choices))
    }

    /// How many queues it has, or `u64::MAX` if there are more.
    pub fn count(&self) -> u64 {
        self.lines.iter().fold(0, |count, line| count.saturating_add(line.count()))
    }

    /// Each line's queues, once.
    pub fn queues(&self) -> impl Iterator<Item = Vec<Piece>> {
        self.lines.iter().flat_map(Line::queues)
    }

    /// The same pattern with L and J swapped, and S and Z.
    #[must_use]
    pub fn mirrored(&self) -> Pattern {
        let swap = |letter| Piece::from_letter(letter).map_or(letter, |piece| piece.mirrored().letter());
        Pattern::parse(&self.to_string().chars().map(swap).collect::<String>()).unwrap_or_default()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.lines.iter().map(|line| line.clean.as_str()).collect::<Vec<_>>().join(";"))
    }
}

/// What a typed character stands for; `None` for a space or a quote.
fn plain(typed: char) -> Option<char> {
    let ascii = match typed {
        '\r' | '\n' => ';',
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => return None,
        ' ' | '\t' | '\u{a0}' | '\u{200b}' | '\u{3000}' | '\u{feff}' => return None,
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
            self.at += 1;
            self.typed = typed;
            self.next = plain(typed);
        }
        // A comment runs to the end of its line.
        if self.next == Some('#') {
            let rest = self.rest.as_str();
            let (comment, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            self.rest = after.chars();
            self.at += comment.chars().count();
            self.next = None;
            self.step();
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

    /// Reads up to and including the next `;` or line end.
    fn line(&mut self) -> Result<Line, PatternError> {
        let mut line = Line::default();
        let mut pieces = 0;
        while self.next.is_some() && !self.accept(';') {
            self.spelling.clear();
            if !self.accept(',') {
                let term = self.term()?;
                pieces += term.take;
                if pieces > MAX_PIECES {
                    return Err(PatternError::TooManyPieces);
                }
                line.push(term, &self.spelling);
            }
        }
        Ok(line)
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
            if matches!(self.next, None | Some(';')) {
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
