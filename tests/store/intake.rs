//! Bringing many games at once, and whose they are taken to be.

use std::io::Write;

use formats::tetrio::TetrioError;
use wallkick::i18n::{Language, format};
use wallkick::profile::insights::Site;
use wallkick::profile::records::{Category, Record};
use wallkick::reading::ReadError;
use wallkick::screens::analyse::{Analyse, CancelIntake};
use wallkick::screens::analysis::viewer::Viewer;
use wallkick::screens::insights::NamesAction;
use wallkick::store::*;

use crate::archive::exported;
use crate::tab::Tab;

const MATCH: &str = include_str!("../data/match.ttrm");
const JSTRIS: &str = include_str!("../data/jstris-sprint.txt");
const CHEESE: &str = include_str!("../data/jstris-cheese.json");
const CAPTURE: &[u8] = include_bytes!("../data/capture.ngf");
const REPLAY: &str = include_str!("../fixtures/v1/replay-solo.txt");
pub const ANN: &str = "<b>ann</b>";
/// 2025-06-01.
const JUNE: u64 = 1_748_736_000_000;

/// Ann's match against someone else, on a day of June 2025.
pub fn match_against(name: &str, day: u8) -> String {
    let mut file: serde_json::Value = serde_json::from_str(&MATCH.replace("\"bo\"", &format!("\"{name}\""))).unwrap();
    file["ts"] = format!("2025-06-{day:02}T00:00:00.000Z").into();
    file.to_string()
}

pub fn drop_matches(tab: &mut Tab, count: u8) {
    let files = Vec::from_iter((1..=count).map(|day| match_against(&format!("rival{day}"), day)));
    tab.drop_files(&Vec::from_iter(files.iter().map(|text| ("match.ttrm", text.as_bytes()))));
}

/// New games, those that were known, and those refused.
fn tally(tab: &Tab) -> [usize; 3] {
    let intake = &tab.state.shared.pool.intake;
    [intake.kept, intake.known, intake.refused.len()]
}

fn own_names(tab: &Tab) -> Vec<Option<&str>> {
    tab.state.shared.records.all().iter().map(|record| Some(record.players[record.own_lane?].name.as_str())).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn files_of_every_kind_are_kept_once_in_any_order_and_a_bad_one_stops_none() {
    let dated = match_against("cy", 3);
    let packed = gzip(dated.as_bytes());
    let mut files: Vec<(&str, &[u8])> = vec![
        ("cut.ttrm", &MATCH.as_bytes()[..5000]),
        ("a.ttrm", dated.as_bytes()),
        ("a.ttrm.gz", &packed),
        ("notes.txt", b"hello"),
        ("sprint.txt", JSTRIS.as_bytes()),
        ("cheese.json", CHEESE.as_bytes()),
        ("board.txt", b"v115@vhAAgH"),
        ("capture.ngf", CAPTURE),
        ("replay.txt", REPLAY.as_bytes()),
    ];
    for _ in 0..files.len() {
        files.rotate_left(1);
        let mut tab = Tab::playing("#/play/marathon");
        tab.drop_files(&files);
        assert!(tab.state.screen::<Analyse>().is_some() && tab.address == "#/analyse");
        tab.answer_all();
        assert_eq!((tally(&tab), tab.archive.len(), tab.notices()), ([5, 1, 3], 5, &[][..]));
        let mut refused = tab.state.shared.pool.intake.refused.clone();
        refused.sort_by_key(|(name, _)| name.clone());
        let causes = [ReadError::NoGame, ReadError::Tetrio(TetrioError::Cut), ReadError::Unknown];
        assert_eq!(
            refused,
            Vec::from_iter(["board.txt", "cut.ttrm", "notes.txt"].map(String::from).into_iter().zip(causes))
        );
        assert!(tab.archive.iter().any(|(record, _)| record.date == JUNE + 2 * 86_400_000));

        let mut tab = tab.reload();
        tab.drop_files(&files);
        tab.answer_all();
        assert_eq!((tally(&tab), tab.archive.len()), ([0, 6, 3], 5));
    }
}

#[test]
fn a_round_that_is_left_out_of_a_kept_match_is_listed() {
    let mut tab = Tab::open("#/analyse");
    let altered = MATCH.replace("\"score\":1116", "\"score\":1117");
    tab.drop_files(&[("a.ttrm", altered.as_bytes()), ("b.txt", JSTRIS.as_bytes())]);
    tab.answer_all();
    assert_eq!(tally(&tab), [2, 0, 1]);
    assert!(matches!(&tab.state.shared.pool.intake.refused[0], (name, ReadError::Round(0, _)) if name == "a.ttrm"));
}

#[test]
fn a_game_of_any_kind_that_comes_alone_is_kept_and_shown_and_travels_in_an_export() {
    for file in [MATCH.as_bytes(), JSTRIS.as_bytes(), CHEESE.as_bytes(), CAPTURE, &gzip(REPLAY.as_bytes())] {
        let mut tab = Tab::open("#/analyse");
        tab.drop_files(&[("game", file)]);
        tab.answer_all();
        assert!(tab.state.screen::<Viewer>().unwrap().is_kept(&tab.state.shared) && tab.notices().is_empty());
        assert_eq!(tab.archive[0].0.category, Category::IMPORTED);
        let mut tab = tab.reload();
        tab.answer_all();
        assert!(tab.state.screen::<Viewer>().is_some());

        let mut other = Tab::open("#/records");
        other.send(StoreAction::Open(Source::Import, exported(&mut tab)));
        other.answer_all();
        assert_eq!(other.state.shared.records.all(), tab.state.shared.records.all());
    }
}

#[test]
fn a_replay_is_kept_only_on_analyse_where_it_never_ranks_or_doubles_the_players_own() {
    let mut tab = Tab::playing("#/play/sprint");
    tab.win(50);
    let own = engine::matches::replay::code_of(&tab.archive[0].1);
    for (address, text, records) in [("#/lessons", REPLAY, 1), ("#/analyse", &own, 1), ("#/analyse", REPLAY, 2)] {
        tab.go(address);
        tab.send(StoreAction::Open(Source::Paste, text.to_owned()));
        assert!(tab.state.screen::<Viewer>().is_some());
        assert_eq!(tab.archive.len(), records);
    }
    assert_eq!(tab.archive.iter().filter(|(record, _)| record.category.is_ranked()).count(), 1);
}

#[test]
fn a_paste_of_several_codes_keeps_them_all() {
    let second = include_str!("../fixtures/v2/replay.txt").trim();
    for between in ["\n", "\r\n\r\n", " and ", "\n- "] {
        let mut tab = Tab::open("#/");
        let codes = [&format!("https://example.org/#/replay/{}", REPLAY.trim()), JSTRIS.trim(), second];
        tab.send(StoreAction::Open(Source::Paste, codes.join(between)));
        tab.answer_all();
        assert_eq!((tally(&tab), tab.address.as_str()), ([3, 0, 0], "#/analyse"), "{between:?}");
    }
}

#[test]
fn a_link_to_another_game_says_how_to_get_the_file() {
    for (link, site) in [
        ("https://tetr.io/#R:6633f1a2b4c5d6e7f8091a2b", Site::Tetrio),
        (" <HTTPS://TETR.IO/#r:abc>\r\n", Site::Tetrio),
        ("see ch.tetr.io/u/ann", Site::Tetrio),
        ("https://jstris.jezevec10.com/replay/12345678", Site::Jstris),
    ] {
        let mut tab = Tab::open("#/analyse");
        tab.send(StoreAction::Open(Source::Analyse, link.to_owned()));
        assert_eq!(tab.notices(), [Notice::Read(ReadError::SiteLink(site))], "{link}");
    }
}

#[test]
fn cancelling_keeps_what_has_been_read_and_reads_no_more() {
    for read in 0..5 {
        let mut tab = Tab::open("#/analyse");
        drop_matches(&mut tab, 5);
        (0..read).for_each(|_| assert!(tab.run_errand()));
        tab.send(CancelIntake);
        tab.answer_all();
        let pool = &tab.state.shared.pool;
        assert!(pool.intake.was_cancelled && !pool.is_importing());
        assert_eq!((tally(&tab), tab.archive.len()), ([read, 0, 0], read));
    }
}

#[test]
fn games_that_storage_refuses_are_not_called_kept_and_are_still_reviewed() {
    let mut tab = Tab::open("#/analyse");
    tab.is_archive_full = true;
    drop_matches(&mut tab, 2);
    tab.run_errands();
    assert_eq!((tally(&tab), tab.state.shared.pool.intake.unsaved), ([0, 0, 0], 2));
    tab.is_archive_full = false;
    tab.go("#/records");
    assert!(tab.archive.len() == 2 && tab.archive.iter().all(|(record, _)| record.accuracy().is_some()));
}

#[test]
fn a_worker_that_fails_on_one_file_stops_no_other() {
    let mut tab = Tab::open("#/analyse");
    drop_matches(&mut tab, 4);
    tab.errands.remove(&0);
    tab.send(ScreensEvent::FromPool(0, None));
    tab.answer_all();
    assert_eq!((tally(&tab), &tab.state.shared.pool.intake.refused[0].1), ([3, 0, 1], &ReadError::Failed));
}

#[test]
fn a_match_that_was_kept_under_a_later_date_takes_its_own() {
    let mut tab = Tab::open("#/analyse");
    for day in [9, 2, 5] {
        tab.send(StoreAction::Open(Source::Paste, match_against("cy", day)));
        tab.answer_all();
        tab = tab.reload();
    }
    assert_eq!(Vec::from_iter(tab.state.shared.records.all().iter().map(|record| record.date)), [JUNE + 86_400_000]);
}

#[test]
fn a_match_that_both_players_saved_is_kept_once_in_either_order() {
    let ours = match_against("cy", 3);
    let mut theirs: serde_json::Value = serde_json::from_str(&ours).unwrap();
    theirs["ts"] = "2025-06-03T00:00:01.000Z".into();
    for round in theirs["replay"]["rounds"].as_array_mut().unwrap() {
        round.as_array_mut().unwrap().reverse();
    }
    let theirs = theirs.to_string();
    let stored = |text| formats::tetrio::open(text).unwrap().source;
    assert_ne!(stored(&ours), stored(&theirs));
    for files in [[&ours, &theirs], [&theirs, &ours]] {
        let mut tab = Tab::open("#/analyse");
        tab.drop_files(&files.map(|text| ("match.ttrm", text.as_bytes())));
        tab.answer_all();
        assert_eq!((tally(&tab), tab.archive.len()), ([1, 1, 0], 1));
    }
}

#[test]
fn games_are_stored_while_others_are_still_being_read() {
    let mut tab = Tab::open("#/analyse");
    drop_matches(&mut tab, 5);
    for read in 1..5 {
        tab.wait(1000);
        assert!(tab.run_errand());
        assert_eq!(tab.archive.len(), read);
    }
}

#[test]
fn a_capture_of_several_games_is_listed_with_its_best() {
    let mut tab = Tab::open("#/analyse");
    tab.drop_files(&[("two.ngf", &CAPTURE.repeat(2)), ("one.ngf", CAPTURE)]);
    tab.answer_all();
    let records = tab.state.shared.records.all().iter();
    let mut results = Vec::from_iter(records.map(|record| format::record_result(Language::English, record)));
    results.sort();
    assert_eq!(results, ["12,736", "12,736, the best of 2 games"]);
}

#[test]
fn the_commonest_name_is_the_players_until_they_choose_others() {
    let mut tab = Tab::open("#/analyse");
    drop_matches(&mut tab, 1);
    tab.answer_all();
    assert_eq!(own_names(&tab), [None]);
    drop_matches(&mut tab, 3);
    tab.answer_all();
    assert_eq!(own_names(&tab), [Some(ANN); 3]);

    for (action, names) in [
        (NamesAction::Toggle(ANN.into()), [None; 3]),
        (NamesAction::Add(" RIVAL2 ".into()), [None, Some("rival2"), None]),
        (NamesAction::Toggle("rival3".into()), [None, Some("rival2"), Some("rival3")]),
        // Nobody plays themselves.
        (NamesAction::Toggle(ANN.into()), [Some(ANN), None, None]),
    ] {
        tab.go("#/insights");
        tab.send(action);
        assert_eq!((own_names(&tab), tab.report().games.len()), (names.into(), names.iter().flatten().count()));
        tab = tab.reload();
        assert_eq!(own_names(&tab), names);
        for record in tab.state.shared.records.all() {
            let timeline = wallkick::profile::records::timeline_of_stored(
                &tab.archive.iter().find(|it| it.0.id() == record.id()).unwrap().1,
            );
            let mut from_replay = Record::imported(&timeline.unwrap(), record.own_lane, record.date);
            from_replay.take_rounds(&record.rounds);
            assert_eq!(*record, from_replay);
        }
    }
}
