use coach::tbp::{Bot, Error, LONGEST_LINE, Response};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::cases;

/// The board's rows are given top first.
fn start(queue: &str, hold: Option<char>, rows: &[&str]) -> String {
    let cells = |row: &&str| Vec::from_iter(row.chars().map(|cell| (cell != '.').then_some('G')));
    let board = Vec::from_iter(rows.iter().rev().chain([&".........."; 40]).take(40).map(cells));
    let queue = Vec::from_iter(queue.chars());
    json!({"type": "start", "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
        .to_string()
}

fn play(piece: char, orientation: &str, x: i32, y: i32) -> String {
    let location = json!({"type": piece, "orientation": orientation, "x": x, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}}).to_string()
}

fn started(line: &str) -> Bot {
    let mut bot = Bot::default();
    assert_eq!(bot.receive(line).unwrap(), Response::Nothing);
    bot
}

fn suggestions(bot: &mut Bot) -> Value {
    let Ok(Response::Reply(line)) = bot.receive(r#"{"type":"suggest"}"#) else { panic!("no reply") };
    serde_json::from_str::<Value>(&line).unwrap()["moves"].take()
}

#[test]
fn suggests_a_t_spin_from_hold() {
    let mut bot = started(&start("S", Some('T'), &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]));
    let location = json!({"type": "T", "orientation": "south", "x": 4, "y": 1});
    assert_eq!(suggestions(&mut bot)[0], json!({"location": location, "spin": "full"}));
}

#[test]
fn suggests_other_moves_too_in_case_the_front_end_refuses_the_first() {
    let line = start("TIOLJS", None, &[]);
    let Value::Array(moves) = suggestions(&mut started(&line)) else { panic!("no list") };
    assert!(moves.len() >= 10);
    for (index, one) in moves.iter().enumerate() {
        assert!(!moves[..index].contains(one));
        started(&line).receive(&json!({"type": "play", "move": one}).to_string()).unwrap();
    }
}

#[test]
fn follows_moves_holds_and_new_pieces() {
    let mut bot = started(&start("OI", None, &["XX......XX", "XX......XX"]));
    for line in [play('I', "north", 3, 0), r#"{"type":"new_piece","piece":"I"}"#.into(), play('I', "north", 3, 1)] {
        bot.receive(&line).unwrap();
    }
    assert_eq!(suggestions(&mut bot), json!([]), "the queue is empty");
    bot.receive(r#"{"type":"new_piece","piece":"S"}"#).unwrap();
    assert_eq!(suggestions(&mut bot)[0]["location"], json!({"type": "O", "orientation": "north", "x": 6, "y": 0}));
}

#[test]
fn stops_thinking_when_told() {
    let mut bot = started(&start("TIOLJS", None, &[]));
    assert!((0..100).all(|_| bot.think()));
    bot.receive(r#"{"type":"stop"}"#).unwrap();
    assert!(!bot.think());
}

#[test]
fn ignores_what_the_protocol_may_add_and_what_editors_do() {
    let mut bot = Bot::default();
    let ready = Response::Reply(r#"{"type":"ready"}"#.into());
    assert_eq!(bot.receive("\u{feff} {\"type\":\"rules\",\"randomizer\":\"new\"}\r\n").unwrap(), ready);
    assert_eq!(bot.receive(r#"{"type":"chat","text":"hi"}"#).unwrap(), Response::Nothing);
    assert_eq!(bot.receive("\r\n").unwrap(), Response::Nothing);
}

#[test]
fn a_refused_line_changes_nothing() {
    assert!(matches!(Bot::default().receive(r#"{"type":"suggest"}"#), Err(Error::NotStarted)));
    let mut bot = started(&start("TIO", None, &["X........."]));
    let before = suggestions(&mut bot);
    assert!(matches!(bot.receive("{"), Err(Error::Malformed(_))));
    assert!(matches!(bot.receive(&" ".repeat(LONGEST_LINE + 1)), Err(Error::TooLong)));
    assert!(matches!(bot.receive(&play('O', "north", 4, 0)), Err(Error::WrongPiece(_))));
    assert!(matches!(bot.receive(&play('I', "north", 1, 0)), Err(Error::DoesNotFit)));
    assert_eq!(suggestions(&mut bot), before);
}

fn lines() -> impl Strategy<Value = String> {
    let piece = || prop::sample::select(&['I', 'T', 'O'][..]);
    let place = || prop_oneof![4 => 0..10, 2 => 0..34, 1 => -130..130];
    let rows = prop::collection::vec(prop_oneof!["[.X]{10}", "X{10}", "[.X]{3}[.]{4}[.X]{3}"], 0..=40);
    prop_oneof![
        ("[ITO]{0,15}", prop::option::of(piece()), rows).prop_map(|(queue, hold, rows)| start(
            &queue,
            hold,
            &Vec::from_iter(rows.iter().map(String::as_str))
        )),
        (piece(), "north|east|south|west", place(), place())
            .prop_map(|(piece, facing, x, y)| play(piece, &facing, x, y)),
        piece().prop_map(|piece| json!({"type": "new_piece", "piece": piece}).to_string()),
        Just(r#"{"type":"suggest"}"#.to_owned()),
        r#"\{"type":"(rules|stop|start|play)"\}|.{0,20}"#,
    ]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn after_any_lines_it_accepts_its_own_suggestion(lines in prop::collection::vec(lines(), 0..12)) {
        let mut bot = started(&start("TIO", None, &[]));
        for line in lines {
            if let Ok(Response::Reply(reply)) = bot.receive(&line)
                && let Some(own) = serde_json::from_str::<Value>(&reply).unwrap()["moves"].get(0)
            {
                let played = bot.receive(&json!({"type": "play", "move": own}).to_string());
                prop_assert!(played.is_ok());
            }
            bot.think();
        }
    }
}
