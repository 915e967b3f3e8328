//! The stream of bits in a replay's member `d`.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};
use engine::Turn;

use super::JstrisError;
use super::stored::Action;

/// An event has only its time within a period of this many milliseconds.
const PERIOD: u64 = 4094;
const END: u64 = 4095;
const IDLE: u8 = 0;

impl From<io::Error> for JstrisError {
    fn from(_: io::Error) -> JstrisError {
        JstrisError::Damaged
    }
}

/// Each action, with the milliseconds since the one before.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<(u32, Action)>, JstrisError> {
    let mut bits = BitReader::endian(bytes, BigEndian);
    let mut events = Vec::new();
    let mut now = 0;
    let mut last_action_at = 0;
    // A stream that fills its last word has no mark at its end.
    while let Ok(stamp) = bits.read::<12, u64>()
        && stamp != END
    {
        now += (stamp + PERIOD - now % PERIOD) % PERIOD;
        let action = match bits.read::<4, u8>()? {
            0 => Action::Left,
            1 => Action::Right,
            2 => Action::DasLeft,
            3 => Action::DasRight,
            4 => Action::Turn(Turn::Left),
            5 => Action::Turn(Turn::Right),
            6 => Action::Turn(Turn::Half),
            7 => Action::Drop,
            8 => Action::ToggleSoftDrop,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => Action::Garbage { rows: bits.read::<5, u8>()?, hole: bits.read::<4, u8>()? },
            // The bar that warns of garbage changes nothing on the board.
            13 => {
                bits.skip(5)?;
                continue;
            }
            14 if bits.read_bit()? => Action::RepeatRight,
            14 => Action::RepeatLeft,
            15 => match bits.read::<4, u8>()? {
                IDLE => {
                    now += bits.read::<16, u64>()?;
                    continue;
                }
                subtype => return Err(JstrisError::Event(format!("15.{subtype}"))),
            },
            other => return Err(JstrisError::Event(other.to_string())),
        };
        events.push((u32::try_from(now - last_action_at).map_err(|_| JstrisError::TooLarge)?, action));
        last_action_at = now;
    }
    Ok(events)
}
