//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Whether it succeeded, and what it wrote to standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wallkick-cli"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn help_lists_the_commands() {
    let (succeeded, help, _) = run(&["--help"], b"");
    assert!(
        succeeded
            && ["bot", "perft", "play", "replay", "review", "insights", "tune"]
                .iter()
                .all(|command| help.contains(command)),
        "{help}"
    );
}

#[test]
fn perft_counts_placements() {
    assert!(run(&["perft", "i, o, l"], b"").1.starts_with("5266 nodes"));
    let board = "..####.###/...#######/....######/#.########/#.########";
    assert!(run(&["perft", "J", "--board", board], b"").1.starts_with("38 nodes"));
}

#[test]
fn replay_prints_the_result_that_the_page_showed() {
    let path = "tests/fixtures/browser-replay.txt";
    let shown: serde_json::Value = serde_json::from_str(include_str!("fixtures/browser-replay.json")).unwrap();
    let link = format!("https://example.org/wallkick/#/replay/{}", include_str!("fixtures/browser-replay.txt"));
    for source in [path, &link] {
        let (succeeded, result, _) = run(&["replay", source], b"");
        assert!(succeeded && result.contains(&format!("({} ms)", shown["time"])), "{result}");
        for figure in ["score", "lines", "pieces"] {
            assert!(result.contains(&format!("{figure}: {}\n", shown[figure])), "{result}");
        }
    }
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    let cases: [(&[&str], &str); 8] = [
        (&["replay", &include_str!("fixtures/browser-replay.txt")[..100]], "cut short"),
        (&["replay", "no-such-file.txt"], "nor a file"),
        (&["replay", "Cargo.toml"], "not a replay"),
        (&["perft", "IOX"], "'X' is not one of"),
        (&["perft", "IOLJSZTIOL"], "at most 9 pieces"),
        (&["perft", "I", "--board", "........../###"], "row 2"),
        (&["tune", "--aim", "fun"], "attack, score, dig, clean"),
        (&["tune", "--from", "Cargo.toml"], "Cargo.toml: line 1"),
    ];
    for (arguments, cause) in cases {
        let (succeeded, _, error) = run(arguments, b"");
        assert!(!succeeded && error.contains(cause), "{error}");
    }
}

#[test]
fn the_bot_reports_bad_lines_and_plays_on() {
    let start = br#"{"type":"start","hold":null,"queue":["I"],"combo":0,"back_to_back":false,"board":[]}"#;
    let lines: [&[u8]; 5] = [br#"{"type":"rules"}"#, b"\xff{", &[b'x'; 200_000], start, br#"{"type":"suggest"}"#];
    let (succeeded, replies, errors) = run(&["bot"], &lines.join(&b'\n'));
    let replies = Vec::from_iter(replies.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()));
    assert!(succeeded);
    assert_eq!(Vec::from_iter(replies.iter().map(|reply| &reply["type"])), ["info", "ready", "suggestion"]);
    assert_eq!(replies[2]["moves"][0]["location"]["type"], "I");
    assert_eq!(Vec::from_iter(errors.lines().map(|line| &line[..7])), ["line 2:", "line 3:"]);
}

#[test]
fn the_tuner_improves_bad_weights() {
    let file = |name: &str| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).to_str().unwrap().to_owned();
    let (bad, tuned) = (file("bad-weights.txt"), file("tuned-weights.txt"));
    std::fs::write(&bad, "\u{feff}bumps 30\r\n\r\nCliffs 3\r\nRowTransitions 15\r\n").unwrap();
    let tune = |from: &str, generations: &str| {
        let setup = ["tune", "--aim", "clean", "--width", "1", "--pieces", "40", "--rate", "100"];
        let (_, weights, log) = run(&[&setup[..], &["--from", from, "--generations", generations]].concat(), b"");
        (weights, log.lines().last().unwrap().split(' ').nth(1).unwrap().parse::<f64>().unwrap())
    };
    std::fs::write(&tuned, tune(&bad, "8").0).unwrap();
    assert!(tune(&tuned, "0").1 > tune(&bad, "0").1 + 0.1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_a_quiet_end() {
    let run_into = |output: Stdio| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wallkick-cli"));
        let ended = command.args(["replay", "tests/fixtures/v1/replay-solo.txt"]).stdout(output).output().unwrap();
        (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
    };
    let (code, error) = run_into(std::fs::File::create("/dev/full").unwrap().into());
    assert!(code == Some(1) && error.starts_with("error: No space left"), "{error}");
    assert_eq!(run_into(std::io::pipe().unwrap().1.into()), (Some(0), String::new()));
}

fn json_lines(arguments: &[&str]) -> Vec<serde_json::Value> {
    let (succeeded, output, error) = run(arguments, b"");
    assert!(succeeded, "{error}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn play_wins_a_dig_that_review_finds_little_wrong_with() {
    let code = run(&["play", "Dig", "--seed", "3", "--target", "10"], b"").1;
    let [game] = &json_lines(&["review", &code, "--json"])[..] else { panic!() };
    assert!(game["won"] == true && game["accuracy"].as_f64().unwrap() > 90.0, "{game}");
    assert_eq!(game["grades"].as_array().unwrap().len(), game["pieces"]);
    assert_eq!(game.get("last_save"), Some(&serde_json::Value::Null));
    assert!(run(&["play", "dig", "--seed", "3", "--target", "11"], b"").2.contains("10, 18, 100"));
    assert!(run(&["play", "wide", "--seed", "3"], b"").2.contains("10 columns"));
}

#[test]
fn review_names_a_lost_games_last_save_and_compares_each_errors_two_lines() {
    let code = include_str!("data/reviews.tsv").lines().find_map(|line| line.strip_prefix("blunders\t")).unwrap();
    let [game] = &json_lines(&["review", code, "--json"])[..] else { panic!() };
    let last_save = game["last_save"].as_u64().unwrap();
    assert!((70..=game["pieces"].as_u64().unwrap()).contains(&last_save), "{game}");

    let summary = run(&["review", code], b"").1;
    assert!(summary.starts_with(&format!("Last save: piece {last_save}. The stack was ")), "{summary}");
    let unspun = summary.lines().find(|line| line.starts_with("Piece 61: ")).unwrap();
    assert!(unspun.contains("without spinning the piece in."));
    assert!(summary.lines().any(|line| line.contains(". Yours scores ") && line.contains(". This scores ")));
}

#[test]
fn review_counts_perfect_clears() {
    let (_, summary, _) = run(&["review", "v115@vhEDJJDqBDrBDsBDtB"], b"");
    assert!(summary.starts_with("1 perfect clear was made.") && !summary.contains("Last save"), "{summary}");
}

#[test]
fn a_match_has_a_line_for_each_player_in_each_round() {
    let lines = json_lines(&["replay", "tests/fixtures/v1/replay-match.txt", "--json"]);
    assert!(lines.len() >= 4);
    for (round, pair) in (1..).zip(lines.chunks(2)) {
        assert!(pair[0]["round"] == round && pair[1]["player"] == 2 && pair[0]["won"] != pair[1]["won"], "{pair:?}");
    }
}

#[test]
fn a_fumen_is_reviewed_from_a_link_or_bare() {
    let (succeeded, summary, _) = run(&["review", "v115@vhCRQJUmBKpB"], b"");
    assert!(succeeded && summary.contains("Accuracy: "), "{summary}");
    assert_eq!(run(&["review", "https://example.org/#/review?fumen=v115%40vhCRQJUmBKpB"], b"").1, summary);
    assert!(run(&["review", "v115@vhAAgH"], b"").2.contains("No piece"));
}

#[test]
fn a_tetrio_match_is_printed_in_the_files_order_and_a_refused_round_is_named() {
    let lines = |output: &str| {
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<serde_json::Value>>()
    };
    let rows = lines(&run(&["review", "tests/data/match.ttrm", "--json"], b"").1);
    let picked: Vec<String> = rows
        .iter()
        .map(|row| ["round", "player", "name", "sent", "won"].map(|name| row[name].to_string()).join(" "))
        .collect();
    assert_eq!(
        picked,
        [r#"1 1 "<b>ann</b>" 3 true"#, r#"1 2 "bo" 0 false"#, r#"2 1 "bo" 3 true"#, r#"2 2 "<b>ann</b>" 0 false"#]
    );
    assert!(rows.iter().all(|row| row["grades"].as_array().unwrap().len() == 24));

    let altered = include_str!("data/match.ttrm").replace("\"score\":1116", "\"score\":1117");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("altered.ttrm");
    std::fs::write(&path, altered).unwrap();
    let (succeeded, output, errors) = run(&["replay", path.to_str().unwrap(), "--json"], b"");
    assert!(succeeded && lines(&output).iter().map(|row| &row["round"]).eq([2, 2].iter()), "{output}");
    assert!(errors.starts_with("Round 1 cannot be shown.") && errors.contains("Score"), "{errors}");
}

const MATCH: &str = "tests/data/match.ttrm";
const EXPORT: &str = "tests/fixtures/v1/export.json";

#[test]
fn many_sources_are_printed_in_order_and_a_bad_one_stops_none() {
    let sources = ["tests/data/capture.ngf", "Cargo.toml", EXPORT, "tests/data/jstris-sprint.txt", MATCH];
    for command in ["replay", "review"] {
        let (succeeded, output, errors) = run(&[&[command, "--json"], &sources[..]].concat(), b"");
        let rows = output.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let mut names =
            Vec::from_iter(rows.map(|row| row["source"].as_str().unwrap().split('#').next().unwrap().to_owned()));
        names.dedup();
        assert_eq!(names, [0, 2, 3, 4].map(|place| sources[place]));
        assert!(!succeeded && errors.contains("error: Cargo.toml: not a replay"), "{errors}");
        assert!(errors.contains("tests/data/capture.ngf: The capture misses"), "{errors}");
    }
}

#[test]
fn insights_counts_a_game_once_and_agrees_with_replay() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("matches");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("other.ttrm"), include_str!("data/match.ttrm").replace("\"bo\"", "\"cy\"")).unwrap();
    std::fs::write(folder.join(".DS_Store"), "x").unwrap();
    let folder = folder.to_str().unwrap();
    let rounds = json_lines(&["replay", "--json", MATCH, folder]);
    for (asked, name) in [(&[][..], "<b>ann</b>"), (&["--player", " BO "], "bo")] {
        let [report] = &json_lines(&[&["insights", "--json", MATCH, folder, MATCH], asked].concat())[..] else {
            panic!()
        };
        let own = Vec::from_iter(rounds.iter().filter(|round| round["name"] == name));
        let won = own.iter().filter(|round| round["won"] == true).count();
        let pieces: u64 = own.iter().map(|round| round["pieces"].as_u64().unwrap()).sum();
        assert!(
            report["player"] == name
                && report["rounds"] == own.len()
                && report["won"] == won
                && report["pieces"] == pieces,
            "{report}"
        );
        assert!(report["accuracy"].is_number() && report["is_too_few"] == true, "{report}");
    }
    assert!(run(&["insights", MATCH, "--player", "nobody"], b"").2.contains("\"nobody\""));
    assert!(run(&["insights", "--quick", MATCH, folder], b"").1.starts_with("There are too few games"));
}

#[test]
fn insights_takes_an_exports_games_as_its_players_own_even_beside_their_replays() {
    let export: serde_json::Value = serde_json::from_str(include_str!("fixtures/v1/export.json")).unwrap();
    let games = export["games"].as_array().unwrap();
    let code = games[0]["replay"].as_str().unwrap();
    for sources in [[code, EXPORT], [EXPORT, code]] {
        assert_eq!(json_lines(&[&["insights", "--quick", "--json"], &sources[..]].concat())[0]["games"], games.len());
    }
}
