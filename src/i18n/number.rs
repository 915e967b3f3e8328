//! Numbers and times, as each language writes them.

use std::fmt;

use super::{Language, locale};

/// A number that displays as its language writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    value: f64,
    format: NumberFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NumberFormat {
    pub language: Language,
    pub style: Style,
    /// Decimal places.
    pub places: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Decimal,
    /// 0.5 is 50%.
    Percent,
    /// With two digits before the point.
    Seconds,
}

/// Unicode's plural categories. Each language uses `Other` and some of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plural {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Number {
    pub fn plural(self) -> Plural {
        locale::plural(self.value, self.format)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&locale::number(self.value, self.format))
    }
}

impl Language {
    fn styled(self, value: f64, style: Style, places: u8) -> Number {
        Number { value, format: NumberFormat { language: self, style, places } }
    }

    /// A whole number, of any integer type, that is not negative.
    pub fn number(self, value: impl TryInto<u64>) -> Number {
        self.decimal(value.try_into().unwrap_or(0) as f64, 0)
    }

    pub fn decimal(self, value: f64, places: u8) -> Number {
        self.styled(value, Style::Decimal, places)
    }

    /// A share from 0 to 1.
    pub fn percent(self, share: f64, places: u8) -> Number {
        self.styled(share, Style::Percent, places)
    }

    /// Minutes and seconds, cut off after up to three decimal places.
    pub fn time(self, ms: u32, places: u8) -> String {
        let step = 10_u32.pow(3 - u32::from(places));
        let seconds = f64::from(ms % 60_000 / step * step) / 1000.0;
        format!("{}:{}", self.number(ms / 60_000), self.styled(seconds, Style::Seconds, places))
    }

    /// How far a time is ahead of or behind another, in seconds.
    pub fn time_gap(self, ours: u32, theirs: u32) -> String {
        let sign = if ours < theirs { '−' } else { '+' };
        format!("{sign}{}", self.decimal(f64::from(ours.abs_diff(theirs)) / 1000.0, 3))
    }
}
