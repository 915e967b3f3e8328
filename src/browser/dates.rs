//! Dates, in the device's time zone, from the browser's `Intl`.

use js_sys::{Date, Intl};

use crate::text::Language;

/// The date and time of a moment given in milliseconds since 1970.
pub fn local_date(language: Language, since_1970: u64) -> String {
    let options = Intl::DateTimeFormatOptions::new();
    options.set_date_style(Intl::DateTimeStyle::Medium);
    options.set_time_style(Intl::DateTimeStyle::Short);
    options.set_hour_cycle(Intl::HourCycle::H23);
    Date::new(&(since_1970 as f64).into()).to_locale_string(language.name(), &options).into()
}
