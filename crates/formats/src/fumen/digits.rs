//! Fumen's base-64 numbers, lowest digit first.

use super::FumenError;

pub(super) const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn write(digits: &mut Vec<u8>, number: usize, length: usize) {
    digits.extend((0..length).map(|place| (number >> (6 * place) & 63) as u8));
}

/// A digit, and the character of the pasted text that it came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Digit {
    pub value: u8,
    pub at: u32,
}

#[derive(Debug)]
pub(super) struct Reader<'a> {
    pub digits: &'a [Digit],
    /// The page being read, and where the last number began, for errors.
    pub page: usize,
    pub at: usize,
}

impl Reader<'_> {
    pub fn read(&mut self, length: usize) -> Result<usize, FumenError> {
        let (number, rest) = self.digits.split_at_checked(length).ok_or(FumenError::CutShort { page: self.page })?;
        self.digits = rest;
        self.at = number[0].at as usize;
        Ok(number.iter().rev().fold(0, |high, digit| high * 64 + usize::from(digit.value)))
    }
}
