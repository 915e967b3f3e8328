//! A file that opens can be kept, and is acted out to the totals that were checked.
#![no_main]

use std::sync::Arc;

use wallkick::footage::Footage;
use wallkick::profile::Profile;
use wallkick::tetrio;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Ok(controls) = tetrio::read_controls(&text) {
        let mut profile = Profile::default();
        controls.apply(&mut profile);
        assert!(profile.items().iter().all(|(name, text)| Profile::default().read_item(name, text).is_some()));
    }
    // An export can hold any tape, so the input is also tried as one, with its header and checksum put right.
    let tape = [b"Tt\x01", data, &adler2::adler32_slice(data).to_le_bytes()].concat();
    let Ok(film) = tetrio::open(&text).or_else(|_| tetrio::open_kept(&tape)).map(Arc::new) else { return };
    assert_eq!(tetrio::open_kept(&film.source).unwrap().source, film.source);
    for side in film.played.sides() {
        let (stats, totals) =
            (Footage::of_film(film.clone(), side).unwrap().last().stats(), film.takes(side)[0].1.totals);
        assert_eq!((stats.pieces, stats.lines, stats.attack), (totals.pieces, totals.lines, totals.attack));
    }
});
