//! Inputs, rules and handling as the numbers that every version of a replay stores.

use super::ReplayError;
use crate::field::Field;
use crate::{Control, Handling, Input, Rules};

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
/// In versions 1 and 2, the inputs after it are the other lane's. In later ones, the next word is another kind of move.
pub(crate) const NO_INPUT: u32 = 14;
/// The next word is one of the rare inputs below.
const RARE: u32 = 15;
const PLAY_ON: u32 = 0;
/// Followed by a count, and that many values.
const HANDLING: u32 = 1;
/// Followed by the code of the control's press. Only classic timing, and a turn or hold that waits for a piece, need it.
const RELEASE: u32 = 2;

/// How many fields version 1 has. A later field is left out while it and all after it are 0.
pub(super) const RULES_IN_V1: usize = 24;
pub(super) const HANDLING_IN_V1: usize = 7;
pub(super) const RULES_IN_V2: usize = 39;
pub(super) const HANDLING_IN_V2: usize = 8;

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
    for field in fields[in_v1..].iter() {
        (field.set)(&mut made, 0);
    }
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
