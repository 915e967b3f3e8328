//! From the JSON of a `.ttr` or `.ttrm` file to a stored match.

use engine::matches::Origin;
use engine::matches::timeline::Refusal;
use engine::{Control, Piece};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::json::{self, excerpt, number};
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

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    version: Value,
    #[serde(default)]
    gamemode: Value,
    #[serde(default)]
    users: Value,
    endcontext: Option<IgnoredAny>,
    replay: Option<Game>,
}

/// A solo game, or else the rounds of a match.
#[derive(Deserialize)]
struct Game {
    rounds: Option<Vec<Vec<Player>>>,
    events: Option<Vec<Event>>,
    options: Option<Map<String, Value>>,
    #[serde(default)]
    results: Value,
}

#[derive(Deserialize)]
struct Player {
    #[serde(default)]
    id: Value,
    #[serde(default)]
    username: Value,
    #[serde(default)]
    alive: bool,
    replay: Option<Game>,
}

#[derive(Deserialize)]
struct Event {
    #[serde(deserialize_with = "whole_number")]
    frame: u32,
    #[serde(deserialize_with = "word")]
    r#type: String,
    data: Option<EventData>,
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
    count(&Value::deserialize(from)?).ok_or_else(|| serde::de::Error::custom("not a whole number"))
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

pub(super) fn read(text: &str) -> Result<StoredMatch, TetrioError> {
    let file: File = json::parse(text)?;
    let mode = file.gamemode.as_str().unwrap_or_default().trim().to_ascii_lowercase();
    let mut game = match file.replay {
        None if file.endcontext.is_some() => return Err(TetrioError::Old),
        None => return Err(TetrioError::NoGame),
        Some(_) if count(&file.version) != Some(1) => {
            return Err(TetrioError::Version(excerpt(&file.version.to_string())));
        }
        Some(_) if mode.starts_with("zenith") => return Err(TetrioError::QuickPlay),
        Some(game) => game,
    };
    let stored = match (game.rounds.take(), mode.as_str()) {
        (Some(rounds), _) if rounds.len() > MAX_ROUNDS => return Err(TetrioError::TooLarge(Limit::Rounds)),
        (Some(rounds), "league") => versus(Origin::TetrioLeague, rounds),
        (Some(rounds), _) => versus(Origin::TetrioRoom, rounds),
        (None, "40l") => solo(Origin::TetrioSprint, &file.users, game),
        (None, "blitz") => solo(Origin::TetrioBlitz, &file.users, game),
        (None, _) => solo(Origin::TetrioSolo, &file.users, game),
    };
    stored.within_limits()
}

fn solo(origin: Origin, users: &Value, game: Game) -> StoredMatch {
    let has_won = game.results["gameoverreason"] == "clear";
    let games = recorded(Some(game), has_won).map(|game| vec![game]);
    let round = Round { players: vec![0], winner: has_won.then_some(0), games };
    StoredMatch { origin, names: vec![name(&users[0]["username"])], rounds: vec![round] }
}

fn versus(origin: Origin, rounds: Vec<Vec<Player>>) -> StoredMatch {
    // Players change places between rounds, and are known by their id and name.
    let mut people: Vec<(Value, String)> = Vec::new();
    let mut read_round = |round: Vec<Player>| {
        if round.len() != 2 {
            return Round { players: Vec::new(), winner: None, games: Err(Refusal::Players(round.len() as u32)) };
        }
        let mut index_of = |player: &Player| {
            let person = (player.id.clone(), name(&player.username));
            people.iter().position(|known| *known == person).unwrap_or_else(|| {
                people.push(person);
                people.len() - 1
            })
        };
        let players: Vec<usize> = round.iter().map(&mut index_of).collect();
        let winner = round.iter().position(|player| player.alive).map(|place| players[place]);
        let games = round.into_iter().map(|player| recorded(player.replay, player.alive)).collect();
        Round { winner, games: if players[0] == players[1] { Err(Refusal::Players(1)) } else { games }, players }
    };
    let rounds = rounds.into_iter().map(&mut read_round).collect();
    StoredMatch { origin, names: people.into_iter().map(|(_, name)| name).collect(), rounds }
}

fn recorded(game: Option<Game>, has_won: bool) -> Result<Recorded, Refusal> {
    let Some(Game { events: Some(events), options: Some(options), results, .. }) = game else {
        return Err(Refusal::Incomplete);
    };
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
    let board = if last.r#type == "end" {
        last.data.as_ref().and_then(|data| data.game.as_ref()?.board.as_ref())
    } else {
        None
    };
    Ok(Recorded {
        options,
        inputs: played.iter().filter_map(|event| Some((event.frame, input(event)?))).collect(),
        last_frame: last.frame,
        ending,
        totals: totals(&results["stats"]).ok_or(Refusal::Incomplete)?,
        board: board.map(|rows| diagram(rows)),
    })
}

/// `None` for an event that changes nothing. One that is damaged will show in the totals.
fn input(event: &Event) -> Option<Input> {
    let data = event.data.as_ref()?;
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
