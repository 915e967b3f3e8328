//! The figures as a table for a spreadsheet: a row for each player in each round.

use std::time::{Duration, UNIX_EPOCH};

use coach::insights::{Count, Metric, RoundFacts, Totals};

use super::Site;
use crate::profile::records::Record;

const HEADINGS: [&str; 9] = ["date", "source", "mode", "game", "round", "player", "is_you", "end", "opener"];

/// A spreadsheet would run a name that begins with `=`, and turn `007` into 7. An apostrophe marks it as text.
fn text_cell(name: &str) -> String {
    let is_plain = name.chars().next().is_none_or(|first| first.is_alphabetic() || first == '_');
    format!("\"{}{}\"", if is_plain { "" } else { "'" }, name.replace('"', "\"\""))
}

fn row(number: usize, record: &Record, round: &RoundFacts) -> String {
    let lane = round.viewpoint.lane;
    let mut cells = vec![
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(record.date)).to_string(),
        Site::of(record.origin).name().to_owned(),
        record.origin.mode().name().to_owned(),
        number.to_string(),
        (round.viewpoint.round + 1).to_string(),
        text_cell(record.players.get(lane).map_or("", |player| &player.name)),
        u8::from(record.own_lane == Some(lane)).to_string(),
        round.end.name().to_owned(),
        round.opener().map(|id| id.opener().slug.clone()).unwrap_or_default(),
    ];
    let totals = Totals::of(round);
    let thousandths = |value: f64| (1000.0 * value).round() as u64;
    let decimal = |value: u64| format!("{}.{:03}", value / 1000, value % 1000);
    cells.extend(Count::ALL.iter().map(|&count| totals.count(count).to_string()));
    cells.extend(Metric::ALL.iter().map(|metric| metric.of(&totals).map(thousandths).map(decimal).unwrap_or_default()));
    cells.join(",")
}

pub fn csv<'a>(games: impl Iterator<Item = &'a Record>) -> String {
    // Excel needs the byte-order mark to read UTF-8.
    let mut table = format!("\u{feff}{}\r\n", [&HEADINGS, Count::NAMES, Metric::NAMES].concat().join(","));
    for (number, record) in (1..).zip(games) {
        for round in &record.rounds {
            table += &row(number, record, round);
            table += "\r\n";
        }
    }
    table
}
