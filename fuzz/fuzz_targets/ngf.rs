//! An archive stays within its limits. A capture that opens can be kept, and each of its pieces rests on its board.
#![no_main]

use engine::matches::timeline::Timeline;
use formats::{kept, ngf, unpack};

fn check(timeline: &Timeline) {
    assert_eq!(kept::open(&timeline.source).as_ref(), Some(timeline));
    for track in timeline.viewpoints().filter_map(|viewpoint| timeline.track(viewpoint)) {
        assert_eq!(track.turns().len(), track.last().game.stats().pieces as usize);
        assert!(track.gaps().iter().all(|gap| gap.turn <= track.turns().len()));
        for (turn, board) in track.turns().iter().zip(track.boards_at_turns()) {
            let at = turn.locked.placement;
            assert!(board.fits(at) && board.landing(at) == at);
        }
        track.branch_at(track.turns().len() / 2);
    }
    timeline.results();
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    unpack::unpack("file", data, &mut |_, file| {
        let Ok(frames) = file else { return };
        assert!(frames.len() <= unpack::MAX_UNPACKED_BYTES);
        ngf::looks_like_capture(frames);
        if let Ok(timeline) = ngf::open(frames) {
            check(&timeline);
        }
    });
    // Few changes leave a file of whole frames that agree on their version and player, so those are put right.
    let whole = Vec::from_iter(data.chunks_exact(73).flat_map(|frame| [&[3 << 5], &frame[1..]].concat()));
    // An export can hold any stored bytes.
    let stored = [b"Ng\x01", data, &adler2::adler32_slice(data).to_le_bytes()].concat();
    if let Some(timeline) = kept::open(&stored).or_else(|| ngf::open(&whole).ok()) {
        check(&timeline);
    }
});
