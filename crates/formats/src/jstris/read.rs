//! From a replay's JSON to a stored game.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::Deserialize;

use super::stored::GameMode;
use super::{JstrisError, StoredGame, events};
use crate::tetrio::json::{Unread, excerpt, number, quote};

const OLDEST_VERSION: f64 = 3.0;
const NEWEST_VERSION: f64 = 3.3;
/// By `softDropId`. The two slowest differ only in how often a fall comes.
const SOFT_DROP_ROWS: [u8; 5] = [1, 1, 2, 3, 21];

#[derive(Deserialize)]
struct File<'a> {
    #[serde(borrow)]
    c: Header<'a>,
    #[serde(default)]
    d: Unread<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Header<'a> {
    v: Unread<'a>,
    m: Unread<'a>,
    r: Unread<'a>,
    /// The set of pieces, and the randomiser.
    bbs: Unread<'a>,
    rnd: Unread<'a>,
    seed: Unread<'a>,
    soft_drop_id: Unread<'a>,
    game_start: Unread<'a>,
    game_end: Unread<'a>,
}

fn whole(member: Unread) -> Result<u64, JstrisError> {
    match number(&member.value()) {
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u64),
        _ => Err(JstrisError::Damaged),
    }
}

pub(super) fn read(json: &str) -> Result<StoredGame, JstrisError> {
    // Mail can wrap a line anywhere, and no member that is read has a space in it.
    let json: String = json.split_whitespace().collect();
    let File { c: header, d: stream } = serde_json::from_str(&json).map_err(|_| JstrisError::Damaged)?;
    let version = number(&header.v.value()).ok_or(JstrisError::Damaged)?;
    if !(OLDEST_VERSION..=NEWEST_VERSION).contains(&version) {
        return Err(JstrisError::Version(excerpt(&version.to_string())));
    }
    let mode = mode(whole(header.m)?)?;
    check_rules(&header)?;

    let soft_drop = usize::try_from(whole(header.soft_drop_id)?).ok().and_then(|id| SOFT_DROP_ROWS.get(id));
    let &soft_drop_rows =
        soft_drop.ok_or_else(|| JstrisError::Rules(quote("softDropId", &header.soft_drop_id.value())))?;
    // A seed of digits alone can have been saved as a number.
    let seed = header.seed.read().or_else(|| header.seed.read::<u64>().map(|seed| seed.to_string()));
    let date = whole(header.game_start)?;
    let length = whole(header.game_end)?.checked_sub(date).ok_or(JstrisError::Length)?;
    let stream: String = serde_json::from_str(stream.text()).map_err(|_| JstrisError::Damaged)?;
    let stream = STANDARD_NO_PAD.decode(stream.trim_end_matches('=')).map_err(|_| JstrisError::Damaged)?;
    Ok(StoredGame {
        mode,
        seed: seed.ok_or(JstrisError::Damaged)?,
        is_old: version < NEWEST_VERSION,
        soft_drop_rows,
        date,
        length_ms: u32::try_from(length).map_err(|_| JstrisError::Length)?,
        events: events::read(&stream)?,
    })
}

/// The upper half is the mode, and the lower its size.
fn mode(number: u64) -> Result<GameMode, JstrisError> {
    let refused = |name: &str| Err(JstrisError::Mode(name.to_owned()));
    match (number >> 16, number & 0xffff) {
        (0 | 1, size @ 1..=4) => Ok(GameMode::Sprint { lines: [40, 20, 100, 1000][size as usize - 1] }),
        (3, size @ 1..=3) => Ok(GameMode::Cheese { rows: [10, 18, 100][size as usize - 1] }),
        (4, _) => Ok(GameMode::Survival),
        (5, _) => Ok(GameMode::Ultra),
        (7, _) => Ok(GameMode::TSpinDoubles),
        (8, _) => Ok(GameMode::PerfectClears),
        // These record nothing to check a game against, or lack their board or rules.
        (2, _) => refused("Practice"),
        (3, 100) => refused("Cheese race ∞"),
        (6, _) => refused("Map"),
        (9, _) => refused("Usermode"),
        (100, _) => refused("Live"),
        _ => refused(&format!("m = {number}")),
    }
}

fn check_rules(header: &Header) -> Result<(), JstrisError> {
    for (name, member) in [("r", header.r), ("bbs", header.bbs), ("rnd", header.rnd)] {
        if member.text().is_empty() {
            continue;
        }
        let refused = match (name, whole(member)) {
            (_, Ok(0)) => continue,
            ("r", Ok(1)) => "Big mode".to_owned(),
            ("r", Ok(2)) => "Pentomino".to_owned(),
            ("r", Ok(3)) => "MPH".to_owned(),
            _ => quote(name, &member.value()),
        };
        return Err(JstrisError::Rules(refused));
    }
    Ok(())
}
