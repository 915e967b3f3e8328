//! Numbers as players read them. All are whole numbers inside, which keeps floats out of the page.

/// `decimal(1234, 2)` is `12.34`.
pub fn decimal(value: u64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    format!("{}.{:0places$}", value / unit, value % unit, places = places as usize)
}

/// `1234567` is `1,234,567`.
pub fn grouped(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

/// Minutes and seconds, with up to three decimal places.
pub fn time(ms: u32, places: u32) -> String {
    let whole = format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
    if places == 0 { whole } else { whole + &decimal((ms % 1000 / 10_u32.pow(3 - places)).into(), places)[1..] }
}

/// How far a time is ahead of or behind another, in seconds.
pub fn time_gap(ours: u32, theirs: u32) -> String {
    [if ours < theirs { "−" } else { "+" }, &decimal(ours.abs_diff(theirs).into(), 3)].concat()
}
