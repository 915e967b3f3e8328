//! What a lane's owner can write, and the words that it is stored and sent as.

use super::MAX_LANES;
use super::replay::words::{NO_INPUT, pack_input, unpack_input};
use super::replay::{MAX_MS, ReplayError};
use crate::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Input(Input),
    /// Takes that lane's next attack on this one. It has no size of its own, so it cannot be forged.
    Receive(u8),
    /// That lane is out, and is no longer a target.
    SeeOut(u8),
    Leave,
    /// The first hint was asked for.
    Hint,
}

impl From<Input> for Move {
    fn from(input: Input) -> Move {
        Move::Input(input)
    }
}

/// A move, at its lane's time.
pub type Timed = (u32, Move);

/// The word after a [`NO_INPUT`] is one of these, times eight, plus a lane.
const RECEIVE: u32 = 0;
const SEE_OUT: u32 = 1;
const LEAVE: u32 = 2;
const HINT: u32 = 3;

/// `time` is that of the move before these.
pub fn pack(moves: &[Timed], mut time: u32) -> Vec<u32> {
    let mut words = Vec::new();
    for &(at, played) in moves {
        let gap = at - std::mem::replace(&mut time, at);
        let mut own =
            |kind: u32, lane: u8| words.extend([gap << 4 | NO_INPUT, kind * MAX_LANES as u32 + u32::from(lane)]);
        match played {
            Move::Receive(lane) => own(RECEIVE, lane),
            Move::SeeOut(lane) => own(SEE_OUT, lane),
            Move::Leave => own(LEAVE, 0),
            Move::Hint => own(HINT, 0),
            Move::Input(input) => pack_input(&mut words, gap, input),
        }
    }
    words
}

pub fn unpack(mut words: &[u32], mut time: u32) -> Result<Vec<Timed>, ReplayError> {
    let mut moves = Vec::new();
    while let Some(&word) = words.split_off_first() {
        time = Some(time + (word >> 4)).filter(|&time| time <= MAX_MS).ok_or(ReplayError::Altered)?;
        let played = match unpack_input(word, &mut words)? {
            Some(input) => Move::Input(input),
            None => match words.split_off_first().map(|&own| (own / MAX_LANES as u32, own as u8 % MAX_LANES as u8)) {
                Some((RECEIVE, lane)) => Move::Receive(lane),
                Some((SEE_OUT, lane)) => Move::SeeOut(lane),
                Some((LEAVE, 0)) => Move::Leave,
                Some((HINT, 0)) => Move::Hint,
                _ => return Err(ReplayError::Altered),
            },
        };
        moves.push((time, played));
    }
    Ok(moves)
}
