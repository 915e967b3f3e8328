//! A replay that opens plays the same way straight, by seeks, and after being written again.
#![no_main]

use engine::matches::Match;
use engine::matches::replay::bytes_of_text;
use engine::matches::timeline::Timeline;
use wallkick::profile::records::{Record, StoredRecord};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let as_text = bytes_of_text(&String::from_utf8_lossy(data)).unwrap_or_default();
    for bytes in [as_text, data.to_vec(), repaired(1, data), repaired(3, data), repaired(4, data)] {
        if let Ok(timeline) = Timeline::from_bytes(bytes) {
            check(&timeline);
        }
    }
});

/// The same body under a true header and checksum, which mutation alone would never find.
fn repaired(version: u8, data: &[u8]) -> Vec<u8> {
    let body = data.get(6..data.len().saturating_sub(4)).unwrap_or_default();
    let length = (body.len() + 10).to_le_bytes();
    [&[b'Z', b'K', version], &length[..3], body, &adler2::adler32_slice(body).to_le_bytes()].concat()
}

fn check(timeline: &Timeline) {
    for track in timeline.viewpoints().filter_map(|viewpoint| timeline.track(viewpoint)) {
        let turns = track.turns();
        assert_eq!(turns.len(), track.last().game.stats().pieces as usize);
        assert_eq!(&track.at_time(track.end()), track.last());
        assert_eq!(track.at_turn(turns.len() / 2).game.stats().pieces as usize, turns.len() / 2);
    }
    let (record, bytes) = Record::archive(&Match::from_bytes(&timeline.source).unwrap(), 0);
    assert_eq!(&Match::from_bytes(&bytes).unwrap().results(), timeline.results());
    assert_eq!(StoredRecord::from_bytes(&record.to_bytes()), Some(StoredRecord::Current(record)));
}
