//! A file that opens can be kept, and each of its pieces has a turn.
#![no_main]

use formats::tetrio;
use wallkick::profile::Profile;
use wallkick::profile::tetrio_controls::read_controls;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Ok(controls) = read_controls(&text) {
        let mut profile = Profile::default();
        controls.apply(&mut profile);
        assert!(profile.items().iter().all(|(name, text)| Profile::default().read_item(name, text).is_some()));
    }
    // An export can hold any tape, so the input is also tried as one, with its header and checksum put right.
    let tape = [b"Tt\x01", data, &adler2::adler32_slice(data).to_le_bytes()].concat();
    let Ok(timeline) = tetrio::open(&text).or_else(|_| tetrio::open_kept(&tape)) else { return };
    assert_eq!(tetrio::open_kept(&timeline.source).unwrap().source, timeline.source);
    for track in timeline.viewpoints().filter_map(|viewpoint| timeline.track(viewpoint)) {
        assert_eq!(track.turns().len(), track.last().game.stats().pieces as usize);
    }
});
