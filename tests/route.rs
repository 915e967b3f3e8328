//! Addresses: every route, as people type and paste them.

#[path = "replay/games.rs"]
mod games;
mod support;

use coach::practice::lessons::LessonId;
use engine::matches::{Day, Match};
use formats::fumen;
use proptest::prelude::*;
use support::cases;
use wallkick::engine::*;
use wallkick::route::RouteError::*;
use wallkick::route::{Allowed, GameRequest, MAX_BYTES, Page, PlayRoute, PracticeLink, Route, Seed};

fn play(mode: Mode, change: impl FnOnce(&mut GameRequest)) -> Route {
    let mut request = GameRequest::new(mode);
    change(&mut request);
    Route::Play(PlayRoute::Mode(request))
}

fn practice(fumen: &str, queue: &str, hold: &str) -> Route {
    Route::Practice(PracticeLink {
        fumen: fumen.into(),
        queue: queue.into(),
        hold: hold.into(),
        ..PracticeLink::default()
    })
}

/// Routes in which letter case means nothing.
fn caseless_routes() -> Vec<(&'static str, Route)> {
    vec![
        ("#/", Route::Play(PlayRoute::Home)),
        ("#/play/zen", play(Mode::Zen, |_| {})),
        (
            "#/play/marathon?seed=7&level=15",
            play(Mode::Marathon, |to| (to.seed, to.rules.level) = (Seed::Fixed(7), 15)),
        ),
        ("#/play/sprint?level=1&target=20", play(Mode::Sprint, |to| to.rules.target = 20)),
        ("#/play/dig?seed=18446744073709551615", play(Mode::Dig, |to| to.seed = Seed::Fixed(u64::MAX))),
        ("#/play/custom?width=4&hold=off", play(Mode::Custom, |to| (to.rules.width, to.rules.hold) = (4, false))),
        ("#/play/custom?gravity=linear", play(Mode::Custom, |to| to.rules.gravity = Gravity::Linear)),
        ("#/daily", Route::Play(PlayRoute::Mode(GameRequest::daily()))),
        ("#/practice", practice("", "", "")),
        ("#/friends", Route::Page(Page::Friends)),
        ("#/two-players", Route::Play(PlayRoute::TwoPlayers)),
        ("#/room", Route::Room(String::new())),
        ("#/settings/player-2", Route::Page(Page::SecondPlayer)),
        ("#/lessons", Route::Page(Page::Lessons)),
        ("#/lessons/t-spin-double", Route::Lesson(LessonId::TSpinDouble)),
        ("#/finesse", Route::Page(Page::Finesse)),
        ("#/replay", Route::Page(Page::Analyse)),
        ("#/records", Route::Page(Page::Records)),
        ("#/settings", Route::Page(Page::Settings)),
    ]
}

fn routes() -> Vec<(&'static str, Route)> {
    let mut routes = caseless_routes();
    routes.push(("#/practice?fumen=v115@vhAAgH&queue=TIO&hold=L", practice("v115@vhAAgH", "TIO", "L")));
    routes.push(("#/practice?queue=%5BTI%5Dp2,*!", practice("", "[TI]p2,*!", "")));
    routes.push(("#/replay/WksB-_aZ", Route::Replay("WksB-_aZ".into())));
    routes
}

#[test]
fn every_route_opens_bare_in_a_whole_url_and_among_spaces() {
    for (hash, route) in routes() {
        let forms = [
            hash.to_owned(),
            format!("https://example.org/games/wallkick/index.html?from=chat{hash}"),
            format!("\u{feff} {hash} \r\n"),
            format!("{hash}%20"),
            hash.replacen("#/", "#", 1),
            hash.replace('=', " = ").replace('&', "&& "),
            if hash.contains('?') { hash.replace('?', "/?") } else { format!("{hash}/?") },
        ];
        for form in forms {
            assert_eq!(Route::parse(&form).as_ref(), Ok(&route), "{form}");
        }
    }
    assert_eq!(
        (Route::parse(""), Route::parse("#")),
        (Ok(Route::Play(PlayRoute::Home)), Ok(Route::Play(PlayRoute::Home)))
    );
}

#[test]
fn every_route_prints_as_an_address_that_leads_back_to_it() {
    let others = [
        "#/finesse/t-east-3",
        "#/openers/tki?bags=2&bag=IOTLJSZ",
        "#/puzzles",
        "#/puzzles/daily",
        "#/puzzles/find-t-spin",
        "#/review?fumen=v115@vhAAgH",
        "#/race/WksB",
        "#/room/abc",
    ];
    for address in others {
        assert_eq!(Route::parse(address).unwrap().to_string(), address);
    }
    let pages = Page::ALL.iter().map(|&page| Route::Page(page));
    for route in routes().into_iter().map(|(_, route)| route).chain(pages) {
        assert_eq!(Route::parse(&route.to_string()), Ok(route));
    }
}

#[test]
fn a_url_with_no_hash_is_home_and_a_wide_space_is_a_space() {
    assert_eq!(Route::parse("https://example.org/wallkick/"), Ok(Route::Play(PlayRoute::Home)));
    assert_eq!(Route::parse("#/records\u{3000}"), Ok(Route::Page(Page::Records)));
}

#[test]
fn a_parameter_given_twice_must_agree_with_itself() {
    assert_eq!(Route::parse("#/play/zen?seed=1&SEED=2"), Err(Repeated("seed".to_owned())));
    assert_eq!(Route::parse("#/play/zen?seed=1&seed=1"), Ok(play(Mode::Zen, |request| request.seed = Seed::Fixed(1))));
}

#[test]
fn letter_case_matters_only_in_codes() {
    for (hash, route) in caseless_routes() {
        assert_eq!(Route::parse(&hash.to_uppercase()), Ok(route));
    }
    assert_eq!(Route::parse("#/REPLAY/WksB"), Ok(Route::Replay("WksB".into())));
    assert_eq!(Route::parse("#/Practice?FUMEN=v115@vhAAgH"), Ok(practice("v115@vhAAgH", "", "")));
}

#[test]
fn every_mode_has_a_plain_link() {
    for &mode in Mode::ALL {
        let hash = format!("#/play/{}", mode.name());
        assert_eq!((Route::parse(&hash), GameRequest::new(mode).to_string()), (Ok(play(mode, |_| {})), hash));
    }
}

#[test]
fn a_replay_and_a_fumen_come_through_their_routes() {
    let replay = games::random_game(1);
    let Ok(Route::Replay(code)) = Route::parse(&format!("#/replay/{}?from=chat", replay.to_code())) else { panic!() };
    assert_eq!(Match::from_text(&code).unwrap().to_bytes(), replay.to_bytes());

    let rows = include_str!("data/fumen.tsv").lines().filter_map(|row| row.split('\t').next());
    let fumens: Vec<&str> = rows.filter(|text| text.starts_with("v115@")).collect();
    assert!(['+', '/', '?'].iter().all(|&sign| fumens.iter().any(|text| text.contains(sign))));
    for text in fumens {
        let Ok(Route::Practice(link)) = Route::parse(&format!("#/practice?fumen={text}&hold=L")) else { panic!() };
        assert_eq!(fumen::decode(&link.fumen).unwrap(), fumen::decode(text).unwrap());
    }
}

#[test]
fn an_unknown_page_or_parameter_is_named() {
    for path in ["play", "play/tennis", "play/zen/2", "records/1", "nowhere"] {
        assert_eq!(Route::parse(&format!("#/{path}")), Err(UnknownPage(path.into())));
    }
    let hashes = ["#/play/sprint?width=4", "#/play/zen?target=40", "#/practice?seed=1", "#/records?mode=zen"];
    for (hash, name) in hashes.into_iter().zip(["width", "target", "seed", "mode"]) {
        assert_eq!(Route::parse(hash), Err(UnknownParameter(name.into())));
    }
    assert_eq!(Route::parse(&format!("#/{}", "あ".repeat(500))), Err(UnknownPage("あ".repeat(40))));
}

#[test]
fn a_bad_value_is_named_with_what_it_may_be() {
    let any_seed = Allowed::Range(0, u64::MAX);
    let bad = [
        ("zen", "seed", "-1", any_seed),
        ("zen", "seed", "18446744073709551616", any_seed),
        ("zen", "seed", "1.5", any_seed),
        ("marathon", "level", "0", Allowed::Range(1, 15)),
        ("marathon", "level", "16", Allowed::Range(1, 15)),
        ("sprint", "level", "2", Allowed::Range(1, 1)),
        ("sprint", "target", "41", Allowed::Numbers(&[20, 40, 100])),
        ("custom", "width", "260", Allowed::Range(4, 32)),
        ("custom", "hold", "maybe", Allowed::Names(&["off", "on"])),
    ];
    for (mode, name, value, allowed) in bad {
        let error = BadValue(name.into(), value.into(), allowed);
        assert_eq!(Route::parse(&format!("#/play/{mode}?{name}={value}")), Err(error));
    }
}

#[test]
fn an_address_is_read_up_to_its_limit_and_a_replay_beyond_it() {
    let padded = |start: &str, length: usize| format!("#{start}{}", "T".repeat(length - start.len()));
    assert!(Route::parse(&padded("/practice?queue=", MAX_BYTES)).is_ok());
    assert_eq!(Route::parse(&padded("/practice?queue=", MAX_BYTES + 1)), Err(TooLong));
    assert!(Route::parse(&padded("/replay/", MAX_BYTES + 1)).is_ok());
}

#[test]
fn the_daily_sprint_changes_at_midnight_utc() {
    let midnight = 20_000 * 86_400_000;
    let seeds = [midnight - 1, midnight, midnight + 86_399_999].map(|date| Day::of(date).seed());
    assert_eq!(seeds, [1_000_000_019_999, 1_000_000_020_000, 1_000_000_020_000]);
    let daily = GameRequest::daily();
    assert_eq!((daily.mode, daily.rules, daily.to_string().as_str()), (Mode::Sprint, Mode::Sprint.rules(), "#/daily"));
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_choice_comes_back_from_its_link(mode in 0..Mode::ALL.len(), seed: Option<u64>, draw: u64) {
        let wanted = games::scramble(Rules::FIELDS, Rules::default(), &mut Dice::new(draw));
        let mut request = GameRequest { seed: seed.map_or(Seed::Random, Seed::Fixed), ..GameRequest::new(Mode::ALL[mode]) };
        for &rule in Rule::ALL {
            request = request.with_rule(rule, (rule.field().get)(&wanted)).unwrap_or(request);
        }
        prop_assert!(request.mode != Mode::Custom || request.rules == wanted);
        prop_assert_eq!(Route::parse(&request.to_string()), Ok(Route::Play(PlayRoute::Mode(request))));
    }

    #[test]
    fn any_practice_link_comes_back(parts in prop::array::uniform3("([ -~]|\\PC){0,20}"), page in 0..fumen::MAX_PAGES) {
        let [fumen, queue, hold] = parts.map(|part| part.trim().to_owned());
        let link = PracticeLink { fumen, queue, hold, page, ..PracticeLink::default() };
        prop_assert_eq!(Route::parse(&link.to_string()), Ok(Route::Practice(link)));
    }

    #[test]
    fn a_damaged_address_is_refused_or_playable(route in prop::sample::select(routes()), seed: u64) {
        if let Ok(Route::Play(PlayRoute::Mode(request))) = Route::parse(&games::damage_text(route.0, &mut Dice::new(seed))) {
            prop_assert!(Game::new(&Setup::new(request.rules, 0)).is_ok());
        }
    }
}
