//! A replay that opens can be kept, and the engine acts out a game that met its goal.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use engine::Outcome;
use engine::matches::timeline::Viewpoint;
use formats::{jstris, kept};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    jstris::looks_like_replay(&text);
    // The input is also tried as a header, a line end and bare events; and as stored bytes, which an export can hold.
    let (header, events) = data.split_at(data.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    let json = format!(r#"{{"c":{},"d":"{}"}}"#, String::from_utf8_lossy(header), STANDARD.encode(events));
    let stored = [b"Js\x01", data, &adler2::adler32_slice(data).to_le_bytes()].concat();
    let Some(timeline) = jstris::open(&text).or_else(|_| jstris::open(&json)).ok().or_else(|| kept::open(&stored))
    else {
        return;
    };
    assert_eq!(kept::open(&timeline.source).as_ref(), Some(&timeline));
    let track = timeline.track(Viewpoint::default()).unwrap();
    let game = &track.last().game;
    assert_eq!(track.turns().len(), game.stats().pieces as usize);
    if let Some(to_go) = game.lines_to_go() {
        assert_eq!((to_go, game.outcome()), (0, Some(Outcome::Won)));
    }
    track.branch_at(data.len() % track.turns().len());
});
