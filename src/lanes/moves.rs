//! What a lane's owner can write, and the words that it is stored and sent as.

use super::MAX_LANES;
use crate::engine::Input;
use crate::replay::format::{NO_INPUT, pack_input, unpack_input};
use crate::replay::{MAX_MS, ReplayError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Input(Input),
    /// Takes that lane's next attack on this one. It has no size of its own, so it cannot be forged.
    Receive(usize),
    /// That lane is out, and is no longer a target.
    SeeOut(usize),
    Leave,
}

/// A move, at its lane's time.
pub type Timed = (u32, Move);

/// The word after a [`NO_INPUT`] is one of these, times eight, plus a lane.
const RECEIVE: u32 = 0;
const SEE_OUT: u32 = 1;
const LEAVE: u32 = 2;

/// `time` is that of the move before these.
pub fn pack(moves: &[Timed], mut time: u32) -> Vec<u32> {
    let mut words = Vec::new();
    for &(at, played) in moves {
        let gap = at - std::mem::replace(&mut time, at);
        let mut own =
            |kind: u32, lane: usize| words.extend([gap << 4 | NO_INPUT, kind * MAX_LANES as u32 + lane as u32]);
        match played {
            Move::Receive(lane) => own(RECEIVE, lane),
            Move::SeeOut(lane) => own(SEE_OUT, lane),
            Move::Leave => own(LEAVE, 0),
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
            Some(Input::PlayOn) => return Err(ReplayError::Altered),
            Some(input) => Move::Input(input),
            None => match words.split_off_first().map(|&own| (own / MAX_LANES as u32, own as usize % MAX_LANES)) {
                Some((RECEIVE, lane)) => Move::Receive(lane),
                Some((SEE_OUT, lane)) => Move::SeeOut(lane),
                Some((LEAVE, 0)) => Move::Leave,
                _ => return Err(ReplayError::Altered),
            },
        };
        moves.push((time, played));
    }
    Ok(moves)
}
