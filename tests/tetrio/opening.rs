use engine::matches::Origin;
use engine::matches::timeline::{Figure, Refusal, Timeline, Viewpoint};
use formats::tetrio::*;
use proptest::prelude::*;
use serde_json::{Value, json};
use wallkick::content::Content;
use wallkick::engine::Dice;

use crate::games::{damage, damage_text};
use crate::support::cases;
use crate::{MATCH, SPRINT};

fn edited(text: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(text).unwrap();
    edit(&mut file);
    file.to_string()
}

/// Why the first round is refused after a change to its loser's game. The second must still open.
fn refusal(edit: impl FnOnce(&mut Value)) -> Option<Refusal> {
    let mut timeline = open(&edited(MATCH, |file| edit(&mut file["replay"]["rounds"][0][1]["replay"]))).unwrap();
    assert!(timeline.rounds[1].tracks.is_ok());
    timeline.date = None;
    assert_eq!(open_kept(&timeline.source).as_ref(), Ok(&timeline));
    timeline.rounds[0].tracks.clone().err()
}

#[test]
fn players_keep_their_names_and_wins_as_they_change_places() {
    let played = open(MATCH).unwrap();
    assert_eq!(played.origin, Origin::TetrioLeague);
    assert_eq!(Vec::from_iter(played.setup.players.iter().map(|player| &player.name)), ["<b>ann</b>", "bo"]);
    assert_eq!(Vec::from_iter(played.viewpoints().map(|at| (at.round, at.lane))), [(0, 0), (0, 1), (1, 1), (1, 0)]);
    assert_eq!([played.wins_before(0, 1), played.wins_before(1, 1), played.wins_before(1, 2)], [1, 0, 1]);
}

#[test]
fn a_file_is_the_same_however_it_was_saved() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(MATCH).unwrap()).unwrap();
    for text in [
        MATCH.replace("keydown", " KeyDown").replace("hardDrop", "HARDDROP "),
        format!("\u{feff}{MATCH}"),
        pretty.replace('\n', "\r\n"),
        MATCH.replace(r#""frame":30,"#, r#""frame":30.0,"#),
    ] {
        assert_eq!((Content::of(&text), open(&text)), (Some(Content::TetrioReplay), open(MATCH)));
    }
    assert_eq!(Content::of(&MATCH.replace("\"bo\"", "\"wallkick\"")), Some(Content::TetrioReplay));
}

#[test]
fn a_round_that_comes_out_otherwise_is_refused_with_the_figure() {
    let figures = [
        ("/piecesplaced", Figure::Pieces),
        ("/lines", Figure::Lines),
        ("/garbage/attack", Figure::Attack),
        ("/garbage/sent", Figure::Sent),
        ("/garbage/cleared", Figure::GarbageCleared),
        ("/score", Figure::Score),
    ];
    for (pointer, figure) in figures {
        let changed = refusal(|game| *game["results"]["stats"].pointer_mut(pointer).unwrap() = json!(77));
        assert_eq!(changed, Some(Refusal::Differs(figure, vec![])));
    }
    let changed = refusal(|game| game["results"]["gameoverreason"] = json!("disconnect"));
    assert_eq!(changed, Some(Refusal::Differs(Figure::Ending, vec![])));
    let changed = refusal(|game| {
        game["events"].as_array_mut().unwrap().last_mut().unwrap()["data"]["game"]["board"][0][0] = json!("t");
    });
    assert_eq!(changed, Some(Refusal::Differs(Figure::Board, vec![])));
    assert_eq!(refusal(|game| game["results"] = json!({})), Some(Refusal::Incomplete));
}

#[test]
fn an_option_that_is_not_played_is_refused_by_name() {
    for (name, value, quoted) in [
        ("garbageentry", json!("delayed"), "garbageentry = delayed"),
        ("boardwidth", json!(4), "boardwidth = 4"),
        ("spinbonuses", json!("stupid"), "spinbonuses = stupid"),
        ("g", json!(-1), "g = -1"),
    ] {
        assert_eq!(refusal(|game| game["options"][name] = value), Some(Refusal::Option(quoted.into())));
    }
    assert_eq!(refusal(|game| game["options"]["boardwidth"] = json!(10.0)), None);
}

#[test]
fn an_unknown_option_is_named_only_if_the_round_differs() {
    assert_eq!(refusal(|game| game["options"]["wobble"] = json!(1)), None);
    let changed = refusal(|game| (game["options"]["wobble"], game["results"]["stats"]["lines"]) = (json!(1), json!(9)));
    assert_eq!(changed, Some(Refusal::Differs(Figure::Lines, vec!["wobble".into()])));
}

#[test]
fn what_is_not_read_is_named() {
    let error = |text: &str| open(text).unwrap_err();
    assert_eq!(error(r#"{"endcontext": [], "data": []}"#), TetrioError::Old);
    assert_eq!(error(r#"{"gamemode": null}"#), TetrioError::NoGame);
    assert_eq!(error(&SPRINT.replace("40l", "zenith")), TetrioError::QuickPlay);
    assert_eq!(error(&edited(SPRINT, |file| file["version"] = json!(2))), TetrioError::Version("2".into()));
    assert_eq!(error(&MATCH[..9000]), TetrioError::Cut);
    assert_eq!(error(&format!("\n{}", MATCH.replacen(':', ";", 1))), TetrioError::Malformed(2));
    let three = edited(MATCH, |file| file["replay"]["rounds"] = json!([[{}, {}, {}]]));
    assert_eq!(error(&three), TetrioError::Refused(Refusal::Players(3)));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let limit = |text: String| if let Err(TetrioError::TooLarge(limit)) = open(&text) { Some(limit) } else { None };
    assert_eq!(limit(" ".repeat(MAX_BYTES) + SPRINT), Some(Limit::Bytes));
    assert_eq!(limit(",".repeat(3_000_000)), Some(Limit::Values));
    assert_eq!(limit(r#"{"a":"#.repeat(700_000)), Some(Limit::Values));
    assert_eq!(
        limit(edited(MATCH, |file| file["replay"]["rounds"] = json!(vec![[0; 0]; MAX_ROUNDS + 1]))),
        Some(Limit::Rounds)
    );
    assert_eq!(limit(SPRINT.replace(r#"360,"type":"end""#, r#"4000000000,"type":"end""#)), Some(Limit::Hours));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_file_is_refused_or_comes_out_as_it_says(seed: u64) {
        let text = damage_text(SPRINT, &mut Dice::new(seed));
        if let Ok(timeline) = open(&text) {
            let recorded = &serde_json::from_str::<Value>(&text).unwrap()["replay"]["results"]["stats"];
            let totals = timeline.results().lanes[0].totals.stats;
            prop_assert_eq!((Some(totals.score), Some(totals.pieces.into())), (recorded["score"].as_u64(), recorded["piecesplaced"].as_u64()));
        }
    }

    #[test]
    fn a_damaged_tape_is_refused(seed: u64) {
        let tape = open(SPRINT).unwrap().source;
        let damaged = damage(&tape, &mut Dice::new(seed));
        prop_assert_eq!(open_kept(&damaged).is_ok(), damaged == tape);
    }
}

#[test]
fn a_match_is_played_by_the_rules_of_its_date_and_kept_with_them() {
    let dated = |date: &str| {
        let text = edited(MATCH, |file| {
            file["ts"] = json!(date);
            file["replay"]["rounds"][1][0]["replay"]["options"]["openerphase"] = json!(1);
        });
        open(&text).unwrap()
    };
    let [january, mut april, june] =
        ["2025-01-10", "2025-04-10", "2025-06-10"].map(|day| dated(&format!("{day}T12:00:00.000Z")));
    let opening = |timeline: &Timeline| timeline.track(Viewpoint { round: 1, lane: 1 }).unwrap().rules().opening_pieces;
    assert_eq!([&january, &april, &june].map(opening), [0, 1, 1]);
    // The file was made by today's rules, under which a cancelled packet moves the next hole.
    assert_eq!([&april, &june].map(|timeline| timeline.refusals().count()), [1, 0]);
    assert_eq!([&january, &april, &june].map(|timeline| timeline.source[2]), [2, 2, 1]);
    // Its record keeps the date.
    assert_eq!(april.date.take(), Some(1_744_286_400_000));
    assert_eq!(open_kept(&april.source), Ok(april));
}
