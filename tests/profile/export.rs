use engine::matches::replay::{ReplayError, code_of};
use engine::matches::{Match, MatchSetup};
use proptest::prelude::*;
use serde_json::{Value, json};
use wallkick::engine::*;
use wallkick::profile::export::ImportError::*;
use wallkick::profile::export::{self, Contents, ImportError, Limit, MAX_BYTES, MAX_GAMES, MAX_SETTINGS};
use wallkick::profile::records::{ArchivedGame, Record, Records};
use wallkick::profile::{Item, Profile};

use crate::games::*;
use crate::support::cases;
use crate::{random_profile, tuned_profile, with_items};

fn filed(seeds: [u64; 2]) -> Vec<ArchivedGame> {
    seeds.map(|seed| Record::archive(&random_game(seed), DATE + seed % 1000)).to_vec()
}

fn write(items: Vec<Item>, games: &[ArchivedGame]) -> String {
    let [file] =
        export::write(&Contents { items, games: games.to_vec(), unfinished: vec![] }).files.try_into().unwrap();
    file
}

fn file() -> String {
    write(tuned_profile().items(), &filed([1, 2]))
}

fn read_edited(edit: impl FnOnce(&mut Value)) -> Result<Contents, ImportError> {
    let mut file = serde_json::from_str(&file()).unwrap();
    edit(&mut file);
    export::read(&file.to_string())
}

#[test]
fn importing_merges_and_importing_twice_changes_nothing() {
    let (mut profile, mut records) = (Profile::default(), Records::default());
    profile.solve("well");
    filed([2, 3]).into_iter().for_each(|(record, _)| assert!(records.add(record)));
    let mut expected = tuned_profile();
    expected.solve("well");
    for new_games in [1, 0] {
        let Contents { items, games, .. } = export::read(&file()).unwrap();
        profile = with_items(profile, &items);
        assert_eq!(games.into_iter().filter(|(record, _)| records.add(record.clone())).count(), new_games);
        assert_eq!((&profile, records.all().len()), (&expected, 3));
    }
}

#[test]
fn a_file_that_an_editor_saved_again_reads_the_same() {
    let (file, clean) = (file(), export::read(&file()));
    let value: Value = serde_json::from_str(&file).unwrap();
    let saved = [
        format!("\u{feff}{file}"),
        format!("\n\n{}", file.trim_end()),
        file.replace('\n', "\r\n"),
        file.replace('\n', "  \r"),
        file.replace("  ", "\t"),
        file.replace("\"Wk", "\"\\u0057k"),
        file.replace(": 2,", ": 2.0,").replace("\"83\"", "83.0").replace("1800000000001", "1.800000000001e12"),
        file.replace(": 2,", ": \"2\",").replace("1800000000001", "\"1800000000001\""),
        value.to_string(),
        format!(
            r#"{{"games":{},"note":1,"version":1,"settings":{},"format":"Wallkick"}}"#,
            value["games"], value["settings"]
        ),
    ];
    assert!(clean.is_ok());
    for text in saved {
        assert_eq!(export::read(&text), clean, "{text}");
    }
}

#[test]
fn settings_may_be_typed_as_numbers_or_booleans_and_in_any_case() {
    let settings = json!({" Handling.DAS": 83, "setting.ghost": false, "setting.theme": " Dark "});
    let profile = with_items(Profile::default(), &read_edited(|file| file["settings"] = settings).unwrap().items);
    assert_eq!((profile.handling.das_ms, profile.settings.ghost, profile.settings.theme.name()), (83, false, "dark"));
}

#[test]
fn the_result_comes_from_the_replay_and_never_from_the_file() {
    assert_eq!(read_edited(|file| file["games"][0]["result"]["score"] = json!(999_999)).unwrap().games, filed([1, 2]));
}

#[test]
fn a_game_whose_stored_replay_is_damaged_is_left_out_of_an_export() {
    let mut games = filed([1, 2]);
    games[0].1.pop();
    assert_eq!(export::read(&write(Vec::new(), &games)).unwrap().games, games[1..]);
}

#[test]
fn a_file_cut_anywhere_is_called_cut() {
    let file = file();
    for length in 1..file.trim_end().len() {
        assert_eq!(export::read(&file[..length]), Err(Cut), "{length}");
    }
}

#[test]
fn other_files_newer_files_and_broken_json_are_named() {
    let package = r#"{"name": "site", "version": "1.0.0", "format": ["esm"]}"#;
    for text in ["", "[]", "{}", "WksB", package, r#"{"format":"other","version":2}"#, r#"{"format":"wallkick"}"#] {
        assert_eq!(export::read(text), Err(NotAnExport), "{text}");
    }
    assert_eq!(export::read(r#"{"format":"wallkick","version":6,"games":"changed"}"#), Err(Newer(6)));
    assert_eq!(export::read(&file().replace("\"version\": 5,", "\"version\": 5,,")), Err(Malformed(3)));
    let line = 1 + file().lines().position(|line| line.contains("\"date\"")).unwrap() as u32;
    for date in ["-1", "0.5", "253402300800000", "\"today\""] {
        assert_eq!(export::read(&file().replace("1800000000001", date)), Err(Malformed(line)), "{date}");
    }
    assert_eq!(export::read(&format!("// mine\n{}", file())), Err(Malformed(1)));
}

#[test]
fn a_date_rewritten_in_seconds_is_still_the_same_date() {
    for seconds in ["1800000000.001", "\"1800000000.001\""] {
        assert_eq!(export::read(&file().replace("1800000000001", seconds)), export::read(&file()), "{seconds}");
    }
    let imported = export::read(&file().replace("1800000000001", "1800000000")).unwrap();
    assert_eq!(imported.games[0].0.date, 1_800_000_000_000);
}

#[test]
fn a_bad_setting_is_named() {
    let long_lesson = format!("lesson.{}", "a".repeat(65));
    let settings = [
        ("handling.das", json!("1001")),
        ("handling.das", json!(83.5)),
        ("handling.speed", json!("1")),
        ("keys.left", json!(null)),
        ("keys.left", json!(["KeyJ"])),
        ("progress.finesse", json!("1,999:1")),
        ("lesson.", json!("solved")),
        (&long_lesson, json!("solved")),
    ];
    for (name, value) in settings {
        assert_eq!(read_edited(|file| file["settings"][name] = value), Err(Setting(name.chars().take(60).collect())));
    }
}

#[test]
fn a_bad_game_is_numbered_and_its_cause_named() {
    let code = random_game(2).to_code();
    let edits = [
        (json!(code[..40]), ReplayError::Cut),
        (json!([&code[..30], "AAAAAAAA", &code[38..]].concat()), ReplayError::Altered),
        (json!("WksF"), ReplayError::Newer(5)),
        (json!(""), ReplayError::NotAReplay),
    ];
    for (replay, cause) in edits {
        assert_eq!(read_edited(|file| file["games"][1]["replay"] = replay), Err(Game(2, cause)));
    }
}

#[test]
fn a_file_over_a_limit_is_refused_by_that_limit() {
    assert_eq!(export::read(&" ".repeat(MAX_BYTES + 1)), Err(TooLarge(Limit::Bytes)));

    let games = |count| read_edited(|file| file["games"] = vec![json!({"date": 0, "replay": ""}); count].into());
    assert_eq!(games(MAX_GAMES), Err(Game(1, ReplayError::NotAReplay)));
    assert_eq!(games(MAX_GAMES + 1), Err(TooLarge(Limit::Games)));

    let lessons = |count| Value::from_iter((0..count).map(|id| (format!("lesson.{id}"), "solved")));
    assert!(read_edited(|file| file["settings"] = lessons(MAX_SETTINGS)).is_ok());
    assert_eq!(read_edited(|file| file["settings"] = lessons(MAX_SETTINGS + 1)), Err(TooLarge(Limit::Settings)));

    for values in ["0,".repeat(1_200_001), "{},".repeat(201_000)] {
        assert_eq!(export::read(&format!("{{\"settings\":[{values}0]}}")), Err(TooLarge(Limit::Values)));
    }
}

#[test]
fn a_small_file_cannot_ask_for_months_of_idling() {
    let day = written(&MatchSetup::new(Mode::Zen, 1), &[], 86_400_000);
    let games = vec![json!({"date": DATE, "replay": code_of(&day)}); 100];
    let read = read_edited(|file| file["games"] = games.into());
    assert_eq!(read, Err(TooLarge(Limit::Work)));
}

#[test]
fn what_one_file_could_not_hold_is_written_as_several_that_all_import() {
    let day = written(&MatchSetup::new(Mode::Zen, 1), &[], 86_400_000);
    let day = Match::from_bytes(&day).unwrap();
    let contents = Contents {
        items: (0..=MAX_SETTINGS).map(|id| (format!("lesson.{id:04}"), "solved".to_owned())).collect(),
        games: (0..32).map(|index| Record::archive(&day, DATE + index)).collect(),
        unfinished: vec![new_game(Mode::Dig, 1).to_bytes()],
    };
    let output = export::write(&contents);
    let mut read = Contents::default();
    for mut part in output.files.iter().map(|file| export::read(file).unwrap()) {
        read.items.append(&mut part.items);
        read.games.append(&mut part.games);
        read.unfinished.append(&mut part.unfinished);
    }
    assert_eq!((output.files.len(), output.left_out, read), (3, 0, contents));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_profile_and_games_survive_export_wipe_and_import(seed: u64) {
        let (profile, games) = (random_profile(&mut Dice::new(seed)), filed([seed, !seed]));
        let imported = export::read(&write(profile.items(), &games)).unwrap();
        prop_assert_eq!((with_items(Profile::default(), &imported.items), imported.games), (profile, games));
    }

    #[test]
    fn a_damaged_file_is_refused_or_holds_only_its_own_replays(seed: u64) {
        let games = filed([seed, !seed]);
        let file = write(tuned_profile().items()[..3].to_vec(), &games);
        if let Ok(imported) = export::read(&damage_text(&file, &mut Dice::new(seed))) {
            with_items(Profile::default(), &imported.items);
            prop_assert!(imported.games.iter().all(|(_, replay)| games.iter().any(|(_, ours)| ours == replay)));
        }
    }
}
