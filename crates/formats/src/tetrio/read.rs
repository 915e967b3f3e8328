//! From the JSON of a `.ttr` or `.ttrm` file to a stored match.

use std::time::UNIX_EPOCH;

use engine::matches::Origin;
use engine::matches::timeline::Refusal;
use engine::{Control, Piece};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::json::{self, Unread, excerpt, number};
use super::options::Options;
use super::stored::{Ending, Input, KeyChange, Recorded, Round, Totals};
use super::{Limit, MAX_ROUNDS, StoredMatch, TetrioError};

const KEYS: [(&str, Control); 8] = [
    ("moveLeft", Control::Left),
    ("moveRight", Control::Right),
    ("softDrop", Control::SoftDrop),
    ("hardDrop", Control::HardDrop),
    ("rotateCW", Control::RotateRight),
    ("rotateCCW", Control::RotateLeft),
    ("rotate180", Control::Rotate180),
    ("hold", Control::Hold),
];

/// What a key of that name does.
pub fn control(name: &str) -> Option<Control> {
    KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, control)| control)
}

/// From then on, a packet that is cancelled draws the next hole.
const DRAWS_ON_CANCEL_FROM: &str = "2025-05-06T19:00";
/// Before then, the opener phase was a piece shorter than its option says.
const WHOLE_OPENING_FROM: &str = "2025-02-16";

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct File<'a> {
    version: Unread<'a>,
    gamemode: Unread<'a>,
    users: Unread<'a>,
    ts: Unread<'a>,
    replay: Option<Game<'a>>,
    // The old format has these instead.
    gametype: Unread<'a>,
    user: Unread<'a>,
    endcontext: Unread<'a>,
    data: Unread<'a>,
}

/// A solo game, or else the rounds of a match.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Game<'a> {
    rounds: Option<Vec<Vec<Player<'a>>>>,
    events: Vec<Event<'a>>,
    options: Unread<'a>,
    results: Unread<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Player<'a> {
    id: Unread<'a>,
    username: Unread<'a>,
    alive: bool,
    replay: Option<Box<Game<'a>>>,
}

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(deserialize_with = "whole_number")]
    frame: u32,
    #[serde(deserialize_with = "word")]
    r#type: String,
    #[serde(default, borrow)]
    data: Unread<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EventData {
    key: String,
    subframe: Value,
    hoisted: bool,
    r#type: Value,
    data: Value,
    game: Option<Snapshot>,
}

#[derive(Deserialize)]
struct Snapshot {
    /// Top row first.
    board: Option<Vec<Vec<Option<String>>>>,
}

fn whole_number<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    count(&Unread::deserialize(from)?.value()).ok_or_else(|| serde::de::Error::custom("not a whole number"))
}

fn word<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(String::deserialize(from)?.trim().to_ascii_lowercase())
}

fn count(value: &Value) -> Option<u32> {
    number(value).filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
}

fn name(value: &Value) -> String {
    excerpt(value.as_str().filter(|name| !name.trim().is_empty()).unwrap_or("?"))
}

fn milliseconds(date: &str) -> Option<u64> {
    let since_1970 = humantime::parse_rfc3339_weak(date.trim()).ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(since_1970.as_millis() as u64)
}

/// The match, and when it was played.
pub(super) fn read(text: &str) -> Result<(StoredMatch, Option<u64>), TetrioError> {
    let file: File = json::parse(text)?;
    let date = file.ts.read::<String>().filter(|date| date.starts_with("20"));
    let stored = match file.replay {
        Some(game) => current(game, &file.version.value(), &file.gamemode.value(), &file.users.value())?,
        None if file.endcontext.text().is_empty() => return Err(TetrioError::NoGame),
        None => old_solo(&file).ok_or(TetrioError::Old)?,
    };
    let stored = with_rules_of(date.as_deref(), stored).within_limits()?;
    Ok((stored, date.as_deref().and_then(milliseconds)))
}

fn mode_name(mode: &Value) -> String {
    mode.as_str().unwrap_or_default().trim().to_ascii_lowercase()
}

fn current(mut game: Game, version: &Value, mode: &Value, users: &Value) -> Result<StoredMatch, TetrioError> {
    let mode = mode_name(mode);
    if count(version) != Some(1) {
        return Err(TetrioError::Version(excerpt(&version.to_string())));
    }
    if mode.starts_with("zenith") {
        return Err(TetrioError::QuickPlay);
    }
    match game.rounds.take() {
        Some(rounds) if rounds.len() > MAX_ROUNDS => Err(TetrioError::TooLarge(Limit::Rounds)),
        Some(rounds) => Ok(versus(if mode == "league" { Origin::TetrioLeague } else { Origin::TetrioRoom }, rounds)),
        None => Ok(solo(&mode, &users[0], &game.events, game.options.value(), &game.results.value())),
    }
}

/// An old file has the same game, with its options in its first snapshot. `None` for an old match.
fn old_solo(file: &File) -> Option<StoredMatch> {
    let data = Some(file.data.text()).filter(|data| data.starts_with('{'))?;
    let events = serde_json::from_str::<Game>(data).ok()?.events;
    let data_of = |kind: &str| Some(events.iter().find(|event| event.r#type == kind)?.data.value());
    let mut options = data_of("full")?.get("options")?.as_object()?.clone();
    if let Some(Value::Object(objective)) = options.remove("objective") {
        options.extend(objective.into_iter().map(|(name, value)| (format!("objective_{name}"), value)));
    }
    let results = json!({ "stats": file.endcontext.value(), "gameoverreason": data_of("end")?["reason"] });
    Some(solo(&mode_name(&file.gametype.value()), &file.user.value(), &events, options.into(), &results))
}

/// Some rules changed with no option to say so. Dates in this form sort as text.
fn with_rules_of(date: Option<&str>, mut stored: StoredMatch) -> StoredMatch {
    let is_before = |change: &str| date.is_some_and(|date| date < change);
    for garbage in stored.garbage_options() {
        garbage.later.is_before_may_2025 = is_before(DRAWS_ON_CANCEL_FROM);
        garbage.opening_pieces = garbage.opening_pieces.saturating_sub(is_before(WHOLE_OPENING_FROM).into());
    }
    stored
}

fn solo(mode: &str, user: &Value, events: &[Event], options: Value, results: &Value) -> StoredMatch {
    let origin = match mode {
        "40l" => Origin::TetrioSprint,
        "blitz" => Origin::TetrioBlitz,
        _ => Origin::TetrioSolo,
    };
    let has_won = results["gameoverreason"] == "clear";
    let games = recorded(events, options, results, has_won).map(|game| vec![game]);
    let round = Round { players: vec![0], winner: has_won.then_some(0), games };
    StoredMatch { origin, names: vec![name(&user["username"])], rounds: vec![round] }
}

fn versus(origin: Origin, rounds: Vec<Vec<Player>>) -> StoredMatch {
    // Players change places between rounds, and are known by their id and name.
    let mut people: Vec<(String, String)> = Vec::new();
    let mut read_round = |round: Vec<Player>| {
        if round.len() != 2 {
            return Round { players: Vec::new(), winner: None, games: Err(Refusal::Players(round.len() as u32)) };
        }
        let mut index_of = |player: &Player| {
            let person = (player.id.value().to_string(), name(&player.username.value()));
            people.iter().position(|known| *known == person).unwrap_or_else(|| {
                people.push(person);
                people.len() - 1
            })
        };
        let players: Vec<usize> = round.iter().map(&mut index_of).collect();
        let winner = round.iter().position(|player| player.alive).map(|place| players[place]);
        let read_game = |player: Player| {
            let game = player.replay.ok_or(Refusal::Incomplete)?;
            recorded(&game.events, game.options.value(), &game.results.value(), player.alive)
        };
        let games = round.into_iter().map(read_game).collect();
        Round { winner, games: if players[0] == players[1] { Err(Refusal::Players(1)) } else { games }, players }
    };
    let rounds = rounds.into_iter().map(&mut read_round).collect();
    StoredMatch { origin, names: people.into_iter().map(|(_, name)| name).collect(), rounds }
}

fn recorded(events: &[Event], options: Value, results: &Value, has_won: bool) -> Result<Recorded, Refusal> {
    let Value::Object(options) = options else { return Err(Refusal::Incomplete) };
    let options = Options::read(options)?;
    let played = events.split_inclusive(|event| event.r#type == "end").next().unwrap_or_default();
    if !played.is_sorted_by_key(|event| event.frame) {
        return Err(Refusal::Incomplete);
    }
    let last = played.last().ok_or(Refusal::Incomplete)?;
    let ending = match results["gameoverreason"].as_str() {
        _ if has_won => Ending::Won,
        Some("topout" | "garbagesmash") => Ending::ToppedOut,
        _ => Ending::Left,
    };
    let board =
        if last.r#type == "end" { last.data.read::<EventData>().and_then(|data| data.game?.board) } else { None };
    Ok(Recorded {
        options,
        inputs: played.iter().filter_map(|event| Some((event.frame, input(event)?))).collect(),
        last_frame: last.frame,
        ending,
        totals: totals(&results["stats"]).ok_or(Refusal::Incomplete)?,
        board: board.map(|rows| diagram(&rows)),
    })
}

/// `None` for an event that changes nothing. One that is damaged will show in the totals.
fn input(event: &Event) -> Option<Input> {
    let data: EventData = event.data.read()?;
    let key = |change| {
        let tenths = (10.0 * number(&data.subframe).unwrap_or(0.0)).round().clamp(0.0, 9.0) as u8;
        Some(Input::Key { control: control(&data.key), tenths, change })
    };
    let packet = |member: &str| if data.data["type"] == "garbage" { count(&data.data[member]) } else { None };
    match (event.r#type.as_str(), data.r#type.as_str()) {
        ("keydown", _) => key(if data.hoisted { KeyChange::Charged } else { KeyChange::Down }),
        ("keyup", _) => key(KeyChange::Up),
        ("ige", Some("interaction")) => {
            Some(Input::Attack { id: packet("iid")?, lines: packet("amt")?, acknowledged: packet("ackiid")? })
        }
        ("ige", Some("interaction_confirm")) => Some(Input::Confirm { id: packet("iid")? }),
        _ => None,
    }
}

fn totals(stats: &Value) -> Option<Totals> {
    Some(Totals {
        pieces: count(&stats["piecesplaced"])?,
        lines: count(&stats["lines"])?,
        attack: count(&stats["garbage"]["attack"])?,
        sent: count(&stats["garbage"]["sent"])?,
        garbage_cleared: count(&stats["garbage"]["cleared"])?,
        score: number(&stats["score"])? as u64,
    })
}

/// As [`Matrix::to_diagram`](engine::Matrix::to_diagram) writes it.
fn diagram(rows: &[Vec<Option<String>>]) -> String {
    let letter = |name: &String| name.parse().ok().and_then(Piece::from_letter).map_or('X', Piece::letter);
    let stack = rows.iter().skip_while(|row| row.iter().all(Option::is_none));
    let rows: Vec<String> =
        stack.map(|row| row.iter().map(|cell| cell.as_ref().map_or('.', letter)).collect()).collect();
    rows.join("/")
}
