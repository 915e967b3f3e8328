//! Dates, from the browser's `Intl`.

use engine::matches::Day;
use js_sys::{Date, Intl};

use crate::i18n::Language;

/// The date and time of a moment given in milliseconds since 1970, in the device's time zone.
pub fn local_date(language: Language, since_1970: u64) -> String {
    let options = Intl::DateTimeFormatOptions::new();
    options.set_date_style(Intl::DateTimeStyle::Medium);
    options.set_time_style(Intl::DateTimeStyle::Short);
    options.set_hour_cycle(Intl::HourCycle::H23);
    Date::new(&(since_1970 as f64).into()).to_locale_string(language.name(), &options).into()
}

/// A UTC date, which is the same in every time zone.
pub fn utc_date(language: Language, day: Day) -> String {
    let options = Intl::DateTimeFormatOptions::new();
    options.set_date_style(Intl::DateTimeStyle::Medium);
    options.set_time_zone("UTC");
    Date::new(&(day.start() as f64).into()).to_locale_string(language.name(), &options).into()
}

/// How far the device's time zone was ahead of UTC at a moment.
pub fn utc_offset_ms(since_1970: u64) -> i32 {
    (-60_000.0 * Date::new(&(since_1970 as f64).into()).get_timezone_offset()) as i32
}
