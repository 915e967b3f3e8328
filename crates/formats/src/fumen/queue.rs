//! The ways in which a queue is written in a fumen's comment, and so also copied into the queue's field.

use coach::practice::{Pattern, PatternError};
use engine::Piece;

use super::quiz::Quiz;

/// The value of solution-finder's `--patterns` or `-p`, in a text that has either.
pub(super) fn patterns_option(text: &str) -> Option<&str> {
    let is_flag = |word: &&str| matches!(*word, "-p" | "--patterns");
    let flag = text.split([' ', '\t', '\n', '=']).find(is_flag)?;
    let (_, rest) = text
        .match_indices(flag)
        .map(|(at, _)| text.split_at(at + flag.len()))
        .find(|(_, rest)| rest.starts_with([' ', '\t', '=']))?;
    // It runs to the next option.
    rest[1..].split(" -").next()
}

/// Reads a queue as a pattern, as solution-finder's option, or as a quiz. Only a quiz says what is held.
pub fn read_queue(text: &str) -> Result<(Pattern, Option<Option<Piece>>), PatternError> {
    match Quiz::parse(text.trim_start_matches('\u{feff}').trim()) {
        Some(quiz) => Ok((Pattern::fixed(&quiz.queue), Some(quiz.hold))),
        None => Ok((Pattern::parse(patterns_option(text).unwrap_or(text))?, None)),
    }
}
