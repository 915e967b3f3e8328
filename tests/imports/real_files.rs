//! Other people's files, from the folder in `WALLKICK_GAMES`, against the results that are known of them.

use std::path::PathBuf;

use engine::{Dice, Outcome, TopOut};
use formats::{jstris, kept, ngf};

use crate::archives::unpacked;
use crate::captures::{piece_numbers, shape};
use crate::{first_track, placements};

fn read(name: &str) -> Vec<u8> {
    let folder = PathBuf::from(std::env::var_os("WALLKICK_GAMES").expect("WALLKICK_GAMES names the real files"));
    unpacked(name, &std::fs::read(folder.join(name)).unwrap()).remove(0).1.unwrap()
}

#[test]
#[cfg_attr(not(has_game_files), ignore = "needs the folder in WALLKICK_GAMES")]
fn jstris_replays_give_their_results() {
    // Pieces, lines, garbage, cells left and milliseconds.
    for (name, expected) in
        [("jstris-sprint.json", [102, 40, 0, 8, 15_608]), ("jstris-cheese.txt", [13, 13, 10, 12, 4796])]
    {
        let text = String::from_utf8(read(name)).unwrap();
        assert!(jstris::looks_like_replay(&text));
        let timeline = jstris::open(&text).unwrap();
        assert_eq!(kept::open(&timeline.source).as_ref(), Some(&timeline));
        let game = &first_track(&timeline).last().game;
        let cells = game.matrix().rows().flatten().flatten().count() as u32;
        assert_eq!([game.stats().pieces, game.stats().lines, game.stats().dug, cells, game.time()], expected);
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
#[cfg_attr(not(has_game_files), ignore = "needs the folder in WALLKICK_GAMES")]
fn captures_give_their_results() {
    // Pieces dealt, of which the last tops out; lines, level and score. The second's display ends at 27,720.
    for (name, expected) in [("nes-1.ngf", [594, 230, 29, 941_540]), ("nes-2.ngf", [904, 351, 41, 1_627_720])] {
        let frames = read(name);
        assert!(ngf::looks_like_capture(&frames));
        let timeline = ngf::open(&frames).unwrap();
        assert_eq!(kept::open(&timeline.source).as_ref(), Some(&timeline));
        let track = first_track(&timeline);
        let game = &track.last().game;
        assert_eq!([game.stats().pieces + 1, game.stats().lines, game.level(), game.stats().score as u32], expected);
        assert_eq!((track.gaps(), game.outcome()), (vec![], Some(Outcome::ToppedOut(TopOut::BlockOut))));
    }
}

#[test]
#[cfg_attr(not(has_game_files), ignore = "needs the folder in WALLKICK_GAMES")]
fn a_spoilt_capture_shows_only_pieces_of_the_sound_one() {
    for (name, frame_size) in [("nes-1.ngf", 72), ("nes-2.ngf", 71)] {
        let sound = read(name);
        let timeline = ngf::open(&sound).unwrap();
        let played = placements(first_track(&timeline));
        let boards = Vec::from_iter(first_track(&timeline).boards_at_turns());
        for seed in 0..5 {
            let mut dice = Dice::new(seed);
            let mut frames = Vec::from_iter(sound.chunks(frame_size).map(<[u8]>::to_vec));
            for _ in 0..5 {
                let start = dice.roll(frames.len() - 500);
                frames.drain(start..start + 60 + dice.roll(200));
            }
            // One frame in ten has a wrong bit, in its figures or its board.
            for _ in 0..frames.len() / 10 {
                let index = dice.roll(frames.len());
                frames[index][7 + dice.roll(frame_size - 7)] ^= 1 << dice.roll(8);
            }
            let spoilt = ngf::open(&frames.concat()).unwrap();
            let track = first_track(&spoilt);
            assert!(!track.gaps().is_empty() && track.turns().len() > played.len() * 3 / 4);
            for ((piece, at), board) in
                piece_numbers(track).into_iter().zip(placements(track)).zip(track.boards_at_turns())
            {
                assert_eq!((at, shape(&board)), (played[piece], shape(&boards[piece])), "{name} {seed} {piece}");
            }
            assert_eq!(track.last().game.stats().score, first_track(&timeline).last().game.stats().score);
        }
    }
}
