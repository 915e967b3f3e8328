//! Outside a browser there is no `Intl`, so native code writes numbers and plurals as English does.

use super::Plural;
use super::number::{NumberFormat, Style};

fn grouped(digits: &str) -> String {
    match digits.len() {
        0..=3 => digits.to_owned(),
        length => format!("{},{}", grouped(&digits[..length - 3]), &digits[length - 3..]),
    }
}

pub fn number(value: f64, format: NumberFormat) -> String {
    let places = usize::from(format.places);
    match format.style {
        Style::Decimal => {
            let plain = format!("{value:.places$}");
            let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
            grouped(whole) + fraction
        }
        Style::Percent => format!("{:.places$}%", 100.0 * value),
        Style::Seconds => format!("{}{value:.places$}", if value < 10.0 { "0" } else { "" }),
    }
}

pub fn plural(value: f64, format: NumberFormat) -> Plural {
    if value == 1.0 && format.places == 0 { Plural::One } else { Plural::Other }
}
