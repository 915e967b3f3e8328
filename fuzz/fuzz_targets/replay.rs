//! A replay that opens plays the same way straight, by seeks, and after being written again.
#![no_main]

use wallkick::lanes::Series;
use wallkick::profile::records::{Record, StoredRecord};
use wallkick::replay::{Recording, Replay, Timeline};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let as_text = Replay::from_text(&String::from_utf8_lossy(data));
    if let Ok(replay) =
        as_text.or_else(|_| Replay::from_bytes(data)).or_else(|_| Replay::from_bytes(&repaired(1, data)))
    {
        assert_eq!(Replay::from_text(&replay.to_code()).as_ref(), Ok(&replay));
        if let Ok(timeline) = Timeline::new(replay) {
            check(timeline);
        }
    }
    if let Ok(series) = Series::from_bytes(&repaired(3, data)) {
        assert_eq!(Series::from_bytes(&series.film().source), Ok(series));
    }
});

/// The same body under a true header and checksum, which mutation alone would never find.
fn repaired(version: u8, data: &[u8]) -> Vec<u8> {
    let body = data.get(6..data.len().saturating_sub(4)).unwrap_or_default();
    let length = (body.len() + 10).to_le_bytes();
    [&[b'Z', b'K', version], &length[..3], body, &adler2::adler32_slice(body).to_le_bytes()].concat()
}

fn check(timeline: Timeline) {
    let (replay, turns) = (timeline.replay(), timeline.turns());
    assert_eq!(turns.len(), timeline.last().stats().pieces as usize);
    assert_eq!(timeline.at_time(replay.end).state(), timeline.last());
    let middle = timeline.at_turn(turns.len() / 2);
    assert_eq!(middle.state().stats().pieces as usize, turns.len() / 2);

    let mut again = Recording::new(replay.setup).unwrap();
    for entry in replay.entries.iter() {
        again.apply(entry.time, entry.seat, entry.input);
    }
    again.advance(replay.end);
    let (ours, theirs) = (again.state(), timeline.last());
    assert_eq!((ours.player(), ours.wins(), ours.tally()), (theirs.player(), theirs.wins(), theirs.tally()));

    let (record, _) = Record::archive(&again, 0);
    assert_eq!(StoredRecord::from_bytes(&record.to_bytes()), Some(StoredRecord::Current(record)));
}
