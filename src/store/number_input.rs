//! A number field's text, which is in the unit that the field shows.

use super::FormField;
use crate::profile::settings::Setting;

impl FormField {
    /// The decimal places of the unit shown. The bot's speed is kept in tenths.
    fn places(self) -> u32 {
        u32::from(matches!(self, FormField::Setting(Setting::BotSpeed | Setting::FriendsBotSpeed)))
    }

    pub fn write_number(self, value: u32) -> String {
        let unit = 10_u32.pow(self.places());
        match self.places() as usize {
            0 => value.to_string(),
            places => format!("{}.{:0places$}", value / unit, value % unit),
        }
    }

    /// The nearest value to what was typed, which may be out of range. `None` if it is not a number.
    pub fn read_number(self, text: &str) -> Option<u32> {
        let text: String = text.chars().filter(|letter| !letter.is_whitespace()).map(half_width).collect();
        let unsigned = text.trim_start_matches(['+', '-']);
        let (whole, fraction) = match unsigned.split_once(['.', ',']) {
            // No field has three decimal places, so the comma of 1,000 separates thousands.
            Some((high, low)) if unsigned.contains(',') && low.len() == 3 && !high.trim_matches('0').is_empty() => {
                ([high, low].concat(), "")
            }
            Some((whole, fraction)) => (whole.to_owned(), fraction),
            None => (unsigned.to_owned(), ""),
        };
        let digits: Vec<u32> =
            whole.chars().chain(fraction.chars()).map(|digit| digit.to_digit(10)).collect::<Option<_>>()?;
        let digit = |index: usize| digits.get(index).copied().unwrap_or(0);
        let kept = whole.len() + self.places() as usize;
        let value = (0..kept).fold(0_u32, |value, index| value.saturating_mul(10).saturating_add(digit(index)));
        let rounded = value.saturating_add(u32::from(digit(kept) >= 5));
        (!digits.is_empty()).then_some(if text.starts_with('-') { 0 } else { rounded })
    }
}

/// A Japanese keyboard types digits and signs at full width.
fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        '。' => '.',
        _ => letter,
    }
}
