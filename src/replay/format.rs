//! The replay format, which docs/formats.md describes.
//!
//! A replay is written in the oldest version that can hold it. A record's key has its replay's checksum,
//! so an old replay must come out again byte for byte.

use serde::{Deserialize, Serialize};

use super::{Entries, Entry, Limit, MAX_INPUTS, MAX_MS, Replay, ReplayError, frame};
use crate::engine::field::Field;
use crate::engine::{Control, Gravity, Handling, Input, Levelling, Mode, Randomizer, Rules, Scoring};
use crate::versus::{BotSettings, MatchSetup, Seat};

#[derive(Serialize, Deserialize)]
struct Stored {
    mode: u8,
    seed: u64,
    chosen_seed: bool,
    rules: Vec<u32>,
    handling: Vec<u32>,
    /// Level, speed and wins needed; empty for a solo game.
    bot: Vec<u32>,
    end: u32,
    /// Each is `gap << 4 | code`, but for the values that follow a [`HANDLING`].
    words: Vec<u32>,
}

/// The input of each code from 0.
const PLAIN: [Input; 14] = [
    Input::Press(Control::Left),
    Input::Press(Control::Right),
    Input::Press(Control::SoftDrop),
    Input::Press(Control::StepDown),
    Input::Press(Control::RotateRight),
    Input::Press(Control::RotateLeft),
    Input::Press(Control::Rotate180),
    Input::Press(Control::Hold),
    Input::Press(Control::HardDrop),
    Input::Release(Control::Left),
    Input::Release(Control::Right),
    Input::Release(Control::SoftDrop),
    Input::ReleaseAll,
    Input::Gesture,
];
/// Here it means that the inputs after it are the other seat's. A lane gives it another meaning.
pub(crate) const NO_INPUT: u32 = 14;
/// The next word is one of the rare inputs below.
const RARE: u32 = 15;
const PLAY_ON: u32 = 0;
/// Followed by a count, and that many values.
const HANDLING: u32 = 1;
/// Followed by the code of the control's press. Only classic timing, and a turn or hold that waits for a piece, need it.
const RELEASE: u32 = 2;

/// How many fields version 1 has. A later field is left out while it and all after it are 0.
const RULES_IN_V1: usize = 24;
const HANDLING_IN_V1: usize = 7;

/// The input as it is stored, or `None` if it has no effect or is never recorded.
pub(crate) fn storable(input: Input) -> Option<Input> {
    match input {
        Input::Release(Control::StepDown) => Some(Input::Release(Control::SoftDrop)),
        Input::PlayOn | Input::Handling(_) | Input::Release(_) => Some(input),
        _ => PLAIN.contains(&input).then_some(input),
    }
}

fn values<T>(fields: &[Field<T>], in_v1: usize, of: &T) -> Vec<u32> {
    let mut values: Vec<u32> = fields.iter().map(|field| (field.get)(of)).collect();
    values.truncate(values.iter().rposition(|&value| value != 0).map_or(0, |last| last + 1).max(in_v1));
    values
}

fn from_values<T: Default>(fields: &[Field<T>], in_v1: usize, values: &[u32]) -> Result<T, ReplayError> {
    let mut made = T::default();
    fields[in_v1..].iter().for_each(|field| (field.set)(&mut made, 0));
    for (index, &value) in values.iter().enumerate() {
        let field = fields.get(index).filter(|field| field.kind.allows(value)).ok_or(ReplayError::Altered)?;
        (field.set)(&mut made, value);
    }
    Ok(made)
}

/// The rules as they are stored, so that a new rule changes nothing that is worked out from an old game's.
pub fn rule_values(rules: &Rules) -> Vec<u32> {
    values(Rules::FIELDS, RULES_IN_V1, rules)
}

pub(crate) fn handling_values(handling: &Handling) -> Vec<u32> {
    values(Handling::FIELDS, HANDLING_IN_V1, handling)
}

pub(crate) fn rules_from(values: &[u32]) -> Result<Rules, ReplayError> {
    from_values(Rules::FIELDS, RULES_IN_V1, values)
}

pub(crate) fn handling_from(values: &[u32]) -> Result<Handling, ReplayError> {
    from_values(Handling::FIELDS, HANDLING_IN_V1, values)
}

fn code_of(input: Input) -> Option<u32> {
    PLAIN.iter().position(|&plain| plain == input).map(|code| code as u32)
}

fn pack(entries: &Entries) -> Vec<u32> {
    let mut words = Vec::new();
    let (mut time, mut seat) = (0, Seat::Player);
    for entry in entries.iter() {
        if entry.seat != seat {
            words.push(NO_INPUT);
        }
        pack_input(&mut words, entry.time - time, entry.input);
        (time, seat) = (entry.time, entry.seat);
    }
    words
}

/// Adds an input that comes `gap` milliseconds after the one before.
pub(crate) fn pack_input(words: &mut Vec<u32>, gap: u32, input: Input) {
    let gap = gap << 4;
    match (input, code_of(input)) {
        (_, Some(code)) => words.push(gap | code),
        (Input::Handling(handling), _) => {
            let values = handling_values(&handling);
            words.extend_from_slice(&[gap | RARE, HANDLING, values.len() as u32]);
            words.extend_from_slice(&values);
        }
        (Input::Release(control), _) => {
            words.extend_from_slice(&[gap | RARE, RELEASE, code_of(Input::Press(control)).unwrap_or_default()]);
        }
        _ => words.extend_from_slice(&[gap | RARE, PLAY_ON]),
    }
}

/// The input that begins with `word`, taking any further words that it has. `None` for [`NO_INPUT`].
pub(crate) fn unpack_input(word: u32, words: &mut &[u32]) -> Result<Option<Input>, ReplayError> {
    match word & 15 {
        NO_INPUT => Ok(None),
        RARE => unpack_rare(words).map(Some),
        code => Ok(Some(PLAIN[code as usize])),
    }
}

fn unpack(mut words: &[u32], end: u32) -> Result<Entries, ReplayError> {
    let mut entries = Entries::default();
    let (mut time, mut seat) = (0, Seat::Player);
    while let Some(&word) = words.split_off_first() {
        time += word >> 4;
        if time > end {
            return Err(ReplayError::Altered);
        }
        let Some(input) = unpack_input(word, &mut words)? else {
            seat = seat.other();
            continue;
        };
        entries.push(Entry { time, seat, input });
        if entries.len() > MAX_INPUTS {
            return Err(ReplayError::TooLarge(Limit::Inputs));
        }
    }
    Ok(entries)
}

fn unpack_rare(words: &mut &[u32]) -> Result<Input, ReplayError> {
    match words.split_off_first() {
        Some(&PLAY_ON) => Ok(Input::PlayOn),
        Some(&HANDLING) => {
            let values = words.split_off_first().and_then(|&count| words.split_off(..count as usize));
            handling_from(values.ok_or(ReplayError::Altered)?).map(Input::Handling)
        }
        Some(&RELEASE) => match words.split_off_first().and_then(|&code| PLAIN.get(code as usize)) {
            Some(&Input::Press(control)) if !control.repeats() => Ok(Input::Release(control)),
            _ => Err(ReplayError::Altered),
        },
        _ => Err(ReplayError::Altered),
    }
}

impl Replay {
    fn version(&self) -> u8 {
        let is_new = |input| match input {
            Input::Handling(handling) => handling_values(&handling).len() > HANDLING_IN_V1,
            Input::Release(control) => !control.repeats(),
            _ => false,
        };
        let Rules { randomizer, gravity, scoring, levelling, level, .. } = self.setup.rules;
        let has_new_rule = rule_values(&self.setup.rules).len() > RULES_IN_V1
            || level == 0
            || randomizer == Randomizer::Classic
            || gravity == Gravity::Classic
            || scoring == Scoring::Classic
            || levelling == Levelling::Classic;
        let mut inputs =
            [Input::Handling(self.setup.handling)].into_iter().chain(self.entries.iter().map(|it| it.input));
        if has_new_rule || inputs.any(is_new) { 2 } else { 1 }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let setup = &self.setup;
        let bot = setup.bot.map(|bot| vec![bot.level.into(), bot.speed.into(), bot.first_to.into()]);
        let stored = Stored {
            mode: setup.mode as u8,
            seed: setup.seed,
            chosen_seed: setup.chosen_seed,
            rules: rule_values(&setup.rules),
            handling: handling_values(&setup.handling),
            bot: bot.unwrap_or_default(),
            end: self.end,
            words: pack(&self.entries),
        };
        frame::seal(self.version(), &postcard::to_allocvec(&stored).unwrap_or_default())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
        let body = frame::open(bytes)?;
        let (Ok((stored, [])), false) = (postcard::take_from_bytes::<Stored>(body), frame::holds_lanes(bytes)) else {
            return Err(ReplayError::Altered);
        };
        if stored.end > MAX_MS {
            return Err(ReplayError::TooLarge(Limit::Hours));
        }
        let bot = match stored.bot[..] {
            [] => None,
            [level @ 1..=99, speed @ 1..=255, first_to @ 1..=99] => {
                Some(BotSettings { level: level as u8, speed: speed as u8, first_to: first_to as u8 })
            }
            _ => return Err(ReplayError::Altered),
        };
        let setup = MatchSetup {
            mode: *Mode::ALL.get(usize::from(stored.mode)).ok_or(ReplayError::Altered)?,
            rules: rules_from(&stored.rules)?,
            handling: handling_from(&stored.handling)?,
            seed: stored.seed,
            chosen_seed: stored.chosen_seed,
            bot,
        };
        Ok(Replay { setup, entries: unpack(&stored.words, stored.end)?, end: stored.end })
    }
}
