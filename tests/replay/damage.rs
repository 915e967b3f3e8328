use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::replay::ReplayError::*;
use wallkick::replay::{Entry, Replay, Timeline};
use wallkick::versus::{BotSettings, MatchSetup, Seat};

use crate::games::*;
use crate::support::cases;

fn short_replay() -> Replay {
    play_until(new_game(Mode::Sprint, 1), 8000).replay().clone()
}

/// A replay with a true header and checksum around any body.
fn sealed(body: &[u8]) -> Vec<u8> {
    let length = (body.len() + 10).to_le_bytes();
    [b"ZK\x01", &length[..3], body, &adler2::adler32_slice(body).to_le_bytes()].concat()
}

fn body(replay: &Replay) -> Vec<u8> {
    let bytes = replay.to_bytes();
    bytes[6..bytes.len() - 4].to_vec()
}

#[test]
fn a_cut_anywhere_is_called_cut() {
    let (bytes, code) = (short_replay().to_bytes(), short_replay().to_code());
    for length in 2..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..length]), Err(Cut), "{length} bytes");
    }
    for length in 2..code.len() {
        assert_eq!(Replay::from_text(&code[..length]), Err(Cut), "{length} characters");
    }
    assert_eq!(Replay::from_text(&format!("(https://example.org/#/replay/{}…)", &code[..60])), Err(Cut));
}

#[test]
fn a_change_anywhere_after_the_version_is_called_altered() {
    let (bytes, code) = (short_replay().to_bytes(), short_replay().to_code());
    for (at, bit) in (3..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut altered = bytes.clone();
        altered[at] ^= 1 << bit;
        assert_eq!(Replay::from_bytes(&altered), Err(Altered), "byte {at}, bit {bit}");
    }
    for (at, letter) in (4..code.len()).flat_map(|at| ["A", "B", "g", "7", "_", "*"].map(|letter| (at, letter))) {
        let altered = [&code[..at], letter, &code[at + 1..]].concat();
        if altered != code {
            assert_eq!(Replay::from_text(&altered), Err(Altered), "{letter} at {at}");
        }
    }
    assert_eq!(Replay::from_bytes(&[&bytes[..], &[0]].concat()), Err(Altered));
    assert_eq!(Replay::from_text(&code.to_lowercase()), Err(Altered));
}

#[test]
fn a_newer_version_is_named_whatever_follows() {
    assert_eq!(Replay::from_bytes(b"ZK\x04"), Err(Newer(4)));
    assert_eq!(Replay::from_bytes(b"ZK\xffanything"), Err(Newer(255)));
    assert_eq!(Replay::from_text(&short_replay().to_code().replacen("WksC", "WksE", 1)), Err(Newer(4)));
    assert_eq!(Replay::from_text("#/replay/WksJ"), Err(Newer(9)));
}

#[test]
fn other_text_is_not_a_replay() {
    for text in ["", " \n", "hello", "v115@vhAAgH", "{}", "https://example.org/#/replay/", "WkAAAAAAAAAA", "リプレイ"]
    {
        assert_eq!(Replay::from_text(text), Err(NotAReplay), "{text}");
        assert_eq!(Replay::from_bytes(text.as_bytes()), Err(NotAReplay), "{text}");
    }
}

#[test]
fn impossible_contents_are_altered_even_with_a_true_checksum() {
    let changes: [fn(&mut Replay); 5] = [
        |replay| replay.setup.rules.width = 3,
        |replay| replay.setup.handling.soft_drop = 0,
        |replay| replay.setup.bot = Some(BotSettings { speed: 0, ..bot(1) }),
        |replay| replay.setup.bot = Some(bot(0)),
        |replay| replay.end = 10,
    ];
    for change in changes {
        let mut replay = short_replay();
        change(&mut replay);
        assert_eq!(Replay::from_bytes(&replay.to_bytes()), Err(Altered));
    }
    let body = body(&short_replay());
    assert_eq!(Replay::from_bytes(&sealed(&body)), Ok(short_replay()));
    for wrong in [&[&[200], &body[1..]].concat(), &[&body[..], &[0]].concat(), &body[..body.len() - 1]] {
        assert_eq!(Replay::from_bytes(&sealed(wrong)), Err(Altered));
    }
}

#[test]
fn an_input_after_the_end_of_the_game_is_altered() {
    let entries = [Entry { time: 3_000_000, seat: Seat::Player, input: Input::PlayOn }].into_iter().collect();
    let replay = Replay { setup: MatchSetup::new(Mode::Marathon, 1), entries, end: 3_000_000 };
    assert_eq!(Timeline::new(replay).err(), Some(Altered));
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn damage_is_refused_or_harmless(seed: u64) {
        let (game, dice) = (random_game(seed), &mut Dice::new(!seed));
        let (replay, link) = (game.replay(), format!("https://example.org/#/replay/{}", game.replay().to_code()));
        prop_assert!(Replay::from_bytes(&damage(&replay.to_bytes(), dice)).iter().all(|read| read == replay));
        prop_assert!(Replay::from_text(&damage_text(&link, dice)).iter().all(|read| read == replay));
    }

    #[test]
    fn damage_under_a_true_checksum_is_refused_or_plays(seed: u64) {
        let bytes = sealed(&damage(&body(random_game(seed).replay()), &mut Dice::new(!seed)));
        if let Ok(timeline) = Replay::from_bytes(&bytes).and_then(Timeline::new) {
            prop_assert_eq!(&Replay::from_text(&timeline.replay().to_code())?, timeline.replay());
            prop_assert_eq!(timeline.at_time(u32::MAX), timeline.at_turn(usize::MAX));
        }
    }

    #[test]
    fn arbitrary_text_is_refused(text in "(#/replay/)?(Wks[BC])?(\\PC|[A-Za-z0-9%]){0,40}") {
        prop_assert!(Replay::from_text(&text).is_err());
    }
}
