//! The stored bytes of imports. The fixtures stand for players' data, and must always open.

use engine::matches::replay::code_of;
use engine::matches::{Match, MatchSetup, Origin};
use engine::{Mode, Outcome, TopOut};
use formats::{jstris, kept, ngf, tetrio};

use crate::writers::capture;
use crate::{first_track, samples};

const JSTRIS: &[u8] = include_bytes!("../fixtures/imports/jstris-1.bin");
const NGF: &[u8] = include_bytes!("../fixtures/imports/ngf-1.bin");

#[test]
fn every_kind_of_import_opens_from_its_bytes() {
    let mut tetrio = tetrio::open(include_str!("../data/match.ttrm")).unwrap();
    tetrio.date = None;
    let jstris = jstris::open(&samples::sprint().code()).unwrap();
    let ngf = ngf::open(&capture::write(&samples::capture().frames, 3)).unwrap();
    for (timeline, start) in [tetrio, jstris, ngf].into_iter().zip(kept::CODE_STARTS) {
        assert!(kept::is_import(&timeline.source) && code_of(&timeline.source).starts_with(start));
        assert!(kept::work(&timeline.source) > Some(0));
        // The worker sends it to the page like this.
        let sent = postcard::from_bytes(&postcard::to_allocvec(&timeline).unwrap()).ok();
        assert_eq!(sent.as_ref(), Some(&timeline));
        assert_eq!(kept::open(&timeline.source), sent);
    }
    let replay = Match::new(MatchSetup::new(Mode::Sprint, 1)).unwrap().to_bytes();
    assert!(!kept::is_import(&replay) && kept::open(&replay).is_none() && !kept::is_import(b""));
}

#[test]
fn a_jstris_game_of_version_1_opens() {
    let timeline = kept::open(JSTRIS).unwrap();
    let game = &first_track(&timeline).last().game;
    assert_eq!((timeline.origin, timeline.date), (Origin::JstrisCheese, Some(1_750_000_000_000)));
    assert_eq!((game.stats().pieces, game.stats().dug, game.time()), (28, 10, 13_349));
    assert_eq!(timeline.source, JSTRIS);
}

#[test]
fn a_capture_of_version_1_opens() {
    let timeline = kept::open(NGF).unwrap();
    let track = first_track(&timeline);
    let game = &track.last().game;
    assert_eq!((game.stats().pieces, game.stats().lines, game.stats().score), (46, 15, 12_736));
    assert_eq!((track.gaps()[0].turn, game.outcome()), (19, Some(Outcome::ToppedOut(TopOut::BlockOut))));
    assert_eq!(timeline.source, NGF);
}

#[test]
fn bytes_that_are_changed_or_cut_do_not_open() {
    for bytes in [JSTRIS, NGF] {
        for index in 0..bytes.len() {
            let mut changed = bytes.to_vec();
            changed[index] ^= 2;
            assert!(kept::open(&changed).is_none() && kept::work(&changed).is_none(), "{index}");
            assert!(kept::open(&bytes[..index]).is_none(), "{index}");
        }
    }
}
