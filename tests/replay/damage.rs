use engine::matches::replay::ReplayError::*;
use engine::matches::timeline::Timeline;
use engine::matches::{BotSettings, Match, MatchSetup};
use proptest::prelude::*;
use wallkick::engine::*;

use crate::games::*;
use crate::support::cases;

fn short_replay() -> Match {
    play_until(new_game(Mode::Sprint, 1), 8000)
}

fn body(replay: &Match) -> Vec<u8> {
    let bytes = replay.to_bytes();
    bytes[6..bytes.len() - 4].to_vec()
}

#[test]
fn a_cut_anywhere_is_called_cut() {
    let (bytes, code) = (short_replay().to_bytes(), short_replay().to_code());
    for length in 2..bytes.len() {
        assert_eq!(Match::from_bytes(&bytes[..length]), Err(Cut), "{length} bytes");
    }
    for length in 2..code.len() {
        assert_eq!(Match::from_text(&code[..length]), Err(Cut), "{length} characters");
    }
    assert_eq!(Match::from_text(&format!("(https://example.org/#/replay/{}…)", &code[..60])), Err(Cut));
}

#[test]
fn a_change_anywhere_after_the_version_is_called_altered() {
    let (bytes, code) = (short_replay().to_bytes(), short_replay().to_code());
    for (at, bit) in (3..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut altered = bytes.clone();
        altered[at] ^= 1 << bit;
        assert_eq!(Match::from_bytes(&altered), Err(Altered), "byte {at}, bit {bit}");
    }
    for (at, letter) in (4..code.len()).flat_map(|at| ["A", "B", "g", "7", "_", "*"].map(|letter| (at, letter))) {
        let altered = [&code[..at], letter, &code[at + 1..]].concat();
        if altered != code {
            assert_eq!(Match::from_text(&altered), Err(Altered), "{letter} at {at}");
        }
    }
    assert_eq!(Match::from_bytes(&[&bytes[..], &[0]].concat()), Err(Altered));
    assert_eq!(Match::from_text(&code.to_lowercase()), Err(Altered));
}

#[test]
fn a_newer_version_is_named_whatever_follows() {
    assert_eq!(Match::from_bytes(b"ZK\x05"), Err(Newer(5)));
    assert_eq!(Match::from_bytes(b"ZK\xffanything"), Err(Newer(255)));
    assert_eq!(Match::from_text(&short_replay().to_code().replacen("WksC", "WksF", 1)), Err(Newer(5)));
    assert_eq!(Match::from_text("#/replay/WksJ"), Err(Newer(9)));
}

#[test]
fn other_text_is_not_a_replay() {
    for text in ["", " \n", "hello", "v115@vhAAgH", "{}", "https://example.org/#/replay/", "WkAAAAAAAAAA", "リプレイ"]
    {
        assert_eq!(Match::from_text(text), Err(NotAReplay), "{text}");
        assert_eq!(Match::from_bytes(text.as_bytes()), Err(NotAReplay), "{text}");
    }
}

#[test]
fn impossible_contents_are_altered_even_with_a_true_checksum() {
    let changes: [fn(&mut MatchSetup, &mut u32); 5] = [
        |setup, _| setup.rules.width = 3,
        |setup, _| setup.players[0].handling.soft_drop = 0,
        |setup, _| setup.bot = Some(BotSettings { speed: 0, ..BOT }),
        |setup, _| (setup.bot, setup.first_to) = (Some(BOT), 0),
        |_, end| *end = 10,
    ];
    let game = short_replay();
    assert_eq!(Match::from_bytes(&written(game.setup(), game.lane(0).moves(), game.now())).as_ref(), Ok(&game));
    for change in changes {
        let (mut setup, mut end) = (game.setup().clone(), game.now());
        change(&mut setup, &mut end);
        assert_eq!(Match::from_bytes(&written(&setup, game.lane(0).moves(), end)), Err(Altered));
    }
    let body = body(&short_replay());
    assert_eq!(Match::from_bytes(&sealed(1, &body)), Ok(short_replay()));
    for wrong in [&[&[200], &body[1..]].concat(), &[&body[..], &[0]].concat(), &body[..body.len() - 1]] {
        assert_eq!(Match::from_bytes(&sealed(1, wrong)), Err(Altered));
    }
}

#[test]
fn an_input_after_the_end_of_the_game_is_altered() {
    let replay = written(&MatchSetup::new(Mode::Marathon, 1), &[(3_000_000, Input::PlayOn.into())], 3_000_000);
    assert_eq!(Timeline::from_bytes(replay).err(), Some(Altered));
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn damage_is_refused_or_harmless(seed: u64) {
        let (game, dice) = (random_game(seed), &mut Dice::new(!seed));
        let (bytes, link) = (game.to_bytes(), format!("https://example.org/#/replay/{}", game.to_code()));
        prop_assert!(Match::from_bytes(&damage(&bytes, dice)).iter().all(|read| read.to_bytes() == bytes));
        prop_assert!(Match::from_text(&damage_text(&link, dice)).iter().all(|read| read.to_bytes() == bytes));
    }

    #[test]
    fn damage_under_a_true_checksum_is_refused_or_plays(seed: u64) {
        let game = random_game(seed);
        let bytes = sealed(game.to_bytes()[2], &damage(&body(&game), &mut Dice::new(!seed)));
        if let Ok(timeline) = Timeline::from_bytes(bytes.clone()) {
            prop_assert_eq!(&Match::from_text(&Match::from_bytes(&bytes)?.to_code())?.results(), timeline.results());
            let track = first_track(&timeline);
            prop_assert_eq!(track.at_time(u32::MAX), track.at_turn(usize::MAX));
        }
    }

    #[test]
    fn arbitrary_text_is_refused(text in "(#/replay/)?(Wks[BC])?(\\PC|[A-Za-z0-9%]){0,40}") {
        prop_assert!(Match::from_text(&text).is_err());
    }
}
